#include "terminal/title_screen.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "terminal/character_screen.hpp"

namespace naiad {
namespace {

constexpr std::string_view spray[] = {
    R"(     .  :  .     )",
    R"(   .' '.:.' '.   )",
    R"(  :     :     :  )",
};
constexpr std::string_view basin[] = {
    R"( \~~~~~~{~~~~~~/ )",
    R"(  '----._.----'  )",
    R"(      _/ \_      )",
};
constexpr std::string_view lettering[] = {
    R"(|\  |   /\   -+-   /\   |--. )",
    R"(| \ |  /--\   |   /--\  |   ))",
    R"(|  \| /    \ -+- /    \ |--' )",
};
constexpr int banner_height = 8;

void draw_banner(Canvas& canvas, Point corner) {
    Point at = corner;
    for (const std::string_view line : spray) canvas.write({at.x, at.y++}, line, {.colour = Colour::bright_cyan});
    for (const std::string_view line : basin) canvas.write({at.x, at.y++}, line);
    canvas.restyle(corner + Point{2, 3}, 13, {.colour = Colour::bright_blue});
    at = corner + Point{21, 1};
    for (const std::string_view line : lettering) canvas.write({at.x, at.y++}, line, styles::heading);
    canvas.write(at + Point{0, 1}, "Naiad " NAIAD_VERSION ": NetHack, written anew");
}

std::vector<std::pair<std::string, std::string>> choices_of(const Title& title) {
    std::vector<std::pair<std::string, std::string>> choices;

    for (const std::string& name : title.saved) {
        choices.emplace_back(choices.empty() ? "Enter" : std::to_string(choices.size() + 1), "Continue as " + name);
    }
    choices.emplace_back(choices.empty() ? "Enter" : "n", "New game: " + character_text(title.character));
    choices.emplace_back("c", "Choose a name and a character");
    choices.emplace_back("d", "Today's dungeon, the same for everyone");
    choices.emplace_back("t", "Tutorial, ten minutes");
    choices.emplace_back("q", "Quit");
    return choices;
}

}  // namespace

void draw_title(Canvas& canvas, const Title& title) {
    const bool roomy = canvas.width() >= 70 && canvas.height() >= 24;
    const int margin = roomy ? 8 : 0;
    int row = 2;
    if (roomy) {
        draw_banner(canvas, {margin, row});
        row += banner_height;
    } else {
        canvas.write({0, 0}, "Naiad " NAIAD_VERSION ": NetHack, written anew", styles::heading);
    }
    for (const auto& [key, text] : choices_of(title)) {
        canvas.write({margin, row}, fmt::format("{:>5}", key), styles::key);
        canvas.write({margin + 7, row++}, shortened(text, canvas.width() - margin - 7));
    }
    for (const std::string& line : wrapped(title.options, canvas.width() - margin - 1))
        canvas.write({margin, ++row}, line, styles::hint);

    const std::vector<std::string> notice = wrapped(title.notice, canvas.width() - 1);
    row = std::max(std::min(row + 1, canvas.height() - static_cast<int>(notice.size())), 0);
    for (const std::string& line : notice) {
        if (!line.empty()) canvas.clear_from({0, row});
        canvas.write({notice.size() == 1 && width_of(line) + margin < canvas.width() ? margin : 0, row++}, line,
                     styles::alarm);
    }
}

}  // namespace naiad
