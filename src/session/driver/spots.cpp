#include "session/driver/spots.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "lore/words/english.hpp"
#include "world/query/perception.hpp"
#include "world/query/wayfinding.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

bool is_worth_listing(ItemKind kind) { return !is_any_of(kind, ItemKind::boulder, ItemKind::corpse); }

class Surveyor {
public:
    Surveyor(const Game& game, const Level& level, std::vector<Spot>& spots)
        : game_(game), level_(level), spots_(spots), place_(level_label(*game.atlas, level.address())) {
        if (level.branch != Branch::dungeons) place_ += fmt::format(", {}", game.atlas->name_of_branch(level.branch));
    }

    void survey() {
        whole_map.for_each([this](Point at) { add_feature(at); });
        for (const Shop& shop : level_.shops) {
            if (shop.visited) add(shop.door, fmt::format("shop: {}", info(shop.trade).name), false);
        }
        whole_map.for_each([this](Point at) { add_items(at); });
    }

private:
    void add(Point at, std::string text, bool is_item) {
        spots_.push_back({level_.address(), place_, at, std::move(text), is_item});
    }

    void add_feature(Point at) {
        const Ground ground = known_ground(level_, at);
        if (ground >= Ground::up_stairs && ground < Ground::water && ground != Ground::grave) {
            const bool has_god = level_.memory[at].recalled.has(Recalled::beheld);
            add(at,
                (has_god ? std::string(name_of(level_.tile(at).alignment)) + " " : "") +
                    std::string(info(ground).name) + where_it_leads(at),
                false);
        }
    }

    /// Only for stairs to another branch, once the hero has been there.
    std::string where_it_leads(Point at) const {
        const Exit* exit = exit_at(level_, at);
        if (exit == nullptr || exit->to.branch == level_.branch || !game_.has_visited(exit->to)) return "";
        return fmt::format(": {}", info(exit->to.branch).name);
    }

    /// Of a pile that the hero has not stood on, only the top is known, and that only roughly.
    void add_items(Point at) {
        const Memory& memory = level_.memory[at];
        if (!memory.recalled.has(Recalled::item)) return;
        if (!memory.recalled.has(Recalled::examined)) {
            if (memory.item == ItemKind::gold_piece) add(at, "some gold pieces", true);
            else if (is_worth_listing(memory.item))
                add(at, with_article(kind_name(from_afar(game_, memory.item))), true);
            return;
        }
        int count = 0;
        for (const Item& item : level_.pile(at)) count += is_worth_listing(item.kind) ? add_item(at, item, "") : 0;
        constexpr int least_stash = 4;
        if (count >= least_stash) add(at, fmt::format("a stash of {} things", count), false);
    }

    /// Returns how many things it came to.
    int add_item(Point at, const Item& item, const std::string& where) {
        if (!item.known.has(Known::looks)) return 0;
        const SeenItem seen = perceive(game_, level_, item);
        add(at, long_name(seen) + where, true);
        int count = 1;
        if (!item.known.has(Known::contents)) return count;
        for (const Item& inside : level_.contents(item))
            count += add_item(at, inside, ", in " + short_name(seen, Article::a));
        return count;
    }

    const Game& game_;
    const Level& level_;
    std::vector<Spot>& spots_;
    std::string place_;
};

}  // namespace

std::vector<Spot> remembered_spots(const Game& game) {
    std::vector<const Level*> levels = visited_levels(game);
    std::ranges::sort(levels, {}, [&](const Level* level) {
        return std::tuple(level->branch != game.level.branch, magnitude(level->depth - game.level.depth),
                          level->address());
    });
    std::vector<Spot> spots;
    for (const Level* level : levels) Surveyor(game, *level, spots).survey();
    return spots;
}

}  // namespace naiad
