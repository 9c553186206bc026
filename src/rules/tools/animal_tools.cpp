// Tools that call, hold, make or preserve creatures.
#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/body/resistance.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/scroll.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/revival.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/places/vault.hpp"
#include "rules/tools/tools.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/arguments.hpp"
#include "world/play/blunders.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"
#include "world/play/needs.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"
#include "world/query/teleport_ban.hpp"

namespace naiad {
namespace {

int deftness_with_straps(Play& play) {
    if (play.hero().properties().has_any({Property::confusion, Property::fumbling, Property::slippery_fingers}))
        return -20;
    const bool dressed_for_it = play.pack().find([&](const Item& item) {
        return item.worn() && is_any_of(looks_of(play.game, item.kind).appearance, "riding gloves", "riding boots");
    }) != nullptr;
    return dressed_for_it ? 10 : 0;
}

/// Null, after saying so, if there is nobody.
Body* choose_neighbour(Play& play, const Command& command) {
    const std::optional<Point> offset = choose_offset(play, command);
    Body* monster = offset ? play.level.body_at(play.hero().at + *offset) : nullptr;
    if (offset && monster == nullptr) play.say("Nobody is there.");
    return monster;
}

/// Returns whether the hero sees it come.
bool call_to_heel(Play& play, Body& pet) {
    const std::optional<Point> at =
        &pet == play.steed() ? std::nullopt : free_square_near(play, pet.form, play.hero().at);
    if (!at) return false;
    const int hit_points = pet.hit_points;
    arrive(play, pet, *at);
    if (!pet.exists() && pet.hit_points < hit_points) change_luck(play, -1);
    return pet.exists() && play.spots(pet);
}

void go_to_a_pet(Play& play) {
    std::vector<Point> pets;
    for (const Body& body : play.level.bodies) {
        if (body.tame() && &body != play.steed()) pets.push_back(body.at);
    }
    if (pets.empty() || is_teleport_barred(play.game, play.hero())) return;
    if (const std::optional<Point> at = free_square_near(play, play.hero().form, play.detail.pick(pets)))
        teleport_to(play, play.hero(), *at);
}

/// The number that no leash in use has. Nothing if the hero has two pets on leashes already.
std::optional<int> free_tie(Play& play) {
    for (const int tie : {0, 1}) {
        if (!play.level.bodies.any([&](const Body& pet) { return pet.is(Mood::leashed) && pet.tie == tie; }))
            return tie;
    }
    return std::nullopt;
}

}  // namespace

bool use_whistle(Play& play, Item& whistle) {
    if (!insist_on(play, Need::throat)) return false;
    const bool blessed_leaf = whistle.kind == ItemKind::eucalyptus_leaf && whistle.blessed();
    const bool has_knack = play.you.role == Role::wizard || play.hero().level >= play.rules.magic_whistle_level;
    const bool works = blessed_leaf || (whistle.kind == ItemKind::magic_whistle && has_knack &&
                                        (!whistle.cursed() || play.dice.chance(1, 2)));
    play.say("You produce a {} whistling sound.", works ? "strange" : "high");
    if (works && is_in_stasis(play.game)) return true;
    if (!works) wake_nearby(play);
    if (!works && whistle.kind == ItemKind::magic_whistle && play.rules.cursed_whistle_moves_you &&
        play.dice.chance(1, 2))
        go_to_a_pet(play);
    for (Body& pet : play.level.bodies) {
        if (!pet.tame()) continue;
        if (!works) pet.called_on_turn = play.game.turn;
        else if (call_to_heel(play, pet)) discover(play, whistle);
    }
    if (!works && whistle.cursed()) alert_vault_guard(play);
    if (blessed_leaf && play.dice.chance(1, 49)) {
        play.say("{Your} {~grow} dull.", whistle);
        whistle.beatitude = Beatitude::uncursed;
    }
    return true;
}

bool use_leash(Play& play, Item& leash, const Command& command) {
    Body* pet = choose_neighbour(play, command);
    if (pet == nullptr) return false;
    if (leash.is(ItemFlag::attached)) {
        if (!pet->is(Mood::leashed) || pet->tie != leash.tie) return play.refuse("That one is not on this leash.");
        if (leash.cursed()) leash.known.add(Known::beatitude);
        if (leash.cursed()) return play.refuse("The leash will not come off!");
        play.say("You let {your} off the leash.", *pet);
        leash.flags.remove(ItemFlag::attached);
        pet->moods.remove(Mood::leashed);
    } else if (!pet->tame() || pet->is(Mood::leashed) || pet->is(Trait::unsolid)) {
        play.say("{The} cannot be leashed.", *pet);
    } else if (const std::optional<int> tie = free_tie(play); !tie) {
        return play.refuse("Two on leashes are all that you can manage.");
    } else {
        play.say("You put {your} on the leash.", *pet);
        leash.tie = pet->tie = *tie;
        leash.flags.add(ItemFlag::attached);
        pet->moods.add(Mood::leashed);
        pet->moods.remove(Mood::asleep);
    }
    return true;
}

bool use_saddle(Play& play, Item& saddle, const Command& command) {
    Body* mount = choose_neighbour(play, command);
    if (mount == nullptr) return false;
    if (!mount->species().can_be_saddled() || mount->equipment[Slot::saddle])
        return play.refuse("There is no place for a saddle on {the}.", *mount);

    constexpr int by_rank[] = {-20, 0, 15, 30, 30, 30};
    const int knack = attribute(play.game, Attribute::dexterity) + attribute(play.game, Attribute::charisma) / 2 +
                      2 * mount->tameness +
                      (mount->tame() ? 20 * play.hero().level : 5 * play.hero().level - 10 * mount->level) +
                      (play.you.role == Role::knight ? 20 : 0) + by_rank[index_of(play.you.skills[Skill::riding])] -
                      (saddle.cursed() ? 50 : 0) + deftness_with_straps(play);
    if (!play.dice.chance(knack, 100)) {
        play.say("{The} resists!", *mount);
        return true;
    }
    play.say("You saddle {the}.", *mount);
    unequip(play, saddle);
    play.level.set_slot(give(play, *mount, saddle), Slot::saddle);
    return true;
}

bool use_figurine(Play& play, Item& figurine, const Command& command) {
    const std::optional<Direction> direction = choose_aim(play, command);
    if (!direction) return false;
    const Point at = play.hero().at + offset_of(*direction);
    if (blocks_way(play.level.terrain(at)) || play.level.has_boulder(at))
        return play.refuse("There is no room for it there.");
    unequip(play, figurine);
    play.level.put_on_floor(figurine, at);
    Body* monster = bring_to_life(play, figurine);
    if (monster == nullptr) {
        play.say("The figurine writhes, and falls to pieces.");
        play.level.destroy(figurine);
        return true;
    }
    play.say("You set the figurine down, and it transforms.");
    make_familiar(play, *monster, figurine.beatitude);
    return true;
}

bool use_bag_of_tricks(Play& play, Item& bag) {
    if (use_charge(play, bag) && conjure_by_charge(play)) discover(play, bag);
    return true;
}

bool use_tinning_kit(Play& play, Item& kit, const Command& command) {
    if (kit.type().has_charges() && kit.charges <= 0) return play.refuse("The kit has no tins left.");
    const auto is_corpse = [](const Item& item) { return item.kind == ItemKind::corpse; };
    Item* corpse = choose_from_floor_or_pack(play, {.prefixed = command.prefixed},
                                             {.action = "tin", .suits = is_corpse, .topic = Topic::item});
    if (corpse == nullptr) return false;
    if (rises_at_a_touch(play, *corpse)) return true;
    if (!is_corpse(*corpse) || corpse->nutrition_eaten > 0 || nutrition_of(*corpse) == 0 || is_indestructible(*corpse))
        return play.refuse("You cannot tin that.");
    if (!dares_to_touch(play, *corpse)) return false;
    touch_corpse(play, *corpse);
    kit.charges = std::max(0, kit.charges - 1);
    Item& tin = make_plain_item(play, ItemKind::tin);
    tin.species = corpse->species;
    tin.beatitude = kit.beatitude;
    tin.flags.add(ItemFlag::homemade);
    tin.known.add(Known::number);
    use_up_one(play, *corpse);
    hand_over(play, tin);
    return true;
}

}  // namespace naiad
