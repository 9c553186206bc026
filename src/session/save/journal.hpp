// The journal: a save, and all that the player did and saw from then on. It brings a game back after a crash, and is
// its replay. docs/architecture.md describes the format.
#pragma once

#include <variant>

#include "protocol/command.hpp"
#include "protocol/preferences.hpp"
#include "protocol/question.hpp"

namespace naiad {

using Input = std::variant<Command, Answer, Preferences>;

struct JournalEntry {
    Input input;
    std::uint32_t check = 0;  // of the game afterwards, which shows whether the rules still play it the same way
    std::string footage;      // see footage.hpp; empty if only the rules can tell what was seen
    std::size_t end = 0;      // in the file that it was read from
};

struct Journal {
    std::string start;  // the bytes of a save
    std::size_t head_size = 0;
    std::vector<JournalEntry> entries;
};

std::string journal_head(std::string_view save);
std::string encode(const JournalEntry& entry);

/// The entries end before the first that is cut short or garbled. Throws `SaveError` if even the head is.
Journal decode_journal(std::string_view bytes);

}  // namespace naiad
