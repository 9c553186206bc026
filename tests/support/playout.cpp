#include "support/playout.hpp"

#include "rules/turn/new_game.hpp"
#include "rules/turn/turn.hpp"
#include "session/save/state_hash.hpp"
#include "session/scene/runner.hpp"
#include "support/dungeons.hpp"
#include "support/premises.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/query/footing.hpp"

namespace naiad {
namespace {

constexpr std::string_view crammed_room = R"(
room = [9, 7]
here = "fountain"
spawns = true
place = [
  {at = [1, 0], feature = "sink"}, {at = [-1, 0], feature = "magic fountain"}, {at = [0, 1], feature = "fountain"},
  {at = [1, 1], feature = "sink"}, {at = [0, -1], feature = "fountain"}, {at = [2, -2], feature = "pool"},
  {at = [3, -2], feature = "moat"}, {at = [-2, 2], feature = "down stairs"}, {at = [-2, -1], feature = "lawful altar"},
  {at = [-3, 0], feature = "closed door"}, {at = [3, 2], feature = "secret door"}, {at = [2, -1], items = "boulder"},
  {at = [-4, -3], monster = "peaceful watchman"},
]
[hero]
hp = 400
str = 118
con = 18
gold = 700
carrying = ["worn amulet of life saving", "long sword", "ring of levitation", "3 potions of paralysis", "blindfold"]
)";

constexpr std::string_view deep_level = R"(
generate = true
spawns = true
here = "down stairs"
[hero]
kit = true
hp = 300
level = 8
)";

constexpr ItemClass usable_classes[] = {ItemClass::ring, ItemClass::ring,  ItemClass::potion, ItemClass::potion,
                                        ItemClass::food, ItemClass::armor, ItemClass::amulet, ItemClass::tool};

/// Half are of any kind at all, and half are things that the hero can use.
SceneItem random_item(Dice& dice, Edition edition) {
    constexpr std::string_view adjectives[] = {"", "", "cursed ", "blessed ", "greased ", "3 ", "-2 "};
    const bool any = dice.chance(1, 2);
    const ItemClass wanted = dice.pick(usable_classes);
    while (true) {
        const ItemKind kind = dice.pick(all_of<ItemKind>);
        if (!catalogues[edition].has(kind) || (!any && info(kind).item_class != wanted)) continue;
        const ItemReading read =
            read_item_request(std::string(dice.pick(adjectives)) + full_name(kind), nullptr, edition);
        if (read.reading == Reading::understood) return {.request = read.request};
    }
}

Species random_kind_of_monster(Dice& dice, Edition edition) {
    std::vector<Species> kinds;
    for (const SpeciesInfo& species : catalogues[edition].species) {
        if (species.exists()) kinds.push_back(species.id);
    }
    return dice.pick(kinds);
}

void stock(Scene& scene, Dice& dice) {
    constexpr Property quirks[] = {Property::blindness,    Property::hallucination,    Property::teleport_control,
                                   Property::teleportitis, Property::confusion,        Property::telepathy,
                                   Property::levitation,   Property::magical_breathing};
    for (const Property quirk : quirks) scene.hero.has.set(quirk, dice.chance(1, 6));
    scene.hero.level = dice.die(14);
    scene.town = dice.chance(1, 3);
    for (int count = 0; count < 25; ++count) scene.hero.carrying.push_back(random_item(dice, scene.rules.items));
    for (int x = -3; x <= 3; ++x) {
        scene.placements.push_back(
            {.offset = {x, 1}, .items = {random_item(dice, scene.rules.items), random_item(dice, scene.rules.items)}});
        if (dice.chance(1, 2)) continue;
        const SceneMonster monster{.species = random_kind_of_monster(dice, scene.rules.items),
                                   .attitude = all_of<Attitude>[dice.below(3)]};
        scene.placements.push_back({.offset = {x, 3}, .monster = monster});
    }
}

/// A steed under the hero, and a dog beside them, since random keys would hardly ever mount.
void bring_animals(Game& game) {
    Play play(game);
    if (Body* dog = summon_near(play, Species::large_dog, play.hero().at)) tame(play, *dog);
    Body* steed = game.polymorphed() ? nullptr : summon_near(play, Species::warhorse, play.hero().at);
    if (steed == nullptr || !game.catalogue().has(ItemKind::saddle)) return;
    tame(play, *steed);
    play.level.set_slot(give(play, *steed, make_plain_item(play, ItemKind::saddle)), Slot::saddle);
    play.level.seat(play.hero(), *steed);
    play.you.knacks.add(Knack::riding);
}

Game at_special_level(std::uint64_t seed, const Ruleset& rules, Dice& dice) {
    Game game = start_game({.seed = seed, .rules = rules});
    game.hero_body().hit_points = game.hero_body().max_hit_points = 1500;
    for (const char* item :
         {"pick-axe", "bugle", "wand of striking (0:9)", "wand of opening (0:9)", "ring of levitation",
          "Amulet of Yendor", "Bell of Opening", "Book of the Dead", "900 gold pieces"})
        hand_over(game, item);
    const Address level = dice.pick(levels_of(*game.atlas));
    if (rules.hell_burns) game.hero_body().gain(Property::fire_resistance);
    if (level != game.level.address()) game = taken_to(game, level);
    const Point anywhere = dice.pick(free_squares(game.level, walker));
    put_hero(game, anywhere);
    return game;
}

struct Habit {
    int weight = 0;
    std::u32string_view keys;  // `%` stands for a random direction
};

constexpr Habit habits[] = {
    {30, U"%"},      {2, U"H"},        {2, U"J"},          {2, U"K"},        {2, U"L"},          {3, U"g%"},
    {3, U"F%"},      {1, U"m%"},       {6, U"\4%"},        {10, U"q"},       {8, U"#dip\r"},     {5, U"d"},
    {1, U"D"},       {5, U","},        {4, U"e"},          {3, U"w"},        {1, U"x"},          {3, U"W"},
    {2, U"T"},       {4, U"P"},        {2, U"R"},          {1, U"o%"},       {1, U"c%"},         {2, U"9s"},
    {1, U"30."},     {1, U":"},        {1, U"C"},          {1, U"#sit\r"},   {1, U"\\\30"},      {2, U"\1"},
    {3, U"_>.>"},    {2, U"_<.<"},     {2, U"_{.q"},       {1, U"_#.d"},     {2, U">"},          {5, U"a"},
    {4, U"r"},       {4, U"z"},        {3, U"t"},          {1, U"f%"},       {1, U"Z"},          {1, U"E"},
    {2, U"p"},       {1, U"#pray\r"},  {1, U"#offer\r"},   {2, U"#chat\r%"}, {1, U"#untrap\r%"}, {1, U"#ride\r%"},
    {1, U"#loot\r"}, {1, U"#force\r"}, {1, U"#monster\r"}, {1, U"#rub\r"},   {1, U"#invoke\r"},
};

std::u32string habitual_keys(Dice& dice) {
    std::u32string typed(dice.weighted(habits).keys);
    for (Key& key : typed) key = key == '%' ? dice.pick(std::u32string_view(U"hjklyubn")) : key;
    return typed;
}

std::u32string likely_reply(const Question& question, Dice& dice) {
    constexpr std::u32string_view texts[] = {U"blessed +2 gray dragon scale mail\r", U"Excalibur\r", U"boulder\r",
                                             U"3 cursed loadstones\r", U"fizzy\r"};
    constexpr std::u32string_view picks[] = {U"a\r", U"b\r", U".\r", U"2a\r", U"c\r"};
    if (question.form == Form::text) return std::u32string(dice.pick(texts));
    if (question.form == Form::pick_one || question.form == Form::pick_many) return std::u32string(dice.pick(picks));
    if (question.keys.empty()) return {dice.pick(std::u32string_view(U"hjklHL.."))};
    const bool eager = question.form == Form::key && dice.chance(1, 2);
    return {static_cast<unsigned char>(eager ? question.keys.front() : dice.pick(question.keys))};
}

}  // namespace

void make_move(Session& session, const Move& move) {
    if (const auto* command = std::get_if<Command>(&move)) session.submit(*command);
    else session.answer(std::get<Answer>(move));
}

Session playground(std::uint64_t seed, const Ruleset& rules) {
    const Role role = all_of<Role>[seed % count_of<Role>];
    const Character character{.role = role, .roster = rules.roles};
    if (seed % 4 == 0)
        return Session(
            NewGame{.seed = seed, .rules = rules, .character = is_possible(character) ? character : Character{}});
    Stream stream = Stream{seed}.fork(1);
    Dice dice(stream);
    if (seed % 8 == 2) {
        const RoomKind kind = dice.chance(1, 2) ? RoomKind::shop : dice.pick(all_of<RoomKind>);
        return Session(premises(
            kind, "kit = true\nhp = 400\ngold = 900\ncarrying = ['wand of digging', 'wand of striking', 'sack']", seed,
            rules));
    }
    if (seed % 8 == 5) return Session(at_special_level(seed, rules, dice));
    Scene scene = read_scene(seed % 4 == 1 ? deep_level : crammed_room, "playground");
    scene.rules = rules;
    scene.depth = dice.die(plain_dungeon_depth);
    scene.hero.role = role;
    scene.hero.alignment = dice.pick(three_alignments);
    if (!scene.generate) stock(scene, dice);
    Game game = play_through(scene, seed);
    if (seed % 3 == 0) bring_animals(game);
    return Session(game);
}

std::u32string RandomPlayer::choose_keys(const Session& session) {
    Dice dice(stream_);
    if (dice.chance(1, 25)) return {keys::escape};
    if (dice.chance(1, 12)) return {static_cast<Key>(dice.between(' ', '~'))};
    return session.question() ? likely_reply(*session.question(), dice) : habitual_keys(dice);
}

Move RandomPlayer::next_move(const Session& session) {
    const View view = session.view();
    if (const Question* question = session.question()) {
        if (const std::optional<Answer> repeated = controls_.open(*question, view)) return *repeated;
    }
    while (true) {
        if (keys_ahead_.empty()) keys_ahead_ = choose_keys(session);
        const Key key = keys_ahead_.front();
        keys_ahead_.erase(0, 1);
        ++keys_pressed_;
        const Surroundings around{.view = &view,
                                  .describe = [&](Point at) { return session.describe(at); },
                                  .number_pad = controls_.keymap.number_pad};
        const Intent intent = controls_.press(key, around);
        if (const auto* command = std::get_if<Command>(&intent)) return *command;
        if (const auto* answer = std::get_if<Answer>(&intent)) return *answer;
        controls_.display(around);  // as a front end would, so that the sanitizers see it done
    }
}

std::uint64_t work_out_signature() {
    constexpr int moves_in_a_game = 300;
    StateHash signature;
    for (std::uint64_t seed = 1; seed <= 26; ++seed) {
        Session session = playground(seed);
        RandomPlayer player(seed);
        for (int count = 0; count < moves_in_a_game && !session.over(); ++count)
            make_move(session, player.next_move(session));
        signature.add(session.hash());
    }
    return signature.value();
}

}  // namespace naiad
