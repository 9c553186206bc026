"""One game after another on a screen, with the seeds and the records of each."""

import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

from naiad import _engine, _tiles
from naiad._arguments import checked_seed
from naiad._buffers import allocate
from naiad._constants import DIED, NLE_BL_SCORE, TILE_RENDER_SHAPE, game_end_types
from naiad._task import WAYS_TO_END
from numpy.typing import NDArray

from nle._pynethack import nethack as nethack
from nle._pynethack.records import Ttyrec, append_to_xlogfile


class Seeds(NamedTuple):
    core: int
    disp: int
    reseed: bool
    lgen: int | None


def _checked(core: int, disp: int, reseed: bool, lgen: int | None) -> Seeds:
    return Seeds(checked_seed(core), checked_seed(disp), bool(reseed), None if lgen is None else checked_seed(lgen))


class Nethack:
    def __init__(self, request: str, ttyrec: str | None, xlogfile: str | None) -> None:
        self._request = request
        self._ttyrec = None if ttyrec is None else Ttyrec(ttyrec)
        self._xlogfile = xlogfile
        self._buffers = allocate(())
        self._kit: list[str] = []
        self._next_seeds: Seeds | None = None
        self._seeds: Seeds | None = None
        self._terminal: _engine.Terminal | None = None
        self._has_tiles = False

    def set_buffers(self, **buffers: NDArray[Any]) -> None:
        if self._terminal is not None:
            raise RuntimeError("set_buffers called after reset()")
        self._buffers = allocate(buffers) | buffers

    def set_wizkit(self, wishes: str) -> None:
        self._kit = wishes.splitlines()

    def reset(self, ttyrec: str | None = None) -> None:
        if ttyrec is not None:
            earlier, self._ttyrec = self._ttyrec, Ttyrec(ttyrec)
            if earlier is not None:
                earlier.close()
        self._seeds = self._next_seeds or Seeds(secrets.randbits(64), secrets.randbits(64), True, None)
        self._next_seeds = None
        self._terminal = _engine.Terminal(self._request, self._seeds.core, self._seeds.lgen, self._kit, self._buffers)
        self._record_screen()

    def step(self, key: int) -> None:
        terminal = self._started("step")
        if terminal.done():
            raise RuntimeError("step called on a game that is over: call reset()")
        if self._ttyrec is not None:
            self._ttyrec.write_key(key, int(self._buffers["blstats"][NLE_BL_SCORE]))
        terminal.press(key)
        self._record_screen()
        if terminal.done() and self._xlogfile is not None:
            append_to_xlogfile(self._xlogfile, terminal.record(), self._ttyrec)

    def close(self) -> None:
        if self._ttyrec is not None:
            self._ttyrec.close()
        self._ttyrec = self._terminal = None

    def done(self) -> bool:
        return self._terminal is not None and self._terminal.done()

    def in_normal_game(self) -> bool:
        return self._terminal is not None and not self._terminal.fate()

    def how_done(self) -> game_end_types:
        return WAYS_TO_END.get(self._terminal.fate(), DIED) if self._terminal is not None else DIED

    def set_initial_seeds(self, core: int, disp: int, reseed: bool, lgen: int | None) -> None:
        """They serve one game."""
        self._next_seeds = _checked(core, disp, reseed, lgen)

    def set_seeds(self, core: int, disp: int, reseed: bool, lgen: int | None) -> None:
        seeds = _checked(core, disp, reseed, lgen or 0)
        self._started("set_seeds").reseed(seeds.core)
        self._seeds = seeds

    def get_seeds(self) -> tuple[int, int, bool, int | None]:
        if self._seeds is None:
            raise RuntimeError("get_seeds called without reset()")
        return (*self._seeds,)

    def setup_tiles(self, paths: Sequence[str]) -> bool:
        if paths:
            raise RuntimeError("Naiad draws its own tiles, and reads no tile files")
        self._has_tiles = True
        return True

    def get_tileset(self, buffer: NDArray[Any]) -> None:
        rows, columns = buffer.shape[:2]
        if rows > _tiles.TILESET_SHAPE[0] or columns > _tiles.TILESET_SHAPE[1]:
            raise RuntimeError(f"the tile set has the shape {_tiles.TILESET_SHAPE}, and cannot fill {buffer.shape}")
        buffer[...] = _tiles.tileset()[:rows, :columns]

    def draw_frame(self, buffer: NDArray[Any]) -> None:
        if not self._has_tiles:
            raise RuntimeError("draw_frame called without setup_tiles()")
        if buffer.shape != TILE_RENDER_SHAPE:
            raise ValueError(f"a frame has the shape {TILE_RENDER_SHAPE}, not {buffer.shape}")
        buffer[...] = _tiles.tiled_map(self._buffers["glyphs"])

    def _started(self, method: str) -> _engine.Terminal:
        if self._terminal is None:
            raise RuntimeError(f"{method} called without reset()")
        return self._terminal

    def _record_screen(self) -> None:
        if self._ttyrec is not None and self._terminal is not None:
            self._ttyrec.write_screen(self._terminal.take_frame())
