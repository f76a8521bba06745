#!/usr/bin/env python3
"""An expectimax bot, and whether it gains from looking one move further.

pip install ./bindings/python
python3 examples/expectimax.py [GAMES]
"""

import sys
from functools import lru_cache, partial

import tilt2048
from tilt2048 import Board

# Large tiles count most along a snake from the top left corner.
WEIGHTS = [[15, 14, 13, 12], [8, 9, 10, 11], [7, 6, 5, 4], [0, 1, 2, 3]]
SNAKE = [1.5**weight for row in WEIGHTS for weight in row]


def rating(board: Board) -> float:
    tiles = (tile for row in board for tile in row)
    return sum(tile * weight for tile, weight in zip(tiles, SNAKE, strict=True))


@lru_cache(maxsize=100_000)
def after_move(board: Board, depth: int) -> float:
    """A chance node: the mean over every new tile, if the search goes on."""
    if depth == 0:
        return rating(board)
    return sum(chance * before_move(spawned, depth) for spawned, chance in board.spawns("classic"))


def before_move(board: Board, depth: int) -> float:
    """A choice: the best move's value. A lost game is worth nothing."""
    return max((after_move(board.slide(move).board, depth - 1) for move in board.legal), default=0)


def choose(board: Board, depth: int) -> str:
    return max(board.legal, key=lambda move: after_move(board.slide(move).board, depth - 1))


def main() -> None:
    seeds = range(int(sys.argv[1]) if len(sys.argv) > 1 else 20)
    print("A looks one move ahead, and B two.\n", flush=True)
    shallow, deep = (tilt2048.evaluate(partial(choose, depth=depth), seeds) for depth in (1, 2))
    print(tilt2048.compare(shallow, deep))


if __name__ == "__main__":
    main()
