#include "world/state/invariants.hpp"

#include <algorithm>
#include <functional>

namespace naiad {
namespace {

bool is_sound(const Reckoning& reckoning) {
    const auto is_small = [](int figure) { return figure > -100'000'000 && figure < 100'000'000; };
    const auto is_usual = [&](const PrayerDelay& delay) {
        return is_small(delay.least) && is_small(delay.most) && delay.typical >= 0 && delay.typical <= 10'000 &&
               delay.times >= 0 && delay.times <= 2;
    };
    return is_small(reckoning.luck) && is_small(reckoning.record) && std::ranges::all_of(reckoning.delays, is_usual);
}

class Inspector {
public:
    Inspector(const Game& game, Rigour rigour) : game_(game), rigour_(rigour) {}

    std::optional<std::string> inspect() {
        inspect_level(game_.level);
        for (const auto& level : game_.other_levels) inspect_level(*level);
        for (const auto& bones : game_.bones) {
            if (const std::optional<std::string> fault = find_fault(*bones)) require(false, *fault);
            require(bones->edition == game_.rules.items, "some bones are of other rules");
        }
        inspect_atlas();
        for (const Stray& stray : game_.strays) inspect_stray(stray);
        if (!fault_) inspect_hero();
        for (const TextId name : game_.discoveries.called) require_text(name);
        return fault_;
    }

    std::optional<std::string> inspect_alone(const Level& level) {
        inspect_level(level);
        for (const Body& body : level.bodies) require(!body.is_hero(), "a second hero is about");
        return fault_;
    }

private:
    bool require(bool holds, std::string_view otherwise) {
        if (!holds && !fault_) fault_ = otherwise;
        return holds;
    }

    void expect(bool holds, std::string_view otherwise) { require(holds || rigour_ == Rigour::playable, otherwise); }

    void require_text(TextId text) { require(text.number <= game_.texts.all.size(), "a name is missing"); }

    template <class Thing>
    bool ids_match_slots(const Pool<Thing>& pool) {
        for (std::uint32_t slot = 0; slot < pool.size(); ++slot) {
            if (!require(pool.slot(slot).id.slot() == slot, "an id does not match its slot")) return false;
        }
        return true;
    }

    void inspect_list(const Level& level, ItemId first, const std::function<bool(const Item&)>& belongs) {
        for (ItemId id = first; id && !fault_;) {
            const Item* item = level.items.find(id);
            if (!require(item != nullptr && belongs(*item), "an item is listed in the wrong place")) return;
            if (!require(++listed_ <= level.items.size(), "a list of items runs in a circle")) return;
            inspect_item(*item);
            inspect_list(level, item->contents, [id](const Item& inside) {
                return inside.place == Place::container && inside.container == id;
            });
            id = item->next;
        }
    }

    void inspect_item(const Item& item) {
        require(item.count > 0 && !item.type().is_spare_appearance(), "an item is not real");
        require(std::min(item.erosion, item.corrosion) >= 0 && item.worst_erosion() <= 3,
                "an item's erosion is out of range");
        require(!item.soul || (item.soul->level < 128 && item.soul->attitude != Attitude::hero),
                "a dead monster is not real");
        require(item.species || item.kind != ItemKind::corpse, "a corpse is of no species");
        require(item.slot == Slot::none || item.place == Place::pack, "an item is in use but not carried");
        require(item.edition == game_.rules.items && item.shape >= 0 && item.shape < std::ssize(key_shapes),
                "an item is of other rules");
        require_text(item.name);
    }

    void inspect_body(const Level& level, const Body& body, SquareSet& occupied) {
        if (&body == level.steed()) {
            require(level.bodies.any([&](const Body& rider) { return rider.is_hero() && rider.at == body.at; }) &&
                        !body.is_hero(),
                    "a steed has no rider");
        } else {
            if (!require(on_map(body.at) && !occupied.has(body.at), "a body has no square of its own")) return;
            occupied.add(body.at);
        }
        require(body.hit_points > 0 || game_.ending, "a dead body is still about");
        require(body.max_hit_points > 0 || game_.ending, "a body can have no hit points");
        expect(body.hit_points <= body.max_hit_points, "a body has more hit points than its maximum");
        require(body.level >= 0 && body.level < 128, "a body's level is out of range");
        require(&body.species() == &info(body.edition, body.form), "a body's form is out of step");
        require_text(body.name);
        for (const Property property : all_of<Property>) {
            require(body.timed().has(property) == (body.turns_left(property) > 0), "a timer is out of step");
        }
        for (const Slot slot : all_of<Slot>) {
            const Item* item = level.items.find(body.equipment[slot]);
            require(!body.equipment[slot] || (item != nullptr && item->carrier == body.id && item->slot == slot),
                    "a body uses an item that it does not have");
        }
        inspect_list(level, body.pack, [&](const Item& item) {
            return item.place == Place::pack && item.carrier == body.id &&
                   (item.slot == Slot::none || body.equipment[item.slot] == item.id);
        });
    }

    void inspect_stray(const Stray& stray) {
        if (stray.body) require_text(stray.body->name);
        for (const Item& item : stray.items) inspect_item(item);
    }

    void inspect_shop(const Shop& shop) {
        require(on_map(shop.door) && on_map(shop.floor.grown(1).first) && on_map(shop.floor.grown(1).last) &&
                    std::ranges::all_of(shop.breaches, on_map, &Breach::at),
                "a shop is not real");
        require(shop.bill >= 0 && shop.credit >= 0, "a shop's books make no sense");
    }

    void inspect_marks(const Level& level) {
        SquareSet trapped;
        for (const Trap& trap : level.traps()) {
            if (require(on_map(trap.at) && !trapped.has(trap.at), "a trap has no square of its own"))
                trapped.add(trap.at);
            require(steps_between({0, 0}, trap.run) < map_width, "a boulder's track is off the map");
            require(trap.drop >= 0 && trap.drop <= greatest_depth, "a hole is too deep");
        }
        for (const Engraving& engraving : level.engravings)
            require(on_map(engraving.at) && !engraving.text.empty(), "an engraving is not real");
        for (const Exit& exit : level.exits)
            require(on_map(exit.at) && game_.atlas->has(exit.to), "an exit leads nowhere");
        for (const Bubble& bubble : level.bubbles)
            require(on_map(bubble.centre) && steps_between({}, bubble.heading) <= 1 && bubble.shape >= 0 &&
                        bubble.shape < std::ssize(Bubble::shapes),
                    "a bubble is off the map");
        for (const Shop& shop : level.shops) inspect_shop(shop);
        if (level.escort) {
            require(on_map(level.escort->goal) && std::ranges::all_of(level.escort->passage, on_map, &Opening::at),
                    "a guard's way is off the map");
        }
        if (level.fallen)
            require(on_map(level.fallen->at) && level.fallen->text.number <= game_.texts.all.size(),
                    "a grave is not real");
        for (const Thaw& thaw : level.thaws) require(on_map(thaw.at), "ice is off the map");
        for (const GasCloud& cloud : level.clouds)
            require(on_map(cloud.centre) && cloud.radius < map_height, "a cloud is off the map");
    }

    void inspect_level(const Level& level) {
        if (!ids_match_slots(level.bodies) || !ids_match_slots(level.items)) return;
        require(level.bodies.size() <= Level::most_body_slots, "a level has too many bodies");
        require(level.depth >= 1 && level.depth <= greatest_depth, "a level's depth is out of range");
        require_text(level.annotation);
        for (const Epitaph& epitaph : level.epitaphs) require_text(epitaph.text);
        inspect_marks(level);
        listed_ = 0;
        SquareSet occupied;
        for (const Body& body : level.bodies) inspect_body(level, body, occupied);
        for (const Segment& segment : level.segments()) {
            if (require(level.bodies.find(segment.worm) != nullptr && on_map(segment.at) && !occupied.has(segment.at),
                        "a tail has no worm, or no square of its own"))
                occupied.add(segment.at);
        }
        whole_map.for_each([&](Point at) {
            if (level.pile(at).empty()) return;
            inspect_list(level, level.pile(at).first,
                         [at](const Item& item) { return item.place == Place::floor && item.at == at; });
        });
        inspect_list(level, level.buried().first,
                     [](const Item& item) { return item.place == Place::buried && on_map(item.at); });
        std::uint32_t existing = 0;
        // When the game ends in the middle of a rule, an item may be left on its way somewhere.
        for (const Item& item : level.items) existing += item.place == Place::loose && game_.ending ? 0 : 1;
        require(existing == listed_ || (game_.ending && existing > listed_), "an item is nowhere");
    }

    void inspect_atlas() {
        require(game_.atlas->has(game_.level.address()), "the hero is outside the dungeon");
        require(!game_.journey || game_.ending || game_.atlas->has(game_.journey->to),
                "the hero is bound for somewhere outside the dungeon");
        for (const auto& level : game_.other_levels)
            require(game_.atlas->has(level->address()), "a level is outside the dungeon");
        for (const BranchPlan& branch : game_.atlas->branches)
            require(branch.top >= 0 && branch.top <= branch.bottom && branch.bottom <= greatest_depth &&
                        game_.atlas->has(branch.entrance),
                    "a branch of the dungeon makes no sense");
    }

    void inspect_hero() {
        const Body* hero = game_.level.bodies.find(game_.hero.body);
        if (!require(hero != nullptr && hero->is_hero(), "the hero is missing")) return;
        require(hero->level >= 1 && hero->level <= highest_level, "the hero's level is out of range");
        require(game_.hero.alignment != Alignment::unaligned && game_.hero.footprint_count >= 0 && game_.turn >= 1,
                "the hero makes no sense");
        require(is_sound(game_.hero.reckoning), "the hero's reckoning makes no sense");
        require(!hero->is(Mood::asleep) || hero->timed().has(Property::helpless), "the hero would never wake");
        std::string letters;
        for (const Item& item : game_.level.pack(*hero)) {
            require(item.letter != 0, "an item has no letter");
            expect(letters.find(item.letter) == std::string::npos, "two items share a letter");
            letters += item.letter;
        }
    }

    const Game& game_;
    Rigour rigour_;
    std::optional<std::string> fault_;
    std::uint32_t listed_ = 0;
};

}  // namespace

std::optional<std::string> find_fault(const Game& game, Rigour rigour) { return Inspector(game, rigour).inspect(); }

std::optional<std::string> find_fault(const Bones& bones) {
    const Game setting{.rules = {.items = bones.edition}, .texts = bones.texts};
    return Inspector(setting, Rigour::playable).inspect_alone(bones.level);
}

}  // namespace naiad
