"""How pip builds the package: as maturin does, with the `tilt2048` command in the wheel too."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import maturin
from maturin import build_sdist

__all__ = ["build_editable", "build_sdist", "build_wheel"]

# It would warn that it is not the backend, though it does the work.
os.environ["MATURIN_NO_MISSING_BUILD_BACKEND_WARNING"] = "1"

# maturin looks for a folder of this name, and pip puts its `scripts` on the path.
DATA = Path("tilt2048._core.data")


def build_wheel(
    wheel_directory: str,
    config_settings: Mapping[str, Any] | None = None,
    metadata_directory: str | None = None,
) -> str:
    with _command_in_place():
        return maturin.build_wheel(wheel_directory, config_settings, metadata_directory)


def build_editable(
    wheel_directory: str,
    config_settings: Mapping[str, Any] | None = None,
    metadata_directory: str | None = None,
) -> str:
    with _command_in_place():
        return maturin.build_editable(wheel_directory, config_settings, metadata_directory)


@contextmanager
def _command_in_place() -> Iterator[None]:
    command = _build_command()
    (DATA / "scripts").mkdir(parents=True, exist_ok=True)
    try:
        shutil.copy(command, DATA / "scripts")
        yield
    finally:
        shutil.rmtree(DATA)


def _build_command() -> str:
    if shutil.which("cargo") is None:
        raise SystemExit(
            "error: building tilt2048 from source needs Rust, and cargo is not on the PATH"
        )
    build = ["cargo", "build", "--release", "--package=tilt2048", "--bin=tilt2048"]
    output = subprocess.check_output([*build, "--message-format=json-render-diagnostics"])
    messages = map(json.loads, output.splitlines())
    return next(str(message["executable"]) for message in messages if message.get("executable"))
