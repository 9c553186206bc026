#include "web/page_json.hpp"

#include "base/utf8.hpp"
#include "front/console/deeds.hpp"
#include "front/console/ending.hpp"
#include "front/console/game_panels.hpp"
#include "web/map_json.hpp"

namespace naiad {
namespace {

Json display_json(const Display& display) {
    Json rows = Json::array();
    for (const Row& row : display.rows)
        rows.push_back({{"text", row.text},
                        {"heading", row.heading},
                        {"key", static_cast<std::uint32_t>(row.key)},
                        {"current", row.current},
                        {"blessing", row.beatitude ? name_of(*row.beatitude) : ""}});
    return {{"line", display.line},
            {"afterCaret", display.after_caret},
            {"completion", display.completion},
            {"hint", display.hint},
            {"rows", rows},
            {"footer", display.footer},
            {"pages", display.pages},
            {"asks", display.asks ? name_of(*display.asks) : ""},
            {"keys", display.keys},
            {"cursor", display.cursor ? Json{display.cursor->x, display.cursor->y} : Json()}};
}

}  // namespace

Json screen_json(const Console& console) {
    constexpr std::size_t messages_shown = 40;
    const View& view = console.shown_view();
    const MessageLine& messages = console.messages();
    const std::span<const std::string> history =
        std::span(messages.history()).last(std::min(messages.history().size(), messages_shown));
    Json deeds = Json::array();
    for (const Suggestion& suggestion : deeds_here(view))
        deeds.push_back({{"command", suggestion.command}, {"text", suggestion.deed}});

    Json screen = view_json(view, messages.glimpses());
    screen.update({{"line", messages.line()},
                   {"more", messages.at_more()},
                   {"delay", console.delay().value_or(0)},
                   // A click ends the motion, so the buttons need not flicker with it.
                   {"idle", console.idle() || (console.delay() && !console.session().question())},
                   {"display", display_json(console.display())},
                   {"history", std::vector(history.begin(), history.end())},
                   {"deeds", deeds},
                   {"over", console.session().over()},
                   {"ending", console.finished() ? summary_of(view.status, *console.view().epilogue) : ""}});
    return screen;
}

}  // namespace naiad
