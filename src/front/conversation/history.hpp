#pragma once

#include <string>
#include <vector>

namespace naiad {

/// "You miss the newt. (x3)", or the text alone if it came once.
std::string with_repeats(const std::string& text, int times);

/// Messages as they are listed, the oldest first. One that repeats the last is counted on its line.
class History {
public:
    void add(const std::string& text);
    void clear() { lines_.clear(); }
    const std::vector<std::string>& lines() const { return lines_; }

    /// With those that have been dropped since.
    std::size_t lines_in_all() const { return lines_in_all_; }

    std::size_t longest = 1000;
    bool folds = true;

private:
    std::vector<std::string> lines_;
    std::size_t lines_in_all_ = 0;
    std::string last_;
    int times_ = 0;  // that the last has come in a row
};

}  // namespace naiad
