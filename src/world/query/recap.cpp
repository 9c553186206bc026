#include "world/query/recap.hpp"
#include <fmt/format.h>
#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>
#include "base/text.hpp"
#include "lore/words/english.hpp"
#include "world/query/quest_standing.hpp"
#include "world/query/wayfinding.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

void add_rooms(const Level& level, std::vector<std::string>& finds) {
    for (const Room& room : level.rooms) {
        if (!room.entered || is_any_of(room.kind, RoomKind::drawn, RoomKind::themed, RoomKind::shop)) continue;
        finds.push_back(words_of(room.kind));
    }
    for (const Shop& shop : level.shops) {
        if (shop.visited) finds.emplace_back(info(shop.trade).name);
    }
}

/// Stairs do not say where they lead until the hero has been there.
void add_exits(const Game& game, const Level& level, std::vector<std::string>& finds) {
    for (const Exit& exit : level.exits) {
        const Trap* portal = level.trap_at(exit.at);
        const bool found = portal == nullptr ? level.memory[exit.at].ground != Ground::unexplored : portal->seen;
        if (found && exit.to.branch > level.branch && game.has_visited(exit.to))
            finds.push_back(
                fmt::format("{} to {}", portal == nullptr ? "stairs" : "portal", info(exit.to.branch).name));
    }
}

/// Empty if the hero knows of none there, or of altars to several gods.
std::string altars_of(const Game& game, const Level& level) {
    std::optional<Alignment> god;
    bool all_alike = true;
    whole_map.for_each([&](Point at) {
        if (level.memory[at].ground != Ground::altar) return;
        all_alike = all_alike && level.memory[at].recalled.has(Recalled::beheld) &&
                    god.value_or(level.tile(at).alignment) == level.tile(at).alignment;
        god = level.tile(at).alignment;
    });
    return god && all_alike ? " to " + std::string(game.god(*god)) : "";
}

std::string_view quest_standing(const Game& game) {
    if (is_banished(game)) return "you are banished";
    if (game.has(Feat::quest_done)) return "your quest is done";
    if (is_leader_dead(game)) return "your leader is dead";
    return game.has(Feat::quest_given) ? "you have been sent on your quest" : "you have not been sent yet";
}

void add_story(const Game& game, const Level& level, std::vector<std::string>& finds) {
    const auto is_open = [](const Trap& trap) { return is_gap(trap.kind); };
    if (level.branch == Branch::sokoban)
        finds.emplace_back(std::ranges::any_of(level.traps(), is_open) ? "unsolved" : "solved");
    const BranchPlan& quest = game.atlas->branches[Branch::quest];
    if (quest.bottom > 0 && quest.entrance == level.address() && !game.has_visited(game.atlas->entry_of(Branch::quest)))
        finds.emplace_back("the call from home");
    if (level.site == Site::quest_home) finds.emplace_back(quest_standing(game));
    if (level.fallen && level.memory[level.fallen->at].ground != Ground::unexplored)
        finds.push_back("the resting place of " + std::string(game.texts[level.fallen->text]));
    if (level.site == Site::castle && game.has(Feat::tune_known)) finds.push_back("the tune is " + game.atlas->tune);
}

std::string overview_line(const Game& game, const Level& level) {
    std::string line = (&level == &game.level ? "> " : "  ") + level_label(*game.atlas, level.address());
    if (level.annotation) line += fmt::format(" \"{}\"", game.texts[level.annotation]);
    std::vector<std::string> finds;
    if (!info(level.site).name.empty() && level.branch != Branch::planes) finds.emplace_back(info(level.site).name);
    EnumArray<Ground, int> counts;
    level.memory.touched().for_each([&](Point at) { ++counts[level.memory[at].ground]; });
    for (const Ground feature : {Ground::fountain, Ground::sink, Ground::altar, Ground::throne, Ground::grave}) {
        const int count = counts[feature];
        if (count > 0)
            finds.push_back(counted(count, name_of(feature)) +
                            (feature == Ground::altar ? altars_of(game, level) : ""));
    }
    add_rooms(level, finds);
    add_exits(game, level, finds);
    add_story(game, level, finds);
    return finds.empty() ? line : line + "  " + joined(finds, ", ");
}

/// Those of the options, which any rules allow.
void add_vows(const Game& game, std::vector<std::string>& lines) {
    const EnumArray<Deed, int>& deeds = game.hero.deeds;
    if (game.hero_body().intrinsics().has(Property::deaf)) lines.emplace_back("You were deaf from birth.");
    if (deeds[Deed::began_as_pauper] > 0) lines.emplace_back("You set out with nothing.");
    if (deeds[Deed::rerolled] > 0)
        lines.push_back(fmt::format("You rerolled your hero {}.", counted(deeds[Deed::rerolled], "time")));
}

void add_later_conducts(const Game& game, std::vector<std::string>& lines) {
    const EnumArray<Deed, int>& deeds = game.hero.deeds;
    if (deeds[Deed::had_pet] == 0) lines.emplace_back("You never had a pet.");
    const int cheats = deeds[Deed::cheated_at_sokoban];
    if (cheats > 0) lines.push_back(fmt::format("You cheated in Sokoban {}.", counted(cheats, "time")));
    else if (game.has_visited(game.atlas->entry_of(Branch::sokoban))) lines.emplace_back("You played fair in Sokoban.");
    // Before the end it would give a level away.
    if (game.ending && !game.bones_met.empty())
        lines.push_back(fmt::format("You came upon the bones of {}.",
                                    counted(static_cast<int>(game.bones_met.size()), "earlier adventurer")));
}

void add_achievements(const Game& game, std::vector<std::string>& lines) {
    const std::vector<Annal>& annals = game.saga.annals.lines;
    if (std::ranges::any_of(annals, &Annal::is_achievement)) lines.insert(lines.end(), {"", "Achievements:"});
    for (const Annal& annal : annals) {
        if (annal.is_achievement) lines.push_back(fmt::format("You {}.", annal.deed));
    }
}

}  // namespace

std::vector<std::string> conduct(const Game& game) {
    const EnumArray<Deed, int>& deeds = game.hero.deeds;
    std::vector<std::string> lines;
    if (deeds[Deed::ate] == 0) lines.emplace_back("You went without food.");
    else if (deeds[Deed::ate_animal_product] == 0) lines.emplace_back("You kept to a vegan diet.");
    else if (deeds[Deed::ate_meat] == 0) lines.emplace_back("You kept to a vegetarian diet.");
    if (deeds[Deed::hit_with_weapon] == 0) lines.emplace_back("You never hit with a wielded weapon.");
    if (deeds[Deed::prayed] == 0) lines.emplace_back("You were an atheist.");
    if (deeds[Deed::read] == 0) lines.emplace_back("You were illiterate.");
    if (deeds[Deed::genocided] == 0) lines.emplace_back("You never genocided any monsters.");
    if (deeds[Deed::polymorphed_item] == 0) lines.emplace_back("You never polymorphed an object.");
    if (deeds[Deed::polymorphed] == 0) lines.emplace_back("You never changed form.");
    if (deeds[Deed::killed] == 0) lines.emplace_back("You killed nothing.");
    lines.push_back(deeds[Deed::wished] == 0 ? "You used no wishes."
                                             : fmt::format("You used {}.", counted(deeds[Deed::wished], "wish")));
    if (deeds[Deed::consulted_odds] > 0)
        lines.push_back(fmt::format("You consulted the odds {}.", counted(deeds[Deed::consulted_odds], "time")));
    add_vows(game, lines);
    if (game.rules.more_conducts) add_later_conducts(game, lines);
    if (game.ending) add_achievements(game, lines);
    return lines;
}

std::vector<std::string> wiped_out(const Game& game) {
    std::vector<std::string> lines;
    for (const Species species : all_of<Species>) {
        if (game.census.gone(species) && !game.species(species).is_unique())
            lines.push_back(plural_of(game.species(species).name) +
                            (game.census.genocided.has(species) ? "" : " (extinct)"));
    }
    return lines;
}

std::vector<std::string> vanquished(const Game& game) {
    std::vector<Species> dead;
    std::ranges::copy_if(all_of<Species>, std::back_inserter(dead),
                         [&](Species species) { return game.census.died[species] > 0; });
    std::ranges::stable_sort(dead, std::greater{}, [&](Species species) { return game.species(species).level; });
    std::vector<std::string> lines(dead.size());
    std::ranges::transform(dead, lines.begin(), [&](Species species) {
        return counted(game.census.died[species], game.species(species).name);
    });
    const int total = std::accumulate(game.census.died->begin(), game.census.died->end(), 0);
    if (dead.size() > 1) lines.push_back(fmt::format("{} in all", counted(total, "creature")));
    return lines;
}

std::vector<std::string> annal_lines(const Game& game) {
    std::vector<std::string> lines;
    for (const Annal& annal : game.saga.annals.lines)
        lines.push_back(fmt::format("{:>6}  You {}.", annal.turn, annal.deed));
    return lines;
}

std::vector<std::string> overview(const Game& game) {
    std::vector<const Level*> levels = visited_levels(game);
    std::ranges::sort(levels, {}, &Level::address);
    std::vector<std::string> lines;
    std::optional<Branch> branch;
    for (const Level* level : levels) {
        if (std::exchange(branch, level->branch) != level->branch)
            lines.emplace_back(game.atlas->name_of_branch(level->branch));
        lines.push_back(overview_line(game, *level));
    }
    return lines;
}

}  // namespace naiad
