#include "rules/body/conditions.hpp"

#include <algorithm>
#include "rules/body/vigour.hpp"
#include "rules/ground/arrival.hpp"
#include "world/make/guises.hpp"
#include "world/play/exercise.hpp"
#include "world/play/inventory.hpp"
#include "world/query/belongings.hpp"

namespace naiad {
namespace {

struct Notice {
    Property property;
    std::string_view starts;
    std::string_view ends;
};

/// Where `starts` is empty, each cause has its own words.
constexpr Notice notices[] = {
    {Property::blindness, "", "You can see again."},
    {Property::confusion, "", "You feel less confused now."},
    {Property::stunned, "You stagger...", "You feel a bit steadier now."},
    {Property::hallucination, "Oh wow!  Everything looks so cosmic!", "The world settles back into its dull old self."},
    {Property::deaf, "", "You can hear again."},
    {Property::very_fast, "You are suddenly moving much faster.", "Your great haste leaves you."},
    {Property::wounded_legs, "", "Your leg feels better."},
    {Property::phasing, "", "The rock is solid again."},
    {Property::sick, "You feel deathly sick.", "The sickness lifts."},
    {Property::strangulation, "It constricts your throat!", "You can breathe again."},
    {Property::stoning, "You are slowing down.", "You feel limber!"},
    {Property::sliming, "You don't feel very well.", "The slime that covered you is gone!"},
    {Property::slippery_fingers, "Your fingers are slippery.", "Your grip is sure again."},
    {Property::levitation, "You start to float in the air!", "You float gently to the floor."},
};

bool tell_of_visibility(Play& play, const PropertySet& before) {
    const Body& hero = play.hero();
    if (hero.has(Property::invisibility) == before.has(Property::invisibility) || play.blind()) return false;
    if (!hero.has(Property::invisibility)) play.say("Your body comes back into view.");
    else if (hero.has(Property::see_invisible)) play.say("Gee!  All of a sudden, you can see right through yourself.");
    else play.say("Gee!  All of a sudden, you can't see yourself.");
    return true;
}

bool has_no_floor(Play& play) { return play.you.engulfed() || is_liquid(play.level.terrain(play.hero().at)); }

bool tell_hero(Play& play, const PropertySet& before) {
    bool noticed = tell_of_visibility(play, before);
    if (before.has(Property::helpless) && !play.hero().has(Property::helpless)) {
        const bool was_out = is_any_of(play.you.incapacity, Incapacity::fainted, Incapacity::unconscious);
        play.say("{}", was_out ? "You regain consciousness." : "You can move again.");
        noticed = true;
    }
    for (const Notice& notice : notices) {
        const bool now = play.hero().has(notice.property);
        if (now == before.has(notice.property)) continue;
        noticed = true;
        if (now && notice.property == Property::levitation && play.hallucinating())
            play.say("You're floating in the air!");
        else if (!now && notice.property == Property::levitation && has_no_floor(play)) play.say("You stop floating.");
        else if (const std::string_view text = now ? notice.starts : notice.ends; !text.empty()) play.say("{}", text);
    }
    return noticed;
}

void heed_what_has_ended(Play& play, PropertySet ended) {
    using enum Property;
    ended -= play.hero().properties();
    if (ended.has_any({blindness, confusion, stunned, hallucination, deaf, wounded_legs})) stop_resting(play);
    if (ended.has(levitation)) play.you.knacks.add(Knack::has_landed);
}

/// Whether a flash of light would do nothing to it.
bool shrugs_off_light(const Level& level, const Body& body) {
    return body.has(Property::blindness) || body.is(Trait::eyeless) || body.is(Mood::asleep) ||
           body.blocked().has(Property::blindness) || is_any_of(body.form, Species::yellow_light, Species::archon) ||
           wields(level, body, Artifact::sunsword);
}

}  // namespace

bool react_to_change(Play& play, Body& body, const PropertySet& before) {
    if (body.properties() == before) return false;
    const bool noticed = body.is_hero() && tell_hero(play, before);
    if (body.is_hero() && !body.has(Property::helpless)) body.moods.remove(Mood::asleep);
    if (body.is_hero() && !body.has(Property::helpless) && body.disguise == ItemKind::gold_piece) unmask(play, body);
    if (body.is_hero() && before.has(Property::blindness) && !play.blind()) {
        for (Item& item : play.level.pack(body)) glance_at(play, item);
    }
    if (body.is_hero() && !body.timed().has(Property::blindness)) play.you.turns_of_cream = 0;
    if (body.is_hero() && !body.timed().has(Property::levitation)) play.you.knacks.remove(Knack::can_land);
    const auto changed = [&](Property property) { return body.has(property) != before.has(property); };
    if (body.is_hero()) heed_what_has_ended(play, before);
    if (changed(Property::levitation) || changed(Property::flying) || changed(Property::water_walking))
        settle_onto_ground(play, body);
    return noticed;
}

bool set_condition(Play& play, Body& body, Property property, int turns) {
    const PropertySet before = body.properties();
    body.set_timer(property, turns);
    return react_to_change(play, body, before);
}

bool extend_condition(Play& play, Body& body, Property property, int turns) {
    return set_condition(play, body, property, body.turns_left(property) + turns);
}

void make_sick(Play& play, Sickness sickness, int turns, std::string_view cause) {
    Body& hero = play.hero();
    const int left = hero.turns_left(Property::sick);
    if (hero.species().family == Family::fungus || hero.form == Species::ghoul ||
        hero.has(Property::sickness_resistance))
        return;
    if (left > 0) play.say("You feel {} worse.", left / 3 + 1 <= left / 2 ? "much" : "even");
    if (left == 0 || sickness == Sickness::disease) play.you.knacks.set(Knack::diseased, sickness == Sickness::disease);
    play.you.sickness_cause = cause;
    set_condition(play, hero, Property::sick, left > 0 ? left / 3 + 1 : turns);
    abuse(play, Attribute::constitution);
}

bool dazzle(Play& play, Body& body, int turns) {
    if (!body.exists() || shrugs_off_light(play.level, body)) return false;
    play.tell_of(body, "{The} {~are} blinded by the flash!");
    extend_condition(play, body, Property::blindness, turns);
    return true;
}

void mend(Play& play, Body& body, int hit_points, int overflow_gain, bool sight_too) {
    heal(body, hit_points, overflow_gain);
    if (!sight_too) return;
    end_condition(play, body, Property::blindness);
    end_condition(play, body, Property::deaf);
}

void cure_sickness(Play& play) {
    play.hero().set_timer(Property::vomiting, 0);
    end_condition(play, play.hero(), Property::sick);
}

void stun(Play& play, Body& body, int turns) {
    if (body.is_hero()) return static_cast<void>(extend_condition(play, body, Property::stunned, turns));
    if (!body.has(Property::stunned)) play.tell_of(body, "{The} staggers.");
    body.gain(Property::stunned);
}

void smear_face(Play& play, int turns) {
    extend_condition(play, play.hero(), Property::blindness, turns);
    play.you.turns_of_cream += turns;
}

}  // namespace naiad
