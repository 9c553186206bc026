#include "rules/body/afflictions.hpp"
#include "rules/body/attributes.hpp"
#include "rules/body/damage.hpp"
#include "rules/food/hunger.hpp"
#include "rules/ground/flooding.hpp"
#include "rules/magic/detection.hpp"
#include "rules/magic/insight.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/places/fountain.hpp"
#include "rules/places/fountain_effects.hpp"
#include "world/play/hallucination.hpp"
#include "world/play/outcome.hpp"

namespace naiad {
namespace {

constexpr int luck_for_all_attributes = 4;

void refresh(Play& play) {
    play.say(MessageKind::uneventful, "The cool draught refreshes you.");
    change_nutrition(play, play.dice.die(10));
}

void taste_nothing(Play& play) { play.say(MessageKind::uneventful, "This tepid {} is tasteless.", liquid_word(play)); }

void spoil_appetite(Play& play) { change_nutrition(play, -10 - play.dice.die(20)); }

void drink_foul(Play& play) {
    play.say("The water is foul!  You gag and vomit.");
    spoil_appetite(play);
    vomit(play);
}

void drink_contaminated(Play& play) {
    play.say("The water is contaminated!");
    if (play.hero().has(Property::poison_resistance)) {
        play.say("Perhaps it is runoff from the nearby {} farm.", play.game.settings.fruit);
        return hurt(play, play.hero(), play.dice.die(4), {.what = "an unrefrigerated sip of juice"});
    }
    const Cause cause{.what = "contaminated water"};
    lose_strength(play, 2 + play.dice.die(4), cause);
    hurt(play, play.hero(), play.dice.die(10), cause);
    abuse(play, Attribute::constitution);
}

void curse_pack(Play& play) {
    play.say("This water's no good!");
    spoil_appetite(play);
    abuse(play, Attribute::constitution);
    ChanceRun odds(play.dice, play.detail);
    for (Item& item : play.level.pack(play.hero())) {
        if (item.kind != ItemKind::gold_piece && odds.chance(1, 5)) item.beatitude = Beatitude::cursed;
    }
}

void see_stalker(Play& play) {
    Body& hero = play.hero();
    if (!play.blind()) play.say("You see an image of someone stalking you.  But it disappears.");
    else if (hero.has(Property::invisibility) && !hero.has(Property::see_invisible)) play.say("You feel transparent.");
    else play.say("You feel very self-conscious.  Then it passes.");
    hero.gain(Property::see_invisible);
    exercise(play, Attribute::wisdom);
}

void detect_monsters(Play& play) {
    if (!sense_monsters(play))
        feel_strange(play, play.hallucinating() ? "You get the heebie jeebies." : "You feel threatened.");
    exercise(play, Attribute::wisdom);
}

void find_gem_or_nymph(Play& play) { is_looted(play) ? attract_nymph(play) : find_gem(play); }

void give_bad_breath(Play& play) {
    play.say("This {} gives you bad breath!", liquid_word(play));
    for (Body& monster : play.level.bodies) {
        if (!monster.is_hero()) frighten(play, monster, 0);
    }
}

void quench_or_flood(Play& play) {
    if (!gush(play)) play.say("Your thirst is quenched.");
}

constexpr Outcome<> cool_draught{9, "fountain.quaff.refresh", refresh};

constexpr Outcome<> other_waters[] = {
    {9, "fountain.quaff.tepid", taste_nothing},    {1, "fountain.quaff.knowledge", enlighten},
    {1, "fountain.quaff.foul", drink_foul},        {1, "fountain.quaff.contaminated", drink_contaminated},
    {1, "fountain.quaff.snakes", release_snakes},  {1, "fountain.quaff.demon", release_demon},
    {1, "fountain.quaff.curse", curse_pack},       {1, "fountain.quaff.see_invisible", see_stalker},
    {1, "fountain.quaff.detect", detect_monsters}, {1, "fountain.quaff.gem", find_gem_or_nymph},
    {1, "fountain.quaff.nymph", attract_nymph},    {1, "fountain.quaff.breath", give_bad_breath},
    {1, "fountain.quaff.gush", quench_or_flood},
};
constexpr int all_waters = cool_draught.weight + total_weight(other_waters);
static_assert(all_waters == 30);

void drink_magic(Play& play) {
    play.note("fountain.quaff.magic");
    play.say("Wow!  This makes you feel great!");
    for (const Attribute which : all_of<Attribute>) restore_attribute(play, which);
    if (play.you.luck >= luck_for_all_attributes) gain_all_attributes(play);
    else gain_one_attribute(play);
    play.say("A wisp of vapor escapes the fountain...");
    exercise(play, Attribute::wisdom);
    play.level.set_flag(play.hero().at, TileFlag::magic, false);
}

}  // namespace

void quaff_from_fountain(Play& play) {
    const Point at = play.hero().at;
    const bool magic = play.level.tile(at).is(TileFlag::magic);
    if (play.dice.chance(cool_draught.weight, all_waters)) {
        ++play.level.tasting(at).cool_draughts;
        bring_about(play, cool_draught);
        if (magic) return;  // whatever the hero's Luck
    } else if (magic && play.you.luck >= 0) {
        play.level.tasting(at).plain = true;
        return drink_magic(play);
    } else {
        play.level.tasting(at).plain = true;  // or the hero is unlucky, and cannot tell
        resolve(play, other_waters);
    }
    maybe_dry_up(play, at);
}

}  // namespace naiad
