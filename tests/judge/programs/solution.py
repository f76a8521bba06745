"""A solution to the puzzle, as people write it. The test sets FLAW and TURNS in a line above."""

from copy import deepcopy
from itertools import product

n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
answer = 0


def slide(board, way):
    """In place, but for the rows that a move left or right may make anew."""
    for line in range(n):
        cells = [(step, line) if way < 2 else (line, step) for step in range(n)][:: -1 if way % 2 else 1]
        tiles, out = [board[row][col] for row, col in cells if board[row][col]], []
        while tiles:
            tile = tiles.pop(0)
            out.append(tile + tiles.pop(0) if tiles and tiles[0] == tile else tile)
        if FLAW == "new rows" and way >= 2:
            board[line] = [0] * n
        for (row, col), tile in zip(cells, out if FLAW == "tail" else out + [0] * n):
            board[row][col] = tile
    return board


def largest(board):
    if FLAW == "max of max":
        return max(max(board))
    if FLAW == "short loops":
        return max([0] + [board[row][col] for row in range(n - 1) for col in range(n - 1)])
    return max(map(max, board))


def search(board, depth):
    global answer
    if depth == 5:
        answer = max(0 if FLAW == "overwrites" else answer, largest(board))
        return
    for way in range(4):
        copy = board[:] if FLAW in ("shallow", "new rows") else [row[:] for row in board]
        search(slide(copy, 2 if TURNS else way), depth + 1)
        if TURNS:
            board = [list(row) for row in zip(*board[::-1])]


def endless(board):
    endless(deepcopy(board))


if FLAW == "seen boards":
    layer, seen = [start], {str(start)}
    for _ in range(5):
        after = [slide(deepcopy(board), way) for board in layer for way in range(4)]
        layer = [board for board in after if str(board) not in seen and not seen.add(str(board))]
    answer = max([0, *map(largest, layer)])
elif FLAW == "product":
    for ways in product(range(4), repeat=5):
        board = start.copy()
        answer = max(answer, *(largest(slide(board, way)) for way in ways))
elif FLAW == "endless":
    endless(start)
elif FLAW == "never updated":
    answer = largest(start)
else:
    search(start, 0)
print(answer)
