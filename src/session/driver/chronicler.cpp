#include "session/driver/chronicler.hpp"

#include <algorithm>
#include <utility>
#include "session/driver/map_cells.hpp"
#include "session/driver/view_builder.hpp"
#include "world/play/play.hpp"
#include "world/query/perception.hpp"

namespace naiad {
namespace {

Colour colour_of(Harm harm) {
    constexpr std::pair<Harm, Colour> colours[] = {{Harm::magic_missile, Colour::bright_blue},
                                                   {Harm::sleep, Colour::bright_blue},
                                                   {Harm::fire, Colour::orange},
                                                   {Harm::cold, Colour::white},
                                                   {Harm::shock, Colour::white},
                                                   {Harm::death, Colour::black},
                                                   {Harm::disintegration, Colour::black},
                                                   {Harm::poison_strength, Colour::green},
                                                   {Harm::acid, Colour::yellow}};
    const auto* found = std::ranges::find(colours, harm, &std::pair<Harm, Colour>::first);
    return found == std::end(colours) ? Colour::yellow : found->second;
}

Glimpse looks_in_flight(const Game& game, const Item& item) {
    const ItemKind kind = game.hallucinating() ? apparent_item(game, game.hero_body().at) : item.kind;
    const bool is_corpse = kind == ItemKind::corpse && item.species;
    return {.symbol = symbol_of(info(kind).item_class),
            .colour = is_corpse ? item.creature().colour : looks_of(game, kind).colour,
            .what = Glimpsed::item,
            .species = item.species.value_or(Species{}),
            .look = emblem_of(game, kind)};
}

char ray_symbol(Point step) {
    if (step.x == 0) return '|';
    if (step.y == 0) return '-';
    return step.x == step.y ? '\\' : '/';
}

bool is_in_sight(const View& view, Point at) { return view.map[at].marks.has(CellMark::in_sight); }

bool is_journey(Task task) {
    return is_any_of(task, Task::walk, Task::run, Task::rush, Task::travel, Task::explore, Task::seek_hidden_way);
}

}  // namespace

void Chronicler::finish(const Game& game) {
    std::vector<Message> said = messages_of(game);
    for (Moment& moment : std::span(chronicle_.moments).subspan(first_moment_)) {
        if (auto* message = std::get_if<Message>(&moment.event))
            *message = std::move(said.at(message->number - said.front().number));
    }
}

void Chronicler::attend(const Game& game) {
    if (!started_) return;
    if (chronicle_.moments.size() < most_with_a_view) take_view(game);
    else view_.reset();
    chronicle_.moments.push_back({Message{.number = game.messages_said}, view_, effects()});
    // What is told mostly comes about just afterwards.
    view_is_stale_ = true;
}

void Chronicler::look(const Game& game) {
    const Point here = game.hero_body().at;
    if (std::exchange(hero_, here) == here || !is_journey(game.hero.activity.task)) return;
    if (!records_motion() || chronicle_.steps_in_a_stride == 0 || ++steps_ % chronicle_.steps_in_a_stride != 0) return;
    take_view(game);
    if (view_) chronicle_.moments.push_back({Motion::stride, view_});
}

void Chronicler::begin(const Game& game, const Apparition& apparition) {
    Glimpse looks{.symbol = '*', .colour = Colour::white};
    if (apparition.item != nullptr) looks = looks_in_flight(game, *apparition.item);
    if (is_any_of(apparition.motion, Motion::ray, Motion::blast)) {
        looks.colour = colour_of(apparition.harm);
        looks.what = apparition.motion == Motion::ray ? Glimpsed::ray : Glimpsed::blast;
        looks.harm = apparition.harm;
    }
    trails_.push_back({apparition.motion, looks});
    view_is_stale_ = true;
}

void Chronicler::reach(const Game& game, Point at, Point step) {
    Trail& trail = trails_.back();
    if (is_any_of(trail.motion, Motion::flight, Motion::sparkle)) trail.squares.clear();
    if (!on_map(at)) return;
    Glimpse& square = trail.squares.emplace_back(trail.looks);
    square.at = at;
    square.step = step;
    if (trail.motion == Motion::ray) square.symbol = ray_symbol(step);
    if (trail.motion == Motion::blast) square.symbol = step == Point{} ? '*' : rim_symbol(step);

    if (!records_motion()) return;
    if (view_is_stale_) take_view(game);
    if (!view_ || !is_in_sight(*view_, at)) return;
    std::vector<Moment>& moments = chronicle_.moments;
    // All the squares of a blast make one picture.
    if (trail.motion == Motion::blast && !moments.empty() && moments.back().view == view_) moments.pop_back();
    moments.push_back({trail.motion, view_, effects()});
}

void Chronicler::take_view(const Game& game) {
    view_is_stale_ = false;
    // Between two levels the hero is on neither, and the last view stands.
    const Body* hero = game.level.bodies.find(game.hero.body);
    if (hero == nullptr || !hero->is_hero() || hero->at == nowhere) return;
    // Looking adds to the hero's memory, which must not depend on whether anybody watches.
    Game copy = game;
    copy.sight.from = nowhere;
    Play(copy).look_around();
    view_ = std::make_shared<View>(build_view(copy));
}

std::vector<Glimpse> Chronicler::effects() const {
    std::vector<Glimpse> seen;
    for (const Trail& trail : trails_) {
        std::ranges::copy_if(trail.squares, std::back_inserter(seen),
                             [this](const Glimpse& square) { return view_ && is_in_sight(*view_, square.at); });
    }
    return seen;
}

}  // namespace naiad
