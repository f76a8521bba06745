"""Boards and games as HTML. It has no script or style sheet, which viewers strip."""

from collections.abc import Collection

from ._colours import BOARD, face_and_digits


def board_html(
    board: list[list[int]], marked: Collection[tuple[int, int]] = (), cell_pixels: int = 56
) -> str:
    rows, cols = len(board), len(board[0])
    scale = min(cell_pixels, 720 // cols) / 100
    width, height = 100 * cols + 8, 100 * rows + 8
    tiles = "".join(
        _tile(value, 100 * col + 8, 100 * row + 8, (row, col) in marked)
        for row, values in enumerate(board)
        for col, value in enumerate(values)
    )
    return (
        f'<svg width="{width * scale:.0f}" height="{height * scale:.0f}" '
        f'viewBox="0 0 {width} {height}" role="img" aria-label="{board}" '
        'font-family="sans-serif" font-weight="bold" text-anchor="middle" style="flex:none">'
        f'<rect width="{width}" height="{height}" rx="12" fill="{BOARD}"/>{tiles}</svg>'
    )


def game_html(board: list[list[int]], score: int, turns: int, is_over: bool) -> str:
    ending = " Game over." if is_over else ""
    standing = f"Score {score:,} after {turns:,} turns.{ending}"
    return f"<div>{board_html(board)}<p>{standing}</p></div>"


def _tile(value: int, x: int, y: int, is_marked: bool) -> str:
    face, digits = face_and_digits(value)
    outline = ' stroke="#000" stroke-width="7"' if is_marked else ""
    square = f'<rect x="{x}" y="{y}" width="92" height="92" rx="8" fill="{face}"{outline}/>'
    if not value:
        return square
    size = min(44, 118 // len(str(value)))
    place = f'x="{x + 46}" y="{y + 46 + 0.36 * size:.0f}"'
    return f'{square}<text {place} font-size="{size}" fill="{digits}">{value}</text>'
