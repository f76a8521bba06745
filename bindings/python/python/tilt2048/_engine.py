"""The engine and the coach."""

import warnings
from collections.abc import Hashable, Iterable
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import TypeAlias, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._batch import Boards, checked
from ._core import Board, Game
from ._results import GradedMove, Hint
from ._review import Review, TurningPoint
from ._types import BoardLike, Moves, Odds, Rules, Text

_Arguments: TypeAlias = tuple[Rules | None, Odds | None, int | None, int | None, bytes | None, bool]


class Engine:
    """A player for any board: perfect play up to 3×3, else a network or a rule of thumb.

    `rules` and `odds` tell it how new tiles appear. Without them it assumes "classic", as the
    environment does, unless a board is a text that brings its own odds.
    `depth` is the moves looked ahead, from 1 (no search) to 6; `effort`, in its place, is the boards
    valued for a move. `network` is a file from `2048 train`, or its bytes.
    With `engine_view`, advice and grades follow the engine's own move, as suits a bot. Otherwise they
    are for a person, who is safer with the largest tile in a corner.

    Its answers depend on the board alone. Threads may share it, and it pickles with its network.
    """

    __module__ = "tilt2048"

    def __init__(
        self,
        rules: Rules | None = None,
        odds: Odds | None = None,
        depth: int | None = None,
        effort: int | None = None,
        network: str | PathLike[str] | bytes | None = None,
        engine_view: bool = False,
    ) -> None:
        if network is not None and not isinstance(network, bytes):
            network = Path(network).read_bytes()
        self._arguments: _Arguments = (rules, odds, depth, effort, network, engine_view)
        self._engines = _core.Engines(*self._arguments)

    def hint(
        self, board: BoardLike | Game, *, goal: int | None = None, lock: int | None = None
    ) -> Hint:
        """The advice for a board of tile values, and what each move is worth.

        A `Game` is judged at its own odds. `goal` is the tile to give the chances for. With
        `lock`, the chances are the exact ones of merging that tile, while it and all larger tiles
        stay where they are.
        """
        return Hint(**self._engines.hint(board, goal, lock))

    def warning(self, board: BoardLike | Game, move: Moves) -> str | None:
        """What the live coach says before a move: None, unless it would be a real mistake."""
        return self._engines.warning(board, move)

    def values(self, boards: Boards, *, threads: int | None = None) -> NDArray[np.float64]:
        """The value of each action on each board, as in a hint, and -inf for an idle one.

        `boards` holds exponents, as observations do. The result has an axis of 4 in place of their
        rows and columns, and its `argmax` there is the hint's best move. The work is shared among
        `threads`, all cores by default.
        """
        values, is_rough = self._engines.values(checked(boards), threads)
        if is_rough:
            warnings.warn(
                "no network or table covers some of these boards, so their values are a rule of "
                "thumb from 0 to 1000, and not the score still to come",
                stacklevel=2,
            )
        return values

    @overload
    def review(self, game: Game | Text, *, threads: int | None = None) -> Review: ...  # type: ignore[overload-overlap]
    @overload
    def review(
        self, game: Iterable[Game | Text], *, threads: int | None = None
    ) -> list[Review]: ...
    def review(
        self, game: Game | Text | Iterable[Game | Text], *, threads: int | None = None
    ) -> Review | list[Review]:
        """Grades each move of a game, of a record, or of a record's file, at the game's odds.

        A list of these gives a list of reviews.
        """
        if isinstance(game, Iterable) and not isinstance(game, (str, bytes)):
            return [self._review(_game_of(each), threads) for each in game]
        return self._review(_game_of(game), threads)

    def _review(self, game: Game, threads: int | None) -> Review:
        fields = self._engines.review(game, threads)
        fields["turning_points"] = [TurningPoint(**p) for p in fields["turning_points"]]
        for turn in (turn for move in fields["moves"] for turn in [move, *move["feared"]]):
            turn["board"] = Board(turn["board"])
        fields["moves"] = [GradedMove(**move) for move in fields["moves"]]
        return Review(score=game.score, max_tile=game.board.max_tile, **fields)

    def __reduce__(self) -> tuple[type["Engine"], _Arguments]:
        return Engine, self._arguments

    def __repr__(self) -> str:
        _, _, depth, effort, network, _ = self._arguments
        limit = f"depth {depth}" if depth else f"effort {effort or 'as usual'}"
        source = "built-in" if network is None else "given"
        return f"<Engine for odds {self._engines.odds}, {limit}, the {source} network>"


def hint(
    board: BoardLike | Game,
    *,
    rules: Rules | None = None,
    odds: Odds | None = None,
    goal: int | None = None,
    lock: int | None = None,
    depth: int | None = None,
    effort: int | None = None,
    engine_view: bool = False,
) -> Hint:
    """The advice for a board, and what each move is worth. See `Engine` for the arguments."""
    return _usual_engine(rules, odds, depth, effort, engine_view).hint(board, goal=goal, lock=lock)


def warning(board: BoardLike | Game, move: Moves, *, rules: Rules | None = None) -> str | None:
    """What the live coach says before a move: None, unless it would be a real mistake."""
    return _usual_engine(rules, None, None, None, False).warning(board, move)


@overload
def review(  # type: ignore[overload-overlap]
    game: Game | Text,
    *,
    depth: int | None = None,
    effort: int | None = None,
    threads: int | None = None,
    engine_view: bool = False,
) -> Review: ...
@overload
def review(
    game: Iterable[Game | Text],
    *,
    depth: int | None = None,
    effort: int | None = None,
    threads: int | None = None,
    engine_view: bool = False,
) -> list[Review]: ...
def review(
    game: Game | Text | Iterable[Game | Text],
    *,
    depth: int | None = None,
    effort: int | None = None,
    threads: int | None = None,
    engine_view: bool = False,
) -> Review | list[Review]:
    """Grades each move of a game, of a record or replay, or of its file, and tells what decided it.

    A list of these gives a list of reviews.
    """
    return _usual_engine(None, None, depth, effort, engine_view).review(game, threads=threads)


_kept_engine = lru_cache(maxsize=2, typed=True)(Engine)


def _usual_engine(
    rules: Rules | None, odds: Odds | None, depth: int | None, effort: int | None, engine_view: bool
) -> Engine:
    """An engine keeps its memory, and its table of perfect play, from one call to the next."""
    arguments = (rules, odds, depth, effort, None, engine_view)
    can_keep = all(isinstance(argument, Hashable) for argument in arguments)
    return _kept_engine(*arguments) if can_keep else Engine(*arguments)


def _game_of(game: object) -> Game:
    if isinstance(game, Game):
        return game
    if isinstance(game, (str, bytes, PathLike)):
        return Game.from_record(game)
    raise ValueError(
        f"review takes a Game, a record, its file, or a list of these, not {type(game).__name__}"
    )
