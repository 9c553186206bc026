#include "player/options/compound_options.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "player/options/setting.hpp"

namespace naiad {
namespace {

Options set_to(std::string_view settings) {
    Options options;
    for (const std::string& setting : split(settings, ",")) set_option(options, setting);
    return options;
}

TEST(Paranoia, AListWithASignChangesTheOneBefore) {
    const std::pair<std::string_view, std::string_view> cases[] = {
        {"paranoid:quit attack,prayconfirm", "quit attack pray"},
        {"paranoid:quit pray,!prayconfirm", "quit"},
        {"prayconfirm:off", "none"},
        {"paranoid:+attack", "pray attack"},
        {"paranoid:+attack wand-break !pray", "attack wand-break"},
        {"paranoid:-pray !quit", "quit"},
        {"paranoid:+attack -pray", "attack"},
        {"paranoid:!attack", "pray"},
        {"paranoid:quit pray,!paranoid:quit", "pray"},
        {"paranoid:quit+attack", "quit attack"},
        {"paranoid:all,paranoid:-all", "none"},
        {"paranoid:none,paranoid:+Remove", "remove"},
        {"!paranoid", "none"}};
    for (const auto& [settings, result] : cases) EXPECT_EQ(set_to(settings).paranoid_confirmation, result) << settings;
    EXPECT_THROW(set_to("paranoid_confirmation"), OptionError);
    EXPECT_THROW(set_to("paranoid:+dance"), OptionError);
}

TEST(NameSuffix, IsTakenOffOnlyWhereItMeansSomething) {
    const Options ada = set_to("name:Ada-Val-Dwa-Fem-Law");
    EXPECT_THAT((std::vector{ada.name, ada.role, ada.race, ada.gender, ada.align}),
                testing::ElementsAre("Ada", "valkyrie", "dwarf", "female", "lawful"));
    EXPECT_EQ(set_to("name:Mary-Jane-Ra").name, "Mary-Jane");
    EXPECT_EQ(set_to("name:Mary-Jane-Ra").role, "ranger");
    EXPECT_EQ(set_to("role:wiz,name:Ada-@").role, "");
    for (const std::string whole : {"Jean-Luc", "Val-Jean", "Jay-Z", "Ada-", "-Val", "Ada-Val-Jones", "Mary-El"})
        EXPECT_EQ(set_to("name:" + whole).name, whole);
}

TEST(Exclusions, AddUpAndAreNeverDrawn) {
    const Options options = set_to("role:!priest,role:nowiz !Ran,race:!human,!gender:male,align:!chaotic");
    EXPECT_THAT(exclusions_of(options), testing::ElementsAre("role:!priest", "role:!ranger", "role:!wizard",
                                                             "race:!human", "gender:!male", "align:!chaotic"));
    std::set<Role> drawn;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Stream stream{seed};
        Dice dice(stream);
        const Character hero = completed(options.character({}), dice);
        drawn.insert(*hero.role);
        EXPECT_TRUE(hero.race != Race::human && hero.gender == Gender::female && hero.alignment != Alignment::chaotic);
        // A Samurai is human whatever is excluded, and the other wishes still hold.
        const Character samurai = completed(options.character({.role = Role::samurai}), dice);
        EXPECT_TRUE(samurai.race == Race::human && samurai.gender == Gender::female);
    }
    EXPECT_EQ(drawn, (std::set{Role::archeologist, Role::caveman, Role::healer, Role::valkyrie}));
    EXPECT_EQ(set_to("role:priest,role:!priest").role, "");
}

TEST(CompoundOptions, ScoresSymbolsAndKeys) {
    EXPECT_EQ(set_to("scores:3 top scores/4 around my score/own scores").scores, (ScoresShown{3, 4, true}));
    EXPECT_EQ(set_to("scores:10t 2a !o").scores, (ScoresShown{10, 2, false}));
    EXPECT_EQ(set_to("!scores").scores, (ScoresShown{0, 0, false}));
    EXPECT_THROW(set_to("scores:7"), OptionError);
    EXPECT_EQ(set_to("S_boulder:0").boulder, "0");
    EXPECT_EQ(set_to("S_ghost:8").symbols.of({.shown = Shown::monster}, SymbolSet::ascii), U'8');
    EXPECT_THROW(set_to("S_nonsense:8"), OptionError);
    EXPECT_EQ(set_to("menu_search:;").meaning_of(';', KeyContext::menu), U':');
    EXPECT_EQ(set_to("menu_search:;").meaning_of(';', KeyContext::cursor), U';');
    EXPECT_THROW(set_to("menu_search:a"), OptionError);
    EXPECT_FALSE(set_to("petattr:n").hilite_pet);
}

}  // namespace
}  // namespace naiad
