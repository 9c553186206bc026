// Giving names, and listing what is known.
#include <fmt/format.h>
#include <algorithm>
#include <utility>
#include "base/text.hpp"
#include "protocol/character.hpp"
#include "rules/commands/handlers.hpp"
#include "world/make/item_maker.hpp"
#include "world/play/arguments.hpp"
#include "world/play/inventory.hpp"
#include "world/query/quotes.hpp"

namespace naiad {
namespace {

TextId keep_name(Play& play, std::string_view name) {
    return play.game.texts.keep(printable(trimmed(name), longest_name));
}

bool can_be_called(const Item& item) { return !item.type().appearance.empty() && item.known.has(Known::looks); }

void call_kind_of(Play& play, const Item& item) {
    if (!can_be_called(item)) return play.say("You would never know another of its kind.");
    ask_to_call(play, item.kind, play.words("Call {a}:", item.kind), Topic::argument);
}

void name_monster(Play& play) {
    const Answer where = play.ask({.form = Form::position, .prompt = "Pick the monster that you want to name."});
    if (where.cancelled) return;
    Body* monster = play.level.body_at(where.at);
    if (monster == nullptr || monster->is_hero() || !play.spots(*monster)) return play.say("You see no monster there.");
    if (monster->species().is_unique() || is_any_of(monster->species().voice, Voice::shopkeeper, Voice::priest))
        return play.say("{The} has a name already.", *monster);
    if (const auto name = play.ask_text(play.words("What do you want to call {the}?", *monster), Topic::argument)) {
        monster->name = keep_name(play, *name);
    }
}

void call_from_pack(Play& play) {
    if (const Chosen chosen = choose_item(play, 0, {.action = "call", .suits = can_be_called}))
        call_kind_of(play, *chosen.item);
}

void call_from_floor(Play& play) {
    const auto pile = play.level.pile(play.hero().at);
    if (pile.empty()) return play.say("There is nothing here to name.");
    glance_at(play, *pile.begin());
    call_kind_of(play, *pile.begin());
}

void sort_by_name(const Game& game, std::span<ItemKind> kinds) {
    std::ranges::stable_sort(kinds, {}, [&](ItemKind kind) { return lower_case(kind_name(perceive(game, kind))); });
}

std::vector<ItemKind> discovered_kinds(const Game& game) {
    std::vector<ItemKind> kinds;
    for (const ItemClass item_class : class_order) {
        const std::size_t first = kinds.size();
        for (const ItemInfo& row : game.catalogue().of(item_class)) {
            if (!row.appearance.empty() && (knows_kind(game, row.id) || game.discoveries.called[row.id]))
                kinds.push_back(row.id);
        }
        if (game.settings.discovery_order != DiscoveryOrder::usual) sort_by_name(game, std::span(kinds).subspan(first));
    }
    return kinds;
}

std::string discovery_line(const Game& game, ItemKind kind) {
    return kind_name(perceive(game, kind)) + " (" + std::string(looks_of(game, kind).appearance) + ")";
}

std::vector<std::string> discovery_lines(const Game& game, const std::vector<ItemKind>& kinds) {
    std::vector<std::string> lines;
    std::optional<ItemClass> heading;
    for (const ItemKind kind : kinds) {
        if (heading != info(kind).item_class) lines.emplace_back(class_heading(info(kind).item_class));
        heading = info(kind).item_class;
        lines.push_back("  " + discovery_line(game, kind));
    }
    return lines;
}

/// Without headings.
std::vector<std::string> discovery_lines_by_name(const Game& game) {
    std::vector<ItemKind> kinds = discovered_kinds(game);
    sort_by_name(game, kinds);
    std::vector<std::string> lines(kinds.size());
    std::ranges::transform(kinds, lines.begin(), [&](ItemKind kind) { return "  " + discovery_line(game, kind); });
    return lines;
}

void add_prices_seen(const Game& game, std::vector<std::string>& lines) {
    if (game.discoveries.quotes.empty() || !(game.rules.prices_are_listed || game.settings.quotes_prices)) return;
    lines.emplace_back("Prices seen");
    std::ranges::move(quote_lines(game), std::back_inserter(lines));
}

void call_from_discoveries(Play& play) {
    const std::vector<ItemKind> kinds = discovered_kinds(play.game);
    if (kinds.empty()) return play.say("So far you have made no discoveries.");
    Question menu{.form = Form::pick_one, .prompt = "Pick an object type to name"};
    for (const ItemKind kind : kinds) {
        const PackEntry entry = entry_for(play.game, {.kind = kind, .edition = play.game.rules.items});
        menu.options.push_back({.heading = std::string(class_heading(entry.item_class)),
                                .text = discovery_line(play.game, kind),
                                .item = entry});
    }
    for (const Pick& pick : play.ask(menu).picks) {
        ask_to_call(play, kinds[pick.option], play.words("Call {a}:", kinds[pick.option]), Topic::argument);
    }
}

}  // namespace

bool do_name(Play& play, const Command& /*command*/) {
    const Question menu{.form = Form::pick_one,
                        .prompt = "What do you want to name?",
                        .options = {{.text = "a monster", .key = 'm'},
                                    {.text = "one item in the pack", .key = 'i'},
                                    {.text = "the type of an item in the pack", .key = 'o'},
                                    {.text = "the type of an item on the floor", .key = 'f'},
                                    {.text = "a type among the discoveries", .key = 'd'},
                                    {.text = "this level", .key = 'a'}}};
    for (const Pick& pick : play.ask(menu).picks) {
        switch (menu.options[pick.option].key) {
            case 'm': name_monster(play); break;
            case 'i': do_name_item(play, {}); break;
            case 'o': call_from_pack(play); break;
            case 'f': call_from_floor(play); break;
            case 'd': call_from_discoveries(play); break;
            default: do_annotate(play);
        }
    }
    return false;
}

bool do_name_item(Play& play, const Command& command) {
    const auto not_gold = [](const Item& item) { return item.kind != ItemKind::gold_piece; };
    Item* item = choose_item(play, command.item, {.action = "name", .suits = not_gold}).item;
    if (item == nullptr) return false;
    if (item->artifact != Artifact::none || !not_gold(*item)) {
        play.say("The name will not stick.");
        return false;
    }
    std::optional<std::string> name = command.text;
    if (command.text.empty())
        name = play.ask_text(play.words("What do you want to name {the}?", *item), Topic::argument);
    if (!name) return false;
    const ArtifactInfo& artifact = play.game.catalogue().artifacts[artifact_named(*name)];
    const bool claims_artifact = artifact.id != Artifact::none && artifact.kind == item->kind;
    if (!claims_artifact) {
        item->name = keep_name(play, *name);
    } else if (artifact.traits.has(ArtifactTrait::nameable) && play.game.can_make(artifact.id) && item->count == 1) {
        make_artifact(play, *item, artifact.id);
        play.level.refresh_granted(play.hero());
    } else {
        play.say("Your hand slips as you write the name.");
    }
    return false;
}

bool do_list_discoveries(Play& play, const Command& /*command*/) {
    std::vector<std::string> lines = play.game.settings.discovery_order == DiscoveryOrder::by_name
                                         ? discovery_lines_by_name(play.game)
                                         : discovery_lines(play.game, discovered_kinds(play.game));
    add_prices_seen(play.game, lines);
    if (!play.game.discoveries.artifacts.empty()) lines.emplace_back("Artifacts");
    play.game.discoveries.artifacts.for_each([&](Artifact artifact) {
        const ArtifactInfo& legend = play.game.catalogue().artifacts[artifact];
        lines.push_back(fmt::format("  {} ({} {})", legend.name, name_of(legend.alignment),
                                    full_name(legend.kind, play.rules.items)));
    });
    if (lines.empty()) play.say("So far you have made no discoveries.");
    else play.show_page("Discoveries", std::move(lines));
    return false;
}

bool do_list_class(Play& play) {
    std::vector<ItemKind> kinds = discovered_kinds(play.game);
    if (kinds.empty()) return play.refuse("So far you have made no discoveries.");
    Question menu{.form = Form::pick_one, .prompt = "View discoveries for which sort of objects?"};
    std::vector<ItemClass> classes;
    for (const ItemKind kind : kinds) {
        if (!classes.empty() && classes.back() == info(kind).item_class) continue;
        classes.push_back(info(kind).item_class);
        menu.options.push_back({.text = std::string(class_heading(classes.back())), .key = symbol_of(classes.back())});
    }
    for (const Pick& pick : play.ask(menu).picks) {
        std::erase_if(kinds, [&](ItemKind kind) { return info(kind).item_class != classes[pick.option]; });
        play.show_page("Discoveries", discovery_lines(play.game, kinds));
    }
    return false;
}

bool do_annotate(Play& play) {
    if (const auto note = play.ask_text("What do you want to call this dungeon level?", Topic::argument))
        play.level.annotation = keep_name(play, *note);
    return false;
}

bool do_call(Play& play, const Command& command) {
    if (!command.look) return false;
    for (const ItemKind kind : play.game.catalogue().kinds_that_look_like(*command.look)) {
        if (look_of(play.game, kind) == command.look)
            play.game.discoveries.called.set(kind, keep_name(play, command.text));
    }
    return false;
}

}  // namespace naiad
