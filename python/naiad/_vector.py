"""Many games as one Gymnasium vector environment."""

import os
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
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


class VectorEnv(gymnasium.vector.VectorEnv):  # type: ignore[type-arg]
    """Steps its games on a pool of threads, without the GIL. A game that has ended starts anew at the next step.

    The observations are read-only arrays that the next step overwrites, unless `copy` is set.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}

    def __init__(
        self,
        num_envs: int,
        *,
        num_threads: int | None = None,
        copy: bool = False,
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
        self._views = {key: self._task.buffers[key].view() for key in self._task.keys}
        for view in self._views.values():
            view.flags.writeable = False

        self.num_envs = num_envs
        self.actions = self._task.actions
        self.single_observation_space = self._task.space
        self.single_action_space = gymnasium.spaces.Discrete(len(self.actions))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """With one seed, game n has that seed plus n."""
        if options:
            raise ValueError(f'for reset options such as {next(iter(options))!r}, use vectorization_mode="sync"')
        if seed is None:
            seeds = self.np_random.integers(2**63, size=self.num_envs).tolist()
        elif isinstance(seed, Sequence | np.ndarray):
            seeds = [checked_seed(one) for one in seed]
        else:
            seeds = [(checked_seed(seed) + index) % 2**64 for index in range(self.num_envs)]
        self._task.batch.reset(seeds)
        if seed is not None:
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

    def _info(self) -> dict[str, Any]:
        status = self._task.standings.copy()
        ascended = status == StepStatus.DEATH.value
        for index in ascended.nonzero()[0].tolist():
            ascended[index] = self._task.batch.game(index).fate() == "ascended"
        return {"end_status": status, "is_ascended": ascended}

    def _observation(self) -> Observation:
        return {key: view.copy() if self._copy else view for key, view in self._views.items()}
