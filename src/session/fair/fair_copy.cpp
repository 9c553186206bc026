#include "session/fair/fair_copy.hpp"

#include "session/fair/belongings.hpp"
#include "session/fair/forgetting.hpp"
#include "session/fair/qualities.hpp"
#include "session/fair/restocking.hpp"
#include "session/fair/uncharted.hpp"
#include "session/fair/workshop.hpp"
#include "world/play/prayer_timeout.hpp"

namespace naiad {
namespace {

// Each has a stream of its own, so that the number of rolls that one takes changes no other.
NAIAD_ENUM(Unknown, std::uint8_t, main_dice, detail_dice, unmade_levels, atlas, kinds, pack, levels)

Stream stream_of(std::uint64_t seed, Unknown unknown) {
    constexpr std::uint64_t fair_label = 0x66616972;  // "fair", to keep clear of a game that has this seed
    return Stream{seed}.fork(fair_label).fork(index_of(unknown));
}

void redraw_future(Game& game, std::uint64_t seed) {
    // The cosmetic stream stays, since it says what a hallucinating hero sees now.
    game.streams.main = stream_of(seed, Unknown::main_dice);
    game.streams.detail = stream_of(seed, Unknown::detail_dice);
    game.reseeding = game.seed ^ stream_of(seed, Unknown::unmade_levels).next();
    game.next_seed.reset();
    game.bones.clear();
    game.happenings.events.clear();
    redraw_atlas(game, stream_of(seed, Unknown::atlas));
    Play play(game);
    redraw_prayer_timeout(play);
}

int gold_anywhere(const Level& level) {
    std::int64_t gold = 0;
    for (const Item& item : level.items) gold += item.kind == ItemKind::gold_piece ? item.count : 0;
    return static_cast<int>(std::min<std::int64_t>(gold, INT32_MAX / 2));
}

void redraw_level(Game& game, Level& level, Workshop& workshop, std::uint64_t seed) {
    workshop.move_to(game, level, stream_of(seed, Unknown::levels).fork(index_of(level.branch)).fork(level.depth));
    redraw_qualities(game, level, workshop);
    restock(game, level, workshop);
}

/// Stored levels are shared with the original, so the copy needs its own to write on.
std::vector<Level*> unshare_levels(Game& game) {
    std::vector<Level*> levels;
    for (std::shared_ptr<const Level>& stored : game.other_levels) {
        const auto own = std::make_shared<Level>(*stored);
        levels.push_back(own.get());
        stored = own;
    }
    return levels;
}

}  // namespace

Game fair_copy(const Game& original, std::uint64_t seed, Redrawing redrawing) {
    Game game = original;
    redraw_future(game, seed);
    const std::vector<Level*> left = unshare_levels(game);
    std::vector<Level*> redrawn{&game.level};
    if (redrawing == Redrawing::all_levels) redrawn.insert(redrawn.end(), left.begin(), left.end());

    // All is forgotten before anything is drawn, so that no draw can depend on it.
    for (Level* level : redrawn) forget_the_unseen(game, *level);
    Workshop workshop(game);
    workshop.move_to(game, game.level, stream_of(seed, Unknown::pack));
    const Game before = game;
    const Relabelling relabelling =
        redraw_belongings(game, Identities(before), workshop, stream_of(seed, Unknown::kinds));
    for (Level* level : left) relabel(*level, relabelling);
    for (Level* level : redrawn) redraw_level(game, *level, workshop, seed);

    // A vault's guard would take any other change in the gold for the hero's doing.
    if (game.level.escort) game.level.escort->gold += gold_anywhere(game.level) - gold_anywhere(original.level);
    return game;
}

}  // namespace naiad
