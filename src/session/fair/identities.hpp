// Which kind each unidentified appearance is.
#pragma once

#include <map>

#include "world/state/game.hpp"

namespace naiad {

struct Relabelling {
    EnumArray<ItemKind, ItemKind> kinds{all_of<ItemKind>};  // what the things become that the hero has met
    EnumArray<ItemKind, ItemKind> appearances;              // as in `Game`
};

class Identities {
public:
    /// Weighs all that the hero has to go by. The game must outlive it.
    explicit Identities(const Game& game);

    /// From now on the things in the hero's pack keep their kinds.
    void pin_what_is_carried();
    Relabelling draw(Stream& stream) const;

private:
    /// Kinds that could be taken for each other. The suspects are those that the hero has met, in the order of
    /// meeting, since their own would give them away.
    struct Lineup {
        std::vector<ItemKind> kinds;
        std::vector<ItemKind> suspects;
        std::vector<std::vector<int>> weights;  // for each suspect, of each kind
    };

    void meet(ItemKind kind);
    void meet_all_on(const Level& level);
    void meet_the_called();
    void rule_out(ItemKind suspect, auto&& is_impossible);
    void pin(ItemKind suspect);
    bool is_open(ItemKind kind) const;
    void draw_lineup(const Lineup& lineup, Relabelling& relabelling, Stream& stream) const;

    const Game& game_;
    std::map<ItemKind, Lineup> lineups_;                      // by their first kind
    EnumArray<ItemKind, std::optional<ItemKind>> lineup_of_;  // each suspect
};

/// Changes the discoveries, the appearances and the hero's level.
void relabel(Game& game, const Relabelling& relabelling);
void relabel(Level& level, const Relabelling& relabelling);

}  // namespace naiad
