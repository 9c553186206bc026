#include "front/agent/recipe.hpp"

#include "base/text.hpp"
#include "player/options/setting.hpp"
#include "protocol/usage.hpp"
#include "session/scene/ruleset_reader.hpp"
#include "session/scene/runner.hpp"
#include "world/state/game.hpp"

namespace naiad {
namespace {

void apply(Options& options, const Node& node, const std::string& setting) {
    try {
        set_option(options, setting);
    } catch (const OptionError& error) {
        node.fail(error.what());
    }
}

Options options_in(const Node& table, OptionsReader reader) {
    // A program needs no warnings.
    Options options{.extra_warnings = false};
    if (const Node* settings = table.find("options")) {
        for (const Node& setting : settings->list()) {
            const Node* file = reader != nullptr && setting.type == NodeType::table ? setting.find("text") : nullptr;
            if (file != nullptr) reader(options, file->text());
            else apply(options, setting, setting.text());
        }
    }
    for (const std::string key : {"role", "race", "gender", "align"}) {
        const Node* node = table.find(key);
        if (node == nullptr) continue;
        // The Elf of the rules of 3.0 is an elven Ranger.
        const bool elf = key == "role" && folded(node->text()) == "elf";
        apply(options, *node, elf ? "role:ranger" : key + ":" + node->text());
        if (elf) apply(options, *node, "race:elf");
    }
    // Unlike the option, this has no suffix.
    if (const Node* name = table.find("name")) options.name = printable(trimmed(name->text()), longest_name);
    return options;
}

void recast(SceneHero& hero, const Character& wanted) {
    hero.role = wanted.role.value_or(hero.role);
    hero.race = wanted.race.value_or(hero.race);
    hero.gender = wanted.gender.value_or(hero.gender);
    hero.alignment = wanted.alignment.value_or(hero.alignment);
}

}  // namespace

Session Recipe::start(std::uint64_t seed) const {
    NewGame seeded = setup;
    seeded.seed = seed;
    Session session = scene ? Session(play_through(*scene, seed)) : Session(seeded);
    if (!monsters_arrive || scene) {
        Game game = session.game();
        game.settings.monsters_arrive = game.settings.monsters_arrive && monsters_arrive;
        game.settings.mode = setup.mode;
        if (is_named) game.hero.name = setup.character.name;
        session = Session(game);
    }
    session.configure(preferences);
    return session;
}

Recipe read_recipe(const Node& table, OptionsReader reader) {
    table.allow_keys({"role", "race", "gender", "align", "name", "rules", "scene", "options", "wizard", "spawns"});
    const Options options = options_in(table, reader);
    Recipe recipe{.setup = {.pet = options.pet(), .mode = options.mode()}, .options = options};
    const Node* rules = table.find("rules");
    if (rules != nullptr) recipe.setup.rules = read_ruleset(*rules);
    recipe.setup.character = {.name = options.name.empty() ? "Agent" : options.name,
                              .role = from_name<Role>(options.role),
                              .race = from_name<Race>(options.race),
                              .gender = from_name<Gender>(options.gender),
                              .alignment = from_name<Alignment>(options.align),
                              .roster = recipe.setup.rules.roles};
    options.add_vows(recipe.setup.character);
    if (!is_possible(recipe.setup.character)) throw UsageError(why_impossible(recipe.setup.character));
    if (const Node* wizard = table.find("wizard"); wizard != nullptr && wizard->flag())
        recipe.setup.mode = Mode::wizard;
    if (const Node* spawns = table.find("spawns")) recipe.monsters_arrive = spawns->flag();
    if (options.given.contains("notebook") || !options.notebook) recipe.notebook = options.notebook;
    recipe.is_named = !options.name.empty();
    if (const Node* node = table.find("scene")) {
        Scene scene = node->type == NodeType::table ? read_scene(*node) : read_scene(node->text(), "scene");
        recast(scene.hero, recipe.setup.character);
        if (rules != nullptr) scene.rules = recipe.setup.rules;
        recipe.scene = std::make_shared<const Scene>(std::move(scene));
        // A scene that cannot be staged should fail here, and not in the middle of a run.
        recipe.start(1);
    }
    recipe.options.adopt_defaults(recipe.scene ? recipe.scene->rules : recipe.setup.rules);
    recipe.preferences = recipe.options.preferences();
    return recipe;
}

}  // namespace naiad
