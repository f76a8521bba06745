// A wrong solution to Baekjoon 12100, for trying the judge: 2048 stress examples/double_merge.c
// Its mistake is that a tile which a merge has just made can merge again.

#include <stdio.h>

typedef struct {
    int cells[20][20];
} Board;

static int side;

// The cell that is `step` cells from the wall, in one line of the board.
static int *cell(Board *board, char direction, int line, int step) {
    int along = direction == 'U' || direction == 'L' ? step : side - 1 - step;
    return direction == 'U' || direction == 'D' ? &board->cells[along][line] : &board->cells[line][along];
}

static Board slide(Board before, char direction) {
    Board after = {0};
    for (int line = 0; line < side; line++) {
        int count = 0;
        for (int step = 0; step < side; step++) {
            int tile = *cell(&before, direction, line, step);
            if (tile == 0) continue;
            if (count > 0 && *cell(&after, direction, line, count - 1) == tile) {
                *cell(&after, direction, line, count - 1) *= 2;
            } else {
                *cell(&after, direction, line, count++) = tile;
            }
        }
    }
    return after;
}

static int largest_tile(Board board, int moves) {
    int best = 0;
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) {
            if (board.cells[row][col] > best) best = board.cells[row][col];
        }
    }
    for (const char *direction = "UDLR"; moves > 0 && *direction; direction++) {
        int tile = largest_tile(slide(board, *direction), moves - 1);
        if (tile > best) best = tile;
    }
    return best;
}

int main(void) {
    Board board = {0};
    if (scanf("%d", &side) != 1) return 1;
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) {
            if (scanf("%d", &board.cells[row][col]) != 1) return 1;
        }
    }
    printf("%d\n", largest_tile(board, 5));
    return 0;
}
