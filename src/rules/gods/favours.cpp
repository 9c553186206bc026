#include "rules/gods/favours.hpp"
#include <algorithm>
#include <utility>
#include "rules/body/attributes.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/experience.hpp"
#include "rules/body/skills.hpp"
#include "rules/body/vigour.hpp"
#include "rules/food/hunger.hpp"
#include "rules/gods/wrath.hpp"
#include "rules/magic/curses.hpp"
#include "rules/magic/study.hpp"
#include "world/make/item_maker.hpp"
#include "world/play/exercise.hpp"
#include "world/play/luck.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

constexpr int pious = 20;

void perfect(Play& play, Item& weapon) {
    weapon.erosion = weapon.corrosion = 0;
    weapon.flags.add(ItemFlag::proof);
    play.you.god_given_skills.add(weapon.type().skill);
}

void bless_weapon(Play& play) {
    Item* weapon = play.in_slot(Slot::weapon);
    if (weapon == nullptr || !weapon->type().is_weapon_or_weapon_tool()) return;
    if (play.blind()) play.say("{Your} {~grow} warm for a moment.", *weapon);
    else play.say("{Your} softly {~glow}.", *weapon);
    weapon->beatitude = weapon->cursed() ? Beatitude::uncursed : Beatitude::blessed;
    weapon->known.add(Known::beatitude);
    weapon->erosion = weapon->corrosion = 0;
}

void invigorate(Play& play) {
    Body& hero = play.hero();
    play.say("You are surrounded by a golden glow.");
    if (!restore_level(play)) hero.max_hit_points += 5;
    hero.hit_points = hero.max_hit_points;
    restore_attribute(play, Attribute::strength);
    change_nutrition(play, std::max(0, starting_nutrition - play.you.nutrition));
    lift_bad_luck(play);
    end_condition(play, hero, Property::blindness);
}

/// First that there is one, and the next time its notes.
void reveal_tune(Play& play) {
    const Address valley = play.game.atlas->address_of(Site::valley);
    if (play.game.has(Feat::tune_known) || play.game.has(Feat::drawbridge_passed) ||
        play.game.has_visited({valley.branch, valley.depth + 1}) ||
        (valley.depth == 0 && play.game.has(Feat::gehennom)))
        return invigorate(play);
    const bool hinted = play.game.has(Feat::tune_hinted);
    god_speaks(play, play.you.alignment,
               hinted ? "The notes that open the castle are " + play.game.atlas->tune + "."
                      : "Far below stands a castle, and five notes open it.");
    play.game.saga.feats.add(hinted ? Feat::tune_known : Feat::tune_hinted);
}

void bestow_gift(Play& play) {
    god_speaks(play, play.you.alignment, "Take this gift, and use it in my name.");
    for (const Property gift : {Property::telepathy, Property::speed, Property::stealth}) {
        if (!play.hero().intrinsics().has(gift) && !play.hero().abilities.has(gift)) return gain_intrinsic(play, gift);
    }
    grant_protection(play);
}

Item& lay_at_feet(Play& play, ItemKind kind, Beatitude beatitude, Artifact artifact = Artifact::none) {
    Item& gift = make_item(play, kind);
    gift.count = 1;
    gift.beatitude = beatitude;
    gift.enchantment = std::max(0, gift.enchantment + play.game.catalogue().artifacts[artifact].bonus);
    // First, or it might join a stack that lies there.
    if (artifact != Artifact::none) make_artifact(play, gift, artifact);
    play.say("Something appears at your feet!");
    return play.level.put_on_floor(gift, play.hero().at);
}

bool knows_spell(Play& play, ItemKind book) { return std::ranges::count(play.you.spells, book, &KnownSpell::book) > 0; }

/// Returns false if there is nothing in the book that is not fresh in the hero's mind.
bool teach_spell(Play& play, ItemKind book) {
    KnownSpell* known = play.you.spell_of(book);
    if (info(book).skill == Skill::none || (known != nullptr && is_fresh(play.game, *known))) return false;
    play.say("You find that you know the spell of {} by heart.", info(book).name);
    if (known == nullptr) play.you.spells.push_back({book, play.game.turn});
    else known->learnt_on_turn = play.game.turn;
    return true;
}

/// A spell that the hero lacks and could master, if a few tries find one.
void bestow_book(Play& play) {
    ItemKind book = random_kind(play, ItemClass::spellbook);
    const auto is_no_use = [&] {
        if (info(book).spell_level == 0)
            return knows_kind(play.game, book) && play.pack().find(ItemKind::magic_marker) == nullptr;
        return knows_spell(play, book) || highest_proficiency(play.game, info(book).skill) == Proficiency::unskilled;
    };
    for (int tries = play.hero().level; tries > 0 && is_no_use(); --tries)
        book = random_kind(play, ItemClass::spellbook);
    if (!play.dice.chance(play.rules.favour_teaches_the_spell) || !teach_spell(play, book))
        lay_at_feet(play, book, Beatitude::blessed);
}

/// What a Wizard or a Monk gets in place of a sword, unless they show that they would rather have one.
std::optional<ItemKind> crowning_book(Play& play, const Item* weapon) {
    const Artifact wielded = weapon == nullptr ? Artifact::none : weapon->artifact;
    std::optional<ItemKind> book;
    if (play.you.role == Role::wizard && !is_any_of(wielded, Artifact::vorpal_blade, Artifact::stormbringer))
        book = ItemKind::book_of_finger_of_death;
    if (play.you.role == Role::monk && wielded == Artifact::none) book = ItemKind::book_of_restore_ability;
    return book && play.pack().find(*book) == nullptr ? book : std::nullopt;
}

/// The weapon that goes with the crown, or else whatever is wielded. Null if there is neither.
Item* crowning_weapon(Play& play) {
    constexpr Artifact swords[] = {Artifact::excalibur, Artifact::vorpal_blade, Artifact::stormbringer};
    const ArtifactInfo& sword = play.game.catalogue().artifacts[swords[index_of(play.you.alignment)]];
    play.you.god_given_skills.add(info(sword.kind).skill);
    Item* weapon = play.in_slot(Slot::weapon);
    if (const std::optional<ItemKind> book = crowning_book(play, weapon)) {
        lay_at_feet(play, *book, Beatitude::blessed);
        ++play.you.gifts;
        return knows_spell(play, *book) ? weapon : nullptr;
    }
    if (!play.game.can_make(sword.id)) return weapon;
    if (sword.id != Artifact::excalibur) {
        weapon = &lay_at_feet(play, sword.kind, Beatitude::blessed);
        weapon->enchantment = 1;
    }
    if (weapon == nullptr || weapon->kind != sword.kind || weapon->artifact != Artifact::none) return weapon;
    make_artifact(play, *weapon, sword.id);
    ++play.you.gifts;
    return weapon;
}

void crown(Play& play) {
    constexpr std::string_view titles[] = {"Hand of Elbereth", "Envoy of Balance", "Glory of Arioch"};
    play.note("god.crowning");
    play.you.knacks.add(Knack::crowned);
    god_speaks(play, play.you.alignment,
               "Rise, and be known as the " + std::string(titles[index_of(play.you.alignment)]) + "!");
    using enum Property;
    play.hero().gain(
        {see_invisible, fire_resistance, cold_resistance, shock_resistance, sleep_resistance, poison_resistance});
    Item* weapon = crowning_weapon(play);
    if (weapon == nullptr || !weapon->type().is_weapon_or_weapon_tool()) return;
    weapon->beatitude = Beatitude::blessed;
    weapon->enchantment = std::max(1, weapon->enchantment);
    perfect(play, *weapon);
    play.level.refresh_granted(play.hero());
}

bool would_be_given(const Game& game, const ArtifactInfo& artifact, Alignment alignment) {
    const bool hates_hero = (artifact.quarry == Quarry::orcs && game.hero.race == Race::orc) ||
                            (artifact.id == Artifact::grimtooth && game.hero.race == Race::elf);
    return artifact.found_at_random && artifact.alignment == alignment && !hates_hero && game.can_make(artifact.id);
}

using Artifacts = SmallList<Artifact, count_of<Artifact>>;

Artifacts on_offer(Play& play, int worth) {
    Artifacts possible;
    for (const Alignment alignment : {play.you.alignment, Alignment::unaligned}) {
        for (const ArtifactInfo& artifact : play.game.catalogue().artifacts) {
            const bool is_earned = artifact.worth <= worth || artifact.id == play.game.role().first_gift;
            if (is_earned && would_be_given(play.game, artifact, alignment)) possible.push_back(artifact.id);
        }
        if (play.you.gifts == 0 && !possible.empty() && !play.rules.gifts_suit_the_hero) break;
    }
    return possible;
}

bool seems_to_suit(Play& play, const ArtifactInfo& artifact) {
    if (artifact.alignment == Alignment::unaligned && play.you.gifts == 0 && !play.detail.chance(1, 3)) return false;
    const Proficiency highest = highest_proficiency(play.game, play.game.catalogue().items[artifact.kind].skill);
    return highest > Proficiency::basic || play.detail.chance(highest == Proficiency::basic ? 5 : 2, 8);
}

std::optional<Artifact> choose_artifact(Play& play, int worth) {
    if (const Artifact own = play.game.role().first_gift;
        own != Artifact::none && play.game.can_make(own) && play.you.gifts == 0)
        return own;
    const Artifacts possible = on_offer(play, worth);
    Artifacts suitable;
    for (const Artifact artifact : possible) {
        if (play.rules.gifts_suit_the_hero && seems_to_suit(play, play.game.catalogue().artifacts[artifact]))
            suitable.push_back(artifact);
    }
    if (possible.empty()) return std::nullopt;
    return play.dice.pick(suitable.empty() ? possible : suitable);
}

}  // namespace

void grant_favour(Play& play) {
    play.note("god.favour");
    switch (play.dice.below((luck(play.game) + 6) / 2)) {
        case 0: return;
        case 1: return bless_weapon(play);
        case 2: return invigorate(play);
        case 3: return reveal_tune(play);
        case 4: return lift_curses(play, true);
        case 5: return bestow_gift(play);
        case 6: return bestow_book(play);
        default:
            return play.you.alignment_record >= pious && !play.you.knacks.has(Knack::crowned) ? crown(play)
                                                                                              : bestow_book(play);
    }
}

bool grant_artifact(Play& play, int worth) {
    const std::optional<Artifact> artifact = choose_artifact(play, worth);
    if (!artifact) return false;
    play.note("god.gift");
    god_speaks(play, play.you.alignment, "Use my gift wisely!");
    Item& gift = lay_at_feet(play, play.game.catalogue().artifacts[*artifact].kind,
                             play.detail.chance(1, 10) ? Beatitude::blessed : Beatitude::uncursed, *artifact);
    perfect(play, gift);
    if (!play.blind()) {
        play.game.discoveries.identified.add(gift.kind);
        play.game.discoveries.artifacts.add(*artifact);
    }
    ++play.you.gifts;
    exercise(play, Attribute::wisdom);
    return true;
}

void grant_protection(Play& play) {
    Hero& you = play.you;
    if (you.stolen_protection > 0) you.protection += std::exchange(you.stolen_protection, 0);
    else you.protection += you.knacks.has(Knack::once_protected) ? 1 : play.dice.between(2, 4);
    you.knacks.add(Knack::once_protected);
}

}  // namespace naiad
