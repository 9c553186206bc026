#include <algorithm>

#include "lore/items/sink_clues.hpp"
#include "lore/words/english.hpp"
#include "rules/body/resistance.hpp"
#include "rules/places/sink.hpp"
#include "world/play/hallucination.hpp"
#include "world/play/inventory.hpp"

namespace naiad {
namespace {

struct Reaction {
    bool noticed = false;
    bool sink_gone = false;
};

std::string garbled(Play& play, std::string_view word) {
    if (word == "water") return std::string(liquid_word(play));
    if (word == "flies") return creatures_word(play, word);
    if (word == "air") return play.hallucinating() ? "oxygen molecules" : "air";
    return std::string(colour_word(play, word == "white" && play.rules.warning_glows_red ? "red" : word));
}

Reaction give_clue(Play& play, const Item& ring) {
    const SinkClue& clue = *std::ranges::find(sink_clues, ring.kind, &SinkClue::ring);
    if (clue.needs_sight && play.blind()) return {};
    const auto by_sign = [&](std::string_view usual, std::string_view if_negative) {
        return ring.enchantment < 0 && !if_negative.empty() ? if_negative : usual;
    };
    const std::array<Argument, 2> words{garbled(play, by_sign(clue.word, clue.word_if_negative)),
                                        plural_of(play.game.settings.fruit)};
    play.say("{}", fill_in(by_sign(clue.message, clue.message_if_negative), words));
    return {.noticed = true};
}

Reaction devour_items(Play& play, Point at) {
    Reaction reaction;
    for (Item& item : play.level.pile(at)) {
        const bool spared =
            play.rules.hunger_needs_sight ? play.blind() || is_indestructible(item) : endures(play, item, 1, 99);
        if (spared || item.is(ItemFlag::attached)) continue;
        if (!play.blind()) {
            play.say("Suddenly, {} {~vanish} from the sink!", item);
            reaction.noticed = true;
        }
        play.level.destroy(item);
    }
    return reaction;
}

Reaction teleport_sink(Play& play, Point at) {
    std::vector<Point> hidden;
    whole_map.for_each([&](Point square) {
        if (play.level.terrain(square) == Terrain::floor && !play.sees(square)) hidden.push_back(square);
    });
    if (!play.blind()) play.say("The sink {}vanishes.", hidden.empty() ? "momentarily " : "");
    if (hidden.empty()) return {.noticed = !play.blind()};
    play.level.set_tile(play.detail.pick(hidden), play.level.tile(at));
    play.level.set_terrain(at, Terrain::floor);
    return {.noticed = !play.blind(), .sink_gone = true};
}

Reaction flicker(Play& play, std::string_view how) {
    if (!play.blind()) play.say("The sink momentarily {}.", how);
    return {.noticed = !play.blind()};
}

Reaction react_to_ring(Play& play, const Item& ring, Point at) {
    switch (ring.kind) {
        case ItemKind::ring_of_hunger: return devour_items(play, at);
        case ItemKind::ring_of_teleportation:
            return play.rules.rings_change_sinks ? teleport_sink(play, at) : flicker(play, "vanishes");
        case ItemKind::ring_of_polymorph:
            if (!play.rules.rings_change_sinks) return flicker(play, "looks like a fountain");
            transform_sink(play, at);
            return {.noticed = !play.blind(), .sink_gone = true};
        case ItemKind::ring_of_polymorph_control:
            for (const TileFlag gone : {TileFlag::pudding_gone, TileFlag::washer_gone}) {
                if (play.rules.polymorph_control_restocks_sink) play.level.set_flag(at, gone, false);
            }
            return give_clue(play, ring);
        default: return give_clue(play, ring);
    }
}

bool comes_straight_back(Play& play, const Item& ring) {
    if (ring.kind == ItemKind::ring_of_searching) {
        play.say("You thought {your} got lost in the sink, but there it is!", ring);
    } else if (ring.kind == ItemKind::ring_of_slow_digestion) {
        play.say("The ring is regurgitated!");
    } else {
        return false;
    }
    return true;
}

}  // namespace

bool goes_down_drain(const Item& item) {
    return item.item_class() == ItemClass::ring || item.kind == ItemKind::meat_ring;
}

void drop_down_drain(Play& play, Item& ring) {
    const Point at = play.hero().at;
    play.level.make_loose(ring);
    play.say("You drop {} down the drain.", ring);
    const std::uint64_t said = play.game.messages_said;
    if (comes_straight_back(play, ring)) {
        note_clue(play, ring, {.evidence = Evidence::sink, .text = play.said_since(said)});
        play.note("sink.ring.returned");
        return offer_to_call(play, play.level.put_on_floor(ring, at));
    }

    const Reaction reaction = react_to_ring(play, ring, at);
    note_clue(play, ring, {.evidence = Evidence::sink, .text = play.said_since(said)});
    if (reaction.noticed) offer_to_call(play, ring);
    else play.hear("You hear the ring bouncing down the drain pipe.");

    if (!reaction.sink_gone && play.dice.chance(play.game.rules.ring_returned)) {
        play.note("sink.ring.returned");
        play.say("The drain coughs, and up comes {}.", ring);
        play.level.put_on_floor(ring, at);
    } else if (play.dice.chance(play.game.rules.ring_buried)) {
        play.note("sink.ring.buried");
        play.level.bury(ring, at);
    } else {
        play.note("sink.ring.lost");
        play.level.destroy(ring);
    }
}

void transform_sink(Play& play, Point at) {
    Tile feature{.terrain =
                     play.dice.pick(std::array{Terrain::fountain, Terrain::throne, Terrain::altar, Terrain::grave})};
    if (feature.terrain == Terrain::altar && (play.level.branch != Branch::gehennom || play.dice.chance(1, 3)))
        feature.alignment = play.dice.pick(three_alignments);
    const bool used = !play.level.tile(at).flags.empty();
    feature.flags.set(TileFlag::looted, used && is_any_of(feature.terrain, Terrain::fountain, Terrain::throne));
    play.level.set_tile(at, feature);
    if (feature.terrain == Terrain::fountain) play.level.tasting(at).plain = true;
    if (!play.blind()) play.say("The sink transforms into {a}.", name_of(feature.terrain));
}

}  // namespace naiad
