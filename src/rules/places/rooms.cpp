#include "rules/places/rooms.hpp"
#include <fmt/format.h>
#include <algorithm>
#include "rules/body/vigour.hpp"
#include "rules/gods/temple.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

struct Ambience {
    RoomKind kind;
    std::string_view on_entering;
    std::array<std::string_view, 3> sounds;  // the last only when hallucinating
};

constexpr Ambience ambiences[] = {
    {RoomKind::shop,
     "",
     {"You hear someone cursing shoplifters.", "You hear the chime of a cash register.",
      "You hear a closing-down sale!"}},
    {RoomKind::temple,
     "",
     {"You hear voices raised in a hymn.", "You hear a plea for donations.", "You hear a choir of kazoos!"}},
    {RoomKind::vault,
     "",
     {"You hear boots pacing to and fro behind the walls.", "You hear coins being stacked.",
      "You hear a piggy bank squeal!"}},
    {RoomKind::throne_room,
     "Gold and tapestries: this is a throne room!",
     {"You hear the tones of courtly conversation.", "You hear a sceptre pounded in judgment.",
      "You hear a jester dying on stage!"}},
    {RoomKind::leprechaun_hall, "Little green hats everywhere: this is a leprechaun hall!", {}},
    {RoomKind::zoo,
     "You enter a treasure zoo!",
     {"You hear a chorus of grunts and snores.", "You hear something large turn over in its sleep.",
      "You hear an ark being loaded!"}},
    {RoomKind::beehive,
     "The walls are wax: this is a beehive!",
     {"You hear the hum of many wings.", "You hear a swarm in a temper.", "You hear a spelling bee!"}},
    {RoomKind::morgue,
     "The air here is cold, and smells of graves...",
     {"A dead hush falls over the level.", "A shiver runs down your spine.", "You hear a skeleton crew at work!"}},
    {RoomKind::drawn,
     "",
     {"You hear a strange wind.", "You hear someone raving in verse.", "You hear a weather forecast!"}},
    {RoomKind::themed, "", {}},
    {RoomKind::anthole, "You enter an anthole!", {}},
    {RoomKind::barracks,
     "Bunks in rows: this is a barracks!",
     {"You hear blades being honed.", "You hear dice being thrown.", "You hear potatoes being peeled!"}},
    {RoomKind::swamp,
     "It looks rather muddy down here.",
     {"You hear mosquitoes!", "You smell marsh gas!", "You hear a banjo!"}},
    {RoomKind::cockatrice_nest, "Feathers, filth and statues: this is a nest!", {}},
};

const Ambience& ambience_of(RoomKind kind) { return *std::ranges::find(ambiences, kind, &Ambience::kind); }

bool is_lived_in(const Level& level, const Room& room) {
    return is_any_of(room.kind, RoomKind::vault, RoomKind::swamp) || level.bodies.any([&](const Body& body) {
        return room.floor.contains(body.at) && (body.is(Mood::asleep) || body.post != nowhere);
    });
}

[[gnu::noinline]] void enter(Play& play, const Room& room) {
    if (room.kind == RoomKind::temple) return enter_temple(play, room);
    const std::string_view words = ambience_of(room.kind).on_entering;
    if (words.empty() || !is_lived_in(play.level, room)) return;
    play.say("{}", words);
    interrupt(play);
    const bool echoes = is_any_of(room.kind, RoomKind::zoo, RoomKind::throne_room, RoomKind::morgue, RoomKind::swamp);
    if (!echoes || is_stealthy(play.game)) return;
    for (Body& body : play.level.bodies) {
        if (!body.is_hero() && play.detail.chance(1, 3)) body.moods.remove(Mood::asleep);
    }
}

/// A temple gives its god away, and a vault whether it still has gold.
[[gnu::noinline]] std::string sound_of(Play& play, const Room& room) {
    const int choice = play.cosmetic.below(2) + (play.hallucinating() ? 1 : 0);
    const Body* priest = room.kind == RoomKind::temple && !play.hallucinating() ? priest_of(play.level, room) : nullptr;
    if (priest != nullptr && !play.level.has_high_altars() && play.cosmetic.chance(2, 3))
        return fmt::format("You hear {} {}.", choice == 0 ? "a hymn to" : "a supplicant calling on",
                           play.game.god(play.level.tile(priest->post).alignment));
    bool has_gold = false;
    room.floor.for_each(
        [&](Point at) { has_gold = has_gold || play.level.pile(at).find(ItemKind::gold_piece) != nullptr; });
    if (room.kind == RoomKind::vault && choice == 1 && !has_gold)
        return "You hear someone rummaging in an empty strongroom.";
    return std::string(ambience_of(room.kind).sounds[choice]);
}

}  // namespace

void notice_rooms(Play& play) {
    bool in_temple = false;
    for (Room& room : play.level.notable_rooms()) {
        if (room.kind == RoomKind::ordinary || !room.floor.grown(1).contains(play.hero().at)) continue;
        in_temple = in_temple || room.kind == RoomKind::temple;
        // Only a temple is felt at every visit.
        if (!room.entered || (room.kind == RoomKind::temple && !play.you.knacks.has(Knack::in_temple)))
            enter(play, room);
        room.entered = true;
    }
    play.you.knacks.set(Knack::in_temple, in_temple);
}

void maybe_hear_rooms(Play& play) {
    // A town is no louder for having many shops.
    EnumSet<RoomKind> rolled;
    for (const Room& room : play.level.notable_rooms()) {
        if (room.kind == RoomKind::ordinary || rolled.has(room.kind)) continue;
        rolled.add(room.kind);
        if (!play.detail.chance(1, 200)) continue;
        const std::string sound = sound_of(play, room);
        if (!sound.empty() && room_at(play.level, play.hero().at, room.kind) == nullptr &&
            is_lived_in(play.level, room))
            play.hear("{}", sound);
    }
}

}  // namespace naiad
