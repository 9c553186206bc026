#include "world/make/pauper.hpp"
#include <utility>
#include "world/play/inventory.hpp"

namespace naiad {
namespace {

/// The one thing that even the poorest of a role would know by sight.
constexpr std::pair<Role, ItemKind> paupers_lore[] = {{Role::archeologist, ItemKind::touchstone},
                                                      {Role::caveman, ItemKind::flint},
                                                      {Role::healer, ItemKind::book_of_healing},
                                                      {Role::knight, ItemKind::book_of_protection},
                                                      {Role::monk, ItemKind::book_of_protection},
                                                      {Role::priest, ItemKind::book_of_protection},
                                                      {Role::rogue, ItemKind::sack},
                                                      {Role::tourist, ItemKind::sack},
                                                      {Role::wizard, ItemKind::book_of_force_bolt}};

}  // namespace

void make_pauper(Play& play) {
    Hero& hero = play.you;
    for (Item* item : snapshot_of(play.pack())) play.level.destroy(*item);
    hero.last_letter = 0;
    hero.starting_gold = 0;
    hero.spells.clear();
    hero.skills = {};
    hero.practice = {};
    hero.deeds[Deed::began_as_pauper] = 1;
    play.game.discoveries.identified = {};
    for (const auto& [role, kind] : paupers_lore) {
        if (role == hero.role && play.game.catalogue().has(kind)) play.game.discoveries.identified.add(kind);
    }
}

}  // namespace naiad
