// What unidentified things may be, worked out from what the hero has noticed and from nothing else.
#pragma once

#include <map>

#include "protocol/view.hpp"

namespace naiad {

struct Candidate {
    ItemKind kind{};
    double chance = 0;
};

/// The likeliest first.
using Candidates = std::vector<Candidate>;

/// Each kind is weighed by how often it is found, and by how well it explains all the clues.
Candidates weigh(std::span<const ItemKind> kinds, std::span<const Clue> clues, const Ruleset& rules);

class Notebook {
public:
    Notebook() = default;
    explicit Notebook(const View& view);

    /// Every unidentified appearance that has a clue.
    const std::map<ItemKind, Candidates>& entries() const { return entries_; }
    /// Nothing unless just one candidate is left.
    std::optional<ItemKind> solution(ItemKind look) const;

    /// "agate ring".
    std::string look_name(ItemKind look) const;
    /// Empty if there is no clue.
    std::string note_on(ItemKind look) const;
    /// Fills in the notes of the pack and of what is underfoot.
    void annotate(View& view) const;
    /// Every entry, with its clues and all its candidates.
    std::vector<std::string> page() const;

private:
    Edition edition_ = Edition::nethack_3_6;
    std::vector<Clue> clues_;
    std::map<ItemKind, Candidates> entries_;
};

}  // namespace naiad
