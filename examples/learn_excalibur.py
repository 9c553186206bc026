"""Learns to get Excalibur by tabular Q-learning, and prints the learning curve."""

import gymnasium
import numpy as np
from naiad import nethack
from numpy.typing import NDArray

GAMES = 256
STEPS_A_ROUND = 1500
FOUNTAIN = nethack.GLYPH_CMAP_OFF + 31
ROOM = (slice(None), slice(7, 14), slice(35, 44))
CORNERS = ([1, 1, 5, 5], [1, 7, 1, 7])
STATES = 7 * 9 * 16 * 3


def states_of(seen: dict[str, NDArray[np.int64]]) -> NDArray[np.int64]:
    """Where the hero is, which of the other fountains still run, and which question is open."""
    square = (seen["blstats"][:, 1] - ROOM[1].start) * 9 + seen["blstats"][:, 0] - ROOM[2].start
    running = (seen["glyphs"][ROOM][:, CORNERS[0], CORNERS[1]] == FOUNTAIN) @ np.array([1, 2, 4, 8])
    question = seen["misc"][:, 0] * np.where(seen["message"][:, 0] == ord("D"), 2, 1)
    states: NDArray[np.int64] = (square * 16 + running) * 3 + question
    return states


def learn(rounds: int = 12) -> list[float]:
    """Returns each round's share of episodes that ended with Excalibur."""
    keys = ("glyphs", "blstats", "message", "misc")
    envs = gymnasium.make_vec("Naiad/Excalibur-v0", GAMES, observation_keys=keys, penalty_step=0.0, copy=False)
    random = np.random.default_rng(1)
    values = np.zeros((STATES, len(envs.unwrapped.actions)))
    states = states_of(envs.reset(seed=1)[0])
    resetting = np.zeros(GAMES, bool)
    curve = []
    for number in range(rounds):
        curiosity = max(0.5**number, 0.05)
        wins = episodes = 0
        for _ in range(STEPS_A_ROUND):
            guesses = random.integers(values.shape[1], size=GAMES)
            actions = np.where(random.random(GAMES) < curiosity, guesses, values[states].argmax(axis=1))
            seen, rewards, terminated, truncated, _ = envs.step(actions)
            following = states_of(seen)
            target = rewards + 0.95 * values[following].max(axis=1) * ~terminated
            values[states, actions] += 0.05 * (target - values[states, actions]) * ~resetting
            states, resetting = following, terminated | truncated
            wins += int((rewards > 0).sum())
            episodes += int(resetting.sum())
        curve.append(wins / episodes)
        print(f"{(number + 1) * STEPS_A_ROUND * GAMES:>9,} steps {curve[-1]:6.1%} {'#' * round(50 * curve[-1])}")
    return curve


if __name__ == "__main__":
    learn()
