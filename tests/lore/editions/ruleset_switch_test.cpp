// Each switch of a ruleset, turned alone: what happens under 3.6, and what happens once it is turned.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "rules/food/feeding.hpp"
#include "rules/monsters/strays.hpp"
#include "rules/shops/shop_prices.hpp"
#include "rules/turn/turn.hpp"
#include "support/dungeons.hpp"
#include "support/experiments.hpp"
#include "support/premises.hpp"
#include "support/turnings.hpp"
#include "world/make/monster_maker.hpp"
#include "world/make/species_choice.hpp"
#include "world/play/luck.hpp"
#include "world/query/load.hpp"

namespace naiad {
namespace {

using namespace facts;
using namespace turnings;
using enum ItemKind;

Experiment at(std::string_view feature, std::string_view commands, std::string_view carrying = "") {
    return Experiment(commands, carrying).with(fmt::format("here = '{}'", feature));
}

Experiment dipping(std::string_view item) { return at("fountain", "dip a", item); }

Experiment draining(std::string_view ring) { return at("sink", "drop a", fmt::format("ring of {}", ring)); }

Fact squares_with(Terrain terrain, std::optional<TileFlag> flag = {}) {
    return of_game([=](const Game& game) {
        int count = 0;
        whole_map.for_each([&](Point square) {
            const Tile& tile = game.level.tile(square);
            count += tile.terrain == terrain && (!flag || tile.is(*flag)) ? 1 : 0;
        });
        return count;
    });
}

Fact underfoot(TileFlag flag) {
    return {[flag](const SceneRun& run) { return tile_at(run).is(flag); }};
}

Fact gold() { return in_pack(gold_piece); }

std::vector<Turning> fountain_turnings() {
    const Experiment demon = at("fountain", "quaff").given(noted("fountain.quaff.demon"));
    const Experiment sword = dipping("long sword").with("hero.level = 5; hero.alignment = 'lawful'");
    const Fact excalibur = noted("fountain.dip.excalibur");
    const Experiment gush = at("fountain", "quaff").monster({1, 1}, "jackal").given(terrain_is({1, 1}, Terrain::pool));
    return {
        {"magic_fountain", "'0'", Experiment("").with("generate = true").given(squares_with(Terrain::fountain) == 1),
         squares_with(Terrain::fountain, TileFlag::magic) > 0, 1.0 / 7, never},
        {"demon_wish_percent", "101", demon, asked(Topic::wish), 0.19, always},
        {"demon_wish_step", "20", demon, asked(Topic::wish), 0.19, never},
        {"excalibur", "'1/30'", sword, excalibur, 1.0 / 6, 1.0 / 30},
        {"excalibur_for_knights", "'1'", sword.with("hero.role = 'knight'"), excalibur, 1.0 / 6, always},
        {"excalibur_is_for_knights_only", "true", sword, noted("fountain.dip.mist"), never, 1.0 / 6},
        {"bath_takes_any_share", "true", dipping("rock").with("hero.gold = 1000").given(noted("fountain.dip.bath")),
         gold() > 950, never, 0.5},
        {"drowning_is_your_kill", "false", gush.given(!number_of(Species::jackal)),
         of_game([](const Game& game) { return game.hero.experience > 0; }), always, never},
        {"steam_leaves_cloud", "true",
         Experiment("zap a east", "wand of fire").feature(east, "fountain").has("fire-resistance"),
         of_game([](const Game& game) { return !game.level.clouds.empty(); })},
    };
}

std::vector<Turning> dipping_turnings() {
    const Fact ends = noted("fountain.dip.only_wet");
    const Experiment greased = dipping("greased dagger");
    return {
        {"wetting_may_end_dip", "false", dipping("potion of healing"), ends, 0.5, never},
        {"dip_rusts_iron", "'1/2'", dipping("dagger"), erosion('a') == 1, always, 0.5},
        {"dip_blunts_weapon", "'1'", dipping("dagger").with("rules.dip_rusts_iron = '0'"), enchantment('a') == -1},
        {"dip_soaks_bags", "false", dipping("sack"), says("into your bag"), always, never},
        {"boxes_shed_water", "true", dipping("large box"), ends, never, 0.5},
        {"grease_counts_as_wetted", "false", greased, ends, 0.5, never},
        {"grease_loss_is_told", "false", greased, says("wears off"), 0.5, never},
        {"dipped_acid_hurts", "true", dipping("potion of acid"), wounds() > 0},
        {"idle_dip", "'gets wet'", dipping("rock"), says("Your rock gets wet.")},
        {"hand_washing", "true", at("fountain", "dip -"), says("You wash your hands")},
    };
}

std::vector<Turning> sink_turnings() {
    const Experiment tap = at("sink", "quaff");
    const Experiment potion = tap.given(noted("sink.quaff.potion"));
    const Fact shown_as_brace{[](const SceneRun& run) {
        const View view = Session(run.game).view();
        return view.map[run.origin + east].symbol == '{';
    }};
    return {
        {"white_sink", "true", Experiment("").feature(east, "sink"), shown_as_brace},
        {"sink_dipping", "true", at("sink", "dip a", "potion of fruit juice"), says("down the drain"), never,
         24.0 / 25},
        {"sink_stench", "true", tap, says("Ew, what a stench!"), never, 1.0 / 20},
        {"broken_sink_is_looted", "false", tap.given(noted("sink.quaff.pipes_break")), underfoot(TileFlag::looted),
         always, never},
        {"tap_gives_vampire_blood", "'1'", potion.with("rules.items = 'unnethack'"), says("That was vile")},
        // Restore ability tells by its word whether it was blessed.
        {"tap_follows_luck", "true", potion.with("hero.luck = 10").given(says("This makes you feel g")),
         says("feel great"), never, 26.0 / 27 / 7, 35},
        {"rings_change_sinks", "false", draining("polymorph"),
         says("momentarily looks like a fountain") && terrain_is(here, Terrain::sink)},
        {"hunger_needs_sight", "true", draining("hunger").items(here, "rock").has("blindness"), lying(here, rock) > 0,
         0.01, always},
        {"warning_glows_red", "true", draining("warning"), says("The sink glows red for a moment.")},
        {"ring_returned", "'1'", draining("stealth"), noted("sink.ring.returned"), 0.05, always},
        {"ring_buried", "'4/5'", draining("stealth"), noted("sink.ring.buried"), 0.19, 0.76},
        {"rings_lie_under_sinks", "true", at("sink", ""),
         of_game([](const Game& game) { return !game.level.buried().empty(); })},
        {"polymorph_control_restocks_sink", "true", at("looted sink", "drop a", "ring of polymorph control"),
         !underfoot(TileFlag::pudding_gone) && !underfoot(TileFlag::washer_gone) && underfoot(TileFlag::looted)},
    };
}

std::vector<Turning> hero_turnings() {
    const Fact luck_after_a_feast = of_game([](Game game) {
        game.omens = {Omen::full_moon};
        Play play(game);
        change_luck(play, 30);
        return game.hero.luck;
    });
    return {
        {"items", "'slashem'", Experiment("wish ring of gain dexterity"), in_pack(ring_of_gain_dexterity) == 1},
        {"roles", "'fixed'", Experiment("").with("hero.role = 'ranger'; hero.race = 'elf'"), is(Property::speed)},
        {"hard_carrying_limit", "true", Experiment(""), of_game(carrying_capacity) == 5 * (12 + 1)},
        {"fast_move", "'1'", Experiment("wait 41").has("speed"), turn() < 22},
        {"very_fast_move", "'0'", Experiment("wait 41", "worn speed boots"), turn() == 41},
        {"jump_reach", "8", Experiment("jump; answer 3 0", "worn jumping boots"), stands_at({3, 0}), always, never},
        {"moon_shifts_luck", "true", Experiment(""), luck_after_a_feast == 11},
        {"human_flesh_ruins_luck", "true",
         Experiment("eat a", "human corpse").with("hero.race = 'orc'; hero.nutrition = 200"), natural_luck() == -10},
        {"intrinsic_rarity", "1", Experiment("eat a", "fire ant corpse"), is(Property::fire_resistance), 0.2, always},
        {"spells_have_casts", "true", Experiment("read a", "blessed spellbook of light"), !amount('a')},
        {"simple_casting", "true", Experiment("cast light").with("hero.spells = ['light']"), power() == 49},
    };
}

std::vector<Turning> potion_turnings() {
    const Fact asks_about_it = of_game([](const Game& game) {
        Session session(game);
        session.submit({.verb = Verb::quaff, .item = 'a'});
        return session.question() != nullptr;
    });
    const Experiment djinni = Experiment("rub a", "wielded blessed magic lamp").given(says("Smoke pours"));
    return {
        {"altars_bless_water", "true", at("lawful altar", "drop a; pickup", "potion of water"), blessed('a')},
        {"blessed_levitation_asks", "true", Experiment("quaff a; answer 7", "blessed potion of levitation"),
         turns_of(Property::levitation) == 7},
        {"blessed_invisibility_asks", "true", Experiment("", "blessed potion of invisibility"), asks_about_it},
        {"cursed_gain_ability_drains", "true", Experiment("quaff a", "cursed potion of gain ability"), says("foul"),
         always, never},
        {"potions_speak_plainly", "true", Experiment("quaff a", "cursed potion of restore ability"), says("mediocre")},
        {"djinni_follows_blessing", "true", djinni, asked(Topic::wish), 0.8, always},
    };
}

std::vector<Turning> scroll_turnings() {
    const Experiment on_scroll = Experiment("wait 6").items(here, "scroll of scare monster").monster(east, "soldier");
    const Experiment writing =
        Experiment("apply a; answer b; answer light", "magic marker (0:50); scroll of blank paper");
    return {
        {"plain_enchanting", "true", Experiment("read a", "blessed scroll of enchant weapon; wielded dagger"),
         enchantment('b') == 3, 1.0 / 3, always},
        {"weapon_enchantment_limit", "7", Experiment("read a", "scroll of enchant weapon; wielded +7 dagger"),
         !amount('b'), 2.0 / 3, never},
        {"enchanting_finds_a_weapon", "true", Experiment("read a", "scroll of enchant weapon; dagger"),
         enchantment('b') == 1},
        {"destroy_armor_goes_by_layers", "true",
         Experiment("read a", "scroll of destroy armor; worn ring mail; worn helmet"), !amount('c'), 0.25, always},
        {"fire_costs_maximum", "true", Experiment("read a", "scroll of fire"), most_hit_points() < 100},
        {"plain_charging", "true", Experiment("read a; answer b", "scroll of charging; wand of light (6:0)"),
         charges('b') == 1, 0.03, always},
        {"scare_monster_fades_when_dropped", "true", Experiment("drop a; pickup", "scroll of scare monster"),
         says("to dust")},
        {"scare_monster_spares_some", "true", on_scroll, says("hits") || says("misses")},
        {"writing_needs_knowledge", "true", writing.with("hero.role = 'wizard'"), in_pack(scroll_of_light) == 1, 0.2,
         never},
    };
}

std::vector<Turning> other_item_turnings() {
    const Fact freezes_in_the_box = of_game([](const Game& game) {
        constexpr int stash_one_item = 5;
        Session session(game);
        session.submit({.verb = Verb::apply, .item = 'a'});
        session.answer({.picks = {{.option = stash_one_item}}});
        session.answer({.key = 'b'});
        return session.game().level.contents(*carried(session.game(), 'a')).find(corpse)->is(ItemFlag::frozen);
    });
    const Fact dog_strays = of_game([](Game game) {
        Play play(game);
        for (int turn = 0; turn < 100; ++turn) {
            play_command(play, {.verb = Verb::wait});
            if (steps_between(monster_of(game, Species::dog)->at, game.hero_body().at) > 1) return true;
        }
        return false;
    });
    const Experiment tin = Experiment("apply a; answer -; wait", "cursed can of grease; wielded cursed dagger");
    const Experiment missile =
        Experiment("zap a east", "wand of magic missile").with("room = [41, 3]").monster(east, "titanothere");
    const Experiment pile = Experiment("zap a east", "wand of polymorph").items(east, "cursed wand of light");
    const Experiment engraved_on =
        Experiment("engrave a I call on Elbereth; wait 5", "wand of digging").monster({3, 0}, "jackal");
    return {
        {"lamps_have_charges", "true", Experiment("apply a", "oil lamp"), marked('a', ItemFlag::lit), always, never},
        {"grease_sheds_cursed_things", "true", tin.given(is(Property::slippery_fingers)), !amount('b')},
        {"magic_missile_dice", "13", missile.given(wounds_of(Species::titanothere) > 0),
         wounds_of(Species::titanothere) > 12},
        {"sleep_has_no_end", "true",
         Experiment("zap a east; wait 160", "wand of sleep")
             .with("room = [41, 3]")
             .monster(east, "lichen")
             .given(says("hits the lichen")),
         monster_has(Species::lichen, Property::helpless)},
        {"turning_hits_demons", "true",
         Experiment("zap a east", "wand of undead turning").monster(east, "horned devil"),
         wounds_of(Species::horned_devil) > 0},
        {"lossless_polymorph", "true", pile, says("shuddering"), 1.0 / 3, never},
        {"lasting_elbereth", "true", engraved_on, says("bites") || says("misses"), always, never},
        {"mirror_finds_medusa", "true", Experiment("apply a self", "mirror").has("blindness"), says("comes to mind")},
        {"sickness_spares_the_resistant", "true", Experiment("quaff a", "potion of sickness").has("poison resistance"),
         !wounds()},
        {"large_boxes_keep_corpses", "true", Experiment("", "large box; newt corpse"), freezes_in_the_box},
        {"tins_open_at_once", "true", Experiment("eat a", "blessed tin of spinach"), says("set about"), 0.5, never},
        {"warning_glows", "true",
         Experiment("wait 6", "worn ring of warning").monster({5, 3}, "asleep troll").has("stealth"),
         says("glow warns you")},
        {"leash_reach", "2", Experiment("apply a east", "leash").monster(east, "tame dog"), dog_strays, always, never},
    };
}

std::vector<Turning> other_turnings() {
    const Fact price_of_glass =
        of_game([](const Game& game) { return asking_price(game, Shop{}, *carried(game, 'a')); });
    const Fact tenth_gift_comes = of_game([](Game game) {
        game.hero.gifts = 9;
        game.artifacts_made = {Artifact::sting, Artifact::orcrist, Artifact::grimtooth, Artifact::cleaver,
                               Artifact::excalibur};
        Play play(game);
        play_command(play, {.verb = Verb::offer, .item = 'a'});
        return game.hero.gifts == 10;
    });
    const Fact pet_turns_wild = of_game([](Game game) {
        Play play(game);
        Body& pet = *game.level.body_at(game.hero_body().at + east);
        catch_up(play, pet, 251);
        return pet.hostile();
    });
    const Fact has_a_form_to_take_when_all_are_gone = of_game([](Game game) {
        Play play(game);
        for (const Species species : all_of<Species>) game.census.genocided.add(species);
        return random_form(play, Shaper::monster).has_value();
    });
    const Fact minotaur_has_wand = of_game([](Game game) {
        Play play(game);
        const Body& minotaur = make_monster(play, Species::minotaur, game.hero_body().at + east);
        return game.level.pack(minotaur).find(wand_of_digging) != nullptr;
    });
    const Fact robbed_on_the_way_down = of_game([](const Game& game) {
        Game shop = premises(RoomKind::shop, "carrying = ['sack']", game.seed, game.rules);
        const Point hole = shop.hero_body().at - east;
        for (Body& body : shop.level.bodies) {
            if (body.disguise) shop.level.destroy(body);
        }
        shop.level.add_trap({.at = hole, .kind = TrapKind::hole});
        // Goods that fell with the hero would be a debt.
        for (Item& item : shop.level.pile(hole)) shop.level.put_on_floor(item, shop.hero_body().at);
        Session session(shop);
        session.submit({.verb = Verb::wait});
        session.submit({.verb = Verb::step, .direction = Direction::west});
        return session.view().pack.empty();
    });
    const Experiment altar = at("neutral altar", "", "jackal corpse").with("hero.level = 5; hero.prayer_timeout = 0");
    return {
        {"wish_limit", "3", Experiment("wish +3 dagger"), enchantment('a') == 3, 0.6, always},
        {"artifacts_are_unique", "false", Experiment("wish Sting", "Sting"),
         item_is('b', [](const Item& item) { return item.artifact == Artifact::sting; })},
        {"gift_rarity_step", "0", altar, tenth_gift_comes, 0.01, 0.1},
        {"minotaur_has_wand", "'1'", Experiment(""), minotaur_has_wand, 1.0 / 3, always},
        {"any_unknown_gem_pleases_unicorns", "true",
         Experiment("throw a east", "worthless piece of red glass").monster({2, 0}, "black unicorn"),
         natural_luck() == 1},
        {"turns_until_pet_is_wild", "250", Experiment("").monster(east, "tame dog"), pet_turns_wild},
        {"passing_a_pet_touches_it", "true", Experiment("move east").monster(east, "tame cockatrice"), dead()},
        {"genocide_spares_shapes", "true", Experiment(""), has_a_form_to_take_when_all_are_gone},
        {"reversed_genocide_brings_gear", "true", Experiment("read a; answer soldier", "cursed scroll of genocide"),
         of_game([](const Game& game) { return !game.level.pack(*monster_of(game, Species::soldier)).empty(); })},
        {"honest_gem_prices", "true", Experiment("", "worthless piece of red glass"), price_of_glass < 20},
        {"prices_round_down", "true", Experiment(""),
         of_game([](const Game& game) { return buying_price(20, {}, true, game.rules) == 26; })},
        {"shopkeeper_grabs_everything", "true", Experiment(""), robbed_on_the_way_down},
    };
}

std::vector<Turning> beast_turnings() {
    const Fact bites_often = wounds() > 0 && of_game([](const Game& game) { return game.messages_said > 85; });
    return {
        {"aggravation_wakes_all", "true",
         Experiment("wait 2", "worn ring of aggravate monster").has("stealth").monster({5, 0}, "asleep wood nymph"),
         !monster_is(Species::wood_nymph, Mood::asleep)},
        {"conflict_is_sure", "true",
         Experiment("wait 30", "worn ring of conflict")
             .with("hero.hp = 900")
             .monster(east, "newt")
             .monster({1, 1}, "lichen")
             .altered({1, 1},
                      [](Body& lichen) {
                          lichen.hit_points = lichen.max_hit_points = 900, lichen.set_timer(Property::helpless, 999);
                      }),
         !says("The newt bites!")},
        {"speed_doubles", "true",
         Experiment("zap a east; wait 50", "wand of speed monster").with("hero.hp = 900").monster(east, "jackal"),
         bites_often},
        {"pets_never_tread_on_curses", "true",
         Experiment("wait 300")
             .with("map = ['-----', '|@..|', '-----']")
             .monster(east, "tame little dog")
             .items({2, 0}, "cursed dagger"),
         !says("reluctantly")},
        {"unfed_pets_go_wild", "true",
         Experiment("wait 60")
             .with("hero.hp = 900")
             .monster({3, 0}, "tame ghost")
             .altered({3, 0}, [](Body& ghost) { ghost.hungry_on_turn = -1000; }),
         says("turns away")},
        {"any_food_tames", "true", Experiment("throw a east", "apple").monster({2, 0}, "little dog"),
         monster_is(Species::little_dog, Attitude::tame)},
        {"pets_are_fit_offerings", "true",
         at("chaotic altar", "offer a", "little dog corpse")
             .with("hero.alignment_record = -5")
             .prepared([](Play& play) { play.pack().find(corpse)->flags.add(ItemFlag::was_pet); }),
         noted("altar.hero_converted")},
        {"summoned_lords_take_bribes", "true",
         at("chaotic altar", "offer a", "human corpse").with("hero.hp = 2000; hero.gold = 1000; hero.str = 18"),
         says("demands"), never, 0.5, 60},
    };
}

std::vector<Turning> magic_turnings() {
    const Preparation swallowed = [](Play& play) {
        play.you.be_held_by(*play.level.body_at(play.hero().at + east));
        play.you.turns_engulfed = 50;
    };
    return {
        {"artifacts_blast", "false", Experiment("wield a", "Excalibur"), wounds() == 0},
        {"scrolls_speak_plainly", "true", Experiment("read a", "scroll of destroy armor"), says("itches")},
        {"spells_aim_as_listed", "true",
         Experiment("cast confuse monster east")
             .with("hero.spells = ['confuse monster']; hero.role = 'wizard'; hero.level = 30; hero.int = 25")
             .monster({2, 0}, "asleep newt"),
         monster_has(Species::newt, Property::confusion)},
        {"striking_stops_at_first", "true",
         Experiment("zap a east", "wand of striking").monster(east, "asleep ogre").items({2, 0}, "boulder"),
         on_level(boulder) == 1},
        {"digging_frees_from_vortex", "true",
         Experiment("zap a east", "wand of digging").monster(east, "dust vortex").prepared(swallowed),
         says("blast your way")},
        {"detection_reach", "20",
         Experiment("zap a", "wand of secret door detection").with("room = [31, 3]").feature({12, 0}, "secret door"),
         terrain_is({12, 0}, Terrain::closed_door)},
        {"covered_gear_can_be_dipped", "true",
         Experiment("dip a c", "worn cursed ring mail; worn leather cloak; holy water"), !cursed('a')},
        {"own_flash_adds", "0", Experiment("apply a self", "expensive camera"), turns_of(Property::blindness) < 6,
         never, 0.2},
        {"regeneration_grows", "true",
         Experiment("wait 2; look", "worn ring of regeneration")
             .with("hero.level = 30; hero.con = 14; hero.hp = 1; hero.max_hp = 500")
             .prepared([](Play& play) { play.game.turn = 0; }),
         wounds() < 497, never, 0.75},
    };
}

std::vector<Turning> all_turnings() {
    std::vector<Turning> all;
    for (const auto part : {fountain_turnings, dipping_turnings, sink_turnings, hero_turnings, potion_turnings,
                            scroll_turnings, other_item_turnings, other_turnings, beast_turnings, magic_turnings})
        std::ranges::move(part(), std::back_inserter(all));
    for (const auto part : parts()) std::ranges::move(part(), std::back_inserter(all));
    return all;
}

testing::AssertionResult shows(const Experiment& experiment, const Turning& turning, double odds) {
    if (odds == never)
        return experiment.always(!turning.fact, std::min(turning.runs, turning.before + turning.after < 1 ? 150 : 12));
    return odds == always ? experiment.always(turning.fact) : experiment.has_odds(odds, turning.fact, turning.runs);
}

class Switch : public testing::TestWithParam<Turning> {};

TEST_P(Switch, WorksOnBothSides) {
    const Turning& turning = GetParam();
    EXPECT_TRUE(shows(turning.experiment, turning, turning.before)) << "as 3.6 has it";
    EXPECT_TRUE(shows(turning.experiment.with(fmt::format("rules.{} = {}", turning.key, turning.value)), turning,
                      turning.after))
        << "once turned";
}

INSTANTIATE_TEST_SUITE_P(Ruleset, Switch, testing::ValuesIn(all_turnings()),
                         [](const testing::TestParamInfo<Turning>& turning) { return std::string(turning.param.key); });

TEST(Ruleset, HasNoSwitchWithoutATest) {
    std::vector<std::string_view> switches;
    const Ruleset rules;
    Ruleset::switches(rules, [&](std::string_view key, const auto&, std::string_view) { switches.push_back(key); });
    std::vector<std::string_view> tested;
    for (const Turning& turning : all_turnings()) tested.push_back(turning.key);
    EXPECT_THAT(tested, testing::UnorderedElementsAreArray(switches));
}

}  // namespace
}  // namespace naiad
