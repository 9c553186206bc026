#include "front/agent/last_screens.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "front/console/ending.hpp"
#include "front/console/overlay.hpp"
#include "lore/editions/catalogue.hpp"
#include "session/driver/xlog.hpp"

namespace naiad {
namespace {

std::string_view greeting_of(Role role) {
    if (role == Role::knight) return "Salutations";
    if (role == Role::samurai) return "Konnichi wa";
    if (role == Role::tourist) return "Aloha";
    return role == Role::valkyrie ? "Velkommen" : "Hello";
}

std::string entry_for(const Game& game, const View& view) {
    const Status& status = view.status;
    const Epilogue& epilogue = *view.epilogue;
    const std::string_view way = epilogue.died ? "died" : name_of(game.ending->fate);
    return fmt::format("{}-{}-{}-{}-{} {} in {} on level {}.{}", status.name, abbreviated(name_of(status.role)),
                       abbreviated(name_of(status.race)), abbreviated(name_of(status.gender)),
                       abbreviated(name_of(status.alignment)), way, game.atlas->name_of_branch(game.level.branch),
                       status.depth, epilogue.died ? "  " + capitalised(epilogue.cause) + "." : "");
}

}  // namespace

std::string welcome_for(const Status& status) {
    // A role's name may tell the gender by itself.
    const std::string_view role = role_name(status.role, status.gender, status.roster);
    const bool tells = is_any_of(status.role, Role::valkyrie, Role::caveman, Role::priest);
    return fmt::format("{} {}, welcome to NetHack!  You are a {} {}{} {}.", greeting_of(status.role), status.name,
                       name_of(status.alignment), tells ? "" : std::string(name_of(status.gender)) + " ",
                       info(status.race).adjective, role);
}

void draw_farewell(Canvas& canvas, const View& view) {
    Point end{0, 0};
    for (const std::string& paragraph : lines_of(summary_of(view.status, *view.epilogue))) {
        for (const std::string& line : wrapped(paragraph, canvas.width() - 1)) canvas.write({0, end.y++}, line);
    }
    canvas.cursor = canvas.write({0, canvas.height() - 1}, more_mark);
}

void draw_score(Canvas& canvas, const Game& game, const View& view) {
    constexpr int name_column = 16;
    constexpr int health_column = 70;
    const bool listed = view.epilogue->score > 0;
    if (listed) canvas.write({0, 1}, "You made the top ten list!");
    canvas.write({0, 3}, " No  Points     Name");
    canvas.write({health_column + 1, 3}, "Hp [max]");
    canvas.write({0, 4}, fmt::format("{:>3} {:>10}", listed ? "1" : "", view.epilogue->score));
    int row = 3;
    for (const std::string& line : wrapped(entry_for(game, view), health_column - name_column - 1))
        canvas.write({name_column, ++row}, line);
    const std::string health = view.epilogue->died ? "-" : std::to_string(view.status.hit_points);
    canvas.cursor = canvas.write({health_column, row}, fmt::format("{:>3} [{}]", health, view.status.max_hit_points));
}

}  // namespace naiad
