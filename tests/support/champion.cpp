#include "support/champion.hpp"

#include "support/dungeons.hpp"
#include "support/route.hpp"
#include "world/query/ways.hpp"
#include "world/state/invariants.hpp"

namespace naiad {
namespace {

using enum ItemKind;

/// Where an item is to be had: on the floor, or in a monster's pack or a container there.
Point whereabouts(const Level& level, const Item& item) {
    if (item.place == Place::container) return whereabouts(level, level.items[item.container]);
    return item.place == Place::pack ? level.bodies[item.carrier].at : item.at;
}

class Champion {
public:
    explicit Champion(const Game& game) : game_(game), level_(game.level), hero_(game.hero_body()) {}

    Command decide() const {
        if (const std::optional<Command> cure = cure_with_horn()) return *cure;
        if (const Body* foe = monster_of(game_, Species::pestilence); foe != nullptr && adjacent(foe->at, hero_.at))
            return fight(foe->at);
        if (hero_.has(Property::sick)) return {.verb = Verb::cast, .text = "cure sickness"};
        if (game_.hero.held_by) return fight(level_.bodies[game_.hero.held_by].at);
        if (game_.atlas->depths[Site::wizards_cell] > 0)
            return carried(amulet_of_yendor) != nullptr ? ascend() : fetch(amulet_of_yendor, Site::wizards_cell);
        if (game_.has(Feat::invocation))
            return carried(amulet_of_yendor) != nullptr ? ascend() : fetch(amulet_of_yendor, Site::sanctum);
        if (!game_.has(Feat::quest_given) && !may_go_questing(game_)) return seek_audience();
        for (const auto& [kind, site] :
             {std::pair{bell_of_opening, Site::quest_goal}, {candelabrum_of_invocation, Site::vlad_3}}) {
            if (carried(kind) == nullptr) return fetch(kind, site);
        }
        if (carried(candelabrum_of_invocation)->charges < 7) return light_candles();
        return carried(book_of_the_dead) != nullptr ? invoke() : fetch(book_of_the_dead, Site::wizard_3);
    }

private:
    const Item* carried(ItemKind kind) const { return level_.pack(hero_).find(kind); }
    Command use(Verb verb, ItemKind kind) const { return {.verb = verb, .item = carried(kind)->letter}; }

    /// A stunned hero can cast no cure for sickness.
    std::optional<Command> cure_with_horn() const {
        const auto horn_that_is = [&](bool cursed) {
            return level_.pack(hero_).find(
                [=](const Item& item) { return item.kind == unicorn_horn && item.cursed() == cursed; });
        };
        const bool stunned = hero_.has(Property::stunned);
        const bool sick = hero_.has(Property::sick);
        if (stunned && horn_that_is(false) != nullptr)
            return Command{.verb = Verb::apply, .item = horn_that_is(false)->letter};
        if (stunned || sick || horn_that_is(true) == nullptr) return std::nullopt;
        return Command{.verb = Verb::cast, .text = "remove curse"};
    }

    Command fight(Point at) const {
        return {.verb = Verb::fight,
                .direction = adjacent(at, hero_.at) ? direction_to(hero_.at, at) : Direction::north};
    }

    int toll_for_digging() const {
        if (level_.site == Site::earth) return 3;
        return is_any_of(level_.site, Site::gatehouse, Site::wizard_3, Site::wizards_cell) ? 40 : 0;
    }

    int toll(Point at) const {
        const Terrain terrain = level_.terrain(at);
        if (is_any_door(terrain) || terrain == Terrain::secret_corridor) return blocks_way(terrain) ? 5 : 1;

        if (blocks_way(terrain)) return is_rock(terrain) && !level_.is_impassable(at) ? toll_for_digging() : 0;
        if (const Body* body = level_.body_at(at); body != nullptr && body->attitude == Attitude::peaceful) return 12;
        if (const Trap* trap = level_.trap_at(at)) return trap->kind == TrapKind::magic_portal ? 0 : 30;
        return level_.has_boulder(at) || terrain == Terrain::deep_water ? 6 : 1;
    }

    Command enter(Point next) const {
        const Direction way = direction_to(hero_.at, next);
        const Tile& tile = level_.tile(next);
        const Body* body = level_.body_at(next);
        // A peaceful monster gets time to move on.
        if (body != nullptr && body->attitude == Attitude::peaceful && game_.turn % 20 != 0) return {};
        // The saber may have been stolen.
        if (body != nullptr && body->form == Species::shade)
            return {.verb = Verb::cast, .direction = way, .text = "force bolt"};
        if (body != nullptr && !body->tame()) return fight(next);
        if (is_any_of(tile.terrain, Terrain::secret_door, Terrain::secret_corridor)) return {.verb = Verb::search};
        if (is_rock(tile.terrain)) return {.verb = Verb::cast, .direction = way, .text = "dig"};
        if (level_.has_boulder(next) || tile.flags.has(TileFlag::locked))
            return {.verb = Verb::cast, .direction = way, .text = "force bolt"};
        return {.verb = Verb::move, .direction = way};
    }

    Command go_to(Point goal, const Command& there) const {
        if (hero_.at == goal) return there;
        const Point next = next_square(level_, hero_.at, goal, [this](Point at) { return toll(at); });
        if (next != nowhere) return enter(next);
        const auto is_grille = [](const Engraving& engraving) { return engraving.text.starts_with("Callers"); };
        const auto grille = std::ranges::find_if(level_.engravings, is_grille);
        return grille == level_.engravings.end() || grille->at == goal ? Command{.verb = Verb::search}
                                                                       : go_to(grille->at, {});
    }

    /// The next level on the way to another.
    Address level_towards(Address goal) const {
        const Atlas& atlas = *game_.atlas;
        const Address here = level_.address();
        for (; goal.branch != here.branch && goal.branch != Branch::dungeons;
             goal = atlas.branches[goal.branch].entrance) {
            if (atlas.branches[goal.branch].entrance == here) return atlas.entry_of(goal.branch);
        }
        if (goal.branch != here.branch) goal = atlas.entry_of(here.branch);
        return goal == here ? atlas.branches[here.branch].entrance
                            : Address{here.branch, here.depth + sign(goal.depth - here.depth)};
    }

    Command take_way(Point at) const {
        const Trap* trap = level_.trap_at(at);
        // One who has just come through a portal must step off it first.
        if (hero_.at == at && trap != nullptr && trap->kind == TrapKind::magic_portal)
            return go_to(landing_squares(level_, {.from_keep = true})[0], {});
        if (trap != nullptr && !trap->seen && trap->kind == TrapKind::trap_door && adjacent(at, hero_.at))
            return {.verb = Verb::search};
        return go_to(at, {.verb = level_.terrain(at) == Terrain::up_stairs ? Verb::go_up : Verb::go_down});
    }

    static bool is_walled_off(const Level& level, Point at) {
        return level.branch == Branch::gehennom && level.is_in_keep(at);
    }

    /// The Wizard's Tower is entered and left by its portal.
    Command travel(Address goal, bool into_tower = false) const {
        const bool in_tower = is_walled_off(level_, hero_.at);
        if (in_tower != into_tower) {
            const Site threshold = in_tower ? Site::wizard_1 : Site::gatehouse;
            if (level_.site == threshold) return take_way(square_of(level_, TrapKind::magic_portal));
            goal = game_.atlas->address_of(threshold);
        }
        return take_way_to(level_towards(goal));
    }

    /// Hell has no stairs down, so a hero whose scrolls are burnt or stolen gives up.
    Command leap_down() const {
        const Item* scroll = level_.pack(hero_).find(
            [](const Item& item) { return item.kind == scroll_of_teleportation && item.cursed(); });
        if (scroll == nullptr) return {.verb = Verb::quit};
        const bool muddled = hero_.timed().has_any({Property::confusion, Property::stunned});
        return muddled ? Command{} : Command{.verb = Verb::read, .item = scroll->letter};
    }

    Command take_way_to(Address next) const {
        if (level_.site == Site::castle && next.depth > level_.depth && next.branch != Branch::ludios)
            return take_way(square_of(level_, TrapKind::trap_door));
        if (is_in_hell(level_.site) && next.depth > level_.depth) return leap_down();
        if (const auto exit = std::ranges::find(level_.exits, next, &Exit::to);
            exit != level_.exits.end() && next.branch != level_.branch)
            return take_way(exit->at);
        Point stairs = nowhere;
        whole_map.for_each([&](Point at) {
            if (is_any_of(level_.terrain(at), Terrain::up_stairs, Terrain::down_stairs) &&
                end_of_stairs(game_, at) == next && level_.is_in_keep(at) == level_.is_in_keep(hero_.at))
                stairs = at;
        });
        return take_way(stairs);
    }

    Command travel(Site site) const {
        const Address goal = game_.atlas->address_of(site);
        return travel(goal, site == Site::wizard_3 && goal.branch == Branch::gehennom);
    }

    static const Item* find(const Level& level, ItemKind kind) {
        for (const Item& item : level.items) {
            if (item.kind == kind && (!is_candle(kind) || level.site == Site::vlad_3)) return &item;
        }
        return nullptr;
    }

    /// From where it belongs, or from wherever a thief has taken it.
    Command fetch(ItemKind kind, Site home) const {
        if (const Item* item = find(level_, kind)) {
            const Point at = whereabouts(level_, *item);
            if (is_walled_off(level_, at) != is_walled_off(level_, hero_.at))
                return travel(level_.address(), is_walled_off(level_, at));
            if (level_.body_at(at) != nullptr && adjacent(at, hero_.at) && at != hero_.at) return fight(at);
            return go_to(at, {.verb = item->place == Place::container ? Verb::tip : Verb::pick_up});
        }
        for (const auto& level : game_.other_levels) {
            if (const Item* item = find(*level, kind))
                return travel(level->address(), is_walled_off(*level, whereabouts(*level, *item)));
        }
        return travel(home);
    }

    Command light_candles() const {
        for (const ItemKind candle : {wax_candle, tallow_candle}) {
            if (carried(candle) != nullptr) return use(Verb::apply, candle);
        }
        return fetch(level_.site == Site::vlad_3 && find(level_, wax_candle) == nullptr ? tallow_candle : wax_candle,
                     Site::vlad_3);
    }

    Command seek_audience() const {
        if (level_.site != Site::quest_home) return travel(Site::quest_home);
        return go_to(monster_of(game_, game_.role().quest.leader)->at, {});
    }

    Command invoke() const {
        if (level_.site != Site::vibrating_square) return travel(Site::vibrating_square);
        if (const Point square = square_of(level_, TrapKind::vibrating_square); hero_.at != square)
            return go_to(square, {});
        for (const Point step : compass_points) {
            if (const Body* foe = level_.body_at(hero_.at + step); foe != nullptr && foe->hostile())
                return fight(foe->at);
        }
        for (const ItemKind kind : {bell_of_opening, candelabrum_of_invocation, book_of_the_dead}) {
            if (carried(kind)->cursed()) return {.verb = Verb::cast, .text = "remove curse"};
        }
        if (hero_.timed().has_any({Property::blindness, Property::confusion, Property::stunned})) return {};
        if (!carried(candelabrum_of_invocation)->is(ItemFlag::lit)) return use(Verb::apply, candelabrum_of_invocation);
        return game_.turn - game_.saga.bell_rung_on_turn < 3 ? use(Verb::read, book_of_the_dead)
                                                             : use(Verb::apply, bell_of_opening);
    }

    Command ascend() const {
        if (level_.branch != Branch::planes)
            return level_.address() == Address{} ? take_way(level_.find(Terrain::up_stairs)) : travel(Address{});
        if (level_.site != Site::astral) return take_way(level_.exits.front().at);
        Point altar = nowhere;
        whole_map.for_each([&](Point at) {
            if (level_.terrain(at) == Terrain::altar && level_.tile(at).alignment == game_.hero.alignment) altar = at;
        });
        return go_to(altar, use(Verb::offer, amulet_of_yendor));
    }

    const Game& game_;
    const Level& level_;
    const Body& hero_;
};

int depth_of_amulet(const Game& game) {
    for (const auto& level : game.other_levels) {
        for (const Item& item : level->items) {
            if (item.kind == amulet_of_yendor) return level->depth;
        }
    }
    return game.atlas->depths[Site::wizards_cell];
}

void teach_spells(Game& game) {
    game.hero.spells.clear();
    for (const ItemKind book : {book_of_dig, book_of_force_bolt, book_of_remove_curse, book_of_cure_sickness}) {
        game.hero.spells.push_back({.book = book, .learnt_on_turn = game.turn, .casts_left = 10'000});
        game.hero.skills[info(book).skill] = Proficiency::expert;
    }
}

/// Makes good what mind flayers and thieves have taken.
void refit(Game& game) {
    teach_spells(game);
    for (const Property trouble : {Property::stunned, Property::confusion}) game.hero_body().set_timer(trouble, 0);
    if (game.level.pack(game.hero_body()).size() < 45) give_horns(game);
}

/// What takes a hero down through Hell.
void give_ways_down(Game& game) {
    game.hero_body().gain(Property::teleport_control);
    hand_over(game, "9 cursed scrolls of teleportation");
}

Answer answer_to(const Game& game, const Question& question) {
    if (question.topic == Topic::level && is_in_hell(game.level.site))
        return {.text = std::to_string(depth_of_amulet(game))};
    const bool is_of_chest = question.item && question.item->kind == chest;
    if (question.form == Form::key)
        return {.key = (question.item && !is_of_chest) || question.id == QuestionId::eat ? 'n' : 'y'};
    Answer answer;
    for (int index = 0; const Option& option : question.options) {
        // By class, since a blind hero is not told the names.
        const bool heavy =
            option.item && is_any_of(option.item->kind, ItemKind::chest, ItemKind::large_box, ItemKind::ice_box);
        if (is_any_of(option.group, '"', '+', '(') && !heavy) answer.picks.push_back({.option = index});
        ++index;
    }
    answer.cancelled = answer.picks.empty();
    return answer;
}

}  // namespace

void give_horns(Game& game) {
    if (!game.catalogue().has(unicorn_horn)) return;
    for (int left = 3; left > 0; --left) hand_over(game, "blessed unicorn horn");
}

Game champions_game(std::uint64_t seed, Role role, const Ruleset& rules) {
    return with_champion(strong_game(seed, role, rules));
}

Game with_champion(Game game) {
    game.settings.safe_wait = false;
    game.hero_body().gain(Property::sickness_resistance);
    game.settings.monsters_arrive = true;
    // Piety, which the Quest asks for, is limited by the length of the game.
    game.turn = 20'000;
    game.hero.alignment_record = 100;
    teach_spells(game);
    hand_over(game, "blessed rustproof +7 silver saber");
    game.level.set_slot(*game.level.pack(game.hero_body()).begin(), Slot::weapon);
    give_horns(game);
    if (game.atlas->depths[Site::hell] > 0) give_ways_down(game);
    return game;
}

Session played_to_the_end(const Game& game) {
    constexpr int lives = 6;
    constexpr int most_commands = 20'000;
    constexpr int most_on_a_level = 3000;
    Game arrival = game;
    for (std::uint64_t life = 1;; ++life) {
        Session session(arrival);
        for (int commands = 1, here = 0; commands < most_commands && ++here < most_on_a_level && !session.over();
             ++commands) {
            if (session.game().level.address() != arrival.level.address()) {
                arrival = session.game();
                here = 0;
            }
            play_to_win(session);
            const std::optional<std::string> fault = commands % 1000 == 0 ? find_fault(session.game()) : std::nullopt;
            if (fault) throw std::logic_error(*fault);
        }
        if (life == lives || session.game().has(Feat::ascension)) return session;
        if (session.over() && session.game().ending->fate == Fate::quit) arrival = game;
        refit(arrival);
        arrival.streams.main = arrival.streams.main.fork(life);
    }
}

std::string predicament(const Session& session) {
    const View view = session.view();
    std::string text = view.status.place + ", turn " + std::to_string(view.status.turn);
    whole_map.for_each(
        [&](Point at) { text += std::string(at.x == whole_map.first.x ? "\n" : "") + view.map[at].symbol; });
    view.status.conditions.for_each(
        [&](StatusCondition condition) { text += "\n" + std::string(condition_word(condition)); });
    for (const Message& message : session.messages()) text += "\n" + message.text;
    return text;
}

void play_to_win(Session& session) {
    const Command command = Champion(session.game()).decide();
    const bool impaired = command.verb == Verb::cast && session.game().hero_body().has(Property::stunned);
    session.submit(impaired ? Command{} : command);
    while (const Question* question = session.question()) session.answer(answer_to(session.game(), *question));
}

}  // namespace naiad
