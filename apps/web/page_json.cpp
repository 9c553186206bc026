#include "web/page_json.hpp"

#include "base/text.hpp"
#include "front/console/ending.hpp"
#include "front/console/lessons.hpp"
#include "front/console/status_lines.hpp"
#include "web/map_json.hpp"
#include "web/prompt_json.hpp"

namespace naiad {
namespace {

Json troubles_json(const Status& status) {
    Json troubles = Json::array();
    const auto add = [&](auto trouble, bool grave) {
        troubles.push_back({{"text", capitalised(words_of(trouble))}, {"grave", grave}});
    };
    status.conditions.for_each(
        [&](StatusCondition condition) { add(condition, condition <= StatusCondition::terminally_ill); });
    if (status.hunger != Hunger::fed) add(status.hunger, status.hunger >= Hunger::weak);
    if (status.burden != Burden::unburdened) add(status.burden, status.burden >= Burden::strained);
    return troubles;
}

Json gauges_json(const Status& status, const Options& options) {
    return {{"health", name_of(health_colour(status))},
            {"troubles", troubles_json(status)},
            {"showsTurn", options.time},
            {"showsExperience", options.showexp},
            {"showsScore", options.showscore}};
}

/// The latest, less those that are still on the line.
std::vector<std::string> earlier_messages(const MessageLine& messages) {
    constexpr std::size_t most = 60;
    std::span<const std::string> history = messages.earlier();
    history = history.last(std::min(history.size(), most));
    return {history.begin(), history.end()};
}

Json ending_json(const View& view, const Epilogue& epilogue, const Options& options) {
    Json pages = Json::array();
    for (const Disclosure& disclosure : epilogue.disclosures) {
        if (options.disclose.find(std::string{'-', disclosure.key}) == std::string::npos)
            pages.push_back({{"title", disclosure.title}, {"lines", disclosure.lines}});
    }
    return {{"summary", summary_of(view.status, epilogue)},
            {"died", epilogue.died},
            {"score", epilogue.score},
            {"pages", pages}};
}

void add_to_lists(Json& screen, const View& view, const Options& options) {
    for (std::size_t index = 0; const PackEntry& item : view.pack) {
        screen["pack"][index++].update({{"heading", options.sortpack ? class_heading(item.item_class) : ""},
                                        {"inUse", item.slot != Slot::none},
                                        {"ink", ink_json(item.text, item.beatitude, options)}});
    }
    for (std::size_t index = 0; const Sighting& monster : view.monsters)
        screen["monsters"][index++].update(
            {{"at", {monster.at.x, monster.at.y}}, {"attitude", name_of(monster.attitude)}});
}

}  // namespace

Json screen_json(const Console& console) {
    const View& view = console.shown_view();
    const MessageLine& messages = console.messages();
    const std::optional<Epilogue>& epilogue = console.view().epilogue;
    Json screen = view_json(view, messages.glimpses());
    add_to_lists(screen, view, console.options());
    screen.update(
        {{"gauges", gauges_json(view.status, console.options())},
         {"rules", view.rules.name},
         {"line", messages.line()},
         {"more", messages.at_more()},
         {"delay", console.delay().value_or(0)},
         // A click ends the motion, so the buttons need not flicker with it.
         {"idle", console.idle() || (console.delay() && !console.session().question())},
         {"prompt", prompt_json(console)},
         {"history", earlier_messages(messages)},
         {"over", console.session().over()},
         {"ending", epilogue && console.finished() ? ending_json(view, *epilogue, console.options()) : Json()}});
    return screen;
}

Json lesson_json(std::size_t index, const Console& console) {
    const Lesson& lesson = lessons()[index];
    return {{"heading", lesson_heading(index)},
            {"paragraphs", lines_of(lesson.pointer_text)},
            {"task", lesson.pointer_task},
            {"keyTask", lesson.task},
            {"isLast", index + 1 == lessons().size()},
            {"isDone", console.idle() && lesson.is_done(console.view())}};
}

}  // namespace naiad
