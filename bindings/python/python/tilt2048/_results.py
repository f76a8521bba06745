"""What a slide did, and what the engine and the coach say of a move."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from ._core import Board
from ._types import Basis, Letter

Grade: TypeAlias = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
ByMove: TypeAlias = dict[Letter, float | None]


class Slide(NamedTuple):
    """What `Board.slide` did, with the fields of `2048 slide --json`."""

    board: Board
    """The board after the moves."""
    gained: int
    """The sum of the tiles that merges made."""
    moved: bool
    """Whether the board changed."""


Slide.__module__ = "tilt2048"


@dataclass(frozen=True)
class Hint:
    """What each move is worth, with the fields of `2048 hint --json`. An idle move has None."""

    __module__ = "tilt2048"

    best: Letter | None
    """The best move; None on a stuck board."""
    values: ByMove
    """With the basis "exact" or "network", the score still to come."""
    basis: Basis
    """What the figures rest on."""
    goal: int
    """The tile that `chances` is about."""
    chances: ByMove | None
    """The chance that the engine makes `goal`; None where the basis gives none."""
    dangers: ByMove
    """The exact chance that the game is over right after the move's new tile."""
    odds: str | None = field(default=None, kw_only=True)
    """The odds assumed, such as "9:1". It is None only in a hint pickled by release 0.1."""

    @property
    def action(self) -> int | None:
        """The best move as an action."""
        return None if self.best is None else "UDLR".index(self.best)


@dataclass(frozen=True)
class GradedMove(Hint):
    """A move of a game with the hint for its board: the fields of `2048 review --json`."""

    __module__ = "tilt2048"

    turn: int
    """Its number, from 1."""
    board: Board
    """The board before it."""
    played: Letter
    """The move."""
    loss: float
    """The health that it gave up, from 0 to 1."""
    grade: Grade
    """The loss in a word."""
    luck: float | None
    """What its new tile gave, or below 0 took, in the unit of `loss`."""
    reasons: list[str]
    """Names for what was wrong with it."""
    why: str | None
    """What was wrong with it, in a sentence."""
    seconds: float | None = None
    """How long it was thought about, where a replay says so."""
