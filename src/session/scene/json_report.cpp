#include <nlohmann/json.hpp>

#include <utility>
#include "base/text.hpp"
#include "rules/magic/study.hpp"
#include "session/scene/report.hpp"
#include "world/make/named_features.hpp"
#include "world/play/play.hpp"
#include "world/query/belongings.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

using Json = nlohmann::ordered_json;

/// The names of those that hold.
Json holding(std::initializer_list<std::pair<const char*, bool>> states) {
    Json names = Json::array();
    for (const auto& [name, holds] : states) {
        if (holds) names.push_back(name);
    }
    return names;
}

class Reporter {
public:
    explicit Reporter(const SceneRun& run)
        : run_(run), game_(run.game), level_(run.game.level), hero_(run.game.hero_body()) {}

    Json report() const {
        Json report{{"seed", game_.seed},
                    {"turn", game_.turn},
                    {"depth", level_.depth},
                    {"dead", game_.ending && game_.ending->died()},
                    {"ending", game_.ending ? Json(game_.ending->cause) : Json()},
                    {"here", feature_name(level_.tile(hero_.at))}};
        add_happenings(report);
        report["hero"] = hero();
        add_items(report);
        report["monsters"] = monsters();
        report["features"] = features();
        report["traps"] = Json::array();
        for (const Trap& trap : level_.traps())
            report["traps"].push_back({{"at", position(trap.at)}, {"name", info(trap.kind).name}});
        return report;
    }

private:
    Json position(Point at) const { return {at.x - run_.origin.x, at.y - run_.origin.y}; }

    void add_happenings(Json& report) const {
        for (const char* list : {"messages", "events", "asked", "genocided"}) report[list] = Json::array();
        for (const Message& message : messages_of(game_)) report["messages"].push_back(message.text);
        for (const std::string_view event : game_.happenings.events) report["events"].push_back(event);
        for (const Asking& asking : run_.asked) report["asked"].push_back(name_of(asking.topic));
        game_.census.genocided.for_each(
            [&](Species species) { report["genocided"].push_back(game_.species(species).name); });
    }

    Json properties() const {
        PropertySet has = hero_.properties();
        if (has.has(Property::very_fast)) has.add(Property::speed);
        for (const Property unlisted :
             {Property::infravision, Property::protection, Property::drain_resistance, Property::sickness_resistance,
              Property::stoning_resistance, Property::flying, Property::half_spell_damage,
              Property::half_physical_damage, Property::energy_regeneration}) {
            has.remove(unlisted);
        }
        Json names = Json::array();
        has.for_each([&](Property property) { names.push_back(replaced(name_of(property), '_', '-')); });
        for (const Json& name : holding({{"lycanthropy", game_.hero.lycanthropy.has_value()},
                                         {"punished", game_.hero.punished},
                                         {"trapped", hero_.stuck_turns > 0},
                                         {"engulfed", game_.hero.engulfed()}}))
            names.push_back(name);
        return names;
    }

    Json hero() const {
        const Hero& you = game_.hero;
        Json hero{{"at", position(hero_.at)}, {"hp", hero_.hit_points},  {"max_hp", hero_.max_hit_points},
                  {"pw", you.power},          {"max_pw", you.max_power}, {"ac", armor_class(game_, hero_)},
                  {"level", hero_.level},     {"xp", you.experience}};
        for (const Attribute which : all_of<Attribute>) hero[attribute_key(which)] = attribute(game_, which);
        for (const Attribute which :
             {Attribute::strength, Attribute::wisdom, Attribute::dexterity, Attribute::constitution}) {
            hero["exercise"][attribute_key(which)] = you.exercise[which];
        }
        hero.update({{"luck", you.luck},
                     {"gold", gold_of(level_, hero_)},
                     {"nutrition", you.nutrition},
                     {"alignment", name_of(you.alignment)},
                     {"alignment_record", you.alignment_record},
                     {"gender", name_of(hero_.gender)},
                     {"form", game_.polymorphed() ? Json(hero_.species().name) : Json()},
                     {"has", properties()},
                     {"spells", Json::array()}});
        for (const KnownSpell& spell : you.spells) {
            if (memory_left(game_, spell) > 0) hero["spells"].push_back(info(spell.book).name);
        }
        return hero;
    }

    void describe(const Item& item, Json& entry) const {
        entry.update(
            {{"class", name_of(item.item_class())},
             {"name", item.type().name},
             {"count", item.count},
             {"buc", name_of(item.beatitude)},
             {"enchantment", item.enchantment},
             {"charges", item.charges},
             {"erosion", item.erosion + item.corrosion},
             {"artifact", item.artifact == Artifact::none ? Json() : Json(item.legend().name)},
             {"is", holding({{"equipped", item.worn() || item.slot == Slot::weapon},
                             {"proof", item.is(ItemFlag::proof)},
                             {"greased", item.is(ItemFlag::greased)},
                             {"diluted", item.is(ItemFlag::diluted)},
                             {"poisoned", item.is(ItemFlag::poisoned)},
                             {"lit", item.is(ItemFlag::lit)},
                             {"locked", item.is(ItemFlag::locked)},
                             {"buried", item.place == Place::buried},
                             {"identified", !item.type().appearance.empty() && knows_kind(game_, item.kind)}})}});
    }

    void add_items(Json& report) const {
        report["inventory"] = Json::array();
        for (const Item& item : level_.pack(hero_)) {
            if (item.kind == ItemKind::gold_piece) continue;
            describe(item, report["inventory"].emplace_back(Json{{"letter", std::string(1, item.letter)}}));
        }
        report["floor"] = Json::array();
        for (const Item& item : level_.items) {
            if (is_any_of(item.place, Place::floor, Place::buried))
                describe(item, report["floor"].emplace_back(Json{{"at", position(item.at)}}));
        }
    }

    Json monsters() const {
        Json list = Json::array();
        for (const Body& monster : level_.bodies) {
            if (monster.is_hero()) continue;
            list.push_back({{"at", position(monster.at)},
                            {"name", monster.species().name},
                            {"hp", monster.hit_points},
                            {"max_hp", monster.max_hit_points},
                            {"attitude", name_of(monster.attitude)},
                            {"carrying", level_.pack(monster).size()},
                            {"is", holding({{"asleep", !monster.can_act()},
                                            {"fleeing", monster.is(Mood::fleeing)},
                                            {"confused", monster.has(Property::confusion)},
                                            {"stunned", monster.has(Property::stunned)},
                                            {"blind", monster.has(Property::blindness)},
                                            {"invisible", monster.has(Property::invisibility)},
                                            {"fast", monster.has(Property::speed)},
                                            {"slow", monster.has(Property::slow)},
                                            {"cancelled", monster.is(Mood::cancelled)},
                                            {"trapped", monster.stuck_turns > 0}})}});
        }
        return list;
    }

    Json features() const {
        Json list = Json::array();
        whole_map.for_each([&](Point at) {
            using enum Terrain;
            if (is_any_of(level_.terrain(at), stone, floor, wall, corridor, secret_corridor)) return;
            list.push_back({{"at", position(at)}, {"name", feature_name(level_.tile(at))}});
        });
        return list;
    }

    const SceneRun& run_;
    const Game& game_;
    const Level& level_;
    const Body& hero_;
};

}  // namespace

std::string json_report(const SceneRun& run) { return Reporter(run).report().dump(); }

}  // namespace naiad
