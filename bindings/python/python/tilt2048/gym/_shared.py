"""What the single environment and the vector one have in common."""

from collections.abc import Collection
from operator import index
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .._core import Board
from .._picture import picture

Observation: TypeAlias = NDArray[np.uint8]
Frame: TypeAlias = str | NDArray[np.uint8]
Info: TypeAlias = dict[str, Any]

RENDER_MODES = ["ansi", "rgb_array"]
METADATA: Info = {"render_modes": RENDER_MODES, "render_fps": 8}
# Random play makes so many idle moves in a row about once in 10^12 tries, at worst.
MAX_IDLE_STEPS = 100
NOT_STARTED = "call reset first"

# A start board's tiles are at most 2^40, and all 256 of a 16×16 could merge.
_MAX_EXPONENT = 48


def observation_space(shape: tuple[int, int]) -> spaces.Space[Observation]:
    """The largest tile that n cells can come to hold is 2^(n + 1)."""
    return spaces.Box(0, min(shape[0] * shape[1] + 1, _MAX_EXPONENT), shape, np.uint8)


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f'render_mode is "ansi", "rgb_array" or None, not {mode!r}')
    return mode


def checked_options(options: Info | None, known: Collection[str]) -> Info:
    for name in options or {}:
        if name not in known:
            raise ValueError(f"{name!r} is no option of reset, which has: {', '.join(known)}")
    return options or {}


def checked_seed(seed: Any) -> int:
    """The seed as a plain `int`, since Gymnasium takes no other type."""
    if not hasattr(seed, "__index__") or not 0 <= seed < 2**64:
        raise ValueError(f"seed must be a whole number from 0 to {2**64 - 1}, not {seed!r}")
    return index(seed)


def random_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(2**63))


def frame(board: Board, score: int, mode: str) -> Frame:
    return picture(board) if mode == "rgb_array" else f"{board}\nScore {score}\n"
