#include "web/tile_names.hpp"

#include <gmock/gmock.h>

#include <fmt/format.h>
#include <filesystem>
#include <fstream>
#include <set>
#include "base/text.hpp"
#include "lore/editions/catalogue.hpp"
#include "support/sessions.hpp"

namespace naiad {
namespace {

using testing::ElementsAre;

/// Of the shapes and recipes, where ".*" stands for every scheme, and of the schemes, as in "effect/*.fire".
std::set<std::string> names_in_the_art() {
    const std::filesystem::path folder = NAIAD_ROOT "/python/naiad/art";
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        const std::string group = entry.path().lexically_relative(folder).begin()->stem().string() + "/";
        std::ifstream file(entry.path());
        for (std::string line; entry.is_regular_file() && std::getline(file, line);) {
            if (line.starts_with('[')) names.insert(group + line.substr(1, line.find(']') - 1));
            if (line.starts_with("scheme ")) names.insert(group + "*." + split(line, " ").at(1));
            if (line.find(" = ") != std::string::npos) names.insert(group + line.substr(0, line.find(" = ")));
        }
    }
    return names;
}

void expect_drawn(const std::string& tile) {
    static const std::set<std::string> names = names_in_the_art();
    if (names.contains(tile)) return;
    const std::size_t dot = std::min(tile.find('.'), tile.size());
    EXPECT_TRUE(names.contains(tile.substr(0, dot) + ".*")) << tile;
    EXPECT_TRUE(names.contains(tile.substr(0, tile.find('/')) + "/*" + tile.substr(dot))) << tile;
}

TEST(TileNames, EverySpeciesTrapAndGroundIsDrawn) {
    for (const Species species : all_of<Species>) expect_drawn(tile_of(species));
    for (const TrapKind trap : all_of<TrapKind>) expect_drawn(tile_of(trap));
    for (const Ground ground : all_of<Ground>) {
        if (ground != Ground::floor) expect_drawn("ground/" + art_name(name_of(ground)));
    }
    for (const Branch branch : all_of<Branch>) expect_drawn("ground/floor." + art_name(name_of(branch)));
}

TEST(TileNames, EveryAppearanceIsDrawnInEveryEdition) {
    for (const Edition edition : all_of<Edition>) {
        for (const ItemKind look : all_of<ItemKind>) expect_drawn(tile_of_look(look, edition));
    }
}

TEST(TileNames, EveryEffectIsDrawn) {
    View view;
    view.hero = {5, 5};
    for (const Point step : {Point{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}) {
        expect_drawn(tile_of(Glimpse{.what = Glimpsed::blast, .step = step}, {}, view.rules.items));
        for (const Species engulfer : {Species::trapper, Species::fog_cloud}) {
            view.map[view.hero + step] = {.shown = Shown::stomach, .species = engulfer};
            expect_drawn(tiles_at(view, view.hero + step).at(0));
        }
    }
    for (const Colour colour : all_of<Colour>) {
        for (const Harm harm : all_of<Harm>) {
            const Glimpse ray{.symbol = '/', .colour = colour, .what = Glimpsed::ray, .harm = harm};
            expect_drawn(tile_of(ray, {}, view.rules.items));
        }
    }
    for (const char symbol : std::string("|-\\/*"))
        expect_drawn(tile_of(Glimpse{.symbol = symbol}, {}, view.rules.items));
    for (const char danger : std::string("012345")) {
        view.map[{20, 5}] = {.symbol = danger, .shown = Shown::warning};
        expect_drawn(tiles_at(view, {20, 5}).at(0));
    }
}

TEST(TileNames, TheHeroIsDrawnByRoleUnlessInAnotherShape) {
    for (const Role role : all_of<Role>) {
        for (const Gender gender : {Gender::male, Gender::female})
            expect_drawn(fmt::format("hero/{}-{}", name_of(role), name_of(gender)));
    }
    for (const std::string race : {"human", "elf", "gnome", "orc"}) {
        View view = session_of("hero = { role = 'wizard', gender = 'female', race = '" + race + "' }").view();
        EXPECT_THAT(tiles_at(view, view.hero), ElementsAre("hero/wizard-female")) << race;
        view.map[view.hero].species = Species::newt;
        EXPECT_THAT(tiles_at(view, view.hero), ElementsAre("monster/newt"));
    }
}

TEST(TileNames, AThingLooksTheSameInThePackAsOnTheFloor) {
    for (const std::string role : {"wizard", "healer", "tourist"}) {
        const Session session(NewGame{.seed = 5, .character = {.role = from_name<Role>(role)}});
        const View view = session.view();
        for (const PackEntry& item : view.pack) {
            ASSERT_TRUE(item.kind) << item.text;
            EXPECT_EQ(tile_of(item, view), tile_of_look(session.game().appearances[*item.kind], view.rules.items));
        }
    }
}

TEST(TileNames, ABlastInAReplayIsToldFromARay) {
    const std::vector<Glimpse> marks{{.at = {5, 5}, .symbol = '*', .colour = Colour::orange},
                                     {.at = {5, 4}, .symbol = '-', .colour = Colour::orange},
                                     {.at = {9, 4}, .symbol = '-', .colour = Colour::orange}};
    EXPECT_EQ(tile_of(marks[0], marks, Edition::nethack_3_6), "effect/blast-middle.fire");
    EXPECT_EQ(tile_of(marks[1], marks, Edition::nethack_3_6), "effect/blast-north.fire");
    EXPECT_EQ(tile_of(marks[2], marks, Edition::nethack_3_6), "effect/ray-level.fire");
}

std::vector<std::string> tiles_beside(const std::string& placed) {
    const Session session = session_of("place = [{ at = [1, 0], " + placed + " }]");
    return tiles_at(session.view(), scene_centre + Point{1, 0});
}

TEST(TileNames, ATileTellsNoMoreThanTheHeroKnows) {
    EXPECT_EQ(tiles_beside("items = 'magic lamp'"), tiles_beside("items = 'oil lamp'"));
    EXPECT_EQ(tiles_beside("items = 'luckstone'"), tiles_beside("items = 'loadstone'"));
    EXPECT_EQ(tiles_beside("items = 'diamond'"), tiles_beside("items = 'worthless piece of white glass'"));

    const Session session = session_of("place = [{ at = [1, 0], items = 'wand of wishing' }]");
    const ItemKind look = session.game().appearances[ItemKind::wand_of_wishing];
    ASSERT_NE(look, ItemKind::wand_of_wishing);
    EXPECT_THAT(tiles_at(session.view(), scene_centre + Point{1, 0}),
                ElementsAre("wand/" + std::string(info(look).appearance)));
}

TEST(TileNames, CorpsesStatuesAndPilesShowWhatTheyAre) {
    EXPECT_THAT(tiles_beside("items = 'jackal corpse'"), ElementsAre("corpse/jackal"));
    EXPECT_THAT(tiles_beside("items = 'statue of a wolf'"), ElementsAre("statue/wolf"));
    EXPECT_THAT(tiles_beside("items = ['apple', 'pear']"), ElementsAre(testing::StartsWith("food/"), "mark/pile"));
}

}  // namespace
}  // namespace naiad
