#!/usr/bin/env python3
"""Scores a slow agent, such as a language model, on a few hundred boards where the move matters.

pip install ./bindings/python
python3 examples/score_moves.py [--boards N] [--seed S] [COMMAND...]

COMMAND is run for each board. It reads a question on standard input, and the last direction that it
prints is its move. The same seed gives the same boards, for as long as the engine stays the same.
"""

import argparse
import random
import re
import statistics
import subprocess
from collections.abc import Callable, Iterator
from itertools import islice

import tilt2048
from tilt2048 import Board, Hint

Agent = Callable[[Board], str]
JUDGE = tilt2048.Engine("classic", engine_view=True)
PLAYER = tilt2048.Engine("classic", depth=1)


def critical_boards(seed: int) -> Iterator[tuple[Board, Hint]]:
    """One board from each game of a careless player, on which some move is a mistake or worse."""
    rng = random.Random(seed)
    while True:
        game = tilt2048.Game(rules="classic", seed=rng.getrandbits(32))
        boards = []
        while not game.over:
            boards.append(game.board)
            is_careless = rng.random() < 0.1
            game.play(rng.choice(game.legal) if is_careless else PLAYER.values(game.board).argmax())
        for board in rng.sample(boards, min(len(boards), 30)):
            hint = JUDGE.hint(board)
            if {"mistake", "blunder"} & set((hint.grades or {}).values()):
                yield board, hint
                break


def asking(command: list[str]) -> Agent:
    def ask(board: Board) -> str:
        question = (
            f"This is a board of 2048:\n{board}\nWhich move is best: up, down, left or right?"
        )
        answer = subprocess.run(
            command, input=question, stdout=subprocess.PIPE, text=True, check=True
        )
        words = re.findall(r"\b(?:UP|DOWN|LEFT|RIGHT)\b", answer.stdout.upper())
        return str(words[-1][0]) if words else ""

    return ask


def report(name: str, agent: Agent, boards: list[tuple[Board, Hint]]) -> None:
    """An answer that is no legal move counts as the worst one."""
    losses, illegal = [], 0
    for board, hint in boards:
        loss_of = {
            str(move): loss for move, loss in (hint.losses or {}).items() if loss is not None
        }
        move = agent(board)
        illegal += move not in loss_of
        losses.append(100 * loss_of.get(move, max(loss_of.values())))
    mean, margin = statistics.mean(losses), 1.96 * statistics.stdev(losses) / len(losses) ** 0.5
    print(f"{name:20}{mean:6.1f} ± {margin:3.1f}{losses.count(0) / len(losses):10.0%}{illegal:10}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--boards", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("command", nargs=argparse.REMAINDER)
    args = parser.parse_args()
    boards = list(islice(critical_boards(args.seed), args.boards))
    rng = random.Random(0)
    agents: dict[str, Agent] = {
        "random moves": lambda board: rng.choice(board.legal),
        "a fixed preference": lambda board: min(board.legal, key="DLRU".index),
        "the engine, depth 1": lambda board: tilt2048.MOVES[PLAYER.values(board).argmax()],
    }
    if args.command:
        agents["your agent"] = asking(args.command)
    print(f"{'':20}{'Mean loss':>12}{'No loss':>10}{'Illegal':>10}")
    for name, agent in agents.items():
        report(name, agent, boards)


if __name__ == "__main__":
    main()
