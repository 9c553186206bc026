"""Many games as one Gymnasium vector environment."""

import os
from collections.abc import Sequence
from copy import deepcopy
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from naiad._arguments import checked_seed
from naiad._buffers import Observation
from naiad._env import StepStatus
from naiad._game import Game
from naiad._task import Task

MOST_GAMES = 100_000
MOST_THREADS = 1024

Seeds = int | Sequence[int | None] | None


class VectorEnv(gymnasium.vector.VectorEnv):  # type: ignore[type-arg]
    """Steps its games on a pool of threads, without the GIL. A game that has ended starts anew at the next step.

    With `copy=False` it is faster, and the observations are read-only arrays that the next step overwrites.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}

    def __init__(
        self,
        num_envs: int,
        *,
        num_threads: int | None = None,
        copy: bool = True,
        render_mode: None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **arguments: Any,
    ) -> None:
        if render_mode is not None or AutoresetMode(autoreset_mode) != AutoresetMode.NEXT_STEP:
            raise ValueError('for rendering or another autoreset_mode, use vectorization_mode="sync"')
        threads = min(os.cpu_count() or 1, MOST_THREADS) if num_threads is None else num_threads
        if not (1 <= num_envs <= MOST_GAMES and 1 <= threads <= MOST_THREADS):
            raise ValueError(f"num_envs is from 1 to {MOST_GAMES}, and num_threads from 1 to {MOST_THREADS}")
        self._task = Task(num_envs, min(threads, num_envs), **arguments)
        self._copy = copy
        self._has_reset = False
        self._generators = [np.random.default_rng()] * num_envs  # shared, until a game is given a seed
        self._make_views()

        self.num_envs = num_envs
        self.actions = self._task.actions
        self.single_observation_space = self._task.space
        self.single_action_space = gymnasium.spaces.Discrete(len(self.actions))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(self, *, seed: Seeds = None, options: dict[str, Any] | None = None) -> tuple[Observation, dict[str, Any]]:
        """With one seed, game n has that seed plus n. A game without one draws it, as a single environment does."""
        if options:
            raise ValueError(f'for reset options such as {next(iter(options))!r}, use vectorization_mode="sync"')
        seeds = self._seed_of_each(seed)
        self._task.batch.reset([self._take_seed(index, one) for index, one in enumerate(seeds)])
        super().reset(seed=seeds[0])
        self._has_reset = True
        return self._observation(), self._info()

    def step(self, actions: Any) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        if not self._has_reset:
            raise RuntimeError("no episodes are running: call reset()")
        numbers = np.asarray(actions)
        if numbers.dtype.kind not in "iu" or numbers.shape != (self.num_envs,):
            raise ValueError(f"expected {self.num_envs} whole numbers, not {numbers.dtype} of shape {numbers.shape}")
        self._task.batch.step(np.ascontiguousarray(numbers, np.int64))
        status = self._task.standings
        return self._observation(), self._task.rewards.copy(), status > 0, status < 0, self._info()

    def game(self, index: int) -> Game:
        """A copy of one game as it stands."""
        return Game._of(self._task.batch.game(range(self.num_envs)[index]))

    def __copy__(self) -> "VectorEnv":
        """Two environments that shared their games would spoil each other's episodes."""
        return deepcopy(self)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_views"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._make_views()

    def _make_views(self) -> None:
        self._views = {key: self._task.buffers[key].view() for key in self._task.keys}
        for view in self._views.values():
            view.flags.writeable = False

    def _seed_of_each(self, seed: Seeds) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, Sequence | np.ndarray):
            return [(checked_seed(seed) + index) % 2**64 for index in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise ValueError(f"expected a seed or None for each of the {self.num_envs} games, not {len(seed)}")
        return [None if one is None else checked_seed(one) for one in seed]

    def _take_seed(self, index: int, seed: int | None) -> int:
        if seed is None:
            return int(self._generators[index].integers(2**63))
        self._generators[index], _ = seeding.np_random(seed)
        return seed

    def _info(self) -> dict[str, Any]:
        status = self._task.standings.copy()
        ascended = status == StepStatus.DEATH.value
        for index in ascended.nonzero()[0].tolist():
            ascended[index] = self._task.batch.game(index).fate() == "ascended"
        masks = {key: np.ones(self.num_envs, np.bool_) for key in ("_end_status", "_is_ascended")}
        return {"end_status": status, "is_ascended": ascended, **masks}

    def _observation(self) -> Observation:
        return {key: view.copy() if self._copy else view for key, view in self._views.items()}
