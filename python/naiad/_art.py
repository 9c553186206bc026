"""Builds the tiles from the text in the folder `art`, which docs/tiles.md describes.

It needs only Python's own library, since the site's build runs it too: `python _art.py FOLDER` writes the sheet there.
"""

import json
import re
import struct
import sys
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

SIZE = 16
SHEET_COLUMNS = 40

Colour = tuple[int, ...]
Picture = dict[tuple[int, int], Colour]

_OUTLINE, _SUNLIGHT, _SHADE = (16, 12, 24), (255, 250, 220), (24, 14, 56)
_OWN_LETTERS, _OWN_LIGHTS = "abcd", "1234"
_LAST = SIZE - 1
_TURNS: dict[str, Callable[[int, int], tuple[int, int]]] = {
    "flipped": lambda x, y: (_LAST - x, y),
    "upended": lambda x, y: (x, _LAST - y),
    "turned": lambda x, y: (_LAST - y, x),
}
_LAYER = re.compile(r"([\w/-]+)(?::([\w,-]+))?((?:![a-z]+)*)(?:@(-?\d+),(-?\d+))?")


class ArtError(ValueError):
    """A mistake in the art, with its file and line."""


@dataclass
class _Entry:
    """A shape has rows of pixels, and a recipe has layers."""

    place: str
    words: list[str] = field(default_factory=list)
    rows: list[str] = field(default_factory=list)
    layers: list[str] = field(default_factory=list)


@cache
def _mixed(colour: Colour, other: Colour, share: float) -> Colour:
    return tuple(round(own + (theirs - own) * share) for own, theirs in zip(colour, other, strict=True))


def _moved(picture: Picture, move: Callable[[int, int], tuple[int, int]]) -> Picture:
    return {move(x, y): colour for (x, y), colour in picture.items()}


def _shifted(picture: Picture, east: int, south: int) -> Picture:
    return _moved(picture, lambda x, y: (x + east, y + south))


def _outlined(picture: Picture) -> Picture:
    around = {(x + east, y + south) for x, y in picture for east, south in ((1, 0), (-1, 0), (0, 1), (0, -1))}
    return dict.fromkeys(around, _OUTLINE) | picture


def _letters(shape: _Entry) -> dict[tuple[int, int], str]:
    """Unless it says otherwise, a shape is centred, and stands a little above the tile's lower edge."""
    width = max(map(len, shape.rows), default=0)
    rows = [row.ljust(width, ".") for row in shape.rows]
    if "mirrored" in shape.words:
        rows = [row + row[::-1] for row in rows]
    if "folded" in shape.words:
        rows = [row + row[-2::-1] for row in rows]
    width = max(map(len, rows), default=0)
    if not 0 < max(width, len(rows)) <= SIZE:
        raise ArtError(f"{shape.place}: the shape is {width} by {len(rows)}, and a tile is {SIZE} by {SIZE}")
    given = dict(word.split("=") for word in shape.words if "=" in word)
    left = int(given.get("left", (SIZE - width) // 2))
    top = int(given.get("top", SIZE - len(rows) - min((SIZE - len(rows) + 1) // 2, 2)))
    return {(left + x, top + y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "."}


class Art:
    def __init__(self, folder: Path) -> None:
        self._colours: dict[str, Colour] = {}
        self._entries: dict[str, _Entry] = {}
        self._schemes: dict[str, dict[str, list[str]]] = {}
        for path in sorted(folder.rglob("*.txt")):
            self._read(path, Path(path.relative_to(folder).parts[0]).stem)

    def _read(self, path: Path, group: str) -> None:
        entry = _Entry("")
        for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
            place = f"{path.name}:{number}"
            match line.split("#")[0].split():
                case []:
                    entry = _Entry("")
                case ["colour", digits, *names]:
                    self._colours |= dict.fromkeys(names, tuple(bytes.fromhex(digits)))
                case ["scheme", name, *colours]:
                    self._schemes.setdefault(group, {})[name] = colours
                case [name, "=", *layers]:
                    self._add(f"{group}/{name}", _Entry(place, layers=layers))
                case [name, *words] if name.startswith("["):
                    entry = self._add(f"{group}/{name.strip('[]')}", _Entry(place, words=words))
                case [row] if entry.place:
                    entry.rows.append(row)
                case _:
                    raise ArtError(f"{place}: expected a colour, a scheme, a recipe, a shape or one of its rows")

    def _add(self, name: str, entry: _Entry) -> _Entry:
        if name in self._entries:
            raise ArtError(f"{entry.place}: {name} is already at {self._entries[name].place}")
        self._entries[name] = entry
        return entry

    def _paint(self, shape: _Entry, colours: list[str]) -> Picture:
        own = [word for word in shape.words if "=" not in word and word not in ("mirrored", "folded", "flat")]
        names = dict(zip(_OWN_LETTERS, colours + own[len(colours) :], strict=False))
        letters = _letters(shape)
        picture = {}
        for (x, y), letter in letters.items():
            base = _OWN_LETTERS[_OWN_LIGHTS.index(letter)] if letter in _OWN_LIGHTS else letter.lower()
            name = names.get(base, base)
            if name not in self._colours:
                raise ArtError(f'{shape.place}: there is no colour "{name}"')
            light = 2 * (letter in _OWN_LIGHTS) - 2 * letter.isupper()
            # The light comes from the upper left, and catches the rim.
            if letter.islower() and letter != "k" and "flat" not in shape.words:
                light = ((x, y - 1) not in letters) - ((x, y + 1) not in letters or (x + 1, y) not in letters)
            picture[x, y] = _mixed(self._colours[name], _SUNLIGHT if light > 0 else _SHADE, abs(light) * 0.19)
        return picture

    def _layers(self, name: str, colours: list[str], within: tuple[str, ...] = ()) -> Iterator[tuple[Picture, bool]]:
        """Each with whether it is flat. A recipe's colours go to those of its layers that name none."""
        entry = self._entries[name]
        if name in within:
            raise ArtError(f"{entry.place}: {name} is made of itself")
        if not entry.layers:
            yield self._paint(entry, colours), "flat" in entry.words
        for layer in entry.layers:
            parts = _LAYER.fullmatch(layer)
            source = parts and (parts[1] if "/" in parts[1] else f"{name.split('/')[0]}/{parts[1]}")
            if not parts or source not in self._entries or not set(parts[3].split("!")[1:]) <= set(_TURNS):
                raise ArtError(f'{entry.place}: "{layer}" is no shape, with colours, turns and a shift')
            its_colours = parts[2].split(",") if parts[2] else colours
            for picture, is_flat in self._layers(source, its_colours, (*within, name)):
                for turn in parts[3].split("!")[1:]:
                    picture = _moved(picture, _TURNS[turn])
                yield _shifted(picture, int(parts[4] or 0), int(parts[5] or 0)), is_flat

    def _picture(self, name: str, colours: list[str]) -> Picture:
        """Without an outline."""
        return {at: colour for picture, _ in self._layers(name, colours) for at, colour in picture.items()}

    def _tile(self, name: str, colours: list[str]) -> Picture:
        layers = list(self._layers(name, colours))
        raised = {at: colour for picture, is_flat in layers if not is_flat for at, colour in picture.items()}
        tile = _outlined(raised)
        for picture, _ in layers:
            tile |= picture
        return tile

    def _corpse(self, monster: Picture) -> Picture:
        """What stood lies on its side, and what went on all fours on its back, a little sunken."""
        width, height = (max(axis) - min(axis) for axis in zip(*monster, strict=True))
        fallen = _moved(monster, _TURNS["turned" if height > width else "upended"])
        lowest = max(y for _, y in fallen)
        fallen = _moved(fallen, lambda x, y: (x, 13 - (lowest - y) * 3 // 4))
        pale = {at: _mixed(colour, (sum(colour) // 5,) * 3, 0.5) for at, colour in fallen.items()}
        return self._tile("mark/_gore", []) | _outlined(pale)

    def _statue(self, monster: Picture) -> Picture:
        brightest = max(map(sum, monster.values()))
        stone = {at: _mixed((40, 40, 54), (216, 216, 220), sum(colour) / brightest) for at, colour in monster.items()}
        return _outlined(_shifted(stone, 0, -1) | self._picture("mark/_plinth", []))

    def tiles(self) -> dict[str, Picture]:
        """By name. Parts, whose names begin with `_`, are left out. A later tile replaces one of a scheme."""
        tiles: dict[str, Picture] = {}
        for name in self._entries:
            group, own_name = name.split("/")
            if own_name.startswith("_"):
                continue
            if name.endswith(".*"):
                tiles |= {name[:-1] + scheme: self._tile(name, its) for scheme, its in self._schemes[group].items()}
            else:
                tiles[name] = self._tile(name, [])
            if group == "monster":
                monster = self._picture(name, [])
                tiles |= {f"corpse/{own_name}": self._corpse(monster), f"statue/{own_name}": self._statue(monster)}
        return dict(sorted(tiles.items()))


def pixels(picture: Picture) -> bytes:
    """Red, green, blue and opacity, in reading order."""
    squares = ((x, y) for y in range(SIZE) for x in range(SIZE))
    return b"".join(bytes((*picture[at], 255)) if at in picture else bytes(4) for at in squares)


@cache
def tiles() -> dict[str, bytes]:
    return {name: pixels(picture) for name, picture in Art(Path(__file__).parent / "art").tiles().items()}


def _sheet(all_tiles: list[bytes]) -> bytes:
    """As a PNG file."""
    line = 4 * SIZE
    bands = [all_tiles[first : first + SHEET_COLUMNS] for first in range(0, len(all_tiles), SHEET_COLUMNS)]
    rows = [b"".join(tile[y * line : (y + 1) * line] for tile in band) for band in bands for y in range(SIZE)]
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", SHEET_COLUMNS * SIZE, len(rows), 8, 6, 0, 0, 0),
        b"IDAT" + zlib.compress(b"".join(b"\0" + row.ljust(SHEET_COLUMNS * line, b"\0") for row in rows), 9),
        b"IEND",
    ]
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


if __name__ == "__main__":
    Path(sys.argv[1], "tiles.png").write_bytes(_sheet(list(tiles().values())))
    Path(sys.argv[1], "tiles.js").write_text(
        f"export const columns = {SHEET_COLUMNS};\nexport const names = {json.dumps(list(tiles()))};\n"
    )
