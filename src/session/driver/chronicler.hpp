// Writes down what the hero perceives while a command runs.
#pragma once

#include "protocol/moment.hpp"
#include "world/play/witness.hpp"

namespace naiad {

class Chronicler final : public Witness {
public:
    /// Beyond these a command's moments have no motion, and then no view, so that a long one stays small.
    static constexpr std::size_t most_with_motion = 500;
    static constexpr std::size_t most_with_a_view = 1000;

    /// A command that runs again after an answer repeats itself up to there, so it adds nothing until `start`.
    Chronicler(Chronicle& chronicle, const Game& game) : chronicle_(chronicle), hero_(game.hero_body().at) {}

    void start() { started_ = true; }
    /// Puts the messages into words. A rule may add to one after it is said, so that waits until the command stops.
    void finish(const Game& game);

    void attend(const Game& game) override;
    void look(const Game& game) override;
    void begin(const Game& game, const Apparition& apparition) override;
    void reach(const Game& game, Point at, Point step) override;
    void end() noexcept override { trails_.pop_back(); }

private:
    struct Trail {
        Motion motion{};
        Glimpse looks;
        std::vector<Glimpse> squares;  // in sight or not
    };

    bool records_motion() const { return started_ && chronicle_.moments.size() < most_with_motion; }
    void take_view(const Game& game);
    std::vector<Glimpse> effects() const;

    Chronicle& chronicle_;
    std::size_t first_moment_ = chronicle_.moments.size();
    bool started_ = false;
    std::vector<Trail> trails_;
    std::shared_ptr<View> view_;
    bool view_is_stale_ = true;  // else nothing has been said or begun since it was taken
    Point hero_;
    int steps_ = 0;
};

}  // namespace naiad
