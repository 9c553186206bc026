#include "lore/roles/skill.hpp"

namespace naiad {
namespace {

struct Limits {
    Skill skill;
    std::string_view by_role;  // a letter of "-bsEMG" for each role, in the order of `Role`
};

constexpr Limits limits[] = {
    {Skill::dagger, "bbbsb--EEbEEE"},       {Skill::knife, "b-sEb--Esss-s"},
    {Skill::axe, "-Es-s---s-bEs"},          {Skill::pick_axe, "Esb-b---b-bs-"},
    {Skill::short_sword, "bE-ss--EbEEsb"},  {Skill::broadsword, "-s--s--s-sbs-"},
    {Skill::long_sword, "-s--E--s-EbE-"},   {Skill::two_handed_sword, "-E--s--b-EbE-"},
    {Skill::scimitar, "ss-bb--s-bsb-"},     {Skill::saber, "Eb-bs--s-bsb-"},
    {Skill::club, "ssEsb-Es----s"},         {Skill::mace, "-sEbs-Es--b-b"},
    {Skill::morning_star, "-sb-s-Ebb-b--"}, {Skill::flail, "-bs-b-Ebssb--"},
    {Skill::hammer, "-Es-b-Ebb-bE-"},       {Skill::quarterstaff, "sbEE-bE-bbbbE"},
    {Skill::polearm, "--sbs-sbssbss"},      {Skill::spear, "-sEbsbsbEsbsb"},
    {Skill::trident, "-ssbb-s-b-bbb"},      {Skill::lance, "----E-b--sbs-"},
    {Skill::bow, "-bs-b-b-EEb--"},          {Skill::sling, "s-Es--b-E-bbs"},
    {Skill::crossbow, "----sbbEE-b--"},     {Skill::dart, "b--E--bEE-E-E"},
    {Skill::shuriken, "---s-bbssEb-b"},     {Skill::boomerang, "E-E---b-E-b--"},
    {Skill::whip, "E-------b-b--"},         {Skill::unicorn_horn, "s-bE--s---s--"},
    {Skill::two_weapons, "bb--s--E-Ess-"},  {Skill::riding, "bb--E--bbsbsb"},
    {Skill::bare_hands, "EMMbEGbEbMsEb"},   {Skill::attack, "-bb-sb---b-bE"},
    {Skill::healing, "b--EsEE-b---s"},      {Skill::divination, "E----bEsEbb-E"},
    {Skill::enchantment, "-----s----b-s"},  {Skill::clerical, "----ssE--s--s"},
    {Skill::escape, "-b---s-sb-sbE"},       {Skill::matter, "b-s--b-s----E"},
};

}  // namespace

Proficiency highest_proficiency(Role role, Skill skill) {
    for (const Limits& row : limits) {
        if (row.skill == skill)
            return all_of<Proficiency>[std::string_view("-bsEMG").find(row.by_role[index_of(role)])];
    }
    return Proficiency::unskilled;
}

}  // namespace naiad
