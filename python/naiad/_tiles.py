"""The tiles of `_art`, numbered for NLE's glyphs."""

import re
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from naiad import _art
from naiad import _constants as numbers
from naiad._tables import CLASS_NAMES, objclass, object_number, permonst

_ROWS, _COLUMNS = 27, 40
TILESET_SHAPE = (_ROWS * numbers.TILE_Y, _COLUMNS * numbers.TILE_X, numbers.TILE_Z)
# Programs that cut a tile out of its background look for this colour.
_BACKGROUND = (71, 108, 108)
_FLOOR = "ground/floor.dungeons"

# Each list is in the order of the glyphs.
_GROUNDS = (
    "stone vertical-wall horizontal-wall top-left-corner top-right-corner bottom-left-corner bottom-right-corner "
    "cross-wall tee-up-wall tee-down-wall tee-left-wall tee-right-wall doorway vertical-open-door horizontal-open-door "
    "vertical-closed-door horizontal-closed-door iron-bars tree floor.dungeons dark-floor corridor lit-corridor "
    "up-stairs down-stairs up-ladder down-ladder altar grave throne sink fountain water ice lava drawbridge drawbridge "
    "raised-drawbridge raised-drawbridge air cloud water"
)
_TRAPS = (
    "arrow dart falling-rock squeaky-board bear land-mine rolling-boulder sleeping-gas rust fire pit spiked-pit hole "
    "trap-door teleportation level-teleporter magic-portal web statue magic anti-magic polymorph vibrating-square"
)
_WAYS = "upright level falling rising"
_SIDES = "north-west north north-east west middle east south-west south south-east"
_BLASTS = "death poison acid sleep magic fire frost"
_RAYS = "magic fire frost sleep death lightning poison acid"


def _spelt(words: str) -> str:
    return re.sub("[ _]", "-", words.lower())


def _monster_tile(monster: permonst) -> str:
    is_were_in_human_shape = monster.symbol == "@" and monster.mname.startswith("were")
    return "monster/" + "human-" * is_were_in_human_shape + _spelt(monster.mname)


def _object_tile(kind: objclass) -> str:
    return f"{CLASS_NAMES[ord(kind.oc_class)]}/{_spelt(kind.oc_descr or kind.oc_name or '')}"


def _tile_names() -> list[str]:
    return [
        *(_monster_tile(permonst(number)) for number in range(numbers.NUMMONS)),
        "mark/unseen",
        *(_object_tile(objclass(number)) for number in range(numbers.NUM_OBJECTS)),
        *(f"ground/{name}" for name in _GROUNDS.split()),
        *(f"trap/{name}" for name in _TRAPS.split()),
        *(f"effect/ray-{way}.magic" for way in _WAYS.split()),
        *["effect/sparkle"] * 2,
        *["weapon/boomerang"] * 2,
        *["effect/sparkle"] * 4,
        "ground/poison-cloud",
        "mark/peaceful",
        *(f"effect/stomach-{side}" for side in _SIDES.split() if side != "middle"),
        *(f"effect/blast-{side}.{sort}" for sort in _BLASTS.split() for side in _SIDES.split()),
        *(f"effect/ray-{way}.{sort}" for sort in _RAYS.split() for way in _WAYS.split()),
        *(f"mark/warning-{danger}" for danger in range(numbers.WARNCOUNT)),
    ]


_INVISIBLE = numbers.NUMMONS
_OBJECTS = _INVISIBLE + 1
_MAP = _OBJECTS + numbers.NUM_OBJECTS
_STOMACH, _BLAST = _MAP + 79, _MAP + 87
_WARNINGS = _BLAST + 9 * numbers.EXPL_MAX + 4 * numbers.NUM_ZAP


def _tile_numbers() -> list[int]:
    """In the order of the glyphs. The tile set has no room for each monster's own corpse and statue."""
    monsters = list(range(numbers.NUMMONS))
    return [
        *(monsters * 2),
        _INVISIBLE,
        *monsters,
        *[_OBJECTS + object_number("corpse")] * numbers.NUMMONS,
        *monsters,
        *range(_OBJECTS, _WARNINGS),
        *list(range(_STOMACH, _BLAST)) * numbers.NUMMONS,
        *range(_WARNINGS, _WARNINGS + numbers.WARNCOUNT),
        *[_OBJECTS + object_number("statue")] * numbers.NUMMONS,
    ]


_TILE_NUMBERS = np.array(_tile_numbers(), np.int16)
glyph2tile = _TILE_NUMBERS.data.toreadonly()


@cache
def _tiles(on_floor: bool) -> NDArray[np.uint8]:
    def picture(name: str) -> NDArray[np.uint8]:
        return np.frombuffer(_art.tiles()[name], np.uint8).reshape(numbers.TILE_Y, numbers.TILE_X, 4)

    tiles = np.empty((_ROWS * _COLUMNS, *numbers.TILE_SHAPE), np.uint8)
    tiles[:] = picture(_FLOOR)[..., :3] if on_floor else _BACKGROUND
    for tile, name in zip(tiles, _tile_names(), strict=False):
        np.copyto(tile, picture(name)[..., :3], where=picture(name)[..., 3:] > 0)
    tiles[_MAP] = 0
    return tiles


def _side_by_side(grid: NDArray[np.uint8]) -> NDArray[np.uint8]:
    rows, columns = grid.shape[:2]
    return grid.transpose(0, 2, 1, 3, 4).reshape(rows * numbers.TILE_Y, columns * numbers.TILE_X, numbers.TILE_Z)


def tileset() -> NDArray[np.uint8]:
    return _side_by_side(_tiles(on_floor=False).reshape(_ROWS, _COLUMNS, *numbers.TILE_SHAPE))


def tiled_map(glyphs: NDArray[Any]) -> NDArray[np.uint8]:
    return _side_by_side(_tiles(on_floor=True)[_TILE_NUMBERS[glyphs]])
