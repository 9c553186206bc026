#include "session/save/cbor.hpp"

#include <bit>

namespace naiad {
namespace {

/// Arguments below this are in the first byte. From it on, that byte says whether 1, 2, 4 or 8 more hold them.
constexpr unsigned first_long_form = 24;

[[noreturn]] void reject() { throw SaveError("its contents are garbled"); }

}  // namespace

void CborOutput::head(Major major, std::uint64_t argument) {
    const unsigned kind = static_cast<unsigned>(major) << 5U;
    if (argument < first_long_form) return bytes_.push_back(static_cast<char>(kind | argument));
    const unsigned length = std::bit_ceil((static_cast<unsigned>(std::bit_width(argument)) + 7) / 8);
    bytes_.push_back(static_cast<char>(kind | (first_long_form + std::countr_zero(length))));
    for (unsigned left = length; left > 0; --left) bytes_.push_back(static_cast<char>(argument >> (8 * (left - 1))));
}

void CborOutput::text(std::string_view text) {
    head(Major::text, text.size());
    bytes_ += text;
}

bool CborInput::take_null() {
    const bool is_null = rest_.starts_with('\xf6');
    if (is_null) rest_.remove_prefix(1);
    return is_null;
}

std::uint64_t CborInput::head(Major major) {
    if (!next_is(major)) throw SaveError("its contents are not those of a game");
    return argument();
}

std::string_view CborInput::text() { return take(head(Major::text)); }

void CborInput::skip(int depth) {
    if (depth < 0 || next_is(Major::bytes) || next_is(Major::tag)) reject();
    if (next_is(Major::text)) return static_cast<void>(text());
    const bool is_map = next_is(Major::map);
    const bool has_parts = is_map || next_is(Major::list);
    const std::uint64_t count = argument();
    for (std::uint64_t index = 0; has_parts && index < count; ++index) {
        if (is_map) text();
        skip(depth - 1);
    }
}

std::string_view CborInput::take(std::uint64_t count) {
    if (count > rest_.size()) reject();
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
}

std::uint64_t CborInput::argument() {
    const unsigned form = static_cast<std::uint8_t>(take(1).front()) & 0x1fU;
    if (form < first_long_form) return form;
    if (form > first_long_form + 3) reject();
    std::uint64_t value = 0;
    for (const char byte : take(1U << (form - first_long_form))) value = value << 8U | static_cast<std::uint8_t>(byte);
    return value;
}

}  // namespace naiad
