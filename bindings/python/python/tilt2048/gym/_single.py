from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from .._core import Board, Game, Games
from .._types import Odds, Rules, Size
from . import _shared
from ._shared import Frame, Info, Observation


class Env(gymnasium.Env[Observation, SupportsIndex]):
    """One game of 2048, at any size and odds.

    The actions are 0 up, 1 down, 2 left and 3 right. An observation is rows × columns of exponents,
    with 0 for an empty cell. The reward is the score gained; an idle move changes nothing and earns
    0. The game ends when no move is left. `info` has `action_mask`, `score` and `max_tile`.

    An episode is truncated after `max_idle_steps` idle moves in a row, unless that is None.
    """

    __module__ = "tilt2048.gym"
    metadata = _shared.METADATA

    def __init__(
        self,
        size: Size = 4,
        rules: Rules = "classic",
        odds: Odds | None = None,
        render_mode: str | None = None,
        max_idle_steps: int | None = _shared.MAX_IDLE_STEPS,
    ) -> None:
        self._games = Games(size, rules, odds, 1, None, max_idle_steps)
        self._has_started = False
        self.render_mode = _shared.checked_render_mode(render_mode)
        self.observation_space = _shared.observation_space(self._games.shape)
        self.action_space: spaces.Space[Any] = spaces.Discrete(4)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Starts the game of `2048 play --seed`, or with no seed the one that follows the last.

        `options={"board": ...}` starts from a board of tile values.
        """
        board = _shared.checked_options(options, ["board"]).get("board")
        if seed is not None:
            seed = _shared.checked_seed(seed)
            super().reset(seed=seed)
        elif not self._has_started:
            seed = _shared.random_seed(self.np_random)
        self._games.reset([(0, seed)], board)
        self._has_started = True
        return self._observe()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        """Makes a move and adds its new tile."""
        if not self._has_started:
            raise ResetNeeded(_shared.NOT_STARTED)
        reward, is_over, is_cut = self._games.step_first(action)
        observation, info = self._observe()
        return observation, reward, is_over, is_cut, info

    def render(self) -> Any:
        """The board as text or as pixels, by `render_mode`."""
        if self.render_mode is None:
            gymnasium.logger.warn("render needs a render_mode, given to gymnasium.make")
            return None
        frame: Frame = _shared.frame(self.board, self._observe()[1]["score"], self.render_mode)
        return frame

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action would change the board, as sb3-contrib's MaskablePPO asks for it."""
        return self._games.observe_first()[1].view(np.bool_)

    @property
    def board(self) -> Board:
        """The board now, with tile values."""
        return self._games.boards[0]

    @property
    def game(self) -> Game:
        """A copy of the current game with its history, for `review` or `save_gif`."""
        return self._games.game(0)

    @property
    def game_seed(self) -> int:
        """The seed of the current game, which a `Game` of the same size and rules plays again."""
        return self._games.seeds[0]

    def _observe(self) -> tuple[Observation, Info]:
        observation, mask, score, max_tile = self._games.observe_first()
        return observation, {"action_mask": mask, "score": score, "max_tile": max_tile}
