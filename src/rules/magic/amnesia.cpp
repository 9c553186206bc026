#include "rules/magic/amnesia.hpp"
#include "rules/body/skills.hpp"
#include "rules/magic/study.hpp"
#include "world/play/luck.hpp"

namespace naiad {
namespace {

template <class Thing>
void keep_share(Dice& dice, std::vector<Thing>& things, int percent) {
    dice.shuffle(things);
    // Rounded by chance, so that one who knows little is no safer for it.
    const int hundredths = static_cast<int>(things.size()) * percent + dice.below(100);
    things.resize(static_cast<std::size_t>(hundredths / 100));
}

int roll_lost_spells(Play& play, bool confused) {
    const int known = static_cast<int>(play.you.spells.size());
    int lost = play.dice.between(0, known);
    if (confused) lost = std::max(lost, play.dice.between(0, known));
    return lost > 1 && lucky_roll(play, 7) == 0 ? play.dice.die(lost) : lost;
}

}  // namespace

void forget_kinds(Play& play, int percent) {
    Discoveries& discoveries = play.game.discoveries;
    std::vector<ItemKind> kinds;
    for (const ItemInfo& row : play.game.catalogue().items) {
        if (!row.appearance.empty() && (discoveries.identified.has(row.id) || discoveries.called[row.id]))
            kinds.push_back(row.id);
    }
    keep_share(play.detail, kinds, percent);
    for (const ItemKind kind : kinds) {
        discoveries.identified.remove(kind);
        discoveries.called.set(kind, {});
        std::erase_if(discoveries.clues, [&](const Clue& clue) { return clue.look == look_of(play.game, kind); });
    }
}

void forget_levels(Play& play, int percent) {
    std::vector<std::shared_ptr<const Level>*> levels;
    for (auto& stored : play.game.other_levels) {
        if (stored->branch != Branch::sokoban) levels.push_back(&stored);
    }
    keep_share(play.detail, levels, percent);
    for (auto* stored : levels) {
        auto level = std::make_shared<Level>(**stored);
        level->memory = {};
        level->unremembered = {};
        for (const Trap& trap : level->traps()) level->trap_at(trap.at)->seen = trap.kind == TrapKind::hole;
        *stored = std::move(level);
    }
}

/// Where spells have casts the latest are gone. Elsewhere they stay in the list, with nothing to remember them by.
void forget_spells(Play& play, bool confused) {
    std::vector<KnownSpell>& spells = play.you.spells;
    if (spells.empty()) return;
    if (play.rules.spells_have_casts) return spells.resize(play.dice.below(static_cast<int>(spells.size())));
    std::vector<KnownSpell*> lost;
    lost.reserve(spells.size());
    for (KnownSpell& spell : spells) lost.push_back(&spell);
    play.detail.shuffle(lost);
    lost.resize(roll_lost_spells(play, confused));
    for (KnownSpell* spell : lost) spell->learnt_on_turn = play.game.turn - turns_of_memory;
}

void lose_memories_to_feeding(Play& play) {
    if (!play.rules.amnesia_takes_skills) {
        forget_kinds(play, 25);
        return forget_levels(play, 25);
    }
    if (play.dice.chance(1, 5)) forget_spells(play, play.confused());
    if (play.dice.chance(1, 5)) forget_advances(play, play.dice.die(2));
}

}  // namespace naiad
