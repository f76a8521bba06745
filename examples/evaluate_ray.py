#!/usr/bin/env python3
"""Spreads an evaluation over Ray by ranges of seeds. The scores are those of one machine.

pip install "./bindings/python[gym]" ray
python3 examples/evaluate_ray.py [GAMES]

It starts a local Ray, or joins the cluster in RAY_ADDRESS, whose nodes need the package too.
"""

import sys

import gymnasium
import ray

import tilt2048

SEEDS_PER_TASK = 16


def scores(engine: tilt2048.Engine, seeds: range) -> list[int]:
    """A game depends on its seed alone. Give a random policy a generator for each seed too."""
    envs = gymnasium.make_vec("tilt2048/2048-v0", len(seeds), autoreset_mode="Disabled")
    boards, info = envs.reset(seed=seeds.start)
    while info["action_mask"].any():
        actions = engine.values(boards, threads=1).argmax(axis=1)
        boards, _, _, _, info = envs.step(actions)
    return [int(score) for score in info["score"]]


def scores_on_ray(engine: tilt2048.Engine, seeds: range) -> list[int]:
    task, shared_engine = ray.remote(scores), ray.put(engine)
    parts = [seeds[at : at + SEEDS_PER_TASK] for at in range(0, len(seeds), SEEDS_PER_TASK)]
    results = ray.get([task.remote(shared_engine, part) for part in parts])
    return [score for result in results for score in result]


def main() -> None:
    seeds = range(int(sys.argv[1]) if len(sys.argv) > 1 else 64)
    engine = tilt2048.Engine("classic", depth=1)
    ray.init(include_dashboard=False)
    spread = scores_on_ray(engine, seeds)
    print(f"On Ray:  mean score {sum(spread) / len(seeds):,.2f} in {len(seeds)} games")
    here = scores(engine, seeds)
    print(f"Here:    mean score {sum(here) / len(seeds):,.2f} in {len(seeds)} games")
    if spread != here:
        sys.exit("The scores differ.")
    print("Every game has the same score.")


if __name__ == "__main__":
    main()
