#include "world/play/play.hpp"

#include <algorithm>

#include <span>
#include <utility>
#include "base/text.hpp"
#include "world/play/hallucination.hpp"
#include "world/query/flames.hpp"
#include "world/query/measures.hpp"
#include "world/query/sight.hpp"

namespace naiad {
namespace {

/// From down in a pit only the squares around it show, and under water only the water.
void narrow_sight(Game& game) {
    const Body& hero = game.hero_body();
    const bool submerged = game.hero.knacks.has(Knack::submerged) && game.level.site != Site::water;
    if (!submerged && !is_in_pit(game.level, hero)) return;
    SquareSet near;
    around(hero.at, 1).for_each([&](Point at) {
        if (on_map(at) && (!submerged || is_water(game.level.terrain(at)))) near.add(at);
    });
    game.sight.in_line &= near;
    game.sight.visible &= near;
}

/// From behind, a room's wall is like any other rock.
bool is_back_of_wall(const Game& game, Point at) {
    const Level& level = game.level;
    return is_any_of(level.terrain(at), Terrain::wall, Terrain::secret_door) &&
           level.memory[at].ground <= Ground::stone && std::ranges::none_of(compass_points, [&](Point offset) {
               const Terrain beside = level.terrain(at + offset);
               return !blocks_way(beside) && beside != Terrain::corridor && !is_any_door(beside) &&
                      game.sight.in_line.has(at + offset);
           });
}

void note_pile(Play& play, Point at, const Memory& old, Memory& memory) {
    if (is_liquid(play.level.terrain(at)) && !play.you.knacks.has(Knack::submerged)) return;
    const Item& top = *std::as_const(play.level).pile(at).begin();
    memory.recalled.add(Recalled::item);
    memory.recalled.set(Recalled::pile, static_cast<bool>(top.next));
    memory.recalled.set(Recalled::examined,
                        at == play.hero().at || (old.recalled.has(Recalled::examined) && old.item == top.kind));
    memory.item = top.kind;
    memory.species = top.species.value_or(Species{});
}

bool picks_fit(const Question& question, const Answer& answer) {
    std::vector<bool> picked(question.options.size());
    for (const Pick& pick : answer.picks) {
        if (pick.option < 0 || pick.option >= std::ssize(picked) || pick.count < 0 || picked[pick.option]) return false;
        picked[pick.option] = true;
    }
    return !answer.picks.empty() && (question.form == Form::pick_many || answer.picks.size() == 1);
}

bool fits(const Question& question, const Answer& answer) {
    switch (question.form) {
        case Form::key: return question.keys.find(answer.key) != std::string::npos;
        case Form::item: return answer.key != 0 && answer.count >= 0;
        case Form::direction: return answer.direction <= Direction::self;
        case Form::text: return true;
        case Form::pick_one:
        case Form::pick_many: return picks_fit(question, answer);
        case Form::position: return on_map(answer.at);
    }
    return false;
}

}  // namespace

void Play::renew_sight() {
    const Point here = hero().at;
    if (blind() || !level.vistas.recall(game.sight, here, level.lighting_version())) {
        work_out_sight(game.sight, level, here, blind());
        if (!blind() && here != nowhere) level.vistas.keep(game.sight);
    }
    ++game.sight.renewals;
    level.unremembered.set_needs_a_look(true);
    if (hero().stuck_turns > 0 || you.knacks.has(Knack::submerged)) narrow_sight(game);
    if (const Item* eyes = in_use(Slot::eyes);
        eyes != nullptr && eyes->artifact == Artifact::eyes_of_the_overworld && here != nowhere && !blind())
        see_through_walls(game.sight, 3);

    // What lies underfoot is now seen from close by.
    if (level.littered().has(here)) level.unremembered.add(here);
    if (witness_ != nullptr) witness_->look(game);
}

void Play::tend_flames() {
    const std::optional<SquareSet> light = flame_light(level);
    level.set_flame_light(light.value_or(SquareSet{}));
    level.may_have_flames = light.has_value();
}

void Play::look_around() {
    if (level.may_have_flames) tend_flames();
    if (sight_is_stale()) renew_sight();
    if (!level.unremembered.needs_a_look() || you.engulfed()) return;
    level.unremembered.set_needs_a_look(false);
    const RowBits* changed = &level.unremembered.squares().rows[game.sight.top];
    for (const RowBits visible :
         std::span(game.sight.visible.rows).first(game.sight.bottom + 1).subspan(game.sight.top)) {
        if ((visible & *changed++) != 0) return remember_changes();
    }
}

[[gnu::flatten]] void Play::remember_changes() {
    const bool outside = level.terrain(hero().at) == Terrain::corridor;
    for (int y = game.sight.top; y <= game.sight.bottom; ++y) {
        for_each_in_row(game.sight.visible.rows[y] & level.unremembered.squares().rows[y], y, [&](Point at) {
            if (!outside || !is_back_of_wall(game, at)) remember(at);
            else if (level.memory[at].ground == Ground::unexplored) level.memory.change(at).ground = Ground::stone;
        });
    }
}

void Play::feel(Point at) {
    const Terrain terrain = level.terrain(at);
    if (!hero().has(Property::levitation) || blocks_way(terrain) || is_any_door(terrain) || level.has_boulder(at))
        return remember(at);
    const Memory& old = level.memory[at];
    const bool was_obstacle =
        old.ground < Ground::floor || (old.recalled.has(Recalled::item) && old.item == ItemKind::boulder);
    if (was_obstacle)
        level.memory.change(at) = {.ground = terrain == Terrain::corridor ? Ground::corridor : Ground::dark_floor};
}

void Play::remember(Point at) {
    const Memory old = level.memory[at];
    Memory memory{.ground = ground_of(level, at), .recalled = old.recalled};
    memory.recalled &= {Recalled::unseen_monster, Recalled::obstructed, Recalled::searched, Recalled::locked};
    if (old.ground != memory.ground) memory.recalled.remove(Recalled::locked);
    if (level.littered().has(at)) note_pile(*this, at, old, memory);
    if (memory.ground == Ground::altar) {
        const bool in_view = game.sight.visible.has(at) && (level.site != Site::astral || adjacent(at, hero().at));
        memory.recalled.set(Recalled::beheld, in_view || at == hero().at || old.recalled.has(Recalled::beheld));
    }
    level.memory.change(at) = memory;
    // An altar whose god cannot be made out yet needs another look.
    if (memory.ground != Ground::altar || memory.recalled.has(Recalled::beheld)) level.unremembered.remove(at);
}

bool Play::sees(const Body& body) {
    sight();
    return can_see(game, body);
}

bool Play::spots(const Body& body) { return body.is_hero() || sees(body) || can_sense(game, body); }

Argument Play::capture(const Body& body) {
    sight();
    SeenBody seen = perceive(game, body);
    if (seen.as != Perceived::monster || !hallucinating()) return seen;
    SeenBody imagined{.as = Perceived::monster, .edition = rules.items, .figment = imagined_figment(cosmetic)};
    if (imagined.figment.empty()) imagined.species = imagined_species(game.catalogue(), cosmetic);
    return imagined;
}

void Play::utter(Utterance&& utterance) {
    ++game.messages_said;
    game.happenings.said.push_back(std::move(utterance));
    if (witness_ != nullptr) witness_->attend(game);
}

void Play::show_page(std::string_view title, std::vector<std::string> lines, MessageKind kind) {
    utter({.kind = kind, .phrase = "{}", .arguments = {std::string(title)}, .lines = std::move(lines)});
}

void Play::show_glimpses(std::vector<Glimpse> glimpses) { game.happenings.said.back().glimpses = std::move(glimpses); }

Answer Play::ask(const Question& question) {
    look_around();
    if (answers_ == nullptr) return {.cancelled = true};
    Answer answer = answers_->reply(question);
    if (answer.cancelled || !fits(question, answer)) return {.cancelled = true};
    return answer;
}

char Play::ask_key(std::string prompt, std::string keys, char preferred, Topic topic) {
    const char refusal = keys.find('q') == std::string::npos ? 'n' : 'q';
    const Answer answer = ask({.form = Form::key,
                               .topic = topic,
                               .prompt = std::move(prompt),
                               .keys = std::move(keys),
                               .preferred = preferred});
    return answer.cancelled ? refusal : answer.key;
}

bool Play::confirm(QuestionId id, std::string prompt, Topic topic) {
    return ask({.form = Form::key,
                .topic = topic,
                .id = id,
                .prompt = std::move(prompt),
                .keys = "yn",
                .preferred = 'n'})
               .key == 'y';
}

std::optional<std::string> Play::ask_text(std::string prompt, Topic topic) {
    const Answer answer = ask({.form = Form::text, .topic = topic, .prompt = std::move(prompt)});
    if (answer.cancelled) return std::nullopt;
    return printable(trimmed(answer.text), longest_answer);
}

void add_messages_of(const Game& game, std::uint64_t after, std::vector<Message>& messages) {
    std::uint64_t number = game.messages_said - game.happenings.said.size();
    for (const Utterance& said : game.happenings.said) {
        if (++number <= after) continue;
        Message& message = messages.emplace_back();
        message.number = number;
        message.kind = said.kind;
        message.text = fill_in(said.phrase, said.arguments);
        if (!said.lines.empty()) message.lines = said.lines;
        if (!said.glimpses.empty()) message.glimpses = said.glimpses;
    }
}

std::vector<Message> messages_of(const Game& game, std::uint64_t after) {
    std::vector<Message> messages;
    add_messages_of(game, after, messages);
    return messages;
}

}  // namespace naiad
