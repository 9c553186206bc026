// One sitting at a game: from its start or resumption until it is saved or over.
#pragma once

#include <optional>
#include <string>

#include "terminal/console.hpp"
#include "terminal/start.hpp"

namespace naiad {

/// How the program ends.
struct Farewell {
    std::string text;  // for the normal screen
    bool failed = false;
};

class Sitting {
public:
    Sitting(Terminal& terminal, Started started, bool number_pad);

    Farewell play();

private:
    void greet();
    /// Returns false once the player has saved and left.
    bool take_order();
    void catch_up();
    bool save_on_request();
    Farewell save_on_hang_up();
    void refresh_save();
    void write_save();
    void remove_save();
    void clear_bones_met();
    void keep_records();
    void show_ending();
    Farewell last_words() const;

    Terminal& terminal_;
    Started game_;
    Console console_;
    std::uint64_t last_message_ = 0;
    std::size_t bones_cleared_ = 0;
    std::string records_;  // what has been kept of a finished game, in words for the player

    int saved_turn_ = 0;
    std::optional<std::string> saved_place_;  // unset until the first attempt to save
    std::string save_trouble_;                // the last failure, which is not reported twice in a row
};

}  // namespace naiad
