#pragma once

#include <algorithm>
#include <optional>
#include "base/shared.hpp"
#include "lore/dungeon/dungeon.hpp"
#include "lore/dungeon/terrain.hpp"
#include "lore/dungeon/trap.hpp"
#include "lore/editions/catalogue.hpp"
#include "lore/monsters/species.hpp"
#include "lore/roles/role.hpp"
#include "protocol/view.hpp"
#include "world/state/item.hpp"

namespace naiad {

// `asleep` lasts until something wakes the monster, unlike the timed `Property::helpless`.
// `born_peaceful` decides what killing it does to the hero's standing. Only a `wizardly` head gets anything from a
// cornuthaum. A `robbing` thief stays for as long as the hero is helpless, and is `wanted` afterwards, as
// is one that has fled to heal. What a god has `sent` cannot be tamed, and a `guardian` angel keeps close. An
// `anchored` monster has found that it cannot teleport here. An `unpractised` one will miss with its first wand, and
// a `contrary` one heals at the stairs that lead on.
NAIAD_ENUM(Mood, std::uint8_t, asleep, fleeing, cancelled, born_peaceful, leashed, revived, cloned, wizardly, hidden,
           starving, unencountered, owned, robbing, wanted, sent, guardian, anchored, unpractised, contrary)

/// The movement that one action costs, and that a body of normal speed gains in a turn.
inline constexpr int normal_speed = 12;

/// A shopkeeper's, who has left the shop to go after the hero.
struct Pursuit {
    Address home;
    Point post;
    int owed = 0;  // while he is on another level than his books

    static void fields(auto& self, auto&& visit) {
        visit("home", self.home);
        visit("post", self.post);
        visit("owed", self.owed);
    }
};

/// The hero or a monster. Only `Level` changes where it is and what it carries.
/// The more often a member is read, the earlier it comes: with many games live, a step's time goes on cache misses.
class Body {
    // Nearly every rule asks for the first two, so they are worked out whenever what they follow from changes.
    const SpeciesInfo* species_ = &info(Edition::nethack_3_6, Species{});
    PropertySet properties_ = species_->innate;
    PropertySet timed_;

public:
    Body() = default;
    explicit Body(Species first_form, Edition figures = Edition::nethack_3_6) : edition(figures) {
        set_form(first_form);
    }

    BodyId id;
    Presence presence = Presence::vacant;

    Attitude attitude = Attitude::hostile;
    Edition edition = Edition::nethack_3_6;  // whose figures it has
    Species form{};                          // changed only by `set_form`
    Point at;
    int movement = 0;
    EnumSet<Mood> moods;
    Gender gender = Gender::male;
    std::optional<Species> true_form;  // of a shapeshifter

    int hit_points = 1;
    int max_hit_points = 1;
    int level = 0;
    int stuck_turns = 0;  // in the trap on its square
    ItemId pack;

    // A monster's mind
    int cooldown = 0;    // turns until it can breathe or cast again
    int flee_turns = 0;  // 0 while fleeing means until it finds its courage
    int meal_turns = 0;
    Point post;                      // where a shopkeeper or a priest belongs
    Point believed_hero;             // where it takes the hero to be
    std::array<Point, 4> came_from;  // its last steps, latest first, which it is loath to retrace
    EnumSet<TrapKind> known_traps;
    PropertySet known_defences;  // that it has seen the hero have
    int tameness = 0;
    int called_on_turn = 0;  // by a whistle
    int hungry_on_turn = 0;  // a pet's; 0 until it is first looked after
    int fetching = 10;       // how keen a pet is to bring things

    int tie = 0;               // of its leash
    int abuses = 0;            // of a pet, by the hero
    int dropped_on_turn = 0;   // when a pet last brought something
    int drop_distance = 0;     // squared, from the hero
    int attacked_on_turn = 0;  // when it last attacked another monster
    int segments = 0;          // of a long worm, counting those that are still coiled under its head
    int growth_turn = 0;       // of its next segment; 0 before its first step

    // What a `hidden` body passes for, if anything
    std::optional<ItemKind> disguise;
    std::optional<Ground> scenery;
    std::optional<Species> likeness;  // which it wears in plain view

    std::optional<Pursuit> pursuit;
    std::optional<Alignment> god;  // of a priest who has no altar, or of an angel

    TextId name;
    EnumArray<Slot, ItemId> equipment;
    PropertySet abilities;  // of the hero's role and race, at the hero's level

    const SpeciesInfo& species() const { return *species_; }
    /// Without any of the effects of a change of shape.
    void set_form(Species new_form) {
        form = new_form;
        species_ = &info(edition, form);
        derive_properties();
    }
    bool exists() const { return presence == Presence::present; }
    bool is_hero() const { return attitude == Attitude::hero; }
    bool hostile() const { return attitude == Attitude::hostile; }
    bool tame() const { return attitude == Attitude::tame; }
    bool is(Trait trait) const { return species().is(trait); }
    bool is(Mood mood) const { return moods.has(mood); }
    /// A vampire is one still as a bat, a wolf or a cloud.
    bool is_shifted_vampire() const {
        return true_form && form != true_form && info(edition, *true_form).family == Family::vampire;
    }
    bool is_vampire() const { return species().family == Family::vampire || is_shifted_vampire(); }
    bool can_see() const { return !has(Property::blindness) && !is(Trait::eyeless); }
    bool is_disguised() const { return disguise || scenery; }
    bool blocks_sight() const {
        return disguise == ItemKind::boulder ||
               is_any_of(scenery, Ground::vertical_closed_door, Ground::horizontal_closed_door);
    }
    bool hates_silver() const { return species().hates_silver() || is_shifted_vampire(); }
    bool hates_holiness() const { return species().hates_holiness() || is_shifted_vampire(); }
    bool is_beyond_death() const { return species().is_lifeless() || is(Trait::demon) || form == Species::death; }
    bool can_act() const { return !is(Mood::asleep) && !timed_.has(Property::helpless); }

    const PropertySet& properties() const { return properties_; }
    bool has(Property property) const { return properties_.has(property); }

    const PropertySet& intrinsics() const { return intrinsics_; }
    void set_intrinsics(const PropertySet& intrinsics) {
        intrinsics_ = intrinsics;
        derive_properties();
    }
    void set_intrinsic(Property property, bool present) {
        intrinsics_.set(property, present);
        derive_properties();
    }
    void gain(Property intrinsic) { set_intrinsic(intrinsic, true); }
    void gain(PropertySet intrinsics) { set_intrinsics(intrinsics |= intrinsics_); }
    void lose(Property intrinsic) { set_intrinsic(intrinsic, false); }

    /// The abilities, and what the gear confers. `Level` keeps these two up to date.
    const PropertySet& granted() const { return granted_; }
    /// By its gear or a trap, whatever else confers them.
    const PropertySet& blocked() const { return blocked_; }
    void set_granted(const PropertySet& granted, const PropertySet& blocked) {
        granted_ = granted;
        blocked_ = blocked;
        derive_properties();
    }

    /// Those with `turns_left` above 0.
    const PropertySet& timed() const { return timed_; }
    /// Makes a timed property last this long from now; 0 ends it without any of the effects of its running out.
    void set_timer(Property property, int turns) {
        turns_left_.change()[property] = static_cast<std::int16_t>(std::clamp(turns, 0, INT16_MAX));
        timed_.set(property, turns > 0);
        derive_properties();
    }
    int turns_left(Property property) const { return turns_left_[property]; }
    /// It must have more than one turn left.
    void run_down(Property property) { --turns_left_.change()[property]; }
    std::size_t bytes_of_timers() const { return turns_left_.bytes_apart_from({}); }
    void extend_timer(Property property, int turns) { set_timer(property, turns_left(property) + turns); }

    static void fields(auto& self, auto&& visit) {
        visit("id", self.id);
        visit("presence", self.presence);
        visit("edition", self.edition);
        visit("form", self.form);
        visit("attitude", self.attitude);
        visit("gender", self.gender);
        visit("name", self.name);
        visit("at", self.at);
        visit("hit_points", self.hit_points);
        visit("max_hit_points", self.max_hit_points);
        visit("level", self.level);
        visit("movement", self.movement);
        visit("intrinsics", self.intrinsics_);
        visit("timed", self.timed_);
        visit("turns_left", self.turns_left_);
        visit("abilities", self.abilities);
        visit("stuck_turns", self.stuck_turns);
        visit("cooldown", self.cooldown);
        visit("known_traps", self.known_traps);
        visit("true_form", self.true_form);
        visit("pack", self.pack);
        visit("equipment", self.equipment);
        visit("moods", self.moods);
        visit("flee_turns", self.flee_turns);
        visit("tameness", self.tameness);
        visit("called_on_turn", self.called_on_turn);
        visit("hungry_on_turn", self.hungry_on_turn);
        visit("fetching", self.fetching);
        visit("meal_turns", self.meal_turns);
        visit("disguise", self.disguise);
        visit("scenery", self.scenery);
        visit("likeness", self.likeness);
        visit("abuses", self.abuses);
        visit("tie", self.tie);
        visit("dropped_on_turn", self.dropped_on_turn);
        visit("drop_distance", self.drop_distance);
        visit("attacked_on_turn", self.attacked_on_turn);
        visit("segments", self.segments);
        visit("growth_turn", self.growth_turn);
        visit("post", self.post);
        visit("believed_hero", self.believed_hero);
        visit("came_from", self.came_from);
        visit("pursuit", self.pursuit);
        visit("god", self.god);
        visit("known_defences", self.known_defences);
        if constexpr (!std::is_const_v<std::remove_reference_t<decltype(self)>>) self.set_form(self.form);
    }

private:
    void derive_properties() {
        properties_ = species_->innate;
        for (const PropertySet* source : {&intrinsics_, &timed_, &granted_}) properties_ |= *source;
        properties_ -= blocked_;
    }

    Shared<EnumArray<Property, std::int16_t>> turns_left_;  // few monsters ever have a timer
    PropertySet intrinsics_;
    PropertySet granted_;
    PropertySet blocked_;
};

}  // namespace naiad
