#include "player/notebook/notebook.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "lore/editions/catalogue.hpp"
#include "lore/words/seen.hpp"
#include "player/notebook/likelihood.hpp"

namespace naiad {
namespace {

std::string effect_text(Effect effect) {
    switch (effect) {
        case Effect::unfelt: return "nothing was to be seen or felt.";
        case Effect::foul_taste: return "it tasted foul.";
        case Effect::juice_taste: return "it tasted of fruit.";
        case Effect::strange_feeling: return "it gave a strange feeling.";
        case Effect::sheen: return "it put a sheen or a warmth on armor.";
        case Effect::unaimed: return "it took no direction, and showed nothing.";
        case Effect::aimed: return "it took a direction, and sent no ray.";
        case Effect::harmless: return "it left no mark on a monster.";
        case Effect::vanishing: return "a monster vanished.";
        case Effect::idle_ring: return "nothing changed when it was put on.";
        case Effect::dizzying_vapour: return "its vapour was dizzying.";
        case Effect::stinking_vapour: return "its vapour stank.";
        case Effect::puzzling:
        case Effect::telling:
        case Effect::peculiar: break;
    }
    return "it did what only one kind does.";
}

std::string clue_text(const Clue& clue) {
    const std::string sign = clue.sign == Sign::none ? "no sign." : sign_text(clue.sign);
    switch (clue.evidence) {
        case Evidence::sink: return "In a sink: " + sign;
        case Evidence::engraving: return "Engraving: " + sign;
        case Evidence::asking_price: return fmt::format("For sale at {}, to charisma {}.", clue.price, clue.charisma);
        case Evidence::offer: return fmt::format("{} was offered for {}.", clue.price, clue.count);
        case Evidence::use: return "In use: " + effect_text(clue.effect);
        case Evidence::wish: break;
    }
    return "Wished for.";
}

bool is_called(const View& view, ItemKind look, const std::string& name) {
    return std::ranges::any_of(
        view.discoveries, [&](const Discovery& found) { return found.look == look && found.called.starts_with(name); });
}

std::vector<Clue> clues_on(ItemKind look, std::span<const Clue> clues) {
    std::vector<Clue> own;
    std::ranges::copy_if(clues, std::back_inserter(own), [look](const Clue& clue) { return clue.look == look; });
    return own;
}

/// "warning", or "enchant armor 49%, remove curse 51%", with at most `most` named.
std::string candidates_text(const Candidates& candidates, std::size_t most) {
    if (candidates.size() == 1) return std::string(info(candidates.front().kind).name);
    std::vector<std::string> parts;
    for (const auto& [kind, chance] : std::span(candidates).first(std::min(most, candidates.size()))) {
        parts.push_back(fmt::format("{} {}%", info(kind).name,
                                    chance < 0.005 ? "<1" : std::to_string(std::min(99L, std::lround(100 * chance)))));
    }
    if (candidates.size() > most) parts.push_back(fmt::format("{} more", candidates.size() - most));
    return joined(parts, ", ");
}

}  // namespace

Candidates weigh(std::span<const ItemKind> kinds, std::span<const Clue> clues, const Ruleset& rules) {
    Candidates candidates;
    // A kind that is never found at random can still be met.
    for (const ItemKind kind : kinds)
        candidates.push_back({kind, std::max(1.0, 1.0 * catalogues[rules.items].items[kind].probability)});
    for (const Clue& clue : clues) {
        for (Candidate& candidate : candidates) candidate.chance *= likelihood(clue, candidate.kind, rules);
    }
    std::erase_if(candidates, [](const Candidate& candidate) { return candidate.chance == 0; });
    double total = 0;
    for (const Candidate& candidate : candidates) total += candidate.chance;
    for (Candidate& candidate : candidates) candidate.chance /= total;
    std::ranges::stable_sort(candidates, std::greater{}, &Candidate::chance);
    return candidates;
}

Notebook::Notebook(const View& view) : edition_(view.rules.items), clues_(view.clues) {
    std::map<ItemKind, ItemKind> owners;  // each kind that is accounted for, and its appearance
    for (const Discovery& found : view.discoveries) {
        if (!found.kind) continue;
        owners[*found.kind] = found.look;
        std::erase_if(clues_, [&](const Clue& clue) { return clue.look == found.look; });
    }
    for (const Clue& clue : clues_) entries_[clue.look] = {};
    // An appearance with one candidate left takes it from the others, which may leave another with one.
    for (bool progress = true; progress;) {
        progress = false;
        for (auto& [look, candidates] : entries_) {
            std::vector<ItemKind> kinds = as_vector(catalogues[edition_].kinds_that_look_like(look));
            std::erase_if(kinds,
                          [&, own = look](ItemKind kind) { return owners.contains(kind) && owners[kind] != own; });
            candidates = weigh(kinds, clues_on(look, clues_), view.rules);
            if (candidates.size() == 1 && owners.emplace(candidates.front().kind, look).second) progress = true;
        }
    }
}

std::optional<ItemKind> Notebook::solution(ItemKind look) const {
    const auto entry = entries_.find(look);
    return entry != entries_.end() && entry->second.size() == 1 ? std::optional(entry->second.front().kind)
                                                                : std::nullopt;
}

std::string Notebook::look_name(ItemKind look) const {
    return kind_name({.kind = look, .edition = edition_, .details = {SeenDetail::looked_at}});
}

std::string Notebook::note_on(ItemKind look) const {
    constexpr std::size_t most_named = 3;
    const auto entry = entries_.find(look);
    return entry == entries_.end() ? "" : candidates_text(entry->second, most_named);
}

void Notebook::annotate(View& view) const {
    for (std::vector<PackEntry>* list : {&view.pack, &view.underfoot}) {
        for (PackEntry& item : *list) {
            std::vector<std::string> notes;
            // What has been named after its one candidate needs no note.
            if (const std::string note = item.look ? note_on(*item.look) : "";
                !note.empty() && !is_called(view, *item.look, note))
                notes.push_back(note);
            if (item.shunned && !item.beatitude && item.item_class != ItemClass::coin)
                notes.emplace_back(*item.shunned ? "a pet shunned it" : "a pet did not mind it");
            item.note = joined(notes, "; ");
        }
    }
}

std::vector<std::string> Notebook::page() const {
    std::vector<std::string> lines;
    for (const auto& [look, candidates] : entries_) {
        lines.push_back(
            fmt::format("{}: {}", capitalised(look_name(look)), candidates_text(candidates, candidates.size())));
        for (const Clue& clue : clues_on(look, clues_)) lines.push_back("    " + clue_text(clue));
    }
    return lines;
}

}  // namespace naiad
