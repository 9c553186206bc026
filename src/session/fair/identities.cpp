#include "session/fair/identities.hpp"

#include <algorithm>
#include <utility>

#include "player/notebook/notebook.hpp"
#include "rules/items/equipment.hpp"
#include "session/fair/acquaintance.hpp"
#include "session/fair/matching.hpp"
#include "world/query/perception.hpp"

namespace naiad {
namespace {

std::vector<Clue> clues_about(const Game& game, ItemKind kind) {
    std::vector<Clue> clues = game.discoveries.clues;
    if (!clues.empty())
        std::erase_if(clues, [look = look_of(game, kind)](const Clue& clue) { return clue.look != look; });
    return clues;
}

/// As the notebook has them. Clues that nothing explains count for nothing.
std::vector<int> weights_by_clues(const Game& game, ItemKind suspect, const std::vector<ItemKind>& kinds) {
    Candidates candidates = weigh(kinds, clues_about(game, suspect), game.rules);
    if (candidates.empty()) candidates = weigh(kinds, {}, game.rules);
    std::vector<int> weights(kinds.size());
    for (const Candidate& candidate : candidates) {
        weights[std::ranges::find(kinds, candidate.kind) - kinds.begin()] =
            std::max(1, static_cast<int>(candidate.chance * heaviest_match));
    }
    return weights;
}

/// Nobody could wear it and not know.
bool is_unmistakable(const Item& worn) {
    using enum Property;
    return gives_itself_away(worn) ||
           is_any_of(worn.kind, ItemKind::speed_boots, ItemKind::amulet_of_change, ItemKind::ring_of_mood) ||
           worn.type().confers.has_any({levitation, flying, invisibility, strangulation, fumbling, restful_sleep});
}

/// A ring's enchantment goes with its kind.
Item as_kind(Item item, ItemKind kind) {
    if (item.item_class() == ItemClass::ring && kind != item.kind) item.enchantment = 0;
    item.kind = kind;
    return item;
}

bool is_named_alike(const Game& game, const Item& item, const Item& other) {
    const ItemInfo& row = item.type();
    const ItemInfo& other_row = other.type();
    if (item.count > 1 && !other_row.is(ItemTrait::stacks)) return false;
    if (item.known.has(Known::number) && row.has_charges() != other_row.has_charges()) return false;
    // The words for wear and for proofing go by the material, which but for armor goes with the appearance.
    const bool shows_material = item.worst_erosion() > 0 || (item.is(ItemFlag::proof) && item.known.has(Known::proof));
    const bool keeps_material = item.item_class() != ItemClass::armor && shuffled_range_of(item.kind) != nullptr;
    return !shows_material || keeps_material || material_of(game, item) == material_of(game, other);
}

bool is_known_as_a_bag(const Level& level, const Item& item) {
    return is_bag(item.kind) && (item.known.has(Known::contents) || level.contents(item).find([&](const Item& inside) {
               return stays_inside(level, item, inside);
           }));
}

bool could_be(const Game& game, const Level& level, const Item& item, ItemKind kind) {
    if (kind == item.kind) return true;
    const Item other = as_kind(item, kind);
    if (!is_named_alike(game, item, other) || (is_known_as_a_bag(level, item) && !is_bag(kind))) return false;
    if (!item.worn() || !is_in_hero_pack(level, item)) return true;
    return !is_unmistakable(item) && !is_unmistakable(other) && item.type().armor_bonus == other.type().armor_bonus;
}

/// The notebook has a price only from a hero who has stood on the goods.
bool has_unrecorded_price(const Game& game, const Level& level, const Item& item) {
    return item.price > 0 && is_seen_closely(game, level, item) &&
           std::ranges::count(clues_about(game, item.kind), Evidence::asking_price, &Clue::evidence) == 0;
}

bool must_keep_kind(const Game& game, const Level& level, const Item& item) {
    return item.artifact != Artifact::none || item.is(ItemFlag::prize) ||
           (item.is(ItemFlag::lit) && item.item_class() == ItemClass::potion) || is_worked_on(game, level, item) ||
           has_unrecorded_price(game, level, item);
}

/// Those that the hero has not met get the appearances that are left.
void deal_out_other_appearances(const Game& game, const std::vector<ItemKind>& unmet, Relabelling& relabelling,
                                Stream& stream) {
    const KindRange* range = unmet.empty() ? nullptr : shuffled_range_of(unmet.front());
    if (range == nullptr) return;
    const auto rows = game.catalogue().between(range->first, range->last);
    EnumSet<ItemKind> taken;
    for (const ItemInfo& row : rows) {
        if (row.exists() && std::ranges::count(unmet, row.id) == 0) taken.add(relabelling.appearances[row.id]);
    }
    std::vector<ItemKind> looks;
    for (const ItemInfo& row : rows) {
        if (!row.is(ItemTrait::look_absent) && !taken.has(row.id)) looks.push_back(row.id);
    }
    Dice(stream).shuffle(looks);
    for (std::size_t index = 0; index < std::min(unmet.size(), looks.size()); ++index)
        relabelling.appearances[unmet[index]] = looks[index];
}

}  // namespace

Identities::Identities(const Game& game) : game_(game) {
    meet_all_on(game.level);
    for (const auto& level : game.other_levels) meet_all_on(*level);
    for (const Clue& clue : game.discoveries.clues) {
        if (const std::optional<ItemKind> kind = kind_with_look(game, clue.look)) meet(*kind);
    }
    meet_the_called();
    for (const Stray& stray : game.strays) {
        for (const Item& item : stray.items) {
            if (is_familiar(item)) pin(item.kind);
        }
    }
}

/// The real Amulet can never be taken for another, or the game might have two or none.
bool Identities::is_open(ItemKind kind) const {
    return !knows_kind(game_, kind) && game_.catalogue().has(kind) && !info(kind).is(ItemTrait::unique);
}

void Identities::meet(ItemKind kind) {
    if (lineup_of_[kind] || !is_open(kind)) return;
    std::vector<ItemKind> kinds = as_vector(game_.catalogue().kinds_that_look_like(kind));
    const bool is_shuffled = shuffled_range_of(kind) != nullptr;
    std::erase_if(kinds, [&](ItemKind other) {
        return !is_open(other) || (!is_shuffled && looks_of(game_, other).colour != looks_of(game_, kind).colour);
    });
    lineup_of_[kind] = kinds.front();
    Lineup& lineup = lineups_[kinds.front()];
    lineup.suspects.push_back(kind);
    lineup.weights.push_back(weights_by_clues(game_, kind, kinds));
    lineup.kinds = std::move(kinds);
}

void Identities::rule_out(ItemKind suspect, auto&& is_impossible) {
    meet(suspect);
    const std::optional<ItemKind> first = lineup_of_[suspect];
    if (!first) return;
    Lineup& lineup = lineups_[*first];
    std::vector<int>& weights = lineup.weights[std::ranges::find(lineup.suspects, suspect) - lineup.suspects.begin()];
    for (std::size_t index = 0; index < weights.size(); ++index) {
        if (is_impossible(lineup.kinds[index])) weights[index] = 0;
    }
}

void Identities::pin(ItemKind suspect) {
    rule_out(suspect, [suspect](ItemKind kind) { return kind != suspect; });
}

void Identities::meet_all_on(const Level& level) {
    for (const Item& item : level.items) {
        if (!is_open(item.kind) || !is_met(level, item)) continue;
        if (must_keep_kind(game_, level, item)) pin(item.kind);
        else rule_out(item.kind, [&](ItemKind kind) { return !could_be(game_, level, item, kind); });
    }
    for_each_remembered_item(level, [&](Point at) { meet(level.memory[at].item); });
    for (const Body& body : level.bodies) {
        if (body.disguise && is_explored(level, body.at)) meet(*body.disguise);
    }
}

void Identities::meet_the_called() {
    std::vector<ItemKind> called;
    std::ranges::copy_if(all_of<ItemKind>, std::back_inserter(called),
                         [&](ItemKind kind) { return static_cast<bool>(game_.discoveries.called[kind]); });
    std::ranges::sort(called, {}, [&](ItemKind kind) {
        return std::pair(game_.discoveries.called[kind].number, game_.appearances[kind]);
    });
    for (const ItemKind kind : called) meet(kind);
}

void Identities::pin_what_is_carried() {
    for (const Item& item : game_.level.items) {
        if (item.place != Place::floor && item.place != Place::buried && is_met(game_.level, item)) pin(item.kind);
    }
}

void Identities::draw_lineup(const Lineup& lineup, Relabelling& relabelling, Stream& stream) const {
    // There is none only if a clue has misled the notebook, and then the truth is all that is known to fit.
    const std::optional<std::vector<int>> columns = draw_matching(lineup.weights, stream);
    if (!columns) return;
    for (std::size_t row = 0; row < lineup.suspects.size(); ++row) {
        const ItemKind suspect = lineup.suspects[row];
        const ItemKind kind = lineup.kinds[(*columns)[row]];
        relabelling.kinds[suspect] = kind;
        if (shuffled_range_of(kind) != nullptr) relabelling.appearances[kind] = game_.appearances[suspect];
    }
}

Relabelling Identities::draw(Stream& stream) const {
    Relabelling relabelling{.appearances = *game_.appearances};
    EnumSet<ItemKind> met;
    for (const auto& [first, lineup] : lineups_) {
        draw_lineup(lineup, relabelling, stream);
        for (const ItemKind suspect : lineup.suspects) met.add(relabelling.kinds[suspect]);
    }
    for (const KindRange& range : shuffled_ranges) {
        std::vector<ItemKind> unmet;
        for (const ItemInfo& row : game_.catalogue().between(range.first, range.last)) {
            if (row.joins_shuffle() && is_open(row.id) && !met.has(row.id)) unmet.push_back(row.id);
        }
        deal_out_other_appearances(game_, unmet, relabelling, stream);
    }
    return relabelling;
}

void relabel(Level& level, const Relabelling& relabelling) {
    // What is met goes by the kinds in the hero's memory, so it is all found before any is changed.
    std::vector<ItemId> changed;
    for (const Item& item : std::as_const(level).items) {
        if (relabelling.kinds[item.kind] != item.kind && is_met(level, item)) changed.push_back(item.id);
    }
    for (const ItemId id : changed) {
        Item& item = level.items[id];
        item = as_kind(item, relabelling.kinds[item.kind]);
        if (item.worn()) level.refresh_granted(level.bodies[item.carrier]);
    }
    for_each_remembered_item(level, [&](Point at) {
        if (const ItemKind kind = relabelling.kinds[level.memory[at].item]; kind != level.memory[at].item)
            level.memory.change(at).item = kind;
    });
    for (Body& body : level.bodies) {
        if (body.disguise && is_explored(level, body.at)) body.disguise = relabelling.kinds[*body.disguise];
    }
}

void relabel(Game& game, const Relabelling& relabelling) {
    // Kinds that look alike in every game are told apart in clues by `look_of`, which follows the kind.
    for (Clue& clue : game.discoveries.clues) {
        const std::optional<ItemKind> kind = kind_with_look(game, clue.look);
        if (kind && shuffled_range_of(*kind) == nullptr) clue.look = look_of(game, relabelling.kinds[*kind]);
    }
    const KindNames called = std::exchange(game.discoveries.called, {});
    for (const ItemKind kind : all_of<ItemKind>) {
        if (called[kind]) game.discoveries.called.set(relabelling.kinds[kind], called[kind]);
    }
    game.appearances.change() = relabelling.appearances;
    relabel(game.level, relabelling);
}

}  // namespace naiad
