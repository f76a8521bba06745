"""2048: boards and games, a strong engine, a coach, an exact solver and a Gymnasium environment.

>>> import tilt2048
>>> tilt2048.solve([[2, 2, 2], [4, 4, 4], [8, 8, 8]], moves=5).max_tile
16
>>> tilt2048.hint([[2, 4, 8, 16], [4, 8, 16, 32], [8, 16, 32, 64], [0, 0, 0, 0]]).best
'D'

A single board holds tile values. Observations and batches of boards hold exponents: 0 for an empty
cell, 1 for a 2, 11 for 2048. A move is a letter of `MOVES`, or its place there, which is its action.
Where Gymnasium is installed, importing this package registers "tilt2048/2048-v0".
"""

from importlib.util import find_spec as _find_spec
from typing import Final as _Final

from ._batch import Afterstates, afterstates
from ._core import VERSION as _VERSION
from ._core import Board, Game, Lesson, read_boards
from ._engine import Engine, hint, review, warning
from ._evaluation import Comparison, Evaluation, compare, evaluate
from ._gif import save_gif
from ._ladder import Ladder, ladder
from ._results import GradedMove, Hint, Slide
from ._review import Review, TurningPoint
from ._solve import Solution, solve

__all__ = [
    "MOVES",
    "Afterstates",
    "Board",
    "Comparison",
    "Engine",
    "Evaluation",
    "Game",
    "GradedMove",
    "Hint",
    "Ladder",
    "Lesson",
    "Review",
    "Slide",
    "Solution",
    "TurningPoint",
    "afterstates",
    "compare",
    "evaluate",
    "hint",
    "ladder",
    "read_boards",
    "review",
    "save_gif",
    "solve",
    "warning",
]
__version__: _Final = _VERSION

MOVES: _Final = "UDLR"
"""The letter of each action: 0 up, 1 down, 2 left, 3 right."""


def _register() -> None:
    import gymnasium

    gymnasium.register(
        "tilt2048/2048-v0",
        entry_point="tilt2048.gym:Env",
        vector_entry_point="tilt2048.gym:VectorEnv",
    )


if _find_spec("gymnasium"):
    _register()
