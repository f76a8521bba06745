"""What a slide did, and what the engine and the coach say of a move."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias, TypedDict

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
    """The engine's move; None on a stuck board."""
    values: ByMove
    """With the basis "exact" or "network", the score still to come. With `lock`, the chances."""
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
    advice: Letter | None = field(default=None, kw_only=True)
    """The move that the coach gives a person. It is often `best`."""
    why: str | None = field(default=None, kw_only=True)
    """Why to make that move, in a sentence. In a `GradedMove`, what was wrong with the one played."""
    grades: dict[Letter, Grade | None] | None = field(default=None, kw_only=True)
    """The grade of each move, as a review would give it."""
    losses: ByMove | None = field(default=None, kw_only=True)
    """The health that each move gives up, from 0 to 1."""

    @property
    def action(self) -> int | None:
        """The engine's move as an action."""
        return None if self.best is None else "UDLR".index(self.best)


class FearedTurn(TypedDict):
    """A move, its new tile's `row`, `col` and `value`, and the board after both."""

    played: Letter
    spawn: dict[str, int]
    board: Board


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
    grade: Grade | None
    """The loss in a word; None where the engine cannot judge the move."""
    luck: float | None
    """What its new tile gave, or below 0 took, in the unit of `loss`."""
    reasons: list[str]
    """Names for what was wrong with it."""
    seconds: float | None = None
    """How long it was thought about, where a replay says so."""
    outlook: float | None = None
    """After its new tile, the chance that a player of this game's level lasts 100 more moves."""
    feared: Sequence[FearedTurn] = ()
    """For a flawed move that has no reason: how the game may go wrong, from that move on."""
