#include "player/bot/bot.hpp"

#include <algorithm>

#include <utility>
#include "player/bot/appraisal.hpp"

namespace naiad {
namespace {

constexpr int turns_between_prayers = 1000;
constexpr int turns_of_freshness = 25;
constexpr int turns_to_explore = 700;
constexpr int turns_to_give_up = 6000;
constexpr int most_engravings = 4;

bool suffers(const View& view, EnumSet<StatusCondition> conditions) {
    return view.status.conditions.has_any(conditions);
}

int health_percent(const View& view) { return 100 * view.status.hit_points / std::max(1, view.status.max_hit_points); }

/// Null if there is none.
const Sighting* foe_beside(const View& view) {
    const auto found = std::ranges::find_if(view.monsters, [&](const Sighting& monster) {
        return monster.attitude == Attitude::hostile && adjacent(monster.at, view.hero) &&
               !is_best_left_alone(monster.species);
    });
    return found == view.monsters.end() ? nullptr : &*found;
}

/// 0 if there is none.
char letter_of(const View& view, const std::function<bool(const PackEntry&)>& wanted) {
    const auto found = std::ranges::find_if(view.pack, wanted);
    return found == view.pack.end() ? '\0' : found->letter;
}

bool is_worth_taking(const PackEntry& item, const View& view) {
    return is_provision(item) || is_worth_wearing(item, view);
}

}  // namespace

void Bot::hear(const Message& message) {
    door_is_locked_ = door_is_locked_ || message.kind == MessageKind::locked_door;
    made_a_kill_ = made_a_kill_ || message.kind == MessageKind::kill;
    pile_is_new_ = pile_is_new_ || message.kind == MessageKind::things_here;
}

Command Bot::decide(const View& view) {
    take_stock(view);
    last_ = choose(view);
    if (last_.verb == Verb::move) pile_is_new_ = false;
    const Point ahead = view.hero + offset_of(last_.direction.value_or(Direction::self));
    species_ahead_ = on_map(ahead) ? view.map[ahead].species : Species{};
    door_is_locked_ = made_a_kill_ = false;
    return last_;
}

Answer Bot::answer(const Question& question, const View& view) const {
    if (question.topic == Topic::wish && question.form == Form::text)
        return {.text = "blessed +2 gray dragon scale mail"};
    if (question.form == Form::key) {
        const bool warns = question.topic == Topic::risk ||
                           is_any_of(question.id, QuestionId::attack, QuestionId::enter_liquid,
                                     QuestionId::float_over_sink, QuestionId::drop_down_drain, QuestionId::give_up);
        const bool unwise = warns || (last_.verb == Verb::eat && !(question.item && is_fresh_fare(*question.item)));
        return {.key = unwise ? 'n' : 'y'};
    }
    Answer answer;
    for (int index = 0; index < std::ssize(question.options); ++index) {
        const std::optional<PackEntry>& item = question.options[index].item;
        if (last_.verb == Verb::pick_up && item && is_worth_taking(*item, view))
            answer.picks.push_back({.option = index});
    }
    answer.cancelled = answer.picks.empty();
    return answer;
}

void Bot::take_stock(const View& view) {
    const Status& status = view.status;
    const Address level{status.branch, status.depth};
    if (!charts_.contains(level)) last_progress_turn_ = status.turn;
    const bool stayed = std::exchange(level_, level) == level && view.hero == last_square_;
    const Point ahead = last_square_ + offset_of(last_.direction.value_or(Direction::self));
    if (made_a_kill_ && on_map(ahead)) {
        chart().kills[ahead] = {status.turn, species_ahead_};
        chart().picked_over.remove(ahead);
    }
    // A quick hero may well act twice in a turn, so a step has failed only if it got nowhere.
    const bool opened_door = view.map[ahead].ground >= Ground::vertical_open_door &&
                             view.map[ahead].ground <= Ground::horizontal_closed_door;
    if (stayed && last_.verb == Verb::move && (!opened_door || idle_commands_ > 2)) chart().note_obstacle(ahead);
    if (status.turn / 100 != last_turn_ / 100) chart().forgive_obstacles();
    idle_commands_ = status.turn == last_turn_ ? idle_commands_ + 1 : 0;
    wounded_ = status.hit_points < last_hit_points_;
    chart().turns_spent += status.turn - last_turn_;
    chart().has_watch = chart().has_watch || std::ranges::any_of(view.monsters, [](const Sighting& monster) {
                            return is_any_of(monster.species, Species::watchman, Species::watch_captain);
                        });
    if (!status.conditions.has(StatusCondition::blind)) chart().tread(view.hero);
    last_square_ = view.hero;
    last_turn_ = status.turn;
    last_hit_points_ = status.hit_points;
}

Command Bot::choose(const View& view) {
    for (const auto plan :
         {&Bot::break_deadlock, &Bot::pray, &Bot::take_shelter, &Bot::fight, &Bot::eat, &Bot::gather, &Bot::dress,
          &Bot::rest, &Bot::seek_excalibur, &Bot::explore, &Bot::descend, &Bot::search}) {
        if (const Idea idea = (this->*plan)(view)) return *idea;
    }
    return {.verb = Verb::search, .count = 10};
}

// NOLINTNEXTLINE(readability-make-member-function-const): all ideas are of one type
Bot::Idea Bot::break_deadlock(const View& view) {
    constexpr int most_idle_commands = 12;
    if (view.status.turn - last_progress_turn_ > turns_to_give_up) return Command{.verb = Verb::quit};
    return idle_commands_ > most_idle_commands ? Idea({.verb = Verb::search, .count = 1}) : std::nullopt;
}

Bot::Idea Bot::pray(const View& view) {
    const Status& status = view.status;
    const bool dying = status.hit_points <= 5 || 7 * status.hit_points <= status.max_hit_points;
    const bool starving = status.hunger >= Hunger::weak && letter_of(view, is_provision) == 0;
    using enum StatusCondition;
    const bool doomed = suffers(view, {stoning, sliming, strangled, food_poisoned, terminally_ill});
    const int haste = status.hunger == Hunger::fainting || doomed ? turns_between_prayers / 2 : 0;
    if ((!dying && !starving && !doomed) || status.turn + haste < next_prayer_turn_) return std::nullopt;
    next_prayer_turn_ = status.turn + turns_between_prayers;
    return Command{.verb = Verb::pray};
}

/// It rests on Elbereth, and writes it anew whenever that seems to have failed.
Bot::Idea Bot::take_shelter(const View& view) {
    const Sighting* foe = foe_beside(view);
    if (health_percent(view) >= 70 || (engravings_ > most_engravings && foe == nullptr)) engravings_ = 0;
    const bool in_danger = health_percent(view) < 40 && foe != nullptr;
    if ((engravings_ == 0 && !in_danger) || engravings_ > most_engravings || view.status.hunger >= Hunger::weak)
        return std::nullopt;
    if (foe != nullptr && view.map[foe->at].symbol == '@') return std::nullopt;
    if (engravings_ > 0 && (!wounded_ || last_.verb == Verb::engrave)) return Command{.verb = Verb::wait, .count = 5};
    ++engravings_;
    return Command{.verb = Verb::engrave, .item = hands_letter, .text = "Elbereth"};
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): all ideas are of one type
Bot::Idea Bot::fight(const View& view) {
    if (const Sighting* foe = foe_beside(view))
        return Command{.verb = Verb::fight, .direction = direction_of(foe->at - view.hero)};
    for (const Point step : compass_points) {
        if (on_map(view.hero + step) && view.map[view.hero + step].shown == Shown::unseen_monster)
            return Command{.verb = Verb::fight, .direction = direction_of(step)};
    }
    return std::nullopt;
}

Bot::Idea Bot::eat(const View& view) {
    const Chart::Kill kill = chart().kills[view.hero];
    // What a zombie leaves is of another species, and was never fresh.
    const bool fresh = kill.turn > 0 && view.status.turn - kill.turn < turns_of_freshness &&
                       view.underfoot.size() == 1 && view.underfoot.front().species == kill.species;
    if (fresh && pile_is_new_ && view.status.hunger != Hunger::satiated && is_fresh_fare(view.underfoot.front())) {
        pile_is_new_ = false;
        return Command{.verb = Verb::eat};
    }
    const char food = letter_of(view, is_provision);
    return food != 0 && view.status.hunger >= Hunger::hungry ? Idea({.verb = Verb::eat, .item = food}) : std::nullopt;
}

Bot::Idea Bot::gather(const View& view) {
    chart().picked_over.add(view.hero);
    const bool wanted =
        std::exchange(pile_is_new_, false) &&
        std::ranges::any_of(view.underfoot, [&](const PackEntry& item) { return is_worth_taking(item, view); });
    return wanted && view.status.burden == Burden::unburdened ? Idea({.verb = Verb::pick_up}) : std::nullopt;
}

Bot::Idea Bot::dress(const View& view) {
    for (const PackEntry& item : view.pack) {
        if (item.slot != Slot::none || !is_worth_wearing(item, view) || !tried_on_.insert(item.letter).second) continue;
        return Command{.verb = Verb::wear, .item = item.letter};
    }
    return std::nullopt;
}

Bot::Idea Bot::rest(const View& view) {
    using enum StatusCondition;
    const bool unfit = health_percent(view) < 60 || suffers(view, {blind, confused, stunned, hallucinating});
    const bool may_wait = !wounded_ && view.status.hunger < Hunger::weak && chart().turns_spent < 3 * turns_to_explore;
    return unfit && may_wait ? Idea({.verb = Verb::search, .count = 15}) : std::nullopt;
}

Bot::Idea Bot::seek_excalibur(const View& view) {
    const Status& status = view.status;
    const char sword =
        letter_of(view, [](const PackEntry& item) { return item.kind == ItemKind::long_sword && !item.named; });
    const bool worthy = status.alignment == Alignment::lawful || view.rules.excalibur_is_for_anyone;
    if (sword == 0 || !worthy || status.level < 5 || health_percent(view) < 85 || chart().has_watch)
        return std::nullopt;
    return go_to(view, [&](Point at) { return view.map[at].ground == Ground::fountain; },
                 {.verb = Verb::dip, .item = sword});
}

Bot::Idea Bot::explore(const View& view) {
    const Chart& known = chart();
    const auto is_stairs = [](const Cell& cell) { return cell.ground == Ground::down_stairs; };
    if (known.turns_spent > turns_to_explore && std::ranges::any_of(view.map.squares, is_stairs)) {
        if (const Idea down = descend(view)) return down;
    }
    const auto is_of_interest = [&](Point at) {
        const Cell& cell = view.map[at];
        const bool has_loot =
            cell.shown == Shown::item && is_any_of(cell.symbol, '%', '[', '$') && !known.picked_over.has(at);
        return at != view.hero && (has_loot || known.borders_the_unknown(view, at));
    };
    return go_to(view, is_of_interest, {});
}

Bot::Idea Bot::descend(const View& view) {
    const auto is_stairs = [&](Point at) { return view.map[at].ground == Ground::down_stairs; };
    const Idea safely = go_to(view, is_stairs, {.verb = Verb::go_down});
    return safely ? safely : go_to(view, is_stairs, {.verb = Verb::go_down}, Nerve::bold);
}

Bot::Idea Bot::search(const View& view) {
    Chart& known = chart();
    if (const Idea boldly = go_to(
            view, [&](Point at) { return at != view.hero && known.borders_the_unknown(view, at); }, {}, Nerve::bold))
        return boldly;
    const Idea idea = go_to(view, [&](Point at) { return known.may_hide_a_way(view, at, known.search_rounds); },
                            {.verb = Verb::search, .count = 10});
    if (!idea) ++known.search_rounds;
    else if (idea->verb == Verb::search) known.note_search(view.hero);
    return idea;
}

Bot::Idea Bot::go_to(const View& view, const Chart::Goal& goal, const Command& there, Nerve nerve) {
    const std::optional<Point> step = chart().step_to(view, goal, nerve);
    if (!step) return std::nullopt;
    if (*step == Point{}) return there;
    const Cell& ahead = view.map[view.hero + *step];
    const bool shut = is_any_of(ahead.ground, Ground::vertical_closed_door, Ground::horizontal_closed_door);
    if (shut && door_is_locked_ && !chart().has_watch)
        return Command{.verb = Verb::kick, .direction = direction_of(*step)};
    // A floating eye is waited out, unless there is nothing else left to try.
    if (ahead.shown == Shown::monster && ahead.symbol == 'e' && chart().turns_spent < 3 * turns_to_explore)
        return Command{.verb = Verb::search, .count = 5};
    return Command{.verb = Verb::move, .direction = direction_of(*step)};
}

}  // namespace naiad
