"""Steps per processor second, beside pgx and gymnasium-2048.

pip install "./bindings/python[gym]" pgx gymnasium-2048
python3 bindings/python/benchmark.py

Every player makes random legal moves, and starts a game anew when it is over. Each timed step gives
the observations, rewards, ends and masks. The moves are chosen in a first run and then replayed, so
no time goes to choosing them.
"""

import statistics
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import gymnasium
import jax
import numpy as np
import pgx
from numpy.typing import NDArray
from pgx.experimental import auto_reset

import tilt2048

BOARDS, STEPS, SINGLE_STEPS, ROUNDS = 1024, 400, 20_000, 7


class Contender(NamedTuple):
    name: str
    steps: int
    run: Callable[[], object]


def legal_actions(masks: Any, rng: np.random.Generator) -> NDArray[np.intp]:
    return np.asarray((rng.random(np.shape(masks)) * np.asarray(masks)).argmax(axis=-1))


def our_vector(size: int) -> Contender:
    envs, rng = gymnasium.make_vec("tilt2048/2048-v0", BOARDS, size=size), np.random.default_rng(0)
    moves, (_, info) = [], envs.reset(seed=0)
    for _ in range(STEPS):
        moves.append(legal_actions(info["action_mask"], rng))
        info = envs.step(moves[-1])[4]

    def run() -> None:
        envs.reset(seed=0)
        for actions in moves:
            envs.step(actions)

    return Contender(f"tilt2048, {size}x{size}", BOARDS * STEPS, run)


def pgx_vector() -> list[Contender]:
    env, rng = pgx.make("2048"), np.random.default_rng(0)
    step = jax.jit(jax.vmap(auto_reset(env.step, env.init)))
    keys = jax.random.split(jax.random.key(0), (STEPS + 1, BOARDS))
    first = state = jax.jit(jax.vmap(env.init))(keys[-1])
    turns = []
    for key in keys[:-1]:
        turns.append((jax.numpy.asarray(legal_actions(state.legal_action_mask, rng)), key))
        state = step(state, *turns[-1])

    def run() -> None:
        state = first
        for turn in turns:
            state = step(state, *turn)
        jax.block_until_ready(state)

    # Its fastest form: the whole loop compiled, which lets it drop what no later step reads.
    stacked = jax.numpy.stack([actions for actions, _ in turns]), keys[:-1]
    scan = jax.jit(lambda state: jax.lax.scan(lambda s, t: (step(s, *t), None), state, stacked))
    return [
        Contender("pgx, a call a step", BOARDS * STEPS, run),
        Contender("pgx, in lax.scan", BOARDS * STEPS, lambda: jax.block_until_ready(scan(first))),
    ]


def single(name: str, env_id: str) -> Contender:
    """gymnasium-2048 has no mask, so here both get any of the four moves."""
    env = gymnasium.make(env_id)
    moves = np.random.default_rng(0).integers(4, size=SINGLE_STEPS).tolist()

    def run() -> None:
        env.reset(seed=0)
        for action in moves:
            if env.step(action)[2]:
                env.reset()

    return Contender(name, SINGLE_STEPS, run)


def batch_calls() -> list[Contender]:
    envs, engine = gymnasium.make_vec("tilt2048/2048-v0", BOARDS), tilt2048.Engine(depth=1)
    boards, _ = envs.reset(seed=0)
    for _ in range(200):
        boards = envs.step(engine.values(boards).argmax(axis=1))[0]

    def repeated(name: str, call: Callable[[Any], object], times: int) -> Contender:
        return Contender(
            name, BOARDS * times, lambda: all(call(boards) is not None for _ in range(times))
        )

    return [
        repeated("afterstates", tilt2048.afterstates, STEPS),
        repeated("Engine.values, depth 1", engine.values, 20),
    ]


def compare(title: str, contenders: list[Contender], peer: int | None) -> None:
    """Medians of rounds in which the contenders take turns. The first round warms up."""
    speeds: list[list[float]] = [[] for _ in contenders]
    for _ in range(1 + ROUNDS):
        for contender, its_speeds in zip(contenders, speeds, strict=True):
            started = time.process_time()
            contender.run()
            its_speeds.append(contender.steps / (time.process_time() - started))
    medians = [statistics.median(its_speeds[1:]) for its_speeds in speeds]
    print(title)
    for contender, speed in zip(contenders, medians, strict=True):
        ratio = "" if peer is None else f"{speed / medians[peer]:8.1f}×"
        print(f"  {contender.name:24}{speed:14,.0f}{ratio}")


def main() -> None:
    vectors = [our_vector(4), *pgx_vector(), our_vector(3), our_vector(5)]
    compare(f"{BOARDS:,} boards: steps per processor second", vectors, peer=2)
    singles = [
        single("tilt2048", "tilt2048/2048-v0"),
        single("gymnasium-2048", "gymnasium_2048:gymnasium_2048/TwentyFortyEight-v0"),
    ]
    compare("One board: steps per processor second", singles, peer=1)
    compare("Batch calls: boards per processor second", batch_calls(), peer=None)


if __name__ == "__main__":
    main()
