#include "session/odds/unknowns.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "rules/gods/prayer.hpp"
#include "session/odds/branches.hpp"
#include "session/scene/scene_items.hpp"
#include "world/make/item_maker.hpp"
#include "world/play/prayer_timeout.hpp"

namespace naiad {
namespace {

constexpr int most_ways_to_make_an_item = 2000;
constexpr int most_ways_to_a_timeout = 20'000;
constexpr std::uint64_t starts_compared = 40;

struct Variant {
    ItemKind kind{};
    Beatitude beatitude{};
    int enchantment = 0;
    std::optional<int> charges;

    auto operator<=>(const Variant&) const = default;
};

using Variants = std::map<Variant, Fraction>;

/// Returns false if what is in it, or of what creature it is, would be lost.
bool add_variants(Variants& variants, Game& game, ItemKind kind, const ItemRequest& request, bool by_charges) {
    if (has_species(kind) || is_container(kind)) return false;
    return walk_all(most_ways_to_make_an_item, [&](Branches& branches) {
        Play play(game);
        play.detail = Dice(game.streams.detail, &branches);
        Item& item = make_item(play, kind);
        const std::optional<int> charges =
            by_charges && item.type().has_charges() ? std::optional(item.charges) : std::nullopt;
        variants[{kind, item.beatitude, request.enchantment.value_or(item.enchantment),
                  request.charges ? request.charges : charges}] +=
            branches.chance() * frequency_of(game.catalogue(), kind);
        play.level.destroy(item);
        play.level.items.reclaim();
    });
}

/// A blessing that no new one has must have come later, and tells nothing.
Variants with_beatitude(Variants all, Beatitude beatitude) {
    const auto differs = [=](const auto& entry) { return entry.first.beatitude != beatitude; };
    if (!std::ranges::all_of(all, differs)) std::erase_if(all, differs);
    return all;
}

Possibility settled(Possibility possibility, const Variant& variant, bool is_named) {
    SceneItem& item = possibility.scene.hero.carrying.front();
    item.unknown = false;
    item.is_settled = true;
    item.request.kinds = {variant.kind};
    item.request.beatitude = item.request.beatitude.value_or(variant.beatitude);
    item.request.enchantment = variant.enchantment;
    item.request.charges = variant.charges;
    possibility.name = is_named ? std::string(catalogues[possibility.scene.rules.items].items[variant.kind].name)
                                : words_of(variant.beatitude);
    return possibility;
}

void scale_to(std::vector<Possibility>& possibilities, const Fraction& weight) {
    Fraction total;
    for (const Possibility& possibility : possibilities) total += possibility.weight;
    for (Possibility& possibility : possibilities) possibility.weight *= weight / total;
}

Possibility adjusted(Possibility possibility, std::function<void(Game&)> more) {
    possibility.adjust = [first = std::move(possibility.adjust), more = std::move(more)](Game& game) {
        if (first) first(game);
        more(game);
    };
    return possibility;
}

}  // namespace

std::vector<Possibility> by_unknown_item(const Possibility& whole, bool by_charges) {
    const std::vector<SceneItem>& pack = whole.scene.hero.carrying;
    if (pack.empty() || !pack.front().unknown) return {whole};
    const ItemRequest request = candidates_for(pack.front(), whole.scene.rules);
    Game game = whole.start(1);
    Variants variants;
    for (const ItemKind kind : request.kinds) {
        if (!add_variants(variants, game, kind, request, by_charges)) return {whole};
    }
    if (request.beatitude) variants = with_beatitude(std::move(variants), *request.beatitude);
    std::vector<Possibility> possibilities;
    for (const auto& [variant, weight] : variants)
        possibilities.emplace_back(settled(whole, variant, request.kinds.size() > 1)).weight = weight;
    scale_to(possibilities, whole.weight);
    return possibilities;
}

std::optional<std::vector<Possibility>> by_prayer_timeout(Possibility whole) {
    Game game = whole.start(1);
    Play play(game);
    const int patience = patience_with(plight_of(play));
    for (std::uint64_t seed = 2; seed <= starts_compared; ++seed) {
        Game other = whole.start(seed);
        // A curse that the hero does not know of may be a trouble.
        if (Play there(other); patience_with(plight_of(there)) != patience) return std::nullopt;
    }
    std::map<int, Fraction> timeouts;
    const bool is_walked = walk_all(most_ways_to_a_timeout, [&](Branches& branches) {
        play.detail = Dice(game.streams.detail, &branches);
        // Only one that may run out during the prayer makes a difference by its exact value.
        if (const std::optional<int> timeout = guess_prayer_timeout(play))
            timeouts[std::clamp(*timeout, patience, patience + 2 * turns_of_prayer)] += branches.chance();
    });
    if (!is_walked || timeouts.empty()) return std::nullopt;
    whole.scene.hero.since_prayer.reset();
    std::vector<Possibility> possibilities;
    for (const auto& [timeout, weight] : timeouts)
        possibilities.emplace_back(adjusted(whole, [left = timeout](Game& dealt) { dealt.hero.prayer_timeout = left; }))
            .weight = weight;
    scale_to(possibilities, whole.weight);
    return possibilities;
}

std::vector<Possibility> magic_or_plain(const Possibility& whole, const Fraction& magic) {
    std::vector<Possibility> possibilities;
    for (const bool is_magic : {true, false}) {
        Possibility possibility =
            adjusted(whole, [=](Game& game) { game.level.set_flag(game.hero_body().at, TileFlag::magic, is_magic); });
        possibility.weight *= is_magic ? magic : 1 - magic;
        if (possibility.weight > 0) possibilities.push_back(std::move(possibility));
    }
    return possibilities;
}

}  // namespace naiad
