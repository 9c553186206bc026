"""The tasks, under their Gymnasium ids."""

from pathlib import Path
from typing import Any

import gymnasium

from naiad import nethack
from naiad._buffers import BASIC_KEYS, TTY_KEYS
from naiad._task import USUAL_EPISODE_STEPS

_SCENES = Path(__file__).parent / "scenes"
_WALKING = tuple(nethack.CompassDirection)

TASKS: dict[str, dict[str, Any]] = {
    "NetHack": {"actions": nethack.USEFUL_ACTIONS, "penalty_step": 0.0},
    "Score": {},
    "Staircase": {"goal": "staircase"},
    "StaircasePet": {"goal": "staircase_pet"},
    "Oracle": {"goal": "oracle"},
    "Gold": {"goal": "gold", "options": ("pickup_types:$",)},
    "Eat": {"goal": "eat"},
    "Scout": {"goal": "scout"},
    "Challenge": {
        "actions": nethack.ACTIONS,
        "character": "@",
        "allow_all_modes": True,
        "max_episode_steps": 1_000_000,
        "no_progress_timeout": 10_000,
        "penalty_step": 0.0,
        "observation_keys": (*BASIC_KEYS, *TTY_KEYS, "misc"),
    },
    # Northwest is y, which also answers yes.
    "Excalibur": {
        "scene": str(_SCENES / "excalibur.toml"),
        "event": "excalibur",
        "actions": (*_WALKING, nethack.Command.DIP, ord("a")),
        "max_episode_steps": 100,
    },
    "IdentifyRing": {
        "scene": str(_SCENES / "identify-ring.toml"),
        "event": "sink.ring",
        "actions": (*_WALKING, nethack.Command.DROP, nethack.Command.PICKUP, ord("a")),
        "max_episode_steps": 100,
    },
}


def register_all() -> None:
    for name, arguments in TASKS.items():
        gymnasium.register(
            f"Naiad/{name}-v0",
            entry_point="naiad._env:WrappedEnv",
            vector_entry_point="naiad:VectorEnv",
            max_episode_steps=arguments.get("max_episode_steps", USUAL_EPISODE_STEPS),
            kwargs={key: value for key, value in arguments.items() if key != "max_episode_steps"},
        )
