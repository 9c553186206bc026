#include "player/keys/pack_menu.hpp"

#include <algorithm>

namespace naiad {
namespace {

PackFilter in_slots(Slot first, Slot last) {
    return [=](const PackEntry& entry) { return entry.slot >= first && entry.slot <= last; };
}

bool is_tool_in_use(const PackEntry& entry) { return entry.item_class == ItemClass::tool && entry.slot != Slot::none; }
bool is_gold(const PackEntry& entry) { return entry.item_class == ItemClass::coin; }

bool is_of_sort(const PackEntry& entry, char symbol, bool gold_is_unknown) {
    return is_any_of(symbol, symbol_of(entry.item_class),
                     beatitude_key(entry.item_class, entry.beatitude, gold_is_unknown));
}

}  // namespace

bool is_unpaid(const PackEntry& entry) { return entry.price > 0; }

std::string noted_text(const PackEntry& entry) {
    return entry.note.empty() ? entry.text : entry.text + " {" + entry.note + "}";
}

Question pack_menu(const View& view, const PackFilter& filter, bool with_headings) {
    Question menu{.form = Form::pick_one};
    for (const PackEntry& entry : view.pack) {
        if (!filter(entry)) continue;
        menu.options.push_back({.heading = std::string(with_headings ? class_heading(entry.item_class) : ""),
                                .text = noted_text(entry),
                                .key = entry.letter,
                                .count = entry.count,
                                .item = entry});
    }
    return menu;
}

const PackEntry* entry_lettered(const View& view, char letter) {
    const auto found = std::ranges::find(view.pack, letter, &PackEntry::letter);
    return found == view.pack.end() ? nullptr : &*found;
}

std::string compact_letters(std::string_view letters) {
    std::string rest(letters);
    const bool hands = std::erase(rest, hands_letter) > 0;
    std::string shown;
    if (hands) shown = rest.empty() ? "-" : "- ";
    constexpr std::size_t most_spelt_out = 5;
    if (rest.size() <= most_spelt_out) return shown + rest;

    for (std::size_t first = 0; first < rest.size();) {
        std::size_t last = first;
        while (last + 1 < rest.size() && rest[last + 1] == rest[last] + 1) ++last;
        shown += rest[first];
        if (last > first + 1) shown += '-';
        if (last > first) shown += rest[last];
        first = last + 1;
    }
    return shown;
}

PackSelection selection_for(Action action) {
    switch (action) {
        case Action::show_weapons: return {in_slots(Slot::weapon, Slot::quiver), "Your hands are empty."};
        case Action::show_armor: return {in_slots(Slot::suit, Slot::shirt), "You wear no armor."};
        case Action::show_rings: return {in_slots(Slot::left_ring, Slot::right_ring), "You wear no rings."};
        case Action::show_amulet: return {in_slots(Slot::amulet, Slot::amulet), "You wear no amulet."};
        case Action::show_tools: return {is_tool_in_use, "You have no tool in use."};
        case Action::show_in_use: return {in_slots(Slot::weapon, Slot::eyes), "You wear and wield nothing."};
        case Action::show_gold: return {is_gold, "You have no gold."};
        default: return {[](const PackEntry&) { return true; }, "You carry nothing."};
    }
}

PackSelection selection_for(char symbol, bool gold_is_unknown) {
    return {[=](const PackEntry& entry) { return is_of_sort(entry, symbol, gold_is_unknown); },
            "You carry nothing of that sort."};
}

std::string symbols_in_pack(const View& view, bool gold_is_unknown) {
    std::string symbols;
    for (const PackEntry& entry : view.pack) {
        if (symbols.find(symbol_of(entry.item_class)) == std::string::npos) symbols += symbol_of(entry.item_class);
    }
    if (std::ranges::any_of(view.pack, is_unpaid)) symbols += 'u';
    if (!view.used_up.empty()) symbols += 'x';
    for (const char symbol : {'B', 'U', 'C', 'X'}) {
        if (std::ranges::any_of(view.pack, selection_for(symbol, gold_is_unknown).filter)) symbols += symbol;
    }
    return symbols;
}

}  // namespace naiad
