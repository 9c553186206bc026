"""Tiles of 16 by 16 pixels, each a symbol in its colour."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from naiad import _constants as numbers
from naiad._rendering import PALETTE, letter_shapes
from naiad._symbols import OBJECT_SYMBOLS, symdef
from naiad._tables import objclass, object_number, permonst

TILESET_SHAPE = (27 * numbers.TILE_Y, 40 * numbers.TILE_X, numbers.TILE_Z)
# Programs that cut a tile out of its background look for this colour.
_BACKGROUND = np.array([71, 108, 108])

_INVISIBLE = numbers.NUMMONS
_OBJECTS = _INVISIBLE + 1
_MAP = _OBJECTS + numbers.NUM_OBJECTS
_BEAMS, _STOMACH, _BLAST = _MAP + 65, _MAP + 79, _MAP + 87
_WARNINGS = _MAP + numbers.MAXPCHARS


def _tile_numbers() -> list[int]:
    """In the order of the glyphs."""
    monsters = list(range(numbers.NUMMONS))
    return [
        *(monsters * 2),
        _INVISIBLE,
        *monsters,
        *[_OBJECTS + object_number("corpse")] * numbers.NUMMONS,
        *monsters,
        *range(_OBJECTS, _BLAST),
        *list(range(_BLAST, _WARNINGS)) * numbers.EXPL_MAX,
        *list(range(_BEAMS, _BEAMS + 4)) * numbers.NUM_ZAP,
        *list(range(_STOMACH, _BLAST)) * numbers.NUMMONS,
        *range(_WARNINGS, _WARNINGS + numbers.WARNCOUNT),
        *[_OBJECTS + object_number("statue")] * numbers.NUMMONS,
    ]


_TILE_NUMBERS = np.array(_tile_numbers(), np.int16)
glyph2tile = _TILE_NUMBERS.data.toreadonly()


def _looks() -> list[tuple[str, int]]:
    """The symbol and the colour of each tile."""
    gray, red = 7, 1
    return [
        *((monster.symbol, monster.mcolor) for monster in map(permonst, range(numbers.NUMMONS))),
        ("I", gray),
        *((OBJECT_SYMBOLS[ord(kind.oc_class)], kind.oc_color) for kind in map(objclass, range(numbers.NUM_OBJECTS))),
        *((chr(symbol.sym), symbol.color) for symbol in map(symdef.from_idx, range(numbers.MAXPCHARS))),
        *((str(danger), red) for danger in range(numbers.WARNCOUNT)),
    ]


@cache
def _tiles() -> NDArray[np.uint8]:
    tiles = np.full((27 * 40, *numbers.TILE_SHAPE), _BACKGROUND, np.uint8)
    for number, (symbol, colour) in enumerate(_looks()):
        ink = letter_shapes((numbers.TILE_Y, numbers.TILE_X))[ord(symbol), :, :, None]
        # The palette has a gray in the place of black, which would not show against the background.
        tiles[number] = ink * (PALETTE[colour] if colour else 0) + (1 - ink) * _BACKGROUND
    tiles[_MAP] = 0
    return tiles


def _side_by_side(grid: NDArray[Any]) -> NDArray[np.uint8]:
    pixels: NDArray[np.uint8] = _tiles()[grid].transpose(0, 2, 1, 3, 4)
    return pixels.reshape(grid.shape[0] * numbers.TILE_Y, grid.shape[1] * numbers.TILE_X, numbers.TILE_Z)


def tileset() -> NDArray[np.uint8]:
    return _side_by_side(np.arange(27 * 40).reshape(27, 40))


def tiled_map(glyphs: NDArray[Any]) -> NDArray[np.uint8]:
    return _side_by_side(_TILE_NUMBERS[glyphs])
