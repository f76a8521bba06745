"""The `tilt2048` command that comes with the package."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig

import pytest

# Right on a board of one cell, and on few others.
SOLUTION = "print(max(map(int, open(0).read().split()[1:])))"


@pytest.mark.parametrize("start", [["tilt2048"], [sys.executable, "-m", "tilt2048"]])
def test_it_judges_a_solution_with_nothing_but_python_on_the_path(start, tmp_path, monkeypatch):
    folders = [sysconfig.get_path("scripts"), os.path.dirname(sys.executable)]
    monkeypatch.setenv("PATH", os.pathsep.join(folders))
    assert shutil.which("cargo") is None
    (tmp_path / "main.py").write_text(SOLUTION)

    def stress(*flags):
        words = [*start, "stress", "main.py", "--json", *flags]
        done = subprocess.run(words, cwd=tmp_path, capture_output=True, check=False)
        return done.returncode, json.loads(done.stdout)["verdict"]

    assert stress("--count=1") == (0, "pass")
    assert stress() == (1, "wrong-answer")
