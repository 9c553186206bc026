#include "player/bot/appraisal.hpp"

#include <algorithm>

namespace naiad {
namespace {

Slot slot_for(std::string_view item) {
    if (mentions(item, {"skull cap", "orcish helm", "hard hat", "iron helm", "leather hat", "leather helm"}))
        return Slot::helm;
    if (mentions(item, {"walking shoes", "hard shoes", "jackboots", "iron shoes", "low boots", "high boots"}))
        return Slot::boots;
    if (mentions(item, {"hooded cloak", "dwarvish cloak", "faded pall", "leather cloak"})) return Slot::cloak;
    return mentions(item, {"mithril", "ring mail", "scale mail", "leather armor", "chain mail", "banded mail"})
               ? Slot::suit
               : Slot::none;
}

}  // namespace

bool mentions(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words,
                               [text](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

bool is_provision(std::string_view item) {
    return !mentions(item, {"tripe", "for sale"}) &&
           mentions(item, {"ration", "lembas", "apple", "pear", "melon", "banana", "carrot", "pancake", "candy",
                           "cookie", "slime mold", "cream pie", "lichen corpse"});
}

bool is_fresh_fare(std::string_view item) {
    return mentions(item, {"corpse"}) && !mentions(item, {"were", "rabid", "for sale", "soldier"}) &&
           mentions(item, {"newt", "jackal", "fox", "coyote", " rat ", "gecko", "iguana", "gnome", "goblin", "orc ",
                           "rothe", "pony", "hobbit", "floating eye", "giant ant", "wolf", "dingo", "ape"});
}

bool is_worth_wearing(std::string_view item, const View& view) {
    const Slot slot = slot_for(item);
    return slot != Slot::none && !mentions(item, {"for sale", " cursed"}) &&
           std::ranges::count(view.pack, slot, &PackEntry::slot) == 0;
}

bool is_best_left_alone(std::string_view monster) {
    return mentions(monster,
                    {"floating eye", "gas spore", " mold", "blue jelly", "spotted jelly", "acid blob", "gelatinous"});
}

}  // namespace naiad
