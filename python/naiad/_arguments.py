"""Checks of what callers pass, and its way into the engine."""

import json
import operator
import os
from pathlib import Path
from typing import Any, SupportsIndex

Scene = str | os.PathLike[str] | dict[str, Any]
Rules = str | dict[str, Any]
LARGEST_SCENE = 256 * 1024


def checked_seed(seed: SupportsIndex) -> int:
    if isinstance(seed, bool) or not isinstance(seed, SupportsIndex):
        raise TypeError(f"a seed is a whole number, not {seed!r}")
    number = operator.index(seed)
    if not 0 <= number < 2**64:
        raise ValueError(f"a seed is from 0 to 2**64 - 1, not {number}")
    return number


def names_a_file(scene: Scene) -> bool:
    return isinstance(scene, os.PathLike) or (
        isinstance(scene, str) and "\n" not in scene and scene.lower().endswith((".toml", ".json"))
    )


def scene_text(scene: Scene | None) -> str | None:
    """A scene may be given as a file, as the text of one, or as a dict with the same keys."""
    if isinstance(scene, dict):
        return json.dumps(scene)
    if scene is not None and names_a_file(scene):
        with Path(scene).open(encoding="utf-8-sig") as file:
            return file.read(LARGEST_SCENE + 1)
    if scene is not None and not isinstance(scene, str):
        raise TypeError(f"a scene is a path, a text or a dict, not {scene!r}")
    return scene


def given(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}


def as_json(request: dict[str, Any]) -> str:
    return json.dumps(request, default=operator.index)
