#!/usr/bin/env python3
"""A bot that plays through a pipe: python3 examples/bot.py [PATH-TO-2048]"""

import json
import subprocess
import sys
from typing import TypedDict

PREFERENCE = "DLRU"  # Keeps the large tiles in the bottom left corner.


class State(TypedDict):
    board: list[list[int]]
    score: int
    moved: bool
    over: bool


def main() -> None:
    program = sys.argv[1] if len(sys.argv) > 1 else "2048"
    command = [program, "play", "--json", "--seed", "7"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as game:
        assert game.stdin and game.stdout
        state: State = json.loads(game.stdout.readline())
        while not state["over"]:
            for move in PREFERENCE:
                print(move, file=game.stdin, flush=True)
                state = json.loads(game.stdout.readline())
                if state["moved"]:
                    break
    print(f"score {state['score']}, largest tile {max(map(max, state['board']))}")


if __name__ == "__main__":
    main()
