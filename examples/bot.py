#!/usr/bin/env python3
"""A bot for the arena: 2048 auto --games 100 -- python3 examples/bot.py"""

import json
import sys
from typing import TypedDict

PREFERENCE = "DLRU"  # Keeps the large tiles in the bottom left corner.


class State(TypedDict):
    board: list[list[int]]
    turns: int  # 0 marks a new game.
    gained: int
    legal: str


def choose(state: State) -> str:
    return next(move for move in PREFERENCE if move in state["legal"])


if __name__ == "__main__":
    for line in sys.stdin:
        print(choose(json.loads(line)), flush=True)
