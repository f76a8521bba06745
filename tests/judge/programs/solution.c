/* A solution to the puzzle. Defining MISTAKE puts one mistake into it, and ALSO another. */
#include <stdio.h>
#include <string.h>

#ifndef MOVES
#define MOVES 5
#endif
/* The directions in which a mistake in the slide applies: 0 up, 1 down, 2 left, 3 right. */
#ifndef WHERE
#define WHERE(direction) 1
#endif
#define FLAW(macro) ((macro) && WHERE(direction))

#ifndef MISTAKE
#define MISTAKE NONE
#endif
enum Mistake {
    NONE, CHAIN, CASCADE, FAR_SIDE, GAP, HOLE, FAR_EDGE, ONE_MERGE, THROUGH, NO_TURN,
    NOT_RESTORED, ONE_BACKUP, REAL_MOVES_ONLY, MERGES_ONLY, LEFT_ROTATED, SKIPS_REPEATS,
    CAPPED, SMALL_ARRAY, CHAIN_OVER_GAP, BY_TWOS, SKIPS_OPPOSITES, VISITED, LINEAR_BOUND, TRAILING,
    MUST_MERGE, IDLE_RETURNS, MIRRORED, SHORT_MERGE_LOOP, EARLY_STOP, ODD_SKIP
};
#ifndef ALSO
#define ALSO NONE
#endif
#define HAS(mistake) (MISTAKE == (mistake) || ALSO == (mistake))

typedef struct {
    int cell[20][20];
} Board;

static int n, best, merges;

static int *at(Board *board, int direction, int line, int step) {
    int along = direction % 2 ? n - 1 - step : step;
    return direction < 2 ? &board->cell[along][line] : &board->cell[line][along];
}

static void close_gaps(int *line, int length) {
    int write = 0;
    for (int read = 0; read < length; read++) {
        int tile = line[read];
        line[read] = 0;
        if (tile) line[write++] = tile;
    }
}

static int merge(int *line, int kept, int gone) {
    if (!line[kept] || line[kept] != line[gone]) return 0;
    line[kept] *= 2;
    line[gone] = 0;
    merges++;
    if (HAS(MERGES_ONLY) && line[kept] > best) best = line[kept];
    return 1;
}

static void chain_over_gaps(int *line, int length) {
    for (int i = 0, last = -1, is_new = 0; i < length; i++) {
        if (!line[i]) is_new = 0;
        else if (last >= 0 && !is_new && merge(line, last, i)) is_new = 1;
        else last = i, is_new = 0;
    }
    close_gaps(line, length);
}

static void slide_line(int *line, int length, int direction) {
    if (FLAW(HAS(CHAIN_OVER_GAP))) {
        chain_over_gaps(line, length);
        return;
    }
    if (!FLAW(HAS(GAP))) close_gaps(line, length);
    for (int i = 0; i + 1 < length; i++) {
        if ((FLAW(HAS(BY_TWOS)) && i % 2) || (FLAW(HAS(SHORT_MERGE_LOOP)) && i >= 14)) continue;
        if (FLAW(HAS(EARLY_STOP)) && i >= 2) break;
        if (FLAW(HAS(CHAIN))) {
            merge(line, i + 1, i);
        } else if (FLAW(HAS(FAR_SIDE))) {
            merge(line, length - 1 - i, length - 2 - i);
        } else if (FLAW(HAS(THROUGH))) {
            for (int j = i + 1; j < length && !merge(line, i, j);) j++;
        } else if (merge(line, i, i + 1)) {
            if (FLAW(HAS(ONE_MERGE))) break;
            if (FLAW(HAS(CASCADE))) close_gaps(line, length), i = -1;
        }
    }
    if (!FLAW(HAS(HOLE))) close_gaps(line, length);
}

static void slide(Board *board, int direction) {
    int length = FLAW(HAS(FAR_EDGE)) ? n - 1 : n;
    for (int line = 0; line < n; line++) {
        int cells[20];
        for (int step = 0; step < length; step++) cells[step] = *at(board, direction, line, step);
        slide_line(cells, length, direction);
        for (int step = 0; step < length; step++) *at(board, direction, line, step) = cells[step];
    }
}

static void rotate(Board *board) {
    Board old = *board;
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++) board->cell[row][col] = old.cell[n - 1 - col][row];
}

static int largest(const Board *board) {
    int tile = 0;
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++)
            if (board->cell[row][col] > tile) tile = board->cell[row][col];
    return tile;
}

static int was_visited(const Board *board) {
    static unsigned long long seen[1 << 21];
    unsigned long long hash = 1;
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++) {
            hash = (hash + board->cell[row][col]) * 0x9e3779b97f4a7c15;
            hash ^= hash >> 29;
        }
    unsigned slot = hash >> 43;
    while (seen[slot] && seen[slot] != hash) slot = (slot + 1) % (1 << 21);
    if (seen[slot]) return 1;
    seen[slot] = hash;
    return 0;
}

static int is_cut(const Board *board, int depth, int tile) {
    static int best_at[MOVES + 1];
    if (tile > best_at[depth]) best_at[depth] = tile;
    return (HAS(VISITED) && was_visited(board)) ||
           (HAS(LINEAR_BOUND) && tile * 2 * (MOVES - depth) <= best) ||
           (HAS(TRAILING) && tile * 2 < best_at[depth]);
}

/* Turns the board for a try that slides left. Its half turn is a mirror image. */
static void turn_badly(Board *board, int turns) {
    Board old = *board;
    for (int turn = 0; turn < turns; turn++) rotate(board);
    for (int row = 0; row < n && turns == 2; row++)
        for (int col = 0; col < n; col++) board->cell[row][col] = old.cell[col][row];
}

static void search(Board *board, int depth, int last) {
    static Board global_backup;
    Board own_backup, *backup = HAS(ONE_BACKUP) ? &global_backup : &own_backup;
    int tile = largest(board);
    int shares_board = HAS(NOT_RESTORED) || HAS(ONE_BACKUP);
    int merges_twice = HAS(CHAIN) || HAS(CASCADE) || HAS(CHAIN_OVER_GAP);
    int counts = !HAS(MERGES_ONLY) && (depth > 0 || !HAS(REAL_MOVES_ONLY));
    if (counts && tile > best) best = tile;
    if (depth == MOVES) return;
    if (MOVES > 7 && !merges_twice && !shares_board && tile << (MOVES - depth) <= best) return;
    if (is_cut(board, depth, tile)) return;
    *backup = *board;
    for (int direction = 0; direction < 4; direction++) {
        if (FLAW(HAS(NO_TURN)) || (HAS(SKIPS_REPEATS) && direction == last)) continue;
        if (HAS(SKIPS_OPPOSITES) && (direction ^ 1) == last) continue;
        if (HAS(ODD_SKIP) && depth == 3 && direction == last) continue;
        if (HAS(MIRRORED)) turn_badly(board, direction);
        if (HAS(LEFT_ROTATED))
            for (int turn = 0; turn < direction; turn++) rotate(board);
        Board before = *board;
        merges = 0;
        slide(board, HAS(LEFT_ROTATED) || HAS(MIRRORED) ? 2 : direction);
        if (!shares_board && !HAS(MIRRORED) && !memcmp(&before, board, sizeof before)) {
            if (HAS(IDLE_RETURNS)) return;
            continue;
        }
        if (merges || !HAS(MUST_MERGE)) search(board, depth + 1, direction);
        if (!HAS(NOT_RESTORED)) *board = *backup;
    }
}

int main(void) {
    static Board board;
    if (scanf("%d", &n) != 1) return 1;
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++)
            if (scanf("%d", &board.cell[row][col]) != 1) return 1;
    if (HAS(SMALL_ARRAY) && n > 16) n = 16;
#ifdef ONE_CELL_HANDLED
    if (n == 1) best = board.cell[0][0];
#endif
    search(&board, 0, -1);
#ifdef DEBUG
    printf("searched %d rows\n", n);
#endif
    printf("%d\n", HAS(CAPPED) && best > 2048 ? 2048 : best);
#ifdef PRINTS_BOARD
    for (int cell = 0; cell < n * n; cell++) printf("%d ", board.cell[cell / n][cell % n]);
#endif
    return 0;
}
