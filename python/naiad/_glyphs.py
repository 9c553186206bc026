"""What a glyph shows."""

from typing import Any

import numpy as np

from naiad._constants import (
    GLYPH_BODY_OFF,
    GLYPH_CMAP_OFF,
    GLYPH_DETECT_OFF,
    GLYPH_INVIS_OFF,
    GLYPH_MON_OFF,
    GLYPH_OBJ_OFF,
    GLYPH_PET_OFF,
    GLYPH_RIDDEN_OFF,
    GLYPH_STATUE_OFF,
    GLYPH_SWALLOW_OFF,
    GLYPH_WARNING_OFF,
    MAX_GLYPH,
    MAXPCHARS,
    NO_GLYPH,
    NUM_OBJECTS,
    NUMMONS,
)
from naiad._tables import object_number

_FIRST_TRAP = GLYPH_CMAP_OFF + 42
_TRAPS = 23
_CORPSE = object_number("corpse")
_STATUE = object_number("statue")

# Each of these takes a glyph, or an array of them.


def _within(glyph: Any, first: int, end: int) -> Any:
    return (glyph >= first) & (glyph < end)


def glyph_is_normal_monster(glyph: Any) -> Any:
    return _within(glyph, GLYPH_MON_OFF, GLYPH_PET_OFF)


def glyph_is_pet(glyph: Any) -> Any:
    return _within(glyph, GLYPH_PET_OFF, GLYPH_INVIS_OFF)


def glyph_is_invisible(glyph: Any) -> Any:
    return _within(glyph, GLYPH_INVIS_OFF, GLYPH_DETECT_OFF)


def glyph_is_detected_monster(glyph: Any) -> Any:
    return _within(glyph, GLYPH_DETECT_OFF, GLYPH_BODY_OFF)


def glyph_is_body(glyph: Any) -> Any:
    return _within(glyph, GLYPH_BODY_OFF, GLYPH_RIDDEN_OFF)


def glyph_is_ridden_monster(glyph: Any) -> Any:
    return _within(glyph, GLYPH_RIDDEN_OFF, GLYPH_OBJ_OFF)


def glyph_is_normal_object(glyph: Any) -> Any:
    return _within(glyph, GLYPH_OBJ_OFF, GLYPH_CMAP_OFF)


def glyph_is_cmap(glyph: Any) -> Any:
    return _within(glyph, GLYPH_CMAP_OFF, GLYPH_CMAP_OFF + MAXPCHARS)


def glyph_is_swallow(glyph: Any) -> Any:
    return _within(glyph, GLYPH_SWALLOW_OFF, GLYPH_WARNING_OFF)


def glyph_is_warning(glyph: Any) -> Any:
    return _within(glyph, GLYPH_WARNING_OFF, GLYPH_STATUE_OFF)


def glyph_is_statue(glyph: Any) -> Any:
    return _within(glyph, GLYPH_STATUE_OFF, MAX_GLYPH)


def glyph_is_trap(glyph: Any) -> Any:
    return _within(glyph, _FIRST_TRAP, _FIRST_TRAP + _TRAPS)


def glyph_is_monster(glyph: Any) -> Any:
    return _within(glyph, 0, GLYPH_INVIS_OFF) | glyph_is_detected_monster(glyph) | glyph_is_ridden_monster(glyph)


def glyph_is_object(glyph: Any) -> Any:
    return glyph_is_normal_object(glyph) | glyph_is_body(glyph) | glyph_is_statue(glyph)


def _first_that_fits(cases: list[tuple[Any, Any]], otherwise: Any) -> Any:
    if np.ndim(cases[0][0]) == 0:
        return int(next((value for fits, value in cases if fits), otherwise))
    return np.select([fits for fits, _ in cases], [value for _, value in cases], otherwise)


def _number(glyph: Any, count: int, *firsts: int) -> Any:
    """Counted from the start of whichever range it is in, or else `NO_GLYPH`."""
    return _first_that_fits([(_within(glyph, first, first + count), glyph - first) for first in firsts], NO_GLYPH)


def glyph_to_mon(glyph: Any) -> Any:
    return _number(glyph, NUMMONS, GLYPH_MON_OFF, GLYPH_PET_OFF, GLYPH_DETECT_OFF, GLYPH_RIDDEN_OFF, GLYPH_STATUE_OFF)


def glyph_to_obj(glyph: Any) -> Any:
    others = [(glyph_is_body(glyph), _CORPSE), (glyph_is_statue(glyph), _STATUE)]
    return _first_that_fits(others, _number(glyph, NUM_OBJECTS, GLYPH_OBJ_OFF))


def glyph_to_pet(glyph: Any) -> Any:
    return _number(glyph, NUMMONS, GLYPH_PET_OFF)


def glyph_to_swallow(glyph: Any) -> Any:
    """Which of the eight parts of a stomach it is."""
    return _first_that_fits([(glyph_is_swallow(glyph), (glyph - GLYPH_SWALLOW_OFF) % 8)], 0)


def glyph_to_cmap(glyph: Any) -> Any:
    return _number(glyph, MAXPCHARS, GLYPH_CMAP_OFF)


def glyph_to_trap(glyph: Any) -> Any:
    return _first_that_fits([(glyph_is_trap(glyph), glyph - _FIRST_TRAP + 1)], NO_GLYPH)


def glyph_to_warning(glyph: Any) -> Any:
    return _number(glyph, GLYPH_STATUE_OFF - GLYPH_WARNING_OFF, GLYPH_WARNING_OFF)
