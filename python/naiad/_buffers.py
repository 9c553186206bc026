"""The observation arrays of the NetHack Learning Environment."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

Observation = dict[str, NDArray[Any]]

_MAP = (21, 79)
_TTY = (24, 80)
_INT32 = (-(2**31), 2**31 - 1)

# The shape, the type, and the least and greatest value.
LAYOUT: dict[str, tuple[tuple[int, ...], Any, int, int]] = {
    "glyphs": (_MAP, np.int16, 0, 5976),
    "chars": (_MAP, np.uint8, 0, 255),
    "colors": (_MAP, np.uint8, 0, 15),
    "specials": (_MAP, np.uint8, 0, 255),
    "blstats": ((27,), np.int64, *_INT32),
    "message": ((256,), np.uint8, 0, 255),
    "inv_glyphs": ((55,), np.int16, 0, 5976),
    "inv_strs": ((55, 80), np.uint8, 0, 255),
    "inv_letters": ((55,), np.uint8, 0, 127),
    "inv_oclasses": ((55,), np.uint8, 0, 18),
    "screen_descriptions": ((*_MAP, 80), np.uint8, 0, 255),
    "tty_chars": (_TTY, np.uint8, 0, 255),
    "tty_colors": (_TTY, np.int8, 0, 31),
    "tty_cursor": ((2,), np.uint8, 0, 255),
    "misc": ((3,), np.int32, *_INT32),
    "program_state": ((6,), np.int32, *_INT32),
    "internal": ((9,), np.int32, *_INT32),
}
BASIC_KEYS = tuple(LAYOUT)[:10]
TTY_KEYS = ("tty_chars", "tty_colors", "tty_cursor")
DEFAULT_KEYS = (*BASIC_KEYS, "screen_descriptions", *TTY_KEYS)


def allocate(keys: Iterable[str], *games: int) -> Observation:
    """Arrays for these keys, and for the others that the engine needs to fill them."""
    wanted = {*BASIC_KEYS, *keys}
    if unknown := wanted - LAYOUT.keys():
        raise ValueError(f"unknown observation keys {sorted(unknown)}; there are {', '.join(LAYOUT)}")
    if not wanted.isdisjoint(TTY_KEYS):
        wanted.update(TTY_KEYS)
    return {key: np.zeros((*games, *LAYOUT[key][0]), LAYOUT[key][1]) for key in LAYOUT if key in wanted}


def space_of(keys: Iterable[str]) -> spaces.Dict:
    boxes = {key: spaces.Box(low, high, shape, dtype) for key, (shape, dtype, low, high) in LAYOUT.items()}
    return spaces.Dict({key: boxes[key] for key in keys})
