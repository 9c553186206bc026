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

}  // namespace

Ruleset nethack_5_0() {
    Ruleset rules;
    rules.name = "5.0";
    rules.items = Edition::nethack_5_0;
    set_fountains_and_sinks(rules);
    return rules;
}

}  // namespace naiad
