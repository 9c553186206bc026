#include "session/save/snapshot.hpp"

#include <gmock/gmock.h>
#include <zstd.h>

#include <nlohmann/json.hpp>

#include "session/save/save_contents.hpp"
#include "session/save/save_error.hpp"
#include "support/sessions.hpp"

namespace naiad {
namespace {

using nlohmann::json;
using testing::HasSubstr;

constexpr std::string_view magic = "Naiad save\n";

Session sample() {
    return session_of(
        "here = 'down stairs'\ndo = ['name a Edge', 'move down']\nhero = {role = 'valkyrie', kit = true}");
}

std::string packed(std::string_view document) {
    std::string bytes(ZSTD_compressBound(document.size()), '\0');
    bytes.resize(ZSTD_compress(bytes.data(), bytes.size(), document.data(), document.size(), 1));
    return std::string(magic) + bytes;
}

/// A small game's save with a change to its contents, and nothing wrong with its wrapping.
std::string edited(const std::function<void(json&)>& edit) {
    json tree = contents_of_save(session_of("hero.carrying = ['apple']").save());
    edit(tree);
    std::string document;
    json::to_cbor(tree, document);
    return packed(document);
}

std::string complaint_of_save(std::string_view bytes) {
    try {
        Session::load(bytes);
    } catch (const SaveError& error) {
        return error.what();
    }
    return "";
}

std::string complaint_with(const std::string& path, const json& value) {
    return complaint_of_save(edited([&](json& tree) { tree.at(json::json_pointer(path)) = value; }));
}

TEST(Save, ComesBackTheSameAndPlaysOnAlike) {
    Session original = sample();
    Session loaded = Session::load(original.save());
    EXPECT_TRUE(loaded.save() == original.save());
    for (Session* session : {&original, &loaded}) session->submit({.verb = Verb::go_up});
    EXPECT_EQ(loaded.hash(), original.hash());
    EXPECT_TRUE(loaded.view().map == original.view().map);
}

TEST(Save, KeepsAnOpenQuestion) {
    Session original = sample();
    original.submit({.verb = Verb::drop});
    const Session loaded = Session::load(original.save());
    ASSERT_NE(loaded.question(), nullptr);
    EXPECT_EQ(loaded.question()->prompt, "What do you want to drop?");
}

TEST(Save, AMissingFieldTakesItsDefaultAndAStrangeOneIsSkipped) {
    const Session session = Session::load(edited([](json& tree) {
        tree["game"].erase("settings");
        tree["game"]["weather"] = "fine";
    }));
    EXPECT_EQ(session.game().settings.fruit, "slime mold");
}

TEST(DamagedSave, OtherFilesAreToldApart) {
    EXPECT_EQ(complaint_of_save(""), "it is empty");
    EXPECT_EQ(complaint_of_save("here = 'fountain'"), "it is not a Naiad save file");
    EXPECT_THAT(complaint_of_save(packed("no document")), HasSubstr("garbled"));
}

TEST(DamagedSave, CutShortAnywhereItIsRefused) {
    const std::string bytes = sample().save();
    for (std::size_t length = 0; length < bytes.size(); length += 13)
        EXPECT_NE(complaint_of_save(bytes.substr(0, length)), "") << length;
}

TEST(DamagedSave, AChangedByteNeverGivesAnotherGame) {
    const Session original = sample();
    const std::string bytes = original.save();
    for (std::size_t index = 0; index < bytes.size(); index += 13) {
        std::string damaged = bytes;
        damaged[index] = static_cast<char>(~damaged[index]);
        EXPECT_TRUE(!complaint_of_save(damaged).empty() || Session::load(damaged).hash() == original.hash()) << index;
    }
}

TEST(DamagedSave, TooLargeIsRefusedBeforeItIsUnpacked) {
    EXPECT_THAT(complaint_of_save(packed(std::string((std::size_t{64} << 20U) + 1, '\0'))),
                HasSubstr("more than 64 MiB"));
}

TEST(DamagedSave, TooDeepIsRefusedBeforeItFillsTheStack) {
    constexpr char list_of_one = '\x81';
    EXPECT_THAT(complaint_of_save(packed(std::string(1'000'000, list_of_one) + '\0')), HasSubstr("garbled"));
}

TEST(DamagedSave, AFewBytesCannotAskForGigabytes) {
    EXPECT_THAT(complaint_with("/game/other_levels", std::vector(100'000, json::object())),
                HasSubstr("256 MiB of memory"));
}

TEST(DamagedSave, ANewerFormatOrNameIsExplained) {
    EXPECT_THAT(complaint_with("/format", save_format + 1), HasSubstr("newer version"));
    EXPECT_THAT(complaint_with("/game/hero/role", "plumber"), HasSubstr("does not know"));
}

TEST(Save, AHarmlessSlipIsMendedAndCostsNoGame) {
    const Session session =
        Session::load(edited([](json& tree) { tree["game"]["level"]["bodies"][0]["hit_points"] = 105; }));
    EXPECT_EQ(session.view().status.hit_points, 100);
}

TEST(DamagedSave, AnUnsoundGameIsRefused) {
    EXPECT_EQ(complaint_with("/game/turn", 5), "");
    EXPECT_THAT(complaint_with("/game/turn", "five"), HasSubstr("not those of a game"));
    EXPECT_THAT(complaint_with("/game/level/tiles/squares/0", 9999), HasSubstr("map is garbled"));
    EXPECT_THAT(complaint_with("/game/hero/body", 0), HasSubstr("the hero is missing"));
    EXPECT_THAT(complaint_with("/game/level/bodies/0/at/x", 500), HasSubstr("unsound"));
    EXPECT_THAT(complaint_with("/game/level/items/0/next", ItemId::of(0, 0).bits), HasSubstr("circle"));
}

TEST(Save, IsRefusedIfItsSteedOrJourneyIsNotReal) {
    const auto complaint_of = [](const std::string& key, const json& value) {
        return complaint_of_save(edited([&](json& tree) { tree["game"][key] = value; }));
    };
    EXPECT_THAT(complaint_with("/game/level/steed", BodyId::of(0, 0).bits), HasSubstr("steed"));
    EXPECT_THAT(complaint_of("journey", {{"depth", 500}}), HasSubstr("outside the dungeon"));
}

}  // namespace
}  // namespace naiad
