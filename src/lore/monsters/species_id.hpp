#pragma once

#include "base/enum.hpp"

namespace naiad {

// The order is that of NetHack 3.6, on which the glyph numbers that agents know depend. Those of later
// editions come last.
NAIAD_ENUM(Species, std::uint16_t, giant_ant, killer_bee, soldier_ant, fire_ant, giant_beetle, queen_bee, acid_blob,
           quivering_blob, gelatinous_cube, chickatrice, cockatrice, pyrolisk, jackal, fox, coyote, werejackal,
           little_dog, dingo, dog, large_dog, wolf, werewolf, winter_wolf_cub, warg, winter_wolf, hell_hound_pup,
           hell_hound, gas_spore, floating_eye, freezing_sphere, flaming_sphere, shocking_sphere, kitten, housecat,
           jaguar, lynx, panther, large_cat, tiger, gremlin, gargoyle, winged_gargoyle, hobbit, dwarf, bugbear,
           dwarf_lord, dwarf_king, mind_flayer, master_mind_flayer, manes, homunculus, imp, lemure, quasit, tengu,
           blue_jelly, spotted_jelly, ochre_jelly, kobold, large_kobold, kobold_lord, kobold_shaman, leprechaun,
           small_mimic, large_mimic, giant_mimic, wood_nymph, water_nymph, mountain_nymph, goblin, hobgoblin, orc,
           hill_orc, mordor_orc, uruk_hai, orc_shaman, orc_captain, rock_piercer, iron_piercer, glass_piercer, rothe,
           mumak, leocrotta, wumpus, titanothere, baluchitherium, mastodon, sewer_rat, giant_rat, rabid_rat, wererat,
           rock_mole, woodchuck, cave_spider, centipede, giant_spider, scorpion, lurker_above, trapper, pony,
           white_unicorn, gray_unicorn, black_unicorn, horse, warhorse, fog_cloud, dust_vortex, ice_vortex,
           energy_vortex, steam_vortex, fire_vortex, baby_long_worm, baby_purple_worm, long_worm, purple_worm, grid_bug,
           xan, yellow_light, black_light, zruty, couatl, aleax, angel, ki_rin, archon, bat, giant_bat, raven,
           vampire_bat, plains_centaur, forest_centaur, mountain_centaur, baby_gray_dragon, baby_silver_dragon,
           baby_red_dragon, baby_white_dragon, baby_orange_dragon, baby_black_dragon, baby_blue_dragon,
           baby_green_dragon, baby_yellow_dragon, gray_dragon, silver_dragon, red_dragon, white_dragon, orange_dragon,
           black_dragon, blue_dragon, green_dragon, yellow_dragon, stalker, air_elemental, fire_elemental,
           earth_elemental, water_elemental, lichen, brown_mold, yellow_mold, green_mold, red_mold, shrieker,
           violet_fungus, gnome, gnome_lord, gnomish_wizard, gnome_king, giant, stone_giant, hill_giant, fire_giant,
           frost_giant, ettin, storm_giant, titan, minotaur, jabberwock, keystone_kop, kop_sergeant, kop_lieutenant,
           kop_kaptain, lich, demilich, master_lich, arch_lich, kobold_mummy, gnome_mummy, orc_mummy, dwarf_mummy,
           elf_mummy, human_mummy, ettin_mummy, giant_mummy, red_naga_hatchling, black_naga_hatchling,
           golden_naga_hatchling, guardian_naga_hatchling, red_naga, black_naga, golden_naga, guardian_naga, ogre,
           ogre_lord, ogre_king, gray_ooze, brown_pudding, green_slime, black_pudding, quantum_mechanic, rust_monster,
           disenchanter, garter_snake, snake, water_moccasin, python, pit_viper, cobra, troll, ice_troll, rock_troll,
           water_troll, olog_hai, umber_hulk, vampire, vampire_lord, vlad_the_impaler, barrow_wight, wraith, nazgul,
           xorn, monkey, ape, owlbear, yeti, carnivorous_ape, sasquatch, kobold_zombie, gnome_zombie, orc_zombie,
           dwarf_zombie, elf_zombie, human_zombie, ettin_zombie, ghoul, giant_zombie, skeleton, straw_golem,
           paper_golem, rope_golem, gold_golem, leather_golem, wood_golem, flesh_golem, clay_golem, stone_golem,
           glass_golem, iron_golem, human, human_wererat, human_werejackal, human_werewolf, elf, woodland_elf,
           green_elf, grey_elf, elf_lord, elvenking, doppelganger, shopkeeper, guard, prisoner, oracle, aligned_priest,
           high_priest, soldier, sergeant, nurse, lieutenant, captain, watchman, watch_captain, medusa,
           wizard_of_yendor, croesus, ghost, shade, water_demon, succubus, horned_devil, incubus, erinys, barbed_devil,
           marilith, vrock, hezrou, bone_devil, ice_devil, nalfeshnee, pit_fiend, sandestin, balrog, juiblex, yeenoghu,
           orcus, geryon, dispater, baalzebub, asmodeus, demogorgon, death, pestilence, famine, mail_daemon, djinni,
           jellyfish, piranha, shark, giant_eel, electric_eel, kraken, newt, gecko, iguana, baby_crocodile, lizard,
           chameleon, crocodile, salamander, long_worm_tail, archeologist, barbarian, caveman, cavewoman, healer,
           knight, monk, priest, priestess, ranger, rogue, samurai, tourist, valkyrie, wizard, lord_carnarvon, pelias,
           shaman_karnov, hippocrates, king_arthur, grand_master, arch_priest, orion, master_of_thieves, lord_sato,
           twoflower, norn, neferet_the_green, minion_of_huhetotl, thoth_amon, chromatic_dragon, cyclops, ixoth,
           master_kaen, nalzok, scorpius, master_assassin, ashikaga_takauji, lord_surtur, dark_one, student, chieftain,
           neanderthal, attendant, page, abbot, acolyte, hunter, thug, ninja, roshi, guide, warrior, apprentice,
           displacer_beast, baby_gold_dragon, gold_dragon, genetic_engineer)

}  // namespace naiad
