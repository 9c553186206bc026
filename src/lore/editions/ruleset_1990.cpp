// The switches that the spoiler list of 1990 states.
#include "lore/editions/ruleset.hpp"

namespace naiad {

Ruleset list_of_1990() {
    Ruleset rules = nethack_3_4_3();
    rules.name = "3.0";
    rules.items = Edition::nethack_3_0;
    rules.roles = Roster::fixed;
    rules.wetting_may_end_dip = false;
    rules.dip_rusts_iron = {0, 1};
    rules.dip_blunts_weapon = {1, 10};
    rules.hunger_needs_sight = true;
    rules.hard_carrying_limit = true;
    rules.fast_move = {1, 5};
    rules.very_fast_move = {1, 1};
    rules.jump_reach = 8;
    rules.moon_shifts_luck = true;
    rules.human_flesh_ruins_luck = true;
    rules.intrinsic_rarity = 20;
    rules.spells_have_casts = true;
    rules.simple_casting = true;
    rules.altars_bless_water = true;
    rules.blessed_levitation_asks = true;
    rules.blessed_invisibility_asks = true;
    rules.cursed_gain_ability_drains = true;
    rules.potions_speak_plainly = true;
    rules.djinni_follows_blessing = true;
    rules.plain_enchanting = true;
    rules.weapon_enchantment_limit = 7;
    rules.enchanting_finds_a_weapon = true;
    rules.destroy_armor_goes_by_layers = true;
    rules.fire_costs_maximum = true;
    rules.plain_charging = true;
    rules.scare_monster_fades_when_dropped = true;
    rules.scare_monster_spares_some = true;
    rules.writing_needs_knowledge = true;
    rules.lamps_have_charges = true;
    rules.grease_sheds_cursed_things = true;
    rules.magic_missile_dice = 6;
    rules.sleep_has_no_end = true;
    rules.turning_hits_demons = true;
    rules.lossless_polymorph = true;
    rules.lasting_elbereth = true;
    rules.mirror_finds_medusa = true;
    rules.sickness_spares_the_resistant = true;
    rules.large_boxes_keep_corpses = true;
    rules.tins_open_at_once = true;
    rules.warning_glows = true;
    rules.leash_reach = 2;
    rules.wish_limit = 3;
    rules.artifacts_are_unique = false;
    rules.gift_rarity_step = 0;
    rules.minotaur_has_wand = {1, 1};
    rules.any_unknown_gem_pleases_unicorns = true;
    rules.turns_until_pet_is_wild = 250;
    rules.passing_a_pet_touches_it = true;
    rules.genocide_spares_shapes = true;
    rules.reversed_genocide_brings_gear = true;
    rules.honest_gem_prices = true;
    rules.aggravation_wakes_all = true;
    rules.conflict_is_sure = true;
    rules.speed_doubles = true;
    rules.pets_never_tread_on_curses = true;
    rules.unfed_pets_go_wild = true;
    rules.any_food_tames = true;
    rules.artifacts_blast = false;
    rules.pets_are_fit_offerings = true;
    rules.summoned_lords_take_bribes = true;
    rules.scrolls_speak_plainly = true;
    rules.spells_aim_as_listed = true;
    rules.striking_stops_at_first = true;
    rules.digging_frees_from_vortex = true;
    rules.detection_reach = 80;
    rules.covered_gear_can_be_dipped = true;
    rules.own_flash_adds = 0;
    rules.regeneration_grows = true;
    rules.shopkeeper_grabs_everything = true;
    return rules;
}

}  // namespace naiad
