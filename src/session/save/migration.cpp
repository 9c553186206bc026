#include "session/save/migration.hpp"
#include "session/save/clue_migration.hpp"

namespace naiad {
namespace {

/// Format 1 did not tell what had been seen from what had only been mapped. The player keeps what was shown.
void keep_what_was_told(Level& level) {
    for (Shop& shop : level.shops) shop.visited = level.memory[shop.door].ground != Ground::unexplored;
    whole_map.for_each([&](Point at) {
        if (level.memory[at].ground == Ground::altar && level.site != Site::astral)
            level.memory.change(at).recalled.add(Recalled::beheld);
    });
}

void change_every_level(Game& game, void (*change)(Level&)) {
    change(game.level);
    for (auto& stored : game.other_levels) {
        auto level = std::make_shared<Level>(*stored);
        change(*level);
        stored = std::move(level);
    }
}

void migrate_format_1(Game& game, std::string_view document) {
    // The score stays what it was.
    game.hero.add_points(std::int64_t{points_for_experience} * game.hero.experience);
    change_every_level(game, keep_what_was_told);
    migrate_clues(game, document);
}

}  // namespace

void migrate(Game& game, int format, std::string_view document) {
    if (format == 1) migrate_format_1(game, document);
}

}  // namespace naiad
