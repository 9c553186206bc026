#include "options_file/statements.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"
#include "options/option_table.hpp"
#include "options/option_values.hpp"
#include "options_file/pattern.hpp"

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

Key read_key(std::string_view text) {
    const std::string word = lower_case(text);
    for (const Key key : {Key{' '}, keys::tab, keys::enter, keys::escape, keys::backspace}) {
        if (const std::string name = lower_case(key_name(key)); is_any_of(word, name, "<" + name + ">")) return key;
    }
    if (text.size() > 2 && word.starts_with("m-"))
        return meta(read_key(text.substr(text.size() > 5 ? text.size() : 2)));
    if (text.size() == 3 && (word.starts_with("c-") || word.starts_with("^-")))
        return control(static_cast<Key>(text[2]));
    if (text.size() == 2 && is_any_of(word.front(), 'm', 'c'))
        return word.front() == 'm' ? meta(static_cast<Key>(text[1])) : control(static_cast<Key>(text[1]));
    const char32_t character = read_character(text);
    return character >= raw_byte + 0x80 && character <= raw_byte + 0xff ? meta(character & 0x7fU) : character;
}

/// The two sides of "name:value". Either may itself be a colon.
std::pair<std::string_view, std::string_view> sides_of(std::string_view text) {
    const std::size_t sign = text.find_first_of(":=", text.starts_with("':'") || text.starts_with("M-:") ? 3 : 1);
    if (sign == std::string_view::npos) throw OptionError(fmt::format(R"("{}" has no colon)", text));
    return {trimmed(text.substr(0, sign)), trimmed(text.substr(sign + 1))};
}

void bind_key(Options& options, std::string_view text) {
    constexpr std::pair<std::string_view, std::string_view> synonyms[] = {
        {"call", "name"},        {"seetrap", "showtrap"},     {"seespells", "showspells"}, {"seegold", "showgold"},
        {"knownclass", "known"}, {"versionshort", "version"}, {"autoexplore", "explore"},  {"repeat", "again"}};
    const auto [key, command] = sides_of(text);
    std::string name = lower_case(command.substr(command.size() > 1 && command.starts_with('#') ? 1 : 0));
    for (const auto& [other, own] : synonyms) name = name == other ? own : name;
    const Binding* binding = command_named(name);
    if (binding == nullptr && name != "nothing")
        throw OptionError(fmt::format(R"(Naiad has no command "{}")", command));
    options.bindings[read_key(key)] = binding;
}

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
