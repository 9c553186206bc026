#include "rules/magic/djinni.hpp"
#include "rules/magic/wish.hpp"
#include "rules/monsters/strays.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/outcome.hpp"

namespace naiad {
namespace {

void grant(Play& play, Body& djinni) {
    play.say("\"You have freed me, and shall have one wish for it.\"");
    dismiss(play, djinni);
    grant_wish(play);
}

void serve(Play& play, Body& djinni) {
    play.say("\"I am at your service.\"");
    tame(play, djinni);
}

void linger(Play& play, Body& djinni) {
    play.say("\"Free at last!\"");
    djinni.attitude = Attitude::peaceful;
}

void leave(Play& play, Body& djinni) {
    play.say("\"And high time, too.\"  {The} vanishes.", djinni);
    dismiss(play, djinni);
}

void attack(Play& play, Body& djinni) {
    play.say("\"Who dares to disturb me?\"");
    djinni.attitude = Attitude::hostile;
}

}  // namespace

std::optional<Species> roll_occupant(Play& play, const Item& potion) {
    const ItemKind look = play.game.appearances[potion.kind];
    if (!is_any_of(look, appearance::milky, appearance::smoky)) return std::nullopt;
    const Species kind = look == appearance::milky ? Species::ghost : Species::djinni;
    const Census& census = play.game.census;
    return !census.gone(kind) && play.dice.chance(1, 13 + 2 * census.born[kind]) ? std::optional(kind) : std::nullopt;
}

void release_djinni(Play& play, const Item& vessel) {
    Body* djinni = summon_near(play, Species::djinni, play.hero().at);
    if (djinni == nullptr) return play.say("There is nothing inside.");
    play.say("Smoke pours out, and gathers into {a}!", *djinni);
    const int against_blessing = play.rules.djinni_follows_blessing ? 0 : 1;
    const int other = vessel.by_beatitude(against_blessing, 4, against_blessing);
    const std::array<Outcome<Body&>, 5> tempers{
        {{vessel.by_beatitude(against_blessing, 4, 16), "djinni.wish", grant},
         {other, "djinni.tame", serve},
         {other, "djinni.peaceful", linger},
         {other, "djinni.leaves", leave},
         {vessel.by_beatitude(16, 4, against_blessing), "djinni.hostile", attack}}};
    resolve(play, tempers, *djinni);
}

}  // namespace naiad
