import copy
import doctest
import pickle

import numpy as np
import pytest

import tilt2048
from tilt2048 import Board, Game, read_boards, review

ROWS = [[2, 2, 4], [0, 8, 8]]


def test_the_examples_in_the_docstring_hold():
    failed, tried = doctest.testmod(tilt2048)
    assert (failed, tried) == (0, 3)


@pytest.mark.parametrize(
    "form",
    [
        ROWS,
        ((2, 2, 4), (0, 8, 8)),
        np.array(ROWS, np.uint16),
        np.array(ROWS, np.float32),
        np.array(ROWS).T.copy().T,
        list(np.array(ROWS)),
        Board(ROWS),
        "2x3\r\n2 2 4\r\n. 8 8\r\n",
        str(ROWS).encode("utf-16"),
        f"2x3\n{Board(ROWS)}",
    ],
)
def test_a_board_is_taken_in_any_form(form):
    assert Board(form).tolist() == ROWS


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        ([[2, 3]], "row 1, column 2: 3 is not a tile.*from_exponents"),
        ([[2, 2], [2]], "row 2 has 1 cells, but the first row has 2"),
        ([[2], [-2]], "row 2, column 1: -2 is not a tile"),
        ([[2.5]], "2.5 is not a tile"),
        ([[float("nan")]], "nan is not a tile"),
        ([[None]], "None is not a tile"),
        ([["2"]], "'2' is not a tile"),
        ([[2**41]], "the limit is 2\\^40"),
        ([[2**70]], "the limit is 2\\^40"),
        ([], "limited to 1 to 32"),
        (np.zeros((33, 33)), "limited to 1 to 32"),
        (None, "a list of rows"),
        ("2 2\n2 3", "line 2"),
        ("[[2]]\n[[4]]", "several boards"),
    ],
)
def test_a_bad_board_raises_the_librarys_message(bad, message):
    with pytest.raises(ValueError, match=message):
        Board(bad)


def test_a_board_is_a_value_that_numpy_reads():
    board = Board(ROWS)
    assert {board: 1}[Board(ROWS)] == 1
    assert (board.shape, board.max_tile, board.legal, board[-1][1]) == ((2, 3), 8, "DLR", 8)
    assert np.array(board).tolist() == list(board) == ROWS and board[0, -1] == 4
    assert board.exponents().tolist() == [[1, 1, 2], [0, 3, 3]]
    assert Board.from_exponents(board.exponents()) == eval(repr(board)) == board


@pytest.mark.parametrize("moves", ["LD", "left, down", [2, 1], ["L", "down"], np.array([2, 1])])
def test_moves_are_letters_words_or_actions(moves):
    slide = Board(ROWS).slide(moves)
    assert (slide.board.tolist(), slide.gained, slide.moved) == ([[4, 0, 0], [16, 4, 0]], 20, True)
    assert pickle.loads(pickle.dumps(slide)) == slide


@pytest.mark.parametrize("moves", ["X", 4, -1, 1.5, None, [0, 9]])
def test_a_bad_move_changes_nothing(moves):
    game = Game(seed=1)
    with pytest.raises(ValueError, match=r"is not (a move|an action)"):
        game.play(moves)
    assert game == Game(seed=1)


def test_the_reader_warns_of_what_it_skips_and_names_the_file(tmp_path):
    path = tmp_path / "boards.txt"
    path.write_text("input:\n1\n2\n1\n4\n")
    with pytest.warns(UserWarning, match=r"boards\.txt.*line 1"):
        assert read_boards(path) == [Board([[2]]), Board([[4]])]
    path.write_text("2\n2 2\n2 5\n")
    with pytest.raises(ValueError, match=r"boards\.txt: line 3"):
        read_boards(path)
    with pytest.raises(ValueError, match=r"pathlib\.Path"):
        read_boards(str(path))
    with pytest.raises(FileNotFoundError):
        read_boards(tmp_path / "absent.txt")


def test_a_screenshot_is_a_board(root, tmp_path):
    path = root / "examples/screenshot.png"
    board = Board([[0, 0, 2, 0], [4, 0, 0, 0], [32, 16, 8, 2], [1024, 256, 128, 64]])
    assert read_boards(path) == [Board(path.read_bytes())] == [board]
    assert tilt2048.hint(path) == tilt2048.hint(board)
    (tmp_path / "cut.png").write_bytes(path.read_bytes()[:999])
    with pytest.raises(ValueError, match=r"cut\.png: the picture cannot be decoded"):
        Board(tmp_path / "cut.png")


def test_codes_flat_lists_and_exponents_are_read():
    board = Board([[2, 0, 8], [0, 2048, 0], [4, 4, 0]])
    assert (board.code, Board([[2]]).code) == ("1030b0220", None)
    assert Board(f"3\n{board.code}") == Board(str(board)) == board
    with pytest.warns(UserWarning, match="1x9 would keep them one row"):
        assert Board("[2, 0, 8, 0, 2048, 0, 4, 4, 0]") == board
    exponents = str(board.exponents())
    with pytest.raises(ValueError, match="exponents=True"):
        read_boards(exponents)
    assert read_boards(exponents, exponents=True) == [board]


def test_a_replay_is_a_record(tmp_path, monkeypatch):
    replay = "2x4-1_¾ú0¾ûAO135gm"
    game = Game.from_record(replay)
    assert (game.moves, game.board) == ("RL", Board([[2, 4, 0, 0]] * 2))
    assert Game.from_record(replay.encode("cp1252")) == pickle.loads(pickle.dumps(game)) == game
    monkeypatch.chdir(tmp_path)
    (tmp_path / "replay_1.txt").write_text(replay, "cp1252")
    for source in ["replay_1.txt", replay + " " * 5000]:
        assert [move.seconds for move in review(source).moves] == [0.1, 1.144]
    with pytest.raises(ValueError, match=r"turn 3: .*changes nothing"):
        Game.from_record(replay + "01O")
    with pytest.raises(ValueError, match=r"Game\.from_record"):
        Board(replay)


@pytest.mark.parametrize(
    ("flags", "arguments"),
    [
        ("", {}),
        ("--size 3x5 --rules classic", {"size": (3, 5), "rules": "classic"}),
        ("--size 3 --odds 1:1 --target 16", {"size": 3, "odds": (1, 1), "target": 16}),
    ],
)
def test_a_game_is_the_commands(command, flags, arguments):
    moves, game = "LDRU" * 20, Game(seed=2**64 - 1, **arguments)
    for move, state in zip(moves, command(f"play --seed {game.seed} {flags}", moves)[1:]):
        assert game.play(move) == state["moved"]
        assert game.board.tolist() == state["board"]
        for name in ["score", "turns", "legal", "won", "over"]:
            assert getattr(game, name) == state[name]
        assert not state["moved"] or game.gained == state["gained"]


@pytest.mark.parametrize(
    "arguments",
    [{"size": 1}, {"size": "big"}, {"rules": "easy"}, {"odds": (0, 0)}, {"odds": 0.1}, {"seed": -1},
     {"seed": 2**64}, {"target": 100}, {"board": [[0, 0], [0, 0]]}, {"board": ROWS, "size": 4}],
)  # fmt: skip
def test_a_game_that_cannot_start_raises_value_error(arguments):
    with pytest.raises(ValueError):
        Game(**arguments)


def test_a_seed_may_be_the_text_of_json():
    assert Game(seed="7") == Game(seed=7)


def test_a_record_is_read_as_people_save_it(root, tmp_path):
    record = (root / "tests/samples/record-v1.txt").read_text()
    game = Game.from_record(record)
    assert game.to_record() == record
    path = tmp_path / "game.txt"
    path.write_bytes(record.replace("\n", "\r\n").encode("utf-16"))
    assert Game.from_record(path) == game
    with pytest.raises(ValueError, match="line"):
        Game.from_record(record.replace("\n2 ", "\n9 "))


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_of_a_game_keeps_its_undone_turns(clone):
    game = Game(seed=3, board=ROWS)
    game.play("LURD")
    moves = game.moves
    game.seek(0)
    other = clone(game)
    assert other == game
    while other.redo():
        pass
    assert (other.moves, game.moves) == (moves, "")
