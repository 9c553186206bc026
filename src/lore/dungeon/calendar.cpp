#include "lore/dungeon/calendar.hpp"

#include <chrono>
#include <initializer_list>

namespace naiad {
namespace {

bool is_friday_the_13th(std::chrono::local_days day) {
    return std::chrono::weekday(day) == std::chrono::Friday &&
           std::chrono::year_month_day(day).day() == std::chrono::day(13);
}

}  // namespace

Omens omens_at(std::int64_t local_seconds) {
    constexpr std::int64_t lunar_month = 2'551'443;
    constexpr std::int64_t a_new_moon = 947'182'440;  // on 6 January 2000
    // Of eight phases, each centred on its moment.
    const std::int64_t age = ((local_seconds - a_new_moon) % lunar_month + lunar_month) % lunar_month;
    const std::int64_t phase = (16 * age / lunar_month + 1) / 2 % 8;
    const std::chrono::local_seconds time{std::chrono::seconds(local_seconds)};
    const auto day = std::chrono::floor<std::chrono::days>(time);
    const auto hour = std::chrono::floor<std::chrono::hours>(time - day).count();
    Omens omens;
    omens.set(Omen::new_moon, phase == 0);
    omens.set(Omen::full_moon, phase == 4);
    omens.set(Omen::friday_the_13th, is_friday_the_13th(day));
    omens.set(Omen::night, hour < 6 || hour > 21);
    omens.set(Omen::midnight, hour == 0);
    return omens;
}

}  // namespace naiad
