import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

from tilt2048 import MOVES, Board, Game
from tilt2048.gym import Env, VectorEnv

ID = "tilt2048/2048-v0"
GIANTS = [[65536, 32768, 16384, 16384], [2, 2, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]


@pytest.mark.parametrize(
    "arguments", [{}, {"size": 2}, {"size": (3, 5), "odds": "0:1"}, {"size": 16}]
)
def test_gymnasium_finds_no_fault(arguments):
    check_env(gymnasium.make(ID, **arguments).unwrapped)


@pytest.mark.parametrize(
    ("flags", "arguments"),
    [
        ("--rules classic", {}),
        ("--size 3x5", {"size": "3x5", "rules": "thirds"}),
        ("--size 2 --rules classic --odds 1:3", {"size": 2, "odds": (1, 3)}),
    ],
)
def test_a_seed_plays_the_commands_game_and_the_one_after_it(command, flags, arguments):
    actions = np.random.default_rng(0).integers(4, size=400)
    moves = "".join(MOVES[action] for action in actions)
    states = iter(command(f"play --seed 7 {flags}", f"{moves}\nreset\n{moves}"))
    env = gymnasium.make(ID, **arguments)
    for seed in [np.int64(7), None]:
        observation, info = env.unwrapped.reset(seed=seed)
        assert Board.from_exponents(observation).tolist() == next(states)["board"]
        for action, state in zip(actions, states):
            observation, reward, terminated, truncated, info = env.unwrapped.step(action)
            assert Board.from_exponents(observation).tolist() == state["board"]
            assert (reward, terminated, truncated) == (state["gained"], state["over"], False)
            assert info["action_mask"].tolist() == [move in state["legal"] for move in MOVES]
            assert (info["score"], info["max_tile"]) == (state["score"], np.max(state["board"]))
        assert env.unwrapped.game_seed == int(state["seed"])


def test_a_mask_suits_gymnasiums_sample_and_sb3():
    env = gymnasium.make(ID)
    _, info = env.reset(options={"board": [[2, 4, 8, 16]] + [[0] * 4] * 3})
    assert env.action_space.sample(mask=info["action_mask"]) == 1
    assert env.get_wrapper_attr("action_masks")().tolist() == [False, True, False, False]


def test_tiles_past_32768_stay_right():
    envs, game = gymnasium.make_vec(ID, 1), Game(rules="classic", seed=5, board=GIANTS)
    envs.reset(seed=5, options={"board": GIANTS})
    for move in "LLLDRU":
        observations, rewards, *_, info = envs.step([MOVES.index(move)])
        assert rewards[0] == game.play(move) * game.gained
        assert Board.from_exponents(observations[0]) == game.board
        assert observations in envs.observation_space
    assert (info["max_tile"][0], info["score"][0]) == (131072, game.score)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    "arguments", [{}, {"size": "2x3", "max_episode_steps": 25, "max_idle_steps": 3}]
)
def test_the_vector_form_is_gymnasiums_vector_of_single_ones(mode, arguments):
    ours = gymnasium.make_vec(ID, 5, autoreset_mode=mode, **arguments)
    theirs = gymnasium.make_vec(ID, 5, "sync", {"autoreset_mode": mode}, **arguments)
    assert isinstance(ours, VectorEnv) and ours.metadata["autoreset_mode"] == mode
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    assert data_equivalence(ours.reset(seed=3), theirs.reset(seed=3), exact=True)
    ends = 0
    for actions in np.random.default_rng(0).integers(4, size=(500, 5)):
        step = ours.step(actions)
        assert data_equivalence(step, theirs.step(actions), exact=True)
        ended = step[2] | step[3]
        ends += ended.sum()
        if mode == AutoresetMode.DISABLED and ended.any():
            boards = [envs.reset(options={"reset_mask": ended})[0] for envs in (ours, theirs)]
            assert np.array_equal(*boards)
    assert ends > 10


def test_without_autoreset_a_board_ends_once_and_waits_for_the_others(caplog):
    envs = VectorEnv(8, size=2, autoreset_mode="Disabled", max_episode_steps=14)
    recorded = gymnasium.wrappers.vector.RecordEpisodeStatistics(envs)
    recorded.reset(seed=np.array(3))
    steps = [recorded.step(np.full(8, turn % 4)) for turn in range(1100)]
    assert sum(step[2] | step[3] for step in steps).tolist() == [1] * 8
    assert recorded.episode_count == 8 and not steps[-1][4]["action_mask"].any()
    scores = [envs.game(index).score for index in range(8)]
    assert sum(step[1] for step in steps).tolist() == steps[-1][4]["score"].tolist() == scores
    assert caplog.text.count("only once") == 1


def test_no_step_writes_to_an_earlier_result():
    envs = gymnasium.make_vec(ID, 64, size=2, autoreset_mode="SameStep")
    results = [envs.reset(seed=0)]
    copies = copy.deepcopy(results)
    for actions in np.random.default_rng(0).integers(4, size=(50, 64)):
        results.append(envs.step(actions))
        copies.append(copy.deepcopy(results[-1]))
    assert data_equivalence(tuple(results), tuple(copies), exact=True)


def test_gymnasiums_vector_wrappers_count_the_score():
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(gymnasium.make_vec(ID, 8, size=2))
    envs.reset(seed=0)
    envs.action_space.seed(0)
    ends = 0
    for _ in range(100):
        *_, terminated, _, info = envs.step(envs.action_space.sample())
        for index in np.flatnonzero(terminated):
            assert info["episode"]["r"][index] == info["score"][index]
            ends += 1
    assert ends > 8


def test_unseeded_environments_play_different_games():
    envs = [VectorEnv(3), VectorEnv(3)]
    for each in envs:
        each.reset()
    assert len({seed for each in envs for seed in each.game_seeds}) == 6


@pytest.mark.parametrize(
    "actions", [[0, 1, 4], [0, 1, -1], [0, 1], [0.0, 1.0, 2.0], [[0, 1, 2]], "UDL"]
)
def test_a_bad_action_moves_no_board(actions):
    envs = VectorEnv(3)
    envs.reset(seed=[4, 5, 2**64 - 1])
    before = envs.boards
    with pytest.raises(ValueError, match="action"):
        envs.step(actions)
    assert envs.boards == before


@pytest.mark.parametrize(
    "call",
    [
        lambda: Env(size=17),
        lambda: Env(rules="easy"),
        lambda: Env(render_mode="human"),
        lambda: Env().reset(seed=-1),
        lambda: Env().reset(options={"bord": GIANTS}),
        lambda: Env(3).reset(options={"board": GIANTS}),
        lambda: Env(2).reset(options={"board": [[32, 32], [0, 0]]}),
        lambda: VectorEnv(0),
        lambda: VectorEnv(autoreset_mode="never"),
        lambda: VectorEnv(2).reset(seed=[1]),
        lambda: VectorEnv(2).reset(options={"reset_mask": [1, 0]}),
    ],
)
def test_a_bad_argument_raises_value_error(call):
    with pytest.raises(ValueError):
        call()


def test_a_step_needs_a_reset():
    with pytest.raises(ResetNeeded):
        Env().step(0)
    with pytest.raises(ResetNeeded):
        VectorEnv().step([0])


def test_a_pickled_environment_plays_on_alike():
    rng = np.random.default_rng(0)
    for env, shape in [
        (gymnasium.make(ID), ()),
        (VectorEnv(9, 2, max_episode_steps=12, max_idle_steps=2), 9),
    ]:
        env.reset()
        for _ in range(40):
            other, actions = pickle.loads(pickle.dumps(env)), rng.integers(4, size=shape)
            assert data_equivalence(env.step(actions), other.step(actions), exact=True)


def test_frames_show_the_board():
    def frame(board, mode):
        env = Env(2, render_mode=mode)
        env.reset(options={"board": board})
        return env.render()

    assert frame([[2, 0], [0, 16]], "ansi") == "   2    .\n   .   16\nScore 0\n"
    first, second = frame([[2, 0], [0, 16]], "rgb_array"), frame([[4, 0], [0, 16]], "rgb_array")
    rows, cols = np.nonzero((first != second).any(axis=2))
    assert first.shape == (200, 200, 3) and 90 < rows.max() < 100 and 90 < cols.max() < 100
    envs = VectorEnv(2, render_mode="rgb_array")
    envs.reset(seed=0)
    assert [picture.shape for picture in envs.render()] == [(392, 392, 3)] * 2


def test_the_package_works_without_gymnasium():
    script = """
import sys
sys.modules["gymnasium"] = None
import tilt2048
print(tilt2048.solve([[2, 2]]).max_tile)
import tilt2048.gym
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=False
    )
    assert done.stdout == "4\n" and "need Gymnasium" in done.stderr
