#include "world/play/needs.hpp"
#include "protocol/repertoire.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

constexpr EnumSet<Need> needs_of(Verb verb) {
    using enum Need;
    switch (verb) {
        case Verb::apply:
        case Verb::throw_item:
        case Verb::fire:
        case Verb::engrave: return {hands, light_load};
        case Verb::two_weapons: return {hands};
        case Verb::open: return {room, hands};
        case Verb::close: return {room, level_ground, hands};
        case Verb::loot:
        case Verb::untrap: return {room, hands, light_load};
        case Verb::force: return {floor, hands};
        case Verb::kick:
        case Verb::ride:
        case Verb::run:
        case Verb::rush:
        case Verb::travel:
        case Verb::explore:
        case Verb::go_up:
        case Verb::go_down:
        case Verb::sit:
        case Verb::offer:
        case Verb::pay: return {room};
        case Verb::jump: return {room, air};
        case Verb::chat: return {room, speech, air};
        case Verb::turn_undead: return {clear_voice};
        case Verb::cast: return {free_hand, clear_voice};
        case Verb::eat: return {throat, light_load};
        case Verb::quaff: return {throat};
        case Verb::read:
        case Verb::zap: return {light_load};
        case Verb::wait:
        case Verb::search:
        case Verb::move:
        case Verb::step:
        case Verb::fight:
        case Verb::pick_up:
        case Verb::drop:
        case Verb::drop_many:
        case Verb::wield:
        case Verb::swap_weapons:
        case Verb::wear:
        case Verb::take_off:
        case Verb::put_on:
        case Verb::remove:
        case Verb::take_off_all:
        case Verb::dip:
        case Verb::quiver:
        case Verb::look_here:
        case Verb::name:
        case Verb::name_item:
        case Verb::call:
        case Verb::annotate:
        case Verb::list_discoveries:
        case Verb::list_class:
        case Verb::here_menu:
        case Verb::there_menu:
        case Verb::list_attributes:
        case Verb::list_spells:
        case Verb::list_conduct:
        case Verb::list_vanquished:
        case Verb::list_genocided:
        case Verb::list_chronicle:
        case Verb::overview:
        case Verb::toggle_autopickup:
        case Verb::consult_odds:
        case Verb::enhance:
        case Verb::invoke:
        case Verb::monster_ability:
        case Verb::rub:
        case Verb::tip:
        case Verb::wipe:
        case Verb::teleport:
        case Verb::adjust:
        case Verb::pray:
        case Verb::wish:
        case Verb::quit:
        case Verb::enter_explore_mode:
        case Verb::wizard_wish:
        case Verb::wizard_level_teleport:
        case Verb::wizard_create:
        case Verb::wizard_map:
        case Verb::wizard_identify:
        case Verb::wizard_level_change: break;
    }
    return {};
}

std::string_view what_keeps_from_floor(Play& play) {
    if (play.you.engulfed()) return "You cannot reach the floor from in here.";
    if (play.hero().has(Property::levitation)) return "You cannot reach the floor.  You are floating high above it.";
    if (play.steed() != nullptr && play.you.skills[Skill::riding] <= Proficiency::unskilled)
        return "You cannot reach the floor.  You are in the saddle.";
    if (is_at_brink(play.level, play.hero()) && !play.hero().has(Property::flying))
        return "You cannot reach the floor.  It lies deep below the edge of the pit.";
    const Terrain terrain = play.level.terrain(play.hero().at);
    if (terrain == Terrain::lava && play.hero().species().likes_lava()) return "";
    const bool afloat = is_liquid(terrain) && !play.you.knacks.has(Knack::submerged);
    return afloat && play.level.site != Site::water ? "The bottom is out of your reach." : "";
}

bool has_free_hand(Play& play) {
    const Item* weapon = play.in_use(Slot::weapon);
    const Item* shield = play.in_use(Slot::shield);
    if (weapon == nullptr || !is_welded(*weapon)) return true;
    return !weapon->type().is(ItemTrait::two_handed) && (shield == nullptr || !shield->cursed());
}

bool has_clear_voice(const Body& body) {
    return !is_any_of(body.species().voice, Voice::silent, Voice::buzz, Voice::burble) && !body.is(Trait::headless) &&
           !body.has(Property::strangulation);
}

/// Empty if nothing does.
std::string_view what_hinders(Play& play, Need need) {
    const Body& hero = play.hero();
    switch (need) {
        case Need::room: return play.you.engulfed() ? "You would have to get out first." : "";
        case Need::floor: return what_keeps_from_floor(play);
        case Need::level_ground: return is_in_pit(play.level, hero) ? "The edge of the pit is in the way." : "";
        case Need::free_hand: return has_free_hand(play) ? "" : "You have no free hand.";
        case Need::clear_voice: return has_clear_voice(hero) ? "" : "You cannot form the words.";
        case Need::hands:
            if (hero.is(Trait::handless)) return "You have no hands!";
            return hero.species().can_hold_things() ? "" : "Your hands are too small for that.";
        case Need::speech:
            return hero.species().voice == Voice::silent || hero.has(Property::strangulation) ? "You cannot speak."
                                                                                              : "";
        case Need::throat:
            return hero.has(Property::strangulation) ? "You cannot swallow with your throat squeezed shut." : "";
        case Need::air: return play.you.knacks.has(Knack::submerged) ? "That is not to be done under water." : "";
        case Need::sight: return play.blind() ? "That needs eyes that see." : "";
        case Need::light_load:
            return play.you.burden >= Burden::overtaxed ? "You can't do that while carrying so much stuff." : "";
    }
    return "";
}

}  // namespace

bool has_means(Play& play, Need need) { return what_hinders(play, need).empty(); }

bool insist_on(Play& play, Need need) { return has_means(play, need) || play.refuse("{}", what_hinders(play, need)); }

bool can_attempt(Play& play, Verb verb) {
    if (!has_command(play.rules, verb)) return play.refuse("This edition has no such command.");
    bool able = true;
    needs_of(verb).for_each([&](Need need) { able = able && insist_on(play, need); });
    return able;
}

}  // namespace naiad
