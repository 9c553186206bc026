#include "rules/magic/insight.hpp"

#include <fmt/format.h>

#include <functional>
#include <utility>
#include "base/text.hpp"
#include "lore/words/english.hpp"
#include "rules/body/skills.hpp"
#include "world/play/exercise.hpp"
#include "world/play/inventory.hpp"
#include "world/play/prayer_timeout.hpp"
#include "world/query/load.hpp"
#include "world/query/measures.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

std::string_view standing_word(int record) {
    if (record >= 20) return "piously";
    if (record >= 14) return "devoutly";
    if (record >= 9) return "fervently";
    if (record >= 4) return "stridently";
    if (record >= 0) return "barely";
    return record > sinful_record ? "poorly" : "sinfully ill";
}

std::string describe(Property property) {
    switch (property) {
        case Property::see_invisible: return "You can see the invisible.";
        case Property::detect_monsters: return "You sense monsters everywhere.";
        case Property::aggravate_monster: return "You aggravate monsters.";
        case Property::conflict: return "You cause conflict.";
        case Property::hunger: return "You hunger rapidly.";
        case Property::searching: return "You search without trying.";
        case Property::speed: return "You are fast.";
        case Property::life_saving: return "Your life will be saved.";
        case Property::very_fast:
        case Property::slow:
        case Property::flying:
        case Property::stunned:
        case Property::deaf:
        case Property::sick:
        case Property::fumbling:
        case Property::unchanging:
        case Property::helpless: return fmt::format("You are {}.", words_of(property));
        default: return fmt::format("You have {}.", property == Property::vomiting ? "nausea" : words_of(property));
    }
}

std::string describe_skill_in_hand(const Game& game) {
    const Item* weapon = game.level.equipped(game.hero_body(), Slot::weapon);
    if (weapon != nullptr && !weapon->type().is_weapon_or_weapon_tool()) return "What you wield is no weapon.";
    if (!game.rules.has_skills) return weapon == nullptr ? "You fight with bare hands." : "You wield a weapon.";
    const Skill skill = weapon == nullptr ? Skill::bare_hands : weapon->type().skill;
    return fmt::format("Your skill in {} is: {}.", skill_name(game, skill), words_of(game.hero.skills[skill]));
}

}  // namespace

void tell_of_health(Play& play, const Body& body) {
    std::string state = fmt::format("Level {}  HP {}({})  AC {}", body.level, body.hit_points, body.max_hit_points,
                                    armor_class(play.game, body));
    if (!body.hostile() && !body.is_hero()) state += ", " + words_of(body.attitude);
    for (const Mood mood : {Mood::asleep, Mood::fleeing, Mood::cancelled})
        state += body.is(mood) ? ", " + words_of(mood) : "";
    using enum Property;
    for (const Property shown :
         {speed, very_fast, slow, invisibility, confusion, stunned, blindness, sick, stoning, sliming, helpless}) {
        state += body.has(shown) ? ", " + words_of(shown) : "";
    }
    play.say("Status of {}:  {1}.",
             body.is_hero() ? play.you.name : body_name(in_plain_view(play.game, body), Article::the), state);
}

void probe(Play& play, Body& body) {
    tell_of_health(play, body);
    std::vector<std::string> lines;
    for (Item& item : play.level.pack(body)) {
        item.known |= {Known::looks, Known::lock, Known::contents};
        lines.push_back(play.words("{}", item));
    }
    if (!body.is_hero() && !lines.empty()) play.show_page("It carries:", std::move(lines));
}

void probe_floor(Play& play) {
    std::vector<std::string> lines;
    for (const Item& item : play.level.buried()) {
        if (item.at == play.hero().at) lines.push_back(play.words("{}", item));
    }
    if (lines.empty()) play.say("You probe beneath the floor, and find nothing.");
    else play.show_page("Buried here:", std::move(lines));
}

void list_contents(Play& play, Item& container) {
    container.known.add(Known::contents);
    std::vector<std::string> lines;
    for (Item& item : play.level.contents(container)) {
        glance_at(play, item);
        lines.push_back(play.words("{}", item));
    }
    if (lines.empty()) play.say("{The} is empty.", container);
    else play.show_page(play.words("Contents of {the}:", container), std::move(lines));
}

std::vector<std::string> known_attributes(const Game& game) {
    const Hero& hero = game.hero;
    const Body& body = game.hero_body();
    std::vector<std::string> lines{
        fmt::format("You are {}, a level {} {} {}{}.", with_article(rank_title(game.role(), body.gender, body.level)),
                    body.level, name_of(body.gender), game.race_prefix(),
                    role_name(hero.role, body.gender, game.rules.roles)),
        fmt::format("You are {}, and serve {}.", name_of(hero.alignment), game.god(hero.alignment)),
        fmt::format("You are on {}, on turn {}.", level_label(*game.atlas, game.level.address()), game.turn),
        fmt::format("You are {}, and {}.", hero.hunger == Hunger::fed ? "not hungry" : name_of(hero.hunger),
                    name_of(hero.burden)),
        describe_skill_in_hand(game),
        fmt::format("You have {}.", counted(hero.experience, "experience point")),
        fmt::format("You carry a weight of {}, and can carry {} at ease.", carried_weight(game.level, body),
                    carrying_capacity(game))};
    for (const Attribute which : all_of<Attribute>) {
        const auto shown = [&](int value) {
            return which == Attribute::strength ? strength_text(value) : std::to_string(value);
        };
        const int peak = hero.peak_attributes[which];
        lines.push_back(fmt::format("Your {} is {}{}.", name_of(which), shown(attribute(game, which)),
                                    peak > hero.attributes[which] ? ", down from " + shown(peak) : ""));
    }
    return lines;
}

std::vector<std::string> hidden_attributes(const Game& game) {
    std::vector<std::string> lines{fmt::format("You are {} aligned.", standing_word(game.hero.alignment_record))};
    game.hero_body().properties().for_each([&](Property property) { lines.push_back(describe(property)); });
    if (game.hero.divine_anger > 0) lines.emplace_back("Your god is angry with you.");
    lines.emplace_back(game.hero.prayer_timeout > 0 ? "It is too soon to pray without need."
                                                    : "Your god would not mind a prayer.");
    if (game.hero.knacks.has(Knack::crowned)) lines.emplace_back("You have been crowned.");
    if (game.hero.lycanthropy)
        lines.push_back(fmt::format("You are {}.", with_article(species_name(*game.hero.lycanthropy))));
    if (const int fortune = luck(game); fortune != 0) {
        lines.push_back(
            fmt::format("You are {}{}.", magnitude(fortune) >= 5 ? "very " : "", fortune > 0 ? "lucky" : "unlucky"));
    }
    return lines;
}

void enlighten(Play& play) {
    play.say("You feel self-knowledgeable...");
    play.show_page("You know this of yourself:", hidden_attributes(play.game));
    if (play.you.prayer_timeout == 0) clear_prayer_timeout(play);
    exercise(play, Attribute::wisdom);
    play.say("The feeling subsides.");
}

}  // namespace naiad
