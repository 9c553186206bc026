#include "session/odds/consequences.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "lore/words/english.hpp"
#include "world/query/belongings.hpp"
#include "world/query/measures.hpp"
#include "world/query/perception.hpp"

namespace naiad {
namespace {

struct Onset {
    Property property;
    Tone tone;
    std::string_view words;
};

// Any other property is a gain, and goes by its name.
constexpr Onset onsets[] = {
    {Property::blindness, Tone::injury, "you are blinded"},
    {Property::confusion, Tone::injury, "you are confused"},
    {Property::stunned, Tone::injury, "you are stunned"},
    {Property::hallucination, Tone::injury, "you hallucinate"},
    {Property::deaf, Tone::injury, "you are deafened"},
    {Property::sick, Tone::injury, "you are deathly sick"},
    {Property::vomiting, Tone::injury, "you will vomit"},
    {Property::fumbling, Tone::injury, "you fumble"},
    {Property::wounded_legs, Tone::injury, "your leg is wounded"},
    {Property::hunger, Tone::injury, "you hunger fast"},
    {Property::restful_sleep, Tone::injury, "you keep falling asleep"},
    {Property::strangulation, Tone::injury, "you are being strangled"},
    {Property::stoning, Tone::injury, "you are turning to stone"},
    {Property::sliming, Tone::injury, "you are turning to slime"},
    {Property::slippery_fingers, Tone::injury, "your fingers are slippery"},
    {Property::helpless, Tone::injury, "you are helpless"},
    {Property::slow, Tone::injury, "you are slowed"},
    {Property::aggravate_monster, Tone::injury, "you aggravate monsters"},
    {Property::teleportitis, Tone::injury, "you keep teleporting"},
    {Property::polymorphitis, Tone::injury, "you keep changing form"},
    {Property::levitation, Tone::neutral, "you levitate"},
    {Property::conflict, Tone::neutral, "you cause conflict"},
    {Property::very_fast, Tone::gain, "you are very fast"},
    {Property::see_invisible, Tone::gain, "you can see the invisible"},
    {Property::detect_monsters, Tone::gain, "you sense monsters"},
};

const Onset* onset_of(Property property) {
    const auto* found = std::ranges::find(onsets, property, &Onset::property);
    return found == std::end(onsets) ? nullptr : found;
}

std::string noun_for(const Item& item) {
    if (item.item_class() == ItemClass::armor) return "armor";
    return item.type().is_weapon_or_weapon_tool() ? "weapon" : words_of(item.item_class());
}

class Comparer {
public:
    Comparer(const Game& before, const Game& after, std::span<const ItemId> used)
        : before_(before), after_(after), was_(before.hero_body()), is_(after.hero_body()), used_(used) {}

    std::vector<Consequence> found() && {
        if (after_.ending)
            return {after_.ending->died() ? Consequence{Tone::death, "you die"}
                                          : Consequence{Tone::neutral, "the game ends"}};
        if (is_doomed(after_) && !is_doomed(before_)) add(Tone::death, "you die unless cured");
        add_if(after_.hero.deaths > before_.hero.deaths, Tone::injury, "your life has to be saved");
        add_if(is_.form != was_.form, Tone::injury, "you change form");
        if (is_.form == was_.form) compare_bodies();
        compare_standing();
        if (after_.level.address() == before_.level.address()) compare_levels();
        else add(Tone::neutral, "you leave the level");
        std::ranges::sort(found_);
        found_.erase(std::ranges::unique(found_).begin(), found_.end());
        return std::move(found_);
    }

private:
    void add(Tone tone, std::string words) { found_.push_back({tone, std::move(words)}); }
    void add_if(bool holds, Tone tone, std::string_view words) {
        if (holds) add(tone, std::string(words));
    }
    void add_change(int change, std::string_view loss, std::string_view gain) {
        add_if(change < 0, Tone::injury, loss);
        add_if(change > 0, Tone::gain, gain);
    }

    void compare_bodies() {
        // Wounds heal by themselves, at no more than a point a turn.
        const int healing = is_.hit_points - was_.hit_points;
        add_change(is_.level - was_.level, "you lose a level", "you gain a level");
        if (is_.level == was_.level) {
            add_if(healing < 0, Tone::injury, "you are hurt");
            add_if(healing > after_.turn - before_.turn && was_.hit_points < was_.max_hit_points, Tone::gain,
                   "you are healed");
            add_change(is_.max_hit_points - was_.max_hit_points, "your maximum HP drops", "your maximum HP rises");
            add_change(after_.hero.max_power - before_.hero.max_power, "your maximum power drops",
                       "your maximum power rises");
            compare_properties();
        }
        for (const Attribute which : all_of<Attribute>) {
            const int change = after_.hero.attributes[which] - before_.hero.attributes[which];
            add_change(change, which == Attribute::strength ? "you lose strength" : "an attribute drops",
                       "an attribute rises");
        }
        add_if(is_.stuck_turns > 0 && was_.stuck_turns == 0, Tone::injury, "you are stuck");
        add_if(after_.hero.lycanthropy && !before_.hero.lycanthropy, Tone::injury, "you catch lycanthropy");
        add_if(!after_.hero.lycanthropy && before_.hero.lycanthropy, Tone::gain, "your lycanthropy is cured");
        add_if(before_.hero.hunger >= Hunger::hungry && after_.hero.hunger < before_.hero.hunger, Tone::gain,
               "you are fed");
    }

    void compare_properties() {
        (is_.properties() - was_.properties()).for_each([&](Property property) {
            if (const Onset* onset = onset_of(property)) add(onset->tone, std::string(onset->words));
            else if (property != Property::speed || !is_.has(Property::very_fast))
                add(Tone::gain, "you gain " + words_of(property));
        });
        (was_.properties() - is_.properties()).for_each([&](Property property) {
            const Onset* onset = onset_of(property);
            if (onset != nullptr && onset->tone == Tone::injury) add(Tone::gain, "a trouble of yours ends");
            else if (!was_.timed().has(property)) add(Tone::injury, "you lose " + words_of(property));
        });
    }

    void compare_standing() {
        const Hero& was = before_.hero;
        const Hero& is = after_.hero;
        add_change(is.luck - was.luck, "you lose Luck", "you gain Luck");
        add_change(was.divine_anger - is.divine_anger, "your god is angered", "your god is less angry");
        add_change(is.protection - was.protection, "you lose divine protection", "you gain divine protection");
        add_change(static_cast<int>(was.punished) - static_cast<int>(is.punished), "you get a ball and chain",
                   "your chain falls off");
        add_if(is.alignment != was.alignment, Tone::injury, "your alignment changes");
        add_if(is.spells.size() > was.spells.size(), Tone::gain, "you learn a spell");
        add_if(is.knacks.has(Knack::crowned) && !was.knacks.has(Knack::crowned), Tone::gain, "you are crowned");
        for (const std::string_view event : after_.happenings.events) {
            add_if(event == "wish", Tone::gain, "you get a wish");
            add_if(event == "altar.converted", Tone::gain, "the altar turns to your god");
            add_if(event == "altar.wait_shortened", Tone::gain, "you may pray again sooner");
            add_if(event == "monster.killed", Tone::neutral, "you kill a monster");
            add_if(event == "door.kicked_open", Tone::gain, "the door is kicked open");
        }
    }

    void compare_levels() {
        add_if(steps_between(is_.at, was_.at) > after_.turn - before_.turn + 1, Tone::neutral,
               "you are somewhere else");
        for (const Item& item : before_.level.pack(was_)) compare_item(item, after_.level.items.find(item.id));
        for (const Item& item : after_.level.items) {
            if (before_.level.items.find(item.id) == nullptr) tell_of_new(item);
        }
        for (const Body& body : after_.level.bodies) {
            if (!body.is_hero()) compare_monster(before_.level.bodies.find(body.id), body);
        }
    }

    bool is_used(const Item& item) const { return std::ranges::find(used_, item.id) != used_.end(); }

    void tell_of_loss(const Item& was) {
        const bool lasts = is_any_of(was.item_class(), ItemClass::weapon, ItemClass::armor, ItemClass::wand,
                                     ItemClass::tool, ItemClass::spellbook);
        if (was.kind == ItemKind::gold_piece) add(Tone::theft, "you lose gold");
        else if (was.slot != Slot::none || (is_used(was) && lasts))
            add(Tone::injury, "your " + noun_for(was) + " is destroyed");
        else add_if(!is_used(was), Tone::injury, "an item is destroyed");
    }

    void compare_item(const Item& was, const Item* is) {
        add_if(is_used(was) && !knows_kind(before_, was.kind) && knows_kind(after_, was.kind), Tone::aside,
               "you learn what it is");
        if (is == nullptr || (is->count < was.count && !is_used(was))) return tell_of_loss(was);
        add_if(is->place == Place::pack && is->carrier != is_.id, Tone::theft, "you are robbed");
        add_if(is->cursed() && !was.cursed(), Tone::curse, "an item is cursed");
        add_if(was.cursed() && !is->cursed(), Tone::gain, "a curse is lifted");
        add_if(is->erosion + is->corrosion > was.erosion + was.corrosion, Tone::erosion, "an item rusts or is spoilt");
        add_if(is->slot != was.slot && ((is->worn() && is->cursed()) || is_welded(*is)), Tone::curse,
               "it is cursed, and sticks to you");
        if (is->artifact != was.artifact) add(Tone::gain, "you get " + std::string(is->legend().name));
        else if (is->kind != was.kind && !is_used(was))
            add(Tone::neutral, "your " + noun_for(was) + " turns into another");
        if (is->enchantment != was.enchantment) tell_of_enchantment(was, *is);
    }

    void tell_of_enchantment(const Item& was, const Item& is) {
        const bool rises = is.enchantment > was.enchantment;
        std::string change = rises ? "is enchanted" : "is disenchanted";
        if (was.known.has(Known::number)) change = fmt::format("becomes {:+}", is.enchantment);
        add(rises ? Tone::gain : Tone::injury, fmt::format("your {} {}", noun_for(was), change));
    }

    /// A wish is for one thing, and its figures are the point. Of other finds there are too many kinds to list.
    void tell_of_new(const Item& item) {
        if (item.place != Place::floor && item.carrier != is_.id) return;
        if (after_.hero.deeds[Deed::wished] > before_.hero.deeds[Deed::wished]) {
            SeenItem granted = in_truth(after_, item);
            granted.beatitude.reset();
            granted.charges.reset();
            add(Tone::gain, "you get " + long_name(granted));
        } else if (item.artifact != Artifact::none) {
            add(Tone::gain, "you get an artifact");
        } else if (is_any_of(item.item_class(), ItemClass::ring, ItemClass::spellbook) &&
                   after_.hero.deeds[Deed::killed] == before_.hero.deeds[Deed::killed]) {
            add(Tone::gain, with_article(words_of(item.item_class())) + " turns up");
        }
    }

    void compare_monster(const Body* was, const Body& is) {
        if (was != nullptr) return add_if(is.hit_points < was->hit_points, Tone::neutral, "a monster is hurt");
        if (is.hostile()) add(Tone::foes, "something hostile appears");
        else add(is.tame() ? Tone::gain : Tone::neutral, is.tame() ? "you get a pet" : "something peaceful appears");
    }

    const Game& before_;
    const Game& after_;
    const Body& was_;
    const Body& is_;
    std::span<const ItemId> used_;
    std::vector<Consequence> found_;
};

}  // namespace

std::vector<Consequence> consequences_of(const Game& before, const Game& after, std::span<const ItemId> used) {
    return Comparer(before, after, used).found();
}

}  // namespace naiad
