// A player of modest ambition, who knows only what a front end is shown.
#pragma once

#include <map>
#include <set>

#include "player/bot/chart.hpp"
#include "protocol/command.hpp"
#include "protocol/message.hpp"
#include "protocol/question.hpp"

namespace naiad {

class Bot {
public:
    /// Every message, before the next command or answer is asked for.
    void hear(const Message& message);
    Command decide(const View& view);
    Answer answer(const Question& question, const View& view) const;

private:
    using Idea = std::optional<Command>;

    void take_stock(const View& view);
    Command choose(const View& view);

    // In order of urgency.
    Idea break_deadlock(const View& view);
    Idea pray(const View& view);
    Idea take_shelter(const View& view);
    Idea fight(const View& view);
    Idea eat(const View& view);
    Idea gather(const View& view);
    Idea dress(const View& view);
    Idea rest(const View& view);
    Idea seek_excalibur(const View& view);
    Idea explore(const View& view);
    Idea descend(const View& view);
    Idea search(const View& view);

    /// Towards a goal, or `there` if the hero is on one.
    Idea go_to(const View& view, const Chart::Goal& goal, const Command& there, Nerve nerve = Nerve::wary);
    Chart& chart() { return charts_[level_]; }

    std::map<Address, Chart> charts_;
    Address level_;
    Command last_;
    Point last_square_;
    int last_turn_ = 0;
    int last_hit_points_ = 0;
    int idle_commands_ = 0;       // in a row that took no time
    int last_progress_turn_ = 0;  // of coming to a new level
    int next_prayer_turn_ = 100;
    int engravings_ = 0;    // in this bout of sheltering; 0 if not sheltering
    bool wounded_ = false;  // by the last command's end
    bool door_is_locked_ = false;
    bool made_a_kill_ = false;
    bool pile_is_new_ = false;  // it has been told of, and not yet dealt with
    Species species_ahead_{};   // where the last command was aimed
    std::set<char> tried_on_;
};

}  // namespace naiad
