#include "session/save/state_hash.hpp"

namespace naiad {

namespace {

/// Whether the switch is a newer one, and has its value of 3.6. Nothing if it is no newer one.
std::optional<bool> is_at_rest(const Ruleset& rules, std::string_view name) {
#define SWITCH(Type, key, meaning, ...) \
    if (name == #key) return rules.key == Type{__VA_ARGS__};
#include "lore/editions/switches/older.inc"
#undef SWITCH
    return std::nullopt;
}

}  // namespace

void StateHash::add(const Ruleset& rules) {
    Ruleset::fields(rules, [&](std::string_view name, const auto& value) {
        const std::optional<bool> at_rest = is_at_rest(rules, name);
        if (at_rest.value_or(false)) return;
        if (at_rest.has_value()) add(name);
        add(value);
    });
}

void StateHash::add(const Atlas& atlas) {
    const std::size_t sites = atlas.depths[Site::hell] > 0 ? count_of<Site> : index_of(Site::astral) + 1;
    add(atlas.branches);
    add(std::span(atlas.depths.values).first(sites));
    add(std::span(atlas.homes.values).first(sites));
    add(atlas.tune);
}

std::uint64_t hash_of(const Game& game) {
    StateHash hash;
    // The clock has no bearing on how a game plays.
    Game::fields(game, [&](std::string_view name, const auto& field) {
        if (name != "began_at") hash.add(field);
    });
    return hash.value();
}

}  // namespace naiad
