"""Where a player stands."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from . import _core
from ._core import Game


@dataclass(frozen=True)
class Ladder:
    """How often the latest games made each tile from 256 up, as `2048 learn` shows it."""

    __module__ = "tilt2048"

    goal: int
    """The lowest of those tiles that fewer than half of the games made."""
    games: int
    """How many games it counts."""
    made: dict[int, int]
    """How many of them made each tile."""
    summary: str = field(repr=False)
    """The same in words."""

    def __str__(self) -> str:
        return self.summary


def ladder(games: Iterable[Game]) -> Ladder:
    """Counts the last ten finished games of 4×4 among these, which are in the order of play."""
    summary, goal, count, made = _core.ladder(list(games))
    return Ladder(goal, count, dict(made), summary)
