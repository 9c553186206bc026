#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "session/scene/scene.hpp"
#include "world/make/named_features.hpp"

namespace naiad {
namespace {

/// TOML escapes a text as fmt does, if it is printable.
std::string in_quotes(std::string_view text) { return fmt::format("{:?}", printable(text)); }

std::string item_text(const SceneItem& item) {
    return in_quotes(fmt::format("{}{}{}{}", item.worn ? "worn " : "", item.wielded ? "wielded " : "",
                                 item.unknown ? "unknown " : "", item.description));
}

std::string list_of(const auto& things, auto text_of, std::string_view separator = ", ") {
    std::vector<std::string> texts;
    for (const auto& thing : things) texts.push_back(text_of(thing));
    return joined(texts, separator);
}

std::string lines_list(const auto& things, auto text_of) {
    return "[\n    " + list_of(things, text_of, ",\n    ") + ",\n]";
}

std::string tile_text(const Tile& tile) {
    const bool is_looted = tile.is(TileFlag::looted) && is_any_of(tile.terrain, Terrain::fountain, Terrain::sink);
    return in_quotes(is_looted ? "looted " + words_of(tile.terrain) : std::string(feature_name(tile)));
}

std::string monster_text(const SceneMonster& monster) {
    const std::string attitude = monster.attitude == Attitude::hostile ? "" : words_of(monster.attitude) + " ";
    return in_quotes(fmt::format("{}{}{}{}", attitude, monster.asleep ? "asleep " : "",
                                 monster.unarmed ? "unarmed " : "", monster.name));
}

std::string placement_text(const Placement& placement) {
    std::string text = fmt::format("{{at = [{}, {}]", placement.offset.x, placement.offset.y);
    if (placement.feature) text += ", feature = " + tile_text(*placement.feature);
    if (placement.trap) text += ", trap = " + in_quotes(info(*placement.trap).name);
    if (placement.monster) text += ", monster = " + monster_text(*placement.monster);
    if (!placement.items.empty()) text += ", items = [" + list_of(placement.items, item_text) + "]";
    return text + "}";
}

class SceneWriter {
public:
    std::string text;

    void add_ground(const Scene& scene) {
        if (const Ruleset* known = ruleset_named(scene.rules.name)) add("rules", in_quotes(known->name));
        add("depth", scene.depth);
        if (scene.town) add("town", true);
        if (!scene.map.empty()) add("map", "'''\n" + joined(scene.map, "\n") + "\n'''");
        if (scene.here) add("here", tile_text(*scene.here));
        if (!scene.placements.empty()) add("place", lines_list(scene.placements, placement_text));
        if (!scene.genocided.empty())
            add("genocided", lines_list(scene.genocided, [](Species gone) { return in_quotes(species_name(gone)); }));
        add("do", "[]");
    }

    void add_hero(const SceneHero& hero) {
        text += "\n[hero]\n";
        add("role", in_quotes(words_of(hero.role)));
        add("race", in_quotes(words_of(hero.race)));
        add("gender", in_quotes(words_of(hero.gender)));
        add("alignment", in_quotes(words_of(hero.alignment)));
        if (hero.kit) text += fmt::format("kit = true\npet = {}\ngrown = {}\n", hero.pet, hero.grown);
        if (hero.form) add("form", in_quotes(species_name(*hero.form)));
        add_figures(hero);
        add_abilities(hero);
        add("known", hero.known);
        if (!hero.carrying.empty()) add("carrying", lines_list(hero.carrying, item_text));
    }

private:
    void add(std::string_view key, const auto& value) { text += fmt::format("{} = {}\n", key, value); }
    void add(std::string_view key, const std::optional<int>& value) {
        if (value) add(key, *value);
    }

    void add_figures(const SceneHero& hero) {
        add("level", hero.level);
        add("hp", hero.hit_points);
        add("max_hp", hero.max_hit_points);
        add("pw", hero.power);
        add("max_pw", hero.max_power);
        for (const Attribute which : all_of<Attribute>) add(attribute_key(which), hero.attributes[which]);
        add("luck", hero.luck);
        add("gold", hero.gold);
        add("nutrition", hero.nutrition);
        add("alignment_record", hero.alignment_record);
        if (hero.since_prayer) add("since_prayer", hero.since_prayer);
        else add("prayer_timeout", hero.prayer_timeout);
    }

    void add_abilities(const SceneHero& hero) {
        std::vector<std::string> has;
        hero.has.for_each([&](Property property) { has.push_back(in_quotes(words_of(property))); });
        if (!has.empty()) add("has", "[" + joined(has, ", ") + "]");
        if (!hero.spells.empty())
            add("spells", "[" + list_of(hero.spells, [](ItemKind book) { return in_quotes(info(book).name); }) + "]");
        std::vector<std::string> skills;
        for (const Skill skill : all_of<Skill>) {
            if (hero.skills[skill])
                skills.push_back(fmt::format("{} = {}", name_of(skill), in_quotes(words_of(*hero.skills[skill]))));
        }
        if (!skills.empty()) add("skills", "{" + joined(skills, ", ") + "}");
    }
};

}  // namespace

std::string scene_text(const Scene& scene) {
    SceneWriter writer;
    writer.add_ground(scene);
    writer.add_hero(scene.hero);
    return writer.text;
}

}  // namespace naiad
