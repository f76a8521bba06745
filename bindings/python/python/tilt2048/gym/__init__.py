"""The Gymnasium environments behind "tilt2048/2048-v0". They need the extra `tilt2048[gym]`."""

from importlib.util import find_spec as _find_spec

if not _find_spec("gymnasium"):
    raise ImportError('the environments need Gymnasium: pip install "gymnasium>=1.1"')

from ._single import Env
from ._vector import VectorEnv

__all__ = ["Env", "VectorEnv"]
