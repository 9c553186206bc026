// Towels, pies, grease and the unicorn horn: what the hero does to their own person.
#include <algorithm>
#include <variant>
#include "rules/body/attributes.hpp"
#include "rules/body/conditions.hpp"
#include "rules/items/equipment.hpp"
#include "rules/items/gear.hpp"
#include "rules/tools/tools.hpp"
#include "world/play/arguments.hpp"
#include "world/play/inventory.hpp"
#include "world/play/needs.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

void clear_face(Play& play, int most) {
    const int wiped = std::min(play.you.turns_of_cream, most);
    play.you.turns_of_cream -= wiped;
    play.say("{}", play.you.turns_of_cream == 0 ? "Your face is clean again." : "You wipe away some of the mess.");
    extend_condition(play, play.hero(), Property::blindness, -wiped);
}

void foul_face(Play& play) {
    Item* eyewear = play.in_slot(Slot::eyes);
    if (eyewear == nullptr) {
        play.say("Ugh!  It leaves gunk all over your face!");
        return smear_face(play, play.detail.between(3, 12));
    }
    play.say("You knock {your} {1}.", *eyewear, eyewear->cursed() ? "askew" : "off");
    if (!eyewear->cursed()) let_fall(play, *eyewear);
}

void grease_hands(Play& play) {
    extend_condition(play, play.hero(), Property::slippery_fingers, play.detail.between(3, 15));
}

void afflict_by_horn(Play& play) {
    Body& hero = play.hero();
    constexpr Property troubles[] = {Property::blindness, Property::confusion, Property::stunned,
                                     Property::hallucination, Property::deaf};
    const int mishap = play.dice.below(13) / 2;
    if (mishap == 0)
        make_sick(play, Sickness::disease, 20 + play.detail.below(attribute(play.game, Attribute::constitution)),
                  "a cursed unicorn horn");
    else if (mishap == 1 && !play.rules.unicorn_horn_restores) hero.extend_timer(Property::vomiting, 14);
    else if (mishap == 1) change_attribute(play, play.dice.pick(all_of<Attribute>), -1);
    else if (!extend_condition(play, hero, troubles[mishap - 2], play.detail.between(10, 99)))
        play.say(MessageKind::uneventful, "Nothing seems to happen.");
}

/// A timed trouble, or one lost point of an attribute.
using Ailment = std::variant<Property, Attribute>;

std::vector<Ailment> ailments(Play& play) {
    using enum Property;
    std::vector<Ailment> all;
    for (const Property trouble : {sick, blindness, hallucination, vomiting, confusion, stunned, deaf}) {
        const int incurable = trouble == blindness ? play.you.turns_of_cream : 0;
        if (play.hero().turns_left(trouble) > incurable) all.emplace_back(trouble);
    }
    for (const Attribute which : all_of<Attribute>) {
        const int lost = play.hero().has(sustain_ability) || !play.rules.unicorn_horn_restores
                             ? 0
                             : play.you.peak_attributes[which] - play.you.attributes[which];
        all.insert(all.end(), std::clamp(lost, 0, 3), which);
    }
    return all;
}

}  // namespace

bool use_towel(Play& play, Item& towel) {
    if (!insist_on(play, Need::free_hand)) return false;
    if (towel.worn()) return play.refuse("You cannot use it while you are wearing it.");
    const int mishap = towel.cursed() ? play.dice.below(3) : 0;
    if (mishap == 1) {
        grease_hands(play);
    } else if (mishap == 2) {
        foul_face(play);
    } else if (play.hero().has(Property::slippery_fingers)) {
        end_condition(play, play.hero(), Property::slippery_fingers);
    } else if (play.you.turns_of_cream > 0) {
        clear_face(play, play.you.turns_of_cream);
    } else {
        return play.refuse("Your face and hands are already clean.");
    }
    return true;
}

bool wipe_face(Play& play) {
    if (play.you.turns_of_cream > 0) clear_face(play, 4);
    else play.say("Your face is already clean.");
    play.you.activity = {.task = play.you.turns_of_cream > 0 ? Task::wipe : Task::none};
    return true;
}

bool use_cream_pie(Play& play, Item& pies) {
    play.say("You bury your face in the cream pie.");
    use_up_one(play, pies);
    if (play.in_use(Slot::eyes) == nullptr) smear_face(play, play.detail.die(25));
    return false;
}

bool use_grease(Play& play, Item& can) {
    const bool clumsy = can.cursed() || play.hero().has(Property::fumbling);
    if (play.hero().has(Property::slippery_fingers) || (clumsy && can.charges > 0 && play.dice.chance(1, 2))) {
        play.say("{The} slips from your fingers.", can);
        can.charges = std::max(0, can.charges - 1);
        let_fall(play, can);
        return true;
    }
    if (can.charges <= 0) return play.refuse("The can is empty.");
    const Chosen chosen = choose_item(play, 0, {.action = "grease", .hands_allowed = true, .topic = Topic::item});
    if (!chosen || (chosen.item != nullptr && is_under_cover(play, *chosen.item))) return false;
    --can.charges;
    if (chosen.item != nullptr) {
        play.say("You smear grease all over {your}.", *chosen.item);
        chosen.item->flags.add(ItemFlag::greased);
    }
    if (chosen.hands || can.cursed()) grease_hands(play);
    return true;
}

bool use_unicorn_horn(Play& play, Beatitude beatitude) {
    if (beatitude == Beatitude::cursed) {
        afflict_by_horn(play);
        return true;
    }
    std::vector<Ailment> all = ailments(play);
    if (all.empty()) {
        play.say(MessageKind::uneventful, "Nothing happens.");
        return true;
    }
    play.detail.shuffle(all);
    const int most_cures = play.dice.roll(2, beatitude == Beatitude::blessed ? 4 : 2);
    all.resize(std::min<std::size_t>(all.size(), play.dice.below(most_cures)));
    if (all.empty()) play.say(MessageKind::uneventful, "Nothing seems to happen.");
    for (const Ailment& ailment : all) {
        if (const Attribute* which = std::get_if<Attribute>(&ailment)) ++play.you.attributes[*which];
        else
            set_condition(play, play.hero(), std::get<Property>(ailment),
                          ailment == Ailment{Property::blindness} ? play.you.turns_of_cream : 0);
    }
    if (std::ranges::any_of(all, [](const Ailment& ailment) { return std::holds_alternative<Attribute>(ailment); }))
        play.say("This makes you feel {}!", ailments(play).empty() ? "whole again" : "better");
    return true;
}

}  // namespace naiad
