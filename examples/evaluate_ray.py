#!/usr/bin/env python3
"""Spreads an evaluation over Ray by ranges of seeds. The scores are those of one machine.

pip install ./bindings/python ray
python3 examples/evaluate_ray.py [GAMES]

It starts a local Ray, or joins the cluster in RAY_ADDRESS, whose nodes need the package too.
"""

import sys

import ray

import tilt2048

SEEDS_PER_TASK = 16


def evaluate(engine: tilt2048.Engine, seeds: range) -> tilt2048.Evaluation:
    """A game depends on its seed alone, unless the policy draws random numbers of its own."""
    return tilt2048.evaluate(lambda board: engine.values(board, threads=1).argmax(), seeds)


def evaluate_on_ray(engine: tilt2048.Engine, seeds: range) -> tilt2048.Evaluation:
    task, shared_engine = ray.remote(evaluate), ray.put(engine)
    parts = [seeds[at : at + SEEDS_PER_TASK] for at in range(0, len(seeds), SEEDS_PER_TASK)]
    results: list[tilt2048.Evaluation] = ray.get(
        [task.remote(shared_engine, part) for part in parts]
    )
    return sum(results[1:], results[0])


def main() -> None:
    seeds = range(int(sys.argv[1]) if len(sys.argv) > 1 else 64)
    engine = tilt2048.Engine("classic", depth=1)
    ray.init(include_dashboard=False)
    spread = evaluate_on_ray(engine, seeds)
    print(f"On Ray:  mean score {spread.mean:,.2f} in {len(seeds)} games")
    here = evaluate(engine, seeds)
    print(f"Here:    mean score {here.mean:,.2f} in {len(seeds)} games")
    if spread != here:
        sys.exit("The scores differ.")
    print("Every game has the same score.")


if __name__ == "__main__":
    main()
