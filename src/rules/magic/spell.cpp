#include "rules/magic/spell.hpp"
#include <algorithm>
#include <bit>
#include <utility>
#include "rules/body/conditions.hpp"
#include "rules/body/leaps.hpp"
#include "rules/body/skills.hpp"
#include "rules/combat/weapon.hpp"
#include "rules/food/hunger.hpp"
#include "rules/ground/light.hpp"
#include "rules/magic/beam.hpp"
#include "rules/magic/chain_lightning.hpp"
#include "rules/magic/detection.hpp"
#include "rules/magic/explosion.hpp"
#include "rules/magic/genocide.hpp"
#include "rules/magic/potion.hpp"
#include "rules/magic/scroll.hpp"
#include "rules/magic/study.hpp"
#include "rules/magic/wand.hpp"
#include "world/make/monster_maker.hpp"
#include "world/make/species_choice.hpp"
#include "world/play/arguments.hpp"
#include "world/play/blunders.hpp"
#include "world/play/exercise.hpp"
#include "world/play/hallucination.hpp"
#include "world/play/needs.hpp"
#include "world/query/belongings.hpp"
#include "world/query/measures.hpp"
#include "world/query/sight.hpp"

namespace naiad {
namespace {

using enum ItemKind;

constexpr int power_a_level = 5;

int integer_root(int number) {
    int root = 0;
    while ((root + 1) * (root + 1) <= number) ++root;
    return root;
}

bool wears_metal(const Game& game, Slot slot) {
    const Item* item = game.level.equipped(game.hero_body(), slot);
    return item != nullptr && is_metal(material_of(game, *item)) && item->kind != helm_of_brilliance;
}

/// How much role and armor stand in the way. Below 0 they help.
int hindrance(const Game& game, ItemKind book) {
    const Spellcasting& role = game.role().spellcasting;
    const Body& hero = game.hero_body();
    const bool robed = wears(game.level, hero, Slot::cloak, robe);
    int total = role.penalty + (hero.equipment[Slot::shield] ? role.shield_penalty : 0);
    const bool minds_metal =
        !game.role().talents.has(Talent::prays_in_armor) || school_of(game, book) != Skill::clerical;
    if (minds_metal && wears_metal(game, Slot::suit)) total += role.metal_armor_penalty / (robed ? 2 : 1);
    else if (robed) total -= role.metal_armor_penalty;
    if (wears(game.level, hero, Slot::weapon, quarterstaff)) total -= game.rules.quarterstaff_aids_casting;
    for (const auto& [slot, penalty] : {std::pair{Slot::helm, 4}, {Slot::gloves, 6}, {Slot::boots, 2}})
        total += minds_metal && wears_metal(game, slot) ? penalty : 0;
    if (book == role.special) total -= 4;
    if (is_any_of(book, book_of_healing, book_of_extra_healing, book_of_cure_blindness, book_of_cure_sickness,
                  book_of_restore_ability, book_of_remove_curse)) {
        total += role.healing_penalty;
    }
    return std::min(total, 20);
}

int rank_in(const Game& game, ItemKind book) { return static_cast<int>(game.hero.skills[school_of(game, book)]); }

int damage_bonus(Play& play) {
    const int intelligence = attribute(play.game, Attribute::intelligence);
    const int level = play.hero().level;
    if (intelligence <= 9) return -3;
    if (intelligence <= 13 || level < 5) return 0;
    if (intelligence <= 18) return 1;
    return intelligence <= 24 || level < 14 ? 2 : 3;
}

int accuracy_bonus(Play& play, ItemKind book) {
    constexpr int by_rank[] = {-4, 0, 2, 3, 3, 3};
    return by_rank[rank_in(play.game, book)] + dexterity_accuracy(play.game);
}

/// A Wizard's cleverness spares the body.
int hunger_cost(Play& play, ItemKind book) {
    const int cost = book == book_of_detect_food ? 0 : 2 * power_a_level * spell_level(play.game, book);
    const int intelligence = play.you.role == Role::wizard ? attribute(play.game, Attribute::intelligence) : 0;
    if (intelligence >= 17) return 0;
    const int to_spare = std::max(0, play.you.nutrition - 3);
    return std::min(intelligence < 15 ? cost : cost / (intelligence == 15 ? 2 : 4), to_spare);
}

/// The scroll or potion whose magic a spell has.
constexpr std::pair<ItemKind, ItemKind> likenesses[] = {
    {book_of_remove_curse, scroll_of_remove_curse},
    {book_of_confuse_monster, scroll_of_confuse_monster},
    {book_of_detect_food, scroll_of_food_detection},
    {book_of_cause_fear, scroll_of_scare_monster},
    {book_of_identify, scroll_of_identify},
    {book_of_magic_mapping, scroll_of_magic_mapping},
    {book_of_create_monster, scroll_of_create_monster},
    {book_of_haste_self, potion_of_speed},
    {book_of_detect_treasure, potion_of_object_detection},
    {book_of_detect_monsters, potion_of_monster_detection},
    {book_of_levitation, potion_of_levitation},
    {book_of_restore_ability, potion_of_restore_ability},
    {book_of_invisibility, potion_of_invisibility},
};

/// Returns false if the spell has no likeness.
bool work_likeness(Play& play, ItemKind book, bool skilled) {
    const auto* likeness = std::ranges::find(likenesses, book, &std::pair<ItemKind, ItemKind>::first);
    if (likeness == std::end(likenesses)) return false;
    const bool blessed =
        skilled && !is_any_of(book, book_of_magic_mapping, book_of_create_monster, book_of_invisibility);
    const Item stand_in{.kind = likeness->second, .beatitude = blessed ? Beatitude::blessed : Beatitude::uncursed};
    if (stand_in.item_class() == ItemClass::scroll) work_scroll(play, stand_in, false);
    else work_potion(play, stand_in);
    return true;
}

/// The better the hero's armor already is, and the more the spell has given, the less it adds.
void raise_ward(Play& play) {
    Ward& ward = play.you.ward;
    const int armor = armor_class(play.game, play.hero()) + ward.points;
    const int gain = static_cast<int>(std::bit_width(static_cast<unsigned>(play.hero().level))) -
                     ward.points / (4 - std::clamp((10 - armor) / 10, 0, 3));
    if (gain <= 0) return play.say("The ward can grow no thicker.");
    play.say("A {} haze gathers around you.", colour_word(play, "golden"));
    ward.points += gain;
    ward.turns_a_point = play.you.skills[Skill::clerical] == Proficiency::expert ? 20 : 10;
    if (ward.turns_left == 0) ward.turns_left = ward.turns_a_point;
}

void create_familiar(Play& play) {
    const Species usual =
        play.game.role().pet.value_or(play.detail.chance(1, 2) ? Species::kitten : Species::little_dog);
    const Species species = play.dice.chance(1, 3) ? usual : random_species(play).value_or(usual);
    if (Body* familiar = summon_near(play, species, play.hero().at, Outfit::unarmed)) tame(play, *familiar);
}

/// On the way to a goal that may be out of sight.
Point last_open_square(const Level& level, Point from, Point goal) {
    const int steps = steps_between(from, goal);
    Point at = goal;
    for (int step = steps - 1; step >= 0 && (blocks_way(level.terrain(at)) || !clear_line(level, from, at)); --step)
        at = from + Point{(goal.x - from.x) * step / steps, (goal.y - from.y) * step / steps};
    return at;
}

/// The beam of a spell that is aimed only where spells aim as listed, or else its usual one.
BeamKind beam_for(ItemKind book) {
    if (book == book_of_confuse_monster) return BeamKind::muddle;
    if (book == book_of_cure_blindness) return BeamKind::sight;
    return book == book_of_charm_monster ? BeamKind::charm : beam_of(book);
}

void aim_spell(Play& play, ItemKind book, Direction direction, bool skilled) {
    Body& hero = play.hero();
    if (book == book_of_dig) return aim_digging(play, direction);
    if (info(book).aim != Aim::ray) {
        cast_beam(play,
                  {.kind = beam_for(book),
                   .source = &hero,
                   .potency = hero.level,
                   .damage_bonus = damage_bonus(play),
                   .skilful = skilled,
                   .is_spell = true},
                  direction);
        return;
    }
    aim_ray(play,
            {.harm = harm_of(book),
             .dice = hero.level / 2 + 1,
             .source = &hero,
             .potency = book == book_of_sleep ? 0 : hero.level,
             .accuracy = accuracy_bonus(play, book),
             .damage_bonus = damage_bonus(play),
             .factor = merlins_factor(play.game),
             .bursts = book == book_of_fireball},
            direction);
}

bool needs_direction(const Ruleset& rules, ItemKind book, bool skilled) {
    if (info(book).aim == Aim::ray)
        return !is_any_of(book, book_of_fireball, book_of_cone_of_cold) || !skilled || rules.spells_aim_as_listed;
    if (!rules.spells_aim_as_listed) return beam_of(book) != BeamKind::nothing;
    return beam_for(book) != BeamKind::nothing && !is_any_of(book, book_of_healing, book_of_extra_healing);
}

void work_spell(Play& play, ItemKind book, bool skilled) {
    if (work_likeness(play, book, skilled)) return;
    Body& hero = play.hero();
    switch (book) {
        case book_of_genocide: return genocide_species(play, false);
        case book_of_light: return light_up(play, true);
        case book_of_detect_unseen:
            if (find_hidden(play)) play.say("What was hidden comes to light.");
            return;

        case book_of_charm_monster: charm_monsters(play, 2, hero.level, Beatitude::uncursed); return;
        case book_of_cure_blindness: return mend(play, hero, 0, 0, true);
        case book_of_cure_sickness: end_condition(play, hero, Property::sliming); return cure_sickness(play);
        case book_of_create_familiar: return create_familiar(play);
        case book_of_healing:
        case book_of_extra_healing: return aim_spell(play, book, Direction::self, skilled);
        case book_of_clairvoyance:
            if (wears(play.level, hero, Slot::helm, cornuthaum) && play.you.role != Role::wizard)
                return play.say("Your mind's eye sees only the inside of your hat.");
            return see_vicinity(play, skilled || hero.has(Property::clairvoyance));
        case book_of_chain_lightning:
            return cast_chain_lightning(play, {.harm = Harm::shock,
                                               .dice = 2,
                                               .source = &hero,
                                               .potency = hero.level,
                                               .damage_bonus = damage_bonus(play),
                                               .factor = merlins_factor(play.game)});
        case book_of_protection: return raise_ward(play);
        case book_of_jumping: jump(play, 6 + 3 * std::max(1, rank_in(play.game, book) + 1)); return;
        case book_of_fireball:
        case book_of_cone_of_cold: return bombard(play, book);
        default: throw std::logic_error("a spell has no rule");
    }
}

void suffer_forgotten_spell(Play& play, ItemKind book) {
    play.say("What you recall of the spell is twisted, and twists your mind.");
    if (play.rules.forgotten_spells_cost_power)
        play.you.power = std::max(0, play.you.power - play.detail.die(power_cost(play.game, book)));
    const int third = spell_level(play.game, book) + 1;
    const int stunned_thirds = play.dice.weighted(std::array{0, 1, 2, 3}, [](int thirds) { return 4 - thirds; });
    extend_condition(play, play.hero(), Property::confusion, (3 - stunned_thirds) * third);
    extend_condition(play, play.hero(), Property::stunned, stunned_thirds * third);
}

void warn_of_fading(Play& play, int turns_left) {
    if (turns_left <= 100) play.say("The spell is all but gone from your mind.");
    else if (turns_left <= 500) play.say("You have to grope for the words of the spell.");
    else if (turns_left <= 1000) play.say("Parts of the spell come slowly to you.");
    else if (turns_left <= 2000) play.say("The spell is no longer fresh in your mind.");
}

/// Returns whether enough is left for the spell.
bool survives_amulet(Play& play, int power) {
    if (!has_amulet(play.game)) return true;
    play.say("The Amulet drinks some of your power.");
    play.you.power = std::max(0, play.you.power - play.detail.die(2 * power));
    return play.you.power >= power || play.refuse("You don't have enough energy to cast that spell.");
}

}  // namespace

void bombard(Play& play, ItemKind book) {
    const std::optional<Point> goal = choose_square(play, "Where do you want to cast the spell?");
    if (!goal) return;
    const Body* target = play.level.body_at(*goal);
    if (steps_between(*goal, play.hero().at) > 10 || is_rock(play.level.terrain(*goal)) ||
        (!play.sees(*goal) && (target == nullptr || !play.spots(*target))))
        return play.say("The spell fizzles out on the way.");
    const Point centre = last_open_square(play.level, play.hero().at, *goal);
    Point at = centre;
    for (int left = play.dice.between(2, 9); left > 0; --left) {
        explode(play, at,
                {.harm = harm_of(book),
                 .damage = std::max(1, play.hero().level / 2 + 1 + damage_bonus(play)),
                 .what = "a spell gone astray",
                 .source = &play.hero()});
        at = centre + Point{play.detail.between(-1, 1), 0};
        at.y += play.detail.between(-1, 1);
        if (is_rock(play.level.terrain(at))) at = centre;
    }
}

int casting_chance(const Game& game, ItemKind book) {
    if (game.rules.simple_casting)
        return attribute(game, Attribute::intelligence) + luck(game) >= 3 * spell_level(game, book) ? 100 : 0;
    const Body& hero = game.hero_body();
    const Spellcasting& role = game.role().spellcasting;
    const int level = spell_level(game, book);
    const int difficulty = 4 * (level - 1) - (6 * rank_in(game, book) + hero.level / 3 + 1);
    int chance = 11 * attribute(game, role.attribute) / 2;
    chance += difficulty > 0 ? -integer_root(900 * difficulty + 2000) : std::min(20, 15 * -difficulty / level);
    chance = std::clamp(chance, 0, 120);
    const Item* shield = game.level.equipped(hero, Slot::shield);
    if (shield != nullptr && shield->type().weight > info(small_shield).weight) chance /= book == role.special ? 2 : 4;
    const int burden = hindrance(game, book);
    return std::clamp(chance * (20 - burden) / 15 - burden, 0, 100);
}

bool spend_power(Play& play, int cost) {
    if (play.you.power < cost) return play.refuse("You lack the energy for that.");
    play.you.power -= cost;
    return true;
}

int power_cost(const Game& game, ItemKind book) {
    return (game.rules.simple_casting ? 1 : power_a_level) * spell_level(game, book);
}

bool cast_spell(Play& play, const KnownSpell& spell, const Command& command) {
    const ItemKind book = spell.book;
    const bool simple = play.rules.simple_casting;
    const int power = power_cost(play.game, book);
    if (play.hero().has(Property::stunned)) return play.refuse("You are too impaired to cast a spell.");
    if (play.rules.spells_have_casts && spell.casts_left <= 0) return play.refuse("That spell is spent.");
    if (memory_left(play.game, spell) == 0) {
        suffer_forgotten_spell(play, book);
        return true;
    }
    warn_of_fading(play, memory_left(play.game, spell));
    if (play.you.nutrition <= 10 && book != book_of_detect_food)
        return play.refuse("Hunger will not let you think of spells.");
    if (attribute(play.game, Attribute::strength) < (simple ? 6 : 4) && book != book_of_restore_ability)
        return play.refuse("You are too feeble to shape a spell.");
    if (!insist_on(play, Need::light_load)) return true;
    if (power > play.you.power) return play.refuse("You don't have enough energy to cast that spell.");
    const bool skilled = play.you.skills[school_of(play.game, book)] >= Proficiency::skilled;
    const bool aimed = needs_direction(play.rules, book, skilled);
    const std::optional<Direction> direction = aimed ? choose_aim(play, command) : Direction::self;
    if (!direction || !dares_to_aim(play, book, *direction)) return false;

    if (!survives_amulet(play, power)) return true;
    change_nutrition(play, -hunger_cost(play, book));
    if (play.rules.spells_have_casts) --play.you.spell_of(book)->casts_left;
    const bool works = !play.confused() && play.dice.chance(casting_chance(play.game, book), 100);
    play.you.power -= works ? power : power / 2;
    if (!works) {
        play.say("You fail to cast the spell correctly.");
        return true;
    }
    exercise(play, Attribute::wisdom);
    practise(play, school_of(play.game, book), spell_level(play.game, book));
    if (aimed) aim_spell(play, book, *direction, skilled);
    else work_spell(play, book, skilled);
    return true;
}

}  // namespace naiad
