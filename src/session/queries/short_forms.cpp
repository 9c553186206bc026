#include "session/queries/short_forms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "protocol/usage.hpp"
#include "session/queries/situations.hpp"
#include "session/scene/node.hpp"
#include "world/make/named_features.hpp"

namespace naiad {
namespace {

using Words = std::vector<std::string>;

/// What follows the words that name the form.
struct Phrasing {
    const OddsRequest& request;
    std::string form;  // "odds sink drop", for errors
    std::string object;

    Ruleset rules() const { return request.rules.value_or(Ruleset{}); }
    std::string needed(std::string_view what) const {
        if (object.empty()) throw UsageError(fmt::format("{}: name {}", form, what));
        return object;
    }
    Node node(const std::string& text) const { return text_node(text, form); }
};

Query doing(const Command& command, Scene scene = {}) {
    scene.steps = {{.command = command}};
    return {.scene = std::move(scene)};
}

/// One that is named only by its class or its looks is as the dungeon makes them.
SceneItem subject_named(const Phrasing& asked, const std::string& words) {
    SceneItem item = item_described(
        words.find(" or ") == std::string::npos || folded(words).starts_with("unknown ") ? words : "unknown " + words);
    item.unknown = item.unknown || item.names_a_look || item.request.kinds.size() > 1;
    item.age = asked.request.age.value_or(0);
    item.looks_plain = true;
    return item;
}

Query using_item(const Phrasing& asked, Verb verb, const std::string& words) {
    Query query = doing({.verb = verb, .item = short_form_letter(0)},
                        {.hero = {.carrying = {subject_named(asked, words)}, .known = true}});
    if (query.scene.hero.carrying.front().unknown)
        query.assumptions.emplace_back(
            "What is not said of the item is as the dungeon makes them.  It is not smoky, milky or dull unless it is "
            "asked for so.");
    return query;
}

template <Verb Deed>
Query use(const Phrasing& asked) {
    return using_item(asked, Deed, asked.needed("the item"));
}

template <Terrain Feature, Use Deed>
Query use_feature(const Phrasing& asked) {
    if (Feature == Terrain::sink && Deed == Use::dip && !asked.rules().sink_dipping)
        throw SceneError("the ruleset " + asked.rules().name + " has no dipping in sinks; 5.0 has");
    Scene setting;
    if (Deed == Use::drop)
        setting.hero.carrying = {subject_named(asked, asked.needed(R"(the ring, such as "ring of warning")"))};
    if (Deed == Use::dip) setting.hero.carrying = {subject_named(asked, asked.object.empty() ? "rock" : asked.object)};
    // What a known thing is made of goes with its looks, and water cares about that.
    for (SceneItem& item : setting.hero.carrying) item.looks_plain = item.unknown;
    return {.scene = scene_of_using(setting, {.terrain = Feature}, Deed)};
}

Query before_gods(const Phrasing& asked, Query query) {
    query.scene.hero.prayer_timeout = 0;
    query.assumptions.push_back((asked.request.since
                                     ? fmt::format("A prayer was last heard {} turns ago.", *asked.request.since)
                                     : "The last prayer is long past; --since says otherwise.") +
                                std::string("  The god is not angry, and the alignment record is good."));
    return query;
}

Query pray(const Phrasing& asked) {
    constexpr EnumArray<Plight, std::string_view> plights{{"The hero is in no trouble; --trouble says otherwise.",
                                                           "The minor trouble is hunger.",
                                                           "The major trouble is weakness from hunger."}};
    Query query = before_gods(asked, doing({.verb = Verb::pray}));
    query.assumptions.emplace_back(plights[asked.request.trouble.value_or(Plight::none)]);
    if (asked.request.altar) query.scene.here = {.terrain = Terrain::altar};
    query.aim_at("god.pleased");
    return query;
}

Query pray_on_altar(const Phrasing& asked) {
    Query query = pray(asked);
    query.scene.here = {.terrain = Terrain::altar};
    return query;
}

/// A corpse lies on the floor, since many are too heavy to lift.
Query using_food(const Phrasing& asked, Verb verb, const std::string& words) {
    Query query = using_item(asked, verb, species_named(words) ? words + " corpse" : words);
    std::vector<SceneItem>& pack = query.scene.hero.carrying;
    if (pack.front().request.kinds != std::vector{ItemKind::corpse}) return query;
    query.scene.placements = {{.items = std::exchange(pack, {})}};
    query.scene.steps.front().command.item = 0;
    return query;
}

Query offer(const Phrasing& asked) {
    constexpr int least_level_for_gifts = 3;
    Query query = before_gods(asked, using_food(asked, Verb::offer, asked.needed("the corpse")));
    query.scene.here = {.terrain = Terrain::altar};
    query.scene.hero.level = least_level_for_gifts;
    return query;
}

Query eat(const Phrasing& asked) {
    Query query = using_food(asked, Verb::eat, asked.needed("the food or the corpse"));
    query.assumptions.push_back(asked.request.age ? fmt::format("It is {} turns old.", *asked.request.age)
                                                  : "It is fresh; --age says otherwise.");
    return query;
}

Query read_it(const Phrasing& asked) {
    Query query = use<Verb::read>(asked);
    std::vector<SceneItem>& pack = query.scene.hero.carrying;
    const bool is_scroll = info(pack.front().request.kinds.front()).item_class == ItemClass::scroll;
    // Several scrolls do nothing to a hero who has nothing.
    if (is_scroll && !asked.request.kit && asked.request.carrying.empty())
        pack.insert(pack.end(), {item_described("worn ring mail"), item_described("wielded mace")});
    return query;
}

Query zap(const Phrasing& asked) {
    Query query = use<Verb::zap>(asked);
    query.scene.steps.front().command.direction = Direction::east;
    query.assumptions.emplace_back("It is aimed across an empty room.");
    return query;
}

Query engrave(const Phrasing& asked) {
    Query query = use<Verb::engrave>(asked);
    query.scene.steps.front().command.text = "x";
    return query;
}

Query rub(const Phrasing& asked) {
    Query query = using_item(asked, Verb::rub, asked.object.empty() ? "lamp" : asked.object);
    rub_until_spent(query);
    return query;
}

Query enchant(const Phrasing& asked) {
    SceneItem item = item_described(asked.needed(R"(the armor or the weapon, such as "+4 plate mail")"));
    const ItemInfo& row = info(item.request.kinds.front());
    item.worn = row.item_class == ItemClass::armor;
    item.wielded = !item.worn;
    if (!item.worn && !row.is_weapon_or_weapon_tool())
        throw UsageError(asked.form + ": only armor and weapons take a scroll");
    if (item.request.kinds.size() > 1) {
        const std::string_view plain = item.worn ? "ring mail" : "long sword";
        item = item_described(
            fmt::format("{} {:+} {}", item.worn ? "worn" : "wielded", item.request.enchantment.value_or(0), plain));
    }
    const std::string blessing = words_of(asked.request.scroll.value_or(Beatitude::uncursed));
    Query query =
        using_item(asked, Verb::read, fmt::format("{} scroll of enchant {}", blessing, item.worn ? "armor" : "weapon"));
    query.scene.hero.carrying.push_back(item);
    return query;
}

bool is_enchantment(const std::string& word) {
    return word.size() > 1 && is_any_of(word.front(), '+', '-') && whole_number<int>(word.substr(1));
}

/// Of "+2 or +3 speed boots" the first is asked about, and a table has the others.
Words words_of_wish(const Phrasing& asked) {
    Words words = split(asked.needed(R"(the wish, such as "+2 speed boots")"), " ");
    const auto choice = std::ranges::find(words, "or");
    if (choice != words.end() && choice + 1 != words.end() && is_enchantment(*(choice + 1)))
        words.erase(choice, choice + 2);
    if (std::ranges::all_of(words, is_enchantment)) words.emplace_back("gray dragon scale mail");
    return words;
}

Query wish(const Phrasing& asked) {
    const std::string words = joined(words_of_wish(asked), " ");
    if (read_item_request(words, nullptr, asked.rules().items).reading != Reading::understood) {
        item_described(words);
        throw SceneError(fmt::format(R"({}: under {} a wish for "{}" names nothing sure)", asked.form,
                                     asked.rules().name, printable(words, 60)));
    }
    Query query = doing({.verb = Verb::wish, .text = words});
    query.aim_at("wish.whole");
    query.assumptions.emplace_back("No artifact exists yet.");
    return query;
}

Query fight(const Phrasing& asked) {
    const SceneMonster foe = read_monster(asked.node(asked.needed("the monster")));
    Scene scene{.depth = std::clamp(info(asked.rules().items, foe.species).difficulty, 1, plain_dungeon_depth),
                .placements = {{.offset = offset_of(Direction::east), .monster = foe, .place = asked.form}},
                .hero = {.role = Role::valkyrie, .gender = Gender::female}};
    outfit(scene.hero);
    Query query = doing({.verb = Verb::fight, .direction = Direction::east}, scene);
    query.scene.steps.front().to_the_end = true;
    query.assumptions.emplace_back(
        "The foe is alone, unhurt and beside the hero, who strikes first and does nothing but fight.");
    return query;
}

Query kick_door(const Phrasing& /*asked*/) {
    Query query{.scene = scene_of_using({}, feature_named("locked door")->tile, Use::kick)};
    kick_until_open(query);
    return query;
}

Query sit_on_throne(const Phrasing& /*asked*/) {
    return doing({.verb = Verb::sit}, {.here = Tile{.terrain = Terrain::throne},
                                       .hero = {.gold = 100, .carrying = {item_described("rock")}}});
}

Query step_on_trap(const Phrasing& asked) {
    const std::string name = asked.needed(R"(the trap, such as "land mine")");
    const std::optional<TrapKind> kind = trap_named(name) ? trap_named(name) : trap_named(name + " trap");
    if (!kind) {
        Words known;
        for (const TrapInfo& trap : trap_table) known.emplace_back(trap.name);
        asked.node(name).fail_unknown("trap", name, known);
    }
    return doing(
        {.verb = Verb::move, .direction = Direction::east},
        {.depth = trap_table[*kind].least_depth, .placements = {{.offset = offset_of(Direction::east), .trap = kind}}});
}

Query refuse_hunt(const Phrasing& /*asked*/) {
    throw UsageError("fountain hunt is a table, which only the command line prints");
}

struct ShortForm {
    std::string_view first;
    std::string_view second;  // empty if the first says it all
    bool takes_object;
    Query (*make)(const Phrasing&);
};

constexpr ShortForm short_forms[] = {
    {"fountain", "quaff", false, use_feature<Terrain::fountain, Use::quaff>},
    {"fountain", "dip", true, use_feature<Terrain::fountain, Use::dip>},
    {"fountain", "kick", false, use_feature<Terrain::fountain, Use::kick>},
    {"fountain", "hunt", false, refuse_hunt},
    {"sink", "quaff", false, use_feature<Terrain::sink, Use::quaff>},
    {"sink", "kick", false, use_feature<Terrain::sink, Use::kick>},
    {"sink", "drop", true, use_feature<Terrain::sink, Use::drop>},
    {"sink", "dip", true, use_feature<Terrain::sink, Use::dip>},
    {"throne", "sit", false, sit_on_throne},
    {"throne", "kick", false, use_feature<Terrain::throne, Use::kick>},
    {"altar", "offer", true, offer},
    {"altar", "pray", false, pray_on_altar},
    {"door", "kick", false, kick_door},
    {"pray", "", false, pray},
    {"offer", "", true, offer},
    {"fight", "", true, fight},
    {"eat", "", true, eat},
    {"quaff", "", true, use<Verb::quaff>},
    {"read", "", true, read_it},
    {"wear", "", true, use<Verb::wear>},
    {"wield", "", true, use<Verb::wield>},
    {"apply", "", true, use<Verb::apply>},
    {"zap", "", true, zap},
    {"engrave", "", true, engrave},
    {"rub", "", true, rub},
    {"enchant", "", true, enchant},
    {"wish", "", true, wish},
    {"trap", "", true, step_on_trap},
};

bool is_feature(const std::string& word) {
    return is_any_of(folded(word), "fountain", "sink", "throne", "altar", "door");
}

/// As the table has them: "drink from the fountain" is "fountain quaff".
Words in_order(const OddsRequest& request) {
    Words words = split(joined(request.words, " "), " ");
    std::erase(words, "");
    while (words.size() > 2 && is_any_of(folded(words[1]), "from", "on", "with", "for", "the", "this", "locked"))
        words.erase(words.begin() + 1);
    for (std::string& word : std::span(words).first(std::min<std::size_t>(2, words.size()))) {
        if (folded(word) == "drink") word = "quaff";
        if (folded(word) == "sacrifice") word = "offer";
    }
    if (words.size() == 2 && is_feature(words[1])) std::swap(words[0], words[1]);
    if (words.size() == 1 && is_any_of(folded(words[0]), "throne", "door"))
        words.emplace_back(folded(words[0]) == "door" ? "kick" : "sit");
    if (words.empty()) throw UsageError(R"(odds: give a scene, or words such as "fountain quaff")");
    return words;
}

std::pair<const ShortForm*, Phrasing> read_form(const OddsRequest& request) {
    const Words words = in_order(request);
    const Words firsts = first_words();
    const std::string& first = firsts[read_choice("odds", words.front(), firsts)];
    const ShortForm* form = std::ranges::find(short_forms, first, &ShortForm::first);
    Phrasing asked{request, "odds " + first};
    if (!form->second.empty()) {
        Words seconds;
        for (const ShortForm& other : short_forms) {
            if (other.first == first) seconds.emplace_back(other.second);
        }
        if (words.size() == 1) throw UsageError(fmt::format("{}: say which of {}", asked.form, joined(seconds, ", ")));
        form += read_choice(asked.form, words[1], seconds);
        asked.form += " " + std::string(form->second);
    }
    asked.object = joined(std::span(words).subspan(form->second.empty() ? 1 : 2), " ");
    if (!form->takes_object && !asked.object.empty())
        throw UsageError(fmt::format(R"({}: unexpected "{}")", asked.form, printable(asked.object, 40)));
    return {form, asked};
}

}  // namespace

std::vector<std::string> first_words() {
    Words words;
    for (const ShortForm& form : short_forms) {
        if (words.empty() || words.back() != form.first) words.emplace_back(form.first);
    }
    return words;
}

bool asks_for_hunt(const OddsRequest& request) { return !request.scene && read_form(request).first->second == "hunt"; }

Query short_form(const OddsRequest& request) {
    const auto [form, asked] = read_form(request);
    if (request.scroll && form->make != enchant) throw UsageError("--scroll is for enchant");
    if (request.age && form->make != eat && form->make != offer) throw UsageError("--age is for eat and offer");
    return form->make(asked);
}

std::optional<std::string> enchantable_wish(const OddsRequest& request) {
    if (request.scene) return std::nullopt;
    const auto [form, asked] = read_form(request);
    if (form->make != wish) return std::nullopt;
    Words words = words_of_wish(asked);
    std::erase_if(words, is_enchantment);
    const ItemRequest wanted = read_item_request(joined(words, " "), nullptr, asked.rules().items).request;
    const bool can_have_one = !wanted.kinds.empty() && info(wanted.kinds.front()).is_enchantable();
    return can_have_one ? std::optional(joined(words, " ")) : std::nullopt;
}

}  // namespace naiad
