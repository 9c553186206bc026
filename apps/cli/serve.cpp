#include "cli/serve.hpp"

#include <iostream>
#include "base/text.hpp"
#include "front/agent/recipe.hpp"
#include "front/agent/simulator_insides.hpp"
#include "front/plain/knowledge_json.hpp"
#include "front/plain/orders.hpp"
#include "session/scene/node.hpp"
#include "session/scene/scene.hpp"
#include "storage/input.hpp"

namespace naiad {
namespace {

constexpr std::string_view help =
    R"(Send a command such as "explore", "north" or "quaff a", or the answer to the open question.  )"
    R"({"keys": "20s"} presses keys, and {"new": {"role": "wizard"}, "seed": 4} starts another game.)";

/// The largest seeds must come as text, since few readers of JSON could hold them.
std::uint64_t seed_in(const Node& node) {
    const bool is_text = node.type == NodeType::text;
    if (const auto seed = is_text ? whole_number<std::uint64_t>(node.text_value) : std::nullopt) return *seed;
    if (node.type != NodeType::number || node.number_value < 0)
        node.fail("expected a whole number, 0 or more, and in quotes from 2^63 on");
    return static_cast<std::uint64_t>(node.number_value);
}

/// A byte for each key.
std::string keys_in(const Node& node) {
    if (node.type != NodeType::text) node.fail("expected text");
    std::string keys;
    for (const char32_t key : from_utf8(node.text_value)) {
        if (key > 0xff) node.fail("a key is a character up to U+00FF");
        keys += static_cast<char>(key);
    }
    return keys;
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
    if (const Node* setup = request.find("new"))
        game = SimulatorInsides::started(read_recipe(*setup), seed != nullptr ? seed_in(*seed) : 1);
    else if (seed != nullptr) seed->fail(R"(a seed goes with "new")");
    if (const Node* order = request.find("do")) game.command(order->text());
    if (const Node* keys = request.find("keys")) game.press(keys_in(*keys));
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
    Simulator game = SimulatorInsides::started(recipe, first.seed);
    report(game);
    while (const std::optional<std::string> line = read_line(largest_scene_file)) {
        try {
            if (trimmed(*line) == "help") {
                std::cout << as_line({{"help", help}}) << '\n' << std::flush;
                continue;
            }
            game = obey(game, *line);
            report(game);
        } catch (const std::exception& error) {
            std::cout << as_line({{"error", printable(error.what())}}) << '\n' << std::flush;
        }
    }
}

}  // namespace naiad
