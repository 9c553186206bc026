#include "terminal/lines.hpp"

#include <fmt/format.h>
#include <iostream>
#include <utility>
#include "base/text.hpp"
#include "front/console/ending.hpp"
#include "front/console/habits.hpp"
#include "front/console/status_lines.hpp"
#include "front/conversation/conversation.hpp"
#include "front/conversation/history.hpp"
#include "front/plain/description.hpp"
#include "front/plain/orders.hpp"
#include "session/queries/outlook.hpp"
#include "session/scene/known_scene.hpp"
#include "storage/folders.hpp"
#include "storage/input.hpp"
#include "storage/scene_files.hpp"
#include "terminal/new_game.hpp"

namespace naiad {
namespace {

constexpr std::string_view help = R"(Type one command a line. A thing is named by its letter in the pack.
Moving: north, northeast and so on, or n, ne; run east; up; down; explore; search 10; wait.
With care, or in spite of danger: m east; m search; m wait. From the pack, and not the floor: m eat.
Travel: travel down stairs; travel altar; travel 3 east 1 north.
Things: pickup; drop a; wield a; wear a; remove a; eat; quaff; read a; zap a east; throw a east; apply a; dip a.
Others: fight east; kick east; open east; pray; pay; loot; enhance; known; overview; quit.
Telling: look; status; pack; map; places; notebook; odds [NUMBER or LETTER]; scene.
cancel backs out of a question. save saves and leaves.
)";

/// Nothing at the end of the input. What is too long to be an order is not kept.
std::optional<std::string> next_line() {
    std::cout << "> " << std::flush;
    return read_line(longest_order);
}

void say(std::string_view lines) {
    for (std::size_t start = 0, end = 0; start < lines.size(); start = end + 1) {
        end = std::min(lines.find('\n', start), lines.size());
        std::cout << printable(lines.substr(start, end - start)) << '\n';
    }
}

Started start(const PlayOptions& options) {
    if (options.scene) return {*options.scene};
    const Character character = wanted_character(options);
    SaveSlot slot(save_folder(), character.name);
    slot.claim();
    const auto rerolls = [](const std::vector<std::string>& outfit) {
        say(joined(outfit, "\n") + "\nRoll this hero again? [yn]");
        return lower_case(next_line().value_or("")).starts_with('y');
    };
    if (!slot.has_game()) return begin_game(options, character, std::move(slot), rerolls);
    return resume_game(std::move(slot), [](const std::string& prompt) {
        say(prompt + " [yn]");
        return lower_case(next_line().value_or("")).starts_with('y');
    });
}

class LineGame {
public:
    LineGame(Started started, Options options)
        : options_(std::move(options)),
          kept_(std::move(started.slot), started.session, started.journal_size),
          conversation_(started.session, options_, kept_.scribe()) {
        history_.folds = options_.fold_messages;
        for (const std::string& notice : started.notices) say(notice);
        say(kept_.begin(session()));
    }

    Farewell play() {
        say("Type help for the commands.");
        for (report(); !session().over();) {
            const std::optional<std::string> line = next_line();
            if (!line || (lower_case(trimmed(*line)) == "save" && !asks_for_text())) return save();
            take(*line);
        }
        return conclude();
    }

private:
    const Session& session() const { return conversation_.session(); }

    Farewell conclude() {
        const View view = session().view();
        const std::string summary = summary_of(view.status, *view.epilogue);
        try {
            return {summary + "\n" + kept_.conclude(session(), history_.lines())};
        } catch (const StoreError& error) {
            return {fmt::format("{}\n{}\n{}", summary, printable(error.what()), records_postponed), true};
        }
    }

    bool asks_for_text() const { return session().question() != nullptr && session().question()->form == Form::text; }

    /// "odds" lists what is at hand, "odds 2" tells all of one of those, and "odds f" of the uses of an item.
    void tell_odds(std::string_view subject) {
        const Outlook outlook(session().game());
        conversation_.submit({.verb = Verb::consult_odds});
        tell_news();
        const std::optional<std::size_t> number = whole_number<std::size_t>(subject);
        const bool is_item = !number && subject.size() == 1;
        const std::vector<Prospect> prospects = is_item ? outlook.uses_of(subject.front()) : outlook.at_hand();
        if (!subject.empty() && (is_item ? prospects.empty() : number.value_or(0) - 1 >= prospects.size()))
            return say(R"(Type "odds" alone, with the number of one of its lines, or with the letter of an item.)");
        for (std::size_t index = 0; index < prospects.size(); ++index) {
            if (subject.empty()) say(fmt::format("{}. {}", index + 1, prospects[index].brief()));
            else if (is_item || number == index + 1)
                say(prospects[index].deed + ".\n" + as_text(prospects[index].answer(), std::string::npos));
        }
    }

    void take(const std::string& line) {
        if (std::string rest(trimmed(line));
            session().question() == nullptr && (folded(rest) == "odds" || strip_word(rest, "odds")))
            return tell_odds(folded(rest) == "odds" ? "" : rest);
        if (session().question() == nullptr && folded(line) == "scene")
            return say(
                store_scene(fmt::format("turn-{}", session().game().turn), scene_text(known_scene(session().game()))));
        if (const std::optional<std::string> text =
                asks_for_text() ? std::nullopt : account_of(lower_case(trimmed(line))))
            return say(text->empty() ? "Nothing." : *text);
        try {
            const Input order = read_order(line, session());
            if (lacks_whole_yes(order, line)) return say(R"(Type "yes" in full, or "no".)");
            conversation_.give(order);
            report();
        } catch (const BadOrder& error) {
            say(capitalised(error.what()) + ".");
        }
    }

    bool lacks_whole_yes(const Input& order, const std::string& line) const {
        const auto* answer = std::get_if<Answer>(&order);
        return answer != nullptr && answer->key == 'y' && needs_whole_yes(*session().question(), options_) &&
               !folded(line).ends_with("yes");
    }

    std::optional<std::string> account_of(const std::string& subject) const {
        const View view = conversation_.view();
        if (is_any_of(subject, "help", "?")) return std::string(help);
        if (subject == "look") return surroundings_text(session(), view);
        if (subject == "status") return status_text(view.status);
        if (is_any_of(subject, "pack", "inventory")) return pack_text(view);
        if (subject == "map") return map_text(view);
        if (subject == "notebook") return joined(conversation_.notebook().page(), "\n");
        if (subject != "places") return std::nullopt;
        std::string text;
        for (const Spot& spot : session().spots())
            text += spot.is_item ? "" : fmt::format("{}, {}\n", spot.text, spot.place);
        return text;
    }

    void tell_news() {
        std::vector<Message> news;
        conversation_.take_messages(news);
        History told;
        told.folds = options_.fold_messages;
        told.longest = news.size();
        for (const Message& message : news) {
            history_.add(message.text);
            const bool hidden =
                message.number > 0 && options_.message_types.effect_on(message.text) == MessageType::hide;
            std::string text = messages_text({&message, 1});
            if (text.ends_with('\n')) text.pop_back();
            if (session().over() || !hidden) told.add(text);
        }
        for (const std::string& text : told.lines()) say(text);
    }

    /// Does what needs no word from the player, and tells only what is new.
    void report() {
        while (conversation_.give_standing_answer() || conversation_.pass_on_preferences() ||
               conversation_.name_what_is_solved())
            continue;
        tell_news();
        if (session().over()) return;
        if (session().question()) return say(question_text(*session().question()));

        const View view = conversation_.view();
        const Status& status = view.status;
        const std::string health = fmt::format("{}, health {} of {}. {}", status.place, status.hit_points,
                                               status.max_hit_points, joined(troubles_of(status), ", "));
        if (std::exchange(health_, health) != health) say(health);
        if (std::exchange(hero_, view.hero) != view.hero) say(surroundings_text(session(), view));
        else say(monsters_text(view));
    }

    Farewell save() {
        if (kept_.has_slot()) kept_.save_now(session());
        return {kept_.has_slot() ? "The game is saved.  Be seeing you..." : ""};
    }

    Options options_;
    KeptGame kept_;
    Conversation conversation_;
    History history_;
    std::string health_;
    Point hero_;
};

}  // namespace

Farewell play_in_lines(const PlayOptions& options) {
    try {
        for (const std::string& source : options.loaded.sources) say("Options: " + source);
        return LineGame(start(options), options.loaded.options).play();
    } catch (const StoreError& error) {
        return {"naiad: " + printable(error.what()), true};
    }
}

}  // namespace naiad
