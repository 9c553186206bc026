#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Talk, ASpeakerTellsWhatAilsIt) {
    const auto chat = [](const std::string& monster) { return sturdy("chat east").monster(east, monster); };
    EXPECT_TRUE(chat("peaceful dwarf").always(says("seams"), 1));
    EXPECT_TRUE(chat("peaceful dwarf").altered(east, scare_it).always(says("keep away"), 1));
    EXPECT_TRUE(chat("peaceful dwarf").altered(east, confuse_it).always(says("where it is"), 1));
    EXPECT_TRUE(sturdy("chat east", "worn ring mail").monster(east, "nurse").always(says("armor"), 1));
    EXPECT_TRUE(astride("chat down").always(says("The warhorse whickers"), 1));
}

TEST(Talk, SomeAnswersHaveEffects) {
    EXPECT_TRUE(sturdy("chat east").monster(east, "skeleton").always(is(Property::helpless), 1));
    EXPECT_TRUE(sturdy("chat east")
                    .monster(east, "shrieker")
                    .monster({-7, 0}, "asleep jackal")
                    .always(!monster_is(Species::jackal, Mood::asleep), 1));
}

TEST(Talk, APeacefulCreatureHasAMilderVoice) {
    constexpr std::pair<std::string_view, std::string_view> replies[] = {
        {"peaceful wolf", "barks"},        {"peaceful dingo", "no sound"},
        {"peaceful cobra", "no sound"},    {"cobra", "hisses"},
        {"peaceful mumak", "snarls"},      {"mumak", "roars"},
        {"peaceful killer bee", "drones"}, {"peaceful prisoner", "to be free"}};
    for (const auto& [speaker, reply] : replies)
        EXPECT_TRUE(sturdy("chat east").monster(east, speaker).always(says(reply), 1)) << speaker;
}

}  // namespace
}  // namespace naiad
