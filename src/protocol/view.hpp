// All that the hero knows, and nothing else: what a front end draws.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/grid.hpp"
#include "lore/dungeon/dungeon.hpp"
#include "lore/dungeon/terrain.hpp"
#include "lore/dungeon/trap.hpp"
#include "lore/editions/ruleset.hpp"
#include "lore/items/item_info.hpp"
#include "lore/monsters/species.hpp"
#include "lore/roles/role.hpp"
#include "protocol/clue.hpp"
#include "protocol/pack_entry.hpp"

namespace naiad {

// An engulfed hero is shown the `stomach`, and `nothing` of what is beyond it.
NAIAD_ENUM(Shown, std::uint8_t, ground, trap, item, monster, unseen_monster, warning, hero, stomach, nothing)
// `lit` marks only corridors. A `detected` monster is known by magic alone.
NAIAD_ENUM(CellMark, std::uint8_t, in_sight, pet, pile, lit, detected, ridden)

struct Cell {
    char symbol = ' ';  // in plain ASCII
    Colour colour = Colour::gray;
    Shown shown = Shown::ground;
    Ground ground = Ground::unexplored;  // also when something covers it
    EnumSet<CellMark> marks;
    TrapKind trap{};    // if one is shown
    ItemKind look{};    // the emblem of the item that is shown
    Species species{};  // of the monster, corpse, statue or stomach that is shown

    bool operator==(const Cell&) const = default;
};

NAIAD_ENUM(Hunger, std::uint8_t, satiated, fed, hungry, weak, fainting)
NAIAD_ENUM(Burden, std::uint8_t, unburdened, burdened, stressed, strained, overtaxed, overloaded)
NAIAD_ENUM(Attitude, std::uint8_t, hostile, peaceful, tame, hero)

// In the order of the status line.
NAIAD_ENUM(StatusCondition, std::uint8_t, stoning, sliming, strangled, food_poisoned, terminally_ill, blind, deaf,
           stunned, confused, hallucinating, levitating, flying, riding, engulfed)

struct Status {
    std::string name;
    std::string title;  // the rank: "Stripling"
    Role role{};
    Roster roster{};
    Race race{};
    Gender gender{};
    Alignment alignment{};
    Attributes attributes;
    int depth = 0;
    Branch branch{};
    int level_in_branch = 0;
    std::string place;  // as the status line has it: "Dlvl:5", "Home 2", "Earth"
    int gold = 0;
    int hit_points = 0;
    int max_hit_points = 0;
    int power = 0;
    int max_power = 0;
    int armor_class = 0;
    int level = 0;
    int experience = 0;
    int score = 0;
    int turn = 0;
    Hunger hunger = Hunger::fed;
    Burden burden = Burden::unburdened;
    EnumSet<StatusCondition> conditions;
};

/// The key by which a menu picks out what is known of an item's blessing. Gold is uncursed or unknown.
constexpr char beatitude_key(ItemClass item_class, std::optional<Beatitude> known, bool gold_is_unknown) {
    constexpr EnumArray<Beatitude, char> keys{{'U', 'B', 'C'}};
    if (item_class == ItemClass::coin) return gold_is_unknown ? 'X' : 'U';
    return known ? keys[*known] : 'X';
}

struct Sighting {
    Point at;
    std::string name;  // "peaceful gnome lord"
    Attitude attitude = Attitude::hostile;
    Species species{};  // as it seems
};

/// Something that the player may ask to see when the game is over.
struct Disclosure {
    char key = 0;          // as in NetHack's `disclose` option
    std::string question;  // "Do you want your possessions identified?"
    std::string title;
    std::vector<std::string> lines;
};

struct Epilogue {
    bool died = false;  // else the hero quit or left the dungeon
    std::string cause;  // "killed by a jackal"
    int score = 0;
    bool scored = true;
    std::vector<std::pair<std::string, std::string>>
        record;  // the fields of an xlogfile line, but for those of the clock
    std::vector<Disclosure> disclosures;
};

struct View {
    Grid<Cell> map;
    Point hero;
    Status status;
    std::vector<PackEntry> pack;       // in the order of the inventory screen, gold first
    std::vector<Sighting> monsters;    // nearest first
    std::vector<PackEntry> underfoot;  // what can be seen or felt of the pile there, without letters
    Ruleset rules;
    std::vector<Discovery> discoveries;
    std::vector<Clue> clues;            // oldest first
    int stowed_gold = 0;                // in containers whose contents are known
    std::vector<std::string> used_up;   // the lines of the bill for what the hero no longer has, with their total
    std::vector<std::string> accounts;  // credit and debt with the shopkeepers of the level
    std::optional<Epilogue> epilogue;
};

/// Something that the hero remembers, on any level.
struct Spot {
    Address level;
    std::string place;  // the level's name: "Dlvl:5, The Gnomish Mines"
    Point at;
    std::string text;  // "neutral altar", "2 scrolls labeled KIRJE, in a chest"
    bool is_item = false;
};

// `low` is a third or less, and `critical` a seventh, or 5 points.
enum class Health : std::uint8_t { good, hurt, low, critical };
Health health_of(int hit_points, int max_hit_points);

/// The heading of a class in the inventory: "Comestibles".
std::string_view class_heading(ItemClass item_class);

/// As the status line has it: "Blind", "Conf", "Lev".
std::string_view condition_word(StatusCondition condition);

/// "18/50" for 68, "18/**" for 118.
std::string strength_text(int strength);

/// The order of the classes in the inventory and in menus.
inline constexpr ItemClass class_order[] = {
    ItemClass::coin,      ItemClass::amulet, ItemClass::weapon, ItemClass::armor, ItemClass::food, ItemClass::scroll,
    ItemClass::spellbook, ItemClass::potion, ItemClass::ring,   ItemClass::wand,  ItemClass::tool, ItemClass::gem,
    ItemClass::rock,      ItemClass::ball,   ItemClass::chain,  ItemClass::venom, ItemClass::other};

}  // namespace naiad
