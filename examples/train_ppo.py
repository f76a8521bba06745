#!/usr/bin/env python3
"""Trains an agent with MaskablePPO, and sets it beside random play.

pip install "./bindings/python[gym]" sb3-contrib
python3 examples/train_ppo.py [STEPS]
"""

import sys
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from gymnasium.wrappers import TransformObservation, TransformReward
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

import tilt2048  # noqa: F401 (it registers the environment)

Array = NDArray[Any]
ONE_HOT = np.eye(18, dtype=np.float32)
GAMES = 1000


def features(boards: Array) -> Array:
    """A network learns faster from a flag for each tile than from its exponent."""
    return ONE_HOT[boards].reshape(*boards.shape[:-2], -1)


def make_env() -> gymnasium.Env[Any, Any]:
    space = gymnasium.spaces.Box(0, 1, (16 * len(ONE_HOT),))
    env: gymnasium.Env[Any, Any] = gymnasium.make("tilt2048/2048-v0")
    env = TransformObservation(env, features, space)
    return TransformReward(env, lambda reward: float(reward) / 100)


def scores(policy: Callable[[Array, Array], Array]) -> Array:
    """One game on each board, from seeds that training does not use."""
    envs = gymnasium.make_vec("tilt2048/2048-v0", GAMES, autoreset_mode="Disabled")
    boards, info = envs.reset(seed=1_000_000)
    while info["action_mask"].any():
        boards, _, _, _, info = envs.step(policy(boards, info["action_mask"].astype(bool)))
    return np.asarray(info["score"])


def main() -> None:
    steps = int(sys.argv[1]) if len(sys.argv) > 1 else 300_000
    envs = DummyVecEnv([make_env] * 64)
    model = MaskablePPO("MlpPolicy", envs, 1e-3, n_steps=64, batch_size=512, n_epochs=4, seed=0)
    print(f"Training for {steps:,} steps", flush=True)
    model.learn(steps)

    rng = np.random.default_rng(0)
    random = scores(lambda _, masks: (rng.random(masks.shape) * masks).argmax(axis=1))
    agent = scores(
        lambda boards, masks: model.predict(features(boards), None, None, True, masks)[0]
    )
    for name, played in [("random play", random), ("the agent", agent)]:
        margin = 1.96 * played.std(ddof=1) / GAMES**0.5
        print(f"{name:12}{played.mean():7,.0f} ± {margin:.0f} (95% interval, {GAMES:,} games)")


if __name__ == "__main__":
    main()
