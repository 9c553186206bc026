#include "rules/magic/curses.hpp"
#include "rules/body/tethers.hpp"
#include "world/play/inventory.hpp"
#include "world/query/belongings.hpp"

namespace naiad {
namespace {

bool is_in_use(const Game& game, const Item& item) {
    if (item.slot == Slot::spare_weapon) return game.hero.two_weapons;
    if (item.slot == Slot::quiver)
        return item.type().is(ItemTrait::stacks) && is_any_of(item.item_class(), ItemClass::weapon, ItemClass::gem);
    return item.slot != Slot::none || item.kind == ItemKind::loadstone || item.is(ItemFlag::attached);
}

}  // namespace

void lift_curses(Play& play, bool whole_pack) {
    play.say("{}",
             play.hallucinating() ? "You feel at one with everything." : "An unseen hand is at work on your behalf.");
    for (Item& item : play.pack()) {
        if (item.cursed() && (whole_pack || is_in_use(play.game, item))) item.beatitude = Beatitude::uncursed;
    }
    end_punishment(play);
}

void muddle_blessings(Play& play, bool whole_pack) {
    play.say("You feel like you need some help.");
    for (Item& item : play.pack()) {
        if (item.kind == ItemKind::gold_piece || (!whole_pack && !is_in_use(play.game, item))) continue;
        item.known.remove(Known::beatitude);
        if (item.blessing() == 0 && play.detail.chance(1, 2))
            item.beatitude = play.detail.chance(1, 2) ? Beatitude::blessed : Beatitude::cursed;
    }
}

void curse_some_items(Play& play) {
    const Body& hero = play.hero();
    if (wields(play.level, hero, Artifact::magicbane) && play.dice.chance(19, 20))
        return play.say("Your blade drinks up a malignant aura.");
    play.say("You feel a malignant aura surround you.");
    std::vector<Item*> items = snapshot_of(play.pack());
    std::erase_if(items, [](const Item* item) { return item->kind == ItemKind::gold_piece; });
    const int wards = (hero.has(Property::magic_resistance) ? 1 : 0) + (hero.has(Property::half_spell_damage) ? 1 : 0);
    for (int left = items.empty() ? 0 : play.dice.die(6 / (wards + 1)); left > 0; --left) {
        Item& item = *play.detail.pick(items);
        if (item.legend().traits.has(ArtifactTrait::intelligent) && play.detail.chance(4, 5)) continue;
        item.beatitude = item.blessed() ? Beatitude::uncursed : Beatitude::cursed;
    }
    Item* saddle = play.steed() == nullptr ? nullptr : play.level.equipped(*play.steed(), Slot::saddle);
    if (saddle != nullptr && play.dice.chance(1, 4))
        saddle->beatitude = saddle->blessed() ? Beatitude::uncursed : Beatitude::cursed;
}

}  // namespace naiad
