#include "world/make/site_things.hpp"
#include <functional>
#include <stdexcept>
#include "base/text.hpp"
#include "lore/words/item_request.hpp"
#include "world/make/apart.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_gear.hpp"
#include "world/make/monster_maker.hpp"
#include "world/make/named_features.hpp"
#include "world/make/requested_item.hpp"
#include "world/make/room_fillings.hpp"
#include "world/make/species_choice.hpp"
#include "world/make/trap_layer.hpp"
#include "world/play/inventory.hpp"
#include "world/query/footing.hpp"

namespace naiad {
namespace {

using enum ItemKind;

/// Settles a "maybe" or an "or". The result is empty if it came to nothing.
std::string choose_among(Play& play, std::string words) {
    if (strip_word(words, "maybe") && play.detail.chance(1, 2)) return "";
    return play.detail.pick(split(words, " or "));
}

/// Takes off what follows a word such as " holding ", and gives it as a list.
std::vector<std::string> take_list(std::string& words, std::string_view opening) {
    const std::size_t place = words.find(opening);
    if (place == std::string::npos) return {};
    std::vector<std::string> list = split(words.substr(place + opening.size()), " and ");
    words.erase(place);
    return list;
}

Item& make_named_item(Play& play, std::string words);

void for_each_item(Play& play, const std::vector<std::string>& list, const std::function<void(Item&)>& take) {
    for (const std::string& entry : list) {
        if (const std::string chosen = choose_among(play, entry); !chosen.empty()) take(make_named_item(play, chosen));
    }
}

Item& make_named_item(Play& play, std::string words) {
    if (words == "gold") return make_gold(play, random_gold_amount(play));
    if (words == "random item") return make_random_item(play);
    if (strip_word(words, "random")) return make_random_item(play, from_words<ItemClass>(words).value());
    const bool prize = strip_word(words, "prize");
    const std::vector<std::string> contents = take_list(words, " holding ");
    const ItemReading read = read_item_request(words);
    if (read.reading != Reading::understood || read.request.kinds.size() != 1)
        throw std::logic_error("a blueprint names no such thing: " + words);
    Item& item = make_item(play, read.request.kinds.front());
    apply_request(play, item, read.request);
    item.flags.set(ItemFlag::prize, prize);
    if (item.kind == statue && play.level.site == Site::medusa && !item.name) item.name = famous_name(play);
    for_each_item(play, contents, [&](Item& inside) { play.level.put_in_container(inside, item); });
    return item;
}

struct Tenant {
    std::optional<Species> species;  // nothing if all that would do are gone
    std::optional<Attitude> attitude;
    bool asleep = false;
    std::vector<std::string> belongings;
};

/// Nothing if the words are not of a monster.
std::optional<Tenant> read_tenant(Play& play, std::string words) {
    Tenant tenant{.belongings = take_list(words, " carrying ")};
    if (strip_word(words, "peaceful")) tenant.attitude = Attitude::peaceful;
    if (strip_word(words, "hostile")) tenant.attitude = Attitude::hostile;
    tenant.asleep = strip_word(words, "asleep");
    const Quest& quest = play.game.role().quest;
    if (words == "quest leader") return Tenant{quest.leader, Attitude::peaceful};
    if (words == "quest guardian") return Tenant{quest.guardian, Attitude::peaceful};
    if (words == "quest nemesis")
        return Tenant{
            .species = quest.nemesis, .attitude = Attitude::hostile, .belongings = {"uncursed Bell of Opening"}};
    if (words == "random monster") tenant.species = random_species(play);
    else if (words.starts_with("random ") && words.size() == std::string_view("random X").size())
        tenant.species = random_of_class(play, family_usually_drawn(words.back()).value());
    else if (tenant.species = species_named(words); !tenant.species) return std::nullopt;
    return tenant;
}

void lay_quest_artifact(Play& play, Point at) {
    const Artifact artifact = play.game.role().quest.artifact;
    if (!play.game.can_make(artifact)) return;
    Item& item = make_plain_item(play, info(artifact).kind);
    item.beatitude = Beatitude::blessed;
    make_artifact(play, item, artifact);
    play.level.put_on_floor(item, at);
}

/// What a monster that no longer exists would have carried lies on the floor, since the game may need it.
void settle(Play& play, const Tenant& tenant, Point at) {
    if (tenant.species == play.game.role().quest.nemesis && play.level.site == Site::quest_goal)
        lay_quest_artifact(play, at);
    if (!tenant.species || play.game.census.gone(*tenant.species))
        return for_each_item(play, tenant.belongings, [&](Item& item) { play.level.put_on_floor(item, at); });
    if (Body* occupant = play.level.body_at(at)) play.level.destroy(*occupant);
    Body& monster = make_monster(play, *tenant.species, at);
    monster.attitude = tenant.attitude.value_or(monster.attitude);
    monster.moods.set(Mood::born_peaceful, !monster.hostile());
    monster.moods.set(Mood::sent, play.level.site == Site::astral && monster.species().family == Family::angel);
    if (tenant.asleep) monster.moods.add(Mood::asleep);
    if (!monster.hostile() && is_any_of(monster.species().voice, Voice::leader, Voice::oracle)) monster.post = at;

    for_each_item(play, tenant.belongings, [&](Item& item) { give(play, monster, item); });
    dress_monster(play.level, monster);
}

/// The rectangle between the walls around a square.
Area floor_around(const Level& level, Point at) {
    const auto last_towards = [&](Point side) {
        Point last = at;
        while (!blocks_way(level.terrain(last + side)) && !is_any_door(level.terrain(last + side))) last = last + side;
        return last;
    };
    return {{last_towards({-1, 0}).x, last_towards({0, -1}).y}, {last_towards({1, 0}).x, last_towards({0, 1}).y}};
}

/// Each of the high temples of one level is of another god.
Alignment god_of_temple(Play& play, std::string_view words) {
    if (words.ends_with("of Moloch")) return Alignment::unaligned;
    std::vector<Alignment> gods(three_alignments.begin(), three_alignments.end());
    whole_map.for_each([&](Point at) { std::erase(gods, play.level.tile(at).alignment); });
    return play.detail.pick(gods);
}

/// Returns false if the words are not of a room.
bool make_room(Play& play, std::string_view words, Point at) {
    const std::optional<RoomKind> den = from_words<RoomKind>(words);
    const bool temple = words.starts_with("temple") || words.starts_with("high temple");
    if (!den && !temple && !words.ends_with(" shop")) return false;
    const Room room{floor_around(play.level, at), temple ? RoomKind::temple : den.value_or(RoomKind::shop)};
    play.level.rooms.push_back(room);
    if (temple)
        found_temple(play, at, god_of_temple(play, words),
                     words.starts_with("high") ? Species::high_priest : Species::aligned_priest);
    else if (den) fill_room(play, room);
    else stock_shop(play, room.floor, from_words<Trade>(words.substr(0, words.find(' '))).value());
    return true;
}

bool is_of_ground(std::string_view words) {
    return feature_named(words) != nullptr || is_any_of(words, "landing", "bubble");
}

void place(Play& play, std::string words, Point at) {
    if (words.empty() || is_of_ground(words) || make_room(play, words, at)) return;
    if (strip_word(words, "engraving")) play.level.engravings.push_back({at, words, Lettering::burnt});
    else if (words == "random trap") lay_trap(play, random_trap(play), at);
    else if (const std::optional<TrapKind> trap = trap_named(words)) lay_trap(play, *trap, at);
    else if (const std::optional<Tenant> tenant = read_tenant(play, words)) settle(play, *tenant, at);
    else play.level.put_on_floor(make_named_item(play, words), at);
}

SquareSet vacant_squares(const Level& level, bool wet) {
    SquareSet squares;
    whole_map.for_each([&](Point at) {
        const Terrain terrain = level.terrain(at);
        const bool fits =
            wet ? is_water(terrain) : is_bare_ground(level, at) || is_any_of(terrain, Terrain::ice, Terrain::air);
        squares.set(at, fits && level.body_at(at) == nullptr && level.trap_at(at) == nullptr && !level.has_boulder(at));
    });
    for (const Room& room : level.rooms) room.floor.grown(1).for_each([&](Point at) { squares.remove(at); });
    // A small landing is kept clear, so that there is room to arrive.
    constexpr std::size_t small_landing = 20;
    if (level.landing.size() < small_landing) squares -= level.landing;
    return squares;
}

/// Of "7" or "7-12".
int roll_count(Play& play, const std::string& words) {
    const std::vector<std::string> ends = split(words, "-");
    return ends.size() == 1 ? std::stoi(words) : play.detail.between(std::stoi(ends[0]), std::stoi(ends[1]));
}

bool lives_in_water(std::string_view words) {
    const std::optional<Species> species = species_named(words);
    return species && (species_table[*species].family == Family::sea_monster ||
                       is_any_of(*species, Species::water_troll, Species::water_elemental));
}

}  // namespace

void shape_square(Play& play, std::string_view things, Point at) {
    for (const std::string& words : split(things, ";")) {
        if (const Feature* feature = feature_named(words)) play.level.set_tile(at, feature->tile);
        if (words == "landing") play.level.landing.add(at);
        if (words == "bubble") play.level.bubbles.push_back({at, play.detail.pick(compass_points)});
    }
}

void furnish_square(Play& play, std::string_view things, Point at) {
    for (const std::string& words : split(things, ";"))
        apart(play, [&] { place(play, choose_among(play, words), at); });
}

void scatter_things(Play& play, std::string_view counted_things) {
    for (const std::string& entry : split(counted_things, ";")) {
        const std::string words = entry.substr(entry.find(' ') + 1);
        SquareSet squares = vacant_squares(play.level, lives_in_water(words));
        for (int left = roll_count(play, entry.substr(0, entry.find(' '))); left > 0 && !squares.empty(); --left) {
            const Point at = play.detail.pick(squares);
            squares.remove(at);
            furnish_square(play, words, at);
        }
    }
}

}  // namespace naiad
