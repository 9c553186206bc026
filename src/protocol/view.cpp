#include "protocol/view.hpp"

namespace naiad {

std::string_view class_heading(ItemClass item_class) {
    constexpr EnumArray<ItemClass, std::string_view> headings{
        {"Others", "Weapons", "Armor", "Rings", "Amulets", "Tools", "Comestibles", "Potions", "Scrolls", "Spellbooks",
         "Wands", "Coins", "Gems/Stones", "Boulders/Statues", "Iron balls", "Chains", "Venoms"}};
    return headings[item_class];
}

std::string_view condition_word(StatusCondition condition) {
    constexpr EnumArray<StatusCondition, std::string_view> words{{"Stone", "Slime", "Strngl", "FoodPois", "TermIll",
                                                                  "Blind", "Deaf", "Stun", "Conf", "Hallu", "Lev",
                                                                  "Fly", "Ride", "Engulfed"}};
    return words[condition];
}

std::string strength_text(int strength) {
    if (strength <= 18) return std::to_string(strength);
    if (strength > strength_18_100) return std::to_string(strength - 100);
    if (strength == strength_18_100) return "18/**";
    return (strength < 28 ? "18/0" : "18/") + std::to_string(strength - 18);
}

Health health_of(int hit_points, int max_hit_points) {
    if (hit_points >= max_hit_points) return Health::good;
    if (hit_points <= 5 || hit_points * 7 <= max_hit_points) return Health::critical;
    if (hit_points * 3 <= max_hit_points) return Health::low;
    return hit_points * 3 <= max_hit_points * 2 ? Health::hurt : Health::good;
}

}  // namespace naiad
