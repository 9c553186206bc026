// Menus and pages of text. They are laid out anew for each key, since the room for them can change.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "player/keys/intent.hpp"
#include "player/keys/key.hpp"
#include "player/keys/search.hpp"

namespace naiad {

/// Which page of some rows is open.
class Pages {
public:
    /// Whether the key is one that turns pages. Space is, except on the last.
    bool turn(Key key, std::size_t rows, const Surroundings& around);
    Display display(std::span<const Row> rows, const Surroundings& around) const;
    /// The number of the first row on the open page.
    std::size_t first_row(std::size_t rows, const Surroundings& around) const;

    void turn_to(std::size_t row, const Surroundings& around) { page_ = row / rows_per_page(around); }

    static std::size_t rows_per_page(const Surroundings& around);

private:
    std::size_t page_ = 0;
};

/// Text to read. Closing it gives an empty answer.
class Reader {
public:
    Reader(const std::string& title, std::span<const std::string> lines);

    Intent press(Key key, const Surroundings& around);
    Display display(const Surroundings& around) const;
    static bool takes_meta() { return false; }

private:
    void show_matches(const Surroundings& around);

    std::vector<Row> rows_;
    Pages pages_;
    Search search_;
};

/// Answers a `pick_one` or `pick_many` question.
class Menu {
public:
    explicit Menu(Question question);

    Intent press(Key key, const Surroundings& around);
    Display display(const Surroundings& around) const;

    const std::vector<Option>& options() const { return question_.options; }
    bool is_searching() const { return search_.is_open(); }

private:
    /// A row: an option, or else a heading or a gap.
    struct Line {
        int option = -1;
        std::string heading;
        char group = 0;  // the key that picks all under the heading
    };

    std::vector<char> keys_of_lines(const Surroundings& around) const;
    std::vector<int> options_on_page(const Surroundings& around) const;
    std::vector<int> options_picked_by(char key, const Surroundings& around) const;
    Intent pick(std::span<const int> options, int count);
    Intent pick_matches(const Surroundings& around);
    void mark_many(char key, const Surroundings& around);
    Row row_of(const Line& line, char key, const Surroundings& around) const;
    Answer answer() const;

    Question question_;
    std::vector<Line> lines_;
    std::vector<int> amounts_;  // how many of each option are picked
    int count_ = 0;
    Pages pages_;
    Search search_;
};

}  // namespace naiad
