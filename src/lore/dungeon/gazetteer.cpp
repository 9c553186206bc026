#include "lore/dungeon/gazetteer.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "lore/editions/catalogue.hpp"

namespace naiad {
namespace {

using enum Site;

constexpr Locality localities[] = {
    {"mines", "8 or 9 levels, down from level 2 to 4", caverns},
    {"minetown", "The third or fourth level of the Mines", minetown},
    {"mines end", "The last level of the Mines", mines_end},
    {"oracle", "Level 5 to 9", oracle},
    {"sokoban", "4 levels, up from the level below the Oracle", sokoban_1, sokoban_4},
    {"big room", "Level 10 to 12, in 2 games of 5", big_room},
    {"rogue level", "Level 15 to 18", rogue_level},
    {"fort ludios", "A portal in a vault between level 11 and Medusa, in most games", fort_ludios},
    {"quest home", "A portal 6 or 7 levels below the Oracle", quest_home},
    {"quest way", "The second level of the Quest", quest_way},
    {"quest halfway", "The third level of the Quest", quest_halfway},
    {"quest depths", "1 or 2 levels below the third of the Quest", quest_depths},
    {"quest goal", "The last level of the Quest", quest_goal},
    {"medusa", "1 to 4 levels above the Castle", medusa},
    {"labyrinth", "Most levels between Medusa and the Castle", labyrinth},
    {"castle", "Level 25 to 29", castle},
    {"valley", "The first level of Gehennom, under the Castle", valley},
    {"gehennom", "20 to 24 levels, under the Castle", inferno},
    {"asmodeus", "Level 2 to 7 of Gehennom", asmodeus},
    {"juiblex", "Level 4 to 7 of Gehennom", juiblex},
    {"baalzebub", "Level 6 to 9 of Gehennom", baalzebub},
    {"vlads tower", "3 levels, up from level 9 to 13 of Gehennom", vlad_1, vlad_3},
    {"orcus", "Level 10 to 15 of Gehennom", orcus},
    {"wizards tower", "3 levels of Gehennom, from its 11th to 16th down; a portal in a false tower", wizard_1,
     wizard_3},
    {"false towers", "2 of the levels from 2 to 5 above the Sanctum", gatehouse, false_tower},
    {"vibrating square", "The level above the Sanctum", vibrating_square},
    {"sanctum", "The last level of Gehennom", sanctum},
    {"plane of earth", "Up from level 1 with the Amulet", earth},
    {"plane of air", "The second Plane", air},
    {"plane of fire", "The third Plane", fire},
    {"plane of water", "The fourth Plane", water},
    {"astral plane", "The last Plane", astral},
};

bool has_site(const Locality& locality, Site site) { return site >= locality.first && site <= locality.last; }

}  // namespace

std::span<const Locality> gazetteer() { return localities; }

std::vector<std::string> locality_names(std::span<const Locality> places) {
    std::vector<std::string> names;
    for (const Locality& locality : places) names.emplace_back(locality.name);
    return names;
}

const Locality* locality_named(std::string_view name, std::span<const Locality> places) {
    std::string words = folded(name);
    std::erase(words, '\'');
    strip_word(words, "the");
    const auto found = std::ranges::find(places, words, &Locality::name);
    return found == places.end() ? nullptr : &*found;
}

std::string site_name(Site site, std::span<const Locality> places) {
    const auto found = std::ranges::find_if(places, [=](const Locality& one) { return has_site(one, site); });
    if (found == places.end()) return "";
    const std::string name(found->name);
    return found->first == found->last ? name
                                       : name + " " + std::to_string(index_of(site) - index_of(found->first) + 1);
}

std::vector<Design> designs_of(const Locality& locality, Edition edition) {
    std::vector<Design> designs;
    for (const Site site : all_of<Site>) {
        if (!has_site(locality, site)) continue;
        const bool by_role = info(site).branch == Branch::quest;
        for (const Role role : std::span(all_of<Role>).first(by_role ? count_of<Role> : 1)) {
            for (const Blueprint& blueprint : catalogues[edition].designs(site, role))
                designs.push_back({blueprint, by_role ? std::optional(role) : std::nullopt});
        }
    }
    return designs;
}

}  // namespace naiad
