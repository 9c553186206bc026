#include "terminal/start.hpp"

#include <fmt/core.h>
#include <pwd.h>
#include <unistd.h>

#include <cstdlib>
#include <random>

#include <ctime>
#include "base/text.hpp"
#include "keys/prompt.hpp"
#include "save/save_error.hpp"
#include "terminal/character_screen.hpp"
#include "terminal/graveyard.hpp"
#include "terminal/overlay.hpp"
#include "terminal/title_screen.hpp"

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

std::string hero_name(std::string_view given) {
    const std::string name(trimmed(printable(trimmed(given), longest_name)));
    return name.empty() ? Character{}.name : name;
}

std::uint64_t fresh_seed() {
    // Small enough to read out and type again.
    return std::random_device{}();
}

class Lobby {
public:
    Lobby(Terminal& terminal, const PlayOptions& options) : terminal_(terminal), options_(options) {
        title_.character = options.character;
        title_.character.name = hero_name(options.name ? *options.name : login_name());
    }

    std::optional<Started> run();

private:
    std::optional<Started> resume(const std::string& name);
    std::optional<Started> begin_chosen();
    std::optional<Started> begin();
    bool confirm(const std::string& prompt);
    void find_saves();

    Terminal& terminal_;
    const PlayOptions& options_;
    const std::filesystem::path folder_ = save_folder();
    Title title_;
};

std::optional<Started> Lobby::run() {
    if (options_.name && SaveSlot(folder_, title_.character.name).exists()) {
        if (auto started = resume(title_.character.name)) return started;
    }
    while (true) {
        find_saves();
        const Key key = terminal_.await_key([&](Canvas& canvas) { draw_title(canvas, title_); });
        if (key == 'q' || is_cancel(key)) return std::nullopt;
        const std::size_t save = is_enter(key) ? 0 : key - U'1';
        if (save < title_.saved.size()) {
            if (auto started = resume(title_.saved[save])) return started;
        } else if (is_enter(key) || key == 'n') {
            if (auto started = begin()) return started;
        } else if (key == 'c') {
            if (auto started = begin_chosen()) return started;
        }
    }
}

/// Whoever names a hero means that hero: Enter must not then resume another.
void Lobby::find_saves() {
    title_.saved = saved_heroes(folder_);
    std::erase_if(title_.saved,
                  [&](const std::string& name) { return options_.name && name != title_.character.name; });
    title_.saved.resize(std::min(title_.saved.size(), most_saves_offered));
}

std::optional<Started> Lobby::resume(const std::string& name) {
    SaveSlot slot(folder_, name);
    title_.notice.clear();
    try {
        slot.claim();
        try {
            Session session = Session::load(slot.read());
            return Started{std::move(session), std::move(slot), true};
        } catch (const SaveError& error) {
            std::string reason = error.what();
            if (reason.ends_with('.')) reason.pop_back();
            title_.notice = fmt::format("The save {} is damaged: {}.  ", slot.path().string(), reason);
            title_.notice += fmt::format("It is kept beside it as {}.", slot.set_aside().filename().string());
        }
    } catch (const StoreError& error) {
        title_.notice += error.what();
    }
    return std::nullopt;
}

std::optional<Started> Lobby::begin_chosen() {
    const std::optional<Character> chosen = choose_character(terminal_, title_.character);
    if (!chosen) return std::nullopt;
    title_.character = *chosen;
    return begin();
}

std::optional<Started> Lobby::begin() {
    const std::string& name = title_.character.name;
    SaveSlot slot(folder_, name);
    title_.notice.clear();
    try {
        slot.claim();
        if (slot.exists() && !confirm(fmt::format("{} has a saved game.  Destroy it and start anew?", name))) {
            title_.notice = "To keep it and start another game, press c and give a different name.";
            return std::nullopt;
        }
    } catch (const SaveInUse& error) {
        title_.notice = fmt::format("{}  Press c to give a different name.", error.what());
        return std::nullopt;
    } catch (const StoreError& error) {
        if (!confirm(fmt::format("{}  Play without a save?", error.what()))) return std::nullopt;
    }
    const std::uint64_t seed = options_.seed ? *options_.seed : fresh_seed();
    const bool bones = options_.mode == Mode::normal && (!options_.seed || options_.bones);
    Started started{Session(NewGame{.seed = seed,
                                    .rules = options_.rules,
                                    .character = title_.character,
                                    .omens = options_.seed ? Omens{} : todays_omens(),
                                    .mode = options_.mode,
                                    .leaves_bones = bones,
                                    .began_at = std::time(nullptr)}),
                    std::move(slot)};
    if (bones) started.notices = Graveyard(folder_).offer_to(started.session);
    return started;
}

bool Lobby::confirm(const std::string& prompt) {
    KeyPrompt question({.prompt = prompt, .keys = "yn", .preferred = 'n'});
    while (true) {
        const Key key = terminal_.await_key([&](Canvas& canvas) {
            draw_title(canvas, title_);
            draw_display(canvas, question.display({}));
        });
        const Intent intent = question.press(key, {});
        if (const auto* answer = std::get_if<Answer>(&intent)) return answer->key == 'y';
    }
}

}  // namespace

std::optional<Started> start_game(Terminal& terminal, const PlayOptions& options) {
    if (options.scene) return Started{*options.scene};
    return Lobby(terminal, options).run();
}

}  // namespace naiad
