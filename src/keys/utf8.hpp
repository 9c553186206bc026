// Between the bytes that the game keeps and the characters that are typed and drawn.
#pragma once

#include <string>
#include <string_view>

namespace naiad {

std::string to_utf8(std::u32string_view characters);

/// The characters of the text's `printable` form.
std::u32string characters_of(std::string_view text);

}  // namespace naiad
