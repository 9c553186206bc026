#include "terminal/new_game.hpp"

#include <fmt/format.h>
#include <pwd.h>
#include <unistd.h>
#include <random>
#include "base/text.hpp"
#include "session/save/save_error.hpp"
#include "storage/found_game.hpp"
#include "storage/graveyard.hpp"
#include "storage/high_scores.hpp"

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

std::vector<std::string> outfit_lines(const View& view) {
    const Attributes& figures = view.status.attributes;
    std::vector<std::string> lines{fmt::format(
        "St:{} Dx:{} Co:{} In:{} Wi:{} Ch:{} HP:{} Pw:{}", strength_text(figures[Attribute::strength]),
        figures[Attribute::dexterity], figures[Attribute::constitution], figures[Attribute::intelligence],
        figures[Attribute::wisdom], figures[Attribute::charisma], view.status.max_hit_points, view.status.max_power)};
    for (const PackEntry& item : view.pack) lines.push_back(item.text);
    return lines;
}

Started resumed(FoundGame found, SaveSlot& slot, std::vector<std::string> notices = {}) {
    if (found.lost_inputs > 0) notices.push_back(word_of_loss(found.session, found.lost_inputs));
    return {std::move(found.session), std::move(slot), true, found.journal_size, std::move(notices)};
}

FoundGame earlier_game(SaveSlot& slot, const std::string& trouble) {
    if (std::optional<FoundGame> earlier = find_earlier_game(slot)) return std::move(*earlier);
    throw StoreError(fmt::format("{}It is kept beside it as {}.", trouble, slot.set_aside().filename().string()));
}

Started resume_without_save(SaveSlot& slot) {
    FoundGame earlier = earlier_game(
        slot, fmt::format("The save {} is missing, and what is left of the game is damaged.  ", slot.path().string()));
    return resumed(std::move(earlier), slot,
                   {"The save was missing, so the game is brought back from its other files."});
}

Started resume_despite(const SaveError& error, SaveSlot& slot, const Agreement& agrees) {
    const std::string damage = fmt::format("The save {} is damaged: {}.  ", slot.path().string(), error.what());
    FoundGame earlier = earlier_game(slot, damage);
    if (!agrees(fmt::format("{}Go on from the one before it, at turn {}?", damage, earlier.session.game().turn)))
        throw StoreError(damage + "It is left as it is.");
    const std::string kept = fmt::format("The damaged save is kept as {}.", slot.mark_as_damaged().filename().string());
    return resumed(std::move(earlier), slot, {kept});
}

Started resume_from_save(SaveSlot& slot, const Agreement& agrees) {
    try {
        return resumed(find_game(slot), slot);
    } catch (const NewerSave&) {
        throw;
    } catch (const SaveError& error) {
        return resume_despite(error, slot, agrees);
    }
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

Started begin_game(const PlayOptions& options, const Character& character, SaveSlot slot, const Reroller& rerolls) {
    const bool bones =
        mode_of(options) == Mode::normal && (options.bones || (!options.seed && options.loaded.options.bones));
    // A fresh seed is small enough to read out and type again.
    NewGame setup{.seed = options.seed ? *options.seed : std::random_device{}(),
                  .rules = options.rules,
                  .character = character,
                  .pet = options.loaded.options.pet(),
                  .omens = options.seed ? Omens{} : todays_omens(),
                  .mode = mode_of(options),
                  .wizard_kit = options.loaded.wizard_kit,
                  .leaves_bones = bones,
                  .began_at = std::time(nullptr),
                  .famous = bones ? famous_names(slot.path().parent_path()) : std::vector<std::string>{}};
    while (options.loaded.options.reroll && rerolls && rerolls(outfit_lines(Session(setup).view()))) ++setup.rerolls;
    Started started{Session(setup), std::move(slot)};
    if (bones) started.notices = Graveyard(started.slot->path().parent_path()).offer_to(started.session);
    return started;
}

Started resume_game(SaveSlot slot, const Agreement& agrees) {
    slot.claim();
    try {
        return is_there(slot.path()) ? resume_from_save(slot, agrees) : resume_without_save(slot);
    } catch (const NewerSave& error) {
        throw StoreError(fmt::format("The save {} is left as it is: {}.", slot.path().string(), error.what()));
    }
}

}  // namespace naiad
