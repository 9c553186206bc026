"""Spreads seeded rollouts over Ray's workers, and checks that they come out as they do here.

Ray is not one of Naiad's dependencies. When it starts it looks up cloud metadata and a public address, even with its
usage statistics off; docs/python.md shows how to run this without any network.
"""

import hashlib

import naiad
import numpy as np
import ray


def rollout(seed: int) -> tuple[float, str]:
    """The return of one episode of random actions, and a digest of the game at its end."""
    env = naiad.Env(max_episode_steps=500, observation_keys=("blstats",))
    env.reset(seed=seed)
    random = np.random.default_rng(seed)
    total, ended = 0.0, False
    while not ended:
        _, reward, terminated, truncated, _ = env.step(random.integers(len(env.actions)))
        total, ended = total + reward, terminated or truncated
    return total, hashlib.sha256(env.game.to_bytes()).hexdigest()


def main() -> None:
    seeds = range(32)
    ray.init(include_dashboard=False, _node_ip_address="127.0.0.1")
    afar = ray.remote(rollout)
    results = ray.get([afar.remote(seed) for seed in seeds])
    if results != [rollout(seed) for seed in seeds]:
        raise SystemExit("The workers' rollouts differ from the local ones.")
    print(f"{len(results)} rollouts came out the same on the workers as here.")


if __name__ == "__main__":
    main()
