"""The 80x24 screen as text and as a picture."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

_CELL = (16, 10)
_PALETTE = np.frombuffer(
    bytes.fromhex(
        "666666 cc3333 33aa33 b8860b 4466dd bb44bb 33aaaa bbbbbb "
        "bbbbbb ff7744 55ff55 ffff55 6699ff ff66ff 55ffff ffffff"
    ),
    np.uint8,
).reshape(16, 3)


def plain_text(chars: NDArray[Any]) -> str:
    return "\n".join(row.tobytes().decode(errors="replace") for row in chars)


def tty_render(chars: NDArray[Any], colors: NDArray[Any], cursor: NDArray[Any] | None = None) -> str:
    """With a terminal's colours, and the cursor underlined."""

    def cell(row: int, column: int) -> str:
        bright, hue = divmod(int(colors[row, column]) & 15, 8)
        # A byte of a name in UTF-8 could be taken for a control character.
        symbol = chr(chars[row, column]) if chars[row, column] < 127 else "?"
        text = f"\033[{bright};3{hue}m{symbol}"
        return f"\033[4m{text}\033[0m" if cursor is not None and (row, column) == tuple(cursor) else text

    rows, columns = chars.shape
    return "".join("\n" + "".join(cell(row, column) for column in range(columns)) for row in range(rows)) + "\033[0m"


@cache
def _letter_shapes() -> NDArray[np.float32]:
    """How much of each pixel each character covers."""
    font = ImageFont.load_default(12)
    shapes = np.zeros((256, *_CELL), np.float32)
    for code in range(33, 127):
        image = Image.new("L", _CELL[::-1])
        ImageDraw.Draw(image).text((_CELL[1] / 2, 12), chr(code), fill=255, font=font, anchor="ms")
        shapes[code] = np.asarray(image) / 255
    return shapes


def picture(chars: NDArray[Any], colors: NDArray[Any]) -> NDArray[np.uint8]:
    cells = _letter_shapes()[chars][..., None] * _PALETTE[colors & 15][:, :, None, None, :]
    pixels: NDArray[np.uint8] = cells.transpose(0, 2, 1, 3, 4).astype(np.uint8)
    return pixels.reshape(chars.shape[0] * _CELL[0], chars.shape[1] * _CELL[1], 3)
