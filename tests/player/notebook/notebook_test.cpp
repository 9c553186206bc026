#include <gmock/gmock.h>

#include <fmt/format.h>
#include "lore/editions/catalogue.hpp"
#include "player/notebook/notebook.hpp"
#include "rules/shops/shop_prices.hpp"
#include "support/playout.hpp"
#include "support/sessions.hpp"
#include "world/query/perception.hpp"

namespace naiad {
namespace {

/// Returns how many appearances have a clue.
std::size_t expect_the_truth_among_the_candidates(const Session& session) {
    const Game& game = session.game();
    const Notebook notebook(session.view());
    for (const auto& [look, candidates] : notebook.entries()) {
        const auto is_true = [&, own = look](const Candidate& candidate) {
            return look_of(game, candidate.kind) == own;
        };
        EXPECT_TRUE(std::ranges::any_of(candidates, is_true)) << game.rules.name << ", seed " << game.seed << "\n"
                                                              << testing::PrintToString(notebook.page());
    }
    return notebook.entries().size();
}

std::string scene_with(const Ruleset& rules, ItemKind kind, std::uint64_t number, std::string_view rest) {
    constexpr std::string_view states[] = {"", "'blindness'", "'hallucination'", "'blindness', 'hallucination'"};
    return fmt::format("rules = '{}'\nhero.has = [{}]\nhero.carrying = '{}{}'\n{}", rules.name, states[number % 4],
                       number % 8 >= 4 && info(kind).is_enchantable() ? "-2 " : "", full_name(kind), rest);
}

TEST(Notebook, NoSinkOrEngravingRulesOutTheTruth) {
    std::size_t clues = 0;
    std::uint64_t number = 0;
    for (const Ruleset& rules : known_rulesets()) {
        const int rounds = is_any_of(rules.name, "3.6", "3.0") ? 9 : 1;
        for (const ItemInfo& row : catalogues[rules.items].items) {
            for (int round = 0;
                 round < rounds && row.exists() && is_any_of(row.item_class, ItemClass::ring, ItemClass::wand);
                 ++round) {
                const bool cluttered = ++number % 3 == 0;
                const std::string rest =
                    row.item_class == ItemClass::ring
                        ? fmt::format("here = 'sink'\ndo = ['drop a']\n{}",
                                      cluttered ? "place = [{items = 'rock'}]" : "")
                        : fmt::format("do = [{}'engrave a x']", cluttered ? "'engrave - y', " : "");
                clues +=
                    expect_the_truth_among_the_candidates(session_of(scene_with(rules, row.id, number, rest), number));
            }
        }
    }
    EXPECT_GT(clues, 500U);
}

TEST(Notebook, NoPriceRulesOutTheTruth) {
    int clues = 0;
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        const Game game = session_of(fmt::format("generate = true\ndepth = {}\nhero.cha = {}\nhero.role = '{}'",
                                                 2 + seed % 3, 3 + seed % 20, seed % 2 == 0 ? "tourist" : "monk"),
                                     seed)
                              .game();
        for (const Item& item : game.level.items) {
            for (const Evidence evidence : {Evidence::asking_price, Evidence::offer}) {
                const std::optional<Clue> clue = game.level.shops.empty()
                                                     ? std::nullopt
                                                     : price_clue(game, game.level.shops.front(), item, evidence);
                if (!clue || clue->price == 0 || item.type().appearance.empty()) continue;
                ++clues;
                EXPECT_THAT(weigh(game.catalogue().kinds_that_look_like(item.kind), {&*clue, 1}, game.rules),
                            testing::Contains(testing::Field(&Candidate::kind, item.kind)))
                    << full_name(item.kind) << " for " << clue->price;
            }
        }
    }
    EXPECT_GT(clues, 300);
}

TEST(Notebook, NoRandomPlayRulesOutTheTruth) {
    std::size_t clues = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Session session = session_of(R"(
room = [3, 3]
place = [{at = [1, 0], feature = "sink"}]
do = ["engrave a x", "engrave b x", "engrave c x", "move east", "drop d", "drop e"]
hero.carrying = ["wand of probing", "wand of polymorph", "wand of cancellation", "ring of hunger", "ring of searching",
                 "ring of stealth", "scroll of amnesia", "potion of blindness", "potion of hallucination"]
)",
                                     seed);
        RandomPlayer player(seed);
        for (int count = 0; count < 200 && !session.over(); ++count) make_move(session, player.next_move(session));
        clues += expect_the_truth_among_the_candidates(session);
    }
    EXPECT_GT(clues, 0U);
}

TEST(Notebook, OneSolvedLookLeavesTheOtherCandidateToTheNext) {
    const Session session = session_of("hero.carrying = 'wand of sleep'\ndo = ['engrave a x', 'wish wand of death']");
    const View view = session.view();
    EXPECT_EQ(Notebook(view).solution(view.pack[0].look.value()), ItemKind::wand_of_sleep);
}

TEST(Notebook, APetGivesACurseAway) {
    const Session session = first_session_where(
        "room = [3, 3]\nplace = [{at = [1, 1], monster = 'tame kitten'}, {at = [1, 0], items = 'cursed mace'}]\ndo = "
        "['wait 30', 'move east']",
        [](Session& tried) {
            const View view = tried.view();
            return !view.underfoot.empty() && view.underfoot.front().shunned;
        });
    View view = session.view();
    Notebook(view).annotate(view);
    EXPECT_EQ(view.underfoot.front().note, "a pet shunned it");
}

}  // namespace
}  // namespace naiad
