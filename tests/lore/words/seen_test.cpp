#include "lore/words/seen.hpp"

#include <gmock/gmock.h>

#include "lore/words/sentence.hpp"
#include "support/sessions.hpp"

namespace naiad {
namespace {

std::string name_in_pack(const std::string& item, const std::string& more = "") {
    return pack_line(session_of("[hero]\ncarrying = ['" + item + "']\n" + more), 'a');
}

std::string known_name(const std::string& item) { return name_in_pack(item, "known = true"); }

SeenBody seen(Species species) { return {.as = Perceived::monster, .species = species}; }

TEST(ItemName, TellsAllThatIsKnown) {
    constexpr std::pair<const char*, const char*> names[] = {
        {"blessed greased rustproof +2 long sword", "a blessed greased rustproof +2 long sword"},
        {"3 cursed very rusty -1 daggers", "3 cursed very rusty -1 daggers"},
        {"speed boots", "an uncursed +0 pair of speed boots"},
        {"red dragon scales", "an uncursed +0 set of red dragon scales"},
        {"2 scrolls of identify", "2 uncursed scrolls of identify"},
        {"diluted potion of healing", "an uncursed diluted potion of healing"},
        {"blessed potion of water", "a potion of holy water"},
        {"cursed wand of digging (1:5)", "a cursed wand of digging (1:5)"},
        {"+3 ring of protection", "an uncursed +3 ring of protection"},
        {"newt corpse", "an uncursed newt corpse"},
        {"statue of a newt", "an uncursed statue of a newt"},
        {"blessed +1 Excalibur", "the blessed +1 Excalibur"}};
    for (const auto& [item, name] : names) EXPECT_EQ(known_name(item), name);
}

TEST(ItemName, LeavesOutUncursedWhereANumberImpliesIt) {
    EXPECT_EQ(known_name("long sword"), "a +0 long sword");
    EXPECT_EQ(known_name("wand of digging"), "a wand of digging (0:4)");
}

TEST(ItemName, SaysHowItIsInUse) {
    EXPECT_EQ(name_in_pack("wielded long sword"), "a long sword (weapon in hand)");
    EXPECT_EQ(name_in_pack("wielded two-handed sword"), "a two-handed sword (weapon in hands)");
    EXPECT_EQ(name_in_pack("wielded apple"), "an apple (wielded)");
    EXPECT_EQ(name_in_pack("worn ring mail"), "a +0 ring mail (being worn)");
}

TEST(ItemName, HidesWhatIsNotKnown) {
    EXPECT_EQ(name_in_pack("cursed rustproof +2 long sword"), "a long sword");
    EXPECT_EQ(name_in_pack("elven dagger"), "a runed dagger");
    EXPECT_EQ(name_in_pack("blessed potion of water"), "a clear potion");
    EXPECT_EQ(name_in_pack("luckstone"), "a gray stone");
    EXPECT_EQ(name_in_pack("magic lamp"), "a lamp");
    EXPECT_EQ(name_in_pack("tin of spinach"), "a tin");
    EXPECT_THAT(name_in_pack("scroll of identify"), testing::StartsWith("a scroll labeled "));
    EXPECT_THAT(name_in_pack("wand of digging"), testing::EndsWith(" wand"));
}

TEST(ItemName, APriestSeesCurses) { EXPECT_EQ(name_in_pack("cursed mace", "role = 'priest'"), "a cursed mace"); }

TEST(ItemName, AGivenNameComesLast) {
    EXPECT_EQ(pack_line(session_of("do = ['name a Pins']\nhero.carrying = ['2 daggers']"), 'a'),
              "2 daggers named Pins");
}

TEST(ItemName, WhatIsPickedUpBlindHasOnlyItsClass) {
    const Session session = session_of("do = ['pickup']\nplace.items = ['wand of digging']\nhero.has = ['blindness']");
    EXPECT_EQ(pack_line(session, 'a'), "a wand");
}

TEST(MonsterName, TakesTheArticleThatSuitsIt) {
    EXPECT_EQ(body_name(seen(Species::newt), Article::the), "the newt");
    EXPECT_EQ(body_name(seen(Species::acid_blob), Article::a), "an acid blob");
    EXPECT_EQ(body_name(seen(Species::medusa), Article::the), "Medusa");
    EXPECT_EQ(body_name(seen(Species::oracle), Article::a), "the Oracle");
    EXPECT_EQ(body_name(SeenBody{}, Article::the), "it");
    EXPECT_EQ(body_name(SeenBody{}, Article::a), "something");
}

TEST(MonsterName, OnlyAPetIsYoursAndANameReplacesTheKind) {
    SeenBody kitten = seen(Species::kitten);
    EXPECT_EQ(body_name(kitten, Article::your), "the kitten");
    kitten.tame = kitten.invisible = true;
    EXPECT_EQ(body_name(kitten, Article::your), "your invisible kitten");
    kitten.name = "Tom";
    EXPECT_EQ(body_name(kitten, Article::your), "Tom");
}

TEST(Sentence, AgreesWithWhoeverActs) {
    const SeenBody hero{.as = Perceived::hero};
    constexpr std::string_view phrase = "{The} {~miss} {1:the's} head with {his} stick.";
    EXPECT_EQ(fill_in(phrase, std::array<Argument, 2>{hero, seen(Species::newt)}),
              "You miss the newt's head with your stick.");
    EXPECT_EQ(fill_in(phrase, std::array<Argument, 2>{seen(Species::newt), hero}),
              "The newt misses your head with its stick.");
}

}  // namespace
}  // namespace naiad
