#include "session/fair/qualities.hpp"

#include <algorithm>
#include <utility>

#include "rules/ground/flooding.hpp"
#include "rules/items/equipment.hpp"
#include "rules/shops/shop_prices.hpp"
#include "session/fair/acquaintance.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_gear.hpp"
#include "world/make/monster_maker.hpp"
#include "world/query/accounts.hpp"
#include "world/query/belongings.hpp"

namespace naiad {
namespace {

/// Draws new items of one's kind until one agrees with what the hero knows of it, and takes the rest from that.
class Appraisal {
public:
    Appraisal(Game& game, Level& level, Item& item)
        : game_(game),
          level_(level),
          item_(item),
          is_in_use_(is_in_hero_pack(level, item) && item.slot != Slot::none),
          is_close_(is_seen_closely(game, level, item)),
          knows_beatitude_(knows_beatitude()),
          knows_number_(knows_number()) {}

    void redraw(Workshop& workshop) {
        constexpr int most_models = 200;
        Play play = workshop.play();
        for (int count = 1;; ++count) {
            workshop.sweep();
            Item& model = make_item(play, item_.kind);
            if (item_.kind == ItemKind::gold_piece) model.count = random_gold_amount(play);
            const bool fits = agrees_with_knowledge(model) && explains_price(model);
            if (!fits && count < most_models) continue;
            // What the dungeon next to never makes has had a history, which the hero has seen.
            if (fits) take_blessing_and_enchantment(model);
            take_the_rest(model);
            return refill(model, workshop);
        }
    }

private:
    bool knows_beatitude() const {
        if (item_.known.has(Known::beatitude) || (game_.hero.role == Role::priest && is_close_)) return true;
        // The first shows it by the reach of its light, and the others curse themselves.
        return item_.slot != Slot::none &&
               (item_.artifact == Artifact::sunsword ||
                (item_.worn() && is_any_of(item_.kind, ItemKind::dunce_cap, ItemKind::helm_of_opposite_alignment)));
    }

    bool knows_number() const {
        const bool is_ring = item_.item_class() == ItemClass::ring;
        // A ring that shows its bonus has shown even that it has none.
        if (is_in_use_ && item_.worn() && (!is_ring || shows_its_bonus(item_.kind) || gives_itself_away(item_)))
            return true;
        return item_.known.has(Known::number) && (!is_ring || knows_kind(game_, item_.kind));
    }

    bool agrees_with_knowledge(const Item& model) const {
        if (knows_beatitude_ && knows_number_) return true;
        if (knows_beatitude_) return !item_.type().is_enchantable() || model.beatitude == item_.beatitude;
        if (knows_number_ && sign(model.enchantment) != sign(item_.enchantment)) return false;
        if (item_.known.has_any({Known::shunned, Known::harmless}))
            return model.cursed() == item_.known.has(Known::shunned);
        // A weapon says so as it welds itself to the hand.
        Item wielded = model;
        wielded.slot = item_.slot;
        return !is_in_use_ || !is_welded(wielded);
    }

    const Shop* shop() const {
        const Item& holder = outermost(level_, item_);
        const Point at = holder.place == Place::pack ? level_.bodies[holder.carrier].at : holder.at;
        const auto found =
            std::ranges::find_if(level_.shops, [at](const Shop& one) { return one.floor.grown(1).contains(at); });
        return found == level_.shops.end() ? nullptr : &*found;
    }

    bool explains_price(const Item& model) const {
        const bool goes_by_quality = item_.kind == ItemKind::potion_of_water ||
                                     is_any_of(item_.item_class(), ItemClass::weapon, ItemClass::armor);
        const Shop* seller = item_.price > 0 && is_close_ && goes_by_quality ? shop() : nullptr;
        if (seller == nullptr) return true;
        Item priced = item_;
        if (!knows_beatitude_) priced.beatitude = model.beatitude;
        if (!knows_number_) priced.enchantment = model.enchantment;
        return asking_price(game_, *seller, priced) == item_.price;
    }

    void take_blessing_and_enchantment(const Item& model) {
        if (!knows_beatitude_) item_.beatitude = model.beatitude;
        if (!knows_number_) item_.enchantment = model.enchantment;
    }

    void take_flag(const Item& model, ItemFlag flag) { item_.flags.set(flag, model.is(flag)); }

    void take_the_rest(const Item& model) {
        // Its candles are there to be counted.
        if (item_.kind == ItemKind::candelabrum_of_invocation) return;
        if (!knows_number_) item_.charges = model.charges;
        if (!knows_number_ && is_any_of(item_.kind, ItemKind::tin, ItemKind::egg)) take_filling(model);
        if (!item_.known.has(Known::proof) && item_.artifact == Artifact::none) take_flag(model, ItemFlag::proof);
        if (has_lock(item_.kind) && !item_.known.has(Known::contents)) take_lock(model);
        item_.fuel = model.fuel;
        if (is_close_) return;
        if (item_.place == Place::floor && !is_set_piece(level_, item_.at) && item_.artifact == Artifact::none)
            item_.count = model.count;
        if (const Shop* seller = item_.price > 0 ? shop() : nullptr) item_.price = asking_price(game_, *seller, item_);
    }

    void take_filling(const Item& model) {
        if (item_.is(ItemFlag::homemade)) return;
        item_.species = model.species;
        item_.due_turn = model.due_turn;
        take_flag(model, ItemFlag::spinach);
        // The map keeps the species of whatever lies on top, though it shows none for these.
        if (item_.place == Place::floor && is_remembered_on_top(level_, item_))
            level_.memory.change(item_.at).species = model.species.value_or(Species{});
    }

    void take_lock(const Item& model) {
        take_flag(model, ItemFlag::trapped);
        if (!item_.known.has(Known::lock) && !item_.is(ItemFlag::broken)) take_flag(model, ItemFlag::locked);
    }

    void refill(const Item& model, Workshop& workshop) {
        for (Item& inside : workshop.level().contents(model)) {
            // What would have had to stay cannot be new either.
            if (!stays_inside(level_, item_, Item{.kind = inside.kind, .edition = inside.edition}))
                level_.put_in_container(workshop.deliver(game_, level_, inside), item_);
        }
    }

    Game& game_;
    Level& level_;
    Item& item_;
    bool is_in_use_;
    bool is_close_;
    bool knows_beatitude_;
    bool knows_number_;
};

void redraw_items(Game& game, Level& level, Workshop& workshop, bool carried) {
    std::vector<ItemId> items;
    for (const Item& item : std::as_const(level).items) {
        if (is_in_hero_pack(level, outermost(level, item)) == carried && !is_worked_on(game, level, item))
            items.push_back(item.id);
    }
    for (const ItemId id : items) Appraisal(game, level, level.items[id]).redraw(workshop);
}

/// The hero has dealt its wounds or seen them dealt, and knows that they have not been enough.
void redraw_hit_points(Play& play, Body& monster) {
    constexpr int most_rolls = 50;
    const int wounds = monster.max_hit_points - monster.hit_points;
    int most = 0;
    for (int count = 0; count < most_rolls && most <= wounds; ++count)
        most = roll_hit_points(play, monster.species(), monster.level);
    monster.max_hit_points = std::max(most, wounds + 1);
    monster.hit_points = monster.max_hit_points - wounds;
}

bool would_show(const Item& gear) {
    return gear.is(ItemFlag::lit) || gear.kind == ItemKind::mummy_wrapping ||
           (gear.worn() && gear.type().confers.has(Property::invisibility));
}

void redraw_gear_of(Game& game, Level& level, Body& monster, Workshop& workshop) {
    Play play = workshop.play();
    Body& model = play.level.bodies.add(Body(monster.form, monster.edition));
    model.attitude = monster.attitude;
    model.level = monster.level;
    model.at = nowhere;
    outfit_monster(play, model);
    const bool is_armed = static_cast<bool>(monster.equipment[Slot::weapon]);
    for (Item& item : play.level.pack(model)) {
        const bool is_in_hand = is_armed && level.items[monster.equipment[Slot::weapon]].kind == item.kind;
        if (is_in_hand || would_show(item)) continue;
        Item& gear = level.append_to_pack(workshop.deliver(game, level, item), monster);
        if (item.worn() && !monster.equipment[item.slot]) level.set_slot(gear, item.slot);
    }
    play.level.destroy(model);
}

/// A plain fountain may dry up after a cool draught, and a magic one never does.
bool draw_magic(const Game& game, const Level& level, Point at, Dice& dice) {
    const auto tasting = std::ranges::find(level.tastings, at, &Tasting::at);
    if (tasting != level.tastings.end() && tasting->plain) return false;
    const Chance prior = game.rules.magic_fountain;
    if (prior.wins <= 0) return false;
    const int draughts = tasting == level.tastings.end() ? 0 : tasting->cool_draughts;
    while (!dice.chance(prior)) {
        int survived = 0;
        while (survived < draughts && !dice.chance(drying_up)) ++survived;
        if (survived == draughts) return false;
    }
    return true;
}

void redraw_fountains(const Game& game, Level& level, Dice& dice) {
    if (level.squares_of(Terrain::fountain) == 0) return;
    whole_map.for_each([&](Point at) {
        if (level.tile(at).terrain == Terrain::fountain)
            level.set_flag(at, TileFlag::magic, draw_magic(game, level, at, dice));
    });
}

}  // namespace

void redraw_pack(Game& game, Workshop& workshop) { redraw_items(game, game.level, workshop, true); }

void redraw_qualities(Game& game, Level& level, Workshop& workshop) {
    redraw_items(game, level, workshop, false);
    Play play = workshop.play();
    for (Body& monster : level.bodies) {
        // What has split off has a share of another's hit points, and a shifted shape no gear.
        if (is_personage(monster) || monster.is(Mood::cloned)) continue;
        redraw_hit_points(play, monster);
        if (!monster.true_form) redraw_gear_of(game, level, monster, workshop);
    }
    redraw_fountains(game, level, play.detail);
    workshop.sweep();
}

}  // namespace naiad
