#include "world/query/teleport_ban.hpp"

namespace naiad {
namespace {

bool is_lord_of_demons(const Body& body) {
    return !body.is_hero() && body.is(Trait::demon) && body.species().traits.has_any({Trait::lord, Trait::prince});
}

}  // namespace

bool is_teleport_barred(const Game& game, const Body& body) {
    const Level& level = game.level;
    if (is_in_stasis(game)) return true;
    if (!game.rules.demon_lords_bar_teleports || level.branch != Branch::gehennom)
        return level.is(SiteTrait::no_teleport);
    const bool is_lair = is_any_of(level.site, Site::asmodeus, Site::juiblex, Site::baalzebub, Site::orcus);
    if (level.is(SiteTrait::no_teleport) && !is_lair) return true;
    return !is_lord_of_demons(body) && level.bodies.any(is_lord_of_demons);
}

}  // namespace naiad
