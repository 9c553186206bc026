#include "world/make/room_themes.hpp"

#include <fmt/format.h>
#include <functional>
#include "base/text.hpp"
#include "world/make/apart.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/site_things.hpp"
#include "world/make/trap_layer.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

/// Those that have neither furniture nor a trap.
SquareSet bare_floor(const Level& level, Area floor) {
    SquareSet squares;
    floor.for_each(
        [&](Point at) { squares.set(at, level.terrain(at) == Terrain::floor && level.trap_at(at) == nullptr); });
    return squares;
}

class Decorator {
public:
    Decorator(Play& play, Area floor)
        : play_(play), level_(play.level), dice_(play.detail), floor_(floor), bare_(bare_floor(play.level, floor)) {}

    void decorate(Theme theme) {
        switch (theme) {
            case Theme::ice: return freeze();
            case Theme::fog: return befog();
            case Theme::garden: return plant_garden();
            case Theme::treasure: return on_squares(1, [&](Point at) { bury_treasure(at); });
            case Theme::buried_dead: return on_squares(size() / 2, [&](Point at) { bury_restless(at); });
            case Theme::massacre: return strew(dice_.roll(5, 5), "fallen adventurer");
            case Theme::statuary: return raise_statues();
            case Theme::lamp: return strew(1, "lit oil lamp");
            case Theme::altars: return raise_altars();
            case Theme::ghost: return on_squares(1, [&](Point at) { haunt(at); });
            case Theme::teleporters: return on_squares(dice_.between(2, 4), [&](Point at) { lay_teleporter(at); });
            case Theme::webs: return here_and_there([&](Point at) { spin_web(at); });
            case Theme::traps: return lay_like_traps();
            case Theme::boulders: return here_and_there([&](Point at) { set_boulder(at); });
            case Theme::storeroom:
                return here_and_there([&](Point at) { put("75% random m as chest else chest", at); });
        }
    }

private:
    int size() const { return static_cast<int>(bare_.size()); }

    void put(std::string_view words, Point at) { furnish_square(play_, decide_things(dice_, words), at); }

    /// Each square is used once, for as long as there are any.
    void on_squares(int count, const std::function<void(Point)>& use) {
        for (; count > 0 && !bare_.empty(); --count) {
            const Point at = dice_.pick(bare_);
            bare_.remove(at);
            use(at);
        }
    }

    void here_and_there(const std::function<void(Point)>& use) {
        bare_.for_each([&](Point at) {
            if (dice_.chance(3, 10)) use(at);
        });
    }

    /// Several may share a square.
    void strew(int count, std::string_view words) {
        for (; count > 0 && !bare_.empty(); --count) put(words, dice_.pick(bare_));
    }

    /// The rim of the room stays frozen, and so does a way to whatever is not ice, so that the thaw cuts nothing off.
    bool may_melt(Point at) const {
        bool needed = false;
        around(at, 1).for_each([&](Point near) { needed = needed || is_rock(level_.terrain(near)); });
        Area{{floor_.first.x, at.y}, {floor_.last.x, at.y}}.for_each(
            [&](Point in_row) { needed = needed || (!bare_.has(in_row) && !is_rock(level_.terrain(in_row))); });
        return !needed;
    }

    void freeze() {
        const bool melts = dice_.chance(1, 4);
        bare_.for_each([&](Point at) {
            level_.set_terrain(at, Terrain::ice);
            if (melts && may_melt(at)) level_.thaws.push_back({at, play_.game.turn + dice_.between(200, 1200)});
        });
    }

    void befog() {
        bare_.for_each([&](Point at) { level_.set_terrain(at, Terrain::cloud); });
        on_squares(size() / 6, [&](Point at) { put("asleep fog cloud", at); });
    }

    void plant_garden() {
        const int nymphs = size() / 6;
        on_squares(nymphs, [&](Point at) { put("asleep wood nymph", at); });
        on_squares(1 + nymphs / 3, [&](Point at) { level_.set_terrain(at, Terrain::fountain); });
    }

    /// The bare floor of the other ordinary rooms. There are always some, with the stairs in them.
    SquareSet elsewhere() const {
        SquareSet squares;
        for (const Room& room : level_.rooms) {
            if (room.kind != RoomKind::ordinary || room.floor.first == floor_.first) continue;
            bare_floor(level_, room.floor).for_each([&](Point at) { squares.add(at); });
        }
        return squares;
    }

    static std::string directions(Point way) {
        std::vector<std::string> legs;
        if (way.x != 0) legs.push_back(fmt::format("{} {}", magnitude(way.x), way.x > 0 ? "east" : "west"));
        if (way.y != 0) legs.push_back(fmt::format("{} {}", magnitude(way.y), way.y > 0 ? "south" : "north"));
        return "Pace off " + joined(legs, " and ") + ", and bring a spade";
    }

    void bury_treasure(Point at) {
        Item& chest = level_.bury(make_plain_item(play_, ItemKind::chest), at);
        for (int left = dice_.roll(3, 4); left > 0; --left)
            apart(play_, [&] { level_.put_in_container(make_random_item(play_), chest); });
        const SquareSet squares = elsewhere();
        if (squares.empty()) return;
        const Point sign = dice_.pick(squares);
        level_.erase_engraving(sign);
        level_.engravings.push_back({sign, directions(at - sign), Lettering::carved});
    }

    /// The deeper the level, the larger the folk.
    void bury_restless(Point at) {
        using enum Species;
        constexpr std::array folk{kobold, gnome, orc, dwarf, elf, human, ettin, giant};
        constexpr int long_dead = 250;
        const int kinds = std::min(4 + 2 * ((difficulty(play_.game) - 1) / 3), static_cast<int>(folk.size()));
        Item& corpse = make_corpse(play_, dice_.pick(std::span(folk).first(static_cast<std::size_t>(kinds))));
        corpse.made_on_turn -= long_dead;
        corpse.due_turn = play_.game.turn + dice_.between(990, 1010);
        level_.bury(corpse, at);
        level_.traits.add(SiteTrait::haunted);
    }

    void raise_statues() {
        on_squares(dice_.die(3), [&](Point at) { put("statue trap", at); });
        strew(dice_.roll(5, 5), "statue");
    }

    void raise_altars() {
        for (const Alignment god : three_alignments)
            on_squares(1, [&](Point at) { level_.set_tile(at, {.terrain = Terrain::altar, .alignment = god}); });
    }

    void haunt(Point at) {
        put("asleep waiting ghost; random weapon; random armor; maybe random armor; maybe random tool; 25% random "
            "ring; "
            "25% random scroll",
            at);
    }

    void lay_teleporter(Point at) {
        if (const SquareSet squares = elsewhere(); !squares.empty())
            level_.add_trap({.at = at, .kind = TrapKind::teleportation, .outlet = dice_.pick(squares)});
    }

    void spin_web(Point at) {
        level_.add_trap({.at = at, .kind = TrapKind::web});
        if (difficulty(play_.game) > 8) put("80% giant spider", at);
    }

    void lay_like_traps() {
        using enum TrapKind;
        const TrapKind kind =
            dice_.pick(std::array{arrow, dart, falling_rock, bear, land_mine, sleeping_gas, rust, anti_magic});
        here_and_there([&](Point at) { lay_trap(play_, kind, at); });
    }

    void set_boulder(Point at) {
        if (!beside_door(level_, at) && !level_.has_boulder(at) && level_.body_at(at) == nullptr)
            put("boulder or rolling boulder trap", at);
    }

    Play& play_;
    Level& level_;
    Dice dice_;
    Area floor_;
    SquareSet bare_;
};

}  // namespace

Theme roll_theme(Play& play, Area floor) {
    bool lit = false;
    floor.for_each([&](Point at) { lit = lit || play.level.lit().has(at); });
    return play.detail.weighted(all_of<Theme>, [&](Theme theme) {
        const bool ruled_out =
            theme == (lit ? Theme::lamp : Theme::garden) || (theme == Theme::boulders && difficulty(play.game) < 4);
        return ruled_out ? 0 : 1;
    });
}

void give_theme(Play& play, Theme theme, Area floor) { Decorator(play, floor).decorate(theme); }

}  // namespace naiad
