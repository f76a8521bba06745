"""What a release pickled opens in every later one. Add samples; never change one."""

import pickle
from pathlib import Path

import numpy as np

import tilt2048
from tilt2048 import Board, Engine, Game


def test_the_pickles_of_version_1_open():
    kept = pickle.loads((Path(__file__).parent / "samples/pickles-v1.pickle").read_bytes())
    game = Game(rules="classic", seed=7)
    game.play("LDRU")
    board = game.board
    assert kept["board"] == board and kept["slide"] == board.slide("L")
    assert kept["engine"].hint(board) == Engine("classic", depth=2).hint(board)
    assert kept["solution"] == tilt2048.solve(board)
    assert kept["hint"].best == "U" and kept["review"].moves[3].played == "U"
    assert kept["hint"].odds is None and "odds=None" in repr(kept["review"].moves[3])
    assert kept["review"].story is None and kept["review"]._repr_html_() and repr(kept["review"])
    assert kept["game"].turns == 3 and kept["game"].redo() and kept["game"] == game
    game.play("L")
    assert Board.from_exponents(kept["env"].step(2)[0]) == game.board
    assert Board.from_exponents(kept["envs"].step(np.array([2, 2]))[0][0]) == game.board


def test_the_pickles_of_version_2_open():
    kept = pickle.loads((Path(__file__).parent / "samples/pickles-v2.pickle").read_bytes())
    game = Game(rules="classic", seed=7)
    game.play("LDRU")
    assert kept["env"].game == kept["envs"].game(0) == game
    assert kept["evaluation"] == tilt2048.evaluate(lambda board: board.legal[0], range(3))
    assert kept["comparison"].difference == 0 and "equal" in str(kept["comparison"])
