#include "session/spoilers/topics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "lore/roles/role.hpp"
#include "lore/words/item_request.hpp"
#include "protocol/character.hpp"
#include "session/odds/events.hpp"
#include "session/spoilers/corpse_topics.hpp"
#include "session/spoilers/deed_topics.hpp"
#include "session/spoilers/feature_topics.hpp"
#include "session/spoilers/figures.hpp"
#include "session/spoilers/site_topics.hpp"
#include "world/make/hero_maker.hpp"
#include "world/state/game.hpp"

namespace naiad {
namespace {

struct ClassTopic {
    std::string_view name;
    ItemClass item_class;
    std::vector<std::string> columns;  // after the name
};

std::vector<ClassTopic> class_topics() {
    const std::vector<std::string> plain{"probability", "cost", "weight"};
    return {{"weapons",
             ItemClass::weapon,
             {"appearance", "probability", "cost", "weight", "damage_small", "extra_small", "damage_large",
              "extra_large", "to_hit", "kind", "material"}},
            {"armor",
             ItemClass::armor,
             {"probability", "cost", "weight", "kind", "ac_bonus", "magic_cancellation", "delay", "confers"}},
            {"rings", ItemClass::ring, {"cost", "weight", "confers"}},
            {"amulets", ItemClass::amulet, {"probability", "cost", "weight", "confers"}},
            {"tools", ItemClass::tool, {"appearance", "probability", "cost", "weight", "material"}},
            {"food", ItemClass::food, {"probability", "cost", "weight", "nutrition", "delay"}},
            {"potions", ItemClass::potion, plain},
            {"scrolls", ItemClass::scroll, plain},
            {"spellbooks", ItemClass::spellbook, {"probability", "cost", "spell_level", "kind", "aim"}},
            {"wands", ItemClass::wand, {"probability", "cost", "weight", "aim"}},
            {"gems", ItemClass::gem, {"appearance", "probability", "cost", "weight", "traits"}}};
}

Table class_table(const ClassTopic& topic, const Catalogue& catalogue, Extent extent) {
    std::vector<ItemInfo> rows;
    std::ranges::copy_if(catalogue.of(topic.item_class), std::back_inserter(rows), &ItemInfo::exists);
    Table table = item_figures(rows);
    table.title = capitalised(topic.name);
    if (extent == Extent::whole) return table;
    std::vector<std::string> columns{"name"};
    columns.insert(columns.end(), topic.columns.begin(), topic.columns.end());
    if (topic.item_class != ItemClass::ring) table.notes = {"Probability is within the class, out of about 1000."};
    return with_columns(table, columns);
}

template <class Enum>
std::string members_of(const EnumSet<Enum>& set) {
    std::vector<std::string> words;
    set.for_each([&](Enum member) { words.push_back(words_of(member)); });
    return joined(words, ", ");
}

std::string abilities_text(const auto& abilities) {
    std::vector<std::string> words;
    for (const Ability& ability : abilities)
        words.push_back(fmt::format("{} ({})", words_of(ability.property), ability.level));
    return joined(words, ", ");
}

std::vector<Field> with_attributes(std::vector<Field> row, const Attributes& attributes) {
    for (const int value : attributes) row.emplace_back(value);
    return row;
}

Tables role_tables(Roster roster) {
    Table roles{.title = "Roles",
                .columns = {"role", "races", "alignments", "abilities"},
                .notes = {"An ability comes at the level in brackets."}};
    Table bases{.title = "Least starting figures",
                .columns = {"role", "hp", "pw", "str", "int", "wis", "dex", "con", "cha"},
                .notes = {"The race adds to hit points and power, and attributes are raised until they total 75."}};
    for (const RoleInfo& role : roles_of(roster)) {
        if (role.races.empty()) continue;
        roles.rows.push_back({std::string(role.name), members_of(role.races), members_of(role.alignments),
                              abilities_text(role.abilities)});
        bases.rows.push_back(with_attributes(
            {std::string(role.name), role.hit_points.start.fixed, role.power.start.fixed}, role.base_attributes));
    }
    Table races{.title = "Races and their highest attributes",
                .columns = {"race", "alignments", "abilities", "str", "int", "wis", "dex", "con", "cha"},
                .notes = {"Strength 18/01 to 18/100 counts as 19 to 118."}};
    for (const Race race : all_of<Race>) {
        races.rows.push_back(
            with_attributes({words_of(race), members_of(info(race).alignments), abilities_text(info(race).abilities)},
                            info(race).most_attributes));
    }
    return roster == Roster::fixed ? Tables{roles, bases} : Tables{roles, bases, races};
}

/// One row of a table: as it is for a program, and with a line for each figure for a reader.
Table one_row(const Table& table, std::size_t row, std::string_view title, Extent extent) {
    Table whole{.title = capitalised(title), .columns = table.columns, .rows = {table.rows[row]}};
    if (extent == Extent::whole) return whole;
    const Table filled = with_columns(whole, whole.columns);
    Table card{.title = whole.title, .columns = {"figure", "value"}};
    for (std::size_t column = 0; column < filled.columns.size(); ++column) {
        card.rows.push_back({replaced(filled.columns[column], '_', ' '), filled.rows.front()[column]});
    }
    return card;
}

std::optional<Tables> look_up(std::string_view name, Edition edition, Extent extent) {
    if (const std::optional<Species> species = catalogues[edition].species_for(species_named(name))) {
        const SpeciesInfo& row = info(edition, *species);
        return Tables{one_row(monster_figures(std::vector{row}), 0, row.name, extent)};
    }
    // The reader of items would take a monster of another edition for a slip: "lizard" for "wizard lock".
    if (species_named(name)) return std::nullopt;
    const ItemReading read = read_item_request(name, nullptr, edition);
    if (read.reading != Reading::understood) return std::nullopt;

    Tables tables;
    if (const Table artifact = artifact_figures({&catalogues[edition].artifacts[read.request.artifact], 1});
        !artifact.rows.empty())
        tables.push_back(one_row(artifact, 0, info(read.request.artifact).name, extent));
    const Artifact named = read.request.artifact;
    for (const ItemKind kind :
         named == Artifact::none ? read.request.kinds : std::vector{catalogues[edition].artifacts[named].kind}) {
        if (!catalogues[edition].has(kind)) continue;
        Table& table = tables.emplace_back(
            one_row(item_figures(catalogues[edition].between(kind, kind)), 0, full_name(kind, edition), extent));
        if (shuffled_range_of(kind) != nullptr && catalogues[edition].items[kind].joins_shuffle())
            table.notes = {"Its appearance, colour and material are drawn anew in each game."};
    }
    return tables.empty() ? std::nullopt : std::optional(tables);
}

std::optional<Tables> look_up_corpse(std::string_view name, const Ruleset& rules, Extent extent) {
    const ItemRequest request = read_item_request(name, nullptr, rules.items).request;
    const std::optional<Species> species = catalogues[rules.items].species_for(request.species);
    if (!species || request.kinds != std::vector{ItemKind::corpse}) return std::nullopt;
    const std::string title = std::string(species_name(*species)) + " corpse";
    const Table table = corpse_table(rules, *species);
    if (table.rows.empty()) return Tables{{.title = capitalised(title), .notes = {"It leaves none."}}};
    Tables tables{one_row(table, 0, title, extent)};
    if (extent == Extent::readable) std::ranges::move(odds_of_eating(rules, *species), std::back_inserter(tables));
    return tables;
}

/// Some places bear the name of a monster, whose figures alone are what a program gets.
std::optional<Tables> with_designs(std::optional<Tables> found, std::string_view name, const Ruleset& rules,
                                   Extent extent) {
    const Locality* locality = locality_named(name, catalogues[rules.items].places);
    if (locality == nullptr) return found;
    if (!species_named(name)) found.reset();
    if (extent == Extent::whole) return found ? found : Tables{design_table(*locality, rules)};
    Tables tables = found.value_or(Tables{});
    std::ranges::move(design_drawings(*locality, rules), std::back_inserter(tables));
    return tables;
}

bool is_topic(std::string_view subject, std::string_view topic) {
    return subject == topic || std::string(subject) + "s" == topic;
}

Table event_table() {
    Table table{.title = "Events",
                .columns = {"name", "meaning"},
                .notes = {"Any run of a name's dotted parts stands for it."}};
    for (const EventInfo& event : all_events())
        table.rows.push_back({std::string(event.name), std::string(event.words)});
    return table;
}

std::optional<Tables> tables_of_rules(const std::string& words, const Ruleset& rules) {
    if (is_topic(words, "fountains")) return fountain_tables(rules);
    if (is_topic(words, "prayers")) return prayer_tables(rules);
    if (is_any_of(words, "wish", "wishes", "wishing")) return wish_tables(rules);
    if (words == "corpses") return Tables{corpse_table(rules)};
    if (is_topic(words, "traps")) return trap_tables(rules);
    if (is_topic(words, "thrones")) return throne_tables(rules);
    return std::nullopt;
}

}  // namespace

std::vector<std::string> spoiler_topics() {
    std::vector<std::string> topics{"fountains", "sinks",    "sink-rings", "prayer", "wishes",    "corpses", "traps",
                                    "thrones",   "monsters", "roles",      "events", "artifacts", "items",   "sites"};
    for (const ClassTopic& topic : class_topics()) topics.emplace_back(topic.name);
    return topics;
}

std::optional<Tables> spoilers_on(std::string_view subject, const Ruleset& rules, Extent extent) {
    const std::string words = folded(subject) == "armour" ? "armor" : folded(subject);
    if (std::optional<Tables> tables = tables_of_rules(words, rules)) return tables;
    if (std::optional<Tables> corpse = look_up_corpse(subject, rules, extent)) return corpse;
    if (is_topic(words, "sites")) return Tables{table_of_sites(rules.items)};
    if (is_topic(words, "events")) return Tables{event_table()};
    if (is_topic(words, "artifacts")) return Tables{artifact_figures(catalogues[rules.items].artifacts.values)};
    if (is_topic(words, "sinks")) return sink_tables(rules);
    if (is_topic(words, "sink rings") || is_topic(words, "rings in sinks")) return sink_ring_tables(rules);
    if (is_topic(words, "roles") || is_topic(words, "races")) return role_tables(rules.roles);
    if (is_topic(words, "monsters")) {
        if (extent == Extent::whole) return Tables{monster_figures(rules.items)};
        return Tables{with_columns(monster_figures(rules.items),
                                   {"name", "symbol", "level", "speed", "ac", "attacks", "resists"})};
    }
    if (is_topic(words, "items") && extent == Extent::whole) return Tables{item_figures(rules.items)};
    Tables tables;
    for (const ClassTopic& topic : class_topics()) {
        if (is_topic(words, "items") || is_topic(words, topic.name))
            tables.push_back(class_table(topic, catalogues[rules.items], extent));
    }
    return tables.empty() ? with_designs(look_up(subject, rules.items, extent), subject, rules, extent) : tables;
}

std::string nearest_subject(std::string_view words, Edition edition) {
    std::vector<std::string> subjects = spoiler_topics();
    std::ranges::move(locality_names(catalogues[edition].places), std::back_inserter(subjects));
    for (const SpeciesInfo& species : catalogues[edition].species) {
        if (catalogues[edition].has(species.id)) subjects.emplace_back(species.name);
    }
    for (const ItemInfo& row : catalogues[edition].items) {
        if (row.exists()) subjects.push_back(full_name(row.id));
    }
    return nearest_word(printable(words, longest_item_description), subjects);
}

}  // namespace naiad
