// Every kind of item with every command. What it proves is mostly up to the sanitizers and the invariants.
#include <gtest/gtest.h>

#include "rules/turn/turn.hpp"
#include "support/scenes.hpp"
#include "world/make/item_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/state/invariants.hpp"

namespace naiad {
namespace {

constexpr std::string_view workshop = R"(
depth = 5
room = [9, 7]
place = [{at = [1, 0], monster = "hill orc"}, {at = [-1, 0], monster = "tame dog"}, {at = [0, 1], feature = "sink"},
         {at = [0, -1], feature = "pool"}, {at = [1, 1], feature = "locked door"}, {at = [-1, -1], items = ["boulder"]},
         {at = [2, 0], items = ["wand of fire", "3 potions of booze", "troll corpse"]}, {items = ["locked chest", "newt corpse"]}]
[hero]
level = 10
carrying = ["potion of polymorph", "potion of holy water", "scroll of blank paper", "worn leather armor", "bag of holding"]
)";

/// Says yes to everything, and picks at random.
class Obliging final : public Answers {
public:
    explicit Obliging(std::uint64_t seed) : stream_{seed} {}

    Answer reply(const Question& question) override {
        Dice dice(stream_);
        const bool had_enough = ++asked_ > 20;
        if (question.form == Form::key) return {.key = question.keys.front()};
        constexpr std::string_view texts[] = {"newt", "identify", "3", "d", "Elbereth", "!"};
        return {.cancelled = had_enough,
                .key = dice.pick(std::string_view("abcdef")),
                .direction = dice.pick(all_of<Direction>),
                .at = scene_centre + dice.pick(compass_points) + Point{1, 0},
                .text = std::string(dice.pick(texts)),
                .picks = {{.option = dice.below(static_cast<int>(question.options.size()))}}};
    }

private:
    Stream stream_;
    int asked_ = 0;
};

class EveryItem : public testing::TestWithParam<Verb> {};

void try_each_item(const Game& start, Verb verb) {
    std::uint64_t seed = 0;
    for (const ItemInfo& row : start.catalogue().items) {
        if (!row.exists() || row.id == ItemKind::strange_object) continue;
        for (const Beatitude beatitude : all_of<Beatitude>) {
            Game game = start;
            game.streams = {.main = {++seed}, .detail = {seed + index_of(verb) * 10'000}};
            Obliging answers(seed);
            Play play(game, &answers);
            Item& item = make_item(play, row.id);
            item.beatitude = beatitude;
            const char letter = give(play, play.hero(), item).letter;
            try {
                play_command(play, {.verb = verb, .item = letter});
                play_command(play, {.verb = Verb::fight, .direction = Direction::east});
            } catch (const GameOver&) {
                EXPECT_TRUE(game.ending);
            }
            ASSERT_EQ(find_fault(game), std::nullopt) << name_of(beatitude) << " " << full_name(row.id);
            ASSERT_FALSE(messages_of(game).empty()) << full_name(row.id);
        }
    }
}

TEST_P(EveryItem, LeavesTheGameSound) { try_each_item(run_text(workshop).game, GetParam()); }

TEST_P(EveryItem, Of1990LeavesTheGameSound) {
    std::string scene = "rules = '3.0'" + std::string(workshop);
    scene.replace(scene.find("polymorph"), std::string_view("polymorph").size(), "sickness");
    try_each_item(run_text(scene).game, GetParam());
}

INSTANTIATE_TEST_SUITE_P(With, EveryItem,
                         testing::Values(Verb::apply, Verb::dip, Verb::drop, Verb::eat, Verb::engrave, Verb::invoke,
                                         Verb::name_item, Verb::quaff, Verb::quiver, Verb::read, Verb::rub,
                                         Verb::take_off, Verb::throw_item, Verb::tip, Verb::wear, Verb::wield,
                                         Verb::zap, Verb::adjust),
                         [](const testing::TestParamInfo<Verb>& verb) { return std::string(name_of(verb.param)); });

}  // namespace
}  // namespace naiad
