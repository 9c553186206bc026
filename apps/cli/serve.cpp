#include "cli/serve.hpp"

#include <iostream>
#include <naiad/simulator.hpp>
#include "agent/keypad.hpp"
#include "agent/recipe.hpp"
#include "base/text.hpp"
#include "plain/knowledge_json.hpp"
#include "plain/orders.hpp"
#include "scene/node.hpp"
#include "scene/scene.hpp"

namespace naiad {
namespace {

/// Nothing at the end of the input. A line that is too long is cut short, and then fails as a document.
std::optional<std::string> next_line() {
    std::string line;
    for (char letter = 0; std::cin.get(letter);) {
        if (letter == '\n') return line;
        if (line.size() <= largest_scene_file) line += letter;
    }
    return line.empty() ? std::nullopt : std::optional(line);
}

void obey(Simulator& game, const std::string& line) {
    if (!trimmed(without_byte_order_mark(line)).starts_with('{')) return game.order(line);
    const Node request = parse_document(line, "request");
    request.allow_keys({"do", "keys", "new", "seed"});
    if (const Node* setup = request.find("new")) {
        const Node* seed = request.find("seed");
        if (seed != nullptr && (seed->type != NodeType::number || seed->number_value < 0))
            seed->fail("expected a whole number, 0 or more");
        game = Simulator(Keypad(read_recipe(*setup).start(seed != nullptr ? seed->number_value : 1)));
    }
    if (const Node* order = request.find("do")) game.order(order->text());
    if (const Node* keys = request.find("keys")) game.press(keys->text_value);
}

void report(const Simulator& game) {
    Json state = Json::parse(game.json());
    state["text"] = game.text();
    std::cout << as_line(state) << '\n' << std::flush;
}

}  // namespace

void serve_lines(std::uint64_t seed, const std::string& setup) {
    Simulator game(seed, setup);
    report(game);
    while (const std::optional<std::string> line = next_line()) {
        try {
            obey(game, *line);
            report(game);
        } catch (const std::exception& error) {
            std::cout << as_line({{"error", printable(error.what())}}) << '\n' << std::flush;
        }
    }
}

}  // namespace naiad
