#include "world/play/sorts.hpp"

#include <algorithm>
#include <utility>
#include "world/play/inventory.hpp"
#include "world/query/perception.hpp"

namespace naiad {
namespace {

constexpr char everything = 'A';
constexpr char all_types = 'a';
constexpr char unpaid = 'u';
constexpr char by_menu = 'm';
constexpr std::pair<char, std::string_view> blessings[] = {{'B', "Items known to be blessed"},
                                                           {'C', "Items known to be cursed"},
                                                           {'U', "Items known to be uncursed"},
                                                           {'X', "Items not known to be any of these"}};

char blessing_key(Play& play, const Item& item) {
    return beatitude_key(item.item_class(), perceive(play.game, item).beatitude, play.game.settings.gold_is_unknown);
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

bool lists(std::string_view keys, char key) { return keys.find(key) != std::string_view::npos; }

/// `sorts` has the symbols of classes, and the keys of the other sorts.
void keep_sorts(Play& play, std::vector<const Item*>& items, std::string_view sorts) {
    const bool by_class =
        std::ranges::any_of(all_of<ItemClass>, [&](ItemClass sort) { return lists(sorts, symbol_of(sort)); });
    const bool by_blessing = std::ranges::any_of(blessings, [&](const auto& sort) { return lists(sorts, sort.first); });
    std::erase_if(items, [&](const Item* item) {
        return (by_class && !lists(sorts, symbol_of(item->item_class()))) ||
               (by_blessing && !lists(sorts, blessing_key(play, *item))) || (lists(sorts, unpaid) && !is_unpaid(item));
    });
}

std::vector<Chosen> every_one(Play& play, std::span<const Item* const> items) {
    std::vector<Chosen> chosen;
    chosen.reserve(items.size());
    for (const Item* item : items) chosen.push_back({.item = &play.level.items[item->id]});
    return chosen;
}

std::vector<Chosen> choose_one_by_one(Play& play, const std::string& action, const std::vector<const Item*>& items) {
    std::vector<const Item*> taken;
    char key = 'n';
    for (const Item* item : items) {
        if (key != 'a') key = ask_about(play, *item, play.words("{} {1}?", action, *item), "ynaq");
        if (key == 'q') break;
        if (key != 'n') taken.push_back(item);
    }
    return every_one(play, taken);
}

std::vector<Chosen> choose_by_sort_menu(Play& play, const SortPrompts& prompts, std::vector<const Item*> items) {
    const Question menu{.form = Form::pick_many, .prompt = prompts.for_sorts, .options = sorts_among(play, items)};
    std::string sorts;
    for (const Pick& pick : play.ask(menu).picks) {
        const Option& sort = menu.options[pick.option];
        sorts += sort.group != 0 ? sort.group : sort.key;
    }
    // Picking every line of the menu means everything, to be chosen from.
    if (!lists(sorts, all_types)) keep_sorts(play, items, sorts);
    if (sorts.empty() || items.empty()) return {};
    if (lists(sorts, everything) && !lists(sorts, all_types)) return every_one(play, items);
    return choose_several(play, prompts.for_items, items);
}

std::vector<Chosen> choose_by_typed_sorts(Play& play, const SortPrompts& prompts, std::vector<const Item*> items) {
    std::string offered;
    for (const Option& sort : sorts_among(play, items)) {
        if (!is_any_of(sort.key, all_types, everything)) offered += sort.group != 0 ? sort.group : sort.key;
    }
    offered += {' ', all_types, ' ', by_menu};
    const std::optional<std::string> sorts = play.ask_text(prompts.for_sorts + " [" + offered + "]", Topic::text);
    if (!sorts) return {};
    // A slip must not widen the choice to everything.
    if (sorts->find_first_not_of(offered + everything) != std::string::npos) items.clear();
    keep_sorts(play, items, *sorts);
    if (items.empty()) {
        play.say("There is nothing of that sort.");
        return {};
    }
    if (play.game.settings.menu_style == MenuStyle::combination || lists(*sorts, by_menu))
        return choose_several(play, prompts.for_items, items);
    return lists(*sorts, all_types) ? every_one(play, items) : choose_one_by_one(play, prompts.action, items);
}

}  // namespace

bool are_of_several_sorts(Play& play, const std::vector<const Item*>& items) {
    return std::ranges::any_of(items, [&](const Item* item) {
        return is_unpaid(item) || item->item_class() != items.front()->item_class() ||
               blessing_key(play, *item) != blessing_key(play, *items.front());
    });
}

std::vector<Chosen> choose_in_style(Play& play, const std::string& action, const std::vector<const Item*>& items) {
    if (play.game.settings.menu_style == MenuStyle::traditional) return choose_one_by_one(play, action, items);
    return choose_several(play, action + " what?", items);
}

std::vector<Chosen> choose_by_sort(Play& play, const SortPrompts& prompts, const std::vector<const Item*>& items) {
    switch (play.game.settings.menu_style) {
        case MenuStyle::traditional:
        case MenuStyle::combination: return choose_by_typed_sorts(play, prompts, items);
        case MenuStyle::full: return choose_by_sort_menu(play, prompts, items);
        case MenuStyle::partial: break;
    }
    return choose_several(play, prompts.for_items, items);
}

}  // namespace naiad
