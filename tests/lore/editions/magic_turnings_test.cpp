// The switches of worship and of lesser magic, each turned alone.
#include "rules/gods/favours.hpp"
#include "rules/gods/wrath.hpp"
#include "rules/items/containers.hpp"
#include "rules/magic/spell.hpp"
#include "support/turnings.hpp"
#include "world/make/item_maker.hpp"
#include "world/play/inventory.hpp"

namespace naiad {
namespace {

using namespace facts;
using namespace turnings;
using enum ItemKind;

Experiment at_altar(std::string_view commands, std::string_view carrying = "") {
    return sturdy(commands, carrying)
        .with("here = 'neutral altar'; hero.level = 5; hero.str = 18; hero.prayer_timeout = 0");
}

/// From a bottle that has nobody in it.
Experiment drinking(std::string_view potion) {
    return Experiment("quaff a", potion).given(!says("bottle") && !says("djinni"));
}

/// The priest stands to the east, on the altar of a temple that fills the room.
void found_temple(Play& play) {
    const Point altar = play.hero().at + east;
    play.level.rooms.push_back({.floor = around(altar, 2), .kind = RoomKind::temple});
    play.level.body_at(altar)->post = altar;
}

/// Stashes a wand of cancellation in the first thing in the pack.
void burst_the_bag(Play& play) {
    struct Stasher : Answers {
        char letter = 0;
        Answer reply(const Question& question) override {
            return question.form == Form::item ? Answer{.key = letter} : Answer{.picks = {{.option = 5}}};
        }
    } stasher;
    stasher.letter = give(play, play.hero(), make_item(play, wand_of_cancellation)).letter;
    Play asked(play.game, &stasher);
    use_container(asked, play.level.items[play.hero().pack]);
}

std::vector<Turning> worship_turnings() {
    const Preparation cursed_by_god = [](Play& play) {
        play.you.divine_anger = 2;
        suffer_wrath(play, play.you.alignment);
    };
    const Preparation favoured = [](Play& play) { grant_favour(play); };
    const Fact spells = of_game([](const Game& game) { return game.hero.spells.size(); });
    const Fact got_book = over_items([](const Item& item) { return item.item_class() == ItemClass::spellbook; });
    const Fact waits = of_game([](const Game& game) { return game.hero.prayer_timeout; });
    return {
        {"gift_rarity", "6", at_altar("offer a", "jackal corpse"), noted("god.gift"), 0.1, 1.0 / 6, 1000},
        {"offering_limits_luck", "true",
         at_altar("offer a", "soldier ant corpse").with("hero.luck = 8").given(!noted("god.gift")),
         natural_luck() == 8},
        {"offering_needs_a_clear_head", "true", at_altar("offer a", "jackal corpse").has("confusion"),
         says("too impaired")},

        {"gifts_suit_the_hero", "true", Experiment("look").prepared([](Play& play) { grant_artifact(play, 24); }),
         over_items([](const Item& item) {
             return item.artifact != Artifact::none && item.legend().alignment == Alignment::unaligned;
         }),
         never, 0.33},
        {"priests_name_prices", "true",
         Experiment("chat east; answer 800")
             .with("hero.gold = 1000")
             .feature(east, "neutral altar")
             .monster(east, "peaceful aligned priest")
             .prepared(found_temple),
         says("for a ward")},
        {"prayer_heals_any_form", "false",
         Experiment("pray").with("hero.form = 'jackal'; hero.prayer_timeout = 0").prepared([](Play& play) {
             play.hero().hit_points = 1;
         }),
         !says("much better")},
        {"curse_takes_an_intrinsic", "'1/2'",
         sturdy("look")
             .with("hero.level = 5")
             .has("aggravate monster")
             .prepared(cursed_by_god)
             .given(says("angered me")),
         !is(Property::aggravate_monster), never, 0.5},
        {"favour_teaches_the_spell", "'1/4'",
         Experiment("look")
             .with("hero.luck = 10; hero.role = 'wizard'; hero.level = 10")
             .prepared(favoured)
             .given(spells || got_book),
         spells, never, 0.25},
        {"altars_shape_prayers", "true", at_altar("pray").items(here, "little dog corpse").prepared([](Play& play) {
             (*play.level.pile(play.hero().at).begin()).flags.add(ItemFlag::was_pet);
         }),
         number_of(Species::little_dog)},
        {"long_games_delay_prayer", "true", at_altar("pray").prepared([](Play& play) { play.game.turn = 1'100'000; }),
         waits > 10'000},
        {"most_wishes_in_a_wand", "1",
         Experiment("read a; answer b", "blessed scroll of charging; wand of wishing (0:0)"), charges('b') == 1},
        {"amulet_grants_a_wish", "true", Experiment("pickup; wait").items(here, "Amulet of Yendor"),
         asked(Topic::wish)},
        {"vlad_has_his_own_throne", "true",
         sturdy("sit").with("here = 'throne'").prepared(in_branch(Branch::vlads_tower)), noted("throne.wish"), 1.0 / 39,
         4.0 / 39, 600},
    };
}

std::vector<Turning> lesser_magic_turnings() {
    const Fact has_for_good =
        of_game([](const Game& game) { return game.hero_body().intrinsics().has(Property::see_invisible); });
    const Preparation forgetting = [](Play& play) { play.you.spells[0].learnt_on_turn = -30'000; };
    const Preparation soaking = [](Play& play) { play.in_slot(Slot::eyes)->wetness = 3; };
    const Preparation weakened = [](Play& play) { play.you.attributes[Attribute::strength] = 9; };
    return {
        {"healing_has_a_floor", "true",
         drinking("blessed potion of extra healing").prepared(suffering(Property::wounded_legs)),
         !is(Property::wounded_legs)},
        {"speed_comes_from_the_potion", "true", drinking("uncursed potion of speed"), is(Property::speed)},
        {"invisibility_wears_off", "true", drinking("uncursed potion of invisibility"),
         turns_of(Property::invisibility) > 105},
        {"see_invisible_seldom_lasts", "true", drinking("blessed potion of see invisible"), !has_for_good, never, 0.9},
        {"alchemy_minds_details", "true", sturdy("dip a b", "3 diluted potions of healing; potion of speed"),
         amount('a') == 1 && carries('a', potion_of_healing)},
        {"blessed_polymorph_asks", "true",
         Experiment("quaff a; answer xorn", "blessed potion of polymorph").given(says("a little strange")),
         asked(Topic::polymorph) && takes_form(Species::xorn)},
        {"monster_detection_lasts", "true", drinking("blessed potion of monster detection"),
         turns_of(Property::detect_monsters) > 98},
        {"hallucination_enlightens", "true", drinking("blessed potion of hallucination"), says("from outside"), never,
         4.0 / 9},
        {"booze_goes_by_hunger", "true", drinking("uncursed potion of booze").with("hero.nutrition = 1500"),
         turns_of(Property::confusion) < 17, 0.77, always},
        {"thrown_sickness_is_sure", "true",
         champion_who("throw a east", "potion of sickness")
             .monster(east, "lichen")
             .altered(east, toughen)
             .given(says("rather ill")),
         wounds_of(Species::lichen) > 900},
        {"scare_monster_spares_people", "true",
         sturdy("wait 6").items(here, "scroll of scare monster").monster(east, "soldier"),
         says("The soldier hits") || says("The soldier misses")},
        {"blessed_teleportation_is_aimed", "true", Experiment("read a; answer 3 1", "blessed scroll of teleportation"),
         asked(Topic::teleport) && stands_at({3, 1})},
        {"extra_confusing_touches", "3", Experiment("read a", "uncursed scroll of confuse monster"),
         of_game([](const Game& game) { return is_any_of(game.hero.confusing_touches, 4, 5); })},
        {"confused_light_brings_pets", "true", Experiment("read a", "blessed scroll of light").has("confusion"),
         number_of(Species::yellow_light) > 4 && monster_is(Species::yellow_light, Attitude::tame) &&
             monster_is(Species::yellow_light, Mood::cancelled)},
        {"spells_can_be_written_down", "true",
         Experiment("apply a; answer b; answer knock", "magic marker (0:50); spellbook of blank paper")
             .with("hero.spells = ['knock']")
             .prepared([](Play& play) { play.game.discoveries.identified.remove(book_of_knock); }),
         in_pack(book_of_knock), 1.0 / 15, always},
        {"quarterstaff_aids_casting", "3", Experiment("look", "wielded quarterstaff"),
         of_game([](const Game& game) { return casting_chance(game, book_of_light) > 80; })},
        {"knock_throws_small_monsters", "true", caster_of("knock", "cast knock east").monster(east, "asleep newt"),
         column_of(Species::newt) > 1},
        {"forgotten_spells_cost_power", "true", caster_of("light", "cast light").prepared(forgetting),
         power() < 200 && power() > 194},
        {"unicorn_horn_restores", "false", Experiment("apply a", "blessed unicorn horn").prepared(weakened),
         says("Nothing happens")},
        {"burst_bags_scatter", "true",
         Experiment("look", "bag of holding; 5 daggers").prepared(bagging).prepared(burst_the_bag),
         on_level(dagger) > 0, never, 12.0 / 13},
        {"crystal_balls_are_clearer", "true",
         Experiment("apply a; answer {", "blessed crystal ball (0:3)")
             .with("hero.int = 20")
             .feature({3, 0}, "fountain"),
         says("where they stand")},
        {"probing_maps_its_path", "true", Experiment("zap a east", "wand of probing").trap({3, 0}, "pit"),
         knows_trap({3, 0})},
        {"wet_towel_filters_air", "true",
         Experiment("throw a down", "potion of confusion; worn towel")
             .prepared(soaking)
             .given(!on_level(potion_of_confusion)),
         !is(Property::confusion)},
        {"cursed_whistle_moves_you", "true",
         Experiment("apply a", "cursed magic whistle").monster({5, 0}, "tame brown mold"), !stands_at(here), never,
         0.25},
    };
}

const bool added_magic_turnings = add_parts({worship_turnings, lesser_magic_turnings});

}  // namespace
}  // namespace naiad
