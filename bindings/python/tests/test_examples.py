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
