#include "session/spoilers/search.hpp"

#include <gmock/gmock.h>

#include "session/spoilers/topics.hpp"

namespace naiad {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Not;

std::vector<std::string> names_found(std::string_view words, Edition edition = Edition::nethack_3_6) {
    std::vector<std::string> names;
    for (const Headword& headword : headwords_like(words, edition)) names.push_back(headword.name);
    return names;
}

TEST(SpoilerSearch, TheVeryNameComesFirst) {
    EXPECT_THAT(names_found("Wand of Wishing"), ElementsAre("wand of wishing"));
    EXPECT_THAT(names_found("float eye"), ElementsAre("floating eye"));
    EXPECT_THAT(names_found("jackal"), ElementsAre("jackal", "werejackal", "werejackal"));
    EXPECT_EQ(names_found("dog").front(), "dog");
    EXPECT_THAT(names_found("excal"), ElementsAre("Excalibur"));
    EXPECT_THAT(names_found(" "), testing::IsEmpty());
}

TEST(SpoilerSearch, KnowsFixedLooksAndTheWordsOfWishes) {
    EXPECT_THAT(names_found("gray stone"), Contains("luckstone"));
    EXPECT_THAT(names_found("pine"), Not(Contains("wand of wishing")));
    EXPECT_THAT(names_found("floating eyes"), ElementsAre("floating eye"));
    EXPECT_THAT(names_found("2 blessed scrolls of genocide"), ElementsAre("scroll of genocide"));
    EXPECT_THAT(names_found("displacer"), testing::IsEmpty());
}

TEST(SpoilerSearch, ACardHasNoAppearanceThatIsShuffled) {
    const Table card = figures_of({"wand of wishing", ItemKind::wand_of_wishing}, Edition::nethack_3_6);
    EXPECT_EQ(card.title, "Wand of wishing");
    EXPECT_THAT(card.columns, testing::AllOf(Contains("cost"), Not(Contains("appearance"))));
    EXPECT_THAT(card.rows.at(0), Contains(Field{500}));
}

TEST(SpoilerSearch, EveryRowOfAListLeadsToItsCard) {
    for (const Ruleset& rules : known_rulesets()) {
        for (const std::string_view topic : {"monsters", "items", "artifacts", "sites"}) {
            for (const Table& table : spoilers_on(topic, rules, Extent::readable).value_or(Tables{})) {
                const std::vector<Headword> headwords = headwords_of_rows(table, rules.items);
                ASSERT_EQ(headwords.size(), table.rows.size()) << rules.name << " " << table.title;
                EXPECT_EQ(figures_of(headwords.back(), rules.items).rows.size(), 1);
            }
        }
    }
}

}  // namespace
}  // namespace naiad
