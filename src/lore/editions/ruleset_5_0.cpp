// The switches of NetHack 5.0, by subject.
#include "lore/editions/ruleset.hpp"

namespace naiad {
namespace {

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

}  // namespace

Ruleset nethack_5_0() {
    Ruleset rules;
    rules.name = "5.0";
    rules.items = Edition::nethack_5_0;
    set_fountains_and_sinks(rules);
    set_tactics(rules);
    set_pets(rules);
    set_traps(rules);
    set_food(rules);
    return rules;
}

}  // namespace naiad
