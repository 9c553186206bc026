#include <gtest/gtest.h>

#include <gmock/gmock.h>
#include "rules/turn/new_game.hpp"
#include "rules/turn/turn.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(List1990, ItemsHaveItsNamesAndLooks) {
    const auto named = [](const std::string& item, std::string_view name) {
        return under_3_0("drop a", item).with("hero.known = true; hero.str = 18").always(says(name), 1);
    };
    EXPECT_TRUE(named("tin whistle", "uncursed whistle"));
    EXPECT_TRUE(named("leather drum", "uncursed drum"));
    EXPECT_TRUE(named("gray dragon scale mail", "grey dragon scale mail"));
    EXPECT_TRUE(under_3_0("wish mirror; wish crystal ball").always(says("a mirror") && says("a crystal ball"), 1));
    EXPECT_TRUE(under_3_0("drop a", "speed boots").always(!says("buckled"), 60));
}

TEST(List1990, WishesBringThreeAndOnlyWhatItLists) {
    EXPECT_TRUE(under_3_0("wish 3 amulets of life saving; wish 3 magic markers")
                    .always(in_pack(ItemKind::amulet_of_life_saving) == 3 && in_pack(ItemKind::magic_marker) == 3, 2));
    EXPECT_TRUE(under_3_0("wish 3 wands of death").always(in_pack(ItemKind::wand_of_death) == 1, 2));
    EXPECT_TRUE(under_3_0("wish silver dragon scale mail; wish The Eye of the Aethiopica").always(amount('a') == 0, 1));
    EXPECT_TRUE(under_3_0("wish blessed +3 long sword named Excalibur")
                    .with("hero.alignment = 'chaotic'")
                    .always(wounds() == 0 && amount('a') == 1));
}

TEST(List1990, DragonsGiveWhatItSays) {
    EXPECT_TRUE(under_3_0("eat")
                    .items(here, "red dragon corpse")
                    .with("hero.nutrition = 100")
                    .given(says("finish eating"))
                    .has_odds(0.5, is(Property::fire_resistance), 100));
    EXPECT_TRUE(under_3_0("", "worn yellow dragon scale mail").always(!is(Property::acid_resistance), 1));
    EXPECT_TRUE(under_3_0("", "worn gray dragon scale mail").always(is(Property::magic_resistance), 1));
}

TEST(List1990, PotionsSayWhatItSays) {
    EXPECT_TRUE(under_3_0("quaff a", "potion of fruit juice").always(says("This tastes like fruit juice."), 1));
    EXPECT_TRUE(under_3_0("throw a up", "potion of invisibility").always(says("your right hand"), 3));
    EXPECT_TRUE(under_3_0("quaff a", "potion of monster detection").always(says("You feel threatened."), 1));
}

TEST(List1990, ScrollsSayWhatItSays) {
    EXPECT_TRUE(under_3_0("read a; read b", "scroll of gold detection; scroll of food detection")
                    .with("hero.level = 10")
                    .always(says("strange feeling") && !says("poor") && !says("nose"), 1));
    EXPECT_TRUE(under_3_0("read a; read b; read c",
                          "scroll of enchant weapon; scroll of enchant armor; scroll of destroy armor")
                    .always(says("hands twitch") && says("skin twitches") && says("skin itches"), 1));
    EXPECT_TRUE(
        under_3_0("read a", "scroll of taming")
            .monster(east, "jackal")
            .always(!says("mood") && !knows(ItemKind::scroll_of_taming) && monster_is(Species::jackal, Attitude::tame),
                    1));
    EXPECT_TRUE(
        under_3_0("read a", "scroll of scare monster").monster({3, 0}, "jackal").always(says("in the distance"), 1));
    EXPECT_TRUE(
        under_3_0("read a", "cursed scroll of teleportation").always(knows(ItemKind::scroll_of_teleportation), 1));
    EXPECT_TRUE(under_3_0("read a", "scroll of amnesia")
                    .with("hero.spells = ['light', 'sleep']")
                    .spans(0, 1, of_game([](const Game& game) { return game.hero.spells.size(); })));
}

TEST(List1990, AGiftHasTheAltarsAlignment) {
    const Experiment offering = under_3_0("offer")
                                    .items(here, "ogre corpse")
                                    .with(
                                        "here = 'chaotic altar'; hero.role = 'valkyrie'; hero.alignment = 'chaotic'; "
                                        "hero.level = 5; hero.prayer_timeout = 0");
    EXPECT_TRUE(offering.given(noted("god.gift")).always(over_items([](const Item& item) {
                                                             return item.legend().alignment == Alignment::chaotic;
                                                         }) == 1));
}

TEST(List1990, SpellsAreAimedAsItSays) {
    const auto casting = [](const std::string& spell) {
        return under_3_0("cast " + spell + " west")
            .with("hero.spells = ['" + spell + "']")
            .monster(east, "asleep jackal")
            .monster({-4, 0}, "asleep newt");
    };
    EXPECT_TRUE(casting("confuse monster").always(monster_has(Species::newt, Property::confusion), 2));
    EXPECT_TRUE(
        casting("charm monster")
            .always(monster_is(Species::newt, Attitude::tame) && monster_is(Species::jackal, Attitude::hostile), 2));
    EXPECT_TRUE(casting("cure blindness").has("blindness").always(is(Property::blindness), 1));
    EXPECT_TRUE(under_3_0("cast extra healing")
                    .with("hero.spells = ['extra healing']; hero.hp = 10; hero.max_hp = 100")
                    .always(wounds() < 90, 1));
}

TEST(List1990, TheElfIsJustAnElf) {
    const Game game = start_game({.rules = *ruleset_named("3.0"), .character = {.role = Role::ranger}});
    const std::vector<Message> greeting = messages_of(game);
    EXPECT_THAT(greeting.at(1).text, testing::EndsWith("male Elf."));
}

TEST(List1990, AConfusedMonsterAttacksWhatIsInItsWay) {
    EXPECT_TRUE(under_3_0("wait 30")
                    .with("map = ['-------', '|@|..||', '-------']")
                    .monster({2, 0}, "ogre")
                    .monster({3, 0}, "asleep baluchitherium")
                    .altered({2, 0}, confuse_it)
                    .altered({2, 0}, toughen)
                    .sometimes(wounds_of(Species::baluchitherium) > 0));
}

}  // namespace
}  // namespace naiad
