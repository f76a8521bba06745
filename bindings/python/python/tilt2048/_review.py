"""A whole game's review, and how a notebook shows it."""

from dataclasses import dataclass, field
from html import escape
from typing import Literal

from ._core import downsample
from ._notebook import board_html
from ._results import Grade, GradedMove
from ._types import Basis, Topic

_CAUSE_COLOURS = {"move": "#d13a2e", "luck": "#6f68dc"}
_PLOT_WIDTH, _PLOT_HEIGHT, _PLOT_MARGIN = 600, 100, 10
_PLOT_TITLE = "The chance that a player of this level lasts 100 more moves"


@dataclass(frozen=True)
class TurningPoint:
    """A turn at which a game took a turn for the worse."""

    __module__ = "tilt2048"

    turn: int
    """Its number, from 1."""
    cause: Literal["move", "luck"]
    """The move, or a rare tile after a sound move."""
    reason: str | None
    """For a move, the name of the first thing that was wrong with it."""
    gist: str
    """What happened, in a few words."""
    story: str
    """What happened, in a few sentences."""
    marked: list[tuple[int, int]]
    """The row and column of each tile that the story speaks of, before the move."""
    scramble: bool = False
    """Whether it stands for the last scramble on a crowded board."""


@dataclass(frozen=True)
class Review:
    """How a game was played: the fields of `2048 review --summary --json`, and every move."""

    __module__ = "tilt2048"

    score: int
    """The game's score at its end."""
    max_tile: int
    """Its largest tile."""
    turns: int
    """How many moves it had."""
    accuracy: float | None
    """How closely its moves kept to the advice, from 0 to 100; None if too few were judged."""
    basis: Basis
    """The weakest basis that any grade rests on."""
    grades: dict[Grade, int]
    """How many moves got each grade."""
    loss: float
    """The health that all the moves gave up."""
    luck: float
    """What all the new tiles gave or took."""
    reasons: dict[str, int]
    """How many mistakes and blunders had each reason as their first."""
    turning_points: list[TurningPoint] = field(repr=False)
    """Up to five, in the order of play."""
    moves: list[GradedMove] = field(repr=False)
    """Every move, in order."""
    health: list[float] = field(repr=False)
    """How well the game stood after each move, from 0 (lost) to 1."""
    summary: str = field(repr=False)
    """The story, the habit and the accuracy, in words."""
    story: str | None = None
    """What decided the game. It is None only in a review pickled by release 0.1."""
    habit: str | None = None
    """The name of the one reason to work on."""
    lesson: Topic | None = None
    """The topic of the `Lesson` for that habit."""

    def __str__(self) -> str:
        points = (f"Move {p.turn}, {p.gist}: {p.story}" for p in self.turning_points)
        return "\n".join([self.summary, *points])

    def _repr_html_(self) -> str:
        points = enumerate(self.turning_points, 1)
        told = "".join(_told(self, number, point) for number, point in points)
        summary = f"<p>{escape(self.summary)}</p>"
        return f'<div style="max-width:640px">{summary}{_plot(self)}{told}</div>'


def _plot(review: Review) -> str:
    width, height, margin = _PLOT_WIDTH, _PLOT_HEIGHT, _PLOT_MARGIN
    outlooks = [move.outlook for move in review.moves if move.outlook is not None]
    if not outlooks or len(outlooks) < review.turns:
        return ""
    course = downsample(outlooks, width)

    def place(levels: list[float], index: int) -> tuple[float, float]:
        x = width * index / max(len(levels) - 1, 1)
        return round(x, 1), round(height * (1 - levels[index]), 1)

    corners = (place(course, index) for index in range(len(course)))
    line = " ".join(f"{x},{y}" for x, y in corners)
    marks = ""
    for number, point in reversed(list(enumerate(review.turning_points, 1))):
        x, y = place(outlooks, point.turn - 1)
        marks += f'<circle cx="{x}" cy="{y}" r="8" fill="{_CAUSE_COLOURS[point.cause]}"/>'
        marks += f'<text x="{x}" y="{y + 4}" fill="#fff" text-anchor="middle">{number}</text>'
    return (
        f'<svg viewBox="-{margin} -{margin} {width + 2 * margin} {height + 2 * margin}" '
        'role="img" aria-label="The outlook over the game" font-family="sans-serif" font-size="11">'
        f'<rect width="{width}" height="{height}" fill="#888" opacity="0.12"/>'
        f'<text x="5" y="{height - 5}" fill="currentColor">{_PLOT_TITLE}</text>'
        f'<polyline points="{line}" fill="none" stroke="#2e9b63" stroke-width="1.5"/>{marks}</svg>'
    )


def _told(review: Review, number: int, point: TurningPoint) -> str:
    board = board_html(review.moves[point.turn - 1].board.tolist(), point.marked, 36)
    title = f"{number}. Move {point.turn:,}: {escape(point.gist)}"
    return (
        f'<div style="display:flex;gap:16px;margin-top:12px">{board}'
        f"<div><b>{title}</b><br/>{escape(point.story)}</div></div>"
    )
