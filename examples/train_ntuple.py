#!/usr/bin/env python3
"""Learns an n-tuple network by TD(0) on afterstates, and prints its learning curve.

The method is that of Szubert and Jaśkowski, "Temporal difference learning of n-tuple networks for
the game 2048" (2014).

pip install "./bindings/python[gym,gif]"
python3 examples/train_ntuple.py [STEPS [GAME.gif]]
"""

import sys
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import tilt2048

Array = NDArray[Any]
BOARDS, RATE, POINTS = 256, 0.1, 10

# Two rows and three squares, by the numbers of their cells, in each of the eight symmetries.
TUPLES = [[0, 1, 2, 3], [4, 5, 6, 7], [0, 1, 4, 5], [1, 2, 5, 6], [5, 6, 9, 10]]
GRID = np.arange(16).reshape(4, 4)
SYMMETRIES = [np.rot90(grid, turns).ravel() for grid in (GRID, GRID.T) for turns in range(4)]
CELLS = np.array([symmetry[cells] for cells in TUPLES for symmetry in SYMMETRIES])
OFFSETS = np.repeat(np.arange(len(TUPLES)) << 16, len(SYMMETRIES))


class Network:
    def __init__(self) -> None:
        self.weights = np.zeros(len(TUPLES) << 16)

    def choose(self, boards: Array) -> tuple[Array, Array, Array]:
        """The best action on each board, its value, and the weights that its afterstate uses."""
        after = tilt2048.afterstates(boards)
        exponents = np.minimum(after.boards.reshape(-1, 4, 16), 15).astype(np.int32)
        used = OFFSETS + sum(exponents[..., CELLS[:, at]] << 4 * at for at in range(4))
        values = np.where(after.legal, after.rewards + self.weights[used].sum(axis=2), -np.inf)
        best = np.arange(len(boards)), values.argmax(axis=1)
        return best[1], values[best], used[best]

    def learn(self, used: Array, targets: Array) -> None:
        """Where boards share a weight, only one changes it. Their sum would overshoot."""
        errors = targets - self.weights[used].sum(axis=1)
        self.weights[used] += RATE / len(CELLS) * errors[:, None]

    def policy(self, board: tilt2048.Board) -> int:
        return int(self.choose(board.exponents()[None])[0][0])


def train(network: Network, steps: int) -> None:
    envs = gymnasium.make_vec("tilt2048/2048-v0", BOARDS, autoreset_mode="SameStep")
    actions, _, used = network.choose(envs.reset(seed=1_000_000)[0])
    scores: list[int] = []
    print(f"{'moves':>10}{'games':>8}{'mean score':>12}")
    for step in range(1, steps + 1):
        boards, _, terminated, _, info = envs.step(actions)
        actions, values, next_used = network.choose(boards)
        network.learn(used, np.where(terminated, 0, values))
        used = next_used
        if terminated.any():
            scores += info["final_info"]["score"][terminated].tolist()
        if scores and step % max(steps // POINTS, 1) == 0:
            mean = sum(scores) / len(scores)
            print(
                f"{step * BOARDS:10,}{len(scores):8,}{mean:12,.0f}  {'#' * round(mean / 1000)}",
                flush=True,
            )
            scores = []


def main() -> None:
    network = Network()
    train(network, int(sys.argv[1]) if len(sys.argv) > 1 else 20_000)
    result = tilt2048.evaluate(network.policy, seeds=range(50))
    print(
        f"On new seeds: {result.mean:,.0f} ± {result.margin:,.0f}, with 2048 in {result.rate(2048):.0%}"
    )
    if len(sys.argv) > 2:
        game = tilt2048.Game(rules="classic", seed=0)
        while not game.over:
            game.play(network.policy(game.board))
        tilt2048.save_gif(game, sys.argv[2])


if __name__ == "__main__":
    main()
