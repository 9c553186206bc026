#include "keys/utf8.hpp"

#include <bit>

#include "base/text.hpp"

namespace naiad {
namespace {

unsigned continuation_bytes(char32_t code) {
    if (code < 0x80) return 0;
    if (code < 0x800) return 1;
    return code < 0x10000 ? 2 : 3;
}

}  // namespace

std::string to_utf8(std::u32string_view characters) {
    constexpr unsigned lead_marks[] = {0x00, 0xc0, 0xe0, 0xf0};
    std::string bytes;
    for (const char32_t code : characters) {
        unsigned rest = continuation_bytes(code);
        bytes += static_cast<char>(lead_marks[rest] | code >> (6 * rest));
        while (rest-- > 0) bytes += static_cast<char>(0x80U | (code >> (6 * rest) & 0x3fU));
    }
    return bytes;
}

std::u32string characters_of(std::string_view text) {
    std::u32string characters;
    for (const char letter : printable(text)) {
        const auto byte = static_cast<unsigned char>(letter);
        const auto marks = static_cast<unsigned>(std::countl_one(byte));
        if (marks == 1) characters.back() = characters.back() << 6U | (byte & 0x3fU);
        else characters += static_cast<char32_t>(byte & (0x7fU >> marks));
    }
    return characters;
}

}  // namespace naiad
