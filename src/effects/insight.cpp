#include "effects/insight.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "effects/attributes.hpp"
#include "query/measures.hpp"
#include "words/english.hpp"

namespace naiad {
namespace {

constexpr int beginner_experience = 500;

std::string_view standing_word(int record) {
    if (record >= 20) return "piously";
    if (record >= 14) return "devoutly";
    if (record >= 9) return "fervently";
    if (record >= 4) return "stridently";
    if (record >= 0) return "barely";
    return record > -4 ? "poorly" : "sinfully ill";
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

}  // namespace

bool sense_monsters(Play& play) {
    std::vector<Glimpse> glimpses;
    for (const Body& monster : play.level.bodies) {
        if (monster.is_hero()) continue;
        glimpses.push_back({.at = monster.at, .symbol = monster.species().symbol, .colour = monster.species().colour});
    }
    if (glimpses.empty()) return false;
    play.say("You sense the presence of monsters.");
    play.show_glimpses(std::move(glimpses));
    return true;
}

bool sense_items(Play& play) {
    bool any = false;
    for (const Item& item : play.level.items) {
        const bool on_monster = item.place == Place::pack && item.carrier != play.you.body;
        if (!on_monster && !is_any_of(item.place, Place::floor, Place::buried)) continue;
        const Point at = on_monster ? play.level.bodies[item.carrier].at : item.at;
        Memory& memory = play.level.memory[at];
        memory.recalled.add(Recalled::item);
        memory.item = item.kind;
        memory.species = item.species.value_or(Species{});
        play.level.unremembered.add(at);
        any = true;
    }
    if (any) play.say("You sense the presence of objects.");
    return any;
}

void feel_strange(Play& play, std::string_view feeling) {
    if (play.you.experience >= beginner_experience) return play.say("{}", feeling);
    play.say("You have a {} feeling for a moment, then it passes.", play.hallucinating() ? "normal" : "strange");
}

std::vector<std::string> known_attributes(const Game& game) {
    const Hero& hero = game.hero;
    const Body& body = game.hero_body();
    std::vector<std::string> lines{
        fmt::format("You are {}, a level {} {} {} {}.", with_article(rank_title(hero.role, body.gender, body.level)),
                    body.level, name_of(body.gender), info(hero.race).adjective, role_name(hero.role, body.gender)),
        fmt::format("You are {}, and serve {}.", name_of(hero.alignment),
                    info(hero.pantheon).gods[index_of(hero.alignment)]),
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
    if (const int fortune = luck(game); fortune != 0) {
        lines.push_back(
            fmt::format("You are {}{}.", magnitude(fortune) >= 5 ? "very " : "", fortune > 0 ? "lucky" : "unlucky"));
    }
    return lines;
}

void enlighten(Play& play) {
    play.say("You feel self-knowledgeable...");
    play.show_page("You know this of yourself:", hidden_attributes(play.game));
    exercise(play, Attribute::wisdom);
    play.say("The feeling subsides.");
}

}  // namespace naiad
