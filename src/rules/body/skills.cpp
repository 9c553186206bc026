#include "rules/body/skills.hpp"
#include <algorithm>
#include "base/text.hpp"
#include "rules/combat/weapon.hpp"
#include "world/play/inventory.hpp"

namespace naiad {
namespace {

int rank_of(const Hero& hero, Skill skill) { return static_cast<int>(hero.skills[skill]); }

/// The slots that it takes to reach a rank from the one below.
int slots_for(Skill skill, int rank) {
    return is_any_of(skill, Skill::bare_hands, Skill::riding) ? (rank + 1) / 2 : rank;
}

int free_slots(const Game& game) {
    int slots = game.hero_body().level - 1 + (game.hero.knacks.has(Knack::crowned) ? 1 : 0);
    EnumArray<Skill, int> counted;
    for (const Skill skill : game.hero.advances)
        slots -= slots_for(skill, rank_of(game.hero, skill) - counted[skill]++);
    return slots;
}

}  // namespace

void practise(Play& play, Skill skill, int amount) {
    if (skill == Skill::none || !play.rules.has_skills) return;
    const bool could = can_advance(play.game, skill);
    play.you.practice[skill] = std::min(play.you.practice[skill] + amount, 10'000);
    if (!could && can_advance(play.game, skill))
        play.say("You feel more confident in your skills.  #enhance would make it count.");
}

std::string skill_name(const Game& game, Skill skill) {
    if (skill == Skill::bare_hands) return knows_martial_arts(game) ? "martial arts" : "bare handed combat";
    if (skill == Skill::two_handed_sword) return "two-handed sword";
    if (skill == Skill::pick_axe) return "pick-axe";
    if (skill == Skill::polearm) return "polearms";
    if (skill == Skill::two_weapons) return "two weapon combat";
    return words_of(skill) + (skill >= Skill::attack && skill <= Skill::matter ? " spells" : "");
}

bool can_advance(const Game& game, Skill skill) {
    return is_practised_enough(game, skill) && free_slots(game) >= slots_for(skill, rank_of(game.hero, skill) + 1);
}

bool is_practised_enough(const Game& game, Skill skill) {
    const Hero& hero = game.hero;
    const int next = rank_of(hero, skill) + 1;
    return hero.practice[skill] >= 20 * next * next && hero.skills[skill] < highest_proficiency(game, skill);
}

void advance(Play& play, Skill skill) {
    play.you.skills[skill] = all_of<Proficiency>[rank_of(play.you, skill) + 1];
    play.you.advances.push_back(skill);
    recognise_books(play);
    play.say("You are now {} in {1}.", words_of(play.you.skills[skill]), skill_name(play.game, skill));
}

void forget_advances(Play& play, int count) {
    std::vector<Skill>& advances = play.you.advances;
    for (; count > 0 && !advances.empty(); --count) {
        const auto advance = advances.begin() + play.detail.below(static_cast<int>(advances.size()));
        const Skill skill = *advance;
        advances.erase(advance);
        const int rank = std::max(0, rank_of(play.you, skill) - 1);
        play.you.skills[skill] = all_of<Proficiency>[rank];
        play.you.practice[skill] = 20 * rank * rank;
        play.say("Some of your training in {} is gone.", skill_name(play.game, skill));
    }
}

void forget_unaffordable_skills(Play& play) {
    while (free_slots(play.game) < 0 && !play.you.advances.empty()) {
        const Skill skill = play.you.advances.back();
        play.you.advances.pop_back();
        play.you.skills[skill] = all_of<Proficiency>[std::max(0, rank_of(play.you, skill) - 1)];
    }
}

Proficiency highest_proficiency(const Game& game, Skill skill) {
    const Hero& hero = game.hero;
    const auto& own_limits = game.role().own_limits;
    const auto* own = std::ranges::find(own_limits, skill, &SkillLimit::skill);
    return std::max(own == own_limits.end() ? highest_proficiency(hero.role, skill) : own->highest,
                    hero.god_given_skills.has(skill) ? Proficiency::basic : Proficiency::unskilled);
}

}  // namespace naiad
