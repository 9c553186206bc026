#include "session/spoilers/site_topics.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "world/make/hero_maker.hpp"
#include "world/make/level_maker.hpp"
#include "world/query/perception.hpp"

namespace naiad {
namespace {

char symbol_at(const Game& game, Point at) {
    const Level& level = game.level;
    if (const Body* body = level.body_at(at)) return body->at == at ? body->species().symbol : '~';
    if (level.has_boulder(at)) return '0';
    if (level.trap_at(at) != nullptr) return '^';
    if (!level.pile(at).empty() && is_ground(level.terrain(at)) && !is_furniture(level.terrain(at)))
        return symbol_of((*level.pile(at).begin()).item_class());
    switch (level.terrain(at)) {
        case Terrain::secret_door: return '+';
        case Terrain::secret_corridor: return '#';
        default: return info(ground_of(level, at)).symbol;
    }
}

std::vector<std::string> drawing_of(const Design& design, const Ruleset& rules) {
    const Game game = sample_game(design, rules, 1);
    std::vector<std::string> rows;
    for (int y = whole_map.first.y; y <= whole_map.last.y; ++y) {
        std::string row;
        for (int x = whole_map.first.x; x <= whole_map.last.x; ++x) row += symbol_at(game, {x, y});
        row.erase(row.find_last_not_of(' ') + 1);
        if (!row.empty() || !rows.empty()) rows.push_back(std::move(row));
    }
    while (rows.back().empty()) rows.pop_back();
    return rows;
}

std::string level_of(const Design& design, const Ruleset& rules) {
    return site_name(design.blueprint.site, catalogues[rules.items].places) +
           (design.role ? " of the " + words_of(*design.role) : "");
}

}  // namespace

Game sample_game(const Design& design, const Ruleset& rules, std::uint64_t seed) {
    Game game = make_bare_game(seed, rules,
                               {.role = design.role.value_or(Role::valkyrie),
                                .race = Race::human,
                                .gender = Gender::female,
                                .alignment = Alignment::neutral});
    Play play(game);
    make_site_level(play, design.blueprint.site, &design.blueprint);
    return game;
}

Table table_of_sites(Edition edition) {
    const Catalogue& catalogue = catalogues[edition];
    Table table{.title = "Sites",
                .columns = {"name", "where", "designs"},
                .notes = {"Ask for one by its name to see its designs."}};
    if (locality_named("quest home", catalogue.places) != nullptr)
        table.notes.front() += " The Quest has one of each for every role.";
    for (const Locality& locality : catalogue.places) {
        table.rows.push_back({std::string(locality.name), std::string(locality.where),
                              static_cast<int>(designs_of(locality, edition).size())});
    }
    return table;
}

Tables design_drawings(const Locality& locality, const Ruleset& rules) {
    Tables tables;
    for (const Design& design : designs_of(locality, rules.items)) {
        tables.push_back({.title = fmt::format("{}. {}: {}", tables.size() + 1, capitalised(level_of(design, rules)),
                                               design.blueprint.name),
                          .notes = {std::string(design.blueprint.idea)},
                          .drawing = drawing_of(design, rules)});
    }
    tables.push_back({.notes = {"Each is one way that its design can turn out, with hidden doors, traps and mimics "
                                "shown. A game may mirror most of them."}});
    return tables;
}

Table design_table(const Locality& locality, const Ruleset& rules) {
    Table table{.columns = {"design", "level", "name", "idea", "drawing"}};
    for (const Design& design : designs_of(locality, rules.items)) {
        table.rows.push_back({static_cast<int>(table.rows.size()) + 1, level_of(design, rules),
                              std::string(design.blueprint.name), std::string(design.blueprint.idea),
                              joined(drawing_of(design, rules), "\n")});
    }
    return table;
}

}  // namespace naiad
