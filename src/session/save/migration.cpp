#include "session/save/migration.hpp"
#include "rules/gods/prayer.hpp"
#include "rules/monsters/strays.hpp"
#include "session/save/clue_migration.hpp"
#include "session/save/field_reader.hpp"
#include "world/query/footing.hpp"
#include "world/query/places.hpp"
#include "world/state/invariants.hpp"

namespace naiad {
namespace {

/// Format 1 did not tell what had been seen from what had only been mapped. The player keeps what was shown.
void keep_what_was_told(Level& level) {
    for (Shop& shop : level.shops) shop.visited = level.memory[shop.door].ground != Ground::unexplored;
    whole_map.for_each([&](Point at) {
        if (level.memory[at].ground == Ground::altar && level.site != Site::astral)
            level.memory.change(at).recalled.add(Recalled::beheld);
    });
}

/// Format 1 kept two meanings in each of three fields.
void part_meanings(Item& item, int turn) {
    if (item.is(ItemFlag::frozen)) {
        item.frozen_on_turn = turn;
        item.made_on_turn = turn - item.made_on_turn;
    }
    if (item.artifact != Artifact::none) item.rests_until = std::exchange(item.due_turn, 0);
    if (item.kind == ItemKind::heavy_iron_ball)
        item.extra_weight = 160 * std::clamp(std::exchange(item.readings, 0), 0, 10'000);
}

/// A worm's tail was the squares that it had come from, and took up none of them.
void lay_out_worm(Level& level, Body& worm) {
    std::vector<Point> tail;
    for (const Point at : worm.came_from) {
        if (!on_map(at) || !adjacent(at, tail.empty() ? worm.at : tail.back()) || level.body_at(at) != nullptr) break;
        tail.push_back(at);
        level.lay_tail(worm, tail);
    }
    worm.segments = static_cast<int>(tail.size());
}

void give_figures_of(Edition edition, Body& body) {
    body.edition = edition;
    body.set_form(body.form);
}

void migrate_level(Level& level, Edition edition, int turn) {
    // Format 1 knew a theft only by the bill of a shop that the hero had left.
    for (Shop& shop : level.shops) shop.robbed = shop.bill > 0 && !shop.has_customer;
    for (Item& item : level.items) part_meanings(item, turn);
    for (Body& body : level.bodies) {
        give_figures_of(edition, body);
        if (body.form == Species::long_worm) lay_out_worm(level, body);
        // A guard on duty used to dig no way out, and so had none planned.
        if (const Point goal =
                body.form == Species::guard && body.post != nowhere ? nearest_corridor(level, body.at) : nowhere;
            goal != nowhere)
            level.escort = Escort{.goal = goal};
    }
    whole_map.for_each([&](Point at) {
        if (!level.memory[at].recalled.has(Recalled::locked) ||
            is_any_of(level.memory[at].ground, Ground::vertical_closed_door, Ground::horizontal_closed_door))
            return;
        level.memory.change(at).recalled.remove(Recalled::locked);
        level.memory.change(at).recalled.add(Recalled::obstructed);
    });
}

void migrate_stray(Stray& stray, const Game& game) {
    if (stray.body) give_figures_of(game.rules.items, *stray.body);
    for (Item& item : stray.items) part_meanings(item, game.turn);
}

void change_every_level(Game& game, auto&& change) {
    change(game.level);
    for (auto& stored : game.other_levels) {
        auto level = std::make_shared<Level>(*stored);
        change(*level);
        stored = std::move(level);
    }
}

/// What format 1 stored that a game no longer has a field for.
struct Retired {
    struct Tracks {
        std::array<Point, 16> trail;
        int length = 0;

        static void fields(auto& self, auto&& visit) {
            visit("trail", self.trail);
            visit("trail_length", self.length);
        }
    };
    Tracks hero;
    std::optional<Stray> steed;  // which was off the map while it was ridden

    static void fields(auto& self, auto&& visit) {
        visit("hero", self.hero);
        visit("steed", self.steed);
    }
};

void restore_trail_and_steed(Game& game, std::string_view document) {
    Retired old;
    FieldReader(document).read_fields([&](auto&& visit) { visit("game", old); });
    for (int index = std::max(16, old.hero.length) - 16; index < old.hero.length; ++index)
        game.hero.leave_footprint(old.hero.trail[static_cast<std::size_t>(index) % 16]);
    if (!old.steed || !old.steed->body) return;

    migrate_stray(*old.steed, game);
    game.strays.push_back(*old.steed);
    if (const auto fault = find_fault(game, Rigour::playable)) throw SaveError("the steed in it is unsound: " + *fault);
    game.strays.pop_back();
    Play play(game);
    Body& steed = *unpack_stray(play, *old.steed, nowhere);
    // It did not hunger while it was ridden.
    steed.hungry_on_turn = std::max(steed.hungry_on_turn, game.turn + 1000);
    game.level.seat(game.hero_body(), steed);
    game.hero.knacks.add(Knack::riding);
}

struct StoredRules {
    Ruleset rules;

    static void fields(auto& self, auto&& visit) { visit("ruleset", self.rules); }
};

/// A switch that format 1 lacked is set as its ruleset has it now. A game of 3.0 goes on in the world of 3.6, which it
/// could not finish under the switches that belong with a dungeon of its own.
void complete_ruleset(Game& game, std::string_view document) {
    const Ruleset* known = ruleset_named(game.rules.name);
    // What was 3.7 then is the game of 3.6 with the few switches that it has stored.
    if (known == nullptr || *known == nethack_5_0()) return;
    StoredRules stored{*known == nethack_3_0() ? list_of_1990() : *known};
    FieldReader(document).read_fields([&](auto&& visit) { visit("game", stored); });
    game.rules = stored.rules;
}

/// Nothing was noted of when the hero last prayed, so the safe guess is that it was just now.
void begin_reckoning(Game& game) {
    Hero& hero = game.hero;
    hero.reckoning = {.luck = hero.luck, .record = hero.alignment_record};
    if (hero.deeds[Deed::prayed] > 0) hero.reckoning.delays = {{.turn = game.turn, .typical = timeout_after_prayer}};
}

void migrate_format_1(Game& game, std::string_view document) {
    complete_ruleset(game, document);
    begin_reckoning(game);
    if (game.atlas->branches[Branch::wizards_tower].bottom > 0) {
        for (const Site floor : {Site::wizard_1, Site::wizard_2, Site::wizard_3})
            game.atlas.change().homes[floor] = Branch::wizards_tower;
    }

    // The score stays what it was.
    game.hero.add_points(std::int64_t{points_for_experience} * game.hero.experience);
    change_every_level(game, keep_what_was_told);
    migrate_clues(game, document);
    change_every_level(game, [&](Level& level) { migrate_level(level, game.rules.items, game.turn); });
    for (Stray& stray : game.strays) migrate_stray(stray, game);
    restore_trail_and_steed(game, document);
    game.hero.knacks.set(Knack::once_protected, game.hero.protection > 0);
    game.hero.knacks.set(Knack::submerged, is_under_water(game.level, game.hero_body()));
    for (auto& stored : game.bones) {
        auto bones = std::make_shared<Bones>(*stored);
        migrate(*bones, 1);
        stored = std::move(bones);
    }
}

}  // namespace

void migrate(Game& game, int format, std::string_view document) {
    if (format == 1) migrate_format_1(game, document);
}

void migrate(Bones& bones, int format) {
    if (format != 1) return;
    bones.level.rebuild_caches();
    migrate_level(bones.level, bones.edition, 0);
}

}  // namespace naiad
