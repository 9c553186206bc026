#include "play/sorts.hpp"

#include <algorithm>
#include <utility>
#include "play/inventory.hpp"
#include "query/perception.hpp"

namespace naiad {
namespace {

constexpr char everything = 'A';
constexpr char all_types = 'a';
constexpr char unpaid = 'u';
constexpr std::pair<char, std::string_view> blessings[] = {{'B', "Items known to be blessed"},
                                                           {'C', "Items known to be cursed"},
                                                           {'U', "Items known to be uncursed"},
                                                           {'X', "Items not known to be any of these"}};

char blessing_key(Play& play, const Item& item) {
    return beatitude_key(item.item_class(), perceive(play.game, item).beatitude);
}

bool is_unpaid(const Item* item) { return item->price > 0; }

std::vector<Option> sorts_among(Play& play, const std::vector<const Item*>& items) {
    std::vector<Option> sorts{{.text = "All types", .key = all_types}};
    for (const Item* item : items) {
        if (symbol_of(item->item_class()) == sorts.back().group) continue;
        sorts.push_back({.text = std::string(class_heading(item->item_class())),
                         .key = inventory_letters[sorts.size()],
                         .group = symbol_of(item->item_class())});
    }
    if (std::ranges::any_of(items, is_unpaid)) sorts.push_back({.text = "Unpaid items", .key = unpaid});
    for (const auto& blessing : blessings) {
        if (std::ranges::any_of(items, [&](const Item* item) { return blessing_key(play, *item) == blessing.first; }))
            sorts.push_back({.text = std::string(blessing.second), .key = blessing.first});
    }
    sorts.push_back({.text = "Auto-select every item of the chosen types", .key = everything});
    return sorts;
}

}  // namespace

bool are_of_several_sorts(Play& play, const std::vector<const Item*>& items) {
    return std::ranges::any_of(items, [&](const Item* item) {
        return is_unpaid(item) || item->item_class() != items.front()->item_class() ||
               blessing_key(play, *item) != blessing_key(play, *items.front());
    });
}

std::vector<Chosen> choose_by_sort(Play& play, std::string sort_prompt, std::string item_prompt,
                                   std::vector<const Item*> items) {
    const Question menu{.form = Form::pick_many, .prompt = std::move(sort_prompt), .options = sorts_among(play, items)};
    std::string keys;
    std::string classes;
    for (const Pick& pick : play.ask(menu).picks) {
        const Option& sort = menu.options[pick.option];
        keys += sort.key;
        if (sort.group != 0) classes += sort.group;
    }
    const auto has = [](const std::string& list, char key) { return list.find(key) != std::string::npos; };
    const bool by_blessing = std::ranges::any_of(blessings, [&](const auto& sort) { return has(keys, sort.first); });
    const auto is_left_out = [&](const Item* item) {
        return (!classes.empty() && !has(classes, symbol_of(item->item_class()))) ||
               (by_blessing && !has(keys, blessing_key(play, *item))) || (has(keys, unpaid) && !is_unpaid(item));
    };
    // Picking every line of the menu means everything, to be chosen from.
    if (!has(keys, all_types)) std::erase_if(items, is_left_out);
    if (keys.empty() || items.empty()) return {};
    if (!has(keys, everything) || has(keys, all_types)) return choose_several(play, std::move(item_prompt), items);
    std::vector<Chosen> chosen;
    chosen.reserve(items.size());
    for (const Item* item : items) chosen.push_back({.item = &play.level.items[item->id]});
    return chosen;
}

}  // namespace naiad
