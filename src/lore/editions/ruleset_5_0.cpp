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
    set_fountains_and_sinks(rules);
    set_levels(rules);
    set_end_game(rules);
    set_shops_and_records(rules);
    return rules;
}

}  // namespace naiad
