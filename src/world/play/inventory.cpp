#include "world/play/inventory.hpp"

#include <algorithm>

#include <ranges>
#include <utility>
#include "base/text.hpp"
#include "protocol/character.hpp"
#include "protocol/command.hpp"
#include "world/play/exercise.hpp"
#include "world/query/quotes.hpp"

namespace naiad {
namespace {

/// An item gets its old letter back if it can. Otherwise letters go round, so that a freed one is not reused at once.
char free_letter(Play& play, const Item& item) {
    if (item.kind == ItemKind::gold_piece) return gold_letter;
    if (!play.game.settings.keeps_letters) play.you.last_letter = 0;
    else if (item.letter != 0 && item_with_letter(play, item.letter) == nullptr) return item.letter;
    const std::size_t first = inventory_letters.find(play.you.last_letter) + 1;
    for (std::size_t step = 0; step < inventory_letters.size(); ++step) {
        play.you.last_letter = inventory_letters[(first + step) % inventory_letters.size()];
        if (item_with_letter(play, play.you.last_letter) == nullptr) break;
    }
    return play.you.last_letter;
}

void read_label(Play& play, const Item& scroll) {
    if (!play.game.role().talents.has(Talent::epigraphist) || play.blind() ||
        scroll.kind == ItemKind::scroll_of_blank_paper || knows_kind(play.game, scroll.kind))
        return;
    play.say("You have met the label of {the} in your studies.", scroll);
    play.game.discoveries.identified.add(scroll.kind);
}

/// The item as it will be once the hero has it in hand.
Item as_glanced_at(const Game& game, Item item) {
    if (!game.hero_body().has(Property::blindness)) item.known.add(Known::looks);
    if (game.hero.role == Role::priest) item.known.add(Known::beatitude);
    return item;
}

}  // namespace

bool has_room_for(const Game& game, const Item& item) {
    const Item newcomer = as_glanced_at(game, item);
    std::size_t letters_used = 0;
    for (const Item& carried : game.level.pack(game.hero_body())) {
        if (can_merge(newcomer, carried)) return true;
        if (carried.kind != ItemKind::gold_piece) ++letters_used;
    }
    return item.kind == ItemKind::gold_piece || letters_used < inventory_letters.size();
}

Item& give(Play& play, Body& body, Item& item) {
    play.level.make_loose(item);
    item.flags.remove(ItemFlag::no_charge);
    if (body.is_hero()) glance_at(play, item);
    if (body.is_hero() && item.item_class() == ItemClass::scroll) read_label(play, item);
    if (Item* ready = play.level.equipped(body, Slot::quiver); ready != nullptr && can_merge(item, *ready))
        return play.level.merge(item, *ready);
    if (Item* stack = play.level.pack(body).find([&](const Item& carried) { return can_merge(item, carried); })) {
        return play.level.merge(item, *stack);
    }
    if (body.is_hero()) item.letter = free_letter(play, item);
    return play.level.append_to_pack(item, body);
}

void close_up_letters(Play& play) {
    std::size_t used = 0;
    for (const char letter : inventory_letters) {
        if (Item* item = item_with_letter(play, letter))
            item->letter = play.you.last_letter = inventory_letters[used++];
    }
}

void tell_of_letter(Play& play, const Item& item) { play.say("{} - {1}.", std::string_view(&item.letter, 1), item); }

Item* item_with_letter(Play& play, char letter) {
    return play.level.pack(play.hero()).find([letter](const Item& item) { return item.letter == letter; });
}

std::vector<const Item*> in_class_order(ItemList<const Pool<Item>> items) {
    std::vector<std::pair<std::size_t, const Item*>> ranked;
    ranked.reserve(inventory_letters.size());
    for (const Item& item : items) {
        const std::size_t letter =
            item.place == Place::pack ? std::min(inventory_letters.find(item.letter), inventory_letters.size()) : 0;
        const auto place =
            static_cast<std::size_t>(std::ranges::find(class_order, item.item_class()) - std::begin(class_order));
        ranked.emplace_back(place * (inventory_letters.size() + 1) + letter, &item);
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<std::size_t, const Item*>::first);
    const auto ordered = std::views::values(ranked);
    return {ordered.begin(), ordered.end()};
}

PackEntry entry_for(const Game& game, const Item& item) {
    const SeenItem seen = perceive(game, item);
    PackEntry entry{.letter = item.place == Place::pack ? item.letter : '\0',
                    .item_class = item.item_class(),
                    .text = long_name(seen),
                    .beatitude = seen.beatitude,
                    .slot = item.slot,
                    .count = item.count,
                    .species = seen.species,
                    .noun = kind_name(seen),
                    .named = seen.artifact != Artifact::none || !seen.name.empty(),
                    .diluted = seen.details.has(SeenDetail::diluted),
                    .price = seen.price};
    if (seen.details.has(SeenDetail::identified)) entry.kind = item.kind;
    else if (seen.details.has(SeenDetail::looked_at)) entry.look = look_of(game, item.kind);
    // Kinds that look alike have prices of their own, which would tell them apart.
    if (game.settings.quotes_prices && entry.look && shuffled_range_of(item.kind) != nullptr) {
        if (const std::string quotes = quotes_for(game, item.kind); !quotes.empty()) entry.text += " [" + quotes + "]";
    }
    if (item.known.has_any({Known::shunned, Known::harmless})) entry.shunned = item.known.has(Known::shunned);
    return entry;
}

void use_up_one(Play& play, Item& stack) {
    if (stack.count > 1) --stack.count;
    else play.level.destroy(stack);
}

void glance_at(Play& play, Item& item) { item.known = as_glanced_at(play.game, item).known; }

void identify(Play& play, Item& item) {
    item.known |= {Known::looks, Known::beatitude, Known::number, Known::proof};
    if (item.artifact != Artifact::none) play.game.discoveries.artifacts.add(item.artifact);
    play.game.discoveries.identified.add(item.kind);
}

void recognise_books(Play& play) {
    if (!play.game.role().talents.has(Talent::bibliographer)) return;
    for (const ItemInfo& book : play.game.catalogue().of(ItemClass::spellbook)) {
        if (book.exists() && book.skill != Skill::none &&
            book.spell_level <= 1 + 2 * static_cast<int>(play.you.skills[book.skill]))
            play.game.discoveries.identified.add(book.id);
    }
}

void note_clue(Play& play, const Item& item, Clue clue) {
    if (!as_glanced_at(play.game, item).known.has(Known::looks) || knows_kind(play.game, item.kind)) return;
    clue.look = look_of(play.game, item.kind);
    clue.circumstances.set(Circumstance::blind, play.blind());
    clue.circumstances.set(Circumstance::hallucinating, play.hallucinating());
    clue.sign = as_noticed(clue.sign, play.hallucinating());
    std::vector<Clue>& clues = play.game.discoveries.clues;
    if (std::ranges::find(clues, clue) == clues.end()) clues.push_back(clue);
}

void offer_to_call(Play& play, const Item& item) {
    if (!item.known.has(Known::looks) || knows_kind(play.game, item.kind)) return;
    if (play.game.discoveries.called[item.kind]) return;
    ask_to_call(play, item.kind, play.words("Call {a}:", item.kind), Topic::call);
}

void ask_to_call(Play& play, ItemKind kind, std::string prompt, Topic topic) {
    const Answer name =
        play.ask({.form = Form::text, .topic = topic, .prompt = std::move(prompt), .look = look_of(play.game, kind)});
    if (!name.cancelled)
        play.game.discoveries.called.set(kind, play.game.texts.keep(printable(trimmed(name.text), longest_name)));
}

void discover(Play& play, const Item& item) {
    if (!item.known.has(Known::looks) || knows_kind(play.game, item.kind)) return;
    play.game.discoveries.identified.add(item.kind);
    exercise(play, Attribute::wisdom);
    if (is_any_of(item.item_class(), ItemClass::potion, ItemClass::scroll, ItemClass::wand)) play.you.add_points(10);
}

bool is_fully_known(const Game& game, const Item& item) {
    const ItemInfo& row = item.type();
    const bool has_number =
        row.is_enchantable() || row.has_charges() || is_any_of(item.kind, ItemKind::tin, ItemKind::egg);
    return item.kind == ItemKind::gold_piece ||
           (knows_kind(game, item.kind) && item.known.has(Known::looks) && item.known.has(Known::beatitude) &&
            (!has_number || item.known.has(Known::number)) && (!row.can_erode() || item.known.has(Known::proof)));
}

void note_effect(Play& play, const Item& item, Effect effect) {
    Clue clue{.evidence = Evidence::use, .effect = effect};
    if (effect == Effect::peculiar) clue.shown = item.kind;
    if (effect != Effect::puzzling && item.known.has(Known::looks)) note_clue(play, item, clue);
}

void draw_conclusion(Play& play, const Item& item, Effect effect) {
    if (effect == Effect::telling) return discover(play, item);
    note_effect(play, item, effect);
    offer_to_call(play, item);
}

Point square_of(const Level& level, const Item& item) {
    if (item.place == Place::container) return square_of(level, level.items[item.container]);
    return item.place == Place::pack ? level.bodies[item.carrier].at : item.at;
}

std::vector<Item*> snapshot_of(ItemList<Pool<Item>> items) {
    std::vector<Item*> all;
    for (Item& item : items) all.push_back(&item);
    return all;
}

}  // namespace naiad
