// Plays at a `Console` for the tests.
#pragma once

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "front/console/canvas_text.hpp"
#include "front/console/console.hpp"
#include "options_file/reader.hpp"
#include "support/sessions.hpp"

namespace naiad {

inline Options options_of(std::string_view text) {
    LoadedOptions loaded;
    read_options(loaded, text, "rc");
    EXPECT_THAT(loaded.warnings, testing::IsEmpty());
    return loaded.options;
}

struct Player {
    explicit Player(std::string_view scene, std::string_view options = "", std::uint64_t seed = 1)
        : console(session_of(scene, seed), options_of(options), {}, {}, true) {}
    Player(const Game& game, std::string_view options) : console(Session(game), options_of(options), {}, {}, true) {}

    /// Presses Space at each --More-- on the way, and returns the screen.
    std::string type(std::u32string_view keys) {
        for (const Key key : keys) {
            read_on();
            console.press(key);
        }
        read_on();
        Canvas canvas({80, 24});
        console.paint(canvas);
        return text_of(canvas);
    }
    void read_on() {
        while (console.messages().at_more()) console.press(' ');
    }
    std::string told() const { return joined(console.messages().transcript(), "\n"); }
    std::string pack() const {
        std::string text;
        for (const PackEntry& item : console.view().pack) text += noted_text(item) + "\n";
        return text;
    }

    Console console;
};

}  // namespace naiad
