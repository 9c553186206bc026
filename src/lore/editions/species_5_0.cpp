// The monsters of NetHack 5.0, as changes to those of 3.6.
#include "lore/editions/catalogue.hpp"
#include "lore/monsters/derived_figures.hpp"
#include "lore/monsters/sexed_names.hpp"

namespace naiad {
namespace {

using Bestiary = EnumArray<Species, SpeciesInfo>;

/// Gives each species a new figure.
template <class Figure>
void revise(Bestiary& rows, Figure SpeciesInfo::* figure,
            std::initializer_list<std::pair<Species, std::type_identity_t<Figure>>> changes) {
    for (const auto& [species, value] : changes) rows[species].*figure = value;
}

template <class Member>
void add_to(Bestiary& rows, EnumSet<Member> SpeciesInfo::* set, Member member, std::initializer_list<Species> kinds) {
    for (const Species species : kinds) (rows[species].*set).add(member);
}

void take_trait(Bestiary& rows, Trait trait, std::initializer_list<Species> kinds) {
    for (const Species species : kinds) rows[species].traits.remove(trait);
}

void admit_newcomers(Bestiary& rows) {
    using enum Species;
    for (const Species species : {displacer_beast, baby_gold_dragon, gold_dragon, genetic_engineer}) {
        rows[species].generation = {Generation::genocidable};
        rows[species].casting = {};
    }
}

void join_sexes(Bestiary& rows) {
    using enum Species;
    for (const SexedNames& names : sexed_names) {
        rows[names.id].name = names.either;
        rows[names.id].traits -= {Trait::male, Trait::female};
    }
    rows[monk].traits.remove(Trait::male);
    for (const auto& [lost, kept] : {std::pair{incubus, succubus}, {cavewoman, caveman}, {priestess, priest}}) {
        rows[lost].generation = {Generation::not_random, Generation::absent};
        rows[lost].casting = {Casting::set_apart};
        rows[lost].merged_into = kept;
    }
}

void revise_numbers(Bestiary& rows) {
    using enum Species;
    revise(rows, &SpeciesInfo::difficulty,
           {{killer_bee, 6},
            {soldier_ant, 7},
            {freezing_sphere, 9},
            {flaming_sphere, 9},
            {shocking_sphere, 10},
            {guardian_naga, 17},
            {barrow_wight, 8},
            {elf, 1},
            {barbed_devil, 11},
            {ice_devil, 15},
            {piranha, 7}});
    revise(rows, &SpeciesInfo::alignment,
           {{winter_wolf_cub, 0},
            {winter_wolf, -5},
            {hell_hound_pup, 0},
            {hell_hound, -5},
            {valkyrie, 1},
            {attendant, 0},
            {warrior, 1}});
    revise(rows, &SpeciesInfo::hit_points,
           {{gold_golem, 60}, {clay_golem, 70}, {stone_golem, 100}, {glass_golem, 80}, {iron_golem, 120}});
    revise(rows, &SpeciesInfo::speed, {{water_elemental, 5}, {shopkeeper, 16}, {piranha, 18}});
    revise(rows, &SpeciesInfo::weight, {{giant_beetle, 200}, {giant_spider, 200}});
    rows[giant_beetle].nutrition = 50;
    rows[elf].level = 0;
}

void revise_looks_and_voices(Bestiary& rows) {
    using enum Species;
    revise(rows, &SpeciesInfo::colour,
           {{wolf, Colour::gray},
            {werewolf, Colour::gray},
            {warg, Colour::black},
            {vrock, Colour::green},
            {hezrou, Colour::green},
            {minion_of_huhetotl, Colour::orange},
            {nalzok, Colour::orange}});
    for (const Species species : {mind_flayer, master_mind_flayer, wizard_of_yendor, death, pestilence, famine})
        rows[species].colour = Colour::bright_magenta;
    revise(rows, &SpeciesInfo::voice,
           {{rothe, Voice::moo},
            {minotaur, Voice::moo},
            {mumak, Voice::trumpet},
            {mastodon, Voice::trumpet},
            {titanothere, Voice::bellow},
            {baluchitherium, Voice::bellow},
            {crocodile, Voice::bellow},
            {baby_crocodile, Voice::chirp},
            {ki_rin, Voice::spell}});
}

void revise_traits(Bestiary& rows) {
    using enum Species;
    constexpr auto traits = &SpeciesInfo::traits;
    add_to(rows, traits, Trait::infravision,
           {kitten, housecat, jaguar, lynx, panther, large_cat, tiger, red_dragon, chromatic_dragon});
    rows[grid_bug].traits.add(Trait::handless);
    rows[raven].traits.add(Trait::lays_eggs);
    rows[orc_mummy].traits.add(Trait::strong);
    rows[nazgul].traits.add(Trait::sees_invisible);
    take_trait(rows, Trait::no_polymorph_form, {dwarf, gnome});
    take_trait(rows, Trait::strong, {orc_shaman, elf});
    take_trait(rows, Trait::slithers, {jellyfish, piranha, shark});
    take_trait(rows, Trait::animal, {ki_rin});
    take_trait(rows, Trait::hostile, {erinys});
}

void revise_resistances(Bestiary& rows) {
    using enum Species;
    add_to(rows, &SpeciesInfo::resists, Property::poison_resistance,
           {orc, hill_orc, mordor_orc, uruk_hai, orc_shaman, orc_captain, ki_rin});
    add_to(
        rows, &SpeciesInfo::corpse_conveys, Property::acid_resistance,
        {acid_blob, spotted_jelly, ochre_jelly, yellow_dragon, green_mold, black_naga, green_slime, chromatic_dragon});
    add_to(rows, &SpeciesInfo::corpse_conveys, Property::stoning_resistance, {spotted_jelly, ochre_jelly, green_slime});
    rows[red_naga_hatchling].corpse_conveys.remove(Property::fire_resistance);
    rows[black_naga_hatchling].corpse_conveys.remove(Property::stoning_resistance);
}

void revise_attacks(Bestiary& rows) {
    using enum Species;
    using enum Strike;
    constexpr std::pair<Species, Attack> added[] = {
        {pyrolisk, {bite, Harm::physical, {1, 6}}}, {barrow_wight, {touch, Harm::cold, {1, 4}}},
        {ice_devil, {touch, Harm::slow, {1, 1}}},   {piranha, {bite, Harm::physical, {2, 6}}},
        {priest, {cast, Harm::cleric_spell, {}}},   {wizard, {cast, Harm::mage_spell, {}}}};
    for (const auto& [species, attack] : added) rows[species].attacks.push_back(attack);
    rows[barbed_devil].attacks[1].harm = Harm::stick;
    rows[lurker_above].attacks = {{engulf, Harm::wrap_drown, {1, 6}}, {engulf, Harm::physical, {2, 6}}};
    rows[trapper].attacks = {{engulf, Harm::wrap_drown, {1, 8}}, {engulf, Harm::physical, {2, 8}}};
    rows[guardian_naga].attacks = {{spit, Harm::poison_strength, {1, 6}},
                                   {bite, Harm::paralyse, {1, 6}},
                                   {touch, Harm::physical, {}},
                                   {hug, Harm::wrap_drown, {2, 4}}};
}

void strengthen_leaders(Bestiary& rows) {
    using enum Species;
    constexpr Attack blow{Strike::weapon, Harm::physical, {4, 10}};
    const auto mage = [](int dice) { return Attack{Strike::cast, Harm::mage_spell, {dice, 8}}; };
    const auto cleric = [](int dice) { return Attack{Strike::cast, Harm::cleric_spell, {dice, 8}}; };
    for (const Species leader :
         {lord_carnarvon, pelias, shaman_karnov, hippocrates, king_arthur, grand_master, arch_priest, orion,
          master_of_thieves, lord_sato, twoflower, norn, neferet_the_green}) {
        rows[leader].speed = 15;
        rows[leader].magic_resistance = 90;
    }
    for (const Species leader : {lord_carnarvon, pelias, shaman_karnov, king_arthur, orion, lord_sato, norn})
        rows[leader].difficulty = 24;
    revise(rows, &SpeciesInfo::difficulty, {{hippocrates, 26}, {neferet_the_green, 25}});
    for (const Species leader : {pelias, king_arthur, lord_sato, norn}) rows[leader].attacks = {blow, blow};
    for (const Species leader : {lord_carnarvon, orion}) rows[leader].attacks = {blow, mage(4)};
    rows[shaman_karnov].attacks = {blow, cleric(2)};
    rows[hippocrates].attacks = {rows[hippocrates].attacks[0], cleric(3), cleric(3)};
    rows[master_of_thieves].attacks[0] = blow;
    rows[twoflower].attacks = {blow};
    rows[neferet_the_green].attacks = {blow, mage(2), mage(2)};
}

void teach_wonts(Bestiary& rows) {
    using enum Species;
    constexpr auto wonts = &SpeciesInfo::wonts;
    add_to(rows, wonts, Wont::avenges, {erinys});
    add_to(rows, wonts, Wont::bursts, {freezing_sphere, flaming_sphere, shocking_sphere});
    add_to(rows, wonts, Wont::calls_skeletons, {bone_devil});
    add_to(rows, wonts, Wont::craves_jelly, {killer_bee});
    add_to(rows, wonts, Wont::lays_fiery_eggs, {pyrolisk});
    add_to(rows, wonts, Wont::raises_zombies, {lich, demilich, master_lich, arch_lich});
    add_to(rows, wonts, Wont::reeks, {vrock});
    add_to(rows, wonts, Wont::spins_webs, {cave_spider, giant_spider});
    add_to(rows, wonts, Wont::trails_poison, {hezrou});
    add_to(rows, wonts, Wont::trails_vapour, {fog_cloud, steam_vortex});
    for (const Species zombie : {kobold_zombie, gnome_zombie, orc_zombie, dwarf_zombie, elf_zombie, human_zombie,
                                 ettin_zombie, giant_zombie}) {
        rows[zombie].wonts.add(Wont::raises_zombies);
        rows[zombie].voice = Voice::groan;
    }
}

}  // namespace

void list_species_of_5_0(Catalogue& catalogue) {
    Bestiary& rows = catalogue.species;
    admit_newcomers(rows);
    join_sexes(rows);
    revise_numbers(rows);
    revise_looks_and_voices(rows);
    revise_traits(rows);
    revise_resistances(rows);
    revise_attacks(rows);
    strengthen_leaders(rows);
    teach_wonts(rows);
    for (SpeciesInfo& row : rows) derive_figures(row);
}

}  // namespace naiad
