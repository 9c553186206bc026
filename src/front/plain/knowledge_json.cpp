#include "front/plain/knowledge_json.hpp"

#include "front/console/status_lines.hpp"

namespace naiad {
namespace {

Json record_of(const Question& question) {
    Json options = Json::array();
    for (const Option& option : question.options)
        options.push_back({{"heading", option.heading},
                           {"text", option.text},
                           {"count", option.count},
                           {"key", std::string(option.key == 0 ? 0 : 1, option.key)}});
    return {{"form", name_of(question.form)},
            {"topic", name_of(question.topic)},
            {"prompt", question.prompt},
            {"keys", question.keys},
            {"options", options}};
}

Json record_of(const Sighting& monster) {
    return {{"name", monster.name},
            {"species", species_name(monster.species)},
            {"attitude", name_of(monster.attitude)},
            {"at", {monster.at.x, monster.at.y}}};
}

Json record_of(const Message& message) { return {{"text", message.text}, {"lines", message.lines}}; }

Json record_of(const Epilogue& epilogue) {
    return {{"died", epilogue.died}, {"cause", epilogue.cause}, {"score", epilogue.score}};
}

Json record_of(const PackEntry& item) { return json_of(item); }

Json list_of(const auto& things) {
    Json list = Json::array();
    for (const auto& thing : things) list.push_back(record_of(thing));
    return list;
}

}  // namespace

Json json_of(const Status& status) {
    Json json{{"name", status.name},
              {"title", status.title},
              {"role", name_of(status.role)},
              {"race", name_of(status.race)},
              {"gender", name_of(status.gender)},
              {"alignment", name_of(status.alignment)},
              {"place", status.place},
              {"branch", name_of(status.branch)},
              {"depth", status.depth},
              {"turn", status.turn},
              {"score", status.score},
              {"gold", status.gold},
              {"hp", status.hit_points},
              {"max_hp", status.max_hit_points},
              {"pw", status.power},
              {"max_pw", status.max_power},
              {"ac", status.armor_class},
              {"level", status.level},
              {"xp", status.experience},
              {"conditions", troubles_of(status)}};
    for (const Attribute which : all_of<Attribute>)
        json[std::string(name_of(which).substr(0, 3))] = status.attributes[which];
    return json;
}

Json json_of(const PackEntry& item) {
    return {{"letter", std::string(item.letter == 0 ? 0 : 1, item.letter)},
            {"text", item.text},
            {"class", name_of(item.item_class)},
            {"count", item.count},
            {"note", item.note}};
}

Json knowledge_json(const Session& session, const View& view, std::span<const Message> messages) {
    std::vector<std::string> map(map_height, " ");
    whole_map.for_each([&](Point at) { map[at.y] += view.map[at].symbol; });
    return {{"messages", list_of(messages)},
            {"status", json_of(view.status)},
            {"at", {view.hero.x, view.hero.y}},
            {"inventory", list_of(view.pack)},
            {"underfoot", list_of(view.underfoot)},
            {"monsters", list_of(view.monsters)},
            {"map", map},
            {"question", session.question() != nullptr ? record_of(*session.question()) : Json()},
            {"ending", view.epilogue ? record_of(*view.epilogue) : Json()}};
}

}  // namespace naiad
