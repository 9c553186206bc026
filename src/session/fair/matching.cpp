// An exact draw takes time that is exponential in the rows. So this finds some matching, and then walks at random from
// one to the next in a way that leaves the wanted chances as they are.
#include "session/fair/matching.hpp"

#include <algorithm>
#include <numeric>

namespace naiad {
namespace {

class Matcher {
public:
    Matcher(const std::vector<std::vector<int>>& weights, Stream& stream)
        : weights_(weights),
          stream_(stream),
          dice_(stream),
          columns_(weights.size()),
          rows_(weights.front().size(), nobody),
          order_(rows_.size()) {
        std::iota(order_.begin(), order_.end(), 0);
    }

    bool seat_all() {
        for (int row = 0; row < std::ssize(columns_); ++row) {
            dice_.shuffle(order_);
            if (std::vector<bool> tried(rows_.size()); !seat(row, tried)) return false;
        }
        return true;
    }

    void stir() {
        // A row with two good columns is offered the other this often, which leaves 1 in 3,000 of the start.
        constexpr int offers = 8;
        const int width = static_cast<int>(rows_.size());
        for (int sweep = 0; sweep < offers * width; ++sweep) {
            for (int row = 0; row < std::ssize(columns_); ++row) offer(row, dice_.below(width));
        }
    }

    const std::vector<int>& columns() const { return columns_; }

private:
    static constexpr int nobody = -1;

    /// Whoever has the column already must find another.
    bool seat(int row, std::vector<bool>& tried) {
        return std::ranges::any_of(order_, [&](int column) {
            if (tried[column] || weights_[row][column] == 0) return false;
            tried[column] = true;
            if (rows_[column] != nobody && !seat(rows_[column], tried)) return false;
            place(row, column);
            return true;
        });
    }

    void offer(int row, int column) {
        const int own = columns_[row];
        const int other = rows_[column];
        const std::uint64_t swapped = weight(row, column) * weight(other, own);
        const std::uint64_t unchanged = weight(row, own) * weight(other, column);
        if (swapped == 0 || stream_.next() % (swapped + unchanged) >= swapped) return;
        place(other, own);
        place(row, column);
    }

    void place(int row, int column) {
        rows_[column] = row;
        if (row != nobody) columns_[row] = column;
    }

    std::uint64_t weight(int row, int column) const {
        return row == nobody ? 1 : static_cast<std::uint64_t>(weights_[row][column]);
    }

    const std::vector<std::vector<int>>& weights_;
    Stream& stream_;
    Dice dice_;
    std::vector<int> columns_;  // of each row
    std::vector<int> rows_;     // of each column
    std::vector<int> order_;    // in which columns are tried
};

}  // namespace

std::optional<std::vector<int>> draw_matching(const std::vector<std::vector<int>>& weights, Stream& stream) {
    if (weights.empty()) return std::vector<int>{};
    Matcher matcher(weights, stream);
    if (!matcher.seat_all()) return std::nullopt;
    matcher.stir();
    return matcher.columns();
}

}  // namespace naiad
