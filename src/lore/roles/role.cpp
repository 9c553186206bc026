#include "lore/roles/role.hpp"

#include <algorithm>

namespace naiad {

std::string_view rank_title(const RoleInfo& role, Gender gender, int level) {
    // The second rank comes at level 3, and the others at every fourth level from 6.
    const int rank = level <= 2 ? 0 : std::min((level + 2) / 4, 8);
    const std::string_view both = role.ranks[rank];
    const std::size_t slash = both.find('/');
    if (slash == std::string_view::npos) return both;
    return gender == Gender::female ? both.substr(slash + 1) : both.substr(0, slash);
}

int experience_for_level(int level) {
    if (level <= 1) return 0;
    if (level <= 10) return 10 << (level - 1);
    if (level <= 20) return 10'000 << (level - 11);
    return 10'000'000 * (level - 20);
}

}  // namespace naiad
