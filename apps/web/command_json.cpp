#include "web/command_json.hpp"

#include "protocol/repertoire.hpp"
#include "world/state/game.hpp"

namespace naiad {
namespace {

constexpr std::string_view wizard_group = "Wizard mode";

/// Each begins at a command, and goes on in the order of the table.
constexpr std::pair<std::string_view, std::string_view> command_groups[] = {
    {"wait", "Getting about"},     {"pickup", "Things"},          {"apply", "Tools, missiles and magic"},
    {"takeoffall", "Other deeds"}, {"look", "Looking and lists"}, {"help", "The game"},
    {"wizwish", wizard_group}};

bool is_kept_by_browser(Key key) {
    return is_any_of(key, control('c'), control('v'), control('r'), control('t'), control('w'), control('n'), keys::tab,
                     keys::centre);
}

bool is_offered(const Binding& binding, const Ruleset& rules) {
    const Verb* verb = std::get_if<Verb>(&binding.effect);
    return verb != nullptr ? has_command(rules, *verb) : !is_any_of(binding.name, "suspend", "redraw");
}

}  // namespace

Json commands_json(const Console& console) {
    const Keymap keymap = console.options().keymap();
    const bool is_wizard = console.session().game().settings.mode == Mode::wizard;
    Json commands = Json::array();
    std::string_view group;
    for (const Binding& binding : command_table()) {
        for (const auto& [first, title] : command_groups) group = first == binding.name ? title : group;
        if (!is_offered(binding, console.view().rules) || (group == wizard_group && !is_wizard)) continue;
        std::vector<std::string> names;
        for (const Key key : keymap.keys_of(binding)) {
            if (!is_kept_by_browser(key)) names.push_back(key_name(key));
        }
        commands.push_back({{"name", binding.name}, {"text", binding.description}, {"group", group}, {"keys", names}});
    }
    return {{"commands", commands}, {"numberPad", keymap.number_pad}};
}

}  // namespace naiad
