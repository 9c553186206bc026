#include "world/make/site_items.hpp"

#include <stdexcept>

#include "base/text.hpp"
#include "lore/words/item_request.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/requested_item.hpp"
#include "world/make/room_fillings.hpp"
#include "world/make/site_words.hpp"
#include "world/make/species_choice.hpp"

namespace naiad {
namespace {

ItemRequest request_for(std::string_view words) {
    const ItemReading read = read_item_request(words);
    if (read.reading != Reading::understood || read.request.kinds.size() != 1)
        throw std::logic_error("a blueprint names no such thing: " + std::string(words));
    return read.request;
}

Item& make_wished_item(Play& play, std::string words) {
    const bool prize = strip_word(words, "prize");
    const std::string contents = take_clause(words, " holding ");
    ItemRequest request = request_for(words);
    if (request.artifact != Artifact::none && !play.game.can_make(request.artifact)) request.artifact = Artifact::none;
    Item& item = make_item(play, request.kinds.front());
    apply_request(play, item, request);
    item.flags.set(ItemFlag::prize, prize);
    if (item.kind == ItemKind::statue && play.level.site == Site::medusa && !item.name) item.name = famous_name(play);
    for (Item* inside : make_site_items(play, contents)) play.level.put_in_container(*inside, item);
    return item;
}

}  // namespace

Item& make_site_item(Play& play, std::string words) {
    if (words == "gold") return make_gold(play, random_gold_amount(play));
    if (words.starts_with("gold of ")) return make_gold(play, roll_count(play.detail, take_clause(words, " of ")));
    if (words == "fallen adventurer") return make_corpse(play, random_adventurer(play));
    if (words == "random item") return make_random_item(play);
    if (strip_word(words, "random")) return make_random_item(play, from_words<ItemClass>(words).value());
    return make_wished_item(play, std::move(words));
}

std::vector<Item*> make_site_items(Play& play, std::string_view list) {
    std::vector<Item*> items;
    for (const std::string& words : decide_things(play.detail, list, " and "))
        items.push_back(&make_site_item(play, words));
    return items;
}

ItemKind site_item_kind(std::string_view words) { return request_for(words).kinds.front(); }

}  // namespace naiad
