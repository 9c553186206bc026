#include "options_file/statements.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"
#include "options_file/pattern.hpp"
#include "player/options/compound_options.hpp"
#include "player/options/option_values.hpp"
#include "player/options/setting.hpp"

namespace naiad {
namespace {

constexpr std::size_t most_patterns = 5000;

Matcher pattern_for(const Options& options, std::string_view text) {
    if (options.menu_colours.size() + options.message_types.size() + options.pickup_exceptions.size() >= most_patterns)
        throw OptionError(fmt::format("there are more than {} patterns", most_patterns));
    return compile_pattern(std::string(text));
}

std::string_view without_comment(std::string_view text) {
    for (std::size_t mark = text.find(" #"); mark != std::string_view::npos; mark = text.find(" #", mark + 1)) {
        // It may be a symbol, or the name of a command.
        const std::string_view before = trimmed(text.substr(0, mark));
        if (!before.empty() && !is_any_of(before.back(), ':', '=', ',')) return before;
    }
    return text;
}

std::string_view unquoted(std::string_view text) {
    text = trimmed(text);
    const std::size_t end = text.empty() || !is_any_of(text.front(), '"', '\'') ? 0 : text.rfind(text.front());
    return end > 0 ? text.substr(1, end - 1) : text;
}

void add_menu_colour(Options& options, std::string_view text) {
    const std::size_t quote = text.rfind('"');
    const std::size_t sign = quote == std::string_view::npos ? text.rfind('=') : text.find_first_of("=:", quote);
    if (sign == std::string_view::npos) throw OptionError(R"(expected MENUCOLOR="pattern"=colour)");
    const Style style = read_style(without_comment(text.substr(sign + 1)));
    options.menu_colours.add(pattern_for(options, unquoted(text.substr(0, sign))), style);
}

void add_message_type(Options& options, std::string_view text) {
    const std::size_t gap = text.find_first_of(" \"");
    if (gap == std::string_view::npos) throw OptionError(R"(expected MSGTYPE=hide "pattern")");
    const std::string word = read_word(text.substr(0, gap), "show hide stop norep noshow more");
    const MessageType type =
        from_name<MessageType>(word).value_or(word == "more" ? MessageType::stop : MessageType::hide);
    options.message_types.add(pattern_for(options, unquoted(text.substr(gap))), type);
}

void add_pickup_exception(Options& options, std::string_view text) {
    const std::string_view pattern = unquoted(text);
    const bool signed_pattern = pattern.starts_with('<') || pattern.starts_with('>');
    if (pattern.size() < 2) throw OptionError(R"(expected AUTOPICKUP_EXCEPTION="<pattern" or ">pattern")");
    options.pickup_exceptions.add(pattern_for(options, pattern.substr(signed_pattern ? 1 : 0)),
                                  pattern.starts_with('<'));
}

/// The two sides of "name:value". Either may itself be a colon.
std::pair<std::string_view, std::string_view> sides_of(std::string_view text) {
    const std::size_t sign = text.find_first_of(":=", text.starts_with("':'") || text.starts_with("M-:") ? 3 : 1);
    if (sign == std::string_view::npos) throw OptionError(fmt::format(R"("{}" has no colon)", text));
    return {trimmed(text.substr(0, sign)), trimmed(text.substr(sign + 1))};
}

/// Null for "nothing".
const Binding* read_command(std::string_view command) {
    const std::string name = lower_case(command.substr(command.size() > 1 && command.starts_with('#') ? 1 : 0));
    const Binding* binding = command_named(name);
    if (binding == nullptr && name != "nothing")
        throw OptionError(fmt::format(R"(Naiad has no command "{}")", command));
    return binding;
}

void bind_key(Options& options, std::string_view text) {
    const auto [key, command] = sides_of(text);
    const auto* within = std::ranges::find(prompt_keys, lower_case(command), &PromptKey::name);
    if (within == std::end(prompt_keys)) options.bindings[read_key(key)] = read_command(command);
    else bind_prompt_key(options, static_cast<std::size_t>(within - std::begin(prompt_keys)), read_key(key));
}

void set_completion(Options& options, std::string_view text) {
    const bool off = text.starts_with('!');
    if (const Binding* binding = read_command(trimmed(text.substr(off ? 1 : 0)))) options.autocomplete[binding] = !off;
}

void name_wizard_kit(Options& options, std::string_view text) { options.wizkit = unquoted(without_comment(text)); }

/// There is no sound, and the Rogue level has the usual symbols.
void pass_over(Options& /*options*/, std::string_view /*text*/) {}

void set_symbol(Options& options, std::string_view text) {
    const auto [name, value] = sides_of(text);
    options.symbols.set(name, value);
}

struct Statement {
    std::string_view keyword;
    void (*take)(Options&, std::string_view) = nullptr;
    bool is_list = false;
};

constexpr Statement statements[] = {
    {"options", set_option, true},
    {"menucolors", add_menu_colour},
    {"menucolours", add_menu_colour},
    {"msgtypes", add_message_type},
    {"autopickup exceptions", add_pickup_exception},
    {"bindings", bind_key, true},
    {"symbols", set_symbol, true},
    {"autocomplete", set_completion, true},
    {"wizkit", name_wizard_kit},
    {"sounddir", pass_over},
    {"roguesymbols", pass_over},
};

/// A comma is a key or a symbol where one is due.
std::size_t end_of_item(std::string_view list, std::size_t start, bool has_symbols) {
    std::size_t comma = list.find(',', start);
    while (has_symbols && comma != std::string_view::npos &&
           (comma == start || list.substr(comma).starts_with(",'") || list.substr(start, comma - start).ends_with(':')))
        comma = list.find(',', comma + 1);
    return std::min(comma, list.size());
}

}  // namespace

void carry_out(Options& options, const std::string& keyword, std::string_view text, const Complaint& complain) {
    constexpr std::size_t shortest = 3;
    const auto* statement = std::ranges::find_if(statements, [&](const Statement& known) {
        return keyword.size() >= shortest && known.keyword.starts_with(keyword);
    });
    // Some options may stand on a line of their own, as in BOULDER=0.
    if (statement == std::end(statements) || keyword == "autopickup")
        return carry_out(options, "options", keyword + ":" + std::string(text), complain);
    if (statement->is_list) text = without_comment(text);
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = statement->is_list ? end_of_item(text, start, statement->take != set_option) : text.size();
        const std::string_view item = trimmed(text.substr(start, end - start));
        try {
            if (!item.empty()) statement->take(options, item);
        } catch (const OptionError& error) {
            complain(error.what(), text.find_first_not_of(' ', start));
        }
    }
}

}  // namespace naiad
