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
mark_set_start = custom board
mark_coach = coach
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

## The daily puzzle

puzzle_title = tilt2048 puzzle { $day }
puzzle_task = Make { $goal } in { $moves } moves
puzzle_rules = No new tiles appear. You have { $tries } tries, and each shows you how far you were right.
puzzle_moves_left =
    { $left } { $left ->
        [one] move
       *[other] moves
    } left.
puzzle_out_of_moves =
    Out of moves. { $right ->
        [0] It went wrong at the first move.
        [1] Your first move was right, but not the second.
       *[other] Your first { $right } moves were right, but not the next.
    }
puzzle_next_try =
    { $right ->
        [0] Start again.
        [1] Go on from your first move, which was right.
       *[other] Go on from your first { $right } moves, which were right.
    }
puzzle_ruled_out = Ruled out here: { $wrong }.
puzzle_solved =
    { $number ->
        [1] Solved at the first try!
       *[other] Solved in { $number } tries!
    }
puzzle_failed = Not solved this time.
puzzle_pieces = The { $goal } will be made of { $tiles }.
puzzle_joins = Moving { $direction } joins two { $tile }s into { $made }.
puzzle_joins_several = Moving { $direction } joins several pairs at once, which makes { $tiles }.
puzzle_prepares =
    Moving { $direction } makes no tile that you need, but it { $is_next ->
        [true] lines up two { $tile }s for the next move
       *[false] starts to bring two { $tile }s together
    }.
puzzle_lure = Moving { $lure } would merge more, and put the { $goal } out of reach.
puzzle_only_move = No other move works.
puzzle_made = That makes { $goal }. The solver has proved that no shorter way exists, and that { $moves } moves make no larger tile.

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
record_not_text = this is not text, or it is UTF-16 with no byte-order mark: it has NUL characters; save the record as UTF-8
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
read_not_text = this is not text, or it is UTF-16 with no byte-order mark: it has NUL characters; save text as UTF-8, a spreadsheet as CSV, and a screenshot as PNG, JPEG or WebP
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

## Errors in a screenshot

picture_too_large = the picture is too large: it has { $width }×{ $height } pixels, and the limit is { $millions } million
picture_damaged = the picture cannot be decoded: { $cause }
picture_no_board = no board found in this picture: it must show a whole grid of 3×3 to 8×8, with a frame or a tile around each number
picture_cut_short = part of the board seems to be cut off or hidden: take a screenshot that shows all of it
picture_unsure =
    cannot read every cell for sure: { $cells }
    { $rows }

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
note_walls = read each f as a different large tile, so that none of them merge (rows of numbers would keep them 32768s)
note_rectangle = read a board of { $size }, which is not square and has no size line

## The coach's figures

figure_one_in = 1 in { $times }
figure_under_one_in_a_million = under 1 in a million
figure_seconds = { $seconds } s
figure_minutes_and_seconds = { $minutes } min { $rest } s

## Grades of a move

grade_best = best
grade_good = good
grade_inaccuracy = inaccuracy
grade_mistake = mistake
grade_blunder = blunder
move_only = { $played } was the only move.
move_not_judged = { $played } gets no grade, because the engine cannot judge this board.
move_riskier = { $played } was riskier than { $better }.
move_best = { $played } was best.
move_good = { $played } was good; the coach prefers { $better }.
move_engines_own = { $played } is the engine's own move, but { $better } is easier for a person.
move_flawed =
    { $played } was { $grade ->
        [inaccuracy] an
       *[other] a
    } { $grade }; { $better } was better.
move_feared = No simple reason fits, but a new { $tile } at { $place } is then hard to go on from.
move_feared_turn = { $direction }, then a { $tile }
move_warning = Think again before you move { $played }. { $why }
move_costs_points = On average it costs { $points } points.
move_costs_chance = The engine's chance of making { $goal } falls from { $best } to { $played }.
move_costs_risk = The engine's risk of losing soon rises from { $best } to { $played }.
move_thinking_time = It was played after { $time }.

## What was wrong with a move

home_row =
    { $wall ->
        [up] top row
        [down] bottom row
        [left] left column
       *[right] right column
    }
fault_instant_loss = Its chance of ending the game at once is { $risk }; { $better } has { $less }.
fault_dead_end = Its chance of losing within { $certain_tiles } moves, whatever you do next, is { $risk }; { $better } has { $less }.
fault_no_risk = none
fault_leaves_corner = It pulls the { $tile } out of its corner; { $better } keeps it there.
fault_missed_corner = It leaves the { $tile } out of the corner; { $better } puts it there.
fault_closes_way_back = It makes it hard to get the { $tile } back to a corner; { $better } opens the way for the next move.
fault_merges_outside_corner = It makes the { $made } outside the corner; after { $better }, the { $tile } is in the corner.
fault_forced_move = It packs the tiles so that { $chance } of new tiles leave you only moves that pull the { $tile } from its corner; { $better } is safer.
fault_opens_row =
    It leaves a gap in the { $row }, where a small tile can get in; { $is_full ->
        [true] after { $better }, that line is full
       *[false] { $better } leaves fewer gaps
    }.
fault_outgrows_chain = It builds the { $due } outside the { $row }, with the { $tile } in its way; { $better } keeps the chain in order.
fault_missed_link = It passes up the { $tile } that { $better } builds in the { $row }, where the chain needs it.
fault_pulls_link = It pulls the { $tile } out of its place in the chain; { $better } keeps it there.
fault_missed_place = It leaves the { $tile } out of the chain; { $better } brings it to its place in the { $row }.
fault_parts_chain =
    { $were_linked ->
        [true] It parts the { $smaller } from the { $larger }; { $better } keeps them side by side.
       *[false] It leaves the { $smaller } apart from the { $larger }; { $better } puts them side by side.
    }
fault_buries_tile = It shuts the { $tile } in among much larger tiles; { $better } keeps it free.
fault_leaves_edge =
    { $was_inner ->
        [true] It leaves the { $tile } in the middle; { $better } takes it to the edge.
       *[false] It pulls the { $tile } into the middle; { $better } keeps it on the edge.
    }
fault_parts_pair = It parts the two { $tile }s that { $better } merges.
fault_puts_off_merge = It leaves two { $tile }s waiting in the chain; { $better } merges them.
fault_crowds =
    It leaves only { $free } free { $free ->
        [one] cell
       *[other] cells
    }; { $better } merges two { $tile }s and leaves { $more }.
fault_missed_pair = It leaves no { $tile }s ready to merge; { $better } lines up two of them.
fault_later_loss = It heads for a dead end: the chance of losing within { $moves } moves is { $odds }.
fault_later_jam = It leaves too little to merge: the chance of a full board { $moves } moves later is { $odds }.
fault_later_corner = It runs you short of safe moves: the chance that the { $tile } leaves its corner within { $moves } moves is { $odds }.
fault_later_chain = It endangers the chain: the chance that a small tile blocks it within { $moves } moves is { $odds }.
fault_later_merge = It holds up the next { $tile }: the chance to make that within { $moves } moves is { $odds }.
fault_in_trials = { $played }, against { $other } after { $better }
often_hardly_ever = under 5%
often_nearly_always = over 95%
often_about = about { $percent }%

## Why to make a move

why_stuck = No move changes this board.
why_only_move = It is the only move.
why_avoids_instant_loss = It is safer than { $other }, whose chance of ending the game at once is { $risk }.
why_avoids_dead_end = It keeps a way out; after { $other }, the chance of losing within { $certain_tiles } moves is { $risk }.
why_keeps_corner = It keeps the { $tile } in its corner.
why_takes_corner = It puts the { $tile } in a corner.
why_opens_way_back = It opens the way to a corner for the { $tile }.
why_avoids_block = It leaves you a safe move next; { $other } could make a solid block that forces the { $tile } out.
why_fills_row = It fills the { $row }, so that the large tiles cannot shift.
why_adds_to_row = It helps to fill the { $row }, so that no small tile gets in.
why_keeps_row = It opens no gap in the { $row }.
why_keeps_order = It keeps the chain in the { $row } in order.
why_builds_link = It builds the { $tile } in the { $row }, where the chain needs it.
why_keeps_link = It keeps the { $tile } in its place in the chain.
why_places_link = It brings the { $tile } to its place in the { $row }.
why_links =
    It { $were_linked ->
        [true] keeps
       *[false] puts
    } the { $smaller } beside the { $larger }.
why_keeps_free = It keeps the { $tile } from being shut in.
why_on_edge = It has the { $tile } on the edge, out of the way.
why_merges = It merges two { $tile }s.
why_lines_up = It lines up two { $tile }s to merge next.
why_best_chance_to_merge = It gives the next tiles a good chance to merge.
why_little_difference = No move does harm here.
why_gives_up_corner = It gives up the corner, because { $peril }.
why_risks_corner = It puts the corner at risk, because { $peril }.
why_loosens_row = It loosens the row of large tiles, because { $peril }.
why_peril_exact = after { $other } the chance of losing within { $certain_tiles } moves is { $chance }
why_peril_jam = { $other } is more likely to jam the board

## Kinds of fault, each with its remedy

reason_instant_loss = risking an instant loss
remedy_instant_loss = When a move leaves one free cell, check that a 2 or a 4 there still lets you merge.
reason_dead_end = heading for a dead end
remedy_dead_end = On a crowded board, choose the move that leaves another merge ready.
reason_leaves_corner = leaving the corner
remedy_leaves_corner = Keep the largest tile in one corner, and move away from it only along a full line.
reason_missed_corner = passing up the corner
remedy_missed_corner = When the largest tile is out of the corner, take the first chance to put it there.
reason_forced_move = making a solid block
remedy_forced_move = Avoid packing the tiles into a solid block, which can only move away from your corner.
reason_opens_row = opening the row of large tiles
remedy_opens_row = Keep the line of your largest tiles full, so that it cannot shift.
reason_breaks_chain = breaking the chain
remedy_breaks_chain = Keep the large tiles in order of size from the corner, so that they can merge in turn.
reason_buries_tile = burying a small tile
remedy_buries_tile = Keep small tiles together on the open side, where they can be merged.
reason_leaves_edge = pulling a large tile inward
remedy_leaves_edge = Keep large tiles on the edge: in the middle they part the small ones.
reason_missed_merge = passing up a merge
remedy_missed_merge = Take a merge when the board is filling, or when the move would part the pair.
reason_missed_pair = not lining up a pair
remedy_missed_pair = Look one move ahead for two equal tiles that you can bring together.
reason_blocks_merge = holding up a merge
remedy_blocks_merge = Pick the next large tile that the chain needs, and keep a clear path to it.
reason_crowds_board = letting the board fill
remedy_crowds_board = Keep tiles of nearly the same size together, so that one merge leads to the next.

## Luck

luck_one_time_in = about 1 time in { $times }
luck_good = was good luck: a tile that good comes { $often }
luck_fatal = ended the game: a tile that bad comes { $often }
luck_bad = was bad luck: a tile that bad comes { $often }
luck_sentence = The new { $tile } at { $place } { $effect }.

## The story of a game

story_two_sentences = { $event } { $cause }
story_no_corner = Your largest tile never settled in a corner: it was outside for { $away } of { $all } moves.
story_left_corner =
    Your { $tile } left its corner at move { $turn }, and { $came_back ->
        [true] { $is_over ->
            [true] never settled in one again
           *[false] has not settled in one since
        }
       *[false] { $is_over ->
            [true] never came back
           *[false] has not come back
        }
    }.
story_made_outside_corner =
    Your { $tile } was made outside the corner at move { $turn }, and { $came_back ->
        [true] { $is_over ->
            [true] never settled in one
           *[false] has not settled in one
        }
       *[false] { $is_over ->
            [true] never got there
           *[false] has not got there
        }
    }.
story_needless = { $better } would have kept the corner.
story_corner_taken = That was a fair risk, but a rare new tile then got in its way.
story_forced_by = You had no choice by then, but { $better } at move { $turn } would have been safer.
story_forced =
    { $chances ->
        [0] No move could have kept it there.
        [one] No move could have kept it there, but you passed up a chance to bring it back.
       *[other] No move could have kept it there, but you passed up { $chances } chances to bring it back.
    }
story_traded = By then the board was too crowded to hold the corner.
story_broken_chain =
    At move { $turn } a smaller tile shut your { $tile } out of the chain, which { $is_over ->
        [true] never recovered
       *[false] is not yet back in order
    }.
story_safer = { $better } at move { $turn } would have been safer.
story_began_with_luck = It began with a rare new tile at move { $turn }.
story_filled_up =
    { $is_held ->
        [true] Your { $tile } held its corner, but the board filled up
       *[false] The board filled up around your { $tile }
    } from move { $turn }.
story_way_out = Your best way out was { $better } at move { $turn }.
story_unlucky = You played it well, and a rare new tile at move { $turn } did the harm.
story_no_mistake_at_end = No single mistake was to blame.
story_no_needless_risk = You ran no risk that the engine can prove needless.
story_costliest_so_far = The game is not over. Your costliest move so far is move { $turn }, where { $better } was better.
story_no_mistake_so_far = The game is not over, and you have made no mistake.
story_no_risk_so_far = The game is not over, and you have run no risk that the engine can prove needless.
story_remedy = The habit to work on: { $habit }. { $remedy }

## Reviews

turning_point_bad_luck = bad luck
turning_point_weaker_move = a weaker move
turning_point_scramble = { $gist }, in the last scramble
review_accuracy = Accuracy { $accuracy }%
review_no_accuracy = No accuracy
review_accuracy_person = Accuracy is how closely you kept to the coach's advice. Random moves get about 45%. At 80% you can make 2048, and at 90% you usually will.
review_accuracy_advice = Accuracy is how closely you kept to the coach's advice, which gets 100%.
review_accuracy_engine = Accuracy is how closely the moves kept to the engine's, which get 100%.
review_accuracy_exact = Accuracy is how closely you kept to perfect play, which gets 100%.
review_too_few_moves = Too few moves mattered to give one.
review_cannot_judge = On this board the engine has only a rule of thumb, so it gives no grades, and tells only exact dangers.
review_outlook = The chance that a player of this level lasts { $moves } more moves
progress_remedy =
    The habit to work on: { $habit }, in { $count } of { $all } { $all ->
        [one] game
       *[other] games
    }. { $remedy }
progress_one_game = Accuracy { $all }% in 1 game.
progress_few_games = Accuracy { $all }% over { $count } games.
progress_many_games = Accuracy { $now }% in the last { $later } games, and { $before }% in the { $earlier } before.

## Lessons and the ladder

topic_corner = Take a corner
idea_corner = Keep your largest tile in one corner. There it is out of the way, and moves toward its two walls never shift it.
task_corner = Bring the { $tile } into a corner, and keep it there until you have made { $moves } moves.
topic_row = Fill its row
idea_row = A full row with no pair in it cannot shift. Then three of the four moves leave your largest tile in its corner.
task_row = Fill the { $row }, with no pair left in it.
topic_chain = Build the chain
idea_chain = Keep the row in order, as in 64, 32, 16, 8. Feed its small end, and the whole chain merges into the corner.
task_chain = Merge along the chain, to make { $tile } in the corner.
topic_block = Avoid the solid block
idea_block = If your tiles form full rows and nothing else, you can only move up, away from the corner. Before you move, picture the new tile filling the last gap.
task_block = Keep the { $tile } in its corner for { $moves } moves. Beware of a solid block.
topic_comeback = Win the corner back
idea_comeback = If the largest tile gets out, bring it back before anything else. Clear the corner, or merge away what is in it, and slide the tile in.
task_comeback = Get the { $tile } back into a corner.
topic_crowd = Get out of a crowded board
idea_crowd = When few cells are free, slow down. Choose a move after which a merge is ready, whatever tile comes.
task_crowd = Clear the board until { $free } cells are free.
lesson_good = Good. { $why }
lesson_passable = { $played } will do. { $why }
lesson_weaker = { $played } will do, but { $better } is better. { $why }
lesson_finishes = { $better } would finish the task at once.
lesson_empties_row = It takes tiles out of the { $row }.
lesson_taken_back = Not { $direction }. { $why } Try again.
lesson_board_done = { $answer } That does it!
lesson_board_spent = { $answer } That is enough moves on this board, so we go on.
lesson_result = You did { $solved } of { $tasks } tasks, and found { $found } of { $moves } moves at the first try.
ladder_no_games = Finish a game without help to see where you stand. Your first goal is { $goal }.
ladder_below = Your first goal is to make { $goal } in half of your games.
ladder_standing =
    You made { $tile } in { $games ->
        [one] your last game
       *[other] { $made } of your last { $games } games
    }. Your next goal is { $goal }.

## Drills

drill_solved = You solved { $solved } of { $tried } at the first try.
drill_none_answered = No board was answered.
drill_some_missed = { $count } Those missed come back next time.
drill_best = Solved: { $played } is best. { $why }
drill_good = Solved: { $played } is good. The coach plays { $better }. { $why }
drill_wrong = Not { $played }. { $why } { $better } was the move.
schedule_empty = You have not practised any board yet.
schedule_due = Boards solved: { $solved }. Due now: { $due }.
schedule_resting =
    Boards solved: { $solved }. The next is due { $days ->
        [one] within a day
       *[other] in { $days } days
    }.

## Locked endgames

lock_wrong_size = only a board of 4x4 can be locked, and this one is { $size }
lock_no_such_tile = the board has no { $tile } to lock
lock_too_many_free_cells = the lock leaves { $free } cells free, and at most { $most } can be solved: lock a smaller tile
lock_too_large = a locked tile is limited to { $most }, so not { $tile }: lock a smaller tile
lock_pair = two { $tile }s lie side by side, so they cannot be kept in place: merge them first
why_lock_merges = It merges the { $tile }.
why_lock_best = It leaves the best chance to merge the { $tile }.
why_lock_only = Every other move loses the chance to merge the { $tile } in its place.
why_lock_lost = No move leaves a chance to merge the { $tile } in its place.
move_lock_chance = It leaves a chance of { $chance }, and { $better } leaves { $best }.
formation_title =
    { $name ->
        [block8] Block of eight
        [snake8] Snake of eight
        [block7] Block of seven
       *[other] Block of six
    }
ending_title = { $formation }, to { $goal }
practice_task = Merge the { $tile } with a second one. Until then, it and the larger tiles must not move.
practice_won = You made the { $goal }.
practice_lost = The { $tile } can no longer merge in its place.
practice_shifts = { $played } would shift a locked tile, so it is taken back.
practice_as_good = { $played } was about as good as { $better }.
practice_account = { $verdict } The chances were: { $chances }.
practice_no_choice = You have had no choice to make yet.
practice_result = You matched perfect play on { $matched } of { $choices } choices ({ $rate }). Rounds won: { $rounds_won } of { $rounds_played }. Errors kept for the drills: { $errors }.

## Errors in a saved game or a backup

saved_game_sides = the sides of a game are limited to 2 to 16
saved_not_a_number = { $field } must be a whole number from 0 to 2^64 - 1
saved_wrong_score = the moves do not lead to the stored score
saved_unreadable_move = move { $number } cannot be read
saved_at_move = move { $number }: { $cause }
saved_target = the target
saved_seed = the game number
saved_score = the score
backup_damaged = the backup is damaged or cut short ({ $cause })
backup_newer = it is from a newer version of the app
backup_unreadable = it cannot be read ({ $cause })
backup_bad_moves = its moves cannot be read
backup_bad_dates = a date or a time in it is impossible
backup_game = game { $number }: { $cause }
backup_card = exercise { $number }: { $cause }
backup_puzzle = puzzle { $number }: { $cause }

## The page's errors

page_move_limit = the number of moves is limited to 0 to { $most }
page_engine_failed = { $error }

## Drawings of moves, in the terminal

drawing_no_moves = no moves
drawing_before = before
drawing_after = after
drawing_idle = nothing can move
drawing_no_merge = no merge
drawing_score = score +{ $gained }
drawing_heading = Move { $number } of { $total }: { $toward }
drawing_key = * marks the tiles that merge, and the tiles that they make.
drawing_columns = { $title }, columns { $first }-{ $last }

## The judge: its command and its progress

stress_progress_building = building
stress_one_source = give one source file, or put -- before a command: { $program } stress -- { $python } main.py
stress_saved = saved { $path }.in and .out
stress_progress_cases = cases
stress_progress_runs = runs
stress_progress_directions = testing each direction
stress_progress_mistake = looking for the mistake
stress_progress_shrinking = shrinking: { $side }x{ $side }, { $tiles } tiles (Ctrl-C shows it)
stress_progress_line = looking for the line
stress_progress_failure = case { $cases } fails; { $work }

## The judge: errors in building a solution

build_not_a_source = { $name } is not a source file (.cpp, .c, .py, .java, .kt, .js, .rs or .go); to run any other program, put its command after --
build_no_mingw = { $name }: cannot find { $tool } on the PATH; install MinGW, or give the .exe that Visual Studio or Dev-C++ built
build_no_tool = { $name }: cannot find { $tool } on the PATH; install it, or put your own command after --
build_timeout = { $name }: { $tool } did not finish within { $seconds } s
build_error =
    { $name }: compile error from { $tool }:
    { $printed }

## The judge: verdicts

stress_pass = Pass:
stress_all_agreed = { $verdict } { $cases } of { $cases } cases agreed ({ $setting }).
stress_no_proof = That is evidence, not proof. Another --seed or a larger --count tries other boards.
stress_wrong_answer = Wrong answer
stress_stray_output = Stray output
stress_stray_and_wrong = Stray output and a wrong answer
stress_crash = Crash
stress_timeout = Timeout
stress_failure = { $verdict } at case { $cases } ({ $setting }). The simplest failing input found:
stress_answers =
    Right answer: { $expected }
    Your output:  { $got }
stress_moves_so_far = The moves up to there, by the rules
stress_there_from_the_start = The { $expected } is there from the start, and { $moves } moves cannot make a larger tile.
stress_how_to_make = How to make { $expected }
stress_stopped_at_limit = It was stopped at the time limit; the judge allows 1 s. To wait longer, give --time-limit.
stress_never_ends = It was stopped at the time limit. On a board this small, that means a loop or a recursion that never ends.
stress_flooded = It was stopped after printing 1 MiB. The judge wants one number and nothing else.
stress_one_number = The judge wants one number and nothing else. Remove the debugging output, or send it to standard error.
stress_last_number_wrong = It prints more than the answer, which the judge does not allow. The number that seems to be its answer is wrong too, and the rest of this report is about that number.
stress_not_a_number = The judge wants the answer as a plain whole number, on standard output.
stress_no_output = (nothing)
unreachable_no_tile = every tile is a power of two.
unreachable_sum = all the tiles together come to { $sum }, and no move adds to that.
unreachable_too_small = a tile at most doubles in a move, so within the limit of { $moves } only tiles of { $smallest } and up could be part of it, and they come to { $sum }.
unreachable_too_many_moves = the shortest way, { $letters }, takes { $count } moves, and the limit is { $moves }.
unreachable_blocked = there are tiles enough, but no sequence of up to { $tried } moves brings them together.
unreachable_sentence = Why not { $claimed }: { $reason }

## The judge: notes on time and memory

stress_note = note
stress_slowest = the slowest case ({ $side }x{ $side }) took about { $seconds } s here, { $against } the judge's 1 s
stress_memory_exact = { $megabytes } MB ({ $side }x{ $side })
stress_memory_at_most = at most { $megabytes } MB
stress_memory = peak memory was { $amount }, { $against } the judge's { $limit } MB
stress_shrinking_stopped = shrinking stopped after { $seconds } s, so the same seed may show another board next time; a longer --shrink-time may find a simpler one
stress_over = OVER
stress_within = within

## The judge: places in the solution's code

code_unread_input = It never reads standard input, which is where the judge gives the board.
code_opens_a_file = This line opens a file instead; take it out before you submit:
code_may_open_a_file = It may read a file instead, or end before it gets that far.
code_ended_silently = It ended with { $status }, and nothing on standard error.
code_ended = It ended with { $status }. From its standard error:{ $errors }
code_endless_recursion = The recursion never ends. Check that the depth grows with each call, and that the function returns when it reaches the limit.
code_crashes_on_sample = It also crashes, on the sample:
code_crashes_on_input = It also crashes, on this input:
code_no_sanitizers = It could not be run with the address and undefined-behaviour sanitizers here, so its use of memory is unchecked.
code_sanitizers_clean = The address and undefined-behaviour sanitizers found nothing.
code_failing_input = the failing input
code_crashing_input = the input that crashes it
code_sample = the sample
code_input_below = the input below
code_sanitizers_stop = Built with sanitizers, it stops on { $input }:
code_out_of_range = That is an index outside its array.
code_warnings = The compiler warns:

## The judge: the diagnosis

diagnosis_mistake = Mistake
diagnosis_second_mistake = Second mistake
diagnosis_candidate = Possible mistake
diagnosis_or = Or else: { $text }
diagnosis_predicts = This predicts all { $runs } of your answers, { $wrong } of them wrong.
diagnosis_cannot_tell = The runs cannot tell these possible mistakes apart. Each fits all { $runs } of your answers, { $wrong } of them wrong.
diagnosis_predict_together = Together they predict all { $runs } of your answers, { $wrong } of them wrong. Neither does alone.
diagnosis_should_be = should be
diagnosis_you_get = you get
diagnosis_unknown = No known mistake, and no pair of them, predicts all of your answers. What the runs show:
diagnosis_directions = On boards whose answer hangs on the slide in one direction:
diagnosis_score = { $right } of { $tried } right
diagnosis_too_low = Every wrong answer is too low ({ $low } so far): it misses a sequence or a merge.
diagnosis_too_high = Every wrong answer is too high ({ $high } so far): it makes a merge or a move too many, or a tile from nothing.
diagnosis_both_ways = The wrong answers go both ways ({ $low } too low, { $high } too high), so it reaches boards that the rules do not.
diagnosis_misses_start_tile = It can answer less than a tile of the input. Check that the answer looks at every cell, that it is recorded where a branch ends early, and that no slide loses a tile.
diagnosis_needs_much = It fails only on large boards or with large tiles. Look for an array or a loop that is too short, or a limit on a tile's value.
diagnosis_search = So the slides look right. Look at the search: its depth, its pruning, and how it restores the board and records the answer.
diagnosis_slide = So look at the slide, for these moves: { $wrong }.
diagnosis_never_right = These moves hardly ever work: { $never }. Either their slide is wrong, or the search does not try them on the board as given, as when its branches share a shallow copy.

## The judge: known mistakes

mistake_list_and = { $first } and { $second }
mistake_some_directions = { $flaw } Moves { $some } have this fault; the others do not.
mistake_too_few_moves = The search goes to a depth of { $limit }. Check where it starts counting and where it stops, and that --moves is that of your problem. Pruning that counts too few moves left has the same effect.
mistake_too_many_moves = The search goes to a depth of { $limit }. Check where it starts counting and where it stops, and that --moves is that of your problem.
mistake_list_or = { $first } or { $second }
mistake_missing_direction = No move { $some } is ever made. Either the loop over the directions leaves it out, or its slide does nothing, or slides another way.
mistake_one_copy = The four moves are made one after another on the same copy. Copy the board anew for each direction.
mistake_shared_rows = The branches of the search share the rows of one board, so what one does stays for the next. Either the board is not copied, or the copy is shallow: b[:], list(b), b.copy() and clone() make a new list of the same rows. Copy each row, as in [row[:] for row in b].
mistake_one_backup = All calls share one backup of the board, so a deeper call overwrites it. Give each call a backup of its own.
mistake_left_rotated = When a move changes nothing and is skipped, the board stays rotated, so some direction is never tried.
mistake_wrong_turn = The board is turned to make each move, and one of the turns is wrong: one wall comes up twice and another never. Print each turn of a board of different numbers, and look for a mirror image.
mistake_real_moves_only = The answer is recorded only after a move that changes the board, or only at full depth, which a stuck board never reaches. Start it at the largest tile of the input.
mistake_merges_only = The answer is recorded only when tiles merge. Start it at the largest tile of the input.
mistake_never_updates = What the search finds never reaches the answer. Look for a returned value that is thrown away, a local variable that hides the global one, or a search that ends before its first move.
mistake_one_branch = Only one sequence of moves reaches the answer. Either each branch overwrites it, where it should take the larger of the two, or the loop over the directions returns after the first.
mistake_full_depth = The answer is recorded only at full depth, so it misses what a branch made earlier, or before it was cut short. Record it at every depth.
mistake_max_of_max = The answer is taken from one row. max(max(board)) picks a row by its first tiles, and the largest tile may be in another. Write max(map(max, board)).
mistake_edge_not_counted = The search for the largest tile leaves out some rows or columns. Check the bounds and the indentation of its loops.
mistake_visited = A board that was seen before is skipped, though more moves are left now than then. Keep the depth with each board and search again when it is less, or search breadth first.
mistake_bound = The pruning cuts branches that could still win. It acts as if it stopped where { $cut }. The largest tile can double in every move, so stop only where (largest << moves left) <= best so far.
mistake_idle_ends_loop = A move that changes nothing ends the loop over the directions, so the later ones are not tried. Use continue there, not return or break.
mistake_bound_linear = largest * 2 * moves left <= best so far
mistake_bound_behind_answer = largest{ $times } < best so far
mistake_bound_behind_depth = largest{ $times } < the best seen at this depth
mistake_bound_not_ahead = largest <= the best seen at this depth
mistake_bound_behind_next = largest * 2 < the best seen one move deeper
mistake_no_repeat = The same move is never made twice in a row. But the tiles that one move makes can merge in the next.
mistake_no_opposite = A move is never followed by its opposite. But that does not undo it: merges stay, and the tiles line up anew.
mistake_combinations = The directions are tried as combinations, so none comes back once it is passed. Their order matters: start the loop from the first direction at every depth.
mistake_stops_without_merge = A branch ends when moves merge nothing ({ $run } in a row). But such moves can line tiles up for a later one.
slide_chains_forward = A tile that a merge has just made merges again with the next one: 2 2 4 becomes 8, not 4 4.
slide_cascades_back = A tile that a merge has just made merges again with the one before it: 4 2 2 becomes 8, not 4 4.
slide_chains_and_cascades = Tiles keep merging within one move: 2 2 4 and 4 2 2 both become 8, not 4 4.
slide_chains_across_gap = A tile that a merge has just made merges again if a gap follows it: 2 2 0 4 becomes 8, not 4 4. An empty cell must not clear the mark that a tile has merged.
slide_far_pair_first = Of three equal tiles, the pair far from the wall merges. The pair nearest the wall must: scan from the wall outward.
slide_gap_blocks_merge = Equal tiles with a gap between them do not merge. Close the gaps before merging.
slide_leaves_holes = The hole that a merge leaves is not closed. Slide again after merging.
slide_far_cell_stays = The cell farthest from the wall never moves. Check the bounds of the loop along a line.
slide_far_cell_lost = The tile farthest from the wall is dropped. Check the bounds of the loop along a line.
slide_wall_cell_stays = Nothing moves into the cell at the wall. Check the bounds of the loop along a line.
slide_first_line_stays = The first row or column never slides. Check the bounds of the loop over the lines.
slide_last_line_stays = The last row or column never slides. Check the bounds of the loop over the lines.
slide_one_merge_only = Only one pair in a line merges: 2 2 8 8 becomes 4 8 8, not 4 16.
slide_compares_by_twos = Tiles are compared two by two, so 4 2 2 stays as it is. When two tiles differ, compare the second with the next.
slide_never_merges = No merge makes a larger tile: equal tiles do not merge, or the tile that is left is not doubled.
slide_tile_left_behind = A tile that moves or merges also stays in its old cell. Clear that cell, or build each line anew from zeroes.
slide_merges_through_tile = Equal tiles merge although another stands between them. Stop looking at the first tile in the way.

## The judge: where a mistake first shows

divergence_top_to_bottom = {" "}(top to bottom)
divergence_wrong_line = It parts from the rules at { $step }, in { $lane }{ $order }:
divergence_move = move { $number } ({ $toward }) of { $sequence }
