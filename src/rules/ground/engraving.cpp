#include "rules/ground/engraving.hpp"
#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"
#include "lore/items/wand_signs.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/vigour.hpp"
#include "rules/ground/scuffing.hpp"
#include "rules/magic/curses.hpp"
#include "rules/magic/wand.hpp"
#include "world/play/exercise.hpp"
#include "world/play/inventory.hpp"

namespace naiad {
namespace {

using enum ItemKind;

constexpr std::size_t longest_engraving = 255;

/// Returns false, and says nothing, unless the sign is one that leaves no doubt.
bool give_wand_away(Play& play, const Item& wand, const WandSign& sign) {
    if (!sign.gives_itself_away) return false;
    if (!knows_kind(play.game, wand.kind) && wand.known.has(Known::looks))
        play.say("This is a wand of {}!", wand.type().name);
    play.say("{}", sign_text(sign.sign));
    return true;
}

/// Returns whether the hero can tell the wand by it.
bool try_wand_on_floor(Play& play, const Item& wand) {
    const Point at = play.hero().at;
    Engraving* old = play.level.engraving_at(at);
    Clue clue{.evidence = Evidence::engraving};
    clue.circumstances.set(Circumstance::over_engraving, old != nullptr);
    const WandSign* sign = sign_of(wand.kind);
    const bool has_sign = sign != nullptr;
    if (wand.type().aim == Aim::self ? work_plain_wand(play, wand) : has_sign && give_wand_away(play, wand, *sign))
        return true;

    if (old != nullptr && wand.kind == wand_of_polymorph) old->text = random_graffiti(play.detail);
    if (has_sign && (old != nullptr || !sign->needs_engraving) && (!play.blind() || !info(sign->sign).needs_sight)) {
        clue.sign = sign->sign;
        play.say("{}", sign_text(sign->sign, old == nullptr ? "" : old->text));
    }
    if (wand.kind == wand_of_teleportation) carry_off_engraving(play, at);
    if (is_any_of(wand.kind, wand_of_cancellation, wand_of_make_invisible, wand_of_teleportation))
        play.level.erase_engraving(at);
    note_clue(play, wand, clue);
    return false;
}

Lettering lettering_of(Play& play, const Item& stylus) {
    if (is_any_of(stylus.kind, wand_of_fire, wand_of_lightning)) return Lettering::burnt;
    if (stylus.kind == magic_marker) return stylus.charges > 0 ? Lettering::ink : Lettering::dust;
    const Skill skill = stylus.type().skill;
    const bool blade = stylus.item_class() == ItemClass::weapon && skill >= Skill::dagger && skill <= Skill::saber &&
                       stylus.enchantment > -3;
    return blade || stylus.kind == wand_of_digging || looks_of(play.game, stylus.kind).is(ItemTrait::hard)
               ? Lettering::carved
               : Lettering::dust;
}

void garble(Play& play, std::string& text, Lettering lettering) {
    const Body& hero = play.hero();
    for (char& letter : text) {
        if (letter <= ' ' || letter > '~') continue;
        const auto slips = [&](bool trouble, int one_in) { return trouble && play.detail.chance(1, one_in); };
        if (slips(lettering == Lettering::dust, 25) || slips(play.blind(), 11) || slips(play.confused(), 7) ||
            slips(hero.has(Property::stunned), 4) || slips(play.hallucinating(), 2)) {
            letter = static_cast<char>(play.detail.between('!', '~'));
        }
    }
}

/// Spaces take neither time nor ink.
int letters_in(std::string_view text) { return static_cast<int>(std::ssize(text) - std::ranges::count(text, ' ')); }

/// Wears the stylus, and cuts the text short where it gives out. Returns the turns that the work takes.
int wear_stylus(Play& play, Item* stylus, Lettering lettering, std::string& text) {
    const auto cut_to = [&](int letters) {
        if (letters_in(text) > letters) play.say("You are only able to write part of it.");
        std::string_view kept = text;
        while (letters_in(kept) > letters) kept.remove_suffix(1);
        text = printable(text, kept.size());
        return letters_in(text);
    };
    const int length = letters_in(text);
    if (lettering == Lettering::ink) stylus->charges -= std::max(1, cut_to(2 * stylus->charges) / 2);
    if (lettering != Lettering::carved || stylus->item_class() == ItemClass::wand ||
        (stylus->kind == athame && !stylus->cursed()))
        return length / 10;
    if (stylus->item_class() != ItemClass::weapon) return length;
    play.say("{Your} {~get} dull.", *stylus);
    stylus->enchantment -= std::max(1, cut_to(2 * (stylus->enchantment + 3) + 1) / 2);
    return letters_in(text);
}

/// What stays of the old text, for the new to be added to. Nothing if there is no writing here after all.
std::optional<std::string> text_to_keep(Play& play, Lettering lettering) {
    const Engraving* old = play.level.engraving_at(play.hero().at);
    if (old == nullptr) return "";
    if (old->lettering == lettering) {
        const char key = play.ask_key("Do you want to add to the current engraving?", "ynq", 'y');
        if (key != 'n') return key == 'y' ? std::optional(old->text) : std::nullopt;
    }
    if (old->lettering < Lettering::carved) {
        play.say("You wipe out the message that was written here.");
        play.level.erase_engraving(play.hero().at);
        return "";
    }
    if (lettering >= Lettering::carved) return "";
    play.say("You cannot wipe out the message that is {} into the floor here.", name_of(old->lettering));
    return std::nullopt;
}

void inscribe(Play& play, Item* stylus, Lettering lettering, std::string text) {
    const std::optional<std::string> kept = text_to_keep(play, lettering);
    if (!kept) return;
    constexpr EnumArray<Lettering, std::string_view> verbs{
        {"write in the dust", "write on the floor", "engrave in the floor", "burn into the floor"}};
    const std::string_view verb = verbs[lettering];
    // Programs look for this before they type the text.
    if (stylus == nullptr) play.say("You write in the dust with your fingertip.");
    if (text.empty())
        text = play.ask_text(fmt::format("What do you want to {} here?", verb), Topic::argument).value_or("");
    if (text.empty()) return play.say("Never mind.");
    // Even the illiterate can make their mark.
    if (!is_any_of(text, "x", "X")) ++play.you.deeds[Deed::read];
    garble(play, text, lettering);
    const int turns = wear_stylus(play, stylus, lettering, text);
    play.level.erase_engraving(play.hero().at);
    // The stylus may have given out before the first letter.
    if (std::string whole = printable(*kept + text, longest_engraving); !whole.empty())
        play.level.engravings.push_back({play.hero().at, std::move(whole), lettering});
    if (stylus != nullptr) play.say("You {}.", lettering == Lettering::burnt ? "burn the words into the floor" : verb);
    if (*kept + text == "Elbereth") exercise(play, Attribute::wisdom);
    if (turns > 1) paralyse(play, play.hero(), turns, Incapacity::engraving);
}

bool wipe_with_towel(Play& play) {
    const Engraving* old = play.level.engraving_at(play.hero().at);
    if (old == nullptr || old->lettering >= Lettering::carved)
        return play.refuse("There is nothing here that can be wiped out.");
    play.say("A few strokes of the towel leave the floor blank.");
    play.level.erase_engraving(play.hero().at);
    return true;
}

bool has_free_hand(Play& play) {
    const Item* weapon = play.in_slot(Slot::weapon);
    const Item* shield = play.in_slot(Slot::shield);
    if (weapon == nullptr || !is_welded(*weapon)) return true;
    return !weapon->type().is(ItemTrait::two_handed) && (shield == nullptr || !shield->cursed());
}

}  // namespace

bool engrave(Play& play, Item* stylus, std::string_view text) {
    const Terrain terrain = play.level.terrain(play.hero().at);
    if (terrain == Terrain::fountain || is_liquid(terrain))
        return play.refuse("You can't write on the {}!", is_water(terrain) ? "water" : name_of(terrain));
    if (play.hero().has(Property::levitation) || !play.hero().species().can_hold_things())
        return play.refuse("You cannot reach the floor to write on it.");
    const bool in_hand = stylus != nullptr && (stylus->slot == Slot::weapon || stylus->worn());
    if (!in_hand && !has_free_hand(play)) return play.refuse("You have no free hand to write with!");
    if (stylus != nullptr && stylus->kind == towel) return wipe_with_towel(play);
    Lettering lettering = stylus == nullptr ? Lettering::dust : lettering_of(play, *stylus);
    const bool is_wand = stylus != nullptr && stylus->item_class() == ItemClass::wand;
    const bool charged = is_wand && draw_charge(play, *stylus);
    if (charged && backfires(play, *stylus)) return true;
    if (charged && try_wand_on_floor(play, Item(*stylus))) discover(play, *stylus);
    if (is_wand && !charged) {
        play.say("The wand is too worn out to engrave.");
        lettering = Lettering::dust;
    }
    inscribe(play, stylus, lettering, printable(trimmed(text), longest_engraving));
    if (charged && stylus->kind == wand_of_lightning) dazzle(play, play.hero(), play.detail.die(50));
    if (is_wand) discard_if_spent(play, *stylus);
    return true;
}

void read_engraving(Play& play) {
    const Engraving* engraving = play.level.engravings.empty() ? nullptr : play.level.engraving_at(play.hero().at);
    if (engraving == nullptr || (play.blind() && engraving->lettering < Lettering::carved)) return;
    constexpr EnumArray<Lettering, std::string_view> hows{{"written here in the dust", "written here in ink",
                                                           "engraved here on the floor", "burned into the floor here"}};
    play.say("Something is {}.  You {1}: \"{2}\".", hows[engraving->lettering],
             play.blind() ? "feel the words" : "read", engraving->text);
}

}  // namespace naiad
