// The commands of wizard mode, for trying things out.
#include "base/text.hpp"
#include "lore/dungeon/gazetteer.hpp"
#include "lore/words/typed_words.hpp"
#include "rules/body/afflictions.hpp"
#include "rules/body/experience.hpp"
#include "rules/commands/handlers.hpp"
#include "rules/magic/detection.hpp"
#include "rules/magic/wish.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

void choose_level(Play& play) {
    const Atlas& atlas = *play.game.atlas;
    Question question{
        .form = Form::pick_one, .topic = Topic::level, .prompt = "To what level do you want to teleport?"};
    std::vector<Address> levels;
    for (const Branch branch : all_of<Branch>) {
        for (Address level{branch, atlas.branches[branch].top}; atlas.has(level); ++level.depth) {
            if (level == play.level.address()) continue;
            levels.push_back(level);
            question.options.push_back({.heading = std::string(atlas.name_of_branch(branch)),
                                        .text = level_label(atlas, level) + "  " +
                                                site_name(atlas.site_at(level), play.game.catalogue().places)});
        }
    }
    const Answer answer = play.ask(question);
    if (!answer.cancelled)
        play.game.journey = {.to = levels[answer.picks.front().option], .arrival = Arrival::anywhere};
}

void create_monster(Play& play) {
    const std::optional<std::string> name = play.ask_text("Create what kind of monster?", Topic::text);
    const std::optional<Species> species = play.game.catalogue().species_for(species_named(name.value_or("")));
    if (name && (!species || summon_near(play, *species, play.hero().at) == nullptr))
        play.say("No such monster can be made.");
}

void change_level(Play& play) {
    const std::optional<int> wanted =
        number_in(play.ask_text("To what experience level do you want to be set?", Topic::text).value_or(""));
    if (!wanted || *wanted < 1 || *wanted > highest_level) return play.say("There are levels 1 to {}.", highest_level);
    for (int left = *wanted - play.hero().level; left > 0; --left) gain_level(play);
    for (int left = play.hero().level - *wanted; left > 0; --left) lose_level(play, play.hero(), {});
}

}  // namespace

bool do_wizardry(Play& play, Verb verb) {
    if (play.game.settings.mode != Mode::wizard) return play.refuse("That command is for wizard mode: naiad --wizard.");
    if (verb == Verb::wizard_wish) take_wish(play);
    if (verb == Verb::wizard_level_teleport) choose_level(play);
    if (verb == Verb::wizard_create) create_monster(play);
    if (verb == Verb::wizard_level_change) change_level(play);
    if (verb == Verb::wizard_identify) {
        for (Item& item : play.pack()) identify(play, item);
    }
    if (verb != Verb::wizard_map) return false;
    map_area(play, whole_map);
    for (const Trap& trap : play.level.traps()) play.level.trap_at(trap.at)->seen = true;
    return false;
}

}  // namespace naiad
