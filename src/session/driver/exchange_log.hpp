// The commands and answers since a checkpoint.
#pragma once

#include <algorithm>
#include <vector>

#include "session/save/snapshot.hpp"

namespace naiad {

/// Nearly all are a verb with at most a direction, and no answer but to cancel. Those take a few bytes each.
class ExchangeLog {
public:
    bool empty() const { return entries_.empty(); }
    /// Copying a game costs as much as a few steps, and a rewind replays the whole log.
    bool full() const { return entries_.size() >= 200 || elaborate_.size() >= 16; }

    void add(const Command& command, std::span<const Answer> answers) {
        const bool brief =
            command.is_bare() && answers.size() <= UINT8_MAX && std::ranges::all_of(answers, &Answer::cancelled);
        entries_.push_back({brief, command.verb, command.direction, static_cast<std::uint8_t>(answers.size())});
        if (!brief) keep_whole(command, answers);
    }

    void clear() {
        entries_.clear();
        elaborate_.clear();
    }

    /// The oldest first.
    void for_each(auto&& visit) const {
        auto next = elaborate_.begin();
        for (const Entry& entry : entries_) {
            visit(entry.brief ? Exchange{{.verb = entry.verb, .direction = entry.direction},
                                         std::vector(entry.cancellations, Answer{.cancelled = true})}
                              : *next++);
        }
    }

    std::size_t bytes_allocated() const {
        return entries_.capacity() * sizeof(Entry) + elaborate_.capacity() * sizeof(Exchange);
    }

private:
    struct Entry {
        bool brief = false;
        Verb verb{};
        std::optional<Direction> direction;
        std::uint8_t cancellations = 0;
    };

    [[gnu::noinline]] void keep_whole(const Command& command, std::span<const Answer> answers) {
        elaborate_.push_back({command, {answers.begin(), answers.end()}});
    }

    std::vector<Entry> entries_;
    std::vector<Exchange> elaborate_;
};

}  // namespace naiad
