#include "session/spoilers/feature_topics.hpp"

#include <set>
#include <utility>

#include "base/text.hpp"
#include "session/queries/magic_hunt.hpp"
#include "session/queries/odds_report.hpp"
#include "session/queries/situations.hpp"
#include "world/play/play.hpp"

namespace naiad {
namespace {

constexpr Tile plain_fountain{.terrain = Terrain::fountain};
constexpr Tile magic_fountain{.terrain = Terrain::fountain, .flags = {TileFlag::magic}};
constexpr Tile fresh_sink{.terrain = Terrain::sink};

Scene carrying(const Ruleset& rules, std::string_view item) {
    return {.rules = rules, .hero = {.carrying = {item_described(item)}}};
}

Table outcomes_of(std::string title, const Scene& setting, const Tile& feature, Use use) {
    const Odds odds = work_out({.possibilities = {{scene_of_using(setting, feature, use)}}});
    Table table = rows_as_table(std::move(title), odds.outcomes);
    std::vector<std::string> besides;
    for (const OddsRow& event : odds.events) besides.push_back(event.name + " " + chance_text(event.chance));
    if (!besides.empty()) table.notes.push_back("With these: " + joined(besides, ", ") + ".");
    return table;
}

Scene dropping(const Ruleset& rules, const ItemInfo& ring, int enchantment) {
    Scene scene{.rules = rules, .hero = {.carrying = {{.request = {.kinds = {ring.id}, .enchantment = enchantment}}}}};
    // Some floor out of sight for a sink to move to, and something on the sink for hunger to eat.
    scene.placements = {{.offset = {20, 0}, .feature = Tile{.terrain = Terrain::floor}},
                        {.items = {item_described("rock")}}};
    return scene_of_using(std::move(scene), fresh_sink, Use::drop);
}

/// What follows "You drop ... down the drain.", in all its forms.
std::string clues_of(const Scene& scene) {
    constexpr std::uint64_t seeds = 24;
    std::set<std::string> clues;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        const std::vector<Message> messages = messages_of(run_scene(scene, seed).game);
        if (messages.size() > 1) clues.insert(messages[1].text);
    }
    // A message that names the ring differs with its looks, and one example says it all.
    constexpr std::size_t most_forms = 4;
    if (clues.size() > most_forms) return *clues.begin();
    return joined(std::vector<std::string>(clues.begin(), clues.end()), " / ");
}

std::vector<Field> ring_row(const Ruleset& rules, const ItemInfo& ring) {
    const Scene scene = dropping(rules, ring, 0);
    const std::string clue = clues_of(scene);
    const std::string if_negative = clues_of(dropping(rules, ring, -1));
    Scene blind = scene;
    blind.hero.has.add(Property::blindness);
    const bool silent_if_blind = std::ranges::any_of(run_scene(blind, 1).game.discoveries.clues, [](const Clue& seen) {
        return seen.evidence == Evidence::sink && seen.sign == Sign::none;
    });
    const Odds kept =
        work_out({.possibilities = {{scene}}, .goal = event_named("sink.ring.returned"), .only_goal = true});
    return {std::string(ring.name), clue + (if_negative == clue ? "" : "  Below +0: " + if_negative),
            silent_if_blind ? "no" : "yes", chance_text(kept.goal.value_or(Estimate{}))};
}

}  // namespace

Tables fountain_tables(const Ruleset& rules) {
    const Scene setting = carrying(rules, "rock");
    Scene booted = carrying(rules, "iron shoes");
    booted.hero.carrying.front().worn = true;
    Scene dipping = carrying(rules, "cursed luckstone");
    dipping.hero.gold = 100;
    Tables tables{outcomes_of("Quaffing from a plain fountain", setting, plain_fountain, Use::quaff),
                  outcomes_of("Dipping a cursed luckstone, with 100 gold", dipping, plain_fountain, Use::dip),
                  outcomes_of("Kicking, in iron shoes", booted, plain_fountain, Use::kick)};
    if (rules.magic_fountain.wins == 0) return tables;
    tables.insert(tables.begin() + 1,
                  outcomes_of("Quaffing from a magic fountain", setting, magic_fountain, Use::quaff));
    for (Table& table : hunting_tables(setting, 20)) tables.push_back(std::move(table));
    return tables;
}

Tables sink_tables(const Ruleset& rules) {
    const Scene setting{.rules = rules};
    const Tile used{.terrain = Terrain::sink,
                    .flags = {TileFlag::looted, TileFlag::pudding_gone, TileFlag::washer_gone}};
    Tables tables{outcomes_of("Quaffing from a sink", setting, fresh_sink, Use::quaff),
                  outcomes_of("Kicking a fresh sink", setting, fresh_sink, Use::kick)};
    if (!rules.sink_lurkers_return)
        tables.push_back(outcomes_of("Kicking a sink that has given all it had", setting, used, Use::kick));
    if (rules.sink_dipping)
        tables.push_back(outcomes_of("Dipping a dagger", carrying(rules, "dagger"), fresh_sink, Use::dip));
    tables.back().notes.push_back(setting_words(setting));
    return tables;
}

Tables sink_ring_tables(const Ruleset& rules) {
    Table table{
        .title = "Rings in sinks",
        .columns = {"ring", "message", "when_blind", "comes_back"},
        .notes = {
            "Hunger shows only if something lies on the sink.  A ring that comes back lies on the sink's square."}};
    const Catalogue& catalogue = catalogues[rules.items];
    for (const ItemInfo& ring : catalogue.of(ItemClass::ring)) {
        if (ring.exists()) table.rows.push_back(ring_row(rules, ring));
    }
    if (catalogue.has(ItemKind::meat_ring)) table.rows.push_back(ring_row(rules, info(ItemKind::meat_ring)));
    return {table};
}

}  // namespace naiad
