// Reads keys through curses.
#pragma once

#include <optional>

#include "player/keys/key.hpp"

namespace naiad {

/// The terminal is gone, or a signal has asked the program to end.
struct HangUp {};

/// A press of a mouse button comes as one of these keys, and `last_click` tells where.
inline constexpr Key left_click = keys::unnamed + 1;
inline constexpr Key right_click = keys::unnamed + 2;
Point last_click();
void listen_to_mouse(bool listens);

/// Sets the input modes. Curses must have been started.
void prepare_keyboard();

/// The next key, or nothing if the screen should first be drawn again. Throws `HangUp`.
/// With `join_meta`, Esc and a key that follows at once are that key with Meta.
std::optional<Key> read_key(bool join_meta);

}  // namespace naiad
