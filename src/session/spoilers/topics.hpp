// What `naiad spoilers` can tell.
#pragma once

#include <optional>
#include <string_view>

#include "lore/editions/ruleset.hpp"
#include "session/queries/table.hpp"

namespace naiad {

/// `whole` gives items and monsters with every column, as programs want them; `readable` picks and splits them.
enum class Extent : std::uint8_t { readable, whole };

std::vector<std::string> spoiler_topics();

/// The tables of a topic, or the figures of the item or monster of that name. Nothing if there is no such thing.
std::optional<Tables> spoilers_on(std::string_view subject, const Ruleset& rules, Extent extent);

/// The topic or name that is most like the words.
std::string nearest_subject(std::string_view words, Edition edition);

}  // namespace naiad
