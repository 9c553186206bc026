"""W1 through the vector environment, with 256 games. Usage: python bench/vector_rate.py [THREADS]"""

import sys
import time

import naiad
import numpy as np
from naiad import nethack

GAMES = 256
STEPS = 8000


def main() -> None:
    keys = ("glyphs", "chars", "colors", "blstats", "message", "inv_glyphs", "inv_strs", "inv_letters", "inv_oclasses")
    actions = (*nethack.CompassDirection, nethack.Command.SEARCH)
    threads = int(sys.argv[1]) if len(sys.argv) > 1 else 2
    envs = naiad.VectorEnv(GAMES, num_threads=threads, actions=actions, observation_keys=keys, copy=False)
    envs.reset(seed=1)
    choices = np.random.default_rng(1).integers(len(actions), size=(STEPS, GAMES))
    start = time.perf_counter()
    for row in choices:
        envs.step(row)
    print(f"{GAMES * STEPS / (time.perf_counter() - start):,.0f} steps a second on {threads} threads")


if __name__ == "__main__":
    main()
