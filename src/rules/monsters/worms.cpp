#include "rules/monsters/worms.hpp"

#include "world/make/monster_maker.hpp"

namespace naiad {
namespace {

constexpr int hit_points_of_segment = 3;

void grow_segment(Play& play, Body& worm) {
    constexpr int most_hit_points = 500;
    worm.growth_turn =
        worm.growth_turn == 0 ? play.game.turn + play.detail.die(5) : worm.growth_turn + play.detail.between(3, 17);
    worm.hit_points = std::min(most_hit_points, worm.hit_points + hit_points_of_segment);
    worm.max_hit_points = std::max(worm.max_hit_points, worm.hit_points);
    ++worm.segments;
}

void shorten_to(Play& play, Body& worm, int segments) {
    std::vector<Point> tail = play.level.tail_of(worm);
    tail.resize(std::min(tail.size(), static_cast<std::size_t>(segments)));
    worm.segments = segments;
    play.level.lay_tail(worm, tail);
}

/// The square that was hit becomes the head of the second.
void part_in_two(Play& play, Body& worm, std::span<const Point> rear) {
    Body& twin = make_monster(play, worm.form, rear.front(), Outfit::unarmed, Birth::uncounted);
    twin.attitude = Attitude::hostile;
    twin.moods = {Mood::cloned};
    twin.segments = static_cast<int>(rear.size()) - 1;
    play.level.lay_tail(twin, {});
    play.level.lay_tail(twin, rear.subspan(1));
    twin.level = worm.level = std::max(3, worm.level - 2);
    twin.hit_points = twin.max_hit_points = play.detail.roll(twin.level, 8);
    worm.max_hit_points = play.detail.roll(worm.level, 8);
    worm.hit_points = std::min(worm.hit_points, worm.max_hit_points);
}

}  // namespace

void crawl(Play& play, Body& worm, Point to) {
    std::vector<Point> tail = play.level.tail_of(worm);
    tail.insert(tail.begin(), worm.at);
    if (worm.growth_turn <= play.game.turn) grow_segment(play, worm);
    tail.resize(std::min(tail.size(), static_cast<std::size_t>(worm.segments)));
    play.level.move(worm, to);
    play.level.lay_tail(worm, tail);
}

void wither(Play& play, Body& worm) {
    shorten_to(play, worm, std::max(0, worm.segments - 1));
    worm.hit_points = std::max(1, worm.hit_points - hit_points_of_segment);
}

void maybe_cut_worm(Play& play, Body& worm, Point at, const Item* weapon) {
    const std::vector<Point> tail = play.level.tail_of(worm);
    const auto cut = std::ranges::find(tail, at);
    const bool edged =
        weapon != nullptr && (weapon->type().is(ItemTrait::slashes) ||
                              is_any_of(weapon->type().skill, Skill::dagger, Skill::knife, Skill::short_sword));
    if (cut == tail.end() || !play.dice.chance(edged ? 7 : 2, 10)) return;
    shorten_to(play, worm, static_cast<int>(cut - tail.begin()));
    if (cut + 1 == tail.end()) return;
    if (worm.level >= 3 && play.dice.chance(1, 3)) {
        play.say("You cut {the} in two, and both halves live!", worm);
        return part_in_two(play, worm, {cut, tail.end()});
    }
    play.say("You lop off a length of {the's} tail.", worm);
    worm.hit_points = std::max(1, worm.hit_points / 2);
}

}  // namespace naiad
