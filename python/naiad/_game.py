"""One game, by keys or by whole commands."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from naiad import _engine
from naiad._arguments import Rules, Scene, as_json, checked_seed, given, scene_text
from naiad._buffers import DEFAULT_KEYS, Observation, allocate
from naiad._options import with_files


class Game:
    """A game of NetHack. The same arguments and inputs always give the same game.

    A wrong argument raises `ValueError` or `TypeError`, and leaves the game as it was.
    """

    def __init__(
        self,
        seed: int = 1,
        *,
        role: str | None = None,
        race: str | None = None,
        gender: str | None = None,
        align: str | None = None,
        name: str | None = None,
        rules: Rules | None = None,
        scene: Scene | None = None,
        options: Sequence[str] | str | None = None,
        wizard: bool = False,
        spawns: bool = True,
    ) -> None:
        hero = given(role=role, race=race, gender=gender, align=align, name=name)
        setup = given(**hero, rules=rules, scene=scene_text(scene), wizard=wizard, spawns=spawns)
        setup["options"] = with_files(options)
        self._simulator = _engine.Simulator(checked_seed(seed), as_json(setup))

    @classmethod
    def _of(cls, simulator: _engine.Simulator) -> Game:
        game = cls.__new__(cls)
        game._simulator = simulator
        return game

    def press(self, keys: str | bytes | int) -> None:
        """Types NetHack's keys. A key with 128 added has Meta."""
        if isinstance(keys, str):
            keys = keys.encode("latin-1")
        self._simulator.press(keys if isinstance(keys, bytes) else bytes([keys]))

    def do(self, command: str) -> None:
        """Gives a whole command such as "quaff f", "explore" or "travel down stairs", or answers the question."""
        self._simulator.command(command)

    @property
    def over(self) -> bool:
        return self._simulator.over()

    def knowledge(self) -> dict[str, Any]:
        """All that the hero knows, as plain data."""
        known: dict[str, Any] = json.loads(self._simulator.knowledge())
        return known

    @property
    def status(self) -> dict[str, Any]:
        status: dict[str, Any] = self.knowledge()["status"]
        return status

    @property
    def messages(self) -> list[str]:
        """What the last call has brought, with the lines of any page."""
        messages = self.knowledge()["messages"]
        return [line for message in messages for line in (message["text"], *message["lines"]) if line]

    @property
    def question(self) -> dict[str, Any] | None:
        """The prompt or menu that waits for an answer."""
        question: dict[str, Any] | None = self.knowledge()["question"]
        return question

    def text(self) -> str:
        """What the hero knows, in words for a language model."""
        return self._simulator.text()

    def observation(self, keys: Iterable[str] = DEFAULT_KEYS) -> Observation:
        """The arrays of the NetHack Learning Environment."""
        wanted = tuple(keys)
        buffers = allocate(wanted)
        self._simulator.observe(buffers)
        return {key: buffers[key] for key in wanted}

    def clone(self, seed: int | None = None) -> Game:
        """A copy that plays alike. With a seed it has other dice from the next command on, and other new levels."""
        simulator = self._simulator.copy()
        if seed is not None:
            simulator.reseed(checked_seed(seed))
        return self._of(simulator)

    def fair_clone(self, seed: int) -> Game:
        """A copy that looks the same, in which what the hero cannot know is drawn anew. No question may be open."""
        simulator = self._simulator.copy()
        simulator.redraw_unknowns(checked_seed(seed))
        return self._of(simulator)

    def to_bytes(self) -> bytes:
        return self._simulator.save()

    @classmethod
    def from_bytes(cls, data: bytes) -> Game:
        return cls._of(_engine.Simulator.load(data))

    def save(self, path: str | os.PathLike[str]) -> None:
        draft = Path(f"{os.fspath(path)}.naiad-draft")
        draft.write_bytes(self.to_bytes())
        draft.replace(path)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Game:
        return cls.from_bytes(Path(path).read_bytes())

    def __copy__(self) -> Game:
        return self.clone()

    def __deepcopy__(self, _memo: object) -> Game:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_bytes, (self.to_bytes(),)
