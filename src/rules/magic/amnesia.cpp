#include "rules/magic/amnesia.hpp"

namespace naiad {
namespace {

template <class Thing>
void keep_share(Dice& dice, std::vector<Thing>& things, int percent) {
    dice.shuffle(things);
    // Rounded by chance, so that one who knows little is no safer for it.
    const int hundredths = static_cast<int>(things.size()) * percent + dice.below(100);
    things.resize(static_cast<std::size_t>(hundredths / 100));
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
        discoveries.called[kind] = {};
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
        level->unremembered = SquareSet::everywhere();
        for (const Trap& trap : level->traps()) level->trap_at(trap.at)->seen = trap.kind == TrapKind::hole;
        *stored = std::move(level);
    }
}

}  // namespace naiad
