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
    Sign sign = Sign::none;  // that the hero noticed
    bool sink_gone = false;
};

std::string word_for_gap(Play& play, const SignInfo& sign) {
    switch (sign.filling) {
        case Filling::liquid: return std::string(liquid_word(play, sign.word));
        case Filling::creatures: return creatures_word(play, sign.word);
        case Filling::air: return std::string(play.hallucinating() ? "oxygen molecules" : sign.word);
        case Filling::colour: return std::string(colour_word(play, sign.word));
        case Filling::fruit: return plural_of(play.game.settings.fruit);
        case Filling::particular: break;
    }
    return std::string(sign.word);
}

bool can_notice(Play& play, Sign sign) { return !info(sign).needs_sight || !play.blind(); }

/// Returns what the hero has noticed: the sign, or none.
Sign show_sign(Play& play, Sign sign, const std::optional<std::string>& particular = {}) {
    if (!can_notice(play, sign)) return Sign::none;
    play.say("{}", sign_text(sign, particular ? *particular : word_for_gap(play, info(sign))));
    return sign;
}

Reaction give_clue(Play& play, const Item& ring) {
    const SinkClue& row = *std::ranges::find(sink_clues, ring.kind, &SinkClue::ring);
    return {show_sign(play, sign_of(row, ring.enchantment < 0, play.rules))};
}

Reaction devour_items(Play& play, Point at) {
    Reaction reaction;
    for (Item& item : play.level.pile(at)) {
        const bool spared =
            play.rules.hunger_needs_sight ? play.blind() || is_indestructible(item) : endures(play, item, 1, 99);
        if (spared || item.is(ItemFlag::attached)) continue;
        reaction.sign = show_sign(play, Sign::things_vanish, play.words("{} {~vanish}", item));
        play.level.destroy(item);
    }
    return reaction;
}

Reaction teleport_sink(Play& play, Point at) {
    std::vector<Point> hidden;
    whole_map.for_each([&](Point square) {
        if (play.level.terrain(square) == Terrain::floor && !play.sees(square)) hidden.push_back(square);
    });
    if (hidden.empty()) return {show_sign(play, Sign::sink_flickers)};
    const Sign sign = show_sign(play, Sign::sink_vanishes);
    play.level.set_tile(play.detail.pick(hidden), play.level.tile(at));
    play.level.set_terrain(at, Terrain::floor);
    return {.sign = sign, .sink_gone = true};
}

Reaction react_to_ring(Play& play, const Item& ring, Point at) {
    switch (ring.kind) {
        case ItemKind::ring_of_hunger: return devour_items(play, at);
        case ItemKind::ring_of_teleportation:
            return play.rules.rings_change_sinks ? teleport_sink(play, at)
                                                 : Reaction{show_sign(play, Sign::sink_flickers)};
        case ItemKind::ring_of_polymorph:
            if (!play.rules.rings_change_sinks) return {show_sign(play, Sign::sink_like_fountain)};
            transform_sink(play, at);
            return {.sign = can_notice(play, Sign::sink_transforms) ? Sign::sink_transforms : Sign::none,
                    .sink_gone = true};
        case ItemKind::ring_of_polymorph_control:
            for (const TileFlag gone : {TileFlag::pudding_gone, TileFlag::washer_gone}) {
                if (play.rules.polymorph_control_restocks_sink) play.level.set_flag(at, gone, false);
            }
            return give_clue(play, ring);
        default: return give_clue(play, ring);
    }
}

/// Nothing if the ring goes on down.
std::optional<Sign> come_straight_back(Play& play, const Item& ring) {
    if (ring.kind == ItemKind::ring_of_searching) return show_sign(play, Sign::ring_found, play.words("{your}", ring));
    if (ring.kind == ItemKind::ring_of_slow_digestion) return show_sign(play, Sign::ring_regurgitated);
    return std::nullopt;
}

}  // namespace

bool goes_down_drain(const Item& item) {
    return item.item_class() == ItemClass::ring || item.kind == ItemKind::meat_ring;
}

void drop_down_drain(Play& play, Item& ring) {
    const Point at = play.hero().at;
    play.level.make_loose(ring);
    play.say("You drop {} down the drain.", ring);
    if (const std::optional<Sign> sign = come_straight_back(play, ring)) {
        note_clue(play, ring, {.evidence = Evidence::sink, .sign = *sign});
        play.note("sink.ring.returned");
        return offer_to_call(play, play.level.put_on_floor(ring, at));
    }

    const Reaction reaction = react_to_ring(play, ring, at);
    note_clue(play, ring, {.evidence = Evidence::sink, .sign = reaction.sign});
    if (reaction.sign != Sign::none) offer_to_call(play, ring);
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
    show_sign(play, Sign::sink_transforms, with_article(name_of(feature.terrain)));
}

}  // namespace naiad
