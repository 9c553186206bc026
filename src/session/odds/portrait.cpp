#include "session/odds/portrait.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "world/play/play.hpp"
#include "world/query/belongings.hpp"
#include "world/query/measures.hpp"
#include "world/query/perception.hpp"

namespace naiad {
namespace {

constexpr std::size_t longest_message = 240;
constexpr std::size_t most_wordings = 50;
constexpr std::size_t most_effects = 8;
constexpr std::size_t most_sources = 3;

/// Begins the name of a change that comes about or not, and has no size.
constexpr char state_mark = '~';

using Changes = std::map<std::string, int>;

void note_change(Changes& changes, std::string_view what, int change) {
    if (change != 0) changes[std::string(what)] += change;
}

void compare_heroes(const Game& before, const Game& after, Changes& changes) {
    const Body& was = before.hero_body();
    const Body& is = after.hero_body();
    note_change(changes, "HP", is.hit_points - was.hit_points);
    note_change(changes, "level", is.level - was.level);
    note_change(changes, "experience", after.hero.experience - before.hero.experience);
    note_change(changes, "power", after.hero.power - before.hero.power);
    // Any turn that passes takes a point or two.
    const int nutrition = after.hero.nutrition - before.hero.nutrition;
    if (nutrition > 0 || nutrition < 2 * (before.turn - after.turn)) note_change(changes, "nutrition", nutrition);
    note_change(changes, "AC", armor_class(after, is) - armor_class(before, was));
    note_change(changes, "Luck", after.hero.luck - before.hero.luck);
    note_change(changes, "gold", gold_of(after.level, is) - gold_of(before.level, was));
    for (const Attribute which : all_of<Attribute>)
        note_change(changes, name_of(which), after.hero.attributes[which] - before.hero.attributes[which]);
    is.properties().for_each([&](Property property) {
        if (!was.has(property)) note_change(changes, state_mark + words_of(property), 1);
    });
}

/// A wish is for one thing, and its figures are the point. Of other finds there are too many kinds to list.
void note_new_item(const Game& before, const Game& after, const Item& item, Changes& changes) {
    if (after.hero.deeds[Deed::wished] == before.hero.deeds[Deed::wished])
        return note_change(changes, "new " + std::string(name_of(item.item_class())), item.count);
    SeenItem granted = in_truth(after, item);
    granted.beatitude.reset();
    note_change(changes, state_mark + long_name(granted), 1);
}

void compare_items(const Game& before, const Game& after, Changes& changes) {
    for (const Item& item : after.level.items) {
        const Item* was = before.level.items.find(item.id);
        if (was == nullptr) {
            if (item.place == Place::floor || item.carrier == after.hero.body)
                note_new_item(before, after, item, changes);
            continue;
        }
        note_change(changes, "cursed items", static_cast<int>(item.cursed()) - static_cast<int>(was->cursed()));
        note_change(changes, "enchantment", item.enchantment - was->enchantment);
        note_change(changes, "erosion", item.erosion + item.corrosion - was->erosion - was->corrosion);
    }
}

void compare_levels(const Game& before, const Game& after, Changes& changes) {
    for (const Body& body : after.level.bodies) {
        if (!body.is_hero() && before.level.bodies.find(body.id) == nullptr)
            note_change(changes, body.species().name, 1);
    }
    // What has vanished shows among the events, and what takes its place is mere floor.
    for (const Terrain terrain : all_of<Terrain>) {
        const int gain = after.level.squares_of(terrain) - before.level.squares_of(terrain);
        if (gain > 0 && terrain != Terrain::floor) note_change(changes, words_of(terrain), gain);
    }
}

Changes changes_between(const Game& before, const Game& after) {
    Changes changes;
    if (after.ending) return {{state_mark + std::string("death"), 1}};
    if (after.level.address() != before.level.address()) return {{"depth", after.level.depth - before.level.depth}};
    if (is_doomed(after)) note_change(changes, state_mark + std::string("death unless cured"), 1);
    compare_heroes(before, after, changes);
    compare_items(before, after, changes);
    compare_levels(before, after, changes);
    return changes;
}

std::string signed_text(int number) { return number == 0 ? "0" : fmt::format("{:+}", number); }

}  // namespace

void Portrait::add(const Game& before, const Game& after, double weight, const std::string& source) {
    ++runs_;
    if (!source.empty()) sources_[source] += weight;
    std::string words;
    for (const Utterance& said : after.happenings.said) {
        if (words.size() > longest_message) break;
        if (!said.lines.empty()) continue;  // the title of a page
        words += (words.empty() ? "" : " ") + fill_in(said.phrase, said.arguments);
    }
    if (messages_.size() < most_wordings || messages_.contains(words)) messages_[words] += weight;
    for (const auto& [what, change] : changes_between(before, after)) {
        Range& range = changes_.try_emplace(what, Range{change, change}).first->second;
        range = {std::min(range.least, change), std::max(range.most, change), range.runs + 1};
    }
}

std::string Portrait::message() const {
    return printable(std::ranges::max_element(messages_, {}, [](const auto& entry) { return entry.second; })->first,
                     longest_message);
}

std::string Portrait::sources() const {
    std::vector<std::string> names;
    for (const auto& [name, weight] : sources_) names.push_back(name);
    std::ranges::stable_sort(names, std::greater{}, [&](const std::string& name) { return sources_.at(name); });
    if (names.size() <= most_sources + 1) return joined(names, ", ");
    return fmt::format("{} and {} more", joined(std::span(names).first(most_sources), ", "),
                       names.size() - most_sources);
}

std::string Portrait::effect() const {
    std::map<std::string, Range> changes = changes_;
    // Where any of them may change, six ranges from 0 would say no more than one.
    const auto is_attribute = [](const auto& change) { return from_name<Attribute>(change.first).has_value(); };
    if (std::ranges::count_if(changes_, is_attribute) > 3) {
        Range& all = changes["an attribute"] = std::ranges::find_if(changes_, is_attribute)->second;
        for (const auto& change : changes_) {
            if (is_attribute(change))
                all = {std::min(all.least, change.second.least), std::max(all.most, change.second.most), runs_};
        }
        std::erase_if(changes, is_attribute);
    }
    if (changes.size() > most_effects) return "many and various";
    std::vector<std::string> parts;
    for (const auto& [what, range] : changes) {
        const bool always = range.runs == runs_;
        const int least = always ? range.least : std::min(range.least, 0);
        const int most = always ? range.most : std::max(range.most, 0);
        if (what.starts_with(state_mark)) parts.push_back((always ? "" : "maybe ") + what.substr(1));
        else if (least == most) parts.push_back(fmt::format("{} {}", what, signed_text(most)));
        else parts.push_back(fmt::format("{} {} to {}", what, signed_text(least), signed_text(most)));
    }
    return joined(parts, ", ");
}

}  // namespace naiad
