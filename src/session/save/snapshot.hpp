// The save file. docs/architecture.md describes the format.
#pragma once

#include "protocol/command.hpp"
#include "protocol/question.hpp"
#include "world/state/game.hpp"

namespace naiad {

/// Goes up with any change that an older Naiad could not read whole.
inline constexpr int save_format = 2;

/// A command with the answers that it has been given.
struct Exchange {
    Command command;
    std::vector<Answer> answers;

    static void fields(auto& self, auto&& visit) {
        visit("command", self.command);
        visit("answers", self.answers);
    }
};

/// A message or a page, as a program has been told it.
struct Told {
    std::string text;
    std::vector<std::string> lines;

    static void fields(auto& self, auto&& visit) {
        visit("text", self.text);
        visit("lines", self.lines);
    }
};

struct Snapshot {
    Game game;
    std::optional<Exchange> pending;        // begun from `game`, and waiting for another answer
    std::uint64_t inputs = 0;               // where it stands in its journal
    std::vector<std::uint32_t> typed_keys;  // by a program, towards its next input
    bool keeps_notebook = true;             // for a program, whose options are not read again
    std::vector<Told> news;                 // what a program was told last
    std::optional<Told> page;               // that it has open, and to which the typed keys belong
    Destination destination;

    static void fields(auto& self, auto&& visit) {
        visit("game", self.game);
        visit("pending", self.pending);
        visit("inputs", self.inputs);
        visit("typed_keys", self.typed_keys);
        visit("keeps_notebook", self.keeps_notebook);
        visit("news", self.news);
        visit("page", self.page);
        visit("destination", self.destination);
    }
};

std::string encode(const Snapshot& snapshot);

/// Throws `SaveError`.
Snapshot decode(std::string_view bytes);

std::string encode(const Bones& bones);
/// Throws `SaveError`.
Bones decode_bones(std::string_view bytes);

}  // namespace naiad
