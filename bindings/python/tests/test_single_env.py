"""These also run with Gymnasium 0.29, which CleanRL keeps to."""

import pickle

import gymnasium
import pytest

from tilt2048 import Game

ID = "tilt2048/2048-v0"
TOP_ROW = [[2, 4, 8, 16]] + [[0] * 4] * 3


def test_an_episode_is_recorded_and_gives_its_game():
    env = gymnasium.wrappers.RecordEpisodeStatistics(gymnasium.make(ID))
    game, (_, info), is_over = Game(rules="classic", seed=3), env.reset(seed=3), False
    env.action_space.seed(0)
    while not is_over:
        action = env.action_space.sample()
        game.play(action)
        _, _, is_over, is_cut, info = env.step(action)
        assert not is_cut
    assert info["episode"]["r"] == game.score and env.unwrapped.game == game
    env.reset(seed=3, options={"board": TOP_ROW})
    env.step(1)
    again = pickle.loads(pickle.dumps(env.unwrapped)).game
    assert (again.moves, again.board) == ("D", env.unwrapped.board)


@pytest.mark.parametrize(("arguments", "cut_at"), [({}, 100), ({"max_idle_steps": 3}, 3)])
def test_a_long_run_of_idle_moves_is_truncated(arguments, cut_at):
    env = gymnasium.make(ID, **arguments)
    env.reset(options={"board": TOP_ROW})
    assert [env.step(0)[3] for _ in range(cut_at)] == [False] * (cut_at - 1) + [True]


def test_a_real_move_or_none_as_the_limit_keeps_an_episode_going():
    env = gymnasium.make(ID, max_idle_steps=2)
    env.reset(options={"board": TOP_ROW})
    assert not any(env.step(action)[3] for action in [0, 1, 0])
    env = gymnasium.make(ID, max_idle_steps=None)
    env.reset(options={"board": TOP_ROW})
    assert not any(env.step(0)[3] for _ in range(300))
