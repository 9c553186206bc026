#include "data/calendar.hpp"
#include <initializer_list>

namespace naiad {
namespace {

int day_of_month(std::int64_t day) {
    for (int year = 1970;; ++year) {
        const bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        for (const int length : {31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31}) {
            if (day < length) return static_cast<int>(day) + 1;
            day -= length;
        }
    }
}

}  // namespace

Omens omens_at(std::int64_t local_seconds) {
    constexpr std::int64_t lunar_month = 2'551'443;
    constexpr std::int64_t a_new_moon = 947'182'440;  // on 6 January 2000
    // Of eight phases, each centred on its moment.
    const std::int64_t age = ((local_seconds - a_new_moon) % lunar_month + lunar_month) % lunar_month;
    const std::int64_t phase = (16 * age / lunar_month + 1) / 2 % 8;
    const std::int64_t day = local_seconds / 86'400;
    const std::int64_t hour = local_seconds % 86'400 / 3600;
    Omens omens;
    omens.set(Omen::new_moon, phase == 0);
    omens.set(Omen::full_moon, phase == 4);
    omens.set(Omen::friday_the_13th, day % 7 == 1 && day_of_month(day) == 13);  // day 0 was a Thursday
    omens.set(Omen::night, hour < 6 || hour > 21);
    return omens;
}

}  // namespace naiad
