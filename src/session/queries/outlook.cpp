#include "session/queries/outlook.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "session/driver/view_builder.hpp"
#include "session/odds/unknowns.hpp"
#include "session/queries/magic_hunt.hpp"
#include "session/queries/odds_report.hpp"
#include "session/queries/situations.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/inventory.hpp"

namespace naiad {
namespace {

/// After this many, the evidence is as good as proof and its fraction too long to read.
constexpr int most_draughts_weighed = 40;
constexpr std::size_t most_foes_at_hand = 2;
constexpr std::size_t longest_name_in_a_deed = 30;

Odds odds_with(Enquiry enquiry, Effort effort) {
    enquiry.effort = effort;
    return work_out(enquiry);
}

Fraction magic_as_known(const Game& game, Point at) {
    const auto tasting = std::ranges::find(game.level.tastings, at, &Tasting::at);
    if (tasting != game.level.tastings.end() && tasting->plain) return 0;
    const int draughts = tasting == game.level.tastings.end() ? 0 : tasting->cool_draughts;
    return magic_after({.rules = game.rules, .town = game.level.town}, std::min(draughts, most_draughts_weighed));
}

std::string name_in(const Game& game, const Item& item) {
    SeenItem seen = perceive(game, item);
    seen.count = 1;
    return printable(short_name(seen, Article::the), longest_name_in_a_deed);
}

/// A ray has the least chance of coming back from there.
Direction most_open_direction(const Game& game) {
    const auto length = [&](Point step) {
        int squares = 1;
        for (Point at = game.hero_body().at + step; !blocks_way(game.level.terrain(at)); at = at + step) ++squares;
        return squares;
    };
    return direction_of(std::ranges::max(compass_points, {}, length));
}

/// By its class alone, since its kind may be unknown.
std::vector<std::pair<std::string_view, Command>> usual_uses(const Game& game, const Item& item) {
    switch (item.item_class()) {
        case ItemClass::food: return {{"Eat {}", {.verb = Verb::eat}}};
        case ItemClass::potion: return {{"Drink {}", {.verb = Verb::quaff}}};
        case ItemClass::scroll:
        case ItemClass::spellbook: return {{"Read {}", {.verb = Verb::read}}};
        case ItemClass::armor:
        case ItemClass::ring:
        case ItemClass::amulet:
            return {{item.worn() ? "Take off {}" : "Wear {}", {.verb = item.worn() ? Verb::remove : Verb::wear}}};
        case ItemClass::wand:
            return {{"Engrave with {}", {.verb = Verb::engrave, .text = "x"}},
                    {"Zap {} away from you", {.verb = Verb::zap, .direction = most_open_direction(game)}},
                    {"Zap {} at yourself", {.verb = Verb::zap, .direction = Direction::self}}};
        case ItemClass::tool: return {{"Apply {}", {.verb = Verb::apply}}};
        default: return {{"Wield {}", {.verb = Verb::wield}}};
    }
}

void bring_foe(Game& game, Species species, Point at) {
    if (game.level.body_at(at) != nullptr) return;
    Play play(game);
    Body& foe = make_monster(play, species, at);
    foe.attitude = Attitude::hostile;
    foe.moods -= {Mood::asleep, Mood::unencountered};
}

}  // namespace

std::string Prospect::brief() const { return deed + ": " + in_brief(query, odds_with(query.enquiry, Effort::brief)); }

Tables Prospect::answer() const {
    Tables tables = odds_as_tables(query, odds_with(query.enquiry, Effort::moderate));
    // A screen has no room for the fractions, or for messages that the player will see anyway.
    for (Table& table : tables) {
        if (!table.rows.empty()) table = without_columns(table, {"chance", "message"});
    }
    return tables;
}

Outlook::Outlook(const Game& game) : dealer_(std::make_shared<Dealer>(game)) {
    if (!game.hallucinating()) monsters_ = build_view(game).monsters;
}

Prospect Outlook::prospect(std::string deed, const Command& command, Point from) const {
    Possibility possibility{.scene = {.steps = {{.command = command}}}};
    possibility.deal = [dealer = dealer_, from](std::uint64_t seed) {
        Game game = dealer->deal(seed);
        if (from != nowhere && from != game.hero_body().at && game.level.body_at(from) == nullptr) {
            game.level.move(game.hero_body(), from);
            Play(game).look_around();
        }
        return game;
    };
    return {std::move(deed),
            {.enquiry = {.possibilities = {possibility}},
             .assumptions = {fmt::format(
                 "These go by what you know.  They take your natural Luck to be {}, and nobody else to be about.",
                 known().hero.luck)}}};
}

std::optional<Point> Outlook::nearest(Terrain terrain) const {
    const Point hero = known().hero_body().at;
    if (known().level.terrain(hero) == terrain) return hero;
    const std::span steps(compass_points);
    const auto step =
        std::ranges::find(steps, terrain, [&](Point offset) { return known().level.terrain(hero + offset); });
    return step == steps.end() ? std::nullopt : std::optional(hero + *step);
}

std::optional<Point> Outlook::square_beside(Point at, Point towards) const {
    std::optional<Point> best;
    for (const Point offset : compass_points) {
        const Point square = at + offset;
        if (!is_ground(known().level.terrain(square)) || known().level.trap_at(square) != nullptr) continue;
        if (!best || squared_distance(square, towards) < squared_distance(*best, towards)) best = square;
    }
    return best;
}

Prospect Outlook::prayer() const {
    Prospect praying = prospect("Pray", {.verb = Verb::pray});
    Enquiry& enquiry = praying.query.enquiry;
    const std::optional<std::vector<Possibility>> timeouts = by_prayer_timeout(enquiry.possibilities.front());
    enquiry.possibilities = timeouts.value_or(enquiry.possibilities);
    enquiry.only_sampled = !timeouts;
    praying.query.aim_at("god.pleased");
    return praying;
}

Prospect Outlook::at_fountain(std::string deed, const Command& command, Point at) const {
    Prospect using_it = prospect(std::move(deed), command, at);
    // Magic makes no difference to a dip.
    const Fraction magic = command.verb == Verb::quaff ? magic_as_known(known(), at) : 0;
    using_it.query.enquiry.possibilities = magic_or_plain(using_it.query.enquiry.possibilities.front(), magic);
    using_it.query.aim_at("wish");
    if (command.verb == Verb::quaff)
        using_it.query.assumptions.push_back("The fountain is magic with a chance of " +
                                             percent_text(magic.convert_to<double>()) + ".");
    return using_it;
}

Prospect Outlook::dipping(const Item& item, Point at) const {
    const bool is_for_excalibur =
        item.kind == ItemKind::long_sword && item.artifact == Artifact::none && known().can_make(Artifact::excalibur);
    Prospect dips = at_fountain("Dip " + name_in(known(), item) + (is_for_excalibur ? " on and on" : ""),
                                {.verb = Verb::dip, .item = item.letter}, at);
    dips.query.enquiry.repeat = is_for_excalibur;
    dips.query.enquiry.only_sampled = !knows_kind(known(), item.kind);
    if (is_for_excalibur) dips.query.aim_at("fountain.dip.excalibur");
    return dips;
}

void Outlook::add_kick(std::vector<Prospect>& prospects, Terrain terrain) const {
    const Point hero = known().hero_body().at;
    const std::optional<Point> at = nearest(terrain);
    const std::optional<Point> from = at == hero ? square_beside(hero, hero) : hero;
    if (!at || !from) return;
    const bool is_door = terrain == Terrain::closed_door;
    Query& query = prospects
                       .emplace_back(prospect("Kick the " + (is_door ? "door" : words_of(terrain)),
                                              {.verb = Verb::kick, .direction = direction_of(*at - *from)}, *from))
                       .query;
    if (!is_door) return;
    kick_until_open(query);
    query.assumptions.emplace_back("The door is taken to have no trap, and no owner who would mind.");
}

void Outlook::add_features(std::vector<Prospect>& prospects) const {
    if (const std::optional<Point> at = nearest(Terrain::fountain)) {
        const Item* sword = known().level.pack(known().hero_body()).find(ItemKind::long_sword);
        if (sword != nullptr && known().can_make(Artifact::excalibur)) prospects.push_back(dipping(*sword, *at));
        prospects.push_back(at_fountain("Drink from the fountain", {.verb = Verb::quaff}, *at));
    }
    if (const std::optional<Point> at = nearest(Terrain::sink))
        prospects.push_back(prospect("Drink from the sink", {.verb = Verb::quaff}, *at));
    if (const std::optional<Point> at = nearest(Terrain::throne))
        prospects.emplace_back(prospect("Sit on the throne", {.verb = Verb::sit}, *at)).query.aim_at("wish");
    for (const Terrain terrain : {Terrain::sink, Terrain::throne, Terrain::closed_door}) add_kick(prospects, terrain);
}

void Outlook::add_corpse(std::vector<Prospect>& prospects) const {
    const Point hero = known().hero_body().at;
    const Item* food =
        known().level.pile(hero).find([](const Item& item) { return item.item_class() == ItemClass::food; });
    const Item* corpse = known().level.pile(hero).find(ItemKind::corpse);
    const bool is_on_altar = known().level.terrain(hero) == Terrain::altar;
    const auto add = [&](const std::string& deed, const Item* item, Verb verb, char letter) {
        if (item == nullptr) return;
        Query& query =
            prospects.emplace_back(prospect(deed + name_in(known(), *item), {.verb = verb, .item = letter})).query;
        query.enquiry.only_sampled = true;
        if (item->kind == ItemKind::corpse && !item->known.has(Known::age))
            query.assumptions.emplace_back("You did not see it die, so it may be of any age.");
    };
    if (is_on_altar && corpse == nullptr) corpse = known().level.pack(known().hero_body()).find(ItemKind::corpse);
    if (is_on_altar && corpse != nullptr)
        add("Offer ", corpse, Verb::offer, corpse->place == Place::pack ? corpse->letter : '\0');
    add("Eat ", food, Verb::eat, 0);
}

void Outlook::add_foes(std::vector<Prospect>& prospects) const {
    std::vector<Species> named;
    for (const Sighting& monster : monsters_) {
        if (monster.attitude != Attitude::hostile || std::ranges::count(named, monster.species) > 0 ||
            named.size() == most_foes_at_hand)
            continue;
        named.push_back(monster.species);
        if (std::optional<Prospect> fight = fight_at(monster.at)) prospects.push_back(std::move(*fight));
    }
}

std::vector<Prospect> Outlook::at_hand() const {
    std::vector<Prospect> prospects;
    add_features(prospects);
    add_foes(prospects);
    add_corpse(prospects);
    prospects.push_back(prayer());
    return prospects;
}

std::vector<Prospect> Outlook::uses_of(char letter) const {
    const Item* item =
        known().level.pack(known().hero_body()).find([=](const Item& had) { return had.letter == letter; });
    if (item == nullptr) return {};
    std::vector<Prospect> prospects;
    const auto add = [&](std::string_view deed, Command command, Point from = nowhere) -> Query& {
        command.item = letter;
        Query& query =
            prospects.emplace_back(prospect(fmt::format(fmt::runtime(deed), name_in(known(), *item)), command, from))
                .query;
        // Even a known thing has more to it than a few deals would show, such as its age.
        query.enquiry.only_sampled = !is_fully_known(known(), *item) || item->item_class() == ItemClass::food;
        return query;
    };
    if (is_any_of(item->kind, ItemKind::oil_lamp, ItemKind::magic_lamp)) {
        Query& rubbing = add("Rub {} on and on", {.verb = Verb::rub});
        rub_until_spent(rubbing);
    }
    for (const auto& [deed, command] : usual_uses(known(), *item)) add(deed, command);
    if (const std::optional<Point> at = nearest(Terrain::fountain)) prospects.push_back(dipping(*item, *at));
    const std::optional<Point> sink = nearest(Terrain::sink);
    if (sink && item->item_class() == ItemClass::ring && !item->worn())
        add("Drop {} down the sink", {.verb = Verb::drop}, *sink);
    if (sink && known().rules.sink_dipping) add("Dip {} in the sink", {.verb = Verb::dip}, *sink);
    if (item->kind == ItemKind::corpse && nearest(Terrain::altar) == known().hero_body().at)
        add("Offer {}", {.verb = Verb::offer});
    return prospects;
}

std::optional<Prospect> Outlook::fight_at(Point at) const {
    const auto seen = std::ranges::find(monsters_, at, &Sighting::at);
    const Point hero = known().hero_body().at;
    const bool can_stay =
        adjacent(at, hero) && (!blocks_way(known().level.terrain(at)) || known().level.body_at(at) != nullptr);
    const std::optional<Point> square = can_stay ? at : square_beside(hero, at);
    if (seen == monsters_.end() || seen->species == Species::long_worm_tail || !square) return std::nullopt;
    Prospect fight = prospect("Fight the " + std::string(known().species(seen->species).name),
                              {.verb = Verb::fight, .direction = direction_of(*square - hero)});
    Possibility& possibility = fight.query.enquiry.possibilities.front();
    possibility.scene.steps.front().to_the_end = true;
    possibility.adjust = [species = seen->species, square](Game& game) { bring_foe(game, species, *square); };
    fight.query.aim_at("fight.won");
    fight.query.stress = Stress::fight;
    fight.query.assumptions.emplace_back(
        "It is taken to be unhurt and beside you.  You strike first, and do nothing but fight.");
    return fight;
}

}  // namespace naiad
