// A game as a player meets it: keys and clicks go in, and a screen comes out. It never waits, so the terminal, the
// browser and Python can all drive it.
#pragma once

#include <functional>
#include <memory>
#include <set>
#include <utility>
#include "front/console/game_screen.hpp"
#include "front/console/message_line.hpp"
#include "front/conversation/conversation.hpp"
#include "player/keys/controls.hpp"
#include "player/keys/finder.hpp"
#include "player/keys/pack_menu.hpp"
#include "player/options/option_table.hpp"
#include "session/queries/table.hpp"

namespace naiad {

class Outlook;
struct Prospect;

/// What a console needs of the program around it. Each function returns what to tell the player, and may be unset.
struct Host {
    Scribe keep;
    std::function<std::string(std::span<const std::string> settings)> store_options;
    std::function<std::string(const std::string& name, const std::string& text)> store_scene;
    bool has_clock = false;  // it calls `tick` after each `delay`; if not, nothing is drawn in motion

    // For a host that is no grid of letters.
    bool lays_out = false;        // it scrolls menus, and has room for messages beside a question
    EnumSet<Action> own_actions;  // which it carries out itself, when `take_request` tells it
    std::function<void(const Tables&)> show_tables;
};

class Console {
public:
    /// A game that is `resumed` does not tell its old news again.
    Console(Session start, Options options, Host host = {}, std::span<const std::string> greetings = {},
            bool resumed = false, Point size = {80, 24}, int message_rows = 1);
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console() = default;

    /// In milliseconds, while it shows something in motion.
    std::optional<int> delay() const;
    /// Goes on to the next picture.
    void tick();
    /// Goes on to where it wants a key. Any key or click does that first, so none is lost.
    void skip_motion();

    void press(Key key);
    void reseed(std::uint64_t seed) { conversation_.reseed(seed); }
    /// A click on what `paint` has drawn. The secondary button looks instead of going.
    void click(const Canvas& canvas, Point at, bool secondary);
    void point_at(Point square, bool secondary);
    /// These three do nothing unless the game is `idle`.
    void order(const Binding& binding);
    void order(const Command& command);
    void open_item(char letter);
    /// `save`, `redraw`, `suspend` or one of the host's own, if the player has asked for it since the last call.
    std::optional<Action> take_request() { return std::exchange(request_, std::nullopt); }

    /// In the place of all that it has.
    void set_options(Options options);

    void paint(Canvas& canvas);
    /// The menu, page or prompt that is open. A --More-- has none.
    Display display() const;
    /// As things stand now.
    const View& view() const { return view_; }
    /// As they are to be drawn: at a --More-- or in motion, that is as they stood at that moment.
    const View& shown_view() const;
    const MessageLine& messages() const { return messages_; }
    const Session& session() const { return conversation_.session(); }
    const Options& options() const { return options_; }
    /// What is there, with its figures or the notebook's note on a second line.
    std::pair<std::string, std::string> describe(Point square) const;

    /// Whether it waits for the first key of a command.
    bool idle() const { return !messages_.waiting() && !dialog_ && controls_.idle() && !session().over(); }
    /// Whether the game is over, and all has been disclosed.
    bool finished() const { return session().over() && !messages_.waiting() && !dialog_; }
    /// Whether a line is being typed in answer to a question.
    bool wants_text() const;
    bool wants_direction() const { return display().asks == Form::direction || controls_.has_prefix(); }
    /// Whether Esc followed at once by a key is better read as Meta than as two keys.
    bool takes_meta() const;

    // For the front end's own remarks and questions.
    using Sequel = std::function<void(const Answer&)>;
    void tell(const std::string& text);
    /// In the place of what is on the line, and not for the history.
    void remark(const std::string& text) {
        messages_.clear();
        messages_.remark(text);
    }
    void read(const std::string& title, std::vector<std::string> lines);
    void ask(const Question& question, Sequel sequel);

private:
    /// Takes any one key, and gives it as the answer's `count`.
    struct KeyCatcher {
        std::string prompt;
        std::string keys;  // that are worth offering
        static Intent press(Key key, const Surroundings& /*around*/) { return Answer{.count = static_cast<int>(key)}; }
        Display display(const Surroundings& /*around*/) const { return {.line = prompt + " ", .keys = keys}; }
    };
    // `switches` are the options that are on or off, and that menu closes at the first choice.
    enum class OptionsMenu : std::uint8_t { main, all, switches };
    struct Dialog {
        std::variant<Prompt, Finder, KeyCatcher> form;
        Sequel sequel;
    };

    // console.cpp: the conversation with the game.
    void resize(Point size, int message_rows = 1);
    Surroundings surroundings() const;
    void click_on_map(Point square, bool secondary);
    void act(const Intent& intent);
    void conclude_dialog(const Answer& answer);
    void give(const Input& input);
    void take_in(bool looked_here = false);
    void show_notebook();
    void look();
    void tell_of(Moment moment);
    void consult_notebook(bool looked_here);
    void settle();
    bool take_next_step();
    void take_up(const Question& question);
    void ask_for_whole_yes(const std::string& prompt);
    void disclose(std::size_t index);

    // actions.cpp: what takes no game time.
    void carry_out(Action action);
    void show_pack(const PackSelection& selection, bool always_as_menu);
    void show_one_class();
    void show_unpaid();
    void show_item(char letter);
    void offer_deeds_here();
    void offer_deeds_beside(Point square);
    void show_history();
    void choose_bare_map();
    void show_bare_map(Shown topmost);

    void name_trap();
    void look_afar();
    void consult_encyclopedia();
    void list_sightings(Shown what, bool only_nearby);
    void look_up_square(Point square);
    void look_up_item();
    /// `species` is that of the monster which the subject describes, where the name alone might not tell.
    void show_lore(const std::string& subject, std::optional<Species> species = std::nullopt);
    void list_surroundings();
    void resume_journey();
    void find_command();
    void find_spot(bool items);

    // odds_dialog.cpp
    void show_odds();
    void offer_prospects(const std::string& title, const std::vector<Prospect>& prospects,
                         std::vector<Option> more = {}, const Sequel& otherwise = {});
    void ask_odds_of_item(const std::shared_ptr<const Outlook>& outlook);
    void ask_odds_of_fight(const std::shared_ptr<const Outlook>& outlook);
    void show_prospect(const Prospect& prospect);
    void write_scene();

    // options_dialog.cpp
    void open_options(OptionsMenu menu);
    void choose_option();
    std::vector<const OptionInfo*> listed_options() const;
    void adopt_number_pad();
    void store_all_options();
    void edit_option(const OptionInfo& option);
    void change_option(const OptionInfo& option, const std::string& setting);
    void offer_to_store_options();

    Options options_;
    Host host_;
    Conversation conversation_;
    Controls controls_;
    View view_;
    std::optional<View> bare_view_;
    GameScreen screen_;
    MessageLine messages_;
    std::optional<Dialog> dialog_;
    std::optional<Action> request_;
    int page_rows_ = 23;

    bool question_taken_up_ = false;
    std::vector<int> option_places_;  // in the game's menu, of the options as they are shown
    bool disclosing_ = false;
    bool travelling_ = false;
    int repeats_left_ = 0;
    std::size_t messages_recalled_ = 0;  // by presses of ^P in a row
    std::vector<std::string> notes_underfoot_;
    std::set<const OptionInfo*> options_changed_;
    OptionsMenu options_menu_ = OptionsMenu::all;
};

}  // namespace naiad
