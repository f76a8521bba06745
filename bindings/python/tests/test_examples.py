import os
import re
import subprocess
import sys

import pytest


def output(script, *arguments):
    local = {"RAY_ADDRESS": "local", "RAY_USAGE_STATS_ENABLED": "0"}
    words = [sys.executable, script, *arguments]
    done = subprocess.run(
        words, capture_output=True, text=True, env=os.environ | local, check=False
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_example_bot_finishes_its_games(root, command):
    games = command(f"auto --games 5 -- {sys.executable} {root / 'examples/bot.py'}")
    assert [game["turns"] > 20 and "error" not in game for game in games] == [True] * 5


def test_expectimax_gains_from_depth(root):
    assert output(root / "examples/expectimax.py", "8").endswith("B scores more.\n")


def test_the_ntuple_network_learns_and_its_game_is_saved(root, tmp_path):
    printed = output(root / "examples/train_ntuple.py", "2000", tmp_path / "game.gif")
    curve = [int(line.split()[2].replace(",", "")) for line in printed.splitlines()[1:-1]]
    assert curve[-1] > 2 * curve[0] and (tmp_path / "game.gif").read_bytes().startswith(b"GIF")


def test_moves_are_scored_and_a_command_is_asked(root):
    agent = [sys.executable, "-c", "print('Not up, but left.' if '2048' in input() else '')"]
    printed = output(root / "examples/score_moves.py", "--boards", "20", *agent)
    loss = {line[:20].strip(): float(line[20:26]) for line in printed.splitlines()[1:]}
    assert loss["the engine, depth 1"] < min(loss["random moves"], loss["your agent"])
    assert int(printed.split()[-1]) < 20


@pytest.mark.ray
def test_ray_gives_the_scores_of_one_machine_and_of_the_command(root, command):
    printed = output(root / "examples/evaluate_ray.py", "20")
    games = command("auto --rules classic --depth 1 --seed 0 --games 20")
    mean = sum(game["score"] for game in games) / 20
    assert printed.count(f"mean score {mean:,.2f}") == 2 and "the same score" in printed


@pytest.mark.ppo
def test_the_trained_agent_beats_random_play(root):
    printed = output(root / "examples/train_ppo.py").replace(",", "")
    random, agent = (tuple(map(int, found)) for found in re.findall(r"(\d+) ± (\d+)", printed))
    assert agent[0] - agent[1] > random[0] + random[1]


def test_the_manuals_examples_run(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for page in ["docs/python.md", "bindings/python/README.md"]:
        blocks = re.findall(r"```python\n(.*?)```", (root / page).read_text("utf-8"), re.DOTALL)
        assert blocks
        exec("\n".join(blocks), {})  # noqa: S102
