"""The files that a game leaves behind."""

import bz2
import struct
import time
from pathlib import Path

_SCREEN, _KEY, _SCORE = range(3)


class Ttyrec:
    """In the third version of the format, which has channels for the keys and the score beside the screen."""

    def __init__(self, path: str) -> None:
        self.name = Path(path).name
        self._file = bz2.BZ2File(path, "ab")

    def write_screen(self, changes: bytes) -> None:
        if changes:
            self._write(_SCREEN, changes)

    def write_key(self, key: int, score: int) -> None:
        self._write(_SCORE, struct.pack("<i", score))
        self._write(_KEY, bytes([key]))

    def close(self) -> None:
        self._file.close()

    def _write(self, channel: int, content: bytes) -> None:
        seconds, microseconds = divmod(time.time_ns() // 1000, 1_000_000)
        self._file.write(struct.pack("<iiiB", seconds, microseconds, len(content), channel) + content)


def append_to_xlogfile(path: str, record: list[tuple[str, str]], ttyrec: Ttyrec | None) -> None:
    fields = dict(record) | {"endtime": str(int(time.time())), "deathdate": time.strftime("%Y%m%d")}
    if ttyrec is not None:
        fields["ttyrecname"] = ttyrec.name
    with Path(path).open("a", encoding="utf-8") as file:
        print(*(f"{key}={value}" for key, value in fields.items()), sep="\t", file=file)
