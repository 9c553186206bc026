#include "web/lobby_requests.hpp"

#include "lore/editions/catalogue.hpp"
#include "records/ranking.hpp"
#include "web/option_requests.hpp"
#include "web/table_json.hpp"

namespace naiad {
namespace {

Json heroes_of(Role role, Roster roster) {
    Json heroes = Json::array();
    for (const Race race : all_of<Race>) {
        for (const Gender gender : {Gender::male, Gender::female}) {
            for (const Alignment alignment : three_alignments) {
                if (is_possible(
                        {.role = role, .race = race, .gender = gender, .alignment = alignment, .roster = roster}))
                    heroes.push_back(
                        {{"race", name_of(race)}, {"gender", name_of(gender)}, {"align", name_of(alignment)}});
            }
        }
    }
    return heroes;
}

}  // namespace

Json heroes_reply(const Json& request) {
    const Roster roster = ruleset_in(request).roles;
    Json roles = Json::array();
    for (const Role role : all_of<Role>) {
        const Json heroes = heroes_of(role, roster);
        if (!heroes.empty())
            roles.push_back(
                {{"role", name_of(role)}, {"name", role_name(role, Gender::male, roster)}, {"heroes", heroes}});
    }
    return {{"roles", roles}};
}

Json scores_reply(const Json& request) {
    constexpr std::size_t most = 100;
    return table_json(ranked(request.value("log", ""), most));
}

}  // namespace naiad
