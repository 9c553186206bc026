#include "world/make/named_features.hpp"
#include <algorithm>
#include "base/text.hpp"

namespace naiad {
namespace {

using enum Terrain;

constexpr Feature features[] = {
    {"floor", {.terrain = floor}, '.'},
    {"wall", {.terrain = wall}, '|'},
    {"corridor", {.terrain = corridor}, '#'},
    {"stone", {.terrain = stone}, ' '},
    {"doorway", {.terrain = doorway}},
    {"open door", {.terrain = open_door}},
    {"locked door", {.terrain = closed_door, .flags = {TileFlag::locked}}},
    {"closed door", {.terrain = closed_door}, '+'},
    {"secret door", {.terrain = secret_door}},
    {"magic fountain", {.terrain = fountain, .flags = {TileFlag::magic}}},
    {"fountain", {.terrain = fountain}, '{'},
    {"looted fountain", {.terrain = fountain, .flags = {TileFlag::looted}}},
    {"sink", {.terrain = sink}},
    {"looted sink", {.terrain = sink, .flags = {TileFlag::looted, TileFlag::pudding_gone, TileFlag::washer_gone}}},
    {"lawful altar", {.terrain = altar, .alignment = Alignment::lawful}},
    {"neutral altar", {.terrain = altar, .alignment = Alignment::neutral}, '_'},
    {"chaotic altar", {.terrain = altar, .alignment = Alignment::chaotic}},
    {"unaligned altar", {.terrain = altar}},
    {"throne", {.terrain = throne}, '\\'},
    {"grave", {.terrain = grave}},
    {"tree", {.terrain = tree}},
    {"iron bars", {.terrain = iron_bars}},
    {"pool", {.terrain = pool}, '}'},
    {"moat", {.terrain = moat}},
    {"lava", {.terrain = lava}},
    {"ice", {.terrain = ice}},
    {"drawbridge", {.terrain = drawbridge}},
    {"raised drawbridge", {.terrain = raised_drawbridge}},
    {"deep water", {.terrain = deep_water}},
    {"air", {.terrain = air}},
    {"cloud", {.terrain = cloud}},
    {"up stairs", {.terrain = up_stairs}, '<'},
    {"down stairs", {.terrain = down_stairs}, '>'},
};

}  // namespace

std::span<const Feature> named_features() { return features; }

std::string_view feature_name(const Tile& tile) {
    // The first that fits, which is why the more particular rows come first.
    for (const Feature& feature : features) {
        if (feature.tile.terrain != tile.terrain || (tile.terrain == altar && feature.tile.alignment != tile.alignment))
            continue;
        if (feature.tile.flags.empty() || tile.flags.has_any(feature.tile.flags)) return feature.name;
    }
    return "stone";
}

const Feature* feature_named(std::string_view name) {
    const auto* found = std::ranges::find(features, name, &Feature::name);
    return found == std::end(features) ? nullptr : found;
}

Tile drawn_tile(char symbol) {
    if (symbol == '-') return {.terrain = wall, .shape = WallShape::horizontal};
    const auto* found = std::ranges::find(features, symbol, &Feature::symbol);
    return found == std::end(features) ? Tile{.terrain = floor} : found->tile;
}

std::optional<TrapKind> trap_named(std::string_view name) {
    static const auto names = [] {
        EnumArray<TrapKind, std::string> all;
        for (const TrapKind kind : all_of<TrapKind>) all[kind] = folded(info(kind).name);
        return all;
    }();
    const auto place = std::ranges::find(names, folded(name)) - names.begin();
    return place == std::ssize(names.values) ? std::nullopt : std::optional(all_of<TrapKind>[place]);
}

}  // namespace naiad
