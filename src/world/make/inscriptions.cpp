#include "world/make/inscriptions.hpp"
#include "base/text.hpp"
#include "lore/dungeon/rumours.hpp"

namespace naiad {
namespace {

void write_worn(Play& play, Point at, std::string text, Lettering lettering, int worn_letters) {
    for (; worn_letters > 0; --worn_letters) {
        char& letter = play.detail.pick(text);
        letter = blurred(letter);
    }
    if (play.level.engraving_at(at) == nullptr)
        play.level.engravings.push_back({at, std::string(trimmed(text)), lettering});
}

void maybe_scrawl(Play& play, Area floor) {
    Dice& dice = play.detail;
    if (!dice.chance(1, 27 + 3 * play.level.depth)) return;
    std::span<const std::string_view> words = sayings();
    if (dice.chance(3, 4)) words = play.game.catalogue().hearsay.rumours(dice.chance(1, 2));
    const std::string text(dice.pick(words));
    const int x = dice.between(floor.first.x, floor.last.x);
    const Point at{x, dice.between(floor.first.y, floor.last.y)};
    if (play.level.terrain(at) == Terrain::floor)
        write_worn(play, at, text, Lettering::ink, static_cast<int>(text.size()) / 4);
}

}  // namespace

void write_hint(Play& play, Point at, TrapKind kind) {
    write_worn(play, at, kind == TrapKind::trap_door ? "Shortcut, one way only" : "Treasury staff only",
               Lettering::dust, 5);
}

void scrawl_graffiti(Play& play, Stream stream) {
    const DetailStream detail(play, stream);
    for (const Room& room : play.level.rooms) {
        if (room.kind == RoomKind::ordinary) maybe_scrawl(play, room.floor);
    }
}

}  // namespace naiad
