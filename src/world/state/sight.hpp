// What the hero can see, and from where.
#pragma once

#include <memory>
#include "base/grid.hpp"

namespace naiad {

/// Worked out by `work_out_sight`.
struct Sight {
    int top = 0;  // no row above this one is in line, nor any below `bottom`
    int bottom = 0;
    Point from = nowhere;
    std::uint32_t lighting_version = 0;
    std::uint32_t renewals = 0;  // a pit or water changes it though the hero and the light are as they were
    bool blind = false;
    SquareSet in_line;  // nothing blocks the view, though it may be dark
    SquareSet visible;

    void clear() {
        for (int y = top; y <= bottom; ++y) in_line.rows[y] = visible.rows[y] = 0;
    }
};

/// The sights from the squares of one level where the hero has lately been, if they were no larger than a room's.
/// A copy starts without any, and so costs nothing.
class Vistas {
public:
    Vistas() = default;
    ~Vistas() = default;
    Vistas(const Vistas& /*other*/) {}
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): to forget is always right
    Vistas& operator=(const Vistas& /*other*/) {
        kept_.reset();
        misses_ = 0;
        return *this;
    }

    /// Returns false, and changes nothing, if it has none from there in that light.
    bool recall(Sight& sight, Point from, std::uint32_t lighting_version) const;
    /// It must be of an unblinded hero on the map.
    void keep(const Sight& sight);
    /// For one who wants it in the cache. It may be null.
    const void* address_of(Point at) const { return kept_ ? &(*kept_)[place_of(at)] : nullptr; }
    std::size_t bytes_allocated() const { return kept_ ? sizeof(*kept_) : 0; }

private:
    using Bits = std::uint32_t;

    struct Vista {
        Point from = nowhere;
        std::uint32_t lighting_version = 0;
        std::uint8_t first_byte = 0;
        std::uint8_t top = 0;
        std::uint8_t height = 0;
        std::array<std::array<Bits, 2>, 14> rows{};  // in line, and visible
    };

    static constexpr std::size_t places = 64;
    /// The squares of the widest room get a place each.
    static std::size_t place_of(Point at) { return static_cast<std::size_t>(at.x + 14 * at.y) % places; }

    std::unique_ptr<std::array<Vista, places>> kept_;
    int misses_ = 0;
};

}  // namespace naiad
