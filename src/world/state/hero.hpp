// What the hero has beyond a `Body`.
#pragma once

#include <string>
#include <vector>

#include <optional>
#include <span>
#include "base/grid.hpp"
#include "lore/dungeon/dungeon.hpp"
#include "lore/roles/skill.hpp"
#include "world/state/body.hpp"
#include "world/state/reckoning.hpp"

namespace naiad {

struct KnownSpell {
    ItemKind book{};
    int learnt_on_turn = 0;
    int casts_left = 7;  // where spells have casts

    static void fields(auto& self, auto&& visit) {
        visit("book", self.book);
        visit("learnt_on_turn", self.learnt_on_turn);
        visit("casts_left", self.casts_left);
    }
};

NAIAD_ENUM(Task, std::uint8_t, none, wait, search, walk, run, rush, travel, eat, open_tin, dress, undress, dig,
           pick_lock, force_lock, study, set_trap, pray, explore, seek_hidden_way, wipe, engrave)

constexpr bool is_rest(Task task) { return is_any_of(task, Task::wait, Task::search); }
constexpr bool finds_own_way(Task task) { return is_any_of(task, Task::travel, Task::explore, Task::seek_hidden_way); }

/// Something that takes the hero several moves.
struct Activity {
    Task task = Task::none;
    int moves_left = 0;
    ItemId item;
    Point target;                  // an offset for walking and running, a square for travel
    int threats = 0;               // hostile monsters in view at the last move; one more breaks it off
    std::optional<Address> level;  // of the target of travel
    int waits = 0;                 // on stairs for a pet, or at a wall for a hidden door

    static void fields(auto& self, auto&& visit) {
        visit("task", self.task);
        visit("level", self.level);
        visit("waits", self.waits);
        visit("threats", self.threats);
        visit("moves_left", self.moves_left);
        visit("item", self.item);
        visit("target", self.target);
    }
};

// The deeds that some players swear off.
NAIAD_ENUM(Deed, std::uint8_t, ate, ate_animal_product, ate_meat, hit_with_weapon, killed, wished, wished_for_artifact,
           read, polymorphed, polymorphed_item, genocided, prayed, consulted_odds, had_pet, cheated_at_sokoban,
           rerolled, began_as_pauper)

/// What one experience level brought, so that losing it takes the same away.
struct LevelGain {
    int hit_points = 0;
    int power = 0;

    static void fields(auto& self, auto&& visit) {
        visit("hit_points", self.hit_points);
        visit("power", self.power);
    }
};

/// What a polymorphed hero returns to.
struct OwnShape {
    int hit_points = 1;
    int max_hit_points = 1;
    Gender gender = Gender::male;
    Attributes attributes;
    Attributes peak_attributes;
    int turns_away = 0;

    static void fields(auto& self, auto&& visit) {
        visit("hit_points", self.hit_points);
        visit("max_hit_points", self.max_hit_points);
        visit("gender", self.gender);
        visit("attributes", self.attributes);
        visit("peak_attributes", self.peak_attributes);
        visit("turns_away", self.turns_away);
    }
};

/// Work with a pick, which can be taken up again after a break.
struct Excavation {
    Point at;
    int effort = 0;

    static void fields(auto& self, auto&& visit) {
        visit("at", self.at);
        visit("effort", self.effort);
    }
};

/// An engraving that takes several moves.
struct Penwork {
    std::string unwritten;
    int written = 0;
    int pace = 1;  // letters a move
    bool wears_stylus = false;

    static void fields(auto& self, auto&& visit) {
        visit("unwritten", self.unwritten);
        visit("written", self.written);
        visit("pace", self.pace);
        visit("wears_stylus", self.wears_stylus);
    }
};

/// The spell of protection, which wears off a point at a time.
struct Ward {
    int points = 0;
    int turns_left = 0;
    int turns_a_point = 0;

    static void fields(auto& self, auto&& visit) {
        visit("points", self.points);
        visit("turns_left", self.turns_left);
        visit("turns_a_point", self.turns_a_point);
    }
};

/// What the pack weighed when the level's items had been lent out so often.
struct Weighing {
    std::uint64_t loans = 0;
    int weight = 0;
};

/// Whether the pack had a treat for that pet, at such a time.
struct Sniffing {
    std::uint64_t loans = 0;
    BodyId pet;
    Species form{};
    bool has_treat = false;
};

// `can_land` is levitation that ends at will. With `appraises_food` the hero is warned of the next bad meal.
// A sick hero who is `diseased` has more than food poisoning, and vomiting does not help. With a
// `new_weapon` the hero has yet to strike. One who has been `once_protected` by a god regains it only a point at a
// time. One who `has_landed` by a teleport or from the air has yet to look at the square.
NAIAD_ENUM(Knack, std::uint8_t, can_land, appraises_food, listened_this_turn, invulnerable, crowned, converted,
           in_temple, diseased, new_weapon, heard_far_fight, riding, has_read_a_novel, submerged, both_legs_wounded,
           once_protected, has_struck_priest, has_landed, polymorph_due, beast_due, reached_this_turn)

// Why the hero cannot act. The names are the words that go into the record of a death. Only hunger makes one faint.
NAIAD_ENUM(Incapacity, std::uint8_t, helpless, sleeping, fainted, unconscious, paralyzed, frozen_by_a_gaze,
           frozen_by_a_potion, frozen_by_a_trap, terrified, turning_to_stone, vomiting, fumbling, praying, dressing,
           undressing, reading_a_book, engraving, crystal_gazing, posing_as_gold, turning_undead, digesting)

inline constexpr int points_for_experience = 4;
inline constexpr int starting_nutrition = 900;
inline constexpr int most_luck = 10;
inline constexpr int sinful_record = -4;  // or any below it

struct Hero {
    // What every turn reads lies together, as in `Body`.
    BodyId body;
    Role role = Role::tourist;
    Hunger hunger = Hunger::fed;         // as last announced
    Burden burden = Burden::unburdened;  // as last announced
    EnumSet<Knack> knacks;
    bool moved_this_turn = false;
    bool awaits_world = false;  // has taken a move that the monsters have yet to answer
    bool two_weapons = false;
    bool punished = false;
    std::optional<Alignment> alignment_under_helm;  // while a helm reverses it
    std::optional<Species> lycanthropy;             // the beast
    int nutrition = starting_nutrition;
    int power = 0;
    int max_power = 0;
    int prayer_timeout = first_prayer_timeout;
    int next_exercise_check = 600;
    BodyId held_by;
    int turns_engulfed = 0;  // that are left, inside the monster that holds the hero
    int turns_in_vault = 0;
    Attributes attributes;
    int protection = 0;  // from eaten rings and the gods
    int points = 0;      // of the score, for what has been earned and learnt; nothing takes them away
    int experience = 0;
    Ward ward;
    Activity activity;
    std::optional<OwnShape> own_shape;  // only while polymorphed
    // These three follow from what is saved.
    Sniffing sniffing;
    Weighing weighing;
    SquareSet near_trail = SquareSet::everywhere();  // no other square is beside a footprint
    int footprint_count = 0;                         // counts on past the end of `footprints`, which wraps
    std::array<Point, 50> footprints;  // the hero's square on each of the last turns, which monsters can follow
    Point stepped_from;
    int gallop_turns = 0;
    int heard_fight_on_turn = 0;
    PropertySet lost_abilities;  // of role or race, which a monster has taken

    std::string name;
    Race race = Race::human;
    Role pantheon = Role::tourist;  // whose gods the hero has
    Alignment alignment = Alignment::neutral;
    std::optional<Alignment> first_alignment;  // of a convert
    int alignment_record = 10;
    int alignment_lost = 0;  // in all, whatever has been made good
    int divine_anger = 0;
    int gifts = 0;
    int luck = 0;  // without any luckstone

    Reckoning reckoning;

    Attributes peak_attributes;
    Attributes exercise;

    int starting_gold = 0;
    std::vector<LevelGain> level_gains;
    int lost_levels = 0;  // that can be restored
    EnumArray<Skill, Proficiency> skills;
    EnumArray<Skill, int> practice;
    EnumSet<Skill> god_given_skills;  // which can reach Basic, whatever the role
    std::vector<Skill> advances;      // in the order in which they were made
    std::vector<KnownSpell> spells;

    int accuracy_bonus = 0;  // these two from eaten rings
    int damage_bonus = 0;
    int stolen_protection = 0;  // which the next grant brings back
    int cleansed_on_turn = 0;   // by a priest
    int stingy_offers = 0;
    int moves_in_lava = 0;
    int confusing_touches = 0;
    int turns_of_cream = 0;  // of blindness that can be wiped off
    Excavation excavation;
    Penwork penwork;
    Activity broken_off;     // a study, or the setting of a trap, which can be taken up again
    int last_sensed = 0;     // what the wielded artifact last told of: traps, or its foes
    bool may_choke = false;  // the current meal began on a full stomach

    Incapacity incapacity = Incapacity::helpless;  // while the hero cannot act

    char last_letter = 0;        // the inventory letter given out last
    std::string sickness_cause;  // these three for the tombstone
    std::string stoning_cause;
    std::string sliming_cause;
    int warned_on_turn = 0;  // of being near death
    int deepest_depth = 1;
    int deaths = 0;  // counting those that were undone
    EnumArray<Deed, int> deeds;

    bool engulfed() const { return held_by && turns_engulfed > 0; }
    void leave_footprint(Point at) {
        const unsigned place = static_cast<unsigned>(footprint_count++) % static_cast<unsigned>(footprints.size());
        footprints[place] = at;
        if (footprint_count > 1 && place + 1 < footprints.size()) return mark_near_trail(at);
        near_trail = {};
        for (const Point footprint : std::span(footprints).first(place + 1)) mark_near_trail(footprint);
    }
    void mark_near_trail(Point at) {
        if (on_map(at)) near_trail.add_around(at);
    }
    /// Null if it has never been learnt.
    KnownSpell* spell_of(ItemKind book) {
        const auto known = std::ranges::find(spells, book, &KnownSpell::book);
        return known == spells.end() ? nullptr : &*known;
    }
    /// As it is under any helm.
    Alignment true_alignment() const { return alignment_under_helm.value_or(alignment); }
    void set_alignment_record(int record) { alignment_record = reckoning.record = record; }
    void lose_protection() { protection = stolen_protection = 0; }
    void be_held_by(const Body& monster) {
        held_by = monster.id;
        turns_engulfed = 0;
    }
    void add_points(std::int64_t gain) { points = static_cast<int>(std::min<std::int64_t>(points + gain, INT32_MAX)); }
    static void fields(auto& self, auto&& visit) {
        visit("body", self.body);
        visit("name", self.name);
        visit("role", self.role);
        visit("race", self.race);
        visit("pantheon", self.pantheon);
        visit("alignment", self.alignment);
        visit("alignment_under_helm", self.alignment_under_helm);
        visit("first_alignment", self.first_alignment);
        visit("alignment_record", self.alignment_record);
        visit("alignment_lost", self.alignment_lost);
        visit("prayer_timeout", self.prayer_timeout);
        visit("luck", self.luck);
        visit("reckoning", self.reckoning);
        visit("attributes", self.attributes);
        visit("peak_attributes", self.peak_attributes);
        visit("exercise", self.exercise);
        visit("next_exercise_check", self.next_exercise_check);
        visit("experience", self.experience);
        visit("points", self.points);
        visit("starting_gold", self.starting_gold);
        visit("incapacity", self.incapacity);
        visit("level_gains", self.level_gains);
        visit("lost_levels", self.lost_levels);
        visit("power", self.power);
        visit("max_power", self.max_power);
        visit("skills", self.skills);
        visit("spells", self.spells);
        visit("practice", self.practice);
        visit("god_given_skills", self.god_given_skills);
        visit("advances", self.advances);
        visit("two_weapons", self.two_weapons);
        visit("own_shape", self.own_shape);
        visit("lycanthropy", self.lycanthropy);
        visit("accuracy_bonus", self.accuracy_bonus);
        visit("damage_bonus", self.damage_bonus);
        visit("protection", self.protection);
        visit("ward", self.ward);
        visit("stolen_protection", self.stolen_protection);
        visit("cleansed_on_turn", self.cleansed_on_turn);
        visit("stingy_offers", self.stingy_offers);
        visit("moves_in_lava", self.moves_in_lava);
        visit("confusing_touches", self.confusing_touches);
        visit("turns_of_cream", self.turns_of_cream);
        visit("punished", self.punished);
        visit("knacks", self.knacks);
        visit("excavation", self.excavation);
        visit("penwork", self.penwork);
        visit("broken_off", self.broken_off);
        visit("last_sensed", self.last_sensed);
        visit("nutrition", self.nutrition);
        visit("hunger", self.hunger);
        visit("burden", self.burden);
        visit("may_choke", self.may_choke);
        visit("activity", self.activity);
        visit("held_by", self.held_by);
        visit("turns_engulfed", self.turns_engulfed);
        visit("turns_in_vault", self.turns_in_vault);
        visit("divine_anger", self.divine_anger);
        visit("gifts", self.gifts);
        visit("moved_this_turn", self.moved_this_turn);
        visit("awaits_world", self.awaits_world);
        visit("last_letter", self.last_letter);
        visit("footprints", self.footprints);
        visit("footprint_count", self.footprint_count);
        visit("stepped_from", self.stepped_from);
        visit("gallop_turns", self.gallop_turns);
        visit("heard_fight_on_turn", self.heard_fight_on_turn);
        visit("lost_abilities", self.lost_abilities);
        visit("sickness_cause", self.sickness_cause);
        visit("stoning_cause", self.stoning_cause);
        visit("sliming_cause", self.sliming_cause);
        visit("deepest_depth", self.deepest_depth);
        visit("deaths", self.deaths);
        visit("warned_on_turn", self.warned_on_turn);
        visit("deeds", self.deeds);
    }
};

}  // namespace naiad
