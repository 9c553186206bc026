// The monsters of 3.0: nothing brings about one that came later.
#include <gmock/gmock.h>

#include "rules/monsters/summoning.hpp"
#include "rules/turn/new_game.hpp"
#include "rules/turn/turn.hpp"
#include "session/spoilers/topics.hpp"
#include "support/dungeons.hpp"
#include "support/experiments.hpp"
#include "world/make/hero_maker.hpp"
#include "world/make/monster_maker.hpp"
#include "world/make/species_choice.hpp"

namespace naiad {
namespace {

using namespace facts;

const Catalogue& bestiary() { return catalogues[nethack_3_0().items]; }

Experiment in_3_0(std::string_view commands, std::string_view carrying = "") {
    return Experiment(commands, carrying).with("rules = '3.0'");
}

std::set<std::string_view> anachronisms_on(const Level& level) {
    std::set<std::string_view> found;
    for (const Body& body : level.bodies) {
        if (!bestiary().has(body.form)) found.insert(name_of(body.form));
    }
    for (const Item& item : level.items) {
        if (!item.type().exists()) found.insert(name_of(item.kind));
        if (item.species && !bestiary().has(*item.species)) found.insert(name_of(*item.species));
    }
    return found;
}

TEST(Bestiary3_0, LacksAHundredOfTheSpeciesOf3_6) {
    const auto is_later = [](Species id) { return catalogues[Edition::nethack_3_6].has(id) && !bestiary().has(id); };
    EXPECT_EQ(std::ranges::count_if(all_of<Species>, is_later), 100);
    for (const Species id : {Species::lichen, Species::pony, Species::mind_flayer, Species::gargoyle, Species::norn})
        EXPECT_FALSE(bestiary().has(id)) << name_of(id);
    for (const Species id : {Species::master_lich, Species::medusa, Species::lemure, Species::glass_piercer})
        EXPECT_TRUE(bestiary().has(id)) << name_of(id);
}

TEST(Bestiary3_0, IsAllThatAnyLevelHolds) {
    for (int seed = 1; seed <= setting("NAIAD_SEEDS", 3); ++seed) {
        const Game start = strong_game(seed, Role::valkyrie, nethack_3_0());
        for (const Address level : levels_of(*start.atlas))
            EXPECT_THAT(anachronisms_on(with_new_level(start, level).level), testing::IsEmpty()) << level.depth;
    }
}

TEST(Bestiary3_0, IsAllThatIsDrawnForFormsPacksAndSummons) {
    Game game = strong_game(1, Role::valkyrie, nethack_3_0());
    Play play(game);
    for (int draw = 0; draw < 400; ++draw) {
        for (const Species drawn :
             {random_form(play, Shaper::hero).value(), random_nasty(play), random_adventurer(play),
              were_kin(play, Species::werejackal), shifted_form(play, Species::chameleon).value(),
              random_demon(play, Alignment::unaligned).value()})
            ASSERT_TRUE(bestiary().has(drawn)) << name_of(drawn);
    }
    EXPECT_EQ(summon_near(play, Species::lichen, play.hero().at), nullptr);
    EXPECT_EQ(call_near(play, Species::angel, play.hero().at), nullptr);
    summon_minion(play, Alignment::lawful);
    EXPECT_TRUE(game.level.bodies.any([](const Body& body) { return body.is(Trait::demon); }));
}

TEST(Bestiary3_0, IsAllThatCanBeNamed) {
    for (const std::string_view wish :
         {"wish statue of a pony", "wish figurine of a pony", "wish pony corpse", "wish tin of pony meat"})
        EXPECT_THAT(anachronisms_on(in_3_0(wish).run().game.level), testing::IsEmpty()) << wish;
    EXPECT_TRUE(in_3_0("read a; answer lichen; answer jackal", "cursed scroll of genocide")
                    .always(says("No such creatures") && !number_of(Species::lichen) && number_of(Species::jackal), 1));
    EXPECT_TRUE(in_3_0("zap a self; answer mind flayer; answer troll", "wand of polymorph")
                    .has("polymorph-control")
                    .sometimes(says("no such creature") && takes_form(Species::troll)));
}

TEST(Bestiary3_0, HasNoStageOfLifeThatCameLater) {
    EXPECT_EQ(bestiary().hatchling_of(Species::cockatrice), Species::cockatrice);
    EXPECT_EQ(bestiary().hatchling_of(Species::red_dragon), Species::baby_red_dragon);
    EXPECT_TRUE(in_3_0("wait 210")
                    .items({3, 0}, "cockatrice egg")
                    .has("stoning-resistance")
                    .with("hero.hp = 900")
                    .always(number_of(Species::cockatrice) && !number_of(Species::chickatrice), 2));
}

TEST(Bestiary3_0, HasVampiresThatKeepTheirShapeAndAVladWithNoCandelabrum) {
    Game game = strong_game(1, Role::valkyrie, nethack_3_0());
    Play play(game);
    EXPECT_EQ(summon_near(play, Species::vampire, play.hero().at)->form, Species::vampire);
    const Body& vlad = *summon_near(play, Species::vlad_the_impaler, play.hero().at);
    EXPECT_EQ(game.level.pack(vlad).find(ItemKind::candelabrum_of_invocation), nullptr);
}

TEST(Bestiary3_0, IsWhatTheSpoilersList) {
    const auto rows_on = [](std::string_view subject) {
        return std::ssize(spoilers_on(subject, nethack_3_0(), Extent::whole).value().front().rows);
    };
    EXPECT_EQ(rows_on("monsters"),
              std::ranges::count_if(all_of<Species>, [](Species id) { return bestiary().has(id); }));
    EXPECT_EQ(rows_on("sites"), 9);
    EXPECT_EQ(rows_on("hell"), 2);
    EXPECT_EQ(spoilers_on("xorn", nethack_3_0(), Extent::whole).value().front().title, "Xorn");
    EXPECT_FALSE(spoilers_on("lizard", nethack_3_0(), Extent::whole));
    for (const std::string_view later : {"lichen", "minetown", "Bell of Opening"})
        EXPECT_FALSE(spoilers_on(later, nethack_3_0(), Extent::whole)) << later;
}

TEST(Roles3_0, StartWithADogOrACat) {
    const auto pets_of = [](Role role) {
        std::set<Species> pets;
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            const Game game = start_game({.seed = seed, .rules = nethack_3_0(), .character = {.role = role}});
            for (const Body& body : game.level.bodies) {
                if (body.tame()) pets.insert(body.form);
            }
        }
        return pets;
    };
    using testing::ElementsAre;
    EXPECT_THAT(pets_of(Role::caveman), ElementsAre(Species::little_dog));
    EXPECT_THAT(pets_of(Role::wizard), ElementsAre(Species::kitten));
    for (const Role role : {Role::knight, Role::samurai, Role::ranger})
        EXPECT_THAT(pets_of(role), ElementsAre(Species::little_dog, Species::kitten));
}

TEST(Roles3_0, LendAPriestNoGodsOfTheMonk) {
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        const Game game = make_bare_game(
            seed, nethack_3_0(),
            {.role = Role::priest, .race = Race::human, .gender = Gender::male, .alignment = Alignment::neutral});
        EXPECT_NE(game.hero.pantheon, Role::monk);
    }
}

}  // namespace
}  // namespace naiad
