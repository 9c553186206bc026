// The camera, the mirror, the stethoscope and the crystal ball.
#include <algorithm>
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/experience.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/light.hpp"
#include "rules/ground/uncovering.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/detection.hpp"
#include "rules/magic/insight.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/tools/tools.hpp"
#include "world/make/guises.hpp"
#include "world/play/arguments.hpp"
#include "world/play/inventory.hpp"
#include "world/play/needs.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

/// The first monster in a straight line, with nothing solid before it.
Body* first_in_line(Play& play, Direction direction) {
    if (!is_compass(direction)) return nullptr;
    for (Point at = play.hero().at + offset_of(direction); !blocks_sight(play.level.terrain(at));
         at = at + offset_of(direction)) {
        if (Body* body = play.level.body_at(at)) return body;
    }
    return nullptr;
}

void flash_at(Play& play, Body& monster) {
    const int distance = squared_distance(monster.at, play.hero().at);
    if (monster.is(Mood::asleep)) {
        play.tell_of(monster, "The flash wakes {the}.");
        return monster.moods.remove(Mood::asleep);
    }
    if (!dazzle(play, monster, play.detail.die(1 + 50 / distance))) return;
    if (distance < 3) monster.gain(Property::blindness);
    dazzle_gremlin(play, monster, play.detail.die(4));
    if (!monster.exists()) return;
    provoke(play, monster);
    if (distance < 9 && play.dice.chance(3, 4))
        frighten(play, monster, play.dice.chance(3, 4) ? play.detail.die(100) : 0);
}

void photograph(Play& play, const Body& monster) {
    if (!play.game.role().talents.has(Talent::sightseer) || !play.sees(monster) ||
        play.game.census.photographed.has(monster.form))
        return;
    play.game.census.photographed.add(monster.form);
    play.say("That is a new one for the album.");
    gain_experience(play, experience_value(play.game, monster));
}

void show_own_face(Play& play, Body& monster, Item& mirror) {
    const SpeciesInfo& species = monster.species();
    const bool potent = !monster.is(Mood::cancelled) && !monster.has(Property::invisibility);
    if (!monster.can_act() || monster.has(Property::blindness) || monster.is(Trait::eyeless) ||
        (play.hero().has(Property::invisibility) && !monster.has(Property::see_invisible))) {
        play.tell_of(monster, "{The} does not notice your mirror.");
    } else if (species.family == Family::vampire || species.is_ghostly()) {
        play.tell_of(monster, "{The} has no reflection.");
    } else if (potent && species.id == Species::medusa && !monster.has(Property::reflection)) {
        play.tell_of(monster, "{The} is turned to stone!");
        kill(play, monster, {.by = &play.hero(), .fate = Fate::petrified, .told = true});
    } else if (potent && species.id == Species::floating_eye) {
        play.tell_of(monster, "{The} is frozen by {his} reflection.");
        paralyse(play, monster, play.dice.chance(1, 4) ? 120 : std::min(127, play.detail.roll(monster.level, 70)));
    } else if (potent && species.id == Species::umber_hulk) {
        confuse_monster(play, monster);
    } else if (potent && (species.family == Family::nymph || species.is_foocubus())) {
        play.tell_of(monster, "{The} admires {his} reflection, and takes your mirror!");
        unequip(play, mirror);
        give(play, monster, mirror);
        teleport_at_random(play, monster);
    } else if (!species.is_unicorn() && !species.is(Trait::humanoid) && play.dice.chance(4, 5)) {
        frighten(play, monster, play.detail.roll(2, 4));
    } else {
        play.tell_of(monster, "{The} ignores {his} reflection.");
    }
}

/// Of whichever of the two the dungeon has, or 0.
int depth_of_either(const Atlas& atlas, Site one, Site other) {
    return std::max(atlas.depths[one], atlas.depths[other]);
}

void find_medusa(Play& play) {
    const Atlas& atlas = *play.game.atlas;
    const bool lives = play.game.census.died[Species::medusa] == 0;
    const int depth = lives ? depth_of_either(atlas, Site::medusa, Site::medusas_stairs)
                            : depth_of_either(atlas, Site::gatehouse, Site::wizards_cell);
    const std::string_view wizard = atlas.depths[Site::gatehouse] > 0 ? "the Wizard's gate" : "the Wizard";
    if (depth == 0) play.say("No image comes to mind.");
    else play.say("An image comes to mind: {} is on level {1}.", lives ? "Medusa" : wizard, depth);
}

void look_at_self(Play& play) {
    Body& hero = play.hero();
    if (play.blind() && play.rules.mirror_finds_medusa) return find_medusa(play);
    if (!play.sees_self()) return play.say("You can't see your face.");
    if (hero.species().family == Family::vampire) return play.say("You have no reflection.");
    if (hero.form == Species::umber_hulk) {
        play.say("Your own eyes make your head swim.");
        return static_cast<void>(extend_condition(play, hero, Property::confusion, play.detail.roll(3, 4)));
    }
    if (hero.form != Species::floating_eye || hero.has(Property::free_action))
        return play.say("You look much as you expected.");
    play.say("You are frozen by your own gaze!");
    paralyse(play, hero, play.detail.die(highest_level + 6 - hero.level), Incapacity::frozen_by_a_gaze);
}

/// A Healer hears more in the dead than others do. Returns whether there was anything to listen to.
bool listen_to_remains(Play& play, Point at) {
    const Item* remains = play.level.pile(at).find(
        [](const Item& item) { return is_any_of(item.kind, ItemKind::corpse, ItemKind::statue); });
    if (remains == nullptr) return false;
    const bool healer = play.you.role == Role::healer;
    const Trap* trap = play.level.trap_at(at);
    std::string_view finding;
    if (remains->kind == ItemKind::corpse)
        finding = healer && remains->due_turn != 0 ? "is not done with living" : "is quite dead";
    else if (healer && trap != nullptr && trap->kind == TrapKind::statue) finding = "has a heartbeat";
    else finding = healer && remains->contents ? "sounds hollow" : "is solid stone";
    play.say("{The} {1}.", *remains, finding);
    return true;
}

void listen_downwards(Play& play) {
    if (const Body* steed = play.steed()) return tell_of_health(play, *steed);
    if (!insist_on(play, Need::floor) || listen_to_remains(play, play.hero().at)) return;
    play.say("{}", play.level.site == Site::castle ? "Great fires roar somewhere below." : "You hear nothing special.");
}

void listen(Play& play, Direction direction) {
    if (direction == Direction::self) return tell_of_health(play, play.hero());
    if (const Body* engulfer = play.engulfer()) return tell_of_health(play, *engulfer);
    if (direction == Direction::down) return listen_downwards(play);
    const Point at = play.hero().at + offset_of(direction);
    if (Body* monster = is_compass(direction) ? play.level.body_at(at) : nullptr) {
        unmask(play, *monster);
        return tell_of_health(play, *monster);
    }
    if (reveal_secret(play, at)) play.say("It sounds hollow.  You have found a secret way!");
    else if (!is_compass(direction) || !on_map(at) || !listen_to_remains(play, at))
        play.say("You hear nothing special.");
}

/// What a crystal ball shows to one who asks for nothing that it knows.
void glimpse_landmark(Play& play) {
    constexpr std::pair<Site, std::string_view> landmarks[] = {{Site::oracle, "the Oracle's hall"},
                                                               {Site::medusa, "Medusa's island"},
                                                               {Site::castle, "a castle"},
                                                               {Site::gatehouse, "the Wizard's Tower"}};
    const auto& [site, name] = play.dice.pick(landmarks);
    const int drop = play.game.atlas->depths[site] - play.level.depth;
    if (play.game.atlas->depths[site] == 0) return play.say("The vision is unclear.");
    if (drop == 0) return play.say("You see {}, at this very depth.", name);
    play.say("You see {}, {1}{2} you.", name, magnitude(drop) > 5 ? "far " : "", drop > 0 ? "below" : "above");
}

bool is_class_symbol(const Game& game, char symbol) {
    return symbol == '^' || std::ranges::count(game.catalogue().species, symbol, &SpeciesInfo::symbol) > 0 ||
           std::ranges::count(all_of<ItemClass>, symbol, symbol_of) > 0;
}

void suffer_vision(Play& play, Item& ball) {
    Body& hero = play.hero();
    --ball.charges;
    const bool sturdy = ball.artifact != Artifact::none || (ball.blessed() && play.rules.crystal_balls_are_clearer);
    const int mishap = play.dice.below(sturdy ? 4 : 5);
    if (mishap == 0) return play.say("What you see is too much to take in!");
    if (mishap == 4) {
        play.say("{The} explodes!", ball);
        destroy_item(play, ball);
        return bruise(play, play.detail.die(30), "an exploding crystal ball");
    }
    constexpr Property troubles[] = {Property::confusion, Property::blindness, Property::hallucination};
    play.say("{The} overwhelms your senses!", ball);
    extend_condition(play, hero, troubles[mishap - 1], play.detail.die(100));
}

/// The sides of the die that must not beat the gazer's intelligence.
int murkiness(const Game& game, const Item& ball) {
    if (!game.rules.crystal_balls_are_clearer) return 20;
    if (ball.artifact != Artifact::none && ball.artifact == game.role().quest.artifact) return 8;
    return ball.blessed() ? 16 : 20;
}

/// Returns whether there is any with that symbol.
bool find_furniture(Play& play, char symbol) {
    bool found = false;
    whole_map.for_each([&](Point at) {
        if (!is_furniture(play.level.terrain(at)) || info(ground_of(play.level, at)).symbol != symbol) return;
        map_area(play, {at, at});
        found = true;
    });
    if (found) play.say("You see where they stand.");
    return found;
}

bool scry(Play& play, char symbol) {
    if (symbol == '^') return sense_traps(play);
    if (sense_items(play, "such things", [symbol](const Item& item) { return symbol_of(item.item_class()) == symbol; }))
        return true;
    return sense_monsters(play, symbol);
}

}  // namespace

bool use_camera(Play& play, Item& camera, const Command& command) {
    const std::optional<Direction> direction = choose_aim(play, command);
    if (!direction) return false;
    if (!use_charge(play, camera)) return true;
    if (direction == Direction::self || (camera.cursed() && play.dice.chance(1, 2))) {
        dazzle(play, play.hero(), play.rules.own_flash_adds + play.detail.die(25));
    } else if (Body* monster = first_in_line(play, *direction)) {
        photograph(play, *monster);
        flash_at(play, *monster);
    } else {
        play.say("The camera flashes.");
    }
    return true;
}

void flash_towards(Play& play, Direction direction) {
    if (Body* monster = first_in_line(play, direction)) flash_at(play, *monster);
}

bool use_mirror(Play& play, Item& mirror, const Command& command) {
    const std::optional<Direction> direction = choose_aim(play, command);
    if (!direction) return false;
    if (mirror.cursed() && play.dice.chance(1, 2)) play.say("The mirror fogs up.");
    else if (direction == Direction::self) look_at_self(play);
    else if (Body* monster = first_in_line(play, *direction)) show_own_face(play, *monster, mirror);
    else play.say("You reflect the dungeon.");
    return true;
}

bool use_stethoscope(Play& play, const Item& stethoscope, const Command& command) {
    if (play.deaf()) return play.refuse("You can't hear anything!");
    if (!insist_on(play, Need::free_hand)) return false;
    const std::optional<Direction> direction = choose_aim(play, command);
    if (!direction) return false;
    if (stethoscope.cursed() && play.dice.chance(1, 2)) play.say("You hear only your own pulse.");
    else listen(play, *direction);
    // The first use in a turn is free.
    const bool again = play.you.knacks.has(Knack::listened_this_turn);
    play.you.knacks.add(Knack::listened_this_turn);
    return again;
}

bool use_crystal_ball(Play& play, Item& ball) {
    if (play.blind()) return play.refuse("You cannot see into it.");
    if (ball.charges > 0 && (ball.cursed() || !play.dice.chance(attribute(play.game, Attribute::intelligence),
                                                                murkiness(play.game, ball)))) {
        suffer_vision(play, ball);
        return true;
    }
    const std::optional<std::string> wanted = play.ask_text("What do you look for? [a map symbol]", Topic::text);
    if (!wanted || wanted->empty()) return true;
    play.say("You peer into {the}...", ball);
    paralyse(play, play.hero(), play.detail.die(10), Incapacity::crystal_gazing);
    if (ball.charges <= 0 || play.hallucinating()) {
        play.say("The vision is unclear.");
        return true;
    }
    --ball.charges;
    discover(play, ball);
    if (play.rules.crystal_balls_are_clearer && find_furniture(play, wanted->front())) return true;
    if (!is_class_symbol(play.game, wanted->front())) glimpse_landmark(play);
    else if (!scry(play, wanted->front())) play.say("You see nothing of the kind.");
    return true;
}

}  // namespace naiad
