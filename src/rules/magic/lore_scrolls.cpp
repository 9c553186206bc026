#include "rules/magic/lore_scrolls.hpp"
#include <fmt/format.h>
#include <utility>
#include "rules/body/conditions.hpp"
#include "rules/body/skills.hpp"
#include "rules/ground/uncovering.hpp"
#include "rules/magic/amnesia.hpp"
#include "rules/magic/detection.hpp"
#include "rules/magic/study.hpp"
#include "world/play/arguments.hpp"
#include "world/play/exercise.hpp"
#include "world/play/luck.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

void identify_and_tell(Play& play, Item& item) {
    identify(play, item);
    tell_of_letter(play, item);
}

/// With a count of 0, all of them.
void identify_some(Play& play, int count) {
    while (true) {
        std::vector<const Item*> unknown = in_class_order(std::as_const(play.level).pack(play.hero()));
        std::erase_if(unknown, [&](const Item* item) { return is_fully_known(play.game, *item); });
        if (unknown.empty()) return play.say("You know all there is to know about what you carry.");
        if (count == 0 || count >= std::ssize(unknown)) {
            for (const Item* item : unknown) identify_and_tell(play, play.level.items[item->id]);
            return;
        }
        const auto chosen = choose_several(play, fmt::format("What would you like to identify? ({} left)", count),
                                           unknown, Topic::item);
        if (chosen.empty() && (!play.can_ask() || play.confirm(QuestionId::give_up, "Really identify nothing more?")))
            return;
        for (const Chosen& one : chosen) {
            identify_and_tell(play, *one.item);
            if (--count == 0) return;
        }
    }
}

Effect found_or_feel(Play& play, bool found, std::string_view feeling) {
    return found ? Effect::telling : feel_strange(play, play.rules.scrolls_speak_plainly ? "" : feeling);
}

void forget_map(Play& play, Chance each) {
    whole_map.for_each([&](Point at) {
        if (!play.detail.chance(each)) return;
        play.level.memory.change(at) = {};
        play.level.unremembered.add(at);
        if (Trap* trap = play.level.trap_at(at); trap != nullptr && at != play.hero().at)
            trap->seen = trap->kind == TrapKind::hole;
    });
}

void forget_places_and_things(Play& play, bool whole_level) {
    if (play.level.branch != Branch::sokoban) forget_map(play, {whole_level ? 7 : 6, 7});
    if (play.dice.chance(1, 3)) forget_levels(play, play.detail.below(25));
    if (play.dice.chance(1, 3)) forget_kinds(play, play.detail.below(25));
}

}  // namespace

Effect identify_items(Play& play, const Item& scroll, bool confused) {
    const bool was_known = knows_kind(play.game, scroll.kind) || scroll.place == Place::loose;
    if (!was_known || confused) play.say("It is a scroll of identify.");
    discover(play, scroll);
    if (confused || !play.hero().pack) return Effect::telling;
    int count = scroll.blessed() || (!scroll.cursed() && play.dice.chance(1, 5)) ? play.dice.below(5) : 1;
    if (count == 1 && scroll.blessed() && luck(play.game) > 0 && !play.rules.scrolls_speak_plainly) ++count;
    identify_some(play, count);
    return Effect::telling;
}

Effect detect_gold(Play& play, const Item& scroll, bool confused) {
    if (confused || scroll.cursed())
        return found_or_feel(play, scroll.cursed() ? mistake_traps_for_gold(play) : sense_traps(play),
                             "Your toes stop itching.");
    const auto golden = [&](const Item& item) {
        return item.kind == ItemKind::gold_piece ||
               (scroll.blessed() && material_of(play.game, item) == Material::gold);
    };
    return found_or_feel(play, sense_items(play, "gold", golden), "You feel materially poor.");
}

Effect detect_food(Play& play, const Item& scroll, bool confused) {
    const ItemClass wanted = confused || scroll.cursed() ? ItemClass::potion : ItemClass::food;
    if (scroll.blessed()) play.you.knacks.add(Knack::appraises_food);
    const auto matches = [&](const Item& item) { return item.item_class() == wanted; };
    return found_or_feel(play, sense_items(play, wanted == ItemClass::food ? "food" : "something to drink", matches),
                         "Your nose twitches.");
}

Effect map_level(Play& play, const Item& scroll, bool confused) {
    if (play.level.is(SiteTrait::no_mapping)) {
        play.say("Something here scrambles the map, and your wits with it.");
        extend_condition(play, play.hero(), Property::confusion, play.detail.die(30));
        return Effect::telling;
    }
    if (scroll.blessed()) {
        whole_map.for_each([&](Point at) { reveal_secret(play, at); });
    }
    const bool blurred = confused || scroll.cursed();
    play.say("A map forms in your mind{}", blurred ? ", but you can hardly make it out." : "!");
    map_area(play, whole_map, {1, blurred ? 7 : 1});
    return Effect::telling;
}

Effect forget(Play& play, const Item& scroll, bool confused) {
    play.say("Who was that Maud person anyway?");
    if (play.rules.amnesia_takes_skills) forget_advances(play, play.dice.die(scroll.blessed() ? 3 : 5));
    else forget_places_and_things(play, !confused || scroll.cursed());
    if (!scroll.blessed()) forget_spells(play, confused);
    abuse(play, Attribute::wisdom);
    return Effect::telling;
}

}  // namespace naiad
