#include <algorithm>
#include <utility>
#include "rules/ground/flooding.hpp"
#include "rules/items/dunking.hpp"
#include "rules/places/fountain.hpp"
#include "rules/places/fountain_effects.hpp"
#include "world/make/item_maker.hpp"
#include "world/play/exercise.hpp"
#include "world/play/hallucination.hpp"
#include "world/play/luck.hpp"
#include "world/play/outcome.hpp"

namespace naiad {
namespace {

constexpr int level_for_excalibur = 5;

bool may_become_excalibur(Play& play, const Item& item) {
    return item.kind == ItemKind::long_sword && item.count == 1 && item.artifact == Artifact::none &&
           play.hero().level >= level_for_excalibur && play.game.can_make(Artifact::excalibur);
}

bool is_worthy_of_excalibur(Play& play) {
    return (play.you.alignment == Alignment::lawful || play.rules.excalibur_is_for_anyone) &&
           (play.you.role == Role::knight || !play.rules.excalibur_is_for_knights_only);
}

void bestow_excalibur(Play& play, Item& sword) {
    play.note("fountain.dip.excalibur");
    play.say("A pale hand rises from the depths and closes on the blade.  It is Excalibur that you draw out!");
    make_artifact(play, sword, Artifact::excalibur);
    sword.beatitude = Beatitude::blessed;
    sword.erosion = sword.corrosion = 0;
    sword.flags.add(ItemFlag::proof);
    exercise(play, Attribute::wisdom);
}

void spurn_sword(Play& play, Item& sword) {
    constexpr int lowest_enchantment = -6;
    play.note("fountain.dip.mist");
    play.say("An icy mist creeps out of the {} and clings to the blade.", liquid_word(play));
    sword.beatitude = Beatitude::cursed;
    sword.flags.remove(ItemFlag::proof);
    if (sword.enchantment > lowest_enchantment && play.dice.chance(1, 3)) --sword.enchantment;
    abuse(play, Attribute::wisdom);
}

void curse(Play& /*play*/, Item& item) {
    if (item.kind != ItemKind::gold_piece) item.beatitude = Beatitude::cursed;
}

void uncurse(Play& play, Item& item) {
    if (!item.cursed()) return play.say(MessageKind::uneventful, "A feeling of loss comes over you.");
    play.note("fountain.dip.curse_lifted");
    item.beatitude = Beatitude::uncursed;
    if (play.blind()) return;
    play.say("The {} glows for a moment.", liquid_word(play));
    item.known.add(Known::beatitude);
}

void overflow(Play& play) {
    if (!gush(play)) play.say("Water sprays all over you.");
}

bool is_dipped_bare(Play& play) { return is_looted(play) && !play.rules.dips_ignore_looting; }
void find_gem_or_overflow(Play& play) { is_dipped_bare(play) ? overflow(play) : find_gem(play); }
void tingle(Play& play) { play.say(MessageKind::uneventful, "A strange tingling runs up your arm."); }
void chill(Play& play) { play.say(MessageKind::uneventful, "You feel a sudden chill."); }

void take_bath(Play& play) {
    play.say("An urge to take a bath overwhelms you.");
    Item* gold = play.level.pack(play.hero()).find(ItemKind::gold_piece);
    if (gold == nullptr || gold->count <= 10) return;
    const bool any_share = play.rules.bath_takes_any_share && gold->count > 100;
    const int share = play.rules.bath_takes_any_share ? gold->count : roll_share_of_gold(play, gold->count);
    gold->count -= (any_share ? play.detail.die(std::min(share, 10'000)) : share) / 10;
    play.say("You lost some of your gold in the fountain!");
    play.level.set_flag(play.hero().at, TileFlag::looted, false);
    abuse(play, Attribute::wisdom);
}

int roll_coins(Play& play) {
    if (const int bottom = play.rules.coins_count_from_depth; bottom > 0)
        return play.detail.die(2 * std::max(1, bottom - play.level.depth)) + 5;
    const int height = play.game.atlas->branches[play.level.branch].bottom - play.level.depth;
    return 2 * play.dice.die(height + 1) + 5;
}

void find_coins(Play& play) {
    if (is_dipped_bare(play)) return;
    play.level.put_on_floor(make_gold(play, roll_coins(play)), play.hero().at);
    play.level.set_flag(play.hero().at, TileFlag::looted);
    if (!play.blind()) play.say("Far below you, you see coins glistening in the {}.", liquid_word(play));
    exercise(play, Attribute::wisdom);
}

/// For the outcomes that do not care what was dipped.
template <void (*Happen)(Play&)>
void whatever_item(Play& play, Item& /*item*/) {
    Happen(play);
}

constexpr Outcome<Item&> dips[] = {
    {16, "fountain.dip.nothing", nullptr},
    {1, "fountain.dip.curse", curse},
    {4, "fountain.dip.uncurse", uncurse},
    {1, "fountain.dip.demon", whatever_item<release_demon>},
    {1, "fountain.dip.nymph", whatever_item<attract_nymph>},
    {1, "fountain.dip.snakes", whatever_item<release_snakes>},
    {1, "fountain.dip.gem", whatever_item<find_gem_or_overflow>},
    {1, "fountain.dip.gush", whatever_item<overflow>},
    {1, "fountain.dip.tingle", whatever_item<tingle>},
    {1, "fountain.dip.chill", whatever_item<chill>},
    {1, "fountain.dip.bath", whatever_item<take_bath>},
    {1, "fountain.dip.coins", whatever_item<find_coins>},
};
static_assert(total_weight(dips) == 30);

}  // namespace

void dip_into_fountain(Play& play, Item& item) {
    const Point at = play.hero().at;

    const bool knight = play.you.role == Role::knight;
    if (may_become_excalibur(play, item) &&
        play.dice.chance(knight ? play.rules.excalibur_for_knights : play.rules.excalibur)) {
        if (is_worthy_of_excalibur(play)) bestow_excalibur(play, item);
        else spurn_sword(play, item);
        play.say("The fountain disappears!");
        return remove_fountain(play, at);
    }

    if (dip_in_water(play, item) && (!item.exists() || (play.rules.wetting_may_end_dip && play.dice.chance(1, 2))))
        return play.note("fountain.dip.only_wet");
    resolve(play, dips, item);
    maybe_dry_up(play, at);
}

}  // namespace naiad
