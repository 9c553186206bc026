// Writing scrolls and spellbooks with a magic marker.
#include <algorithm>
#include "base/text.hpp"
#include "lore/words/item_request.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/study.hpp"
#include "rules/tools/tools.hpp"
#include "world/make/item_maker.hpp"
#include "world/play/arguments.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"
#include "world/play/needs.hpp"

namespace naiad {
namespace {

using enum ItemKind;

/// A writing takes between half of this and all of it.
int ink_for(const Game& game, ItemKind kind) {
    if (info(kind).item_class == ItemClass::spellbook) return 10 * spell_level(game, kind);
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
struct Title {
    ItemKind kind{};
    bool by_look = false;  // its label, or what the hero calls it
};

std::optional<Title> read_title(Play& play, ItemClass paper, const std::string& words) {
    const std::string noun(name_of(paper));
    const auto can_be_written = [&](ItemKind kind) {
        return info(kind).item_class == paper && info(kind).is(ItemTrait::magical) && kind != book_of_the_dead &&
               play.game.catalogue().has(kind);
    };
    const std::string phrases[] = {noun + " of " + words, words, noun + " labeled " + words};
    for (const bool by_look : {false, true}) {
        for (const std::string& phrase : phrases) {
            const std::vector<ItemKind> kinds =
                read_item_request(phrase, by_look ? &*play.game.appearances : nullptr, play.rules.items).request.kinds;
            if (kinds.size() == 1 && can_be_written(kinds[0])) return Title{kinds[0], by_look};
        }
    }
    for (const ItemInfo& row : play.game.catalogue().of(paper)) {
        if (can_be_written(row.id) && folded(play.game.texts[play.game.discoveries.called[row.id]]) == folded(words))
            return Title{row.id, true};
    }
    return std::nullopt;
}

/// Asks until the words name something that can be written, so that a slip costs nothing.
std::optional<Title> ask_what_to_write(Play& play, ItemClass paper) {
    const std::string noun(name_of(paper));
    while (const auto words = play.ask_text("What type of " + noun + " do you want to write?", Topic::text)) {
        if (words->empty()) break;
        const std::optional<Title> title = read_title(play, paper, *words);
        if (!title) play.say("There is no such {} to write.", noun);
        else if (title->by_look && paper == ItemClass::spellbook && !knows_kind(play.game, title->kind))
            play.say("A cover is not enough to write a book from.");
        else return title;
    }
    return std::nullopt;
}

bool knows_how_to_write(Play& play, const Title& title) {
    if (knows_kind(play.game, title.kind)) return true;
    if (play.rules.writing_needs_knowledge) return false;
    const auto is_model = [&](const Item& item) { return item.kind == title.kind && item.known.has(Known::looks); };
    const bool copied =
        title.by_look && (play.game.discoveries.called[title.kind] || play.pack().find(is_model) != nullptr);
    const KnownSpell* spell = play.you.spell_of(title.kind);
    const bool recalled =
        play.rules.spells_can_be_written_down && spell != nullptr && memory_left(play.game, *spell) > 0;
    if (copied || (recalled && is_fresh(play.game, *spell))) return true;
    const bool guesses_well = play.you.role == Role::wizard && (info(title.kind).item_class == ItemClass::scroll ||
                                                                !play.game.role().talents.has(Talent::bibliographer));
    return lucky_roll(play, recalled || guesses_well ? 5 : 15) == 0;
}

/// Empty if there is none.
std::string_view flaw_in_writing(Play& play, const Title& title) {
    if (!knows_how_to_write(play, title)) return "You do not know how that one goes.";
    return play.blind() && lucky_roll(play, 3) != 0 ? "Your lines run into each other." : "";
}

/// A botched scroll is lost, and a botched book fades.
void botch(Play& play, Item& paper) {
    play.say("The writing comes to nothing{}.",
             paper.item_class() == ItemClass::scroll ? ", and the scroll crumbles" : "");
    if (paper.item_class() == ItemClass::scroll) use_up_one(play, paper);
}

}  // namespace

bool use_marker(Play& play, Item& marker) {
    if (play.hero().has(Property::slippery_fingers)) {
        play.say("{The} slips from your fingers.", marker);
        let_fall(play, marker);
        return true;
    }
    const auto is_paper = [](const Item& item) {
        return is_any_of(item.item_class(), ItemClass::scroll, ItemClass::spellbook);
    };
    Item* paper = choose_item(play, 0, {.action = "write on", .suits = is_paper, .topic = Topic::item}).item;
    if (paper == nullptr) return false;
    if (!is_any_of(paper->kind, scroll_of_blank_paper, book_of_blank_paper))
        return play.refuse("That is not blank paper.");
    if (paper->kind == book_of_blank_paper && !insist_on(play, Need::sight)) return false;
    discover(play, *paper);
    const std::optional<Title> title = ask_what_to_write(play, paper->item_class());
    if (!title) return false;
    const ItemKind kind = title->kind;
    if (marker.charges < ink_for(play.game, kind) / 2) return play.refuse("There is too little ink left for that!");

    ++play.you.deeds[Deed::read];
    const int ink = play.dice.between(ink_for(play.game, kind) / 2, ink_for(play.game, kind) - 1);
    const bool runs_dry = marker.charges < ink;
    marker.charges = std::max(0, marker.charges - ink);
    if (const std::string_view flaw = runs_dry ? "Your marker dries out!" : flaw_in_writing(play, *title);
        !flaw.empty()) {
        play.say("{}", flaw);
        botch(play, *paper);
        return true;
    }
    const bool miswritten = play.rules.writing_needs_knowledge && paper->cursed();
    Item& written = make_plain_item(play, miswritten ? random_kind(play, paper->item_class()) : kind);
    const int blessing = marker.blessing() + paper->blessing();
    if (blessing != 0) written.beatitude = blessing > 0 ? Beatitude::blessed : Beatitude::cursed;
    written.known.set(Known::beatitude, marker.known.has(Known::beatitude) && paper->known.has(Known::beatitude));
    use_up_one(play, *paper);
    hand_over(play, written);
    return true;
}

}  // namespace naiad
