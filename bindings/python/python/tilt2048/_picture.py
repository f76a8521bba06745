"""A board as an array of pixels, drawn with no font file or imaging library."""

from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ._colours import BOARD, face_and_digits
from ._core import Board

_Points = list[complex]


def _arc(centre: complex, width: float, height: float, start: int, end: int) -> _Points:
    """Part of an ellipse. Degrees turn clockwise from the right, since y points down."""
    angles = np.radians(np.linspace(start, end, 16))
    return list(centre + width * np.cos(angles) + 1j * height * np.sin(angles))


_SIX = _arc(3 + 7j, 3, 3, -180, 180) + _arc(4.5 + 6j, 4.5, 6, 180, 275)
# Each digit is one stroke through points x + yj, in a box 6 wide and 10 high.
_DIGITS: dict[str, _Points] = {
    "0": _arc(3 + 3j, 3, 3, 180, 360) + _arc(3 + 7j, 3, 3, 0, 180) + [3j],
    "1": [1 + 1.8j, 3.8, 3.8 + 10j],
    "2": [*_arc(3 + 2.8j, 2.8, 2.8, 185, 400), 0.2 + 10j, 6 + 10j],
    "3": _arc(3 + 2.4j, 2.6, 2.4, 200, 450) + _arc(3 + 7.4j, 2.9, 2.6, -90, 160),
    "4": [4.6 + 10j, 4.6, -0.2 + 7.2j, 6.2 + 7.2j],
    "5": [5.5, 1, *_arc(2.9 + 6.9j, 3, 3.1, -135, 150)],
    "6": _SIX,
    "7": [0, 6, 2 + 10j],
    "8": _arc(3 + 2.3j, 2.5, 2.3, 90, 450) + _arc(3 + 7.3j, 3, 2.7, -90, 270),
    "9": [6 + 10j - point for point in _SIX],
}
_ADVANCE, _PEN = 8.8, 0.85


def picture(board: Board) -> NDArray[np.uint8]:
    """Height × width × RGB. Both sides are even, as video encoders want."""
    cell = 96 if max(board.shape) <= 6 else 64
    rows = [np.hstack([_tile(value, cell) for value in row]) for row in board]
    tiles, edge = np.vstack(rows), cell // 24
    framed = np.empty((len(tiles) + 2 * edge, tiles.shape[1] + 2 * edge, 3), np.uint8)
    framed[:] = _rgb(BOARD)
    framed[edge:-edge, edge:-edge] = tiles
    return framed


@lru_cache(maxsize=64)
def _tile(value: int, cell: int) -> NDArray[np.uint8]:
    face, digits = map(_rgb, face_and_digits(value))
    axis = np.arange(cell) + 0.5 - cell / 2
    pixels = axis + 1j * axis[:, None]
    beyond = np.maximum(np.abs(axis) - 0.38 * cell, 0)
    image = _blend(_rgb(BOARD), face, np.hypot(beyond, beyond[:, None]) - 0.08 * cell)
    if value:
        text = str(value)
        unit = cell * min(0.029, 0.78 / (_ADVANCE * len(text)))
        corner = -(_ADVANCE * (len(text) - 1) + 6) / 2 - 5j
        distances = [
            _distance(pixels / unit - corner - _ADVANCE * place, start, end)
            for place, digit in enumerate(text)
            for start, end in pairwise(_DIGITS[digit])
        ]
        image = _blend(image, digits, (np.min(distances, axis=0) - _PEN) * unit)
    return image.round().astype(np.uint8)


def _distance(points: NDArray[np.complex128], start: complex, end: complex) -> NDArray[np.float64]:
    """The distance from each point to a straight piece of a stroke."""
    along = np.clip(((points - start) / (end - start or 1e-9)).real, 0, 1)
    return np.asarray(np.abs(points - start - along * (end - start)))


def _blend(
    under: NDArray[np.float64], over: NDArray[np.float64], outside: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Paints a shape with a soft edge. `outside` is each pixel's distance from it."""
    return under + (over - under) * np.clip(0.5 - outside, 0, 1)[..., None]


def _rgb(colour: str) -> NDArray[np.float64]:
    return np.array(list(bytes.fromhex(colour[1:])), np.float64)
