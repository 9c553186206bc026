#include "session/driver/knowledge.hpp"

#include <cstring>
#include <utility>
#include "rules/magic/detection.hpp"
#include "session/driver/epilogue.hpp"
#include "session/driver/view_builder.hpp"
#include "world/query/belongings.hpp"
#include "world/query/measures.hpp"
#include "world/query/perception.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

/// Several times quicker than comparing their fields. Padding can at worst show a change that is none.
bool have_same_bytes(const Item& one, const Item& other) {
    static_assert(std::is_trivially_copyable_v<Item>);
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
    return std::memcmp(&one, &other, sizeof(Item)) == 0;
}

/// Returns whether that has changed it.
template <class Kept, class Fresh>
bool update(Kept& kept, const Fresh& fresh) {
    if (kept == fresh) return false;
    kept = fresh;
    return true;
}

}  // namespace

Status Knowledge::status() const { return build_status(game_); }

Vitals Knowledge::vitals() const {
    const Hero& hero = game_.hero;
    const Body& body = game_.hero_body();
    return {.at = body.at,
            .hit_points = body.hit_points,
            .max_hit_points = body.max_hit_points,
            .power = hero.power,
            .max_power = hero.max_power,
            .level = body.level,
            .experience = hero.experience,
            .turn = game_.turn,
            .hunger = hero.hunger,
            .burden = hero.burden,
            .alignment = hero.alignment,
            .conditions = conditions_of(game_)};
}

Measures Knowledge::measures() const {
    const Body& body = game_.hero_body();
    Measures measures{.plain_strength = plain_strength(game_),
                      .armor_class = armor_class(game_, body),
                      .gold = gold_of(game_.level, body),
                      .score = score_of(game_),
                      .hit_dice = game_.polymorphed() ? body.species().level : 0,
                      .level_in_branch = level_in_branch(game_)};
    for (const Attribute which : all_of<Attribute>) measures.attributes[which] = attribute(game_, which);
    return measures;
}

std::vector<Carried> Knowledge::pack() const {
    std::vector<Carried> pack;
    pack.reserve(static_cast<std::size_t>(game_.level.pack(game_.hero_body()).size()));
    for (const Item& item : game_.level.pack(game_.hero_body())) {
        const SeenItem seen = perceive(game_, item);
        pack.push_back({item.letter, item.item_class(), emblem_of(game_, item.kind), seen.species.value_or(Species{}),
                        long_name(seen)});
    }
    return pack;
}

Changes Knowledge::changes_since(Bookmark& bookmark) const {
    const Hero& hero = game_.hero;
    const Body& body = game_.hero_body();
    Changes changes{.emblems = update(bookmark.identified_, identified())};
    const bool holds_otherwise =
        update(bookmark.hands_and_eyes_, std::tie(body.form, body.gender, hero.two_weapons, game_.sight.blind));
    const bool lent = update(bookmark.loans_, game_.level.items.loans());
    const bool renamed = update(bookmark.namings_, game_.discoveries.called.changes());
    changes.pack = changes.emblems || holds_otherwise || renamed || (lent && pack_differs(bookmark));
    changes.items = changes.pack || lent;
    if (changes.pack) mark_pack(bookmark);
    changes.measures = update(bookmark.grounds_of_measures_,
                              std::tuple(hero.hunger, body.timed().has(Property::wounded_legs), hero.protection,
                                         hero.ward.points, hero.points, level(), over()));
    if (std::memcmp(&bookmark.attributes_, &hero.attributes, sizeof hero.attributes) != 0 || changes.pack) {
        bookmark.attributes_ = hero.attributes;
        changes.measures = true;
    }
    return changes;
}

std::string Knowledge::describe(Point at) const { return describe_square(game_, at); }

Grid<Cell> Knowledge::whole_picture() const { return build_view(game_).map; }

bool Knowledge::may_sense_monsters() const {
    const Item* weapon = game_.level.equipped(game_.hero_body(), Slot::weapon);
    return game_.hero_body().properties().has_any(
               {Property::telepathy, Property::detect_monsters, Property::warning}) ||
           (weapon != nullptr && weapon->artifact != Artifact::none);
}

std::vector<Point> Knowledge::visible_tail_of(const Body& worm) const {
    std::vector<Point> squares;
    std::ranges::copy_if(game_.level.tail_of(worm), std::back_inserter(squares),
                         [this](Point at) { return game_.sight.visible.has(at); });
    return squares;
}

bool Knowledge::pack_differs(const Bookmark& bookmark) const {
    ItemId next = game_.hero_body().pack;
    for (const Item& kept : bookmark.pack_) {
        if (!next || !have_same_bytes(kept, game_.level.items[next])) return true;
        // Its name counts what is inside.
        if (kept.contents && kept.known.has(Known::contents)) return true;
        next = kept.next;
    }
    return static_cast<bool>(next);
}

void Knowledge::mark_pack(Bookmark& bookmark) const {
    bookmark.pack_.clear();
    // With its padding, which an assignment need not copy.
    for (const Item& item : game_.level.pack(game_.hero_body()))
        std::memcpy(&bookmark.pack_.emplace_back(), &item, sizeof item);
}

}  // namespace naiad
