"""A policy's scores over many games, and whether two policies' differ."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import SupportsIndex, TypeAlias

from . import _core
from ._core import Board, Game
from ._types import Odds, Rules, Size

Policy: TypeAlias = Callable[[Board], str | SupportsIndex | None]


@dataclass(frozen=True, repr=False)
class Evaluation:
    """The games of one policy, in the order of their seeds. `+` joins two with different seeds."""

    __module__ = "tilt2048"

    seeds: list[int]
    scores: list[int]
    max_tiles: list[int]
    turns: list[int]
    shape: tuple[int, int]
    """The board's rows and columns."""
    odds: str
    """The odds of a new 2 against a new 4, such as "9:1"."""
    max_turns: int | None
    stop_at: int | None

    @property
    def mean(self) -> float:
        """The mean score."""
        return _core.summarise(self._outcomes())[0]

    @property
    def margin(self) -> float | None:
        """Half the width of the mean's 95% interval; None for a single game."""
        return _core.summarise(self._outcomes())[1]

    def rate(self, tile: int) -> float:
        """The share of the games that made this tile."""
        return sum(largest >= tile for largest in self.max_tiles) / len(self.max_tiles)

    def __add__(self, other: "Evaluation") -> "Evaluation":
        _check_alike(self, other)
        seeds, scores = _distinct(self.seeds + other.seeds), self.scores + other.scores
        max_tiles, turns = self.max_tiles + other.max_tiles, self.turns + other.turns
        return replace(self, seeds=seeds, scores=scores, max_tiles=max_tiles, turns=turns)

    def __repr__(self) -> str:
        margin = "" if self.margin is None else f" ± {self.margin:,.0f}"
        return f"<Evaluation: mean score {self.mean:,.0f}{margin}, games {len(self.seeds):,}>"

    def _outcomes(self) -> list[tuple[int, int]]:
        return list(zip(self.scores, self.max_tiles, strict=True))


@dataclass(frozen=True)
class Comparison:
    """How B differs from A, with the fields of `2048 compare --json`. It prints as that command does."""

    __module__ = "tilt2048"

    difference: float
    """The mean score of B less that of A."""
    interval: tuple[float, float]
    """The difference's 95% interval."""
    games: tuple[int, int]
    means: tuple[float, float]
    rates: dict[int, tuple[float, float]]
    """For each large tile, the share of A's games and of B's that made it."""
    more_games: tuple[int, int] | None
    """The further games of each that would settle it: 0 if it is settled, None if the means are equal."""
    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text


def evaluate(
    policy: Policy,
    seeds: Iterable[SupportsIndex] = range(100),
    rules: Rules = "classic",
    *,
    size: Size = 4,
    odds: Odds | None = None,
    max_turns: int | None = None,
    stop_at: int | None = None,
) -> Evaluation:
    """Plays the game of each seed, as `2048 auto` does.

    `policy` gets only the `Board`, so it cannot know the next tile. It returns a letter or an action,
    and one that changes nothing raises `ValueError`. A game ends early after `max_turns`, or when it
    makes the tile `stop_at`.
    """
    if not isinstance(seeds, Iterable):
        raise ValueError(f"seeds are a range or a list, such as range({seeds!r})")  # noqa: TRY004
    games = [Game(size, rules, odds=odds, target=stop_at, seed=seed) for seed in seeds]
    if not games:
        raise ValueError("there is no seed")
    first = games[0]
    result = Evaluation(
        _distinct([game.seed for game in games]),
        [],
        [],
        [],
        first.board.shape,
        first.odds,
        max_turns,
        stop_at,
    )
    games.reverse()
    while games:
        game = games.pop()
        while not (game.over or game.turns == max_turns or (stop_at and game.won)):
            _move(game, policy)
        result.scores.append(game.score)
        result.max_tiles.append(game.board.max_tile)
        result.turns.append(game.turns)
    return result


def compare(a: Evaluation, b: Evaluation) -> Comparison:
    """Whether `b` scores more than `a`, or how many more games would tell."""
    _check_alike(a, b)
    fields, text = _core.compare(a._outcomes(), b._outcomes())
    return Comparison(**fields, _text=text)


def _move(game: Game, policy: Policy) -> None:
    board, turn = game.board, game.turns + 1
    move = policy(board)
    try:
        if move is None or not game.play(move) or game.turns != turn:
            raise ValueError(f"it is not one of the legal moves {board.legal}")
    except ValueError as cause:
        place = f"seed {game.seed}, move {turn}"
        raise ValueError(f"{place}: the policy gave {move!r}: {cause}\n{board}") from None


def _distinct(seeds: list[int]) -> list[int]:
    if len(set(seeds)) < len(seeds):
        raise ValueError("a seed comes twice, which would make the interval too narrow")
    return seeds


def _check_alike(a: Evaluation, b: Evaluation) -> None:
    if not (isinstance(a, Evaluation) and isinstance(b, Evaluation)):
        raise ValueError("give two results of evaluate")  # noqa: TRY004
    if (a.shape, a.odds, a.max_turns, a.stop_at) != (b.shape, b.odds, b.max_turns, b.stop_at):
        raise ValueError("these games differ in their size, odds, max_turns or stop_at")
