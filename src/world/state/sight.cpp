#include "world/state/sight.hpp"
#include <span>

namespace naiad {

bool Vistas::recall(Sight& sight, Point from, std::uint32_t lighting_version) const {
    if (!kept_) return false;
    const Vista& vista = (*kept_)[place_of(from)];
    if (vista.from != from || vista.lighting_version != lighting_version || from == nowhere) return false;
    sight.clear();
    sight.from = from;
    sight.lighting_version = lighting_version;
    sight.blind = false;
    sight.top = vista.top;
    sight.bottom = vista.top + vista.height - 1;
    const Strip<Bits> strip{vista.first_byte};
    for (std::size_t y = vista.top; const auto [in_line, visible] : std::span(vista.rows).first(vista.height)) {
        strip.put(sight.in_line.rows[y], in_line);
        strip.put(sight.visible.rows[y++], visible);
    }
    return true;
}

void Vistas::keep(const Sight& sight) {
    // Most copies, such as the branches of the odds, are dropped after a move or two.
    constexpr int misses_worth_the_room = 8;
    const int height = sight.bottom - sight.top + 1;
    if (height > std::ssize(Vista().rows) || (!kept_ && ++misses_ < misses_worth_the_room)) return;
    RowBits columns = 0;
    for (int y = sight.top; y <= sight.bottom; ++y) columns |= sight.in_line.rows[y];
    // Beside the hero a square can be visible without being in line.
    const Strip<Bits> strip{std::min(first_column(columns), sight.from.x - 1) / 8};
    if (std::max(last_column(columns), sight.from.x + 1) >= strip.west() + 32) return;

    if (!kept_) kept_ = std::make_unique<std::array<Vista, places>>();
    Vista& vista = (*kept_)[place_of(sight.from)];
    vista.from = sight.from;
    vista.lighting_version = sight.lighting_version;
    vista.first_byte = static_cast<std::uint8_t>(strip.first_byte);
    vista.top = static_cast<std::uint8_t>(sight.top);
    vista.height = static_cast<std::uint8_t>(height);
    for (std::size_t y = vista.top; auto& row : std::span(vista.rows).first(vista.height)) {
        row = {strip.of(sight.in_line.rows[y]), strip.of(sight.visible.rows[y])};
        ++y;
    }
}

}  // namespace naiad
