// The view must tell the hero what is known, and give nothing else away.
#include <gmock/gmock.h>

#include "support/sessions.hpp"

namespace naiad {
namespace {

/// All that a front end can learn from a session.
std::string all_shown(const Session& session) {
    const View view = session.view();
    std::string text;
    whole_map.for_each([&](Point at) {
        const Cell& cell = view.map[at];
        if (cell.symbol != ' ') text += cell.symbol + std::string(name_of(cell.colour)) + session.describe(at) + '\n';
    });
    for (const PackEntry& entry : view.pack) text += entry.text + (entry.beatitude ? " (known)\n" : "\n");
    for (const Sighting& monster : view.monsters) text += monster.name + '\n';
    return text;
}

bool look_alike(std::string_view one, std::string_view other) {
    return all_shown(session_of(one)) == all_shown(session_of(other));
}

char symbol_at(const Session& session, Point offset) { return session.view().map[scene_centre + offset].symbol; }

bool shows_monster(const std::string& monster, const std::string& more) {
    return !session_of("place = {at = [3, 0], monster = '" + monster + "'}\n" + more).view().monsters.empty();
}

TEST(View, ShowsWhatIsInSight) {
    const Session session = session_of(
        "place = [{at = [1, 0], feature = 'fountain'}, {at = [2, 0], items = ['dagger']},"
        " {at = [3, 0], monster = 'peaceful gnome lord'}]");
    std::string row;
    for (int east = 0; east <= 9; ++east) row += symbol_at(session, {east, 0});
    EXPECT_EQ(row, "@{)G....| ");
    EXPECT_EQ(session.describe(scene_centre + Point{3, 0}), "peaceful gnome lord");
}

TEST(View, HidesTheSecretsOfSquares) {
    EXPECT_TRUE(look_alike("", "place = {at = [8, 0], feature = 'secret door'}"));
    EXPECT_TRUE(
        look_alike("place = {at = [8, 0], feature = 'closed door'}", "place = {at = [8, 0], feature = 'locked door'}"));
    EXPECT_TRUE(
        look_alike("place = {at = [2, 0], feature = 'fountain'}", "place = {at = [2, 0], feature = 'magic fountain'}"));
    EXPECT_FALSE(look_alike("", "place = {at = [8, 0], feature = 'closed door'}"));
}

TEST(View, HidesTheSecretsOfItems) {
    EXPECT_TRUE(
        look_alike("hero.carrying = ['mace', 'flint']", "hero.carrying = ['cursed rustproof -3 mace', 'luckstone']"));
    EXPECT_TRUE(
        look_alike("place = {at = [1, 0], items = ['oil lamp']}", "place = {at = [1, 0], items = ['magic lamp']}"));
    EXPECT_TRUE(
        look_alike("place = {at = [4, 0], items = ['sack']}", "place = {at = [4, 0], items = ['bag of holding']}"));
    EXPECT_TRUE(look_alike("place = {at = [4, 0], items = ['diamond']}",
                           "place = {at = [4, 0], items = ['worthless piece of white glass']}"));
}

TEST(View, HidesWhatIsBehindADoorOrUnderWater) {
    EXPECT_TRUE(
        look_alike("map = '@+..'", "map = '@+.{'\nplace = {at = [2, 0], monster = 'jackal', items = ['apple']}"));
    EXPECT_TRUE(look_alike("map = '@}'", "map = '@}'\nplace = {at = [1, 0], items = ['apple']}"));
}

TEST(View, ShowsAMonsterOnlyToTheRightSense) {
    EXPECT_FALSE(shows_monster("stalker", ""));
    EXPECT_TRUE(shows_monster("stalker", "hero.has = ['see invisible']"));
    EXPECT_FALSE(shows_monster("jackal", "map = '@####'"));
    EXPECT_TRUE(shows_monster("jackal", "map = '@####'\nhero.race = 'elf'"));
    EXPECT_FALSE(shows_monster("jackal", "hero.has = ['blindness']"));
    EXPECT_TRUE(shows_monster("jackal", "hero.has = ['blindness', 'telepathy']"));
    EXPECT_FALSE(shows_monster("kobold zombie", "hero.has = ['blindness', 'telepathy']"));
}

TEST(View, RemembersWhatWasSeenAndNotWhatHappenedSince) {
    Game game =
        run_text("do = ['wear a']\nhero.carrying = ['blindfold']\nplace = {at = [3, 0], items = ['apple']}").game;
    game.level.destroy(*game.level.pile(scene_centre + Point{3, 0}).begin());
    Session session(game);
    EXPECT_EQ(symbol_at(session, {3, 0}), '%');
    session.submit({.verb = Verb::remove, .item = 'a'});
    EXPECT_EQ(symbol_at(session, {3, 0}), '.');
}

TEST(View, LookingChangesNothingEvenInAHallucination) {
    const Session session = session_of("hero.has = ['hallucination']\nplace = {at = [3, 0], monster = 'tame kitten'}");
    const std::uint64_t before = session.hash();
    EXPECT_EQ(all_shown(session), all_shown(session));
    EXPECT_EQ(session.hash(), before);
    EXPECT_EQ(session.view().monsters.at(0).attitude, Attitude::hostile);
    EXPECT_EQ(session.view().status.conditions, EnumSet<StatusCondition>{StatusCondition::hallucinating});
}

TEST(View, FromAfarAMimicTellsNoMoreThanAnItem) {
    const Point far = scene_centre + Point{5, 0};
    Game game = session_of("place = [{at = [5, 0], monster = 'asleep small mimic'}]").game();
    game.level.body_at(far)->disguise = ItemKind::ring_of_conflict;
    game.level.body_at(far)->scenery.reset();
    EXPECT_EQ(Session(game).describe(far), "a ring");
}

TEST(View, AnEngulfedHeroSeesTheStomachAndOnlySensesTheRest) {
    const auto rows_inside = [](const std::string& senses) {
        const Session inside = first_session_where(
            "place = [{at = [1, 0], monster = 'fog cloud'}, {at = [3, 0], monster = 'peaceful Oracle'}, "
            "{at = [2, 1], items = 'apple'}]\ndo = 'wait 13'\n" +
                senses,
            [](const Session& tried) { return tried.game().hero.engulfed(); });
        EXPECT_THAT(inside.describe(scene_centre + Point{0, 1}), testing::StartsWith("interior of a "));
        const View view = inside.view();
        std::vector<std::string> rows(3);
        Area{scene_centre - Point{2, 1}, scene_centre + Point{3, 1}}.for_each(
            [&](Point at) { rows[at.y - scene_centre.y + 1] += view.map[at].symbol; });
        return rows;
    };
    EXPECT_THAT(rows_inside(""), testing::ElementsAre(R"( /-\  )", " |@|  ", R"( \-/  )"));
    EXPECT_EQ(rows_inside("hero.has = ['blindness', 'telepathy']")[1], " |@| @");
}

}  // namespace
}  // namespace naiad
