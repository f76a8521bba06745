"""A game as an animation."""

from copy import copy
from importlib.util import find_spec
from os import PathLike

import numpy as np

from ._colours import BOARD, face_and_digits
from ._core import Game
from ._picture import picture

_HEADER = 40
_LAST_FRAME_MILLISECONDS = 3000


def save_gif(
    game: Game, path: str | PathLike[str], *, fps: float = 8, max_frames: int = 500
) -> None:
    """Saves the game up to its current turn, with the score above the board. It needs Pillow.

    Of a game with more than `max_frames` boards, it shows that many, at even steps.
    """
    if not find_spec("PIL"):
        raise ImportError('a GIF needs Pillow: pip install "pillow>=10.1"')
    from PIL import Image, ImageDraw, ImageFont

    if not isinstance(game, Game) or not 0 < fps <= 50 or max_frames < 2:
        raise ValueError("give a Game, an fps of up to 50, and max_frames of 2 or more")
    replay, ink = copy(game), face_and_digits(2)[1]

    def frame(turn: int) -> Image.Image:
        replay.seek(turn)
        board = Image.fromarray(picture(replay.board))
        image = Image.new("RGB", (board.width, _HEADER + board.height), BOARD)
        image.paste(board, (0, _HEADER))
        pen, font = ImageDraw.Draw(image), ImageFont.load_default(min(22, board.width // 16))
        pen.text((10, _HEADER - 8), f"Score {replay.score:,}", ink, font, anchor="ls")
        pen.text((board.width - 10, _HEADER - 8), f"Move {turn:,}", ink, font, anchor="rs")
        return image.quantize(method=Image.Quantize.FASTOCTREE)

    turns = np.linspace(0, game.turns, min(game.turns + 1, max_frames)).round()
    first, *others = (frame(int(turn)) for turn in turns)
    durations = [1000 / fps] * len(others) + [_LAST_FRAME_MILLISECONDS]
    first.save(path, "GIF", save_all=True, append_images=others, duration=durations, loop=0)
