#include "world/play/blunders.hpp"

#include <algorithm>

#include "world/play/needs.hpp"
#include "world/query/footing.hpp"
#include "world/query/perception.hpp"
#include "world/query/wayfinding.hpp"

namespace naiad {
namespace {

constexpr PropertySet bear_over_liquid{Property::levitation, Property::flying, Property::water_walking};

bool is_wary(const Play& play) { return play.game.settings.extra_warnings; }

bool insists(Play& play, std::string prompt) { return play.confirm(QuestionId::rash_deed, std::move(prompt)); }

bool is_recognised(Play& play, const Item& item) {
    return perceive(play.game, item).details.has(SeenDetail::identified);
}

/// What the hero can count on: from the form, from what is felt to last a while, and from identified gear.
PropertySet known_properties(Play& play, const Item* without = nullptr) {
    PropertySet known = play.hero().species().innate;
    known |= play.hero().timed();
    for (const Item& item : std::as_const(play.level).pack(play.hero())) {
        if (item.worn() && &item != without && is_recognised(play, item)) known |= item.type().confers;
    }
    return known;
}

/// A golem only becomes one of stone.
bool fears_stoning(Play& play) {
    return !known_properties(play).has(Property::stoning_resistance) && !play.hero().species().is_golem();
}

bool wields_petrifying_corpse(Play& play) {
    const Item* weapon = play.in_use(Slot::weapon);
    return weapon != nullptr && weapon->is_petrifying_corpse() && fears_stoning(play);
}

/// Empty if the hero knows of nothing deadly in it.
std::string_view peril_of_eating(Play& play, const Item& food) {
    if (food.kind == ItemKind::glob_of_green_slime && !known_properties(play).has(Property::unchanging))
        return "That would turn you to slime.";
    // A tin is smelt, and asked about, once it is open.
    const std::optional<Species> flesh = food.kind == ItemKind::tin ? std::nullopt : perceive(play.game, food).species;
    if (flesh && (petrifies(*flesh) || flesh == Species::medusa) && fears_stoning(play))
        return "That would turn you to stone.";
    if (flesh && play.species(*flesh).is_rider()) return "That would be the end of you.";
    if (flesh == Species::green_slime && !known_properties(play).has(Property::unchanging))
        return "That would turn you to slime.";
    // One who is dying has no time for the question, and is likely to be eating the cure.
    const bool may_choke =
        play.you.hunger == Hunger::satiated && !play.hero().is(Trait::breathless) &&
        !known_properties(play).has_any({Property::magical_breathing, Property::stoning, Property::sick});
    return may_choke ? "You are full, and might choke." : "";
}

/// Whether any blow of the hero's would land with bare skin.
bool strikes_bare(Play& play) {
    const Body& hero = play.hero();
    const bool hand_is_bare = !hero.equipment[Slot::weapon] && !hero.equipment[Slot::gloves];
    if (!play.game.polymorphed()) return hand_is_bare;
    return std::ranges::any_of(hero.species().attacks, [&](const Attack& attack) {
        if (is_any_of(attack.strike, Strike::weapon, Strike::claw, Strike::touch)) return hand_is_bare;
        if (attack.strike == Strike::kick) return !hero.equipment[Slot::boots];
        return is_any_of(attack.strike, Strike::bite, Strike::butt, Strike::sting, Strike::tentacle, Strike::hug,
                         Strike::engulf);
    });
}

std::string_view peril_of_striking(Play& play, const Body& monster, bool with_bare_skin) {
    if (petrifies(monster.form) && with_bare_skin && fears_stoning(play)) return "Its touch would turn you to stone.";
    if (monster.form == Species::floating_eye && play.sees(monster) &&
        !known_properties(play).has_any({Property::free_action, Property::reflection}))
        return "Its gaze may freeze you.";
    const Attack* blast = monster.species().attack(Strike::explode_on_death);
    const bool may_kill = blast != nullptr && !play.game.polymorphed() &&
                          play.hero().hit_points <= blast->damage.count * blast->damage.sides;
    return may_kill ? "Its blast may kill you." : "";
}

/// As with the peaceful, one who is confused, stunned or hallucinating is not asked.
bool dares_a_blow(Play& play, const Body& monster, bool with_bare_skin) {
    using enum Property;
    if (!is_wary(play) || play.hero().properties().has_any({confusion, stunned, hallucination}) || !play.spots(monster))
        return true;
    const std::string_view peril = peril_of_striking(play, monster, with_bare_skin);
    return peril.empty() ||
           play.confirm(QuestionId::rash_blow, play.words("{}  Really attack {1:the}?", peril, monster));
}

bool dares_to_drop_in(Play& play) {
    const Ground ground = known_ground(play.level, play.hero().at);
    if (!is_any_of(ground, Ground::water, Ground::lava) || play.you.knacks.has(Knack::submerged)) return true;
    return insists(play, play.words("You would drop into the {}.  Go on?", info(ground).name));
}

bool recalls_petrifying_corpse(const Level& level, Point at) {
    const Memory& memory = level.memory[at];
    return memory.recalled.has(Recalled::item) && memory.item == ItemKind::corpse && petrifies(memory.species);
}

}  // namespace

bool dares_to_eat(Play& play, const Item& food) {
    const std::string_view peril = is_wary(play) ? peril_of_eating(play, food) : "";
    return peril.empty() || insists(play, play.words("{}  Really eat it?", peril));
}

bool dares_to_touch(Play& play, const Item& item) {
    return !is_wary(play) || !item.is_petrifying_corpse() || play.hero().equipment[Slot::gloves] ||
           !fears_stoning(play) || insists(play, play.words("Really touch {the} with bare hands?", item));
}

bool dares_to_kick_at(Play& play, Point at) {
    return !is_wary(play) || !recalls_petrifying_corpse(play.level, at) || play.hero().equipment[Slot::boots] ||
           !fears_stoning(play) || insists(play, "That corpse would turn a bare foot to stone.  Really kick it?");
}

bool dares_to_wear(Play& play, const Item& item) {
    return !is_wary(play) || item.kind != ItemKind::amulet_of_strangulation || !is_recognised(play, item) ||
           insists(play, "That amulet would strangle you.  Really put it on?");
}

bool dares_to_take_off(Play& play, const Item& item) {
    if (!is_wary(play)) return true;
    if (item.slot == Slot::gloves && wields_petrifying_corpse(play))
        return insists(play, "The corpse in your hand would turn you to stone.  Really take them off?");
    const bool is_last_support = item.type().confers.has_any(bear_over_liquid) && is_recognised(play, item) &&
                                 !known_properties(play, &item).has_any(bear_over_liquid);
    return !is_last_support || dares_to_drop_in(play);
}

bool dares_to_read(Play& play, const Item& item) {
    if (!is_wary(play) || item.kind != ItemKind::scroll_of_genocide || !play.confused() || !is_recognised(play, item))
        return true;
    return perceive(play.game, item).beatitude.value_or(Beatitude::uncursed) != Beatitude::uncursed ||
           insists(play, "In your confusion you might wipe out your own kind.  Really read it?");
}

bool dares_to_aim(Play& play, ItemKind source, Direction direction) {
    const bool is_deadly = source == ItemKind::book_of_finger_of_death ||
                           (source == ItemKind::wand_of_death && knows_kind(play.game, source));
    return !is_wary(play) || direction != Direction::self || !is_deadly || play.hero().is_beyond_death() ||
           insists(play, "That would be the end of you.  Really aim at yourself?");
}

bool dares_to_strike(Play& play, const Body& monster) { return dares_a_blow(play, monster, strikes_bare(play)); }

bool dares_to_kick(Play& play, const Body& monster) {
    return dares_a_blow(play, monster, !play.hero().equipment[Slot::boots]);
}

bool dares_to_mount(Play& play, int worst_slip) {
    return !is_wary(play) || play.hero().hit_points > worst_slip || play.game.polymorphed() ||
           insists(play, "A slip could kill you now.  Really mount?");
}

bool dares_to_reel(Play& play) {
    const Body& hero = play.hero();
    if (!is_wary(play) || !hero.properties().has_any({Property::confusion, Property::stunned}) || stays_aloft(hero) ||
        hero.species().likes_lava())
        return true;
    const auto is_lava = [&](Point step) { return known_ground(play.level, hero.at + step) == Ground::lava; };
    return std::ranges::none_of(compass_points, is_lava) ||
           insists(play, "You might reel into the lava.  Really move?");
}

bool dares_to_enter(Play& play, Point at) {
    if (!is_wary(play)) return true;
    if (play.blind() && recalls_petrifying_corpse(play.level, at) && !play.hero().equipment[Slot::gloves] &&
        has_means(play, Need::floor) && fears_stoning(play))
        return insists(play, "Groping at that corpse would turn you to stone.  Really step there?");
    const Trap* trap = play.level.trap_at(at);
    return trap == nullptr || !trap->seen || !is_gap(trap->kind) || is_airborne(play.hero()) || dares_to_fall(play);
}

bool dares_to_fall(Play& play) {
    return !is_wary(play) || !wields_petrifying_corpse(play) ||
           insists(play, "You would fall onto the corpse in your hand.  Go on?");
}

bool dares_to_land(Play& play) {
    return !is_wary(play) || known_properties(play).has_any({Property::flying, Property::water_walking}) ||
           dares_to_drop_in(play);
}

}  // namespace naiad
