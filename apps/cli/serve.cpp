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
#include "storage/input.hpp"

namespace naiad {
namespace {

void start_anew(Simulator& game, const Node& setup, const Node* seed) {
    if (seed != nullptr && (seed->type != NodeType::number || seed->number_value < 0))
        seed->fail("expected a whole number, 0 or more");
    game = Simulator(Keypad(read_recipe(setup).start(seed != nullptr ? seed->number_value : 1)));
}

/// It works on a copy, so that a request that fails halfway changes nothing.
Simulator obey(Simulator game, const std::string& line) {
    if (!trimmed(without_byte_order_mark(line)).starts_with('{')) {
        game.command(line);
        return game;
    }
    const Node request = parse_document(line, "request");
    request.allow_keys({"do", "keys", "new", "seed"});
    const Node* seed = request.find("seed");
    if (const Node* setup = request.find("new")) start_anew(game, *setup, seed);
    else if (seed != nullptr) seed->fail(R"(a seed goes with "new")");
    if (const Node* order = request.find("do")) game.command(order->text());
    if (const Node* keys = request.find("keys")) {
        if (keys->type != NodeType::text) keys->fail("expected text");
        game.press(keys->text_value);
    }
    return game;
}

void report(const Simulator& game) {
    Json state = Json::parse(game.knowledge());
    state["text"] = game.text();
    std::cout << as_line(state) << '\n' << std::flush;
}

}  // namespace

void serve_lines(const NewGame& first) {
    Recipe recipe = read_recipe(parse_document("", "game"));
    recipe.setup = first;
    Simulator game(Keypad(recipe.start(first.seed)));
    report(game);
    while (const std::optional<std::string> line = read_line(largest_scene_file)) {
        try {
            game = obey(game, *line);
            report(game);
        } catch (const std::exception& error) {
            std::cout << as_line({{"error", printable(error.what())}}) << '\n' << std::flush;
        }
    }
}

}  // namespace naiad
