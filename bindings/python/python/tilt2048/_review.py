"""A whole game's review, and how a notebook shows it."""

from dataclasses import dataclass, field
from html import escape
from typing import Literal

from ._core import downsample
from ._notebook import board_html
from ._results import Grade, GradedMove
from ._types import Basis

_CAUSE_COLOURS = {"move": "#d13a2e", "luck": "#6f68dc"}
_PLOT_WIDTH, _PLOT_HEIGHT, _PLOT_MARGIN = 600, 100, 10


@dataclass(frozen=True)
class TurningPoint:
    """A turn at which a game took a turn for the worse."""

    __module__ = "tilt2048"

    turn: int
    """Its number, from 1."""
    cause: Literal["move", "luck"]
    """Which did more harm: the move, or the tile that came after it."""
    reason: str | None
    """For a move, the name of the first thing that was wrong with it."""
    gist: str
    """What happened, in a few words."""
    story: str
    """What happened, in a few sentences."""
    marked: list[tuple[int, int]]
    """The row and column of each tile that the story speaks of, before the move."""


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
    accuracy: float
    """How close its moves were to the best ones, from 0 to 100."""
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
    """Up to five, the gravest first."""
    moves: list[GradedMove] = field(repr=False)
    """Every move, in order."""
    health: list[float] = field(repr=False)
    """How well the game stood after each move, from 0 (lost) to 1."""
    summary: str = field(repr=False)
    """The accuracy, skill and luck, and the basis, in words."""

    def __str__(self) -> str:
        points = (f"Move {p.turn}, {p.gist}: {p.story}" for p in self.turning_points)
        return "\n".join([self.summary, *points])

    def _repr_html_(self) -> str:
        points = enumerate(self.turning_points, 1)
        told = "".join(_told(self, number, point) for number, point in points)
        summary = f"<p>{escape(self.summary)}</p>"
        return f'<div style="max-width:640px">{summary}{_plot(self)}{told}</div>'


def _plot(review: Review) -> str:
    health, width, height, margin = review.health, _PLOT_WIDTH, _PLOT_HEIGHT, _PLOT_MARGIN
    course = downsample(health, width)

    def place(levels: list[float], index: int) -> tuple[float, float]:
        x = width * index / max(len(levels) - 1, 1)
        return round(x, 1), round(height * (1 - levels[index]), 1)

    corners = (place(course, index) for index in range(len(course)))
    line = " ".join(f"{x},{y}" for x, y in corners)
    marks = ""
    for number, point in reversed(list(enumerate(review.turning_points, 1))):
        x, y = place(health, point.turn - 1)
        marks += f'<circle cx="{x}" cy="{y}" r="8" fill="{_CAUSE_COLOURS[point.cause]}"/>'
        marks += f'<text x="{x}" y="{y + 4}" fill="#fff" text-anchor="middle">{number}</text>'
    return (
        f'<svg viewBox="-{margin} -{margin} {width + 2 * margin} {height + 2 * margin}" '
        'role="img" aria-label="The health over the game" font-family="sans-serif" font-size="11">'
        f'<rect width="{width}" height="{height}" fill="#888" opacity="0.12"/>'
        f'<text x="5" y="{height - 5}" fill="currentColor">Health over {review.turns:,} moves</text>'
        f'<polyline points="{line}" fill="none" stroke="#2e9b63" stroke-width="1.5"/>{marks}</svg>'
    )


def _told(review: Review, number: int, point: TurningPoint) -> str:
    board = board_html(review.moves[point.turn - 1].board.tolist(), point.marked, 36)
    title = f"{number}. Move {point.turn:,}: {escape(point.gist)}"
    return (
        f'<div style="display:flex;gap:16px;margin-top:12px">{board}'
        f"<div><b>{title}</b><br/>{escape(point.story)}</div></div>"
    )
