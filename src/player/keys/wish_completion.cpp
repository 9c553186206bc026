#include "player/keys/wish_completion.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <fmt/format.h>
#include "base/text.hpp"
#include "lore/words/english.hpp"
#include "lore/words/item_request.hpp"

namespace naiad {
namespace {

using Names = std::vector<std::string>;

Names singular_names(const Catalogue& catalogue) {
    Names names{"holy water", "unholy water", "potion of holy water", "potion of unholy water", "tin of spinach"};
    for (const ItemInfo& row : catalogue.items) {
        if (row.exists() && !row.is(ItemTrait::unwishable) && row.id != ItemKind::strange_object)
            names.push_back(full_name(row.id));
    }
    for (const ArtifactInfo& artifact : catalogue.artifacts) {
        constexpr std::string_view article = "The ";
        if (artifact.id == Artifact::none || artifact.traits.has(ArtifactTrait::absent)) continue;
        names.emplace_back(artifact.name.substr(artifact.name.starts_with(article) ? article.size() : 0));
    }
    return names;
}

Names plural_names(const Catalogue& catalogue) {
    Names names{"potions of holy water", "potions of unholy water"};
    for (const ItemInfo& row : catalogue.items) {
        if (row.exists() && row.is(ItemTrait::stacks)) names.push_back(plural_of(full_name(row.id)));
    }
    return names;
}

/// Plurals are tried last, or every name would be a choice between two.
Names names_beginning(std::string_view typed, std::span<const Names> lists) {
    std::string start = lower_case(typed);
    if (start.starts_with("grey")) start.replace(0, 4, "gray");
    Names found;
    for (const Names& names : lists) {
        std::ranges::copy_if(names, std::back_inserter(found),
                             [&](const std::string& name) { return lower_case(name).starts_with(start); });
        if (!found.empty()) break;
    }
    std::ranges::sort(found, {}, lower_case);
    return found;
}

/// Whether a name can follow the words, as it can counts and adjectives but not the start of another name.
bool leads_up_to_name(const std::string& words) {
    const ItemReading read = read_item_request(words + "apple");
    return read.reading == Reading::understood && read.request.kinds == std::vector{ItemKind::apple} &&
           read.request.name.empty();
}

std::string shared_start(const Names& texts) {
    const std::string first = lower_case(texts.front());
    const std::string last = lower_case(texts.back());
    return texts.front().substr(0, std::ranges::mismatch(first, last).in1 - first.begin());
}

}  // namespace

Names wish_completions(std::string_view typed, Edition edition) {
    const Names lists[] = {singular_names(catalogues[edition]), plural_names(catalogues[edition])};
    // The longest ending that begins a name is meant, so "two-h" is a sword and "two dag" is not.
    for (std::size_t start = 0; start < typed.size(); ++start) {
        if (start > 0 && typed[start - 1] != ' ') continue;
        const std::string before(typed.substr(0, start));
        Names texts = names_beginning(typed.substr(start), lists);
        if (texts.empty() || !leads_up_to_name(before)) continue;
        for (std::string& text : texts) text.insert(0, before);
        return texts;
    }
    return {};
}

std::string WishCompleter::complete(const std::string& typed, Edition edition) {
    if (choices_.size() > 1) return choices_[shown_++ % choices_.size()];
    choices_ = wish_completions(typed, edition);
    return choices_.empty() ? typed : shared_start(choices_);
}

std::string WishCompleter::hint() const {
    constexpr std::size_t most_listed = 5;
    if (choices_.size() < 2) return "";
    // Only the words that differ are listed, so that several fit on a line.
    const std::size_t skipped = shared_start(choices_).rfind(' ') + 1;
    Names next;
    for (std::size_t step = 0; step < std::min(most_listed, choices_.size()); ++step)
        next.push_back(choices_[(shown_ + step) % choices_.size()].substr(skipped));
    const std::size_t more = choices_.size() - next.size();
    return "Tab again: " + joined(next, ", ") + (more > 0 ? fmt::format(" and {} more", more) : "");
}

}  // namespace naiad
