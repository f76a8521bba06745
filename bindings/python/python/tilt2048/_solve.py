"""The puzzle without new tiles."""

from dataclasses import dataclass

from . import _core
from ._types import BoardLike


@dataclass(frozen=True)
class Solution:
    """The answer to a puzzle, with the fields of `2048 solve --json`."""

    __module__ = "tilt2048"

    max_tile: int
    """The largest tile found."""
    moves: str
    """The shortest moves that make it, and among those the first in the order U, D, L, R."""
    proven: bool
    """False if the time limit came before the proof of the tile and of the moves."""
    upper_bound: int
    """No larger tile can be made."""


def solve(
    board: BoardLike,
    moves: int = 5,
    *,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Solution:
    """The largest tile that at most `moves` moves can make when no new tiles appear.

    A hard board is shared among `threads`, all cores by default. After `time_limit` seconds the
    answer is the best found so far, and not `proven`.
    """
    return Solution(**_core.solve(board, moves, threads, time_limit))
