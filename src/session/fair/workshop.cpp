#include "session/fair/workshop.hpp"

#include "world/make/item_maker.hpp"
#include "world/query/belongings.hpp"

namespace naiad {

void Workshop::move_to(const Game& game, const Level& level, Stream stream) {
    Level& bench = game_->level = Level{};
    bench.branch = level.branch;
    bench.depth = level.depth;
    bench.site = level.site;
    bench.traits = level.traits;
    game_->streams.detail = stream;
    game_->census = game.census;
    game_->artifacts_made = game.artifacts_made;

    Body& hero = bench.add_bare(game.hero_body());
    hero.set_granted(hero.abilities, hero.blocked());
    game_->hero.body = hero.id;
    // Of all the hero's gear only this changes what the dungeon holds.
    if (Play maker = play(); has_amulet(game))
        bench.append_to_pack(make_plain_item(maker, ItemKind::amulet_of_yendor), hero);
}

void Workshop::sweep() {
    for (Item& item : level().items) {
        if (item.place == Place::loose) level().destroy(item);
    }
    level().items.reclaim();
    level().bodies.reclaim();
}

Item& Workshop::deliver(Game& game, Level& level, Item& item) {
    Item& delivered = level.adopt(game_->level, item);
    register_made(game, level, delivered);
    return delivered;
}

Body& Workshop::deliver(Game& game, Level& level, Body& monster) {
    Body& delivered = level.adopt(game_->level, monster);
    delivered.name = game.texts.keep(game_->texts[delivered.name]);
    for (Item& item : level.pack(delivered)) register_made(game, level, item);
    if (std::uint8_t& born = game.census.born.change()[delivered.true_form.value_or(delivered.form)]; born < UINT8_MAX)
        ++born;
    return delivered;
}

void Workshop::register_made(Game& game, Level& level, Item& item) const {
    if (item.name) item.name = game.texts.keep(game_->texts[item.name]);
    if (item.artifact != Artifact::none) game.artifacts_made.add(item.artifact);
    for (Item& inside : level.contents(item)) register_made(game, level, inside);
}

}  // namespace naiad
