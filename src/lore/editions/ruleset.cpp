#include "lore/editions/ruleset.hpp"

#include "base/text.hpp"

namespace naiad {
namespace {

Ruleset slashem() {
    Ruleset rules;
    rules.name = "slashem";
    rules.items = Edition::slashem;
    rules.demon_wish_percent = 40;
    rules.demon_wish_step = 5;
    rules.excalibur = {1, 8};
    rules.excalibur_for_knights = {1, 8};
    rules.rings_change_sinks = false;
    rules.ring_buried = {0, 1};
    return rules;
}

Ruleset sporkhack() {
    Ruleset rules;
    rules.name = "sporkhack";
    rules.excalibur_is_for_knights_only = true;
    return rules;
}

Ruleset unnethack() {
    Ruleset rules;
    rules.name = "unnethack";
    rules.items = Edition::unnethack;
    rules.warning_glows_red = true;
    rules.tap_gives_vampire_blood = {1, 13};
    rules.tap_follows_luck = true;
    return rules;
}

Ruleset fiqhack() {
    Ruleset rules;
    rules.name = "fiqhack";
    rules.ring_buried = {1, 1};
    return rules;
}

Ruleset xnethack() {
    Ruleset rules;
    rules.name = "xnethack";
    rules.ring_buried = {4, 5};
    rules.rings_lie_under_sinks = true;
    rules.warning_glows_red = true;
    rules.polymorph_control_restocks_sink = true;
    return rules;
}

}  // namespace

Ruleset nethack_3_4_3() {
    Ruleset rules;
    rules.name = "3.4.3";
    rules.bath_takes_any_share = true;
    rules.drowning_is_your_kill = false;
    rules.dip_rusts_iron = {1, 2};
    rules.dip_soaks_bags = false;
    rules.grease_counts_as_wetted = false;

    rules.dipped_acid_hurts = true;
    rules.idle_dip = IdleDip::gets_wet;
    rules.broken_sink_is_looted = false;
    rules.prices_round_down = true;
    rules.rings_change_sinks = false;
    rules.ring_buried = {0, 1};
    return rules;
}

std::span<const Ruleset> known_rulesets() {
    static const Ruleset all[] = {nethack_3_0(), nethack_3_4_3(), Ruleset{}, nethack_5_0(), slashem(),
                                  sporkhack(),   unnethack(),     fiqhack(), xnethack()};
    return all;
}

const Ruleset* ruleset_named(std::string_view name) {
    std::string wanted = lower_case(trimmed(name));
    if (wanted == "3.7") wanted = "5.0";
    if (wanted == "3.6.6") wanted = "3.6";
    for (const Ruleset& ruleset : known_rulesets()) {
        if (ruleset.name == wanted) return &ruleset;
    }
    return nullptr;
}

}  // namespace naiad
