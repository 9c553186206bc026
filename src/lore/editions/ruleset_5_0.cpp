// The switches of NetHack 5.0, by subject.
#include "lore/editions/ruleset.hpp"

namespace naiad {
namespace {

void set_body(Ruleset& rules) {
    rules.healing_goes_by_chance = true;
    rules.deadly_poison_wounds = true;
    rules.life_saving_is_limited = true;
    rules.amnesia_takes_skills = true;
    rules.food_poisoning_may_pass = true;
    rules.upkeep_goes_by_chance = true;
    rules.least_cost_of_weakness = 3;
    rules.last_level_gains_little = true;
    rules.change_resets_exercise = true;
    rules.telepathy_adds_up = true;
    rules.forms_limit_strength = true;
    rules.foes_hold_back_the_beast = true;
    rules.riding_is_noisy = true;
}

void set_combat(Ruleset& rules) {
    rules.luck_counts_a_third = true;
    rules.strength_goes_by_grip = true;
    rules.resistance_shields_pack = true;
    rules.elements_reach_few_stacks = true;
    rules.shock_charges_rings = true;
    rules.knockback = {1, 6};
    rules.conflict_goes_by_charisma = true;
    rules.skilled_fists_strike_twice = true;
    rules.backstab_reaches_the_helpless = true;
    rules.vapour_goes_by_dexterity = true;
    rules.missiles_can_be_caught = true;
    rules.skill_counts_in_grazes = true;
}

void set_gear(Ruleset& rules) {
    rules.plain_armor_enchants_faster = true;
    rules.destroy_armor_erodes = true;
    rules.iron_footwear_foils_traps = true;
    rules.cloaks_fall_off = true;
    rules.hard_armor_wears = true;
    rules.artifact_rarity_step = 10;
    rules.new_gear_varies = true;
    rules.aggravation_doubles_difficulty = true;
    rules.power_die_from_breathing = 2;
    rules.healing_from_restful_sleep = 2;
    rules.hunger_prevents_choking = true;
    rules.stealth_leaves_no_track = true;
}

void set_worship(Ruleset& rules) {
    rules.gift_rarity = 6;
    rules.offering_limits_luck = true;
    rules.offering_needs_a_clear_head = true;
    rules.gifts_suit_the_hero = true;
    rules.priests_name_prices = true;
    rules.prayer_heals_any_form = false;
    rules.curse_takes_an_intrinsic = {1, 2};
    rules.favour_teaches_the_spell = {1, 4};
    rules.altars_shape_prayers = true;
    rules.long_games_delay_prayer = true;
    rules.most_wishes_in_a_wand = 1;
    rules.amulet_grants_a_wish = true;
    rules.vlad_has_his_own_throne = true;
}

void set_lesser_magic(Ruleset& rules) {
    rules.healing_has_a_floor = true;
    rules.speed_comes_from_the_potion = true;
    rules.invisibility_wears_off = true;
    rules.see_invisible_seldom_lasts = true;
    rules.alchemy_minds_details = true;
    rules.blessed_polymorph_asks = true;
    rules.monster_detection_lasts = true;
    rules.hallucination_enlightens = true;
    rules.booze_goes_by_hunger = true;
    rules.thrown_sickness_is_sure = true;
    rules.scare_monster_spares_people = true;
    rules.blessed_teleportation_is_aimed = true;
    rules.extra_confusing_touches = 3;
    rules.confused_light_brings_pets = true;
    rules.spells_can_be_written_down = true;
    rules.quarterstaff_aids_casting = 3;
    rules.knock_throws_small_monsters = true;
    rules.forgotten_spells_cost_power = true;
    rules.unicorn_horn_restores = false;
    rules.burst_bags_scatter = true;
    rules.crystal_balls_are_clearer = true;
    rules.probing_maps_its_path = true;
    rules.wet_towel_filters_air = true;
    rules.cursed_whistle_moves_you = true;
}

void set_fountains_and_sinks(Ruleset& rules) {
    rules.excalibur = {1, 30};
    rules.steam_leaves_cloud = true;
    rules.boxes_shed_water = true;
    rules.idle_dip = IdleDip::nothing_seems_to_happen;
    rules.hand_washing = true;
    rules.white_sink = true;
    rules.sink_dipping = true;
    rules.sink_stench = true;
}

void set_tactics(Ruleset& rules) {
    rules.minotaur_has_wand = {1, 8};
    rules.death_touch_damage = 50;
    rules.monsters_learn = true;
    rules.shooters_keep_away = 5;
    rules.first_zap_misses = true;
    rules.digestion_goes_by_level = true;
    rules.cornered_monsters_fight = true;
    rules.demon_calls_help = {1, 16};
    rules.demon_calls_help_in_gehennom = {1, 10};
    rules.covetous_prefers_other_stairs = {1, 2};
    rules.class_keeps_its_realm = {8, 9};
    rules.gas_blocks_sight = true;
    rules.monsters_gain_from_corpses = true;
    rules.helm_calls_erinys = 7;
    rules.monsters_use_more_items = true;
    rules.giant_has_great_weapon = {1, 5};
    rules.slowness_hits_the_quick = true;
    rules.shapeshifter_pause = 3;
    rules.lizard_wards_off_new_moon = false;
}

void set_pets(Ruleset& rules) {
    rules.peacefuls_make_way = true;
    rules.pets_weigh_their_wounds = true;
    rules.pets_press_close_on_stairs = true;
    rules.pets_shun_shifting_flesh = true;
    rules.retaming_limit = 10;
}

void set_traps(Ruleset& rules) {
    rules.fliers_pass_floor_traps = true;
    rules.fall_damage_die = 6;
    rules.holes_keep_their_depth = true;
    rules.anti_magic_saps_maximum = true;
    rules.magic_trap_toggles_invisibility = true;
    rules.portal_stun_turns = 3;
    rules.teleporter_confusion_turns = 3;
    rules.teleporter_obeys_will = true;
    rules.trap_explosion_damage = 20;
    rules.boulder_traps_stay = true;
    rules.web_untrap_tries = 7;
    rules.blades_cut_webs = true;
    rules.disarming_experience = 8;
    rules.rangers_master_bear_traps = true;
    rules.statue_trap_hardening = 3;
    rules.figurine_hardening = 5;
    rules.slips_slide = true;
}

void set_food(Ruleset& rules) {
    rules.only_collectors_drop_food = true;
    rules.flesh_lends_resistance = true;
    rules.globs_shrink = true;
    rules.casters_flesh_gives_power = true;
    rules.garlic_reach = 6;
}

void set_levels(Ruleset& rules) {
    rules.supply_chest = {2, 3};
    rules.themed_room = {37, 1037};
    rules.secret_ways_depth = 3;
    rules.armor_share = 11;
    rules.gem_share = 7;
    rules.demon_lords_bar_teleports = true;
    rules.leader_death_anger = 7;
    rules.leader_death_luck = 20;
    rules.leader_death_baseline = 4;
}

void set_end_game(Ruleset& rules) {
    rules.force_wears_out = true;
    rules.home_elemental_dice = 2;
    rules.death_rises_from = 6;
    rules.riders_rise_by = 67;
    rules.step_steers_bubble = {1, 2};
    rules.angel_respects_petless = true;
}

void set_shops_and_records(Ruleset& rules) {
    rules.prices_are_listed = true;
    rules.bill_is_a_menu = true;
    rules.flesh_is_priced_by_kind = true;
    rules.keepers_clear_their_shops = true;
    rules.more_conducts = true;
    rules.keeps_chronicle = true;
    rules.helpful_defaults = true;
}

}  // namespace

Ruleset nethack_5_0() {
    Ruleset rules;
    rules.name = "5.0";
    rules.items = Edition::nethack_5_0;
    rules.roles = Roster::revised;
    set_body(rules);
    set_combat(rules);
    set_gear(rules);
    set_worship(rules);
    set_lesser_magic(rules);
    set_fountains_and_sinks(rules);
    set_tactics(rules);
    set_pets(rules);
    set_traps(rules);
    set_food(rules);
    set_levels(rules);
    set_end_game(rules);
    set_shops_and_records(rules);
    return rules;
}

}  // namespace naiad
