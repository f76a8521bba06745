"""Many boards at once, as arrays of exponents."""

import warnings
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._core import Board

Boards: TypeAlias = ArrayLike | Board | Sequence[Board]

_MAX_EXPONENT = 40
_MAX_SIDE = 32
_EXPONENTS = set(range(_MAX_EXPONENT + 1))
_SMALL_TILES = {0, 2, 4, 8, 16, 32}


class Afterstates(NamedTuple):
    """What each of the four actions does. For N boards, each array starts with the axes (N, 4)."""

    boards: NDArray[np.uint8]
    """The exponents after the move and before its new tile. An idle move changes nothing."""
    rewards: NDArray[np.int64]
    """The score gained."""
    legal: NDArray[np.bool_]
    """Whether the move changes the board."""


Afterstates.__module__ = "tilt2048"


def afterstates(boards: Boards) -> Afterstates:
    """All four moves of each board.

    `boards` holds exponents, as observations do. Its last two axes are the rows and the columns,
    and it may have any number of axes before them.
    """
    # Rust refuses bad exponents too, so an observation is checked here only for the message.
    array = boards.exponents() if isinstance(boards, Board) else boards
    if isinstance(array, np.ndarray) and array.dtype == np.uint8:
        try:
            return Afterstates._make(_core.afterstates(array))
        except ValueError:
            pass
    return Afterstates._make(_core.afterstates(checked(boards)))


def checked(boards: Boards) -> NDArray[np.uint8]:
    """The boards as an array of exponents."""
    array = np.asarray(_as_exponents(boards))
    has_sides = array.ndim >= 2 and all(1 <= side <= _MAX_SIDE for side in array.shape[-2:])
    if not has_sides or array.dtype.kind not in "iuf":
        raise ValueError(
            "boards are an array of exponents whose last two axes are the rows and the columns, "
            f"each from 1 to {_MAX_SIDE}, not {array.dtype} of shape {array.shape}"
        )
    # For a few cells, each call of NumPy costs more than all of this.
    present = set((array.ravel() if array.size <= 256 else np.unique(array)).tolist())
    if not present <= _EXPONENTS:
        place = np.argwhere(~np.isin(array, list(_EXPONENTS)))[0].tolist()
        raise ValueError(
            f"boards{place}: {array[tuple(place)]} is not an exponent from 0 to {_MAX_EXPONENT}; "
            "a batch holds 11 for the tile 2048, as Board.exponents gives it"
        )
    if array.dtype != np.uint8 and any(present) and present <= _SMALL_TILES:
        warnings.warn(
            "these boards look like tile values, but are read as exponents: give tile values as "
            "Board(...), and exponents as uint8",
            stacklevel=3,
        )
    return array.astype(np.uint8, copy=False)


def _as_exponents(boards: object) -> object:
    """Turns each `Board` into exponents, since NumPy would read its tile values."""
    if isinstance(boards, Board):
        return boards.exponents()
    if isinstance(boards, (list, tuple)) and boards and not isinstance(boards[0], int):
        return [_as_exponents(part) for part in boards]
    return boards
