#include "support/dungeons.hpp"

#include <cstdlib>
#include <utility>

#include "lore/words/item_request.hpp"
#include "rules/body/experience.hpp"
#include "rules/items/gear.hpp"
#include "rules/turn/journey.hpp"
#include "rules/turn/new_game.hpp"
#include "rules/turn/turn.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/level_maker.hpp"
#include "world/make/requested_item.hpp"
#include "world/play/inventory.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

void strengthen(Play& play) {
    using enum Property;
    Body& hero = play.hero();
    while (hero.level < 30) gain_level(play);
    hero.hit_points = hero.max_hit_points = 1'000'000;
    hero.gain({fire_resistance,
               cold_resistance,
               sleep_resistance,
               disintegration_resistance,
               shock_resistance,
               poison_resistance,
               acid_resistance,
               stoning_resistance,
               drain_resistance,
               magic_resistance,
               see_invisible,
               telepathy,
               speed,
               flying,
               magical_breathing,
               slow_digestion,
               unchanging,
               reflection,
               free_action,
               sustain_ability});
    for (const Attribute which : all_of<Attribute>) play.you.attributes[which] = play.you.peak_attributes[which] = 18;
    play.you.accuracy_bonus = play.you.protection = 50;
    play.you.damage_bonus = 500;
    play.you.nutrition = play.you.power = play.you.max_power = 100'000;
}

}  // namespace

int setting(const char* name, int usual) {
    const char* wanted = std::getenv(name);
    return wanted == nullptr ? usual : std::stoi(wanted);
}

Game strong_game(std::uint64_t seed, Role role, const Ruleset& rules) {
    return strengthened(start_game({.seed = seed, .rules = rules, .character = {.name = "Ada", .role = role}}));
}

Game strengthened(Game game) {
    game.settings.monsters_arrive = false;
    game.settings.autopickup = false;
    Play play(game);
    for (Item& item : play.pack()) play.level.destroy(item);
    strengthen(play);
    clear_monsters(game);
    return game;
}

Game taken_to(Game game, Address address) {
    game.journey = {.to = address, .arrival = Arrival::anywhere};
    Play play(game);
    make_journey(play);
    return game;
}

Game taken_to(const Game& game, Site site) { return taken_to(game, game.atlas->address_of(site)); }

Game with_new_level(Game game, Address address, const Blueprint* design) {
    Level left = std::exchange(game.level, {});
    game.level.branch = address.branch;
    game.level.depth = address.depth;
    game.hero.body = game.level.adopt(left, left.bodies[game.hero.body]).id;
    game.sight = {};
    Play play(game);
    make_level(play, design);
    place_hero(play, landing_squares(game.level)[0]);
    return game;
}

std::vector<Address> levels_of(const Atlas& atlas) {
    std::vector<Address> levels;
    for (const Branch branch : all_of<Branch>) {
        for (Address level{branch, atlas.branches[branch].top}; atlas.has(level); ++level.depth)
            levels.push_back(level);
    }
    return levels;
}

char hand_over(Game& game, std::string_view item) {
    Play play(game);
    const ItemRequest request = read_item_request(item).request;
    Item& made = make_plain_item(play, request.kinds.at(0));
    apply_request(play, made, request);
    return give(play, play.hero(), made).letter;
}

void put_hero(Game& game, Point at) {
    Play play(game);
    place_hero(play, at);
}

void clear_monsters(Game& game, std::optional<Species> spared) {
    for (Body& monster : game.level.bodies) {
        if (!monster.is_hero() && monster.form != spared) game.level.destroy(monster);
    }
}

const Body* monster_of(const Game& game, Species species) {
    for (const Body& monster : game.level.bodies) {
        if (!monster.is_hero() && monster.form == species) return &monster;
    }
    return nullptr;
}

Point square_beside(const Level& level, Point at) {
    return at + *std::ranges::find_if(compass_points, [&](Point step) {
               return is_any_of(level.terrain(at + step), Terrain::floor, Terrain::corridor);
           });
}

Point square_of(const Level& level, TrapKind kind) {
    const auto trap = std::ranges::find(level.traps(), kind, &Trap::kind);
    return trap == level.traps().end() ? nowhere : trap->at;
}

}  // namespace naiad
