"""NLE's tasks, which differ in their rewards and in when they end."""

import enum
from collections.abc import Callable
from typing import Any, NoReturn

import numpy as np
from naiad._buffers import BASIC_KEYS, TTY_KEYS, Observation

from nle import nethack
from nle.env import base
from nle.nethack.nethack import Arrays

TASK_ACTIONS = nethack.TASK_ACTIONS

_ON_STAIRS_DOWN, _NUTRITION = 4, 7
# How many times the penalty for a step is due, after so many steps in which no turn has passed.
_PENALTY_MODES: dict[str, Callable[[int], int]] = {
    "constant": lambda steps: min(steps, 1),
    "always": lambda _: 1,
    "linear": lambda steps: steps,
    "square": lambda steps: steps**2,
    "exp": lambda steps: 1 << steps,
}


class NetHackScore(base.NLE):
    def __init__(
        self,
        *arguments: Any,
        penalty_mode: str = "constant",
        penalty_step: float = -0.01,
        penalty_time: float = 0.0,
        **named: Any,
    ) -> None:
        if penalty_mode not in _PENALTY_MODES:
            raise ValueError(f"penalty_mode is one of {', '.join(_PENALTY_MODES)}, not {penalty_mode!r}")
        self.penalty_mode = penalty_mode
        self.penalty_step = penalty_step
        self.penalty_time = penalty_time
        self._frozen_steps = 0
        super().__init__(*arguments, **{"actions": TASK_ACTIONS, **named})

    def _get_time_penalty(self, last_observation: Arrays, observation: Arrays) -> float:
        turns = self._gain(last_observation, observation, nethack.NLE_BL_TIME)
        self._frozen_steps = 0 if turns else self._frozen_steps + 1
        return _PENALTY_MODES[self.penalty_mode](self._frozen_steps) * self.penalty_step + turns * self.penalty_time

    def _reward_fn(self, last_observation: Arrays, action: Any, observation: Arrays, end_status: Any) -> float:
        gain = super()._reward_fn(last_observation, action, observation, end_status)
        return gain + self._get_time_penalty(last_observation, observation)


class NetHackStaircase(NetHackScore):
    class StepStatus(enum.IntEnum):
        ABORTED = -1
        RUNNING = 0
        DEATH = 1
        TASK_SUCCESSFUL = 2

    def _has_arrived(self, observation: Arrays) -> bool:
        return bool(observation[self._internal_index][_ON_STAIRS_DOWN])

    def _glyphs_around_hero(self, observation: Arrays) -> Any:
        x, y = observation[self._blstats_index][:2]
        return observation[self._glyph_index][max(y - 1, 0) : y + 2, max(x - 1, 0) : x + 2]

    def _is_episode_end(self, observation: Arrays) -> Any:
        return self.StepStatus.TASK_SUCCESSFUL if self._has_arrived(observation) else self.StepStatus.RUNNING

    def _reward_fn(self, last_observation: Arrays, action: Any, observation: Arrays, end_status: Any) -> float:
        success = int(end_status == self.StepStatus.TASK_SUCCESSFUL)
        return success + self._get_time_penalty(last_observation, observation)


class NetHackStaircasePet(NetHackStaircase):
    def _has_arrived(self, observation: Arrays) -> bool:
        return super()._has_arrived(observation) and nethack.glyph_is_pet(self._glyphs_around_hero(observation)).any()


class NetHackOracle(NetHackStaircase):
    oracle_glyph = next(number for number in range(nethack.NUMMONS) if nethack.permonst(number).mname == "Oracle")

    def _has_arrived(self, observation: Arrays) -> bool:
        return self.oracle_glyph in self._glyphs_around_hero(observation)


class _Gathering(NetHackScore):
    """Its reward is what the hero has gained of something other than points."""

    def _gathered(self, before: Arrays, now: Arrays) -> int:
        raise NotImplementedError

    def _reward_fn(self, last_observation: Arrays, action: Any, observation: Arrays, end_status: Any) -> float:
        if not self.nethack.in_normal_game():
            return 0
        return self._gathered(last_observation, observation) + self._get_time_penalty(last_observation, observation)


class NetHackGold(_Gathering):
    def __init__(self, *arguments: Any, options: Any = None, **named: Any) -> None:
        only_gold = ["pickup_types:$" if "pickup_types" in option else option for option in nethack.NETHACKOPTIONS]
        super().__init__(*arguments, options=only_gold if options is None else options, **named)

    def _gathered(self, before: Arrays, now: Arrays) -> int:
        return self._gain(before, now, nethack.NLE_BL_GOLD)


class NetHackEat(_Gathering):
    def _gathered(self, before: Arrays, now: Arrays) -> int:
        return max(0, int(now[self._internal_index][_NUTRITION] - before[self._internal_index][_NUTRITION]))


class NetHackScout(_Gathering):
    def reset(self, *arguments: Any, **named: Any) -> tuple[Observation, dict[str, Any]]:
        self.dungeon_explored: dict[tuple[int, ...], int] = {}
        return super().reset(*arguments, **named)

    def _gathered(self, before: Arrays, now: Arrays) -> int:
        level = tuple(now[self._blstats_index][[nethack.NLE_BL_DNUM, nethack.NLE_BL_DLEVEL]])
        known = self.dungeon_explored.get(level, 0)
        self.dungeon_explored[level] = int(np.count_nonzero(now[self._glyph_index] != nethack.GLYPH_CMAP_OFF))
        return self.dungeon_explored[level] - known


def _refuse_seeds(*_arguments: Any, **_named: Any) -> NoReturn:
    raise RuntimeError("Should not try changing seeds")


class NetHackChallenge(NetHackScore):
    """The whole game, with every key and a random hero. It cannot be seeded."""

    def __init__(self, *arguments: Any, no_progress_timeout: int = 10_000, **named: Any) -> None:
        usual = {
            "character": "@",
            "allow_all_yn_questions": True,
            "allow_all_modes": True,
            "penalty_step": 0.0,
            "max_episode_steps": 1_000_000,
            "observation_keys": (*BASIC_KEYS, *TTY_KEYS, "misc"),
        }
        super().__init__(*arguments, **{**usual, **named, "actions": nethack.ACTIONS, "wizard": False})
        self.no_progress_timeout = no_progress_timeout
        for method in ("set_initial_seeds", "set_current_seeds", "get_current_seeds"):
            setattr(self.nethack, method, _refuse_seeds)

    def reset(self, *arguments: Any, **named: Any) -> tuple[Observation, dict[str, Any]]:
        self._turns: int | None = None
        self._no_progress_count = 0
        return super().reset(*arguments, **named)

    def seed(self, *_arguments: Any, **_named: Any) -> NoReturn:
        raise RuntimeError("NetHackChallenge doesn't allow seed changes")

    def _check_abort(self, observation: Arrays) -> bool:
        earlier, self._turns = self._turns, int(observation[self._blstats_index][nethack.NLE_BL_TIME])
        self._no_progress_count = self._no_progress_count + 1 if earlier == self._turns else 0
        return super()._check_abort(observation) or self._no_progress_count >= self.no_progress_timeout
