// The part of CBOR (RFC 8949) that saves use, written and read as a stream. Going through a JSON library's tree takes
// several times as long, and a long game must save between two keys.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "session/save/save_error.hpp"

namespace naiad {

enum class Major : std::uint8_t { natural, negative, bytes, text, list, map, tag, simple };

// The arguments of `Major::simple`.
inline constexpr std::uint64_t cbor_false = 20;
inline constexpr std::uint64_t cbor_true = 21;
inline constexpr std::uint64_t cbor_null = 22;

class CborOutput {
public:
    /// What begins a value: for a number all of it, and for a text, a list or a map its length.
    void head(Major major, std::uint64_t argument);
    void text(std::string_view text);
    void append(std::string_view bytes) { bytes_ += bytes; }
    const std::string& bytes() const { return bytes_; }

private:
    std::string bytes_;
};

/// All that can fail throws `SaveError`.
class CborInput {
public:
    explicit CborInput(std::string_view bytes) : rest_(bytes) {}

    bool next_is(Major major) const {
        return !rest_.empty() && static_cast<std::uint8_t>(rest_.front()) >> 5U == static_cast<unsigned>(major);
    }
    /// Takes it, if that is what comes next.
    bool take_null();
    std::uint64_t head(Major major);
    std::string_view text();
    std::string_view blob() { return take(head(Major::bytes)); }
    /// Passes over a whole value, which may nest at most `depth` deep.
    void skip(int depth = 32);
    std::string_view rest() const { return rest_; }

private:
    std::string_view take(std::uint64_t count);
    std::uint64_t argument();

    std::string_view rest_;
};

}  // namespace naiad
