import logging
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .._core import Board, Game, Games
from .._types import Odds, Rules, Size
from . import _shared
from ._shared import Info, Observation

_Flags = NDArray[np.bool_]


class VectorEnv(gymnasium.vector.VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Many games of 2048, all stepped in one call into Rust.

    It plays the games that Gymnasium's `SyncVectorEnv` of as many `Env` would, in each
    `autoreset_mode`. Every array that it returns is new, and no later step writes to it.

    With autoreset disabled, a board reports its end once. Until it is reset, it then ignores its
    actions, and its mask is all 0.
    """

    __module__ = "tilt2048.gym"
    metadata = _shared.METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}
    _steps_after_end = 0

    def __init__(
        self,
        num_envs: int = 1,
        size: Size = 4,
        rules: Rules = "classic",
        odds: Odds | None = None,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_idle_steps: int | None = _shared.MAX_IDLE_STEPS,
    ) -> None:
        self._games = Games(size, rules, odds, num_envs, max_episode_steps, max_idle_steps)
        self._has_started = False
        self.num_envs = int(num_envs)
        self.autoreset_mode = _checked_mode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        self.render_mode = _shared.checked_render_mode(render_mode)
        self.single_observation_space = _shared.observation_space(self._games.shape)
        self.single_action_space = spaces.Discrete(4)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: Info | None = None,
    ) -> tuple[Observation, Info]:
        """Starts the games of the seeds `seed`, `seed` + 1 and so on, or of a list of seeds.

        With no seed, each board starts the game that follows its last. The option "reset_mask" says
        which boards start anew, and "board" is a board of tile values for them to start from.
        """
        options = _shared.checked_options(options, ["board", "reset_mask"])
        chosen, seeds = self._chosen(options.get("reset_mask")), self._seeds(seed)
        if not self._has_started:
            seeds = [_shared.random_seed(self.np_random) if s is None else s for s in seeds]
        self._games.reset([(index, seeds[index]) for index in chosen], options.get("board"))
        self._has_started = True
        return self._observe()

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], _Flags, _Flags, Info]:
        """Makes a move on each board."""
        if not self._has_started:
            raise ResetNeeded(_shared.NOT_STARTED)
        array = np.asarray(actions)
        if array.ndim != 1 or array.dtype.kind not in "iu":
            raise ValueError(
                f"actions are {self.num_envs} whole numbers, not {array.dtype} of shape {array.shape}"
            )
        if self.autoreset_mode is AutoresetMode.DISABLED:
            self._tell_of_endless_loop()
        rewards, terminated, truncated = self._games.step(
            np.ascontiguousarray(array, np.int64),
            self.autoreset_mode is AutoresetMode.NEXT_STEP,
        )
        observations, info = self._observe()
        if self.autoreset_mode is AutoresetMode.SAME_STEP:
            ended = terminated | truncated
            if ended.any():
                observations, info = self._start_next(ended, observations, info)
        return observations, rewards, terminated, truncated, info

    def render(self) -> tuple[Any, ...] | None:
        """Each board as text or as pixels, by `render_mode`."""
        if self.render_mode is None:
            gymnasium.logger.warn("render needs a render_mode, given to gymnasium.make_vec")
            return None
        games = zip(self.boards, self._observe()[1]["score"], strict=True)
        return tuple(_shared.frame(*game, self.render_mode) for game in games)

    def action_masks(self) -> _Flags:
        """Whether each action would change each board."""
        return self._games.observe()[1].view(np.bool_)

    @property
    def boards(self) -> list[Board]:
        """The boards now, with tile values."""
        return self._games.boards

    @property
    def game_seeds(self) -> list[int]:
        """The seeds of the current games."""
        return self._games.seeds

    def game(self, index: int) -> Game:
        """A copy of one board's current game with its history, for `review` or `save_gif`."""
        return self._games.game(index)

    def _tell_of_endless_loop(self) -> None:
        self._steps_after_end = self._steps_after_end + 1 if self._games.have_ended else 0
        if self._steps_after_end == 1000:
            logging.getLogger("tilt2048").warning(
                "every game ended 1,000 steps ago. A board reports `terminated` only once, so loop "
                'while info["action_mask"].any()'
            )

    def _observe(self) -> tuple[Observation, Info]:
        observations, masks, scores, max_tiles = self._games.observe()
        # Gymnasium has a mask for each key, of the boards that have it. `np.ones` is slower.
        has_key = np.empty((3, self.num_envs), np.bool_)
        has_key.fill(True)
        return observations, {
            "action_mask": masks,
            "_action_mask": has_key[0],
            "score": scores,
            "_score": has_key[1],
            "max_tile": max_tiles,
            "_max_tile": has_key[2],
        }

    def _start_next(
        self, ended: _Flags, last: Observation, last_info: Info
    ) -> tuple[Observation, Info]:
        indices = np.flatnonzero(ended).tolist()
        final_observations = np.empty(self.num_envs, object)
        for index in indices:
            final_observations[index] = last[index]
        for values in last_info.values():
            values[~ended] = 0
        self._games.reset([(index, None) for index in indices], None)
        observations, info = self._observe()
        return observations, info | {
            "final_obs": final_observations,
            "_final_obs": ended,
            "final_info": last_info,
            "_final_info": ended.copy(),
        }

    def _chosen(self, mask: ArrayLike | None) -> Sequence[int]:
        if mask is None:
            return range(self.num_envs)
        array = np.asarray(mask)
        if array.dtype != np.bool_ or array.shape != (self.num_envs,):
            raise ValueError(f"reset_mask is an array of {self.num_envs} booleans")
        if not self._has_started and not array.all():
            raise ResetNeeded("the first reset is of all boards")
        return [int(index) for index in np.flatnonzero(array)]

    def _seeds(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, (Sequence, np.ndarray)) or getattr(seed, "ndim", 1) == 0:
            first = _shared.checked_seed(seed)
            super().reset(seed=first)
            return [(first + index) % 2**64 for index in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise ValueError(f"there are {len(seed)} seeds for {self.num_envs} boards")
        return list(seed)


def _checked_mode(mode: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        names = ", ".join(repr(known.value) for known in AutoresetMode)
        raise ValueError(f"autoreset_mode is one of {names}, not {mode!r}") from None
