// What the player's options make of the game's lists and questions.
#pragma once

#include "player/options/options.hpp"
#include "protocol/command.hpp"
#include "protocol/question.hpp"
#include "protocol/view.hpp"

namespace naiad {

/// By `sortpack`, `packorder` and `sortloot`.
void arrange(std::vector<PackEntry>& pack, const Options& options);
/// The same for a menu of items. Returns the place that each option had before.
std::vector<int> arrange(Question& menu, const Options& options);

/// Whether a y is not enough.
bool needs_whole_yes(const Question& question, const Options& options);

/// Gives `go_up` or `go_down` the nearest known stairs as its target, unless the hero is on them.
Command with_stairs_in_mind(Command command, const View& view, const Options& options);

}  // namespace naiad
