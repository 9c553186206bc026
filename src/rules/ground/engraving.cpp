#include "rules/ground/engraving.hpp"
#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"
#include "lore/items/wand_signs.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/vigour.hpp"
#include "rules/gods/wrath.hpp"
#include "rules/ground/scuffing.hpp"
#include "rules/magic/wand.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/exercise.hpp"
#include "world/play/inventory.hpp"
#include "world/play/needs.hpp"
#include "world/query/belongings.hpp"

namespace naiad {
namespace {

using enum ItemKind;

constexpr std::size_t longest_engraving = 255;

// Work that is `declined` takes no time. A `blank` has been begun, and given up before the first letter.
enum class Writing : std::uint8_t { declined, thwarted, blank, done };

/// Tells of the sign, if it can be noticed, and notes what that says of the wand.
void show_sign(Play& play, const Item& wand, const Engraving* old) {
    Clue clue{.evidence = Evidence::engraving};
    clue.circumstances.set(Circumstance::over_engraving, old != nullptr);
    const WandSign* sign = sign_of(wand.kind);
    if (sign != nullptr && (old != nullptr || !sign->needs_engraving) &&
        (!play.blind() || !info(sign->sign).needs_sight)) {
        clue.sign = sign->sign;
        play.say("{}", sign_text(sign->sign, old == nullptr ? "" : old->text));
    }
    note_clue(play, wand, clue);
}

/// What a wand does as soon as it is put to the floor. Returns whether the hero can tell the wand by that.
bool put_wand_to_floor(Play& play, const Item& wand) {
    if (wand.type().aim == Aim::self) return work_plain_wand(play, wand);
    const WandSign* sign = sign_of(wand.kind);
    if (sign != nullptr && sign->gives_itself_away) {
        if (!knows_kind(play.game, wand.kind) && wand.known.has(Known::looks))
            play.say("This {} is a wand of {1}!", kind_name(perceive(play.game, wand)), wand.type().name);
        return true;
    }
    const Point at = play.hero().at;
    Engraving* old = play.level.engraving_at(at);
    if (old == nullptr) return false;
    if (wand.kind == wand_of_polymorph) old->text = random_graffiti(play.detail);
    if (sign != nullptr && sign->needs_engraving) show_sign(play, wand, old);
    if (wand.kind == wand_of_teleportation) carry_off_engraving(play, at);
    const bool quenches = wand.kind == wand_of_cold && old->lettering == Lettering::burnt;
    if (quenches || is_any_of(wand.kind, wand_of_cancellation, wand_of_make_invisible, wand_of_teleportation))
        play.level.erase_engraving(at);
    return false;
}

Lettering lettering_of(Play& play, const Item& stylus) {
    if (is_any_of(stylus.kind, wand_of_fire, wand_of_lightning) || stylus.legend().traits.has(ArtifactTrait::brands))
        return Lettering::burnt;
    if (stylus.kind == magic_marker) return stylus.charges > 0 ? Lettering::ink : Lettering::dust;
    const bool blade = has_edge(stylus) && stylus.enchantment > -3;
    return blade || stylus.kind == wand_of_digging || looks_of(play.game, stylus.kind).is(ItemTrait::hard)
               ? Lettering::carved
               : Lettering::dust;
}

void garble(Play& play, std::string& text, Lettering lettering) {
    const Body& hero = play.hero();
    for (char& letter : text) {
        if (letter <= ' ' || letter > '~') continue;
        const auto slips = [&](bool trouble, int one_in) { return trouble && play.detail.chance(1, one_in); };
        if (slips(lettering <= Lettering::blood, 25) || slips(play.blind(), 11) || slips(play.confused(), 7) ||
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

/// Writes as much as one move allows. A stylus wears by one for every two letters, and at least by one.
void write_on(Play& play, Engraving& engraving, Item* stylus) {
    Penwork& work = play.you.penwork;
    const std::string& rest = work.unwritten;
    const auto is_within_letter = [&](std::size_t place) {
        return (static_cast<unsigned char>(rest[place]) & 0xc0U) == 0x80U;
    };
    std::size_t length = 0;
    while (length < rest.size() && (letters_in(rest.substr(0, length)) < work.pace || is_within_letter(length)))
        ++length;
    const auto wear = [&] { return work.written == 0 ? 0 : std::max(1, work.written / 2); };
    const int worn = wear();
    work.written += letters_in(rest.substr(0, length));
    if (work.wears_stylus) (stylus->kind == magic_marker ? stylus->charges : stylus->enchantment) -= wear() - worn;
    engraving.text = printable(engraving.text + rest.substr(0, length), longest_engraving);
    work.unwritten.erase(0, length);
    if (letters_in(rest) > 0) return;
    play.you.activity = {};
    work = {};
    if (engraving.text == "Elbereth") exercise(play, Attribute::wisdom);
}

/// The stylus has been worn for the whole text, and is put back to what it was when `fresh`.
void begin_long_writing(Play& play, Item* stylus, const Item& fresh, Lettering lettering, const std::string& text,
                        int turns) {
    const Point at = play.hero().at;
    const bool wears = stylus != nullptr && *stylus != fresh;
    if (wears) *stylus = fresh;
    play.you.penwork = {.unwritten = text, .pace = (letters_in(text) + turns - 1) / turns, .wears_stylus = wears};
    play.you.activity = {.task = Task::engrave, .item = wears ? stylus->id : ItemId{}, .target = at};
    if (play.level.engraving_at(at) == nullptr) play.level.engravings.push_back({at, "", lettering});
    write_on(play, *play.level.engraving_at(at), stylus);
}

/// Settles what becomes of the old text. Returns why there is no writing here after all, if there is none.
std::optional<Writing> make_room(Play& play, Lettering lettering) {
    const Engraving* old = play.level.engraving_at(play.hero().at);
    if (old == nullptr) return std::nullopt;
    if (old->lettering == lettering) {
        const char key = play.ask_key("Do you want to add to the current engraving?", "ynq", 'y');
        if (key == 'y') return std::nullopt;
        if (key != 'n') {
            play.say("Never mind.");
            return Writing::declined;
        }
    }
    if (old->lettering < Lettering::carved) {
        play.say("You wipe out the message that was written here.");
    } else if (lettering < Lettering::carved) {
        play.say("You cannot wipe out the message that is {} into the floor here.", name_of(old->lettering));
        return Writing::thwarted;
    }
    play.level.erase_engraving(play.hero().at);
    return std::nullopt;
}

Writing inscribe(Play& play, Item* stylus, Lettering lettering, std::string text) {
    const Engraving* old = play.level.engraving_at(play.hero().at);
    const std::optional<Engraving> before = old == nullptr ? std::nullopt : std::optional(*old);
    if (const std::optional<Writing> hindrance = make_room(play, lettering)) return *hindrance;
    const bool adds = play.level.engraving_at(play.hero().at) != nullptr;
    const std::string kept = adds ? before->text : "";
    constexpr EnumArray<Lettering, std::string_view> verbs{{"write in the dust", "scrawl on the floor",
                                                            "write on the floor", "engrave in the floor",
                                                            "burn into the floor"}};
    const std::string_view verb = verbs[lettering];
    // Programs, and a veteran's fingers, expect this before they type the text.
    if (stylus == nullptr) play.say("You {} with your fingertip.", verb);
    else play.say("You {1} with {the}.", *stylus, verb);
    if (text.empty())
        text = play.ask_text(fmt::format("What do you want to {} here?", verb), Topic::argument).value_or("");
    if (text.empty()) {
        // Hard letters go only under new ones.
        if (before && !adds && before->lettering >= Lettering::carved) play.level.engravings.push_back(*before);
        return Writing::blank;
    }
    // Even the illiterate can make their mark.
    if (!is_any_of(text, "x", "X")) ++play.you.deeds[Deed::read];
    garble(play, text, lettering);
    const Item fresh = stylus == nullptr ? Item{} : *stylus;
    const int turns = wear_stylus(play, stylus, lettering, text);
    if (turns > 1 && play.game.settings.engraves_by_turns) {
        begin_long_writing(play, stylus, fresh, lettering, text, turns);
        return Writing::done;
    }
    play.level.erase_engraving(play.hero().at);
    // The stylus may have given out before the first letter.
    if (std::string whole = printable(kept + text, longest_engraving); !whole.empty())
        play.level.engravings.push_back({play.hero().at, std::move(whole), lettering});
    if (kept + text == "Elbereth") exercise(play, Attribute::wisdom);
    if (turns > 1) paralyse(play, play.hero(), turns, Incapacity::engraving);
    return Writing::done;
}

bool wipe_with_towel(Play& play) {
    const Engraving* old = play.level.engraving_at(play.hero().at);
    if (old == nullptr || old->lettering >= Lettering::carved)
        return play.refuse("There is nothing here that can be wiped out.");
    play.say("A few strokes of the towel leave the floor blank.");
    play.level.erase_engraving(play.hero().at);
    return true;
}

bool is_fit_to_write(const Item& stylus) {
    if (stylus.item_class() == ItemClass::armor) return stylus.type().slot == Slot::boots;
    return !is_any_of(stylus.item_class(), ItemClass::food, ItemClass::scroll, ItemClass::spellbook, ItemClass::ball,
                      ItemClass::rock);
}

bool has_surface(Play& play) {
    if (!insist_on(play, Need::room)) return false;
    const Terrain terrain = play.level.terrain(play.hero().at);
    if (terrain == Terrain::fountain || is_liquid(terrain))
        return play.refuse("You can't write on the {}!", is_water(terrain) ? "water" : name_of(terrain));
    if (is_any_of(play.level.site, Site::air, Site::water)) return play.refuse("There is nothing here to write on.");
    return true;
}

/// Returns whether the grave has put an end to the writing.
bool disturb_grave(Play& play, const Item* stylus) {
    const Point at = play.hero().at;
    if (stylus == nullptr) {
        play.say("A finger leaves no mark on the headstone.");
        return true;
    }
    if (play.level.tile(at).is(TileFlag::swarmed)) return false;
    play.say("The scratching wakes what lies below!");
    play.level.set_flag(at, TileFlag::swarmed);
    summon_near(play, Species::ghoul, at);
    abuse(play, Attribute::wisdom);
    return true;
}

Writing add_to_epitaph(Play& play, Item& stylus, Lettering lettering, std::string text) {
    if (lettering < Lettering::carved) {
        play.say("That leaves no mark on the headstone.");
        return Writing::thwarted;
    }
    if (text.empty()) text = play.ask_text("What do you want to add to the epitaph?", Topic::argument).value_or("");
    if (text.empty()) return Writing::blank;
    const int turns = wear_stylus(play, &stylus, lettering, text);
    std::vector<Epitaph>& epitaphs = play.level.epitaphs;
    if (std::ranges::count(epitaphs, play.hero().at, &Epitaph::at) == 0) epitaphs.push_back({.at = play.hero().at});
    TextId& words = std::ranges::find(epitaphs, play.hero().at, &Epitaph::at)->text;
    words = play.game.texts.keep(printable(play.game.texts[words] + text, longest_engraving));
    ++play.you.deeds[Deed::read];
    play.say("You add to the epitaph.");
    if (turns > 1) paralyse(play, play.hero(), turns, Incapacity::engraving);
    return Writing::done;
}

Writing write_here(Play& play, Item* stylus, std::string_view words) {
    const bool bloody = play.hero().is(Trait::demon) || play.hero().is_vampire();
    Lettering lettering = stylus == nullptr ? Lettering::dust : lettering_of(play, *stylus);
    if (lettering == Lettering::dust && bloody) lettering = Lettering::blood;
    const std::string text = printable(trimmed(words), longest_engraving);
    if (play.level.terrain(play.hero().at) == Terrain::grave) return add_to_epitaph(play, *stylus, lettering, text);
    return inscribe(play, stylus, lettering, text);
}

/// Most wands show what they are only once the words are written.
void finish_with_wand(Play& play, const Item& wand, bool is_told, const std::optional<Engraving>& old) {
    const WandSign* sign = sign_of(wand.kind);
    if (sign != nullptr && sign->gives_itself_away) play.say("{}", sign_text(sign->sign));
    else if (!is_told && !(sign != nullptr && sign->needs_engraving && old))
        show_sign(play, wand, old ? &*old : nullptr);
    if (wand.kind == wand_of_lightning) dazzle(play, play.hero(), play.detail.die(50));
}

/// It works even if the floor is out of reach, but then nothing is written. Returns whether it has taken time.
bool write_with_wand(Play& play, Item& wand, std::string_view text) {
    if (!draw_charge(play, wand)) {
        play.say("The wand is too worn out to engrave.");
        discard_if_spent(play, wand);
        return true;
    }
    if (backfires(play, wand, blast_die(wand.kind))) return true;
    const Engraving* here = play.level.engraving_at(play.hero().at);
    const std::optional<Engraving> old = here == nullptr ? std::nullopt : std::optional(*here);
    const bool is_told = put_wand_to_floor(play, Item(wand));
    if (is_told) discover(play, wand);
    const Writing writing = insist_on(play, Need::floor) ? write_here(play, &wand, text) : Writing::thwarted;
    if (writing == Writing::done) finish_with_wand(play, wand, is_told, old);
    if (writing == Writing::blank) play.say("{The} {1}, then fades.", wand, play.blind() ? "hums" : "glows");
    discard_if_spent(play, wand);
    return writing != Writing::declined;
}

}  // namespace

bool engrave(Play& play, Item* stylus, std::string_view text) {
    const bool is_wand = stylus != nullptr && stylus->item_class() == ItemClass::wand;
    const bool in_hand = stylus != nullptr && (stylus->slot == Slot::weapon || stylus->worn());
    if (!has_surface(play) || (!is_wand && !insist_on(play, Need::floor)) ||
        (!in_hand && !insist_on(play, Need::free_hand)))
        return false;
    const Terrain terrain = has_means(play, Need::floor) ? play.level.terrain(play.hero().at) : Terrain::floor;
    if (terrain == Terrain::altar) {
        play.say("You make as if to write on the altar.");
        profane_altar(play, play.hero().at);
        return true;
    }
    if (terrain == Terrain::grave && disturb_grave(play, stylus)) return true;
    if (stylus != nullptr && !is_fit_to_write(*stylus)) return play.refuse("You cannot write with {the}.", *stylus);
    if (stylus != nullptr && stylus->kind == towel) return wipe_with_towel(play);
    if (is_wand) return write_with_wand(play, *stylus, text);
    const Writing writing = write_here(play, stylus, text);
    if (writing == Writing::blank) play.say("Never mind.");
    return writing == Writing::done || writing == Writing::thwarted;
}

void read_engraving(Play& play) {
    const Engraving* engraving = play.level.engravings.empty() ? nullptr : play.level.engraving_at(play.hero().at);
    if (engraving == nullptr || (play.blind() && engraving->lettering < Lettering::carved)) return;
    constexpr EnumArray<Lettering, std::string_view> hows{{"written here in the dust", "scrawled here in blood",
                                                           "written here in ink", "engraved here on the floor",
                                                           "burned into the floor here"}};
    play.say("Something is {}.  You {1}: \"{2}\".", hows[engraving->lettering],
             play.blind() ? "feel the words" : "read", engraving->text);
}

bool continue_engraving(Play& play) {
    Engraving* engraving = play.level.engraving_at(play.hero().at);
    Item* stylus = play.level.items.find(play.you.activity.item);
    const bool has_stylus = !play.you.penwork.wears_stylus || (stylus != nullptr && is_carried(play, *stylus));
    if (engraving == nullptr || engraving->at != play.you.activity.target || !has_stylus ||
        !has_means(play, Need::floor)) {
        interrupt(play);
        return false;
    }
    write_on(play, *engraving, stylus);
    return true;
}

}  // namespace naiad
