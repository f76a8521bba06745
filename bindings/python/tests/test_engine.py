import dataclasses
import json
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import numpy as np
import pytest

import tilt2048
from tilt2048 import MOVES, Board, Engine, Game

BOARD = [[2, 4, 8, 16], [4, 8, 16, 32], [8, 16, 32, 64], [0, 0, 0, 0]]
HARD = (2 << np.random.default_rng(1).integers(10, size=(32, 32))).tolist()


def careless_game(**arguments):
    game = Game(seed=7, **arguments)
    while not game.over:
        game.play(game.legal[game.turns % len(game.legal)])
    return game


def boards_of(game):
    boards = [game.board]
    while game.undo():
        boards.append(game.board)
    return boards


def test_a_solution_is_the_commands(command):
    board = np.array(HARD)[:9, :7]
    solution = tilt2048.solve(board, moves=8)
    assert [dataclasses.asdict(solution)] == command("solve --moves 8", str(board.tolist()))
    assert Board(board).slide(solution.moves).board.max_tile == solution.max_tile


def test_a_solution_that_ran_out_of_time_says_so():
    solution = tilt2048.solve(HARD, moves=40, time_limit=0.05)
    assert not solution.proven and solution.max_tile < solution.upper_bound


@pytest.mark.parametrize(
    ("board", "flags", "arguments"),
    [
        (BOARD, "", {}),
        (BOARD, "--rules thirds --goal 4096 --depth 2", {"rules": "thirds", "goal": 4096, "depth": 2}),
        (BOARD, "--odds 1:1 --effort 50", {"odds": [1, 1], "effort": 50}),
        ([[2, 4], [4, 2]], "", {}),
        ([[2, 4, 0], [0, 2, 2]], "", {}),
        ([[2, 4, 0, 8, 2]] * 3, "", {}),
    ],
)  # fmt: skip
def test_a_hint_is_the_commands(command, board, flags, arguments):
    hint = tilt2048.hint(board, **arguments)
    assert [dataclasses.asdict(hint)] == command(f"hint {flags}", json.dumps(board))
    assert hint.best == (hint.action is not None and MOVES[hint.action] or None)


def test_a_game_is_judged_at_its_own_odds():
    game = Game(rules="thirds", board=BOARD)
    assert tilt2048.hint(game) == tilt2048.hint(BOARD, rules="thirds") != tilt2048.hint(BOARD)
    assert tilt2048.hint(game, rules="classic").odds == "2:1"


def test_a_board_is_valued_at_the_odds_asked_for_or_else_its_own_or_else_the_originals():
    state = json.dumps({"board": BOARD, "odds": "1:3"})
    assert tilt2048.hint(BOARD).odds == Engine().hint(str(BOARD)).odds == "9:1"
    assert tilt2048.hint(state) == tilt2048.hint(BOARD, odds="1:3")
    assert tilt2048.hint(state, rules="classic") == tilt2048.hint(BOARD)
    assert np.array_equal(Engine().values(Board(BOARD)), Engine("classic").values(Board(BOARD)))


def test_a_table_is_built_once_shared_with_the_command_and_mended(command, home, caplog):
    board = [[2, 4, 0, 0], [0, 2, 2, 8]]
    hint = Engine().hint(board)
    (table,) = (home / "tables").iterdir()
    built = table.stat().st_mtime_ns
    assert hint.basis == "exact" and [dataclasses.asdict(hint)] == command("hint", str(board))
    assert Engine().hint(board) == hint
    assert (table.stat().st_mtime_ns, len(caplog.records)) == (built, 1)
    table.write_bytes(table.read_bytes()[:-9])
    assert Engine().hint(board) == hint


@pytest.mark.parametrize(
    "call",
    [
        lambda: Engine(depth=0),
        lambda: Engine(depth=7),
        lambda: Engine(depth=1, effort=5),
        lambda: Engine(network=b"not a network"),
        lambda: tilt2048.hint(BOARD, goal=3),
        lambda: tilt2048.hint(BOARD, rules="easy"),
        lambda: tilt2048.solve(BOARD, moves=65),
        lambda: tilt2048.solve(BOARD, moves=-1),
        lambda: tilt2048.solve(BOARD, threads=0),
        lambda: tilt2048.solve(BOARD, time_limit=-1),
        lambda: tilt2048.review("not\na record"),
        lambda: tilt2048.afterstates([1, 2]),
        lambda: tilt2048.afterstates([[1, 2], [3]]),
        lambda: tilt2048.afterstates([[0.5]]),
        lambda: tilt2048.afterstates([[-1]]),
        lambda: tilt2048.afterstates([["1"]]),
        lambda: tilt2048.afterstates(np.zeros((2, 0, 4))),
        lambda: tilt2048.hint(BOARD, depth=[1]),
        lambda: tilt2048.review(""),
        lambda: Board.from_exponents(Board([[2]])),
    ],
)
def test_a_bad_argument_raises_value_error(call):
    with pytest.raises(ValueError):
        call()


def test_tile_values_in_a_batch_are_refused_with_their_place():
    with pytest.raises(ValueError, match=r"boards\[0, 2, 3\]: 64 is not an exponent"):
        tilt2048.afterstates([BOARD])


def test_small_tile_values_in_a_batch_get_a_warning():
    rows = [[2, 2, 0], [0, 4, 0]]
    with pytest.warns(UserWarning, match="look like tile values"):
        tilt2048.afterstates(rows)
    assert tilt2048.afterstates(Board(rows)).rewards[2] == 4
    assert tilt2048.afterstates(np.array(rows, np.uint8)).rewards[2] == 8


def test_flattened_observations_are_refused_with_their_shape():
    with pytest.raises(ValueError, match=r"shape \(1024, 16\)"):
        tilt2048.afterstates(np.ones((1024, 16), np.uint8))


@pytest.mark.parametrize(("shape", "least"), [((4, 4), 0), ((4, 4), 13), ((4, 4), 37), ((3, 5), 0)])
def test_afterstates_are_the_plain_slides(shape, least):
    rng = np.random.default_rng(0)
    boards = rng.integers(least, least + 3, (200, *shape)) * (rng.random((200, *shape)) < 0.8)
    after = tilt2048.afterstates(boards)
    for index, action in np.ndindex(200, 4):
        slide = Board.from_exponents(boards[index]).slide(action)
        assert np.array_equal(after.boards[index, action], slide.board.exponents())
        assert after.rewards[index, action] == slide.gained
        assert after.legal[index, action] == slide.moved


def test_a_batch_has_any_axes_and_any_layout():
    boards = np.random.default_rng(0).integers(4, size=(2, 3, 4, 4), dtype=np.uint8)
    turned = boards.swapaxes(2, 3)
    whole = tilt2048.afterstates(turned)
    assert np.array_equal(whole.boards[1, 2], tilt2048.afterstates(turned[1, 2].copy()).boards)
    assert np.array_equal(
        whole.boards[1], tilt2048.afterstates(np.asfortranarray(turned[1])).boards
    )
    assert tilt2048.afterstates(boards[:0]).rewards.shape == (0, 3, 4)
    assert Engine().values(boards[0, :0]).shape == (0, 4)
    as_boards = [Board.from_exponents(board) for board in turned[0]]
    assert np.array_equal(tilt2048.afterstates(as_boards).boards, whole.boards[0])


@pytest.mark.parametrize("arguments", [{"depth": 1}, {"effort": 40}])
def test_values_are_those_of_hints_with_any_number_of_threads(arguments):
    engine, boards = Engine("classic", **arguments), boards_of(careless_game())
    values = engine.values(boards)
    assert np.array_equal(values, engine.values(boards, threads=1))
    for board, row in zip(boards, values, strict=True):
        hint = engine.hint(board)
        expected = [-np.inf if value is None else value for value in hint.values.values()]
        assert row == pytest.approx(expected, abs=0.001)
        assert row.argmax() == (hint.action or 0)


def test_values_by_rule_of_thumb_come_with_a_warning():
    with pytest.warns(UserWarning, match="rule of thumb"):
        Engine(depth=1).values(Game(9).board)


def test_an_engine_pickles_with_its_network(command, root, tmp_path):
    path = tmp_path / "my.net"
    path.write_bytes((root / "tests/samples/network-v1.net").read_bytes())
    expected = command(f"hint --net {path} --depth 2", str(BOARD))
    pickled = pickle.dumps(Engine(depth=2, network=path))
    path.unlink()
    assert [dataclasses.asdict(pickle.loads(pickled).hint(BOARD))] == expected


def test_threads_share_an_engine():
    engine, boards = Engine(), boards_of(careless_game())[:40] + boards_of(careless_game(size=2))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(engine.hint, boards)) == [engine.hint(board) for board in boards]


@pytest.mark.parametrize("arguments", [{"rules": "classic"}, {"size": "2x3"}])
def test_a_review_is_the_commands(command, tmp_path, arguments):
    path, game = tmp_path / "game.txt", careless_game(**arguments)
    path.write_text(game.to_record())
    review = tilt2048.review(game)
    assert review == tilt2048.review(str(path)) == pickle.loads(pickle.dumps(review))
    fields, (summary,) = dataclasses.asdict(review), command(f"review {path} --summary")
    for name in [
        "score",
        "max_tile",
        "turns",
        "accuracy",
        "story",
        "habit",
        "lesson",
        "basis",
        "grades",
        "loss",
        "luck",
        "reasons",
    ]:
        assert fields[name] == summary[name]
    assert summary["turning_points"]
    for ours, theirs in zip(fields["turning_points"], summary["turning_points"], strict=True):
        assert theirs.items() <= ours.items()
    for ours, theirs in zip(fields["moves"], command(f"review {path}"), strict=True):
        ours["feared"] = [turn | {"board": turn["board"].tolist()} for turn in ours["feared"]]
        assert ours | {"board": ours["board"].tolist(), "record": str(path)} == theirs


def test_boards_games_and_reviews_draw_themselves():
    def texts(thing):
        return list(ElementTree.fromstring(thing._repr_html_()).itertext())

    game = careless_game()
    review = tilt2048.review(game)
    assert texts(Board([[2, 0], [131072, 4]])) == ["2", "131072", "4"]
    assert texts(game)[-1].endswith("Game over.")
    assert {review.summary, *(point.story for point in review.turning_points)} <= set(texts(review))
    assert texts(tilt2048.review(Game()))[0].startswith("The game is not over")


LONG_CALLS = [
    f"tilt2048.solve({HARD}, moves=64)",
    "tilt2048.hint(tilt2048.Game(seed=1), effort=1_000_000)",
    "tilt2048.Engine(depth=6).values([tilt2048.Game(seed=1).board] * 100_000)",
    "game = tilt2048.Game(8, seed=1); game.play('LDRU' * 500); tilt2048.review(game, depth=6)",
    "tilt2048.hint(tilt2048.Game(3, seed=1))",
]


@pytest.mark.parametrize("call", LONG_CALLS, ids=["solve", "hint", "values", "review", "table"])
def test_a_long_call_lets_other_threads_run_and_stops_on_ctrl_c(call, home):
    # The timer's thread can send the signal only if the call has let go of the GIL.
    script = f"""
import signal, threading, tilt2048
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.5, signal.raise_signal, [signal.SIGINT]).start()
{call}
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=60, check=False
    )
    assert done.stderr.endswith("KeyboardInterrupt\n") and "tilt2048/_" in done.stderr
    assert not list(home.glob("tables/*"))


def test_a_lock_gives_exact_chances():
    board = tilt2048.Board("dc80ba9076211111")
    hint = tilt2048.hint(board, lock=64)
    assert (hint.basis, hint.goal, hint.chances["R"]) == ("exact", 128, 0)
    assert 0.9 < hint.chances[hint.best] < 1
    with pytest.raises(ValueError, match="no 32 to lock"):
        tilt2048.hint(board, lock=32)
