// Writing scrolls and spellbooks with a magic marker.
#include <algorithm>
#include "lore/words/item_request.hpp"
#include "rules/items/gear.hpp"
#include "rules/tools/tools.hpp"
#include "world/make/item_maker.hpp"
#include "world/play/arguments.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"

namespace naiad {
namespace {

using enum ItemKind;

/// A writing takes between half of this and all of it.
int ink_for(ItemKind kind) {
    if (info(kind).item_class == ItemClass::spellbook) return 10 * info(kind).spell_level;
    switch (kind) {
        case scroll_of_destroy_armor:
        case scroll_of_create_monster:
        case scroll_of_punishment: return 10;
        case scroll_of_confuse_monster: return 12;
        case scroll_of_identify: return 14;
        case scroll_of_enchant_armor:
        case scroll_of_remove_curse:
        case scroll_of_enchant_weapon:
        case scroll_of_charging: return 16;
        case scroll_of_scare_monster:
        case scroll_of_stinking_cloud:
        case scroll_of_taming:
        case scroll_of_teleportation: return 20;
        case scroll_of_genocide: return 30;
        default: return 8;
    }
}

/// Asks until the words name something that can be written, so that a slip costs nothing.
std::optional<ItemKind> ask_what_to_write(Play& play, ItemClass paper) {
    const std::string noun(name_of(paper));
    while (const auto words = play.ask_text("What type of " + noun + " do you want to write?", Topic::text)) {
        if (words->empty()) break;
        for (const std::string& phrase : {noun + " of " + *words, *words, noun + " labeled " + *words}) {
            const std::vector<ItemKind> kinds =
                read_item_request(phrase, &play.game.appearances, play.rules.items).request.kinds;
            if (kinds.size() == 1 && info(kinds[0]).item_class == paper && info(kinds[0]).is(ItemTrait::magical) &&
                kinds[0] != book_of_the_dead && play.game.catalogue().has(kinds[0]))
                return kinds[0];
        }
        play.say("There is no such {} to write.", noun);
    }
    return std::nullopt;
}

/// A botched scroll is lost, and a botched book fades.
void botch(Play& play, Item& paper) {
    play.say("The writing comes to nothing{}.",
             paper.item_class() == ItemClass::scroll ? ", and the scroll crumbles" : "");
    if (paper.item_class() == ItemClass::scroll) use_up_one(play, paper);
}

}  // namespace

bool use_marker(Play& play, Item& marker) {
    const auto is_paper = [](const Item& item) {
        return is_any_of(item.item_class(), ItemClass::scroll, ItemClass::spellbook);
    };
    Item* paper = choose_item(play, 0, {.action = "write on", .suits = is_paper, .topic = Topic::item}).item;
    if (paper == nullptr) return false;
    if (!is_any_of(paper->kind, scroll_of_blank_paper, book_of_blank_paper))
        return play.refuse("That is not blank paper.");
    discover(play, *paper);
    const std::optional<ItemKind> kind = ask_what_to_write(play, paper->item_class());
    if (!kind) return false;
    if (marker.charges < ink_for(*kind) / 2) return play.refuse("There is too little ink left for that!");

    ++play.you.deeds[Deed::read];
    const int ink = play.dice.between(ink_for(*kind) / 2, ink_for(*kind) - 1);
    const bool runs_dry = marker.charges < ink;
    marker.charges = std::max(0, marker.charges - ink);
    if (runs_dry) play.say("Your marker dries out!");
    const bool familiar = knows_kind(play.game, *kind) || play.game.discoveries.called[*kind];
    if (runs_dry || (!familiar && (play.rules.writing_needs_knowledge ||
                                   lucky_roll(play, play.you.role == Role::wizard ? 5 : 15) != 0))) {
        if (!runs_dry) play.say("You do not know how that one goes.");
        botch(play, *paper);
        return true;
    }
    const bool miswritten = play.rules.writing_needs_knowledge && paper->cursed();
    Item& written = make_plain_item(play, miswritten ? random_kind(play, paper->item_class()) : *kind);
    const int blessing = marker.blessing() + paper->blessing();
    if (blessing != 0) written.beatitude = blessing > 0 ? Beatitude::blessed : Beatitude::cursed;
    written.known.set(Known::beatitude, marker.known.has(Known::beatitude) && paper->known.has(Known::beatitude));
    use_up_one(play, *paper);
    hand_over(play, written);
    return true;
}

}  // namespace naiad
