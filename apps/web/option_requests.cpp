#include "web/option_requests.hpp"

#include <algorithm>
#include "base/text.hpp"
#include "player/options/option_table.hpp"
#include "player/options/setting.hpp"
#include "protocol/usage.hpp"
#include "session/scene/ruleset_reader.hpp"

namespace naiad {
namespace {

constexpr std::string_view for_the_terminal_alone[] = {
    "altmeta",      "ignintr",       "mouse_support", "clicklook",   "msg_window",     "short_options", "menu_headings",
    "menu_overlay", "hitpointbar",   "statushilites", "statuslines", "status_updates", "color",         "use_darkgray",
    "use_inverse",  "standout",      "petattr",       "hilite_pet",  "hilite_pile",    "lit_corridor",  "dark_room",
    "showrace",     "scroll_margin", "scroll_amount", "perm_invent", "boulder",        "symset",        "tombstone",
    "reroll",       "tutorial",      "selectsaved"};

void check_size_of_options(std::string_view file) {
    if (file.size() > largest_options_file) throw UsageError("the options file is larger than 1 MiB");
}

Json option_json(const OptionInfo& option, const Options& options) {
    return {{"name", option.name},
            {"meaning", option.meaning},
            {"choices", option.choices.empty() ? std::vector<std::string>() : split(option.choices, " ")},
            {"value", std::visit([](const auto& value) { return Json(value); }, value_of(option, options))}};
}

}  // namespace

Ruleset ruleset_in(const Json& request) { return named_ruleset(text_node(request.value("rules", "3.6"), "rules")); }

LoadedOptions options_in(const Json& request) {
    const Json kept = request.value("options", Json::object());
    const std::string file = kept.value("file", "");
    check_size_of_options(file);
    LoadedOptions loaded;
    read_options(loaded, file, "options", kept.value("choice", 0U));
    for (const Json& setting : kept.value("settings", Json::array())) {
        try {
            set_option(loaded.options, setting.get<std::string>());
        } catch (const OptionError&) {
            continue;  // one that this version no longer knows must not keep the game from opening
        }
    }
    return loaded;
}

Json options_reply(const Json& request) {
    LoadedOptions loaded = options_in(request);
    Options& options = loaded.options;
    if (request.contains("change")) set_option(options, request["change"].get<std::string>());
    options.adopt_defaults(ruleset_in(request));

    Json list = Json::array();
    for (const OptionInfo& option : option_table()) {
        if (std::ranges::count(for_the_terminal_alone, option.name) == 0) list.push_back(option_json(option, options));
    }
    Json warnings = Json::array();
    for (const OptionWarning& warning : loaded.warnings)
        warnings.push_back({{"line", warning.line}, {"text", warning.text}});
    return {{"options", list}, {"warnings", warnings}, {"given", options.given}};
}

Json options_text_reply(std::string_view bytes) {
    check_size_of_options(bytes);
    return {{"text", joined(lines_in(bytes), "\n")}};
}

}  // namespace naiad
