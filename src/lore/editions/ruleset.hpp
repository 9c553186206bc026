// The figures on which editions of the game differ. A rule reads them here and never asks which edition it is in.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/dice.hpp"
#include "lore/items/item_info.hpp"
#include "lore/roles/role.hpp"

namespace naiad {

NAIAD_ENUM(IdleDip, std::uint8_t, silent, gets_wet, nothing_seems_to_happen)

/// As it is made, it is 3.6. `switches` says what each member means.
struct Ruleset {
    std::string name = "3.6";

    // The tables
    Edition items = Edition::nethack_3_6;
    Roster roles = Roster::with_races;

    // Fountains
    Chance magic_fountain{1, 7};
    int demon_wish_percent = 20;
    int demon_wish_step = 1;
    Chance excalibur{1, 6};
    Chance excalibur_for_knights{1, 6};
    bool excalibur_is_for_knights_only = false;
    bool bath_takes_any_share = false;
    bool drowning_is_your_kill = true;
    bool steam_leaves_cloud = false;

    // Dipping in water
    bool wetting_may_end_dip = true;
    Chance dip_rusts_iron{1, 1};
    Chance dip_blunts_weapon{0, 1};
    bool dip_soaks_bags = true;
    bool boxes_shed_water = false;
    bool grease_counts_as_wetted = true;
    bool grease_loss_is_told = false;
    bool dipped_acid_hurts = false;
    IdleDip idle_dip = IdleDip::silent;
    bool hand_washing = false;

    // Sinks
    bool white_sink = false;
    bool sink_dipping = false;
    bool sink_stench = false;
    bool broken_sink_is_looted = true;
    Chance tap_gives_vampire_blood{0, 1};
    bool tap_follows_luck = false;
    bool rings_change_sinks = true;
    bool hunger_needs_sight = false;
    bool warning_glows_red = false;
    Chance ring_returned{1, 20};
    Chance ring_buried{1, 5};
    bool rings_lie_under_sinks = false;
    bool polymorph_control_restocks_sink = false;

    // The hero
    bool hard_carrying_limit = false;
    Chance fast_move{1, 3};
    Chance very_fast_move{2, 3};
    int jump_reach = 9;
    bool moon_shifts_luck = false;
    bool human_flesh_ruins_luck = false;
    int intrinsic_rarity = 15;

    // Spells
    bool spells_have_casts = false;
    bool simple_casting = false;

    // Potions
    bool altars_bless_water = false;
    bool blessed_levitation_asks = false;
    bool blessed_invisibility_asks = false;
    bool cursed_gain_ability_drains = false;
    bool potions_speak_plainly = false;
    bool djinni_follows_blessing = false;

    // Scrolls
    bool plain_enchanting = false;
    int weapon_enchantment_limit = 5;
    bool enchanting_finds_a_weapon = false;
    bool destroy_armor_goes_by_layers = false;
    bool fire_costs_maximum = false;
    bool plain_charging = false;
    bool scare_monster_fades_when_dropped = false;
    bool scare_monster_spares_some = false;
    bool writing_needs_knowledge = false;

    // Other items
    bool lamps_have_charges = false;
    bool grease_sheds_cursed_things = false;
    int magic_missile_dice = 2;
    bool sleep_has_no_end = false;
    bool turning_hits_demons = false;
    bool lossless_polymorph = false;
    bool lasting_elbereth = false;
    bool mirror_finds_medusa = false;
    bool sickness_spares_the_resistant = false;
    bool large_boxes_keep_corpses = false;
    bool tins_open_at_once = false;
    bool warning_glows = false;
    int leash_reach = 4;

    // Wishes and gods
    int wish_limit = 0;
    bool artifacts_are_unique = true;
    int gift_rarity_step = 2;

    // Monsters and shops
    Chance minotaur_has_wand{1, 3};
    bool any_unknown_gem_pleases_unicorns = false;
    int turns_until_pet_is_wild = 0;
    bool passing_a_pet_touches_it = false;
    bool genocide_spares_shapes = false;
    bool reversed_genocide_brings_gear = false;
    bool honest_gem_prices = false;
    bool prices_round_down = false;
    bool shopkeeper_grabs_everything = false;

    bool operator==(const Ruleset&) const = default;

    static void switches(auto& self, auto&& visit) {
        visit("items", self.items, "The table of items and artifacts");
        visit("roles", self.roles, "Roles with races, or twelve with a fixed alignment");
        visit("magic_fountain", self.magic_fountain, "A random fountain is magic");
        visit("demon_wish_percent", self.demon_wish_percent,
              "A water demon's chance to grant a wish, before the depth counts");
        visit("demon_wish_step", self.demon_wish_step, "What each level of depth takes off that chance");
        visit("excalibur", self.excalibur, "A dipped long sword brings Excalibur or the mist");
        visit("excalibur_for_knights", self.excalibur_for_knights, "The same for a Knight");
        visit("excalibur_is_for_knights_only", self.excalibur_is_for_knights_only,
              "Any other lawful hero gets the mist");
        visit("bath_takes_any_share", self.bath_takes_any_share,
              "A bath takes a tenth of any part of the purse, however small");
        visit("drowning_is_your_kill", self.drowning_is_your_kill,
              "A monster drowned by your gush counts as killed by you");
        visit("steam_leaves_cloud", self.steam_leaves_cloud, "Fire on a fountain leaves a harmless cloud");
        visit("wetting_may_end_dip", self.wetting_may_end_dip, "A dip that wets the item ends there half the time");
        visit("dip_rusts_iron", self.dip_rusts_iron, "A dip rusts iron");
        visit("dip_blunts_weapon", self.dip_blunts_weapon, "A dip lowers a metal weapon's enchantment");
        visit("dip_soaks_bags", self.dip_soaks_bags, "Water gets into a dipped bag");
        visit("boxes_shed_water", self.boxes_shed_water, "A dipped box counts as wetted, as an oilskin sack does");
        visit("grease_counts_as_wetted", self.grease_counts_as_wetted,
              "A dip that grease turns aside counts as a wetting");
        visit("grease_loss_is_told", self.grease_loss_is_told, "You are told when grease washes off");
        visit("dipped_acid_hurts", self.dipped_acid_hurts, "Dipped acid does d10 damage");
        visit("idle_dip", self.idle_dip, "What is said when a dip leaves the item as it was");
        visit("hand_washing", self.hand_washing, "Hands can be dipped, which cures slippery fingers");
        visit("white_sink", self.white_sink, "A sink is a white { and not a gray #");
        visit("sink_dipping", self.sink_dipping, "Things can be dipped in a sink, and potions poured down it");
        visit("sink_stench", self.sink_stench, "One draught in twenty is a cloud of gas");
        visit("broken_sink_is_looted", self.broken_sink_is_looted,
              "The fountain that a sink becomes has no gem or coins");
        visit("tap_gives_vampire_blood", self.tap_gives_vampire_blood,
              "A potion from the tap is vampire blood, where that exists");
        visit("tap_follows_luck", self.tap_follows_luck, "A potion from the tap may be blessed or cursed, by Luck");
        visit("rings_change_sinks", self.rings_change_sinks, "Teleportation moves a sink, and polymorph transforms it");
        visit("hunger_needs_sight", self.hunger_needs_sight,
              "A ring of hunger eats only in sight, and nothing resists it");
        visit("warning_glows_red", self.warning_glows_red, "A ring of warning glows red and not white");
        visit("ring_returned", self.ring_returned, "A ring comes back up the drain");
        visit("ring_buried", self.ring_buried, "A ring that does not is buried under the sink");
        visit("rings_lie_under_sinks", self.rings_lie_under_sinks,
              "A sink starts with a ring buried under it, and gives up only buried rings");
        visit("polymorph_control_restocks_sink", self.polymorph_control_restocks_sink,
              "That ring brings back the pudding and the dishwasher");
        visit("hard_carrying_limit", self.hard_carrying_limit,
              "No burden, but a limit of 5 x (strength + level), at most 120");
        visit("fast_move", self.fast_move, "A fast hero gets an extra move in a turn");
        visit("very_fast_move", self.very_fast_move, "A very fast hero does");
        visit("jump_reach", self.jump_reach, "The squared distance that jumping boots reach");
        visit("moon_shifts_luck", self.moon_shifts_luck,
              "The moon moves the range of Luck by one, and Friday the 13th is nothing");
        visit("human_flesh_ruins_luck", self.human_flesh_ruins_luck,
              "Eating or offering any human takes Luck to its minimum");
        visit("intrinsic_rarity", self.intrinsic_rarity,
              "A corpse gives its resistance with a chance of its level in this");
        visit("spells_have_casts", self.spells_have_casts, "A book is used up, and gives 8 to 10 casts less its level");
        visit("simple_casting", self.simple_casting,
              "A spell costs its level in power, and fails only if intelligence and Luck are under 3 x level");
        visit("altars_bless_water", self.altars_bless_water, "Water dropped on an altar takes the altar's alignment");
        visit("blessed_levitation_asks", self.blessed_levitation_asks, "It asks for 1 to 300 turns");
        visit("blessed_invisibility_asks", self.blessed_invisibility_asks, "It asks whether to last for good");
        visit("cursed_gain_ability_drains", self.cursed_gain_ability_drains, "It takes a point off an attribute");
        visit("potions_speak_plainly", self.potions_speak_plainly,
              R"(Cursed restore ability is "mediocre", and fruitless object detection "a pull downward")");
        visit("djinni_follows_blessing", self.djinni_follows_blessing,
              "A blessed vessel always gives a wish, and a cursed one a foe");
        visit("plain_enchanting", self.plain_enchanting,
              "Blessed scrolls give a weapon +3 and a blessing, and armor +1 to +3, however enchanted");
        visit("weapon_enchantment_limit", self.weapon_enchantment_limit,
              "A weapon above this may evaporate when enchanted");
        visit("enchanting_finds_a_weapon", self.enchanting_finds_a_weapon,
              "With bare hands, the scroll works on a weapon in the pack");
        visit("destroy_armor_goes_by_layers", self.destroy_armor_goes_by_layers,
              "It takes the cloak, else the helm, else the suit");
        visit("fire_costs_maximum", self.fire_costs_maximum,
              "The scroll takes d6 off maximum hit points, and is no explosion");
        visit("plain_charging", self.plain_charging,
              "An uncursed scroll adds one charge, and only a wand of wishing explodes");
        visit("scare_monster_fades_when_dropped", self.scare_monster_fades_when_dropped,
              "It loses a step of blessing when dropped, and crumbles only if cursed");
        visit("scare_monster_spares_some", self.scare_monster_spares_some,
              "Minotaurs, humans, and blind or peaceful monsters ignore it");
        visit("writing_needs_knowledge", self.writing_needs_knowledge,
              "Only known scrolls can be written, and cursed paper gives a wrong one");
        visit("lamps_have_charges", self.lamps_have_charges,
              "A charge lights the room; a magic lamp gives no light, and can be charged once");
        visit("grease_sheds_cursed_things", self.grease_sheds_cursed_things,
              "Slippery fingers lose rings, gloves and weapon even if cursed");
        visit("magic_missile_dice", self.magic_missile_dice, "The d6s of a wand of magic missile");
        visit("sleep_has_no_end", self.sleep_has_no_end,
              "Monsters put to sleep by magic stay so until a din wakes them");
        visit("turning_hits_demons", self.turning_hits_demons, "Undead turning works on demons too");
        visit("lossless_polymorph", self.lossless_polymorph,
              "Piles lose nothing, and may yield wands of wishing and artifacts");
        visit("lasting_elbereth", self.lasting_elbereth,
              "It works anywhere in a text and on any square, and fighting only scuffs it, unless levitating");
        visit("mirror_finds_medusa", self.mirror_finds_medusa,
              "A blind hero's own reflection tells the level of Medusa, or else of the Wizard");
        visit("sickness_spares_the_resistant", self.sickness_spares_the_resistant,
              "The potion costs a hero who resists poison no hit points");
        visit("large_boxes_keep_corpses", self.large_boxes_keep_corpses, "They do not spoil there, as in an ice box");
        visit("tins_open_at_once", self.tins_open_at_once, "A blessing or a tin opener never fails to save the time");
        visit("warning_glows", self.warning_glows, "It shows the worst danger nearby as a colour, and not on the map");
        visit("leash_reach", self.leash_reach, "The squared distance within which a leashed pet keeps");
        visit("wish_limit", self.wish_limit,
              "Up to this enchantment and count a wish always holds, and beyond it never; 0 leaves it to chance");
        visit("artifacts_are_unique", self.artifacts_are_unique, "Each exists once, and a wish for one may fail");
        visit("gift_rarity_step", self.gift_rarity_step,
              "What each gift and artifact adds to the 1 in 10 of the next gift");
        visit("minotaur_has_wand", self.minotaur_has_wand, "A minotaur carries a wand of digging");
        visit("any_unknown_gem_pleases_unicorns", self.any_unknown_gem_pleases_unicorns,
              "An unidentified gem, even glass, gives any unicorn cause for +1 Luck");
        visit("turns_until_pet_is_wild", self.turns_until_pet_is_wild,
              "A pet left this long turns hostile; 0 lets its tameness fade instead");
        visit("passing_a_pet_touches_it", self.passing_a_pet_touches_it,
              "A tame cockatrice stones a hero with bare, empty hands");
        visit("genocide_spares_shapes", self.genocide_spares_shapes,
              "A monster can still change into a kind that is wiped out");
        visit("reversed_genocide_brings_gear", self.reversed_genocide_brings_gear,
              "The monsters that a cursed scroll sends carry their usual things");
        visit("honest_gem_prices", self.honest_gem_prices, "Shopkeepers price even unidentified gems at their worth");
        visit("prices_round_down", self.prices_round_down,
              "Each share that is put on a price, or taken off it, is rounded down");
        visit("shopkeeper_grabs_everything", self.shopkeeper_grabs_everything,
              "Whoever falls out of a shop loses all, debt or no debt");
    }

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        switches(self, [&](const char* key, auto& value, std::string_view /*meaning*/) { visit(key, value); });
    }
};

/// The nine that come with Naiad.
std::span<const Ruleset> known_rulesets();
/// In any case. Null if there is none.
const Ruleset* ruleset_named(std::string_view name);

}  // namespace naiad
