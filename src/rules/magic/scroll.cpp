#include "rules/magic/scroll.hpp"
#include <fmt/format.h>
#include <algorithm>
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/restraint.hpp"
#include "rules/body/tethers.hpp"
#include "rules/combat/weapon.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/gas.hpp"
#include "rules/ground/light.hpp"
#include "rules/items/spoilage.hpp"
#include "rules/magic/charging.hpp"
#include "rules/magic/curses.hpp"
#include "rules/magic/enchanting.hpp"
#include "rules/magic/explosion.hpp"
#include "rules/magic/genocide.hpp"
#include "rules/magic/lore_scrolls.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/temper.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/arguments.hpp"
#include "world/play/exercise.hpp"
#include "world/play/hallucination.hpp"
#include "world/play/luck.hpp"
#include "world/query/belongings.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

using enum ItemKind;

Effect confuse(Play& play, const Item& scroll, bool confused) {
    Body& hero = play.hero();
    if (hero.species().family != Family::human || scroll.cursed() || (confused && !scroll.blessed())) {
        play.say("You feel confused.");
        extend_condition(play, hero, Property::confusion, play.detail.die(100));
    } else if (confused) {
        end_condition(play, hero, Property::confusion);
    } else {
        if (!play.sees_self()) play.say("Your hands tingle.");
        else play.say("Your hands begin to glow {}.", colour_word(play, "red"));
        const int extra = scroll.place == Place::loose ? 0 : play.rules.extra_confusing_touches;
        play.you.confusing_touches +=
            extra + (scroll.blessed() ? play.detail.between(2, 9) : play.detail.die(extra > 0 ? 2 : 1));
    }
    return Effect::peculiar;
}

Effect scare(Play& play, const Item& scroll, bool confused) {
    const bool backfires = confused || scroll.cursed();
    const bool near = !play.rules.scrolls_speak_plainly && play.level.bodies.any([&](const Body& body) {
        return !body.is_hero() && !body.tame() && play.sees(body.at);
    });
    if (scroll.place != Place::loose)
        play.hear("You hear {} {1}.", backfires ? "sad wailing" : "maniacal laughter",
                  near ? "close by" : "in the distance");
    for (Body& monster : play.level.bodies) {
        if (monster.is_hero() || !play.sees(monster.at)) continue;
        if (backfires) {
            monster.moods.remove(Mood::fleeing);
            monster.moods.remove(Mood::asleep);
            monster.set_timer(Property::helpless, 0);
        } else if (!resists(play, monster, scroll.place == Place::loose ? play.hero().level : scroll_potency)) {
            frighten(play, monster, 0);
        }
    }
    return play.deaf() || !play.game.settings.tells_sounds ? Effect::unfelt : Effect::peculiar;
}

Effect remove_curse(Play& play, const Item& scroll, bool confused) {
    if (scroll.cursed()) {
        play.say("The scroll disintegrates.");
        if (!confused) end_punishment(play);
    } else {
        if (confused) muddle_blessings(play, scroll.blessed());
        else lift_curses(play, scroll.blessed());
    }
    return Effect::peculiar;
}

Effect create(Play& play, const Item& scroll, bool confused) {
    int count = confused || scroll.cursed() ? 13 : 1;
    if (!scroll.blessed() && play.dice.chance(1, 73)) count += play.dice.die(4);
    if (!confused) return telling_if(create_monsters(play, count), Effect::unfelt);
    for (; count > 0; --count) summon_near(play, Species::acid_blob, play.hero().at);
    return telling_if(!play.blind(), Effect::unfelt);
}

Effect genocide(Play& play, const Item& scroll, bool confused) {
    if (!knows_kind(play.game, scroll.kind)) play.say("It is a scroll of genocide!");
    discover(play, scroll);
    if (scroll.blessed()) genocide_class(play);
    else if (!confused) genocide_species(play, scroll.cursed());
    else if (!scroll.cursed()) genocide_own_kind(play);
    else
        for (int left = play.dice.between(4, 6); left > 0; --left)
            summon_near(play, likeness_of_hero(play.game), play.hero().at, Outfit::unarmed);
    return Effect::telling;
}

Effect bring_tame_lights(Play& play, const Item& scroll) {
    bool seen = false;
    for (int left = play.dice.between(3, 4) + (scroll.blessed() ? 2 : 0); left > 0; --left) {
        Body* spark = summon_near(play, scroll.cursed() ? Species::black_light : Species::yellow_light, play.hero().at);
        if (spark == nullptr) break;
        tame(play, *spark);
        spark->moods.add(Mood::cancelled);
        seen = seen || play.spots(*spark);
    }
    if (seen) play.say("Little lights gather round you.");
    return telling_if(seen);
}

Effect light(Play& play, const Item& scroll, bool confused) {
    if (confused && play.rules.confused_light_brings_pets) return bring_tame_lights(play, scroll);
    if (confused && play.dice.chance(1, 5)) {
        const Body* spark =
            summon_near(play, scroll.cursed() ? Species::black_light : Species::yellow_light, play.hero().at);
        if (spark != nullptr) play.tell_of(*spark, "{A} appears!");
        return Effect::puzzling;
    }
    light_up(play, !confused && !scroll.cursed(), scroll.blessed() ? 9 : usual_light_radius);
    return telling_if(!play.blind(), Effect::unfelt);
}

Effect teleport_self(Play& play, const Item& scroll, bool confused) {
    Body& hero = play.hero();
    if (confused || scroll.cursed()) {
        teleport_to_other_level(play, hero);
        return Effect::peculiar;
    }
    if (scroll.blessed() && play.rules.blessed_teleportation_is_aimed) {
        teleport(play, hero, Guidance::given);
        return Effect::telling;
    }
    if (scroll.blessed() && !play.confirm("Do you wish to teleport?")) return Effect::telling;
    const Point from = hero.at;
    teleport(play, hero);
    return telling_if(scroll.blessed() || hero.has(Property::teleport_control) || !play.in_line(from) ||
                          squared_distance(from, hero.at) >= 16,
                      Effect::peculiar);
}

/// Nothing if it is out of sight or too far.
std::optional<Point> choose_centre(Play& play, std::string_view what) {
    const std::optional<Point> at = choose_square(play, fmt::format("Where do you want to center the {}?", what));
    const bool in_reach =
        at && play.sees(*at) && !is_rock(play.level.terrain(*at)) && squared_distance(*at, play.hero().at) < 32;
    if (at && !in_reach) play.say("You cannot reach that far.");
    return in_reach ? at : std::nullopt;
}

Effect burn_maximum(Play& play, const Item& scroll) {
    Body& hero = play.hero();
    const int damage = play.dice.die(6) - 3 * scroll.blessing();
    play.say("Flame roars up from the scroll!");
    for (const Point offset : compass_points) {
        Body* monster = play.level.body_at(hero.at + offset);
        if (monster != nullptr && !monster->has(Property::fire_resistance))
            hurt(play, *monster, play.detail.roll(2, 6), {.by = &hero});
    }
    if (damage > 0 && !hero.has(Property::fire_resistance)) {
        hurt(play, hero, damage, {.what = "a scroll of fire"});
        hero.max_hit_points = std::max(hero.hit_points, hero.max_hit_points - damage);
    }
    spoil_pack(play, hero, Harm::fire, damage);
    return Effect::telling;
}

Effect burn(Play& play, const Item& scroll, bool confused) {
    Body& hero = play.hero();
    discover(play, scroll);
    if (confused) {
        play.say("The scroll catches fire in your hands.");
        if (!hero.has(Property::fire_resistance)) hurt(play, hero, 1, {.what = "a scroll of fire"});
        return Effect::telling;
    }
    if (play.rules.fire_costs_maximum) return burn_maximum(play, scroll);
    const int damage = (2 * (play.dice.between(3, 5) + 2 * scroll.blessing()) + 1) / 3 * (scroll.blessed() ? 5 : 1);
    const Point centre = (scroll.blessed() ? choose_centre(play, "explosion") : std::nullopt).value_or(hero.at);
    play.say("Flame roars up from the scroll!");
    explode(play, centre, {.damage = damage, .what = "a tower of flame", .source = &hero, .potency = scroll_potency});
    return Effect::telling;
}

void drop_stone(Play& play, Body& reader, Point at, Beatitude beatitude, bool pebbles) {
    Item& stone = make_plain_item(play, pebbles ? rock : boulder, pebbles ? play.detail.between(2, 6) : 1);
    Body* victim = play.level.body_at(at);
    const bool solid =
        victim != nullptr && !victim->species().traits.has_any({Trait::amorphous, Trait::phases, Trait::unsolid});
    int damage = solid ? roll_weapon_damage(play, stone, *victim) * stone.count : 0;
    if (solid) play.tell_of(*victim, "{The} {~are} hit by {1:a}!", stone);
    land_item(play, stone, at);
    if (!solid) return;
    if (beatitude != Beatitude::cursed && wears_hard_helm(play.game, *victim)) damage = std::min(damage, 2);
    hurt(play, *victim, softened(*victim, damage), {.what = "a scroll of earth", .by = &reader});
    if (reader.is_hero() && victim->exists() && !victim->is_hero()) provoke(play, *victim);
}

Effect shake_ceiling(Play& play, const Item& scroll, bool confused) {
    if (!has_ceiling(play.level)) return Effect::unfelt;
    play.say("The ceiling rumbles {} you!", scroll.blessed() ? "around" : "above");
    cheat_at_sokoban(play);
    bring_down_ceiling(play, play.hero(), scroll.beatitude, confused);
    return Effect::telling;
}

Effect charge(Play& play, const Item& scroll, bool confused) {
    if (confused) {
        play.say("You feel {}!", scroll.cursed() ? "discharged" : "charged up");
        Hero& you = play.you;
        if (!scroll.cursed())
            you.max_power = std::max(you.max_power, you.power + play.detail.roll(scroll.blessed() ? 6 : 4, 4));
        you.power = scroll.cursed() ? 0 : you.max_power;
        return Effect::peculiar;
    }
    if (!knows_kind(play.game, scroll.kind)) play.say("It is a scroll of charging.");
    discover(play, scroll);
    charge_something(play, scroll.beatitude);
    return Effect::telling;
}

Effect stink(Play& play, const Item& scroll, bool /*confused*/) {
    if (!knows_kind(play.game, scroll.kind)) play.say("It is a scroll of stinking cloud!");
    if (const std::optional<Point> centre = choose_centre(play, "cloud"))
        release_gas(play, *centre, 3 + scroll.blessing(), 8 + 4 * scroll.blessing(), Doer::hero);
    return Effect::telling;
}

Effect tame_nearby(Play& play, const Item& scroll, bool confused) {
    return telling_if(
        charm_monsters(play, confused ? 50 : 2, scroll_potency, scroll.beatitude) && !play.rules.scrolls_speak_plainly,
        Effect::unfelt);
}

Effect chastise(Play& play, const Item& scroll, bool confused) {
    if (confused || scroll.blessed()) play.say("You feel guilty.");
    else punish(play);
    return Effect::telling;
}

Effect deliver_news(Play& play, const Item& /*scroll*/, bool /*confused*/) {
    play.say("It is a reminder about an overdue library book.");
    return Effect::telling;
}

Effect show_nothing(Play& play, const Item& /*scroll*/, bool /*confused*/) {
    play.say("This scroll appears to be blank.");
    return Effect::telling;
}

/// Where scrolls speak plainly, all but these identify themselves once they have found something to work on.
Effect as_listed(const Item& scroll, Effect effect) {
    const bool reticent = is_any_of(scroll.kind, scroll_of_enchant_armor, scroll_of_enchant_weapon,
                                    scroll_of_destroy_armor, scroll_of_confuse_monster, scroll_of_scare_monster,
                                    scroll_of_remove_curse, scroll_of_create_monster, scroll_of_taming);
    if (reticent) return effect == Effect::telling ? Effect::peculiar : effect;
    return effect == Effect::strange_feeling ? effect : Effect::telling;
}

constexpr Working<Effect(Play&, const Item&, bool)> incantations[] = {
    {scroll_of_enchant_armor, enchant_armor},
    {scroll_of_destroy_armor, destroy_armor},
    {scroll_of_confuse_monster, confuse},
    {scroll_of_scare_monster, scare},
    {scroll_of_remove_curse, remove_curse},
    {scroll_of_enchant_weapon, enchant_weapon},
    {scroll_of_create_monster, create},
    {scroll_of_taming, tame_nearby},
    {scroll_of_genocide, genocide},
    {scroll_of_light, light},
    {scroll_of_teleportation, teleport_self},
    {scroll_of_gold_detection, detect_gold},
    {scroll_of_food_detection, detect_food},
    {scroll_of_identify, identify_items},
    {scroll_of_magic_mapping, map_level},
    {scroll_of_amnesia, forget},
    {scroll_of_fire, burn},
    {scroll_of_earth, shake_ceiling},
    {scroll_of_charging, charge},
    {scroll_of_stinking_cloud, stink},
    {scroll_of_punishment, chastise},
    {scroll_of_mail, deliver_news},
    {scroll_of_blank_paper, show_nothing},
};
static_assert(holds_for_every("scroll_of_", [](ItemKind kind) { return has_row_for(incantations, kind); }));

}  // namespace

bool create_monsters(Play& play, int count) {
    bool seen = false;
    for (; count > 0; --count) {
        const Body* monster = summon_random_near(play, play.hero().at);
        seen = seen || (monster != nullptr && play.spots(*monster));
    }
    return seen;
}

bool charm_monsters(Play& play, int squared_reach, int potency, Beatitude charm) {
    const bool cursed = charm == Beatitude::cursed;
    bool seen = false;
    for (Body& monster : play.level.bodies) {
        if (monster.is_hero() || squared_distance(monster.at, play.hero().at) > squared_reach) continue;
        const Attitude before = monster.attitude;
        if (cursed && !monster.tame()) provoke(play, monster);
        if (!cursed && !resists(play, monster, potency)) befriend(play, monster, charm);
        seen = seen || (monster.attitude != before && play.spots(monster));
    }
    if (seen && !play.rules.scrolls_speak_plainly) play.say("The mood around you {}.", cursed ? "darkens" : "softens");
    return seen;
}

Effect work_scroll(Play& play, const Item& scroll, bool confused) {
    return row_for(incantations, scroll.kind).work(play, scroll, confused);
}

void read_scroll(Play& play, Item& scrolls) {
    const Item scroll = scrolls;
    if (scroll.kind == scroll_of_blank_paper) return draw_conclusion(play, scroll, work_scroll(play, scroll, false));
    ++play.you.deeds[Deed::read];
    use_up_one(play, scrolls);
    play.say("As you {} the scroll, it disappears.", play.blind() ? "recite" : "read");
    if (play.confused()) play.say("Being confused, you mispronounce the magic words...");
    if (scroll.type().is(ItemTrait::magical)) exercise(play, Attribute::wisdom);
    const Effect effect = work_scroll(play, scroll, play.confused());
    draw_conclusion(play, scroll, play.rules.scrolls_speak_plainly ? as_listed(scroll, effect) : effect);
}

void bring_down_ceiling(Play& play, Body& reader, Beatitude beatitude, bool pebbles) {
    const Body* engulfer = reader.is_hero() ? play.engulfer() : nullptr;
    const Point centre = engulfer != nullptr ? engulfer->at : reader.at;
    for (const Point offset : compass_points) {
        const bool open = !blocks_way(play.level.terrain(centre + offset)) && engulfer == nullptr;
        if (beatitude != Beatitude::cursed && open) drop_stone(play, reader, centre + offset, beatitude, pebbles);
    }
    if (beatitude != Beatitude::blessed) drop_stone(play, reader, centre, beatitude, pebbles);
}

}  // namespace naiad
