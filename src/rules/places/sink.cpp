#include "rules/places/sink.hpp"

#include "world/make/item_maker.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/exercise.hpp"
#include "world/play/hallucination.hpp"

namespace naiad {
namespace {

/// Each lurker comes out of a sink one time in three, and under most rules only once.
bool lurker_emerges(Play& play, Point at, TileFlag gone, Species species) {
    if (play.level.tile(at).is(gone) || play.game.census.gone(species) || !play.dice.chance(1, 3)) return false;
    play.level.set_flag(at, gone, !play.rules.sink_lurkers_return);
    Body* lurker =
        play.level.body_at(at) == nullptr ? &make_monster(play, species, at) : summon_near(play, species, at);
    // Her row may be that of both sexes.
    if (lurker != nullptr && species == Species::succubus) lurker->gender = Gender::female;
    exercise(play, Attribute::dexterity);
    return true;
}

Species dish_washer(Play& play) {
    const Gender gender = play.hero().gender;
    const bool incubus = gender == Gender::neuter ? play.dice.chance(1, 2) : gender == Gender::female;
    return incubus ? Species::incubus : Species::succubus;
}

void klunk(Play& play) {
    play.note("sink.kick.klunk");
    if (play.deaf()) play.say(MessageKind::uneventful, "Klunk!");
    else play.say(MessageKind::uneventful, "Klunk!  The pipes vibrate noisily.");
    exercise(play, Attribute::dexterity);
}

}  // namespace

bool kick_sink(Play& play, Point at) {
    if (play.dice.chance(4, 5)) {
        klunk(play);
    } else if (lurker_emerges(play, at, TileFlag::pudding_gone, Species::black_pudding)) {
        play.note("sink.kick.pudding");
        if (play.blind()) play.hear("You hear something gush up.");
        else play.say("{A} ooze gushes up from the drain!", colour_word(play, "black"));
    } else if (lurker_emerges(play, at, TileFlag::washer_gone, dish_washer(play))) {
        play.note("sink.kick.dish_washer");
        play.say("{} returns!", play.blind() ? "Something" : "The dishwasher");
    } else if (play.dice.chance(1, 3)) {
        back_up_sink(play, at);
    } else {
        return false;
    }
    return true;
}

void sit_on_sink(Play& play) {
    play.say("You sit on the sink.");
    play.say(MessageKind::uneventful, "Your {} gets wet.", play.hero().is(Trait::humanoid) ? "rump" : "underside");
}

bool dislodge_ring(Play& play, Point at) {
    const bool from_below = play.rules.rings_lie_under_sinks;
    const Item* buried = play.level.buried().find(
        [at](const Item& item) { return item.at == at && item.item_class() == ItemClass::ring; });
    if (from_below ? buried == nullptr : play.level.tile(at).is(TileFlag::looted)) return false;
    play.note("sink.ring.found");
    play.level.set_flag(at, TileFlag::looted);
    play.level.put_on_floor(from_below ? play.level.items[buried->id] : make_random_item(play, ItemClass::ring), at);
    exercise(play, Attribute::wisdom);
    return true;
}

void maybe_hear_sink(Play& play) {
    if (play.level.squares_of(Terrain::sink) == 0 || !play.dice.chance(1, 300)) return;
    constexpr std::string_view sounds[] = {"a slow drip.", "a gurgling noise.", "someone doing the dishes!"};
    play.hear("You hear {}", play.dice.pick(std::span(sounds).subspan(play.hallucinating() ? 1 : 0, 2)));
}

void back_up_sink(Play& play, Point at) {
    play.note("sink.kick.waste");
    if (!play.blind()) play.say("{}Muddy waste pops up from the drain.", play.deaf() ? "" : "Flupp!  ");
    else if (!play.deaf()) play.say("Flupp!  Something sloshes in the basin.");
    else play.say("Something wet lands on your face.");
    if (!dislodge_ring(play, at)) return;
    if (!play.blind()) play.say("You see a ring shining in its midst.");
    exercise(play, Attribute::dexterity);
}

}  // namespace naiad
