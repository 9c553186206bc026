#include "front/plain/orders.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"
#include "player/keys/command_table.hpp"
#include "session/scene/scene.hpp"
#include "session/scene/step_reader.hpp"
#include "world/state/game.hpp"

namespace naiad {
namespace {

std::optional<Direction> direction_in(std::string_view word) {
    constexpr std::string_view short_names[] = {"n", "ne", "e", "se", "s", "sw", "w", "nw"};
    const auto* found = std::ranges::find(short_names, lower_case(word));
    return found == std::end(short_names) ? from_words<Direction>(word)
                                          : all_of<Direction>[found - std::begin(short_names)];
}

/// "3 east 1 north", or "3 -1" as in a scene.
std::optional<Point> offset_in(std::string_view text) {
    const std::vector<std::string> words = split(replaced(text, ',', ' '), " ");
    std::vector<int> numbers;
    Point offset;
    for (const std::string& word : words) {
        const std::optional<int> number = whole_number<int>(word);
        const std::optional<Direction> direction = direction_in(word);
        if (number && *number > -map_width && *number < map_width) {
            numbers.push_back(*number);
        } else if (direction && numbers.size() == 1) {
            offset = offset + Point{offset_of(*direction).x * numbers[0], offset_of(*direction).y * numbers[0]};
            numbers.clear();
        } else if (!word.empty() && word != "here") {
            return std::nullopt;
        }
    }
    if (numbers.size() == 2) return Point{numbers[0], numbers[1]};
    return numbers.empty() && !words.empty() ? std::optional(offset) : std::nullopt;
}

Point square_in(std::string_view text, const Session& session) {
    const std::optional<Point> offset = offset_in(text);
    if (!offset || !on_map(session.game().hero_body().at + *offset))
        throw BadOrder("expected a place on the map, such as 3 east 1 north");
    return session.game().hero_body().at + *offset;
}

Command journey_to(std::string_view place, const Session& session) {
    if (place.empty()) return {.verb = Verb::travel};
    if (offset_in(place)) return {.verb = Verb::travel, .target = square_in(place, session)};
    for (const Spot& spot : session.spots()) {
        const std::string name = lower_case(spot.text + " " + spot.place);
        const auto is_in_name = [&](const std::string& word) {
            return name.find(word == "stairs" ? "stair" : word) != std::string::npos;
        };
        if (std::ranges::all_of(split(lower_case(place), " "), is_in_name))
            return {.verb = Verb::travel, .target = spot.at, .level = spot.level};
    }
    throw BadOrder(fmt::format(R"(you know of no "{}")", place));
}

Command command_in(const std::string& line, const Session& session) {
    const std::string word = lower_case(line.substr(0, line.find(' ')));
    const std::string_view rest = trimmed(std::string_view(line).substr(word.size()));
    if (word == "travel") return journey_to(rest, session);
    if (const std::optional<Direction> direction = word == "m" ? direction_in(rest) : std::nullopt)
        return {.verb = Verb::step, .direction = direction};
    if (word == "m" && is_any_of(lower_case(rest), "wait", "search"))
        return {.verb = lower_case(rest) == "wait" ? Verb::wait : Verb::search, .count = 1};
    if (word == "m" && !rest.empty() && !lower_case(rest).starts_with("m ")) {
        Command command = command_in(std::string(rest), session);
        command.prefixed = true;
        return command;
    }
    if (const std::optional<Direction> direction = direction_in(line))
        return {.verb = Verb::move, .direction = direction};
    if (const Binding* binding = command_named(word);
        binding != nullptr && rest.empty() && std::holds_alternative<Verb>(binding->effect))
        return {.verb = std::get<Verb>(binding->effect)};
    if (is_any_of(word, "wish", "answer"))
        throw BadOrder(word == "wish" ? "a wish has to be granted" : "no question is open");
    try {
        Step step = read_steps(text_node(line, "command")).front();
        if (step.times > 1) step.command.count = std::min(step.times, largest_count);
        return step.command;
    } catch (const SceneError& error) {
        throw BadOrder(error.what());
    }
}

std::vector<Pick> picks_in(const std::string& line, const Question& question) {
    std::vector<Pick> picks;
    const auto count = static_cast<int>(question.options.size());
    for (int option = 0; option < count && question.form == Form::pick_many && lower_case(line) == "all"; ++option)
        picks.push_back({option});
    if (!picks.empty()) return picks;
    for (const std::string& word : split(replaced(line, ',', ' '), " ")) {
        if (word.empty()) continue;
        const int number = whole_number<int>(word).value_or(0);
        if (number < 1 || number > count)
            throw BadOrder(fmt::format("expected a number from 1 to {}, or cancel", count));
        if (std::ranges::count(picks, number - 1, &Pick::option) == 0) picks.push_back({number - 1});
    }
    if (picks.empty() || (picks.size() > 1 && question.form == Form::pick_one))
        throw BadOrder(fmt::format("expected one number from 1 to {}, or cancel", count));
    return picks;
}

Answer answer_in(std::string line, const Question& question, const Session& session) {
    strip_word(line, "answer");
    if (line.empty() || lower_case(line) == "cancel") return {.cancelled = true};
    switch (question.form) {
        case Form::key: {
            const char key = lower_case(line).front();
            if (question.keys.find(key) == std::string::npos ||
                (line.size() > 1 && !is_any_of(lower_case(line), "yes", "no", "left", "right", "all", "quit")))
                throw BadOrder(fmt::format("expected one of {}, or cancel", question.keys));
            return {.key = key};
        }
        case Form::item:
            if (line.size() > 1) throw BadOrder("expected an inventory letter, or cancel");
            return {.key = line.front()};
        case Form::direction:
            if (!direction_in(line)) throw BadOrder("expected a direction, or cancel");
            return {.direction = *direction_in(line)};
        case Form::text: return {.text = printable(line, longest_answer)};
        case Form::position: return {.at = square_in(line, session)};
        default: return {.picks = picks_in(line, question)};
    }
}

}  // namespace

Input read_order(std::string_view line, const Session& session) {
    if (line.size() > longest_order) throw BadOrder(fmt::format("the line is longer than {} bytes", longest_order));
    if (session.over()) throw BadOrder("the game is over");
    const std::string text = printable(trimmed(without_byte_order_mark(line)));
    if (const Question* question = session.question()) return answer_in(text, *question, session);
    if (text.empty()) throw BadOrder("expected a command");
    return command_in(text, session);
}

}  // namespace naiad
