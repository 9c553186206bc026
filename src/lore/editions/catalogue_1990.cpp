// The figures of the spoiler list of 1990. Its odds are relative weights: not all its columns total 1000. It gives none
// for armor, so those are NetHack 3.0.5's.
#include <algorithm>

#include <utility>
#include "lore/editions/catalogue.hpp"

namespace naiad {
namespace {

using enum ItemKind;

/// What is unset is as in 3.6, and a weight is then scaled.
struct Listing {
    ItemKind kind{};
    std::optional<int> odds, weight, cost, small, large, armor, level, nutrition, delay;
};

// clang-format off
constexpr Listing listings[] = {
    {.kind = amulet_of_esp, .odds = 190, .weight = 2, .cost = 150},
    {.kind = amulet_of_life_saving, .odds = 90, .weight = 2, .cost = 150},
    {.kind = amulet_of_strangulation, .odds = 150, .weight = 2, .cost = 150},
    {.kind = amulet_of_restful_sleep, .odds = 150, .weight = 2, .cost = 150},
    {.kind = amulet_versus_poison, .odds = 180, .weight = 2, .cost = 150},
    {.kind = amulet_of_change, .odds = 150, .weight = 2, .cost = 150},
    {.kind = amulet_of_reflection, .odds = 90, .weight = 2, .cost = 150},
    {.kind = amulet_of_yendor, .odds = 0, .weight = 2, .cost = 3500},
    {.kind = tripe_ration, .odds = 150, .weight = 2, .nutrition = 200},
    {.kind = lump_of_royal_jelly, .odds = 0, .weight = 1, .nutrition = 200},
    {.kind = dead_lizard, .odds = 35, .weight = 1, .nutrition = 40},
    {.kind = cream_pie, .odds = 25, .weight = 1, .nutrition = 100},
    {.kind = egg, .odds = 75, .weight = 1, .nutrition = 80},
    {.kind = candy_bar, .odds = 7, .weight = 1, .nutrition = 100},
    {.kind = apple, .odds = 10, .weight = 1, .nutrition = 50},
    {.kind = fortune_cookie, .odds = 55, .weight = 1, .nutrition = 40},
    {.kind = orange, .odds = 7, .weight = 1, .nutrition = 80},
    {.kind = pancake, .odds = 25, .weight = 1, .nutrition = 200},
    {.kind = pear, .odds = 7, .weight = 1, .nutrition = 50},
    {.kind = lembas_wafer, .odds = 20, .weight = 1, .nutrition = 800},
    {.kind = melon, .odds = 7, .weight = 1, .nutrition = 100},
    {.kind = cram_ration, .odds = 20, .weight = 3, .nutrition = 600},
    {.kind = banana, .odds = 7, .weight = 1, .nutrition = 80},
    {.kind = food_ration, .odds = 385, .weight = 4, .nutrition = 800},
    {.kind = carrot, .odds = 15, .weight = 1, .nutrition = 50},
    {.kind = clove_of_garlic, .odds = 5, .weight = 1, .nutrition = 40},
    {.kind = k_ration, .odds = 0, .weight = 1, .nutrition = 400},
    {.kind = slime_mold, .odds = 75, .weight = 1, .nutrition = 250},
    {.kind = c_ration, .odds = 0, .weight = 1, .nutrition = 300},
    {.kind = tin, .odds = 75, .weight = 1},
    {.kind = arrow, .odds = 37, .weight = 0, .cost = 2, .small = 6, .large = 6},
    {.kind = elven_arrow, .odds = 10, .weight = 0, .cost = 2, .small = 7, .large = 6},
    {.kind = orcish_arrow, .odds = 11, .weight = 0, .cost = 2, .small = 5, .large = 6},
    {.kind = silver_arrow, .odds = 8, .weight = 0, .cost = 2, .small = 6, .large = 6},
    {.kind = crossbow_bolt, .odds = 60, .weight = 0, .cost = 2, .small = 4, .large = 6},
    {.kind = dart, .odds = 60, .weight = 0, .cost = 2, .small = 3, .large = 2},
    {.kind = shuriken, .odds = 30, .weight = 0, .cost = 5, .small = 8, .large = 6},
    {.kind = boomerang, .odds = 15, .weight = 3, .cost = 20, .small = 9, .large = 9},
    {.kind = spear, .odds = 55, .weight = 3, .cost = 5, .small = 6, .large = 8},
    {.kind = elven_spear, .odds = 10, .weight = 3, .cost = 5, .small = 7, .large = 8},
    {.kind = orcish_spear, .odds = 13, .weight = 3, .cost = 5, .small = 5, .large = 8},
    {.kind = dwarvish_spear, .odds = 12, .weight = 3, .cost = 5, .small = 8, .large = 8},
    {.kind = javelin, .odds = 10, .weight = 3, .cost = 5, .small = 6, .large = 6},
    {.kind = trident, .odds = 8, .weight = 4, .cost = 15, .small = 6, .large = 4},
    {.kind = lance, .odds = 8, .weight = 4, .cost = 10, .small = 6, .large = 8},
    {.kind = dagger, .odds = 25, .weight = 2, .cost = 4, .small = 4, .large = 3},
    {.kind = elven_dagger, .odds = 8, .weight = 2, .cost = 4, .small = 5, .large = 3},
    {.kind = orcish_dagger, .odds = 10, .weight = 2, .cost = 4, .small = 3, .large = 3},
    {.kind = athame, .odds = 0, .weight = 2, .cost = 4, .small = 4, .large = 3},
    {.kind = scalpel, .odds = 0, .weight = 1, .cost = 4, .small = 4, .large = 3},
    {.kind = knife, .odds = 25, .weight = 2, .cost = 4, .small = 3, .large = 3},
    {.kind = axe, .odds = 50, .weight = 3, .cost = 8, .small = 6, .large = 4},
    {.kind = worm_tooth, .odds = 0, .weight = 3, .cost = 2, .small = 2, .large = 2},
    {.kind = crysknife, .odds = 0, .weight = 3, .cost = 100, .small = 10, .large = 10},
    {.kind = short_sword, .odds = 6, .weight = 3, .cost = 10, .small = 6, .large = 8},
    {.kind = elven_short_sword, .odds = 2, .weight = 3, .cost = 10, .small = 8, .large = 8},
    {.kind = orcish_short_sword, .odds = 3, .weight = 3, .cost = 10, .small = 5, .large = 8},
    {.kind = dwarvish_short_sword, .odds = 2, .weight = 3, .cost = 10, .small = 7, .large = 8},
    {.kind = scimitar, .odds = 6, .weight = 4, .cost = 15, .small = 8, .large = 8},
    {.kind = broadsword, .odds = 8, .weight = 4, .cost = 10, .small = 4, .large = 6},
    {.kind = elven_broadsword, .odds = 4, .weight = 4, .cost = 10, .small = 6, .large = 6},
    {.kind = long_sword, .odds = 60, .weight = 4, .cost = 15, .small = 8, .large = 12},
    {.kind = dwarvish_mattock, .odds = 15, .weight = 6, .cost = 50, .small = 12, .large = 8},
    {.kind = two_handed_sword, .odds = 40, .weight = 5, .cost = 50, .small = 12, .large = 6},
    {.kind = katana, .odds = 6, .weight = 4, .cost = 100, .small = 10, .large = 12},
    {.kind = mace, .odds = 40, .weight = 4, .cost = 8, .small = 6, .large = 6},
    {.kind = morning_star, .odds = 12, .weight = 4, .cost = 10, .small = 4, .large = 6},
    {.kind = war_hammer, .odds = 15, .weight = 3, .cost = 5, .small = 4, .large = 4},
    {.kind = club, .odds = 10, .weight = 3, .cost = 4, .small = 6, .large = 3},
    {.kind = rubber_hose, .odds = 0, .weight = 2, .cost = 4, .small = 6, .large = 3},
    {.kind = quarterstaff, .odds = 10, .weight = 3, .cost = 8, .small = 6, .large = 6},
    {.kind = aklys, .odds = 8, .weight = 3, .cost = 4, .small = 6, .large = 3},
    {.kind = flail, .odds = 40, .weight = 3, .cost = 4, .small = 6, .large = 4},
    {.kind = bullwhip, .odds = 5, .weight = 2, .cost = 4, .small = 2, .large = 1},
    {.kind = partisan, .odds = 10, .weight = 3, .cost = 10, .small = 6, .large = 6},
    {.kind = ranseur, .odds = 10, .weight = 3, .cost = 6, .small = 4, .large = 4},
    {.kind = spetum, .odds = 10, .weight = 3, .cost = 5, .small = 6, .large = 6},
    {.kind = glaive, .odds = 15, .weight = 3, .cost = 6, .small = 6, .large = 10},
    {.kind = halberd, .odds = 16, .weight = 3, .cost = 10, .small = 10, .large = 6},
    {.kind = bardiche, .odds = 8, .weight = 3, .cost = 7, .small = 4, .large = 4},
    {.kind = voulge, .odds = 8, .weight = 3, .cost = 5, .small = 4, .large = 4},
    {.kind = fauchard, .odds = 11, .weight = 3, .cost = 5, .small = 6, .large = 8},
    {.kind = guisarme, .odds = 11, .weight = 3, .cost = 5, .small = 4, .large = 8},
    {.kind = bill_guisarme, .odds = 8, .weight = 3, .cost = 7, .small = 4, .large = 10},
    {.kind = lucern_hammer, .odds = 10, .weight = 3, .cost = 7, .small = 4, .large = 6},
    {.kind = bec_de_corbin, .odds = 8, .weight = 3, .cost = 8, .small = 8, .large = 6},
    {.kind = bow, .odds = 24, .weight = 3, .cost = 120},
    {.kind = elven_bow, .odds = 12, .weight = 3, .cost = 120},
    {.kind = orcish_bow, .odds = 12, .weight = 3, .cost = 120},
    {.kind = sling, .odds = 40, .weight = 2, .cost = 20},
    {.kind = crossbow, .odds = 45, .weight = 3, .cost = 40},
    {.kind = leash, .odds = 70, .weight = 3, .cost = 20},
    {.kind = blindfold, .odds = 55, .weight = 2, .cost = 20},
    {.kind = mirror, .odds = 50, .weight = 3, .cost = 40},
    {.kind = tinning_kit, .odds = 15, .weight = 10, .cost = 30},
    {.kind = lock_pick, .odds = 55, .weight = 2, .cost = 20},
    {.kind = credit_card, .odds = 5, .weight = 1, .cost = 10},
    {.kind = shaped_key, .odds = 100, .weight = 1, .cost = 10},
    {.kind = skeleton_key, .odds = 60, .weight = 1, .cost = 10},
    {.kind = expensive_camera, .odds = 5, .weight = 3, .cost = 200},
    {.kind = magic_marker, .odds = 15, .weight = 1, .cost = 50},
    {.kind = stethoscope, .odds = 15, .weight = 2, .cost = 75},
    {.kind = tin_opener, .odds = 25, .weight = 1, .cost = 30},
    {.kind = oil_lamp, .odds = 105, .weight = 10, .cost = 50},
    {.kind = magic_lamp, .odds = 20, .weight = 10, .cost = 50},
    {.kind = crystal_ball, .odds = 35, .weight = 15, .cost = 60},
    {.kind = figurine, .odds = 35, .weight = 5, .cost = 80},
    {.kind = ice_box, .odds = 5, .weight = 40, .cost = 30},
    {.kind = large_box, .odds = 40, .weight = 40, .cost = 20},
    {.kind = chest, .odds = 35, .weight = 40, .cost = 20},
    {.kind = sack, .odds = 40, .weight = 3, .cost = 20},
    {.kind = bag_of_holding, .odds = 20, .weight = 3, .cost = 100},
    {.kind = bag_of_tricks, .odds = 20, .weight = 3, .cost = 100},
    {.kind = tin_whistle, .odds = 120, .weight = 2, .cost = 10},
    {.kind = magic_whistle, .odds = 50, .weight = 2, .cost = 10},
    {.kind = wooden_flute, .odds = 6, .weight = 3, .cost = 12},
    {.kind = magic_flute, .odds = 2, .weight = 3, .cost = 12},
    {.kind = tooled_horn, .odds = 5, .weight = 4, .cost = 15},
    {.kind = frost_horn, .odds = 2, .weight = 4, .cost = 15},
    {.kind = fire_horn, .odds = 2, .weight = 4, .cost = 15},
    {.kind = wooden_harp, .odds = 4, .weight = 10, .cost = 50},
    {.kind = magic_harp, .odds = 2, .weight = 10, .cost = 50},
    {.kind = bugle, .odds = 6, .weight = 3, .cost = 15},
    {.kind = leather_drum, .odds = 4, .weight = 4, .cost = 25},
    {.kind = drum_of_earthquake, .odds = 2, .weight = 4, .cost = 25},
    {.kind = pick_axe, .odds = 20, .weight = 10, .cost = 50},
    {.kind = elven_leather_helm, .odds = 6, .weight = 2, .cost = 8, .armor = 1},
    {.kind = orcish_helm, .odds = 6, .weight = 3, .cost = 10, .armor = 1},
    {.kind = dwarvish_iron_helm, .odds = 6, .weight = 3, .cost = 20, .armor = 2},
    {.kind = fedora, .odds = 0, .weight = 1, .cost = 8, .armor = 1},
    {.kind = helmet, .odds = 12, .weight = 2, .cost = 10, .armor = 1},
    {.kind = helm_of_brilliance, .odds = 6, .weight = 2, .cost = 50, .armor = 1},
    {.kind = helm_of_opposite_alignment, .odds = 6, .weight = 2, .cost = 50, .armor = 1},
    {.kind = helm_of_telepathy, .odds = 2, .weight = 2, .cost = 50, .armor = 1},
    {.kind = dragon_scale_mail, .odds = 0, .weight = 5, .cost = 1000, .armor = 9},
    {.kind = plate_mail, .odds = 44, .weight = 9, .cost = 600, .armor = 7},
    {.kind = crystal_plate_mail, .odds = 10, .weight = 9, .cost = 820, .armor = 7},
    {.kind = bronze_plate_mail, .odds = 25, .weight = 9, .cost = 400, .armor = 6},
    {.kind = splint_mail, .odds = 66, .weight = 8, .cost = 80, .armor = 6},
    {.kind = banded_mail, .odds = 76, .weight = 8, .cost = 90, .armor = 6},
    {.kind = dwarvish_mithril_coat, .odds = 10, .weight = 2, .cost = 240, .armor = 6},
    {.kind = elven_mithril_coat, .odds = 15, .weight = 2, .cost = 240, .armor = 5},
    {.kind = chain_mail, .odds = 76, .weight = 6, .cost = 75, .armor = 5},
    {.kind = orcish_chain_mail, .odds = 20, .weight = 6, .cost = 75, .armor = 5},
    {.kind = scale_mail, .odds = 76, .weight = 5, .cost = 45, .armor = 4},
    {.kind = studded_leather_armor, .odds = 76, .weight = 3, .cost = 15, .armor = 3},
    {.kind = ring_mail, .odds = 76, .weight = 4, .cost = 100, .armor = 3},
    {.kind = orcish_ring_mail, .odds = 20, .weight = 5, .cost = 80, .armor = 2},
    {.kind = leather_armor, .odds = 97, .weight = 2, .cost = 5, .armor = 2},
    {.kind = hawaiian_shirt, .odds = 10, .weight = 2, .cost = 5, .armor = 0},
    {.kind = mummy_wrapping, .odds = 0, .weight = 2, .cost = 2, .armor = 0},
    {.kind = elven_cloak, .odds = 12, .weight = 2, .cost = 60, .armor = 1},
    {.kind = orcish_cloak, .odds = 12, .weight = 2, .cost = 40, .armor = 0},
    {.kind = dwarvish_cloak, .odds = 12, .weight = 2, .cost = 50, .armor = 0},
    {.kind = cloak_of_protection, .odds = 12, .weight = 2, .cost = 50, .armor = 3},
    {.kind = cloak_of_invisibility, .odds = 12, .weight = 2, .cost = 60, .armor = 1},
    {.kind = cloak_of_magic_resistance, .odds = 2, .weight = 2, .cost = 60, .armor = 1},
    {.kind = cloak_of_displacement, .odds = 12, .weight = 2, .cost = 50, .armor = 1},
    {.kind = small_shield, .odds = 6, .weight = 2, .cost = 3, .armor = 1},
    {.kind = elven_shield, .odds = 2, .weight = 2, .cost = 3, .armor = 2},
    {.kind = uruk_hai_shield, .odds = 2, .weight = 4, .cost = 3, .armor = 1},
    {.kind = orcish_shield, .odds = 2, .weight = 3, .cost = 3, .armor = 1},
    {.kind = large_shield, .odds = 7, .weight = 4, .cost = 7, .armor = 2},
    {.kind = dwarvish_roundshield, .odds = 4, .weight = 4, .cost = 7, .armor = 2},
    {.kind = shield_of_reflection, .odds = 3, .weight = 3, .cost = 50, .armor = 2},
    {.kind = leather_gloves, .odds = 16, .weight = 2, .cost = 8, .armor = 1},
    {.kind = gauntlets_of_fumbling, .odds = 8, .weight = 2, .cost = 50, .armor = 1},
    {.kind = gauntlets_of_power, .odds = 8, .weight = 2, .cost = 50, .armor = 1},
    {.kind = gauntlets_of_dexterity, .odds = 8, .weight = 2, .cost = 50, .armor = 1},
    {.kind = low_boots, .odds = 25, .weight = 3, .cost = 8, .armor = 1},
    {.kind = iron_shoes, .odds = 7, .weight = 5, .cost = 16, .armor = 2},
    {.kind = high_boots, .odds = 15, .weight = 4, .cost = 12, .armor = 2},
    {.kind = speed_boots, .odds = 12, .weight = 4, .cost = 50, .armor = 1},
    {.kind = water_walking_boots, .odds = 12, .weight = 4, .cost = 50, .armor = 1},
    {.kind = jumping_boots, .odds = 12, .weight = 4, .cost = 50, .armor = 1},
    {.kind = elven_boots, .odds = 12, .weight = 3, .cost = 8, .armor = 1},
    {.kind = fumble_boots, .odds = 12, .weight = 4, .cost = 30, .armor = 1},
    {.kind = levitation_boots, .odds = 12, .weight = 4, .cost = 30, .armor = 1},
    {.kind = potion_of_booze, .odds = 45, .cost = 50},
    {.kind = potion_of_gain_energy, .odds = 45, .cost = 150},
    {.kind = potion_of_fruit_juice, .odds = 70, .cost = 50},
    {.kind = potion_of_gain_ability, .odds = 45, .cost = 300},
    {.kind = potion_of_restore_ability, .odds = 45, .cost = 100},
    {.kind = potion_of_sickness, .odds = 45, .cost = 50},
    {.kind = potion_of_confusion, .odds = 45, .cost = 100},
    {.kind = potion_of_blindness, .odds = 45, .cost = 150},
    {.kind = potion_of_paralysis, .odds = 45, .cost = 300},
    {.kind = potion_of_speed, .odds = 45, .cost = 200},
    {.kind = potion_of_levitation, .odds = 45, .cost = 200},
    {.kind = potion_of_hallucination, .odds = 45, .cost = 100},
    {.kind = potion_of_invisibility, .odds = 45, .cost = 150},
    {.kind = potion_of_see_invisible, .odds = 45, .cost = 50},
    {.kind = potion_of_healing, .odds = 65, .cost = 100},
    {.kind = potion_of_extra_healing, .odds = 50, .cost = 100},
    {.kind = potion_of_gain_level, .odds = 20, .cost = 300},
    {.kind = potion_of_enlightenment, .odds = 20, .cost = 200},
    {.kind = potion_of_monster_detection, .odds = 45, .cost = 150},
    {.kind = potion_of_object_detection, .odds = 45, .cost = 150},
    {.kind = potion_of_water, .odds = 125, .cost = 100},
    {.kind = scroll_of_enchant_armor, .odds = 63, .cost = 80},
    {.kind = scroll_of_destroy_armor, .odds = 45, .cost = 100},
    {.kind = scroll_of_confuse_monster, .odds = 53, .cost = 100},
    {.kind = scroll_of_scare_monster, .odds = 35, .cost = 100},
    {.kind = scroll_of_blank_paper, .odds = 28, .cost = 60},
    {.kind = scroll_of_remove_curse, .odds = 65, .cost = 80},
    {.kind = scroll_of_enchant_weapon, .odds = 85, .cost = 60},
    {.kind = scroll_of_create_monster, .odds = 45, .cost = 200},
    {.kind = scroll_of_taming, .odds = 15, .cost = 200},
    {.kind = scroll_of_genocide, .odds = 15, .cost = 300},
    {.kind = scroll_of_light, .odds = 95, .cost = 50},
    {.kind = scroll_of_teleportation, .odds = 55, .cost = 100},
    {.kind = scroll_of_gold_detection, .odds = 33, .cost = 100},
    {.kind = scroll_of_food_detection, .odds = 25, .cost = 100},
    {.kind = scroll_of_identify, .odds = 185, .cost = 20},
    {.kind = scroll_of_magic_mapping, .odds = 45, .cost = 100},
    {.kind = scroll_of_amnesia, .odds = 35, .cost = 200},
    {.kind = scroll_of_fire, .odds = 48, .cost = 100},
    {.kind = scroll_of_punishment, .odds = 15, .cost = 300},
    {.kind = scroll_of_charging, .odds = 15, .cost = 300},
    {.kind = wand_of_light, .odds = 95, .cost = 100},
    {.kind = wand_of_secret_door_detection, .odds = 50, .cost = 150},
    {.kind = wand_of_create_monster, .odds = 45, .cost = 200},
    {.kind = wand_of_wishing, .odds = 5, .cost = 500},
    {.kind = wand_of_striking, .odds = 75, .cost = 150},
    {.kind = wand_of_nothing, .odds = 25, .cost = 100},
    {.kind = wand_of_make_invisible, .odds = 45, .cost = 150},
    {.kind = wand_of_slow_monster, .odds = 55, .cost = 150},
    {.kind = wand_of_speed_monster, .odds = 55, .cost = 150},
    {.kind = wand_of_undead_turning, .odds = 55, .cost = 150},
    {.kind = wand_of_polymorph, .odds = 45, .cost = 200},
    {.kind = wand_of_cancellation, .odds = 45, .cost = 200},
    {.kind = wand_of_teleportation, .odds = 45, .cost = 200},
    {.kind = wand_of_probing, .odds = 30, .cost = 150},
    {.kind = wand_of_opening, .odds = 40, .cost = 150},
    {.kind = wand_of_locking, .odds = 40, .cost = 150},
    {.kind = wand_of_digging, .odds = 55, .cost = 150},
    {.kind = wand_of_magic_missile, .odds = 50, .cost = 150},
    {.kind = wand_of_fire, .odds = 40, .cost = 175},
    {.kind = wand_of_sleep, .odds = 50, .cost = 175},
    {.kind = wand_of_cold, .odds = 40, .cost = 175},
    {.kind = wand_of_death, .odds = 5, .cost = 500},
    {.kind = wand_of_lightning, .odds = 40, .cost = 175},
    {.kind = book_of_magic_missile, .odds = 45, .level = 2, .delay = 3},
    {.kind = book_of_fireball, .odds = 20, .level = 4, .delay = 6},
    {.kind = book_of_sleep, .odds = 50, .level = 1, .delay = 1},
    {.kind = book_of_cone_of_cold, .odds = 10, .level = 5, .delay = 8},
    {.kind = book_of_finger_of_death, .odds = 5, .level = 7, .delay = 10},
    {.kind = book_of_light, .odds = 45, .level = 1, .delay = 1},
    {.kind = book_of_detect_monsters, .odds = 45, .level = 1, .delay = 1},
    {.kind = book_of_healing, .odds = 40, .level = 1, .delay = 2},
    {.kind = book_of_knock, .odds = 40, .level = 1, .delay = 1},
    {.kind = book_of_force_bolt, .odds = 40, .level = 1, .delay = 2},
    {.kind = book_of_confuse_monster, .odds = 37, .level = 2, .delay = 2},
    {.kind = book_of_cure_blindness, .odds = 27, .level = 2, .delay = 2},
    {.kind = book_of_slow_monster, .odds = 37, .level = 2, .delay = 2},
    {.kind = book_of_wizard_lock, .odds = 35, .level = 2, .delay = 3},
    {.kind = book_of_create_monster, .odds = 37, .level = 2, .delay = 3},
    {.kind = book_of_detect_food, .odds = 37, .level = 2, .delay = 3},
    {.kind = book_of_cause_fear, .odds = 25, .level = 3, .delay = 3},
    {.kind = book_of_clairvoyance, .odds = 15, .level = 3, .delay = 3},
    {.kind = book_of_cure_sickness, .odds = 32, .level = 3, .delay = 3},
    {.kind = book_of_charm_monster, .odds = 20, .level = 3, .delay = 3},
    {.kind = book_of_haste_self, .odds = 33, .level = 3, .delay = 4},
    {.kind = book_of_detect_unseen, .odds = 25, .level = 3, .delay = 4},
    {.kind = book_of_levitation, .odds = 25, .level = 4, .delay = 4},
    {.kind = book_of_extra_healing, .odds = 32, .level = 3, .delay = 5},
    {.kind = book_of_restore_ability, .odds = 25, .level = 4, .delay = 5},
    {.kind = book_of_invisibility, .odds = 32, .level = 4, .delay = 5},
    {.kind = book_of_detect_treasure, .odds = 25, .level = 4, .delay = 5},
    {.kind = book_of_remove_curse, .odds = 25, .level = 5, .delay = 5},
    {.kind = book_of_dig, .odds = 22, .level = 5, .delay = 6},
    {.kind = book_of_magic_mapping, .odds = 18, .level = 5, .delay = 7},
    {.kind = book_of_identify, .odds = 25, .level = 5, .delay = 8},
    {.kind = book_of_turn_undead, .odds = 17, .level = 6, .delay = 8},
    {.kind = book_of_polymorph, .odds = 12, .level = 6, .delay = 8},
    {.kind = book_of_teleport_away, .odds = 15, .level = 6, .delay = 6},
    {.kind = book_of_create_familiar, .odds = 10, .level = 6, .delay = 7},
    {.kind = book_of_cancellation, .odds = 12, .level = 7, .delay = 8},
    {.kind = book_of_genocide, .odds = 5, .level = 7, .delay = 10},
    {.kind = ring_of_adornment, .cost = 100},
    {.kind = ring_of_gain_strength, .cost = 150},
    {.kind = ring_of_increase_damage, .cost = 150},
    {.kind = ring_of_protection, .cost = 100},
    {.kind = ring_of_regeneration, .cost = 200},
    {.kind = ring_of_searching, .cost = 200},
    {.kind = ring_of_stealth, .cost = 100},
    {.kind = ring_of_levitation, .cost = 200},
    {.kind = ring_of_hunger, .cost = 100},
    {.kind = ring_of_aggravate_monster, .cost = 150},
    {.kind = ring_of_conflict, .cost = 300},
    {.kind = ring_of_warning, .cost = 100},
    {.kind = ring_of_poison_resistance, .cost = 150},
    {.kind = ring_of_fire_resistance, .cost = 200},
    {.kind = ring_of_cold_resistance, .cost = 150},
    {.kind = ring_of_shock_resistance, .cost = 150},
    {.kind = ring_of_teleportation, .cost = 200},
    {.kind = ring_of_teleport_control, .cost = 300},
    {.kind = ring_of_polymorph, .cost = 300},
    {.kind = ring_of_polymorph_control, .cost = 300},
    {.kind = ring_of_invisibility, .cost = 150},
    {.kind = ring_of_see_invisible, .cost = 150},
    {.kind = ring_of_protection_from_shape_changers, .cost = 100},
    {.kind = dilithium_crystal, .odds = 3, .weight = 1, .cost = 4500},
    {.kind = diamond, .odds = 4, .weight = 1, .cost = 4000},
    {.kind = ruby, .odds = 5, .weight = 1, .cost = 3500},
    {.kind = sapphire, .odds = 6, .weight = 1, .cost = 3000},
    {.kind = emerald, .odds = 7, .weight = 1, .cost = 2500},
    {.kind = turquoise, .odds = 8, .weight = 1, .cost = 2000},
    {.kind = aquamarine, .odds = 10, .weight = 1, .cost = 1500},
    {.kind = amber, .odds = 11, .weight = 1, .cost = 1000},
    {.kind = topaz, .odds = 13, .weight = 1, .cost = 900},
    {.kind = opal, .odds = 15, .weight = 1, .cost = 800},
    {.kind = garnet, .odds = 17, .weight = 1, .cost = 700},
    {.kind = amethyst, .odds = 19, .weight = 1, .cost = 600},
    {.kind = jasper, .odds = 21, .weight = 1, .cost = 500},
    {.kind = fluorite, .odds = 22, .weight = 1, .cost = 400},
    {.kind = jade, .odds = 23, .weight = 1, .cost = 300},
    {.kind = white_glass, .odds = 131, .weight = 1, .cost = 0},
    {.kind = blue_glass, .odds = 131, .weight = 1, .cost = 0},
    {.kind = red_glass, .odds = 131, .weight = 1, .cost = 0},
    {.kind = yellowish_brown_glass, .odds = 131, .weight = 1, .cost = 0},
    {.kind = green_glass, .odds = 131, .weight = 1, .cost = 0},
    {.kind = violet_glass, .odds = 131, .weight = 1, .cost = 0},
    {.kind = luckstone, .odds = 10, .weight = 1, .cost = 60},
    {.kind = loadstone, .odds = 10, .weight = 50, .cost = 1},
};
// clang-format on

/// What the dungeon needs and the list does not mention. None of it is ever found by chance.
constexpr ItemKind unlisted[] = {strange_object,  corpse,          gold_piece,       rock,
                                 boulder,         statue,          heavy_iron_ball,  iron_chain,
                                 blinding_venom,  acid_venom,      imitation_amulet, candelabrum_of_invocation,
                                 bell_of_opening, book_of_the_dead};

constexpr std::pair<ItemKind, std::string_view> own_looks[] = {{orcish_arrow, "black arrow"},
                                                               {orcish_spear, "black spear"},
                                                               {dwarvish_spear, "shiny spear"},
                                                               {elven_dagger, "large runed knife"},
                                                               {orcish_dagger, "large black knife"},
                                                               {elven_short_sword, "short runed sword"},
                                                               {orcish_short_sword, "short black sword"},
                                                               {dwarvish_short_sword, "short shiny sword"},
                                                               {broadsword, "wide sword"},
                                                               {elven_broadsword, "wide runed sword"},
                                                               {dwarvish_mattock, "huge shiny sword"},
                                                               {orcish_bow, "black bow"},
                                                               {orcish_helm, "black cap"},
                                                               {helmet, "rusty pot"},
                                                               {helm_of_brilliance, "plumed hat"},
                                                               {helm_of_opposite_alignment, "crested helmet"},
                                                               {orcish_chain_mail, "black chain mail"},
                                                               {orcish_ring_mail, "black ring mail"},
                                                               {elven_cloak, "ornamental cope"},
                                                               {orcish_cloak, "black mantelet"},
                                                               {dwarvish_cloak, "colorful hooded cloak"},
                                                               {cloak_of_invisibility, "opera hood"},
                                                               {cloak_of_magic_resistance, "faded pall"},
                                                               {ring_of_protection_from_shape_changers, "shining"}};

constexpr std::pair<ItemKind, std::string_view> own_names[] = {{oil_lamp, "lamp"},
                                                               {tin_whistle, "whistle"},
                                                               {wooden_flute, "flute"},
                                                               {tooled_horn, "horn"},
                                                               {wooden_harp, "harp"},
                                                               {leather_drum, "drum"},
                                                               {gray_dragon_scale_mail, "grey dragon scale mail"}};

constexpr std::string_view later_looks[] = {"opal", "clay", "bronze", "steel", "twisted"};

constexpr std::pair<ItemKind, ItemKind> stand_ins[] = {{ya, arrow},
                                                       {yumi, bow},
                                                       {battle_axe, axe},
                                                       {silver_saber, long_sword},
                                                       {leather_jacket, leather_armor},
                                                       {dented_pot, helmet},
                                                       {leather_cloak, dwarvish_cloak},
                                                       {potion_of_full_healing, potion_of_extra_healing},
                                                       {brass_lantern, oil_lamp}};

struct Legend {
    Artifact id;
    ItemKind kind;
    Alignment alignment;
};

constexpr Legend legends[] = {{Artifact::snickersnee, katana, Alignment::lawful},
                              {Artifact::excalibur, long_sword, Alignment::lawful},
                              {Artifact::cleaver, axe, Alignment::chaotic},
                              {Artifact::grimtooth, orcish_dagger, Alignment::chaotic},
                              {Artifact::orcrist, two_handed_sword, Alignment::lawful},
                              {Artifact::sting, elven_dagger, Alignment::lawful},
                              {Artifact::frost_brand, long_sword, Alignment::neutral},
                              {Artifact::fire_brand, long_sword, Alignment::neutral},
                              {Artifact::stormbringer, broadsword, Alignment::chaotic},
                              {Artifact::sunsword, long_sword, Alignment::lawful},
                              {Artifact::dragonbane, broadsword, Alignment::neutral},
                              {Artifact::demonbane, long_sword, Alignment::lawful},
                              {Artifact::werebane, long_sword, Alignment::lawful},
                              {Artifact::giantslayer, long_sword, Alignment::neutral},
                              {Artifact::ogresmasher, war_hammer, Alignment::lawful},
                              {Artifact::mjollnir, war_hammer, Alignment::lawful},
                              {Artifact::trollsbane, morning_star, Alignment::lawful}};

void apply(const Listing& listing, ItemInfo& row) {
    row.traits.remove(ItemTrait::absent);
    row.probability = listing.odds.value_or(0);
    row.weight = listing.weight.value_or(row.weight);
    row.cost = listing.cost.value_or(row.cost);
    row.damage_small = listing.small.value_or(row.damage_small);
    row.damage_large = listing.large.value_or(row.damage_large);
    row.armor_bonus = listing.armor.value_or(row.armor_bonus);
    row.spell_level = listing.level.value_or(row.spell_level);
    row.nutrition = listing.nutrition.value_or(row.nutrition);
    row.delay = listing.delay.value_or(row.delay);
}

bool has_later_look(const ItemInfo& row) {
    if (row.item_class == ItemClass::ring) return std::ranges::count(later_looks, row.appearance) > 0;
    if (row.item_class == ItemClass::amulet) return is_any_of(row.appearance, "concave", "octagonal");
    return row.id == kicking_boots || (row.item_class == ItemClass::wand && row.appearance == "crystal");
}

void list_items(Catalogue& catalogue) {
    for (ItemInfo& row : catalogue.items) {
        row.traits.add(ItemTrait::absent);
        if (has_later_look(row)) row.traits.add(ItemTrait::look_absent);
        if (row.item_class == ItemClass::spellbook && !row.is(ItemTrait::unique)) row.traits.add(ItemTrait::stacks);
        row.probability = 0;
        row.weight = (row.weight + catalogue.weight_unit - 1) / catalogue.weight_unit;
    }
    for (const Listing& listing : listings) apply(listing, catalogue.items[listing.kind]);
    for (const ItemKind kind : unlisted) catalogue.items[kind].traits.remove(ItemTrait::absent);
    for (const auto& [kind, look] : own_looks) catalogue.items[kind].appearance = look;
    for (const auto& [kind, name] : own_names) catalogue.own_names[kind] = name;
    for (const ItemKind kind : {mirror, crystal_ball}) catalogue.items[kind].appearance = {};
    catalogue.items[yellow_dragon_scale_mail].confers = {};
    for (const ItemKind rusting : {small_shield, elven_shield}) catalogue.items[rusting].material = Material::iron;
    for (const auto& [kind, stand_in] : stand_ins) catalogue.stand_ins[kind] = stand_in;
    catalogue.items[oil_lamp].traits.add(ItemTrait::takes_number);
    catalogue.items[tinning_kit].traits.remove(ItemTrait::takes_number);
}

void list_dragons(Catalogue& catalogue) {
    for (SpeciesInfo& species : catalogue.species) {
        if (species.is_adult_dragon()) species.level = 10;
    }
    for (const Species silver : {Species::baby_silver_dragon, Species::silver_dragon})
        catalogue.species[silver].generation.add(Generation::not_random);
}

void list_artifacts(Catalogue& catalogue) {
    for (ArtifactInfo& artifact : catalogue.artifacts) artifact.traits.add(ArtifactTrait::absent);
    for (const Legend& legend : legends) {
        ArtifactInfo& artifact = catalogue.artifacts[legend.id];
        artifact.traits.remove(ArtifactTrait::absent);
        artifact.kind = legend.kind;
        artifact.alignment = legend.alignment;
    }
    catalogue.artifacts[Artifact::cleaver].damage_die = 12;
    catalogue.artifacts[Artifact::dragonbane].in_use = {};
    catalogue.artifacts[Artifact::sting].in_use = {Property::warning};
}

}  // namespace

Catalogue catalogue_of_1990() {
    Catalogue catalogue;
    catalogue.roles = roles_of_1990();
    catalogue.weight_unit = 8;  // a full load is 120 against 1000
    catalogue.gems_go_by_depth = false;
    catalogue.bags_ignore_blessing = true;
    list_items(catalogue);
    list_artifacts(catalogue);
    list_dragons(catalogue);
    return catalogue;
}

}  // namespace naiad
