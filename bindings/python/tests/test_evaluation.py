import json
import math
import pickle

import pytest

import tilt2048
from tilt2048 import Board, Game, compare, evaluate


def corner(board):
    return min(board.legal, key="DLRU".index)


def first_legal(board):
    return tilt2048.MOVES.index(board.legal[0])


def test_spawns_are_every_new_tile_with_its_chance():
    board = Board([[2, 0], [4, 0]])
    assert dict(board.spawns("classic")) == {
        Board([[2, 2], [4, 0]]): 0.45,
        Board([[2, 4], [4, 0]]): 0.05,
        Board([[2, 0], [4, 2]]): 0.45,
        Board([[2, 0], [4, 4]]): 0.05,
    }
    assert math.isclose(board.spawns("thirds")[1][1], 1 / 6)
    assert [chance for _, chance in board.spawns(odds="1:0")] == [0.5, 0.5]
    assert Board([[2, 4]]).spawns() == []


def test_a_fork_has_the_position_and_not_the_future():
    game = Game(size="4x5", odds="3:1", seed=1)
    game.play("LDRULDRU")
    before, forks = game.to_record(), [game.fork(seed) for seed in [1, 1, *range(2, 20), None]]
    assert {(f.board, f.score, f.odds) for f in forks} == {(game.board, game.score, "3:1")}
    move = game.legal[0]
    for fork in forks:
        fork.play(move)
    assert game.to_record() == before
    assert forks[0] == forks[1] and len({fork.board for fork in forks}) > 5
    assert {fork.board for fork in forks} <= set(dict(game.board.slide(move).board.spawns()))


def test_a_fork_with_the_games_own_seed_has_other_tiles_too():
    game = Game(seed=1)
    fork = game.fork(seed=1)
    assert game.play("LDRULDRU") and fork.play("LDRULDRU") and fork.board != game.board


def test_evaluate_plays_the_games_of_auto(command):
    engine = tilt2048.Engine(depth=1)
    for flags, limits in [
        ("--stop-at 512", {"stop_at": 512}),
        ("--max-turns 70", {"max_turns": 70}),
    ]:
        games = command(f"auto --rules classic --depth 1 --seed 3 --games 4 {flags}")
        result = evaluate(lambda board: engine.hint(board).best, range(3, 7), **limits)
        played = zip(result.scores, result.max_tiles, result.turns, strict=True)
        assert list(played) == [(game["score"], game["max_tile"], game["turns"]) for game in games]
        assert result.rate(512) == ("stop_at" in limits)


def test_a_policy_gets_only_the_board_and_a_bad_move_is_named():
    seen = set()
    evaluate(lambda board: seen.add(type(board)) or corner(board), [0])
    assert seen == {Board}
    for move in ["U", "sideways", None, 7, "LRLR", ""]:
        with pytest.raises(ValueError, match=r"seed 5, move \d+: the policy gave"):
            evaluate(lambda _, move=move: move, [5])


def test_parts_join_to_the_whole_and_no_game_counts_twice():
    whole, first = evaluate(corner, range(10)), evaluate(corner, range(4))
    assert first + pickle.loads(pickle.dumps(evaluate(corner, range(4, 10)))) == whole
    assert math.isclose(whole.mean, sum(whole.scores) / 10) and "±" in repr(whole)
    for call in [
        lambda: whole + first,
        lambda: evaluate(corner, [1, 1]),
        lambda: evaluate(corner, 100),
        lambda: evaluate(corner, []),
        lambda: compare(whole, evaluate(corner, [1])),
        lambda: compare(whole, evaluate(corner, range(3), "thirds")),
        lambda: compare(whole, evaluate(corner, range(3), stop_at=32)),
        lambda: compare(whole, whole.scores),
    ]:
        with pytest.raises(ValueError):
            call()


def test_compare_answers_as_the_command_does(command, tmp_path):
    results = [evaluate(first_legal, range(30)), evaluate(corner, range(40))]
    for name, result in zip("ab", results, strict=True):
        games = zip(result.scores, result.max_tiles, strict=True)
        lines = [json.dumps({"score": score, "max_tile": tile}) for score, tile in games]
        (tmp_path / name).write_text("\n".join(lines))
    [printed], comparison = command(f"compare {tmp_path / 'a'} {tmp_path / 'b'}"), compare(*results)
    assert json.loads(json.dumps({name: getattr(comparison, name) for name in printed})) == printed
    low, high = comparison.interval
    assert 0 < low < comparison.difference < high and str(comparison).endswith("B scores more.")


def test_a_gif_has_a_frame_for_each_board_and_shows_the_score(tmp_path):
    from PIL import Image, ImageSequence

    game = Game(seed=1, board=[[2, 2, 0], [0, 0, 0], [0, 0, 0]])
    game.play("LDRULDRU")
    for frames, shown in [(500, game.turns + 1), (3, 3)]:
        tilt2048.save_gif(game, tmp_path / "game.gif", max_frames=frames)
        with Image.open(tmp_path / "game.gif") as gif:
            scores = [
                it.convert("RGB").crop((0, 0, 140, 40)).tobytes()
                for it in ImageSequence.Iterator(gif)
            ]
        assert len(scores) == shown and scores[0] != scores[1]


def test_records_are_opened_by_name_and_reviewed_by_the_list(tmp_path):
    game = Game(seed=2)
    game.play("LDRU")
    path = tmp_path / "game.txt"
    path.write_text(game.to_record())
    assert Game.from_record(str(path)) == game
    assert tilt2048.review([game, str(path), path]) == [tilt2048.review(game)] * 3
    with pytest.raises(ValueError, match="takes a Game, a record"):
        tilt2048.review(7)
