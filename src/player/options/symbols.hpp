// The characters that the map is drawn with.
#pragma once

#include <map>
#include <string_view>
#include "protocol/view.hpp"

namespace naiad {

NAIAD_ENUM(SymbolSet, std::uint8_t, ascii, unicode, dec, ibm)

/// The symbols that a player has set one by one.
class Symbols {
public:
    /// The name is NetHack's, with or without "S_". Throws `OptionError`.
    void set(std::string_view name, std::string_view value);
    std::size_t size() const { return own_.size(); }
    char32_t of(const Cell& cell, SymbolSet set) const;

private:
    std::map<std::pair<Shown, int>, char32_t> own_;
};

/// A character as an options file gives it: x, 'x', ^X, \xf4, \244, \o364, \mt or U+2320. A byte above 127 is left to
/// be read in the code page of the symbol set. Throws `OptionError`.
char32_t read_character(std::string_view text);
/// What `read_character` adds to such a byte.
inline constexpr char32_t raw_byte = 0xf000;

}  // namespace naiad
