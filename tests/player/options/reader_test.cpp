#include <gmock/gmock.h>

#include <fstream>
#include "base/text.hpp"
#include "options_file/sources.hpp"
#include "player/options/option_table.hpp"
#include "support/scratch_folder.hpp"

namespace naiad {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

LoadedOptions read(std::string_view text, unsigned choice = 0) {
    LoadedOptions loaded;
    read_options(loaded, text, "rc", choice);
    return loaded;
}

Options cleanly(std::string_view text) {
    const LoadedOptions loaded = read(text);
    for (const OptionWarning& warning : loaded.warnings) ADD_FAILURE() << warning.line << ": " << warning.text;
    return loaded.options;
}

std::string settings_in(const Options& options) {
    std::string text;
    for (const OptionInfo& option : option_table()) text += "OPTIONS=" + setting_of(option, options) + "\n";
    return text;
}

TEST(OptionsFile, ReadsAlikeHoweverItIsWrittenOrSaved) {
    const std::string clean =
        settings_in(cleanly("OPTIONS=!time,catname:Zoë\nOPTIONS=role:valkyrie,pickup_burden:burdened\n"));
    std::string wide = "\xff\xfe";
    for (const char byte : std::string_view("OPTIONS=!time,catname:Zo\xeb,role:Val,pickup_burden:B"))
        wide += {byte, '\0'};
    const std::string variants[] = {
        "\xef\xbb\xbfOPTIONS=!time,catname:Zoë\r\nOPTIONS=role:valkyrie,pickup_burden:burdened\r\n",
        "options = NoTime , CatName = Zo\xeb  \rOPTION=\trole:VAL,pickup_b:b,,",
        "# mine\nOPTIONS=time:off,\\\n# still\n  catname:Zoë,\\ \n character=Valk # "
        "tough\n:OPTIONS=pickup_burden:Burd,nolegacy",
        wide};
    for (const std::string& text : variants) EXPECT_EQ(settings_in(cleanly(text)), clean) << text;
    EXPECT_EQ(settings_in(cleanly(clean)), clean);
}

TEST(OptionsFile, WhatIsUnknownIsAWarningWithItsLineAndTheRestLoads) {
    const LoadedOptions loaded = read(
        "OPTIONS=showexp,warp,\\\n "
        "role:baker,autodig\n\nnonsense\nMENUCOLOR=\"(\"=red\nBIND=x:dance\nOPTIONS=pick\nOPTIONS=showscore");
    const auto at = [](int line) { return Field(&OptionWarning::line, line); };
    EXPECT_THAT(loaded.warnings, ElementsAre(at(1), at(2), at(4), at(5), at(6), at(7)));
    EXPECT_TRUE(loaded.options.showexp && loaded.options.autodig && loaded.options.showscore);
}

TEST(OptionsFile, ValuesHaveNetHacksMeanings) {
    const Options options = cleanly(
        "OPTIONS=female,DECgraphics,number_pad:3,disclose:+i yv -c,paranoid_confirmation:Confirm hit "
        "Remove,pickup_types:?!,msg_window,pettype:none\nBOULDER=48");
    EXPECT_EQ(options.gender, "female");
    EXPECT_EQ(options.symset, "dec");
    EXPECT_EQ(options.keymap().layout, KeyLayout::phone);
    EXPECT_EQ(options.disclose, "+i na yv ng -c no");
    EXPECT_EQ(options.paranoid_confirmation, "confirm attack remove");
    EXPECT_EQ(options.preferences().autopickup_classes, (EnumSet<ItemClass>{ItemClass::scroll, ItemClass::potion}));
    EXPECT_EQ(options.msg_window, "full");
    EXPECT_EQ(options.pet().kind, PetKind::none);
    EXPECT_EQ(options.boulder, "0");
    EXPECT_EQ(Options{}.preferences(), Preferences{});
}

TEST(OptionsFile, ClassicLeavesWhatWasAskedFor) {
    const Options options = cleanly("OPTIONS=time,classic,hilite_pet");
    EXPECT_TRUE(options.time && options.hilite_pet);
    EXPECT_FALSE(options.notebook || options.extra_warnings || options.perm_invent);
}

TEST(OptionsFile, ChooseTakesOneSection) {
    constexpr std::string_view text =
        "CHOOSE=one, Two\n[one]\nOPTIONS=role:arc\n[two] # this\nOPTIONS=role:wiz\n[]\nOPTIONS=showexp";
    EXPECT_EQ(read(text, 0).options.role, "archeologist");
    EXPECT_EQ(read(text, 1).options.role, "wizard");
    EXPECT_TRUE(read(text, 0).options.showexp);
}

TEST(OptionsFile, PatternsAreExpressionsOrGlobsAndTheLastWins) {
    const Options options = cleanly(R"rc(MENUCOLOR=" cursed "=red
MENUCOLOR="* cursed * (being worn)"=orange&underline
MENUCOLOR="(a+)+=$"=blue
MSGTYPE=hide "You (swap|displace)d? .*"
AUTOPICKUP_EXCEPTION="<*arrow*"
AUTOPICKUP_EXCEPTION=">orcish" # too weak
)rc");
    EXPECT_EQ(options.menu_colours.effect_on("a cursed ring"), Style{Colour::red});
    EXPECT_EQ(options.menu_colours.effect_on("a cursed cap (being worn)"),
              (Style{.colour = Colour::orange, .underline = true}));
    EXPECT_EQ(options.menu_colours.effect_on(std::string(200, 'a')), std::nullopt);
    EXPECT_EQ(options.message_types.effect_on("You swap places with Tom."), MessageType::hide);
    EXPECT_EQ(options.pickup_exceptions.effect_on("3 arrows"), true);
    EXPECT_EQ(options.pickup_exceptions.effect_on("an orcish arrow"), false);
}

TEST(OptionsFile, BindsKeys) {
    const Keymap keys = cleanly("BIND=^t:loot,M-x:pray,,:search,::nothing\nBINDINGS=<space>:wait").keymap();
    EXPECT_EQ(keys.command_of(control('t')), command_named("loot"));
    EXPECT_EQ(keys.command_of(meta('x')), command_named("pray"));
    EXPECT_EQ(keys.command_of(','), command_named("search"));
    EXPECT_EQ(keys.command_of(':'), nullptr);
    EXPECT_EQ(keys.command_of(' '), command_named("wait"));
}

TEST(OptionsFile, SetsSymbols) {
    const Cell fountain{.symbol = '{', .ground = Ground::fountain};
    EXPECT_EQ(Symbols().of(fountain, SymbolSet::ascii), U'{');
    EXPECT_EQ(Symbols().of(fountain, SymbolSet::ibm), U'⌠');
    for (const char* text : {"SYMBOL='fountain':U+2320", R"(SYMBOLS=S_fountain:\xf4)",
                             R"(SYMBOLS=S_ghost:8,S_fountain:\244)", "symbols = s_fountain : ⌠"})
        EXPECT_EQ(cleanly(text).symbols.of(fountain, SymbolSet::ascii), U'⌠') << text;
    EXPECT_EQ(cleanly("SYMBOLS=S_ghost:8").symbols.of({.shown = Shown::monster}, SymbolSet::dec), U'8');
    EXPECT_EQ(read(R"(SYMBOLS=S_fountain:\x1b)").warnings.size(), 1U);
}

TEST(OptionsFile, StoringKeepsTheRest) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "options";
    std::ofstream(file) << "# mine\nOPTIONS=time\nOPTIONS=time,showexp\n";
    store_settings(file, std::vector<std::string>{"!time", "fruit:fig"});
    EXPECT_EQ(contents_of(file), "# mine\nOPTIONS=time,showexp\nOPTIONS=!time\nOPTIONS=fruit:fig\n");
    EXPECT_THAT(load_options(file, 0).warnings, IsEmpty());
}

}  // namespace
}  // namespace naiad
