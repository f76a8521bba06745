"""The Gymnasium environments behind "tilt2048/2048-v0". They need the extra `tilt2048[gym]`."""

from importlib.util import find_spec as _find_spec

if not _find_spec("gymnasium"):
    raise ImportError("the environments need Gymnasium: pip install gymnasium")

import gymnasium.vector as _vector_api

from ._single import Env

__all__ = ["Env"]

# CleanRL keeps to Gymnasium 0.29, where the single environment is enough.
if hasattr(_vector_api, "AutoresetMode"):
    from ._vector import VectorEnv

    __all__ += ["VectorEnv"]
else:

    def __getattr__(name: str) -> object:
        if name == "VectorEnv":
            raise ImportError('the vector environment needs pip install "gymnasium>=1.1"')
        raise AttributeError(name)
