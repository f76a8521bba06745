import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TILT2048_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def command():
    """Runs the binary with --json. The package must answer as it does."""
    binary = Path(os.environ.get("TILT2048_BINARY", ROOT / "target/release/2048"))
    assert binary.exists(), "run `cargo build --release` first, or set TILT2048_BINARY"

    def run(arguments, stdin=""):
        name, *flags = arguments.split()
        words = [binary, name, "--json", *flags]
        done = subprocess.run(words, input=stdin, text=True, capture_output=True, check=True)
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run
