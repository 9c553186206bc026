// One sitting at a game: from its start or resumption until it is saved or over.
#pragma once

#include "front/console/console.hpp"
#include "terminal/new_game.hpp"
#include "terminal/terminal.hpp"

namespace naiad {

/// Shows the console, with `overlay` drawn over it, and gives it the next key, click or tick. Throws `HangUp`.
void serve(Console& console, Terminal& terminal, const Terminal::Painter& overlay = {});

class Sitting {
public:
    Sitting(Terminal& terminal, Started started, const Options& options);
    Farewell play();

private:
    Host host();
    std::vector<std::string> greetings(const Started& started);
    void see_to(Action request);
    Farewell save();
    void keep_records();
    void show_tombstone();

    Terminal& terminal_;
    KeptGame kept_;
    Console console_;
    std::optional<Farewell> farewell_;
};

}  // namespace naiad
