#include "python/batch.hpp"

#include <fmt/format.h>
#include <stdexcept>

namespace naiad {

Batch::Batch(Assignment assignment, std::span<const Arrays> arrays, std::vector<unsigned char> keys,
             StepResults results, int threads)
    : assignment_(std::move(assignment)), keys_(std::move(keys)), results_(results), pool_(threads) {
    for (const Arrays& own : arrays) games_.push_back({Environment(assignment_, own)});
}

void Batch::reset(std::span<const std::uint64_t> seeds) {
    const std::scoped_lock lock(mutex_);
    if (seeds.size() != games_.size())
        throw std::invalid_argument(fmt::format("expected {} seeds, not {}", games_.size(), seeds.size()));
    pool_.share_out(games_.size(), [&](std::size_t first, std::size_t end) {
        for (std::size_t index = first; index < end; ++index) {
            games_[index].seeds = {seeds[index]};
            games_[index].environment.reset(seeds[index]);
            report(index, 0);
        }
    });
}

void Batch::step(std::span<const std::int64_t> actions) {
    const std::scoped_lock lock(mutex_);
    if (actions.size() != games_.size())
        throw std::invalid_argument(fmt::format("expected {} actions, not {}", games_.size(), actions.size()));
    for (const std::int64_t action : actions) check(action);
    // Many games do not fit into the cache. By going to and fro, each step begins with those that are still there.
    goes_backwards_ = !goes_backwards_;
    pool_.share_out(games_.size(), [&](std::size_t first, std::size_t end) {
        const auto step_all = [&](auto game, const auto& last) {
            for (; game != last; ++game) {
                prefetch_next(game + 1, last);
                const auto index = static_cast<std::size_t>(&*game - games_.data());
                step_or_reset(index, actions[index]);
            }
        };
        const std::span share = std::span(games_).subspan(first, end - first);
        if (goes_backwards_) step_all(share.rbegin(), share.rend());
        else step_all(share.begin(), share.end());
    });
}

void Batch::step_or_reset(std::size_t index, std::int64_t action) {
    Environment& environment = games_[index].environment;
    if (environment.standing() == Standing::running)
        return report(index, environment.step(key_of_byte(keys_[static_cast<std::size_t>(action)])));
    environment.reset(games_[index].seeds.next());
    report(index, 0);
}

std::pair<double, int> Batch::step_first(std::int64_t action) {
    const std::scoped_lock lock(mutex_);
    check(action);
    Environment& environment = games_.at(0).environment;
    if (environment.standing() != Standing::running) throw std::runtime_error("no episode is running: call reset()");
    report(0, environment.step(key_of_byte(keys_[static_cast<std::size_t>(action)])));
    return {results_.rewards[0], results_.standings[0]};
}

Keypad Batch::game(std::size_t index) {
    const std::scoped_lock lock(mutex_);
    if (!games_.at(index).environment.keypad()) throw std::logic_error("there is no game before the first reset");
    Keypad game = *games_[index].environment.keypad();
    game.set_skipping(Skipping::nothing);
    return game;
}

void Batch::take_up(std::size_t index, const Keypad& game) {
    const std::scoped_lock lock(mutex_);
    games_.at(index).environment.take_up(game);
    report(index, 0);
}

std::optional<Batch::Progress> Batch::progress(std::size_t index) {
    const std::scoped_lock lock(mutex_);
    const Entry& entry = games_.at(index);
    if (!entry.environment.keypad()) return std::nullopt;
    const Episode& episode = entry.environment.episode();
    return Progress(name_of(episode.standing), episode.steps, episode.idle_steps, entry.seeds.state);
}

void Batch::resume(std::size_t index, const Keypad& game, const Progress& progress) {
    const std::scoped_lock lock(mutex_);
    const auto& [name, steps, idle_steps, seeds] = progress;
    const std::optional<Standing> standing = from_name<Standing>(name);
    if (!standing) throw std::invalid_argument(fmt::format("an episode cannot be {}", name));
    games_.at(index).environment.take_up(game, {*standing, steps, idle_steps});
    games_[index].seeds = {seeds};
    report(index, 0);
}

void Batch::check(std::int64_t action) const {
    if (action < 0 || action >= std::ssize(keys_))
        throw std::invalid_argument(fmt::format("action {} is not from 0 to {}", action, keys_.size() - 1));
}

void Batch::report(std::size_t index, double reward) {
    results_.rewards[index] = reward;
    results_.standings[index] = static_cast<std::int8_t>(static_cast<int>(games_[index].environment.standing()) - 1);
}

}  // namespace naiad
