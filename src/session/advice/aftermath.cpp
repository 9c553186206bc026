#include "session/advice/aftermath.hpp"

#include <algorithm>
#include <utility>

#include "session/odds/survey.hpp"
#include "session/scene/battle.hpp"

namespace naiad {
namespace {

constexpr int battles_sampled = 400;

/// Takes the same branches again, as far as they are there to take.
class Echo final : public Script {
public:
    explicit Echo(std::span<const std::size_t> path) : left_(path) {}

    int choose_evenly(int count) override { return static_cast<int>(std::min<std::size_t>(next(), count - 1)); }
    int choose_weighted(std::span<const int> weights) override {
        const std::size_t taken = next();
        if (taken < weights.size() && weights[taken] > 0) return static_cast<int>(taken);
        return static_cast<int>(std::ranges::max_element(weights) - weights.begin());
    }

private:
    std::size_t next() {
        if (left_.empty()) return SIZE_MAX;
        return std::exchange(left_, left_.subspan(1)).front();
    }

    std::span<const std::size_t> left_;
};

std::vector<BodyId> pursuers_in(const Trial& trial) {
    const Game& after = trial.last_run().game;
    std::vector<BodyId> foes;
    if (after.ending || after.level.address() != trial.start().level.address()) return foes;
    for (const Body& body : after.level.bodies) {
        if (body.hostile() && body.species().speed >= normal_speed &&
            trial.start().level.bodies.find(body.id) == nullptr)
            foes.push_back(body.id);
    }
    return foes;
}

EnumSet<Tone> tones_of_battle(const Game& before, std::vector<BodyId> foes) {
    Game game = before;
    try {
        Play play(game);
        fight_it_out(play, std::move(foes));
    } catch (const GameOver&) {
        return {Tone::death};
    }
    EnumSet<Tone> tones;
    for (const Consequence& consequence : consequences_of(before, game)) tones.add(consequence.tone);

    return tones;
}

}  // namespace

Hazards hazards_of(EnumSet<Tone> tones) {
    const auto has = [&](Tone tone) { return tones.has(tone) ? 1.0 : 0.0; };
    bool is_harmful = false;
    tones.for_each([&](Tone tone) { is_harmful = is_harmful || is_harm(tone); });
    return {{has(Tone::death), has(Tone::curse), has(Tone::erosion), has(Tone::theft), has(Tone::foes),
             is_harmful ? 1.0 : 0.0}};
}

Hazards Aftermath::after(const Trial& trial, const Possibility& possibility, const Carryover& carryover,
                         const Tactic& tactic, const std::vector<std::size_t>& path) {
    std::vector<Species> species;
    for (const BodyId foe : pursuers_in(trial)) species.push_back(trial.last_run().game.level.bodies[foe].form);
    std::ranges::sort(species);
    species.erase(std::ranges::unique(species).begin(), species.end());
    const auto [entry, is_new] = known_.try_emplace(species);
    if (!is_new || species.empty()) return entry->second;

    for (int battle = 0; battle < battles_sampled; ++battle) {
        Trial other(enquiry_, possibility, first_sample_seed + battle);
        Echo echo(path);
        other.attempt({.features = carryover.features}, {.main = &echo}, tactic.steps);
        const Hazards met = hazards_of(tones_of_battle(other.last_run().game, pursuers_in(other)));
        for (const Hazard hazard : all_of<Hazard>) entry->second[hazard] += met[hazard] / battles_sampled;
    }
    return entry->second;
}

}  // namespace naiad
