// The roles of NetHack 5.0, as changes to those of 3.6.
#include <algorithm>
#include <vector>

#include "lore/editions/catalogue.hpp"

namespace naiad {
namespace {

using namespace provisions;
using enum ItemKind;

/// The role's usual kit, with the first provision of the same sort and first kind as `old` replaced.
std::vector<Provision> changed(std::span<const Provision> kit, const Provision& old,
                               std::initializer_list<Provision> with) {
    std::vector<Provision> provisions(kit.begin(), kit.end());
    const auto place = std::ranges::find_if(provisions, [&](const Provision& one) {
        return one.sort == old.sort && one.item_class == old.item_class &&
               (old.kinds.empty() || one.kinds[0].kind == old.kinds[0].kind);
    });
    provisions.insert(provisions.erase(place), with);
    return provisions;
}

Kit usual(Role role) { return role_table[role].kits[0]; }

EnumArray<Role, std::vector<Provision>> changed_kits() {
    EnumArray<Role, std::vector<Provision>> kits;
    const Provision marker = extra({{magic_marker}});
    const Provision opener = extra({{tin_opener}});
    kits[Role::archeologist] =
        changed(usual(Role::archeologist), opener, {extra({{tin_opener, 10}, {oil_lamp, 4}, {magic_marker, 5}})});
    kits[Role::monk] =
        changed(changed(usual(Role::monk), marker, {extra({{magic_marker, 4}, {oil_lamp, 10}})}),
                one_of({{book_of_healing}}, Beatitude::blessed),
                {one_of({{book_of_healing}, {book_of_protection}, {book_of_confuse_monster}}, Beatitude::blessed)});
    kits[Role::priest] = changed(changed(usual(Role::priest), marker, {extra({{magic_marker, 5}, {oil_lamp, 10}})}),
                                 any(ItemClass::spellbook, 2), {any_easy_book(), any(ItemClass::spellbook, 1)});
    kits[Role::tourist] = changed(usual(Role::tourist), opener,
                                  {extra({{tin_opener, 25}, {leash, 25}, {towel, 25}, {magic_marker, 20}})});
    kits[Role::valkyrie] = changed(usual(Role::valkyrie), gear(long_sword, 1), {gear(spear, 1)});
    kits[Role::wizard] = changed(usual(Role::wizard), marker, {goods(magic_marker)});
    return kits;
}

void give_talents(EnumArray<Role, RoleInfo>& roles) {
    using enum Talent;
    roles[Role::archeologist].talents = {epigraphist, lucky_in_a_fedora};
    roles[Role::healer].talents = {veterinarian, anatomist};
    roles[Role::knight].talents = {prays_in_armor};
    roles[Role::priest].talents = {light_is_clerical};
    roles[Role::tourist].talents = {sightseer};
    roles[Role::wizard].talents = {bibliographer};
}

}  // namespace

EnumArray<Role, RoleInfo> roles_of_5_0() {
    static const EnumArray<Role, std::vector<Provision>> kits = changed_kits();
    EnumArray<Role, RoleInfo> roles = role_table;
    for (const Role role : all_of<Role>) {
        if (!kits[role].empty()) roles[role].kits = {Kit(kits[role])};
        roles[role].least_power = 5;
        roles[role].least_marker_charges = 19;
        roles[role].own_limits = {{Skill::scimitar, Proficiency::unskilled}};
    }
    give_talents(roles);
    roles[Role::archeologist].abilities = {{1, Property::searching}, {5, Property::stealth}, {10, Property::speed}};
    roles[Role::valkyrie].abilities = {{1, Property::cold_resistance}, {3, Property::stealth}, {7, Property::speed}};
    roles[Role::valkyrie].own_limits.push_back({Skill::spear, Proficiency::expert});
    roles[Role::barbarian].own_limits.push_back({Skill::saber, Proficiency::skilled});
    roles[Role::priest].first_gift = Artifact::demonbane;
    return roles;
}

}  // namespace naiad
