"""Boards, games and reviews as HTML. It has no script or style sheet, which viewers strip."""

from collections.abc import Collection
from html import escape

from ._colours import BOARD, face_and_digits
from ._core import Board, Game
from ._results import Review, TurningPoint

_CAUSE_COLOURS = {"move": "#d13a2e", "luck": "#6f68dc"}
_PLOT_WIDTH, _PLOT_HEIGHT, _PLOT_MARGIN = 600, 100, 10


def board_html(
    board: Board, marked: Collection[tuple[int, int]] = (), cell_pixels: int = 56
) -> str:
    rows, cols = board.shape
    scale = min(cell_pixels, 720 // cols) / 100
    width, height = 100 * cols + 8, 100 * rows + 8
    tiles = "".join(
        _tile(value, 100 * col + 8, 100 * row + 8, (row, col) in marked)
        for row, values in enumerate(board)
        for col, value in enumerate(values)
    )
    return (
        f'<svg width="{width * scale:.0f}" height="{height * scale:.0f}" '
        f'viewBox="0 0 {width} {height}" role="img" aria-label="{board.tolist()}" '
        'font-family="sans-serif" font-weight="bold" text-anchor="middle" style="flex:none">'
        f'<rect width="{width}" height="{height}" rx="12" fill="{BOARD}"/>{tiles}</svg>'
    )


def game_html(game: Game) -> str:
    ending = " Game over." if game.over else ""
    standing = f"Score {game.score:,} after {game.turns:,} turns.{ending}"
    return f"<div>{board_html(game.board)}<p>{standing}</p></div>"


def review_html(review: Review) -> str:
    points = enumerate(review.turning_points, 1)
    told = "".join(_told(review, number, point) for number, point in points)
    summary = f"<p>{escape(review.summary)}</p>"
    return f'<div style="max-width:640px">{summary}{_plot(review)}{told}</div>'


def _tile(value: int, x: int, y: int, is_marked: bool) -> str:
    face, digits = face_and_digits(value)
    outline = ' stroke="#000" stroke-width="7"' if is_marked else ""
    square = f'<rect x="{x}" y="{y}" width="92" height="92" rx="8" fill="{face}"{outline}/>'
    if not value:
        return square
    size = min(44, 118 // len(str(value)))
    place = f'x="{x + 46}" y="{y + 46 + 0.36 * size:.0f}"'
    return f'{square}<text {place} font-size="{size}" fill="{digits}">{value}</text>'


def _plot(review: Review) -> str:
    """The health over the game. Each column shows its worst move, so no dip is lost."""
    health, width, height, margin = review.health, _PLOT_WIDTH, _PLOT_HEIGHT, _PLOT_MARGIN
    last, step = max(len(health) - 1, 1), len(health) // width + 1

    def place(index: int, level: float) -> tuple[float, float]:
        return round(width * index / last, 1), round(height * (1 - level), 1)

    corners = (place(i, min(health[i : i + step])) for i in range(0, len(health), step))
    line = " ".join(f"{x},{y}" for x, y in corners)
    marks = ""
    for number, point in reversed(list(enumerate(review.turning_points, 1))):
        x, y = place(point.turn - 1, health[point.turn - 1])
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
    board = board_html(review.moves[point.turn - 1].board, point.marked, 36)
    title = f"{number}. Move {point.turn:,}: {escape(point.gist)}"
    return (
        f'<div style="display:flex;gap:16px;margin-top:12px">{board}'
        f"<div><b>{title}</b><br/>{escape(point.story)}</div></div>"
    )
