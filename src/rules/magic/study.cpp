#include "rules/magic/study.hpp"
#include <algorithm>
#include "lore/words/english.hpp"
#include "rules/body/afflictions.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/experience.hpp"
#include "rules/body/vigour.hpp"
#include "rules/items/erosion.hpp"
#include "rules/items/gear.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/tools/ritual.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/exercise.hpp"
#include "world/play/inventory.hpp"
#include "world/query/belongings.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

int turns_to_study(const ItemInfo& book) {
    constexpr int by_level[] = {1, 1, 1, 2, 3, 5, 6, 8};
    return book.delay * by_level[book.spell_level];
}

/// Out of 20.
int reading_ability(Play& play, const Item& book) {
    const int lenses = wears(play.level, play.hero(), Slot::eyes, ItemKind::lenses) ? 2 : 0;
    return attribute(play.game, Attribute::intelligence) + 4 + play.hero().level / 2 - 2 * book.type().spell_level +
           lenses;
}

void suffer_contact_poison(Play& play) {
    play.say("The pages sting your fingers: poison!");
    if (Item* gloves = play.in_slot(Slot::gloves)) return static_cast<void>(erode(play, *gloves, Erosion::corrosion));
    const bool resistant = play.hero().has(Property::poison_resistance);
    const Cause cause{.what = "a poisoned spellbook"};
    lose_strength(play, resistant ? play.dice.die(2) : play.dice.between(3, 6), cause);
    hurt(play, play.hero(), play.dice.die(resistant ? 6 : 10), cause);
}

/// The harder the book, the worse it may be. Returns whether the book is destroyed by it.
bool suffer_runes(Play& play, int level) {
    Body& hero = play.hero();
    switch (play.dice.below(level)) {
        case 0:
            play.say("Something tugs at your insides.");
            teleport(play, hero);
            return false;
        case 1:
            play.say("You feel threatened.");
            aggravate(play);
            return false;
        case 2:
            play.say("The runes swim before your eyes, and all goes dark.");
            extend_condition(play, hero, Property::blindness, play.detail.between(250, 349));
            return false;
        case 3:
            play.say("Your purse feels very light.");
            if (Item* gold = play.pack().find(ItemKind::gold_piece)) play.level.destroy(*gold);
            return false;
        case 4:
            play.say("The runes are too much for you.");
            extend_condition(play, hero, Property::confusion, play.detail.between(16, 22));
            return false;
        case 5: suffer_contact_poison(play); return false;
        default:
            play.say("The book explodes in your face!");
            if (!hero.has(Property::magic_resistance)) bruise(play, 2 * play.dice.die(10) + 5, "an exploding rune");
            return true;
    }
}

void fail_study(Play& play, Item& book, bool too_hard) {
    const bool destroyed = too_hard && suffer_runes(play, book.type().spell_level);
    if (!too_hard) play.say("Being confused, you read the same line over and over.");
    paralyse(play, play.hero(), turns_to_study(book.type()), Incapacity::reading_a_book);
    if (!book.exists() || (!destroyed && !play.dice.chance(1, 3))) return;
    if (!destroyed) play.say("The spellbook falls apart in your hands!");
    offer_to_call(play, book);
    destroy_item(play, book);
}

/// Returns whether it puts the reader to sleep, as a dull book may whatever its spell.
bool bores_reader(Play& play, const Item& book) {
    if (play.game.appearances[book.kind] != appearance::dull || play.confused() ||
        play.hero().has(Property::sleep_resistance))
        return false;
    const int boredom = play.dice.die(25) - attribute(play.game, Attribute::wisdom);
    if (boredom <= 0) return false;
    play.say("This book is so dull that your eyes fall shut.");
    put_to_sleep(play, play.hero(), boredom + play.detail.die(2 * book.type().spell_level));
    return true;
}

void read_novel(Play& play) {
    play.say("You lose yourself in a page or two.");
    ++play.you.deeds[Deed::read];
    if (!play.you.knacks.has(Knack::has_read_a_novel)) gain_experience(play, 20);
    play.you.knacks.add(Knack::has_read_a_novel);
}

/// Returns whether the hero was at this book when something came between.
bool resume_study(Play& play, const Item& book) {
    const Activity& work = play.you.broken_off;
    if (work.task != Task::study || work.item != book.id || play.confused()) return false;
    play.say("You find your place again.");
    play.you.activity = std::exchange(play.you.broken_off, {});
    return true;
}

void transcribe(Play& play, Item& book) {
    const int casts = play.dice.between(8, 10) - book.type().spell_level;
    KnownSpell* known = play.you.spell_of(book.kind);
    if (known == nullptr) play.you.spells.push_back({book.kind, play.game.turn, casts});
    else known->casts_left += casts;
    play.say("You take in \"{}\", enough for {1}, and the book crumbles.", book.type().name, counted(casts, "cast"));
    use_up_one(play, book);
}

void finish_study(Play& play, Item& book) {
    if (book.type().spell_level == 0) return;
    discover(play, book);
    if (play.rules.spells_have_casts) return transcribe(play, book);
    KnownSpell* known = play.you.spell_of(book.kind);
    const int most_readings = known == nullptr ? 3 : 4;
    if (book.readings >= most_readings) {
        play.say("The ink has faded past all reading.");
        book.kind = ItemKind::book_of_blank_paper;
    } else if (known != nullptr && is_fresh(play.game, *known)) {
        play.say("\"{}\" is still fresh in your mind.", book.type().name);
    } else {
        play.say("You {} \"{1}\".", known == nullptr ? "learn" : "refresh your memory of", book.type().name);
        if (known == nullptr) play.you.spells.push_back({book.kind, play.game.turn});
        else known->learnt_on_turn = play.game.turn;
        ++book.readings;
        exercise(play, Attribute::wisdom);
    }
}

}  // namespace

bool begin_study(Play& play, Item& book) {
    if (is_any_of(book.kind, ItemKind::book_of_blank_paper, ItemKind::novel)) {
        if (book.kind == ItemKind::novel) read_novel(play);
        else play.say("Every page is empty.");
        discover(play, book);
        return true;
    }
    if (bores_reader(play, book) || resume_study(play, book)) return true;
    ++play.you.deeds[Deed::read];
    if (book.kind == ItemKind::book_of_the_dead) {
        read_book_of_the_dead(play, book);
        return true;
    }
    const int ability = book.by_beatitude(0, reading_ability(play, book), 20);
    if (play.you.role == Role::wizard && book.blessing() == 0 && ability < 20 && !play.confused() &&
        !play.confirm(
            play.words("This spellbook is {}difficult to comprehend.  Continue?", ability < 12 ? "very " : ""))) {
        return true;
    }
    const bool too_hard = !play.dice.chance(ability, 20);
    if (too_hard || play.confused()) {
        fail_study(play, book, too_hard);
        return true;
    }
    play.say("You begin to memorize the runes.");
    play.you.activity = {.task = Task::study, .moves_left = turns_to_study(book.type()) + 1, .item = book.id};
    return true;
}

void continue_study(Play& play, Item& book) {
    Activity& activity = play.you.activity;
    if (play.confused()) {
        activity = {};
        return fail_study(play, book, false);
    }
    const bool aided = wears(play.level, play.hero(), Slot::eyes, ItemKind::lenses) && play.detail.chance(1, 2);
    activity.moves_left -= aided ? 2 : 1;
    if (activity.moves_left > 0) return;
    activity = {};
    finish_study(play, book);
}

}  // namespace naiad
