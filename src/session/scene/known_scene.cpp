#include "session/scene/known_scene.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "player/notebook/notebook.hpp"
#include "session/driver/view_builder.hpp"
#include "session/fair/dealer.hpp"
#include "world/make/named_features.hpp"
#include "world/play/inventory.hpp"

namespace naiad {
namespace {

constexpr std::size_t most_items_in_a_list = 52;
constexpr std::size_t most_candidates_named = 6;
constexpr int most_in_a_scene = 1'000'000;

std::string without_article(std::string name) {
    for (const std::string_view article : {"a", "an", "the"}) strip_word(name, article);
    return name;
}

class Surveyor {
public:
    explicit Surveyor(const Game& game)
        : view_(build_view(game)), notebook_(view_), dealer_(game), game_(dealer_.known()) {}

    Scene scene() const {
        Scene scene{.rules = game_.rules,
                    .depth = std::clamp(game_.level.depth, 1, plain_dungeon_depth),
                    .map = map(),
                    .town = game_.level.town,
                    .hero = hero()};
        if (const Tile& underfoot = game_.level.tile(view_.hero);
            underfoot.terrain != Terrain::floor && !blocks_way(underfoot.terrain))
            scene.here = underfoot;
        whole_map.for_each([&](Point at) {
            Placement placement = placement_at(at);
            if (placement.feature || placement.trap || placement.monster || !placement.items.empty())
                scene.placements.push_back(std::move(placement));
        });
        game_.census.genocided.for_each([&](Species species) { scene.genocided.push_back(species); });
        return scene;
    }

private:
    /// Nothing if it has to be placed by name.
    std::optional<char> symbol_at(Point at) const {
        const Tile& tile = game_.level.tile(at);
        if (at == view_.hero) return '@';
        if (view_.map[at].ground == Ground::unexplored) return ' ';
        if (tile.terrain == Terrain::wall) return view_.map[at].ground == Ground::vertical_wall ? '|' : '-';
        if (view_.map[at].shown == Shown::item && view_.map[at].look == ItemKind::boulder) return '`';
        const char symbol = tile.flags.empty() ? feature_named(feature_name(tile))->symbol : '\0';
        return symbol == 0 ? std::nullopt : std::optional(symbol);
    }

    std::vector<std::string> map() const {
        Area known{view_.hero, view_.hero};
        whole_map.for_each([&](Point at) { known = symbol_at(at) == ' ' ? known : known.with(at); });
        std::vector<std::string> rows;
        known.for_each([&](Point at) {
            if (at.x == known.first.x) rows.emplace_back();
            rows.back() += symbol_at(at).value_or('.');
        });
        for (std::string& row : rows) row.erase(row.find_last_not_of(' ') + 1);
        return rows;
    }

    Placement placement_at(Point at) const {
        Placement placement{.offset = at - view_.hero};
        if (!symbol_at(at)) placement.feature = game_.level.tile(at);
        if (const Trap* trap = game_.level.trap_at(at); trap != nullptr && trap->kind != TrapKind::magic_portal)
            placement.trap = trap->kind;
        const auto seen = std::ranges::find(view_.monsters, at, &Sighting::at);
        if (seen != view_.monsters.end() && at != view_.hero && seen->species != Species::long_worm_tail &&
            !game_.hallucinating())
            placement.monster = {
                .species = seen->species, .attitude = seen->attitude, .name = std::string(species_name(seen->species))};
        placement.items = described(game_.level.pile(at));
        return placement;
    }

    std::vector<SceneItem> described(ItemList<const Pool<Item>> things) const {
        std::vector<SceneItem> items;
        for (const Item& item : things) {
            const bool is_purse = item.kind == ItemKind::gold_piece && item.place == Place::pack;
            if (is_purse || items.size() == most_items_in_a_list) continue;
            items.push_back({.description = without_article(description_of(item)),
                             .unknown = !is_fully_known(game_, item),
                             .worn = item.worn(),
                             .wielded = item.slot == Slot::weapon});
        }
        return items;
    }

    /// Without the names that the player has given, or anything else that only this game would understand.
    std::string description_of(const Item& item) const {
        SeenItem seen = perceive(game_, item);
        seen.slot = Slot::none;
        seen.weight.reset();
        seen.price = seen.stacks_inside = 0;
        seen.name = seen.called = seen.filling = "";
        seen.details -=
            {SeenDetail::for_sale, SeenDetail::no_charge, SeenDetail::priced_contents, SeenDetail::attached};
        seen.details.add(SeenDetail::spelt_out);
        if (item.kind == ItemKind::slime_mold) return std::to_string(item.count) + " slime mold";
        const std::vector<ItemKind> kinds = suspects_for(item);
        if (kinds.empty() || kinds.size() > most_candidates_named) return long_name(seen);
        seen.kind = kinds.front();
        seen.details.add(SeenDetail::identified);
        std::string text = long_name(seen);
        for (const ItemKind other : std::span(kinds).subspan(1)) text += " or " + full_name(other, item.edition);
        return text;
    }

    /// None if its kind is known, or not even its looks.
    std::vector<ItemKind> suspects_for(const Item& item) const {
        if (knows_kind(game_, item.kind) || !item.known.has(Known::looks)) return {};
        std::vector<ItemKind> kinds;
        if (const auto entry = notebook_.entries().find(look_of(game_, item.kind));
            entry != notebook_.entries().end()) {
            for (const Candidate& candidate : entry->second) kinds.push_back(candidate.kind);
        }
        return kinds;
    }

    SceneHero hero() const {
        const Hero& you = game_.hero;
        const Body& body = game_.hero_body();
        SceneHero hero{
            .role = you.role,
            .race = you.race,
            .gender = you.own_shape ? you.own_shape->gender : body.gender,
            .alignment = you.alignment,
            .level = body.level,
            .hit_points = std::clamp(you.own_shape ? you.own_shape->hit_points : body.hit_points, 1, most_in_a_scene),
            .max_hit_points =
                std::clamp(you.own_shape ? you.own_shape->max_hit_points : body.max_hit_points, 1, most_in_a_scene),
            .power = std::min(you.power, you.max_power),
            .max_power = you.max_power,
            .luck = std::clamp(you.luck, -most_luck, most_luck),
            .gold = std::min(view_.status.gold, most_in_a_scene),
            .nutrition = you.nutrition,
            .alignment_record = std::clamp(you.alignment_record, -128, 1000),
            .form = game_.polymorphed() ? std::optional(body.form) : std::nullopt,
            .carrying = described(game_.level.pack(body)),
            .known = true};
        for (const Attribute which : all_of<Attribute>)
            hero.attributes[which] = (you.own_shape ? you.own_shape->attributes : you.attributes)[which];
        add_abilities(hero);
        add_last_prayer(hero);
        return hero;
    }

    void add_abilities(SceneHero& hero) const {
        const Body& body = game_.hero_body();
        hero.has = body.intrinsics();
        for (const Property passing : {Property::blindness, Property::confusion, Property::stunned,
                                       Property::hallucination, Property::levitation}) {
            if (body.timed().has(passing)) hero.has.add(passing);
        }
        for (const KnownSpell& spell : game_.hero.spells) {
            if (is_between(spell.book, ItemKind::book_of_dig, ItemKind::book_of_stone_to_flesh))
                hero.spells.push_back(spell.book);
        }
        for (const Skill skill : all_of<Skill>) {
            if (game_.hero.skills[skill] != Proficiency::unskilled) hero.skills[skill] = game_.hero.skills[skill];
        }
    }

    /// A scene knows of one kind of delay, so the last of any kind stands for a prayer.
    void add_last_prayer(SceneHero& hero) const {
        const Reckoning& reckoning = game_.hero.reckoning;
        hero.prayer_timeout = std::max(0, reckoning.sure_timeout - (game_.turn - reckoning.sure_on_turn));
        if (!reckoning.delays.empty())
            hero.since_prayer = std::clamp(game_.turn - reckoning.delays.back().turn, 0, most_in_a_scene);
    }

    View view_;
    Notebook notebook_;
    Dealer dealer_;
    const Game& game_;
};

}  // namespace

Scene known_scene(const Game& game) { return Surveyor(game).scene(); }

}  // namespace naiad
