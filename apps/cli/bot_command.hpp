// `naiad bot`.
#pragma once

#include "cli/output.hpp"
#include "player/bot/bot.hpp"
#include "session/driver/session.hpp"

namespace naiad {

struct BotOptions {
    NewGame first;  // each further game has the next seed
    int games = 1;
    bool watch = false;
    OutputFormat format;
};

/// One game, and the bot that plays it.
class BotGame {
public:
    explicit BotGame(const NewGame& setup) : session_(setup), view_(session_.view()) {}

    /// One command or answer. Returns what the game said to it.
    std::vector<Message> step();
    bool over() const { return session_.over(); }
    const View& view() const { return view_; }
    const Session& session() const { return session_; }

private:
    Session session_;
    View view_;
    Bot bot_;
    std::uint64_t last_message_ = 0;
};

void run_bot(const BotOptions& options);

}  // namespace naiad
