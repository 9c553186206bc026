// Scenes in a shop, a temple or a vault.
#pragma once

#include "support/item_scenes.hpp"
#include "world/make/room_fillings.hpp"
#include "world/query/accounts.hpp"
#include "world/query/belongings.hpp"
#include "world/query/measures.hpp"

namespace naiad {

inline constexpr Point shop_door{-5, 0};

/// A room of five squares by three. The hero is in the middle of its east side, and its door in the west wall.
inline Experiment in_premises(std::string_view commands, std::string_view carrying) {
    return sturdy(commands, carrying)
        .with("depth = 2; hero.role = 'valkyrie'; hero.cha = 11; hero.known = true")
        .with("map = ['        -------', '        |.....|', '>#######+....@|', '        |.....|', '        -------']");
}

inline Area premises_of(Play& play) { return {play.hero().at - Point{4, 1}, play.hero().at + Point{0, 1}}; }

/// Its only wares are what the scene has placed. They are known, and so have their plain prices.
inline Preparation founding_shop(Trade trade = Trade::general) {
    return [trade](Play& play) {
        std::set<std::uint32_t> placed;
        for (const Item& item : play.level.items) {
            placed.insert(item.id.slot());
            if (item.place == Place::floor && item.item_class() != ItemClass::gem)
                play.game.discoveries.identified.add(item.kind);
        }
        play.level.set_terrain(play.hero().at + shop_door, Terrain::open_door);
        play.level.rooms = {{.floor = premises_of(play), .kind = RoomKind::shop}};
        stock_shop(play, premises_of(play), trade);
        for (Item& item : play.level.items) {
            const bool in_till = item.place == Place::pack && item.kind == ItemKind::gold_piece;
            if (!placed.contains(item.id.slot()) && !in_till) play.level.destroy(item);
        }
        for (Body& body : play.level.bodies) {
            if (body.species().family == Family::mimic) play.level.destroy(body);
        }
    };
}

/// With the wares underfoot, and 5,000 in the hero's purse.
inline Experiment shopping(std::string_view commands, std::string_view wares = "", std::string_view carrying = "",
                           Trade trade = Trade::general) {
    const Experiment scene = in_premises(commands, carrying).with("hero.gold = 5000");
    return (wares.empty() ? scene : scene.items(facts::here, wares)).prepared(founding_shop(trade));
}

inline Preparation putting_hero(Point offset) {
    return [offset](Play& play) { play.level.move(play.hero(), play.hero().at + offset); };
}

inline Preparation changing(Species species, const std::function<void(Body&)>& change) {
    return [=](Play& play) {
        for (Body& body : play.level.bodies) {
            if (body.form == species && !body.is_hero()) change(body);
        }
    };
}

namespace facts {

inline Fact purse() {
    return of_game([](const Game& game) { return gold_of(game.level, game.hero_body()); });
}

inline Fact debt() {
    return of_game([](const Game& game) { return debt_to(game.level, game.level.shops.at(0), game.hero_body()); });
}

template <class Read>
Fact of_shop(Read read) {
    return of_game([=](const Game& game) { return std::invoke(read, game.level.shops.at(0)); });
}

inline Fact keeper_is_angry() { return monster_is(Species::shopkeeper, Attitude::hostile); }

inline Fact keeper_pursues() {
    return of_monster(Species::shopkeeper, [](const Body& keeper) { return keeper.pursuit.has_value(); });
}

}  // namespace facts
}  // namespace naiad
