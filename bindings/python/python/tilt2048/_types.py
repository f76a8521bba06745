"""What the package's arguments may be."""

from collections.abc import Sequence
from os import PathLike
from typing import Any, Literal, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._core import Board

Letter: TypeAlias = Literal["U", "D", "L", "R"]
Basis: TypeAlias = Literal["exact", "network", "room", "heuristic"]
Rules: TypeAlias = Literal["thirds", "classic"]
Odds: TypeAlias = str | tuple[int, int]
Size: TypeAlias = int | str | tuple[int, int]
Text: TypeAlias = str | bytes | PathLike[str]
Rows: TypeAlias = Sequence[Sequence[SupportsIndex]] | NDArray[np.number[Any]]
BoardLike: TypeAlias = Board | Rows | Text
Moves: TypeAlias = str | SupportsIndex | Sequence[str | SupportsIndex] | NDArray[np.integer[Any]]
Topic: TypeAlias = Literal["corner", "row", "chain", "block", "comeback", "crowd"]
