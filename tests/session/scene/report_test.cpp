#include "session/scene/report.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/scenes.hpp"

namespace naiad {
namespace {

using nlohmann::json;

json report_of(std::string_view scene, std::uint64_t seed = 1) {
    return json::parse(json_report(run_text(scene, seed)));
}

/// Fields may be added to the report, but those that programs rely on must stay.
void expect_fields(const json& found, std::string_view wanted) {
    const json fields = json::parse(wanted);
    for (const auto& [key, value] : fields.items()) EXPECT_EQ(found.value(key, json("missing")), value) << key;
}

TEST(Report, OfAnEmptySceneHasTheDefaults) {
    const json report = report_of("", 7);
    expect_fields(report, R"({"seed": 7, "turn": 1, "depth": 1, "dead": false, "here": "floor", "messages": [],
        "asked": [], "genocided": [], "inventory": [], "floor": [], "monsters": [], "features": [], "traps": []})");
    expect_fields(report["hero"], R"({"at": [0, 0], "hp": 100, "max_hp": 100, "pw": 50, "max_pw": 50, "ac": 10,
        "level": 1, "xp": 0, "str": 12, "int": 12, "wis": 12, "dex": 12, "con": 12, "cha": 12,
        "exercise": {"str": 0, "wis": 0, "dex": 0, "con": 0}, "luck": 0, "gold": 0, "nutrition": 900,
        "alignment": "neutral", "alignment_record": 10, "gender": "male", "form": null, "has": [], "spells": []})");
}

TEST(Report, TellsTheTruthAboutTheHeroAndThePack) {
    const json report = report_of(R"(
        do = ["move southwest"]
        [hero]
        level = 5
        gold = 30
        has = ["see invisible"]
        spells = ["knock"]
        carrying = ['worn cursed greased rusty +2 ring mail', 'wand of digging (1:5)'])");
    expect_fields(report["hero"], R"({"at": [-1, 1], "ac": 6, "xp": 160, "gold": 30, "has": ["see-invisible"],
        "spells": ["knock"]})");
    ASSERT_EQ(report["inventory"].size(), 2U);
    expect_fields(report["inventory"][0], R"({"letter": "a", "class": "armor", "name": "ring mail", "count": 1,
        "buc": "cursed", "enchantment": 2, "erosion": 1, "artifact": null, "is": ["equipped", "greased"]})");
    expect_fields(report["inventory"][1], R"({"letter": "b", "class": "wand", "name": "digging", "charges": 5})");
}

TEST(Report, ListsWhatIsOnTheLevel) {
    const json report = report_of(R"(
        [[place]]
        at = [2, -1]
        feature = 'looted sink'
        items = ['3 apples']
        monster = 'peaceful asleep unarmed gnome')");
    EXPECT_EQ(report["features"], json::parse(R"([{"at": [2, -1], "name": "sink"}])"));
    expect_fields(report["floor"].at(0), R"({"at": [2, -1], "name": "apple", "count": 3})");
    expect_fields(report["monsters"].at(0),
                  R"({"at": [2, -1], "name": "gnome", "attitude": "peaceful", "carrying": 0, "is": ["asleep"]})");
}

TEST(Report, IsTakenBeforeTheLastCommandsTurnIsOver) {
    EXPECT_EQ(report_of("do = ['wait']")["turn"], 1);
    EXPECT_EQ(report_of("do = ['wait 5', 'search 2']")["turn"], 7);
}

TEST(Report, DeathEndsTheRun) {
    const json report =
        report_of("do = ['wear a', 'wait 50', 'drop b']\nhero.carrying = ['amulet of strangulation', 'apple']");
    EXPECT_EQ(report["dead"], true);
    EXPECT_LT(report["turn"], 10);
    EXPECT_EQ(report["floor"], json::array());
}

TEST(Transcript, PutsEachMessageUnderItsCommand) {
    const Scene scene = read_scene("do = ['drop a', 'pickup']\nhero.carrying = ['apple']", "scene");
    EXPECT_THAT(transcript(scene, run_scene(scene, 1)),
                testing::StartsWith("> drop a\nYou drop an apple.\n> pickup\na - an apple.\n\nTurn 2, depth 1"));
}

TEST(Summary, CountsAMessageOnceARun) {
    Summary summary;
    summary.add(run_text("do = ['pickup', 'pickup']"));
    summary.add(run_text(""));
    summary.add(run_text(""));
    EXPECT_THAT(summary.text(), testing::HasSubstr("1   33.3%  There is nothing here to pick up."));
}

}  // namespace
}  // namespace naiad
