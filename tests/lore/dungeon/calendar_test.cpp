#include "lore/dungeon/calendar.hpp"

#include <gtest/gtest.h>

namespace naiad {
namespace {

constexpr std::int64_t hour = 3600;
constexpr std::int64_t day = 24 * hour;
constexpr std::int64_t noon_on_13_september_2024 = 1'726'228'800;

TEST(Calendar, KnowsFridayTheThirteenth) {
    EXPECT_EQ(omens_at(noon_on_13_september_2024), Omens{Omen::friday_the_13th});
    EXPECT_FALSE(omens_at(noon_on_13_september_2024 + 7 * day).has(Omen::friday_the_13th));
    EXPECT_FALSE(omens_at(noon_on_13_september_2024 + 30 * day).has(Omen::friday_the_13th));
    EXPECT_EQ(base_luck({Omen::friday_the_13th}), -1);
}

TEST(Calendar, KnowsTheMoonAndTheNight) {
    EXPECT_EQ(omens_at(noon_on_13_september_2024 + 5 * day), Omens{Omen::full_moon});
    EXPECT_EQ(omens_at(noon_on_13_september_2024 + 19 * day + 11 * hour), (Omens{Omen::new_moon, Omen::night}));
    EXPECT_EQ(base_luck({Omen::full_moon}), 1);
}

}  // namespace
}  // namespace naiad
