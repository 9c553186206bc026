#include "lore/words/item_request.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "lore/words/item_adjectives.hpp"
#include "lore/words/item_lexicon.hpp"

namespace naiad {
namespace {

/// A description, less the parts that can be told without knowing the item.
struct Description {
    Words words;
    std::string_view name;
    std::optional<int> enchantment;
    std::optional<int> charges;
    int recharges = 0;
    bool lit = false;
};

std::string_view without_full_stop(std::string_view text) {
    text = trimmed(text);
    const std::size_t last = text.find_last_not_of(".!");
    // A mark that stands alone is the symbol of a class: "blessed !".
    if (last == std::string_view::npos || (text[last] == ' ' && text.ends_with('!'))) return text;
    return trimmed(text.substr(0, last + 1));
}

std::string_view without_quotes(std::string_view text) {
    const bool quoted = text.size() >= 2 && text.front() == text.back() && is_any_of(text.front(), '"', '\'');
    return quoted ? text.substr(1, text.size() - 2) : text;
}

bool read_charges(std::string_view note, Description& description) {
    const std::size_t colon = note.find(':');
    const bool recharged = colon != std::string_view::npos;
    const std::optional<int> recharges = recharged ? number_in(trimmed(note.substr(0, colon))) : 0;
    const std::optional<int> charges = number_in(trimmed(recharged ? note.substr(colon + 1) : note));
    if (!charges || !recharges || *recharges < 0) return false;
    description.charges = charges;
    description.recharges = *recharges;
    return true;
}

/// Notes of use say nothing of the item, but a line copied from the inventory has them.
bool read_note(std::string_view note, Description& description) {
    const std::string words = folded(note);
    description.lit = description.lit || words == "lit";
    return read_charges(note, description) ||
           is_any_of(std::string_view(words), "lit", "being worn", "wielded", "weapon in hand", "weapon in hands",
                     "alternate weapon; not wielded", "in quiver", "at the ready", "on left hand", "on right hand");
}

/// Reads the notes in brackets that end the text, and gives what comes before them.
std::string_view take_notes(std::string_view text, Description& description) {
    for (text = trimmed(text); text.ends_with(')');) {
        const std::size_t open = text.rfind('(');
        if (open == std::string_view::npos || !read_note(text.substr(open + 1, text.size() - open - 2), description)) {
            break;
        }
        text = trimmed(text.substr(0, open));
    }
    return text;
}

void drop_courtesies(Words& words) {
    const auto is_opening = [](std::string_view word) {
        return is_any_of(word, "i", "id", "would", "wish", "want", "like", "for", "give", "me", "please");
    };
    words.erase(words.begin(), std::ranges::find_if_not(words, is_opening));
    if (!words.empty() && words.back() == "please") words.pop_back();
}

/// A signed number is the enchantment wherever it stands: "long sword +2".
void take_enchantment(Description& description) {
    const auto is_signed = [](const std::string& word) { return is_any_of(word[0], '+', '-'); };
    const auto word = std::ranges::find_if(description.words, is_signed);
    if (word == description.words.end()) return;
    description.enchantment = number_in(*word);
    if (description.enchantment) description.words.erase(word);
}

Description take_apart(std::string_view text) {
    constexpr std::string_view named = " named ";
    Description description;
    text = take_notes(without_quotes(without_full_stop(text)), description);
    if (const std::size_t link = lower_case(text).find(named); link != std::string::npos) {
        description.name = without_quotes(trimmed(text.substr(link + named.size())));
        text = take_notes(text.substr(0, link), description);
    }
    description.words = split_words(text);
    drop_courtesies(description.words);
    take_enchantment(description);
    return description;
}

bool wants_nothing(const Words& words) {
    return words.size() == 1 && is_any_of(std::string_view(words[0]), "nothing", "none", "nil");
}

/// The kinds meant in this game. None, if a shuffled look belongs to no item.
std::vector<ItemKind> kinds_meant(const Meaning& meaning, const Appearances* appearances) {
    if (!meaning.is_shuffled_look) return meaning.kinds;
    if (!appearances) return {};
    for (const ItemKind kind : all_of<ItemKind>) {
        if ((*appearances)[kind] == meaning.kinds.front() && info(kind).exists()) return {kind};
    }
    return {};
}

/// The 1990 list gives some artifacts another base than they have now, and its readers wish for them so.
ItemKind former_base(Artifact artifact) {
    switch (artifact) {
        case Artifact::stormbringer: return ItemKind::broadsword;
        case Artifact::cleaver: return ItemKind::axe;
        case Artifact::grimtooth:
        case Artifact::sting: return ItemKind::dagger;
        case Artifact::orcrist: return ItemKind::two_handed_sword;
        case Artifact::werebane: return ItemKind::long_sword;
        default: return info(artifact).kind;
    }
}

Artifact artifact_made_by(std::string_view name, const std::vector<ItemKind>& kinds) {
    const std::string key = key_of_name(name);
    for (const ArtifactInfo& artifact : artifact_table) {
        const auto is_base = [&](ItemKind kind) { return is_any_of(kind, artifact.kind, former_base(artifact.id)); };
        if (std::ranges::any_of(kinds, is_base) && key == key_of_name(artifact.name)) return artifact.id;
    }
    return Artifact::none;
}

void give_name(ItemRequest& request, std::string_view name) {
    if (name.empty() || request.artifact != Artifact::none) return;
    request.artifact = artifact_made_by(name, request.kinds);
    if (request.artifact == Artifact::none) request.name = printable(name);
    else request.kinds = {info(request.artifact).kind};
}

ItemRequest put_together(const Description& description, const Adjectives& adjectives, const Meaning& meaning,
                         std::vector<ItemKind> kinds) {
    ItemRequest request = adjectives.request;
    request.kinds = std::move(kinds);
    request.artifact = meaning.artifact;
    request.species = meaning.species;
    request.enchantment = description.enchantment;
    request.charges = description.charges;
    request.recharges = description.recharges;
    if (meaning.beatitude) request.beatitude = meaning.beatitude;
    if (meaning.spinach) request.asked.add(Asked::spinach);
    if (description.lit) request.asked.add(Asked::lit);
    // A pair of boots is one item, but a pair of daggers is two.
    if (adjectives.pair && info(request.kinds.front()).is(ItemTrait::stacks)) {
        request.count = std::min(2 * request.count.value_or(1), largest_typed_number);
    }
    give_name(request, description.name);
    return request;
}

Words stems_after(const Adjectives& adjectives, WordSpan words) { return stems_of(words.subspan(adjectives.length)); }

struct Found {
    Adjectives adjectives;
    std::vector<Meaning> meanings;
    bool slipped = false;
};

/// The strictest reading that means anything stands, even if it is ambiguous: a wish is too dear for a guess.
Found find_name(WordSpan words, Edition edition) {
    Found found;
    for (const Adjectives& adjectives : read_adjectives(words, Spelling::exact)) {
        if (const std::optional<ItemKind> kind = kind_peculiar_to(edition, stems_after(adjectives, words)))
            return {adjectives, {{.kinds = {*kind}}}};
    }
    for (const Spelling spelling : all_of<Spelling>) {
        const std::vector<Adjectives> readings = read_adjectives(words, spelling);
        for (const Match match : all_of<Match>) {
            for (const Adjectives& adjectives : readings) {
                found = {adjectives, meanings_of(stems_after(adjectives, words), match),
                         spelling == Spelling::one_slip || match >= Match::whole_with_slip};
                if (!found.meanings.empty()) return found;
            }
        }
    }
    return found;
}

std::string name_meant(const Meaning& meaning, WordSpan stems) {
    if (meaning.artifact != Artifact::none) return std::string(info(meaning.artifact).name);
    const ItemKind kind = meaning.kinds.front();
    if (meaning.species) return std::string(species_name(*meaning.species)) + " " + full_name(kind);
    if (meaning.is_shuffled_look) return appearance_name(kind);
    // Holy water and spinach have names of their own, and a group of kinds has none.
    const bool plain = meaning.kinds.size() == 1 && !meaning.beatitude && !meaning.spinach;
    const std::vector<std::string> alike = plain ? std::vector<std::string>{} : names_like(stems);
    return alike.empty() ? full_name(kind) : alike.front();
}

}  // namespace

ItemReading read_item_request(std::string_view text, const Appearances* appearances, Edition edition) {
    if (text.size() > longest_item_description) return {};
    const Description description = take_apart(text);
    if (wants_nothing(description.words)) return {.reading = Reading::nothing_wanted};

    const auto [adjectives, meanings, slipped] = find_name(description.words, edition);
    std::vector<ItemKind> kinds;
    if (meanings.size() == 1) kinds = kinds_meant(meanings[0], appearances);
    const Words stems = stems_after(adjectives, description.words);
    if (kinds.empty()) return {.suggestions = names_like(stems)};
    return {.reading = Reading::understood,
            .request = put_together(description, adjectives, meanings[0], std::move(kinds)),
            .mended_name = slipped ? name_meant(meanings[0], stems) : ""};
}

}  // namespace naiad
