"""Naiad from Python, beside the NetHack Learning Environment if that is installed. Usage: python bench/against_nle.py

Each takes random steps as in W1, in turns with the other, so that both meet the same load. The figures are medians.
"""

import contextlib
import statistics
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import naiad
import numpy as np
from naiad import nethack

with contextlib.suppress(ImportError):
    import nle  # noqa: F401 (it registers its tasks)

ROUNDS = 9
STEPS = 20_000
GAMES = 256
FOUR_KEYS = ("glyphs", "chars", "colors", "blstats")
ACTIONS = (*nethack.CompassDirection, nethack.Command.SEARCH)

Round = Callable[[], int]


def single(name: str, **arguments: Any) -> Round:
    env = gymnasium.make(name, actions=ACTIONS, **arguments)
    env.reset(seed=1)
    choices = np.random.default_rng(1).integers(len(ACTIONS), size=STEPS).tolist()

    def play() -> int:
        for action in choices:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return STEPS

    return play


def vector(threads: int) -> Round:
    envs = naiad.VectorEnv(GAMES, num_threads=threads, actions=ACTIONS, observation_keys=FOUR_KEYS, copy=False)
    envs.reset(seed=1)
    choices = np.random.default_rng(1).integers(len(ACTIONS), size=(800, GAMES))

    def play() -> int:
        for row in choices:
            envs.step(row)
        return int(choices.size)

    return play


def copies() -> Round:
    """All are kept, so each takes memory that the process has not had before."""
    kept: list[naiad.Game] = []
    game = naiad.Game(1, role="monk")

    def copy() -> int:
        kept.extend(game.clone() for _ in range(1000))
        return 1000

    return copy


def main() -> None:
    rounds = {
        "four arrays": single("Naiad/Score-v0", observation_keys=FOUR_KEYS),
        "default keys": single("Naiad/Score-v0"),
        "vector, 1 thread": vector(1),
        "vector, 2 threads": vector(2),
        "a kept copy": copies(),
    }
    if "NetHackScore-v0" in gymnasium.registry:
        rounds["NLE, four arrays"] = single("NetHackScore-v0", observation_keys=FOUR_KEYS)
        rounds["NLE, default keys"] = single("NetHackScore-v0")
    times: dict[str, list[float]] = {name: [] for name in rounds}
    for _ in range(ROUNDS):
        for name, play in rounds.items():
            start = time.perf_counter()
            count = play()
            times[name].append((time.perf_counter() - start) / count)
    for name, seconds in times.items():
        print(f"{name:20}{1e6 * statistics.median(seconds):8.2f} µs {1 / statistics.median(seconds):12,.0f} a second")


if __name__ == "__main__":
    main()
