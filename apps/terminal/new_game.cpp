#include "terminal/new_game.hpp"

#include <fmt/format.h>
#include <pwd.h>
#include <unistd.h>
#include <random>
#include "base/text.hpp"
#include "save/save_error.hpp"
#include "storage/graveyard.hpp"
#include "words/english.hpp"

namespace naiad {
namespace {

Omens todays_omens() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return omens_at(now + local.tm_gmtoff);
}

std::string login_name() {
    if (const char* name = std::getenv("USER"); name && name[0] != '\0') return name;
    const passwd* user = getpwuid(getuid());
    return user ? user->pw_name : "";
}

Mode mode_of(const PlayOptions& options) { return options.mode.value_or(options.loaded.options.mode()); }

Started resumed(FoundGame found, SaveSlot& slot) {
    Started started{std::move(found.session), std::move(slot), true, found.journal_size};
    if (found.lost_inputs > 0) {
        started.notices.push_back(
            fmt::format("The game was broken off under another version of Naiad, and goes on from {} earlier.",
                        counted(static_cast<int>(found.lost_inputs), "move")));
    }
    return started;
}

}  // namespace

std::uint64_t daily_seed() {
    const std::time_t now = std::time(nullptr);
    std::tm day{};
    gmtime_r(&now, &day);
    return (day.tm_year + 1900) * 10'000 + (day.tm_mon + 1) * 100 + day.tm_mday;
}

Character wanted_character(const PlayOptions& options) {
    const std::string& usual = options.loaded.options.name;
    const std::string given = options.name.value_or(usual.empty() ? login_name() : usual);
    const std::string name(trimmed(printable(trimmed(given), longest_name)));
    Character character = options.loaded.options.character(options.character);
    character.name = name.empty() ? Character{}.name : name;
    return character;
}

Started begin_game(const PlayOptions& options, const Character& character, SaveSlot slot) {
    const bool bones =
        mode_of(options) == Mode::normal && (options.bones || (!options.seed && options.loaded.options.bones));
    // A fresh seed is small enough to read out and type again.
    Started started{Session(NewGame{.seed = options.seed ? *options.seed : std::random_device{}(),
                                    .rules = options.rules,
                                    .character = character,
                                    .pet = options.loaded.options.pet(),
                                    .omens = options.seed ? Omens{} : todays_omens(),
                                    .mode = mode_of(options),
                                    .leaves_bones = bones,
                                    .began_at = std::time(nullptr)}),
                    std::move(slot)};
    if (bones) started.notices = Graveyard(started.slot->path().parent_path()).offer_to(started.session);
    return started;
}

Started resume_game(SaveSlot slot, const std::function<bool(const std::string&)>& agrees) {
    slot.claim();
    try {
        return resumed(find_game(slot), slot);
    } catch (const NewerSave& error) {
        throw StoreError(fmt::format("The save {} is left as it is: {}.", slot.path().string(), error.what()));
    } catch (const SaveError& error) {
        const std::string damage = fmt::format("The save {} is damaged: {}.  ", slot.path().string(), error.what());
        std::optional<FoundGame> earlier = find_earlier_game(slot);
        if (earlier && !agrees(fmt::format("{}Go on from the one before it, at turn {}?", damage,
                                           earlier->session.view().status.turn)))
            throw StoreError(damage + "It is left as it is.");
        if (!earlier)
            throw StoreError(
                fmt::format("{}It is kept beside it as {}.", damage, slot.set_aside().filename().string()));
        const std::string kept = fmt::format("The damaged save is kept as {}.", slot.set_aside().filename().string());
        Started started = resumed(std::move(*earlier), slot);
        started.notices.push_back(kept);
        return started;
    }
}

}  // namespace naiad
