#include "terminal/start.hpp"

#include <fmt/core.h>

#include <utility>
#include "base/text.hpp"
#include "front/console/overlay.hpp"
#include "lore/words/english.hpp"
#include "player/keys/prompt.hpp"
#include "storage/folders.hpp"
#include "storage/high_scores.hpp"
#include "terminal/character_screen.hpp"
#include "terminal/title_screen.hpp"
#include "terminal/tutorial.hpp"

namespace naiad {
namespace {

std::string options_line(const LoadedOptions& loaded) {
    if (loaded.sources.empty() && loaded.warnings.empty()) return "";
    std::string text = "Options: " + joined(loaded.sources, ", ");
    if (loaded.warnings.empty()) return text;
    const OptionWarning& first = loaded.warnings.front();
    return fmt::format(R"({}.  {}, which "naiad options" lists.  {}{})", text,
                       counted(static_cast<int>(loaded.warnings.size()), "warning"),
                       first.line > 0 ? fmt::format("Line {}: ", first.line) : "", first.text);
}

class Lobby {
public:
    Lobby(Terminal& terminal, const PlayOptions& options) : terminal_(terminal), options_(options) {
        title_.character = wanted_character(options);
        title_.options = options_line(options.loaded);
    }

    std::optional<Started> run();

private:
    std::optional<Started> resume(const std::string& name);
    std::optional<Started> begin_chosen();
    std::optional<Started> begin();
    std::optional<Started> take(Key key);
    bool confirm(const std::string& prompt);
    bool rerolls(const std::vector<std::string>& outfit);
    void offer_tutorial();
    void find_saves();

    Terminal& terminal_;
    PlayOptions options_;
    const std::filesystem::path folder_ = save_folder();
    Title title_;
};

std::optional<Started> Lobby::run() {
    const bool saved = SaveSlot(folder_, title_.character.name).has_game();
    if (options_.at_once || (options_.name && saved)) {
        if (auto started = saved ? resume(title_.character.name) : begin()) return started;
    }
    while (true) {
        find_saves();
        const Key key = terminal_.await_key([&](Canvas& canvas) { draw_title(canvas, title_); });
        if (key == 'q' || is_cancel(key)) return std::nullopt;
        if (auto started = take(key)) return started;
    }
}

std::optional<Started> Lobby::take(Key key) {
    const std::size_t save = is_enter(key) ? 0 : key - U'1';
    if (save < title_.saved.size()) return resume(title_.saved[save]);
    if (is_enter(key) || key == 'n') return begin();
    if (key == 'c') return begin_chosen();
    if (key == 't') take_tutorial(terminal_, options_.loaded.options);
    if (key != 'd') return std::nullopt;
    const std::optional<std::uint64_t> seed = std::exchange(options_.seed, daily_seed());
    std::optional<Started> started = begin();
    options_.seed = seed;
    return started;
}

/// Whoever names a hero means that hero: Enter must not then resume another.
void Lobby::find_saves() {
    title_.saved = saved_heroes(folder_);
    const bool named = options_.name || !options_.loaded.options.selectsaved;
    std::erase_if(title_.saved, [&](const std::string& name) { return named && name != title_.character.name; });
    title_.saved.resize(std::min(title_.saved.size(), most_saves_offered));
}

std::optional<Started> Lobby::resume(const std::string& name) {
    title_.notice.clear();
    try {
        return resume_game(SaveSlot(folder_, name), [this](const std::string& prompt) { return confirm(prompt); });
    } catch (const StoreError& error) {
        title_.notice = error.what();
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
        if (slot.has_game() && !confirm(fmt::format("{} has a saved game.  Destroy it and start anew?", name))) {
            title_.notice = "To keep it and start another game, press c and give a different name.";
            return std::nullopt;
        }
    } catch (const SaveInUse& error) {
        title_.notice = fmt::format("{}  Press c to give a different name.", error.what());
        return std::nullopt;
    } catch (const StoreError& error) {
        if (!confirm(fmt::format("{}  Play without a save?", error.what()))) return std::nullopt;
    }
    offer_tutorial();
    return begin_game(options_, title_.character, std::move(slot),
                      [this](const std::vector<std::string>& outfit) { return rerolls(outfit); });
}

/// Only to one who has never played here, and has not asked to start at once.
void Lobby::offer_tutorial() {
    Options options = options_.loaded.options;
    options.adopt_defaults(options_.rules);
    if (options.tutorial && !options_.at_once && saved_heroes(folder_).empty() && famous_names(folder_).empty() &&
        confirm("This is your first game here.  Take the tutorial before it?"))
        take_tutorial(terminal_, options);
}

bool Lobby::rerolls(const std::vector<std::string>& outfit) {
    while (true) {
        const Key key = terminal_.await_key([&](Canvas& canvas) {
            canvas.cursor = canvas.write({0, 0}, "Roll this hero again? [yn] (n) ");
            for (int row = 2; const std::string& line : outfit) canvas.write({2, row++}, line);
        });
        if (is_any_of(key, U'y', U'n') || is_enter(key) || is_cancel(key)) return key == 'y';
    }
}

bool Lobby::confirm(const std::string& prompt) {
    KeyPrompt question({.prompt = prompt, .keys = "yn", .preferred = 'n'});
    while (true) {
        const Key key = terminal_.await_key([&](Canvas& canvas) {
            draw_title(canvas, title_);
            draw_display(canvas, question.display({}), {});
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
