#include "session/scene/ruleset_reader.hpp"
#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"
#include "lore/words/typed_words.hpp"
#include "protocol/character.hpp"

namespace naiad {
namespace {

constexpr int largest_figure = 1000;

void read_switch(const Node& node, bool& value) { value = node.flag(); }
void read_switch(const Node& node, int& value) { value = node.number(0, largest_figure); }

template <NamedEnum Enum>
void read_switch(const Node& node, Enum& value) {
    value = node.choice<Enum>("choice");
}

void read_switch(const Node& node, Chance& value) {
    // A bare 1/6 is no TOML, so people try 0.17.
    const std::string text = node.type == NodeType::other ? "" : node.text();
    const std::size_t slash = std::min(text.find('/'), text.size());
    const std::optional<int> wins = number_in(trimmed(text.substr(0, slash)));
    const std::optional<int> out_of = slash == text.size() ? 1 : number_in(trimmed(text.substr(slash + 1)));
    if (!wins || !out_of || *wins < 0 || *wins > *out_of || *out_of < 1 || *out_of > largest_figure)
        node.fail(fmt::format(R"(expected a chance such as "1/6", from 0 to 1 and out of at most {})", largest_figure));
    value = {*wins, *out_of};
}

void read_setting(const Node& node, Ruleset& rules) {
    std::vector<std::string> known{"name", "base"};
    bool found = std::ranges::count(known, folded(node.key)) > 0;
    Ruleset::switches(rules, [&](std::string_view key, auto& value, std::string_view /*meaning*/) {
        if (folded(known.emplace_back(key)) != folded(node.key)) return;
        read_switch(node, value);
        found = true;
    });
    if (!found) node.fail_unknown("key", node.key, known);
}

}  // namespace

Ruleset named_ruleset(const Node& name) {
    if (const Ruleset* rules = ruleset_named(name.text())) return *rules;
    std::vector<std::string> known;
    for (const Ruleset& rules : known_rulesets()) known.push_back(rules.name);
    name.fail_unknown("ruleset", name.text(), known);
}

Ruleset read_ruleset(const Node& root) {
    if (root.type != NodeType::table) return named_ruleset(root);
    const Node* base = root.find("base");
    const Node* name = root.find("name");
    Ruleset rules = base == nullptr ? Ruleset{} : named_ruleset(*base);
    rules.name = name == nullptr ? rules.name + ", changed" : printable(trimmed(name->text()), longest_name);
    if (name != nullptr && (rules.name.empty() || ruleset_named(rules.name) != nullptr))
        name->fail("a ruleset of your own needs a name of its own");
    for (const Node& setting : root.children) read_setting(setting, rules);
    return rules;
}

Ruleset read_ruleset(std::string_view text, std::string_view file) { return read_ruleset(parse_document(text, file)); }

}  // namespace naiad
