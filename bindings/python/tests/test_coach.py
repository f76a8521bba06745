import pickle

import pytest

import tilt2048
from tilt2048 import Engine, Game, Lesson

CORNERED = [[0, 0, 0, 0], [0, 0, 0, 0], [8, 4, 2, 0], [64, 16, 8, 2]]


def test_advice_is_for_a_person_unless_the_engines_view_is_asked_for():
    hint = tilt2048.hint(CORNERED)
    assert (hint.best, hint.advice, hint.why) == ("U", "R", "It keeps the 64 in its corner.")
    assert hint.grades == {"U": "good", "D": None, "L": None, "R": "best"}
    engine = pickle.loads(pickle.dumps(Engine(engine_view=True)))
    assert engine.hint(CORNERED) == tilt2048.hint(CORNERED, engine_view=True)
    assert engine.hint(CORNERED).advice == "U" and engine.hint(CORNERED).losses["R"] > 0


def test_the_live_coach_speaks_only_before_a_mistake():
    board = [[0, 0, 0, 0], [0, 0, 2, 0], [16, 4, 0, 0], [256, 32, 8, 0]]
    assert "out of its corner" in tilt2048.warning(board, "right")
    assert tilt2048.warning(CORNERED, "R") is None and tilt2048.warning(CORNERED, "L") is None
    with pytest.raises(ValueError, match="one move"):
        tilt2048.warning(board, "LR")


def test_a_lesson_is_played_to_its_end():
    lesson = Lesson("chain", seed=1)
    assert "in order" in lesson.idea and "Merge along the chain" in lesson.task
    while lesson.board:
        assert lesson.play(tilt2048.hint(lesson.board).advice).startswith("Good.")
    assert "3 of 3 boards done" in repr(lesson)
    with pytest.raises(ValueError, match="over"):
        lesson.play("L")
    with pytest.raises(ValueError, match="comeback"):
        Lesson("chess")


def test_the_ladder_counts_finished_games():
    games = [Game(seed=seed) for seed in range(4)]
    for game in games[:3]:
        while not game.over:
            game.play(game.legal[0])
    ladder = tilt2048.ladder(games)
    assert ladder.games == 3
    assert ladder.made[256] == sum(game.board.max_tile >= 256 for game in games)
    assert str(ladder.goal) in str(ladder)
