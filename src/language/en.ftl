### The English sentences. Every catalogue has the same messages, with the same variables.
###
### A selector matches the English text of its variable, such as `[up]`, `[true]` or `[0]`, or a
### plural form such as `[one]`. Terms, functions and references to other messages are not supported.

## Boards and games

direction_up = up
direction_down = down
direction_left = left
direction_right = right
cell = row { $row }, column { $col }
not_a_move = { $found } is not a move: use letters (LLUR), words (left,up) or digits (0 up, 1 down, 2 left, 3 right)
tile_not_a_power_of_two = { $number } is not a tile: tiles are 2, 4, 8, 16 and so on
tile_too_large = the tile is too large: the limit is 2^40 = { $limit }
size_malformed = a size is a side, such as 4, or rows x columns, such as 3x5
size_out_of_range = the side of a board is limited to 1 to { $limit }
board_ragged = row { $row } has { $found } cells, but the first row has { $expected }
board_tile = { $cell }: { $cause }
odds_malformed = odds are two whole numbers, twos:fours, such as 9:1
odds_both_zero = with odds of 0:0 no tile could appear
odds_too_large = the two numbers of the odds are limited to a sum below 2^64
setup_size = a game cannot be played on { $size }: its sides are limited to 2 to 16
setup_no_tiles = a game cannot start from a board with no tile
unknown_rules = the rules are either thirds or classic
turn_idle = a move { $direction } changes nothing here
turn_not_empty = { $cell } is not an empty cell, so no tile can appear there
turn_impossible_tile = { $tile } cannot appear as a new tile in this game
mark_undo = undo
mark_hints = hints
mark_autoplay = autoplay
mark_set_start = set-start
mark_elsewhere = elsewhere

## The daily game

daily_not_a_date = expected a day of the calendar as YEAR-MONTH-DAY, from 1970 to 2999, such as 2027-01-31
daily_title = tilt2048 daily { $day }
daily_unfinished = unfinished
daily_attempt = try { $attempt }
daily_marks = with { $marks }
daily_streak = { $streak }-day streak
daily_time = {" "}in { $time }
daily_figures = Score { $score }, tile { $tile }, { $turns } moves{ $time }

## Why tiles merge as they do

lane_row = row { $number }
lane_column = column { $number }
remark_only_once =
    The new { $tile } in { $lane } could not merge with the { $both_new ->
        [true] new { $tile }
       *[false] { $tile }
    } { $side ->
        [up] above
        [down] below
       *[other] beside
    } it: a tile merges only once in a move.
remark_nearest_first =
    Of the { $tile }s in { $lane }, the one farthest from the { $wall ->
        [up] top
        [down] bottom
       *[other] { $wall }
    } wall is left over: the pair nearest the wall merges first.
remark_more_places =
    { $sentence } (So too in { $more } more { $more ->
        [one] place
       *[other] places
    }.)

## Errors in a record or a replay

record_at_line = line { $line }
record_at_line_and_move = line { $line }: move { $turn }
record_at_opening = the replay's opening
record_at_turn = turn { $turn }
record_no_signature = not a game record: one begins with `{ $signature } { $version }`, and a 2048verse replay with the likes of `4x4-1_` or `replay_`
record_version = the record has version { $found }, and this release reads version { $version }
record_no_field = expected `{ $name }` and its value
record_cut_short = the record is cut short before `{ $name }`
record_no_start = expected `opening` or `start`, and a board
record_other_opening = these rules and this seed open with { $board }
record_no_turn = expected a number, a move, the new tile, its row and its column
record_misnumbered = the line is numbered { $number }
record_several_moves = a line holds one move: U, D, L or R
record_place = rows and columns count from 1
record_not_a_number = { $word } is not a whole number below 2^64
record_after_end = there is more text after `end`
record_replay_size = the sides of its board are limited to 2 to 8
record_no_opening = it ends before its two opening tiles
record_part_turn = the replay is cut short: a turn has three characters
record_replay_tile = the new tile is neither a 2 nor a 4
record_off_board = the new tile, at { $cell }, is off the board
record_replay_digit = { $found } is not a character of such a replay

## Errors in a board that is read

read_no_board = no board found: give a size line such as 3, then a line for each row
read_not_text = this is not text; from a spreadsheet, save the board as CSV
read_too_long = the text of one board is limited to 1 MiB, labels and blank lines included
read_like_exponents = { $cause }; these numbers look like exponents (1 for 2, 2 for 4, 3 for 8)
read_no_exponent = { $cell }: { $number } is too large for an exponent: the limit is 40
read_game = this is a whole game, not a board
read_code_length = a board code has 16, 9, 12 or 8 digits, its leading zeros included, and this has { $digits }
read_other_size = this board is { $found }, and the size given above it is { $expected }
read_not_row_number = row { $number } of the board above was expected here
read_other_band = these columns do not have the rows of those above
read_not_a_cell = { $word } is not a cell: write a tile (2, 4, 8 and so on), or 0 for an empty cell
read_row_length =
    this row is too { $is_short ->
        [true] short
       *[false] long
    }: it has { $found } { $found ->
        [one] cell
       *[other] cells
    }, and { $expected } were expected
read_missing_row =
    a row is missing: the size is { $size }, but the board ends after { $found } { $found ->
        [one] row
       *[other] rows
    }
read_extra_row = this row is one too many: the board above is complete, and another needs its size line
read_size_or_answer = { $number } is no size for what follows (sides are limited to 1 to 32); if it is an answer, write it as `ans: { $number }`
read_one_line =
    a board of side { $side } on one line needs { $area } { $area ->
        [one] cell
       *[other] cells
    } after the side, and this has { $found }
read_ambiguous = ambiguous: these blocks of rows are neither one square board nor each a square; give each board a size line, such as 2x3
read_row_or_label = this could be a mistyped row; if it is a label, give the board a size line, such as 2x3
read_other_margin = this row does not begin with the same comment or quotation mark as the row above
read_too_deep = the brackets are nested too deeply for a board
read_wrong_bracket = a closing bracket does not match the one that opened
read_open_bracket = a bracket on this line is never closed
read_open_quote = a quotation mark is never closed
read_no_value = a value is missing before a comma
read_no_name = a name is missing before a colon
read_no_board_field = this object has no "board", and is not the web original's gameState
read_ragged_columns = the columns of this gameState differ in length
read_not_a_list = a board is a list of rows that are lists of numbers, or one list of 9, 16, 25 or more cells
read_list_for_cell = a cell is a number, not a list

## Notes on how a board was read

note_label = skipped a label
note_answer = skipped an answer or a score
note_padding = skipped empty fields as padding (a size line would keep them)
note_header = skipped the numbers of the columns
note_index = skipped the number or name that begins each row
note_margin = skipped the comment or quotation mark that begins each row
note_beside = skipped the text beside the table
note_blank_column = read the separator that ends each row as one more empty cell (a size line would drop it)
note_side_and_cells = read a side and all its cells (the size line { $other } would make this a row)
note_size_pair = read this as the size { $size } (the size line { $other } above it would make it a row)
note_flat = read { $area } cells as a board of { $size } (the size line { $other } would keep them one row)
note_long_flat = read { $area } cells as a board of { $size } (a size line would give another shape)
note_large_square = read these lines as one board of { $size } (the size line { $other } would make each a board)
note_row_of_four = read 4 cells as one row (the size line 2x2 would make them a square)
note_code = read the code of a board of { $size } (a size line would give another reading; a 4x4 code has 16 digits)
note_rectangle = read a board of { $size }, which is not square and has no size line

## The coach's figures

figure_one_in = 1 in { $times }
figure_under_one_in_a_million = under 1 in a million
figure_seconds = { $seconds } s
figure_minutes_and_seconds = { $minutes } min { $rest } s

## Verdicts on a move

verdict_best = best
verdict_good = good
verdict_inaccuracy = inaccuracy
verdict_mistake = mistake
verdict_blunder = blunder
move_only = { $played } was the only move.
move_best_by_rule = { $played } was best by a rule of thumb.
move_good_by_rule = { $played } was sound; a rule of thumb prefers { $best }.
move_best = { $played } was best.
move_good = { $played } was good; the engine prefers { $best }.
move_feared_tile = { $lead }a { $tile } at { $place }
move_feared_reply = ; then { $reply } and{" "}
move_feared = No simple reason fits. The engine fears { $line }.
move_costs_points = On average it costs { $points } points.
move_costs_chance = The engine's chance of making { $goal } falls from { $best } to { $played }.
move_costs_risk = The engine's risk of losing soon rises from { $best } to { $played }.
move_thinking_time = It was played after { $time }.
move_flawed =
    { $played } was { $verdict ->
        [inaccuracy] an
       *[other] a
    } { $verdict }; { $best } was better.
move_ended_by_tile = { $story } A new { $tile } then ended the game.

## What was wrong with a move

fact_instant_loss = Its chance of ending the game at once is { $risk }; { $better } has { $less }.
fact_dead_end = Its chance of losing within { $certain_tiles } moves, whatever you do next, is { $risk }; { $better } has { $less }.
fact_leaves_corner = It pulls the { $tile } out of its corner; { $better } keeps it there.
fact_stays_in_middle = It leaves the { $tile } in the middle; { $better } takes it to the edge.
fact_leaves_edge = It pulls the { $tile } into the middle; { $better } keeps it on the edge.
fact_buries_tile = It leaves the { $tile } shut in by much larger tiles; { $better } does not.
fact_parts_pair = It parts the two { $tile }s that { $better } merges.
fact_missed_corner = It leaves the { $tile } out of the corner; { $better } puts it there.
fact_parts_chain = It parts the { $smaller } from the { $larger }; { $better } keeps them side by side.
fact_missed_chain = It leaves the { $smaller } apart from the { $larger }; { $better } puts them side by side.
fact_missed_pair = It leaves no { $tile }s ready to merge; { $better } lines up two of them.
fact_no_risk = none
fact_forced_move =
    In { $chance } of cases it leaves only moves that pull the { $tile } { $from_corner ->
        [true] out of its corner
       *[false] off the edge
    }; { $better } never does.
fact_opens_row =
    It leaves a gap in the { $wall ->
        [up] top row
        [down] bottom row
        [left] left column
       *[right] right column
    }, which holds the { $tile }; after { $better } that line is full.
fact_crowds =
    It leaves only { $free } free { $free ->
        [one] cell
       *[other] cells
    }; { $better } merges two { $tile }s and leaves { $better_free }.

## Kinds of fault, each with its advice

reason_instant_loss = risking an instant loss
advice_instant_loss = When a move leaves one free cell, check that a 2 or a 4 there still lets you merge.
reason_dead_end = heading for a dead end
advice_dead_end = On a crowded board, choose the move that leaves another merge ready.
reason_leaves_corner = leaving the corner
advice_leaves_corner = Keep the largest tile in one corner, and move away from it only along a full line.
reason_forced_move = leaving only a bad move
advice_forced_move = Avoid packing the tiles into a solid block, which can only move away from your corner.
reason_opens_row = opening the row of large tiles
advice_opens_row = Keep the line of your largest tiles full, so that it cannot shift.
reason_leaves_edge = pulling a large tile inward
advice_leaves_edge = Keep large tiles on the edge: in the middle they part the small ones.
reason_buries_tile = burying a small tile
advice_buries_tile = Keep small tiles together on the open side, where they can be merged.
reason_missed_merge = passing up a merge
advice_missed_merge = Take a merge when the board is filling, or when the move would part the pair.
reason_missed_corner = passing up the corner
advice_missed_corner = When the largest tile is out of the corner, take the first chance to put it there.
reason_breaks_chain = parting the large tiles
advice_breaks_chain = Keep each large tile next to the next largest, so that they can merge in turn.
reason_missed_pair = not lining up a pair
advice_missed_pair = Look one move ahead for two equal tiles that you can bring together.

## Luck

luck_one_time_in = about 1 time in { $times }
luck_two_times_in_three = about 2 times in 3
luck_nearly_every_time = nearly every time
luck_even = was no better or worse than the average
luck_good = was good luck: a tile that good comes { $often }
luck_fatal = ended the game: a tile that bad comes { $often }
luck_bad = was bad luck: a tile that bad comes { $often }
luck_sentence = The new { $tile } at { $place } { $effect }.

## Reviews

turning_point_bad_luck = bad luck
turning_point_weaker_move = a weaker move
review_critical_accuracy =
    Accuracy { $accuracy }% on { $count } critical { $count ->
        [one] move
       *[other] moves
    }
review_no_choices = No move could have gone wrong
review_accuracy = Accuracy { $accuracy }%
review_basis_exact = Grades compare each move with perfect play.
review_basis_network = Grades are the network's estimates, not proof.
review_basis_heuristic = Here the engine has only a rule of thumb, so grades count just the exact risk of losing within { $certain_tiles } moves.
review_luck_gave = luck gave { $luck }
review_luck_took = luck took { $luck }
review_luck_even = luck was even
review_skill_and_luck = Added up over the game, moves cost { $loss } health, and { $luck }.
progress_advice = Commonest mistake: { $reason } ({ $count } of { $all }). { $advice }
progress_one_game = Accuracy { $all }% in 1 game.
progress_few_games = Accuracy { $all }% over { $count } games.
progress_many_games = Accuracy { $now }% in the last { $later } games, and { $before }% in the { $earlier } before.

## Drills

drill_solved = You solved { $solved } of { $tried } at the first try.
drill_none_answered = No board was answered.
drill_some_missed = { $count } Those missed come back next time.
drill_best = Solved: { $played } is the best move.
drill_good = Solved: { $played } is about as good as { $best }.
drill_wrong = Not { $played }. { $why } { $best } was the move.

## The page's errors

page_game_sides = the sides of a game are limited to 2 to 16
page_not_a_number = { $field } must be a whole number from 0 to 2^64 - 1
page_wrong_score = the moves do not lead to the stored score
page_unreadable_move = move { $number } cannot be read
page_at_move = move { $number }: { $cause }
page_target = the target
page_seed = the seed
page_score = the score
page_move_limit = the number of moves is limited to 0 to { $most }
page_engine_failed = { $error }
