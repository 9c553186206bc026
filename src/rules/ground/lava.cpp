#include "rules/ground/lava.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/tethers.hpp"
#include "rules/items/gear.hpp"
#include "rules/items/spoilage.hpp"
#include "rules/magic/teleport.hpp"
#include "world/play/inventory.hpp"
#include "world/query/footing.hpp"

namespace naiad {
namespace {

constexpr Cause by_lava{.what = "molten lava", .fate = Fate::burnt, .told = true, .leaves_no_corpse = true};

void perish(Play& play, Body& body) {
    for (Item* item : body.is_hero() ? snapshot_of(play.pack()) : std::vector<Item*>{}) {
        if (survives_lava(play.game, *item) && item->item_class() != ItemClass::potion) continue;
        if (item->is(ItemFlag::attached)) detach(play, *item);
        play.level.destroy(*item);
    }
    if (body.is_hero()) review_gear(play);
    kill(play, body, by_lava);
    if (body.exists()) displace(play, body);
}

void sink_in(Play& play, Body& body) {
    play.tell_of(body, "{The} {~sink} into the lava, and it burns!");
    if (body.is_hero()) {
        play.level.set_stuck(body, play.detail.between(4, 7));
        play.you.moves_in_lava = 0;
    }
    hurt(play, body, 1, by_lava);
    if (!body.is_hero() && body.exists()) displace(play, body);
}

}  // namespace

bool survives_lava(const Game& game, const Item& item) {
    return material_of(game, item) > Material::bone || item.is(ItemFlag::proof) || is_indestructible(item) ||
           item.type().confers.has(Property::fire_resistance) ||
           is_any_of(item.kind, ItemKind::scroll_of_fire, ItemKind::book_of_fireball);
}

void meet_lava(Play& play, Body& body) {
    if (stays_aloft(body) || body.species().likes_lava()) return;
    if (Item* boots = play.level.equipped(body, Slot::boots); boots != nullptr && !survives_lava(play.game, *boots)) {
        play.tell_of(body, "{The's} boots burst into flame!");
        play.level.destroy(*boots);
    }
    const bool walks = body.has(Property::water_walking);
    if (body.has(Property::fire_resistance)) {
        if (!walks && body.stuck_turns == 0) sink_in(play, body);
    } else if (const int damage = walks ? play.dice.roll(6, 6) : body.hit_points; damage < body.hit_points) {
        play.tell_of(body, "The lava burns {the}!");
        hurt(play, body, damage, by_lava);
    } else {
        play.tell_of(body, "{The} {~fall} into the lava and {~burn} to a crisp.");
        return perish(play, body);
    }
    if (body.exists()) spoil_pack(play, body, Harm::fire, play.detail.roll(6, 6));
}

void linger_on_lava(Play& play, const Stance& was) {
    constexpr int most_moves = 15;
    Body& hero = play.hero();
    const bool stayed = hero.at == was.at;
    if (play.you.knacks.has(Knack::invulnerable) || play.you.engulfed() || play.steed() != nullptr) return;
    // One who has just worked free has a move in which to get off.
    if (hero.stuck_turns == 0) {
        if (was.stuck_turns > 0) return;
        play.you.moves_in_lava = 0;
        if (stayed) meet_lava(play, hero);
        return;
    }
    if (!hero.has(Property::fire_resistance)) {
        play.say("The lava burns you!");
        hero.hit_points = (hero.hit_points + 2) / 3;
    }
    if (stayed && hero.stuck_turns >= was.stuck_turns) {
        play.say("The lava draws you further down.");
        play.level.set_stuck(hero, hero.stuck_turns + play.detail.die(4));
    }
    const int left = most_moves - ++play.you.moves_in_lava;
    if (left > 3 || !play.dice.chance(1, std::max(1, left + 1))) return;
    play.say("You sink below the surface.");
    perish(play, hero);
}

}  // namespace naiad
