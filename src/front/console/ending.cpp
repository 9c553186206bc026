#include "front/console/ending.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "front/console/overlay.hpp"
#include "lore/editions/catalogue.hpp"
#include "lore/words/english.hpp"

namespace naiad {
namespace {

constexpr int face_width = 28;

constexpr std::string_view crown[] = {
    R"(              .  :  .              )", R"(             ' '.:.' '             )",
    R"(          ______\_/______          )", R"(     _.-''               ''-._     )",
    R"(  .-'                         '-.  )",
};
constexpr std::string_view side = R"(  |                             |  )";
constexpr std::string_view plinth[] = {
    R"( _|_____________________________|_ )",
    R"(|_________________________________|)",
};
constexpr std::string_view water = "~ ~~ ~~~ ~~~~ ~~~~~ ~~~~~ ~~~~ ~~~ ~~ ~";

std::vector<std::string> epitaph(const Status& status, const Epilogue& epilogue) {
    std::vector<std::string> lines;
    for (const std::string& text :
         {std::string("Here lies"), capitalised(status.name), "the " + status.title, std::string(), epilogue.cause,
          fmt::format("on dungeon level {}", status.depth), std::string(), counted(epilogue.score, "point")}) {
        for (const std::string& line : wrapped(text, face_width - 1)) lines.emplace_back(trimmed(line));
    }
    return lines;
}

}  // namespace

std::string summary_of(const Status& status, const Epilogue& epilogue) {
    return printable(fmt::format("{} the {} {}: {}.", capitalised(status.name), info(status.race).adjective,
                                 role_name(status.role, status.gender, status.roster), epilogue.cause)) +
           fmt::format("\n{} in {}.  Dungeon level {}, experience level {}, {}.", counted(epilogue.score, "point"),
                       counted(status.turn, "turn"), status.depth, status.level, counted(status.gold, "gold piece"));
}

void draw_tombstone(Canvas& canvas, const Status& status, const Epilogue& epilogue) {
    const std::vector<std::string> lines = epitaph(status, epilogue);
    const int middle = std::min(canvas.width(), map_width) / 2;
    const int height = static_cast<int>(std::size(crown) + lines.size() + std::size(plinth)) + 3;
    // On a low screen the ornament is lost, not the words.
    int row = std::clamp(canvas.height() - height, -static_cast<int>(std::size(crown)), 2);
    const auto centre = [&](std::string_view text, Style style) {
        canvas.write({middle - (width_of(text) + 1) / 2, row}, text, style);
    };
    for (const std::string_view& line : crown) {
        centre(line, &line < &crown[2] ? Style{.colour = Colour::bright_cyan} : Style{});
        ++row;
    }
    for (const std::string& line : lines) {
        centre(side, {});
        centre(line, styles::heading);
        ++row;
    }
    for (const std::string_view line : plinth) {
        centre(line, {});
        ++row;
    }
    centre(water, {.colour = Colour::bright_blue});
    canvas.cursor = canvas.write({0, std::min(row + 2, canvas.height() - 1)}, more_mark, styles::waiting);
}

}  // namespace naiad
