#include "session/fair/belongings.hpp"

#include "session/fair/forgetting.hpp"
#include "session/fair/qualities.hpp"
#include "world/query/belongings.hpp"
#include "world/query/load.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

/// All that the hidden side of the hero's gear has a visible effect on.
struct Impression {
    Burden burden;
    int armor_class;
    int gold;  // the score counts that in containers
    std::vector<int> attributes;
    std::vector<std::pair<bool, int>> monsters;  // whether each is spotted, and the warning of it

    bool operator==(const Impression&) const = default;
};

Impression impression_of(const Game& game) {
    Impression impression{.burden = burden_with(game),
                          .armor_class = armor_class(game, game.hero_body()),
                          .gold = all_gold_of(game.level, game.hero_body())};
    for (const Attribute which : all_of<Attribute>) impression.attributes.push_back(attribute(game, which));
    for (const Body& body : game.level.bodies) {
        if (!body.is_hero()) impression.monsters.emplace_back(can_spot(game, body), danger_of(game, body));
    }
    return impression;
}

}  // namespace

Relabelling redraw_belongings(Game& game, const Identities& identities, Workshop& workshop, Stream kinds) {
    constexpr int most_attempts = 200;
    const Game before = game;
    const Impression impression = impression_of(before);
    for (int attempt = 0; attempt < most_attempts; ++attempt) {
        const Relabelling relabelling = identities.draw(kinds);
        forget_carried_contents(game);
        relabel(game, relabelling);
        redraw_pack(game, workshop);
        if (impression_of(game) == impression) return relabelling;
        game = before;
    }
    Identities pinned = identities;
    pinned.pin_what_is_carried();
    const Relabelling relabelling = pinned.draw(kinds);
    relabel(game, relabelling);
    return relabelling;
}

}  // namespace naiad
