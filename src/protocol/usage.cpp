#include "protocol/usage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include "lore/editions/catalogue.hpp"

namespace naiad {
namespace {

template <class Enum>
std::string alternatives(const EnumSet<Enum>& allowed) {
    std::vector<std::string> words;
    allowed.for_each([&](Enum member) { words.push_back(words_of(member)); });
    return joined(words, " or ");
}

}  // namespace

std::size_t read_choice(std::string_view option, std::string_view text, std::span<const std::string> words) {
    const std::string wanted = folded(text);
    const auto begun = [&](const std::string& word) { return !wanted.empty() && folded(word).starts_with(wanted); };
    auto found = std::ranges::find(words, wanted, folded);
    if (found == words.end() && std::ranges::count_if(words, begun) == 1) found = std::ranges::find_if(words, begun);
    if (found != words.end()) return static_cast<std::size_t>(found - words.begin());
    throw UsageError(fmt::format(R"({}: "{}" is none of {}; the nearest is "{}")", option, printable(text, 40),
                                 joined(words, ", "), nearest_word(text, words)));
}

std::string why_impossible(const Character& character) {
    std::string reason = "there is no such hero";
    if (character.role) {
        const RoleInfo& role = roles_of(character.roster)[*character.role];
        if (role.races.empty()) return fmt::format("{}; these rules have no {}", reason, role.name);
        reason += fmt::format("; every {} is {}, {}, and {}", role.name, alternatives(role.races),
                              alternatives(role.genders), alternatives(role.alignments));
    }
    if (character.race && !(character.role && roles_of(character.roster)[*character.role].overrules_race))
        reason +=
            fmt::format("; every {} is {}", name_of(*character.race), alternatives(info(*character.race).alignments));
    return reason;
}

}  // namespace naiad
