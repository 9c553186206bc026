#include "web/prompt_json.hpp"

#include "front/console/game_panels.hpp"
#include "lore/words/item_request.hpp"
#include "player/keys/wish_completion.hpp"
#include "web/tile_names.hpp"

namespace naiad {
namespace {

std::string_view kind_of_prompt(const Display& display, const Console& console) {
    if (!display.footer.empty()) {
        if (display.pages == 0) return "finder";
        return std::ranges::any_of(display.rows, [](const Row& row) { return row.option != nullptr; }) ? "menu"
                                                                                                       : "page";
    }
    if (display.cursor) return "place";
    if (display.typed) return "text";
    if (display.asks) return name_of(*display.asks);
    return console.wants_direction() ? "direction" : "other";
}

std::string letter_text(Key key) { return ascii_of(key) == 0 ? "" : std::string{ascii_of(key)}; }

Json menu_rows_json(const Display& display, const Console& console) {
    Json rows = Json::array();
    if (display.rows.empty()) return rows;
    Key next_option = keys::first_row;
    for (const Row& row : std::span(display.rows).subspan(display.title.empty() ? 0 : 2)) {
        Json& json = rows.emplace_back(Json{{"text", row.text}, {"heading", row.heading}, {"current", row.current}});
        if (row.option != nullptr) {
            json.update({{"text", row.option->text},
                         {"key", static_cast<std::uint32_t>(next_option++)},
                         {"letter", letter_text(row.key)},
                         {"count", row.option->count},
                         {"amount", row.amount},
                         {"ink", ink_json(row.text, row.beatitude, console.options())}});
            if (row.option->item) json["tile"] = tile_of(*row.option->item, console.view());
        } else if (row.key != 0) {
            // A finder's row begins with the place of its arrow.
            json.update({{"text", row.text.substr(2)}, {"key", static_cast<std::uint32_t>(row.key)}});
        }
    }
    return rows;
}

/// The likely items, or all if none is.
Json item_rows_json(const Display& display, const Console& console) {
    Json rows = Json::array();
    const auto is_likely = [&](char letter) { return display.keys.find(letter) != std::string::npos; };
    const auto row_of = [](char letter, const std::string& text) {
        return Json{{"text", text}, {"key", static_cast<int>(letter)}, {"letter", std::string{letter}}};
    };
    if (is_likely(hands_letter)) rows.push_back(row_of(hands_letter, "your bare hands"));
    for (const PackEntry& item : console.view().pack) {
        if (!display.keys.empty() && !is_likely(item.letter)) continue;
        rows.push_back(row_of(item.letter, noted_text(item)));
        rows.back().update(
            {{"ink", ink_json(item.text, item.beatitude, console.options())}, {"tile", tile_of(item, console.view())}});
    }
    return rows;
}

/// With as many of the first words as can stand before the name.
std::string wish_mended(const std::string& typed, const std::string& name, Edition edition) {
    const ItemRequest meant = read_item_request(name, nullptr, edition).request;
    for (std::size_t gap = typed.rfind(' '); gap != std::string::npos && gap > 0; gap = typed.rfind(' ', gap - 1)) {
        std::string wish = typed.substr(0, gap + 1) + name;
        const ItemReading read = read_item_request(wish, nullptr, edition);
        if (read.reading == Reading::understood && read.request.kinds == meant.kinds && read.request.name.empty() &&
            read.mended_name.empty())
            return wish;
    }
    return name;
}

/// Whole texts to put in the place of what is typed.
std::vector<std::string> wishes_like(const std::string& typed, Edition edition) {
    constexpr std::size_t most = 6;
    std::vector<std::string> wishes = wish_completions(typed, edition);
    if (wishes.empty()) {
        for (const std::string& name : read_item_request(typed, nullptr, edition).suggestions)
            wishes.push_back(wish_mended(typed, name, edition));
    }
    std::erase(wishes, typed);
    wishes.resize(std::min(wishes.size(), most));
    return wishes;
}

std::vector<std::string> texts_to_offer(const Display& display, const Console& console) {
    if (!display.typed || display.typed->empty() || !is_wishing(console.session())) return {};
    return wishes_like(*display.typed, console.view().rules.items);
}

}  // namespace

Json prompt_json(const Console& console) {
    const Display display = console.display();
    if (display.line.empty() && display.footer.empty() && !display.cursor) return {};
    return {{"kind", kind_of_prompt(display, console)},
            {"title", display.title.empty() ? display.line : display.title},
            {"hint", display.hint},
            {"keys", display.keys},
            {"preferred", letter_text(static_cast<Key>(display.preferred))},
            {"typed", display.typed ? Json(*display.typed) : Json()},
            {"completion", display.completion},
            {"offers", texts_to_offer(display, console)},
            {"count", display.count},
            {"marks", display.marks},
            {"isBinding", console.session().question() != nullptr},
            {"cursor", display.cursor ? Json{display.cursor->x, display.cursor->y} : Json()},
            {"rows", display.asks == Form::item ? item_rows_json(display, console) : menu_rows_json(display, console)}};
}

Json ink_json(const std::string& text, std::optional<Beatitude> beatitude, const Options& options) {
    const Colour colour = item_style(text, beatitude, options).colour;
    return colour == Colour::plain ? Json() : Json(index_of(colour));
}

bool is_wishing(const Session& session) {
    const Question* question = session.question();
    return question != nullptr && question->form == Form::text && question->topic == Topic::wish;
}

}  // namespace naiad
