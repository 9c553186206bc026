// From the player's choices and this machine's clock and entropy to a game.
#pragma once

#include "storage/kept_game.hpp"
#include "terminal/play.hpp"

namespace naiad {

struct Started {
    Session session;
    std::optional<SaveSlot> slot;  // a scene has none
    bool resumed = false;
    std::size_t journal_size = 0;  // as in `FoundGame`
    std::vector<std::string> notices;
};

/// The same all over the world for one day: 20261225.
std::uint64_t daily_seed();
/// By the command line, or else the options, or else the login name and chance.
Character wanted_character(const PlayOptions& options);

/// Is shown a new hero's figures and kit, and returns whether to roll them again.
using Reroller = std::function<bool(const std::vector<std::string>&)>;

/// `rerolls` is asked only with the option `reroll`.
Started begin_game(const PlayOptions& options, const Character& character, SaveSlot slot, const Reroller& rerolls = {});

/// Puts a question to the player.
using Agreement = std::function<bool(const std::string&)>;

/// Claims the slot and opens its game. If that is damaged, `agrees` is asked whether to go on from the save before.
/// Throws `StoreError`, with what was wrong and what has become of the file.
Started resume_game(SaveSlot slot, const Agreement& agrees);

}  // namespace naiad
