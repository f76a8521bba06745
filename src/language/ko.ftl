### The Korean sentences. `en.ftl` explains the format.
###
### A particle depends on the sound before it, so none follows a number directly:
### write `{ $tile } 타일을`.

## Boards and games

direction_up = 위쪽
direction_down = 아래쪽
direction_left = 왼쪽
direction_right = 오른쪽
cell = { $row }행 { $col }열
not_a_move = 이동이 아닙니다({ $found }). 글자(LLUR), 단어(left,up), 숫자(0 위, 1 아래, 2 왼쪽, 3 오른쪽) 중 하나로 쓰세요
tile_not_a_power_of_two = 타일이 아닌 수입니다({ $number }). 타일은 2, 4, 8, 16과 같은 2의 거듭제곱입니다
tile_too_large = 타일이 너무 큽니다. 한도는 2^40 = { $limit }입니다
size_malformed = 크기는 4처럼 한 변의 길이로 쓰거나, 3x5처럼 행x열로 씁니다
size_out_of_range = 보드의 한 변은 1부터 { $limit }까지입니다
board_ragged = { $row }행은 { $found }칸인데 첫 행은 { $expected }칸입니다
board_tile = { $cell }: { $cause }
odds_malformed = 비율은 9:1처럼 2가 나올 몫과 4가 나올 몫을 정수 두 개로 씁니다
odds_both_zero = 비율이 0:0이면 아무 타일도 나올 수 없습니다
odds_too_large = 비율의 두 수는 합이 2^64보다 작아야 합니다
setup_size = { $size } 보드에서는 게임을 할 수 없습니다. 한 변은 2부터 16까지입니다
setup_no_tiles = 타일이 없는 보드로는 게임을 시작할 수 없습니다
unknown_rules = 규칙은 thirds 또는 classic입니다
turn_idle = 여기서는 { $direction }으로 밀어도 바뀌는 것이 없습니다
turn_not_empty = { $cell }은 빈칸이 아니어서 타일이 나올 수 없습니다
turn_impossible_tile = 이 게임에서는 { $tile } 타일이 새로 나올 수 없습니다
mark_undo = 되돌리기
mark_hints = 힌트
mark_autoplay = 자동 플레이
mark_set_start = 시작 보드 지정
mark_coach = 코치
mark_elsewhere = 외부 게임

## The daily game

daily_not_a_date = 날짜는 2027-01-31처럼 연-월-일로 씁니다(1970년부터 2999년까지)
daily_title = tilt2048 오늘의 게임 { $day }
daily_unfinished = 진행 중
daily_attempt = { $attempt }번째 도전
daily_marks = { $marks } 사용
daily_streak = { $streak }일 연속
daily_time = , { $time }
daily_figures = { $score }점, 최대 타일 { $tile }, { $turns }수{ $time }

## The daily puzzle

puzzle_title = tilt2048 오늘의 퍼즐 { $day }
puzzle_task = { $moves }번 밀어 { $goal } 만들기
puzzle_rules = 새 타일은 나오지 않습니다. 기회는 { $tries }번이고, 매번 어디까지 맞았는지 알려 줍니다.
puzzle_moves_left = { $left }번 남았습니다.
puzzle_out_of_moves =
    이동을 다 썼습니다. { $right ->
        [0] 첫 수부터 틀렸습니다.
       *[other] 처음 { $right }수는 맞았고, 그다음 수가 틀렸습니다.
    }
puzzle_next_try =
    { $right ->
        [0] 처음부터 다시 하세요.
       *[other] 처음 { $right }수는 맞았습니다. 거기서부터 이어 가세요.
    }
puzzle_ruled_out = 여기서 틀린 수: { $wrong }.
puzzle_solved =
    { $number ->
        [1] 한 번에 풀었습니다!
       *[other] { $number }번째 도전에서 풀었습니다!
    }
puzzle_failed = 이번에는 풀지 못했습니다.
puzzle_pieces = { $goal } 타일의 재료는 { $tiles }입니다.
puzzle_joins = { $direction }으로 밀면 { $tile } 타일 둘이 합쳐져 { $made } 타일이 됩니다.
puzzle_joins_several = { $direction }으로 밀면 여러 쌍이 한꺼번에 합쳐져 { $tiles } 타일이 됩니다.
puzzle_prepares =
    { $direction }으로 밀면 필요한 타일이 생기지는 않지만, { $is_next ->
        [true] 다음 수에 { $tile } 타일 둘을 합칠 수 있습니다
       *[false] { $tile } 타일 둘이 모이기 시작합니다
    }.
puzzle_lure = { $lure }으로 밀면 더 많이 합쳐지지만 { $goal } 타일은 만들 수 없습니다.
puzzle_only_move = 다른 수로는 안 됩니다.
puzzle_made = { $goal } 타일을 만들었습니다. 더 짧은 수순이 없고 { $moves }번으로 더 큰 타일을 만들 수도 없다는 것을 풀이기가 증명했습니다.

## Why tiles merge as they do

lane_row = { $number }행
lane_column = { $number }열
remark_only_once =
    { $lane }에 새로 생긴 { $tile } 타일은 바로 { $side ->
        [up] 위
        [down] 아래
       *[other] 옆
    }의 { $both_new ->
        [true] 새 { $tile }
       *[false] { $tile }
    } 타일과 합쳐지지 않습니다. 타일은 한 번의 이동에서 한 번만 합쳐집니다.
remark_nearest_first = { $lane }의 { $tile } 타일 가운데 { $wall } 벽에서 가장 먼 것이 남습니다. 벽에 가까운 쌍이 먼저 합쳐집니다.
remark_more_places = { $sentence } (다른 { $more }곳도 마찬가지입니다.)

## Errors in a record or a replay

record_at_line = { $line }번째 줄
record_at_line_and_move = { $line }번째 줄: { $turn }번째 수
record_at_opening = 리플레이의 시작
record_at_turn = { $turn }번째 수
record_no_signature = 기보가 아닙니다. 기보의 첫 줄은 `{ $signature } { $version }`이고, 2048verse 리플레이는 `4x4-1_`이나 `replay_`처럼 시작합니다
record_not_text = NUL 문자가 있습니다. 텍스트가 아니거나 BOM이 없는 UTF-16입니다. 기보를 UTF-8로 저장하세요
record_version = 기보의 버전은 { $found }인데, 이 프로그램이 읽는 버전은 { $version }입니다
record_no_field = `{ $name }` 항목과 그 값이 와야 합니다
record_cut_short = 기보가 `{ $name }` 앞에서 잘렸습니다
record_no_start = `opening` 또는 `start` 항목과 보드가 와야 합니다
record_other_opening = 이 규칙과 시드의 첫 보드는 { $board }입니다
record_no_turn = 번호, 이동, 새 타일, 그 행과 열이 와야 합니다
record_misnumbered = 줄의 번호가 { $number }입니다
record_several_moves = 한 줄에는 U, D, L, R 중 하나만 씁니다
record_place = 행과 열은 1부터 셉니다
record_not_a_number = 2^64보다 작은 0 이상의 정수가 아닙니다({ $word })
record_after_end = `end` 뒤에 내용이 더 있습니다
record_replay_size = 보드의 한 변은 2부터 8까지입니다
record_no_opening = 처음 두 타일이 나오기 전에 끝납니다
record_part_turn = 리플레이가 잘렸습니다. 한 수는 세 글자입니다
record_replay_tile = 새 타일이 2도 4도 아닙니다
record_off_board = 새 타일의 자리({ $cell })가 보드 밖입니다
record_replay_digit = 이런 리플레이에 올 수 없는 글자입니다({ $found })

## Errors in a board that is read

read_no_board = 보드가 없습니다. 첫 줄에 3처럼 크기를 쓰고, 그 아래에 한 줄에 한 행씩 쓰세요
read_not_text = NUL 문자가 있습니다. 텍스트가 아니거나 BOM이 없는 UTF-16입니다. 텍스트는 UTF-8로, 스프레드시트는 CSV로, 스크린샷은 PNG, JPEG 또는 WebP로 저장하세요
read_too_long = 보드 하나의 텍스트는 제목과 빈 줄을 포함해 1 MiB까지입니다
read_like_exponents = { $cause }. 이 수들은 지수(2는 1, 4는 2, 8은 3)로 보입니다
read_no_exponent = { $cell }: 지수로는 너무 큽니다({ $number }). 한도는 40입니다
read_game = 보드가 아니라 게임 전체의 기보입니다
read_code_length = 보드 코드는 앞의 0을 포함해 16, 9, 12, 8자리 중 하나인데 { $digits }자리입니다
read_other_size = 이 보드는 { $found }인데 위에 적힌 크기는 { $expected }입니다
read_not_row_number = 여기에는 위 보드의 { $number }행이 와야 합니다
read_other_band = 이 열들은 위의 열들과 행의 수가 다릅니다
read_not_a_cell = 칸에 올 수 없는 값입니다({ $word }). 타일(2, 4, 8 등)을 쓰고, 빈칸은 0으로 쓰세요
read_row_length =
    이 행은 너무 { $is_short ->
        [true] 짧습니다
       *[false] 깁니다
    }. { $expected }칸이어야 하는데 { $found }칸입니다
read_missing_row = 행이 모자랍니다. 크기는 { $size }인데 보드가 { $found }행에서 끝납니다
read_extra_row = 행이 하나 더 있습니다. 위의 보드는 이미 끝났고, 다음 보드에는 크기 줄이 필요합니다
read_size_or_answer = 이 수({ $number })는 뒤에 오는 보드의 크기가 아닙니다(한 변은 1부터 32까지). 답이라면 `답: { $number }`처럼 쓰세요
read_one_line = 한 변이 { $side }인 보드를 한 줄에 쓰려면 크기 뒤에 { $area }칸이 와야 하는데 { $found }칸입니다
read_ambiguous = 보드가 하나인지 여럿인지 알 수 없습니다. 보드마다 2x3처럼 크기 줄을 붙이세요
read_row_or_label = 잘못 입력한 행일 수 있습니다. 제목이라면 보드에 2x3처럼 크기 줄을 붙이세요
read_other_margin = 이 행은 맨 앞의 주석이나 인용 표시가 위의 행과 다릅니다
read_too_deep = 보드라고 하기에는 괄호가 너무 깊이 겹쳐 있습니다
read_wrong_bracket = 닫는 괄호가 여는 괄호와 맞지 않습니다
read_open_bracket = 이 줄에서 연 괄호가 닫히지 않았습니다
read_open_quote = 따옴표가 닫히지 않았습니다
read_no_value = 쉼표 앞에 값이 없습니다
read_no_name = 쌍점 앞에 이름이 없습니다
read_no_board_field = 이 객체에는 "board"가 없고, 원작의 gameState도 아닙니다
read_ragged_columns = 이 gameState는 열의 길이가 서로 다릅니다
read_not_a_list = 보드는 수의 목록인 행들의 목록이거나, 9, 16, 25칸처럼 제곱수 칸의 목록 하나여야 합니다
read_list_for_cell = 칸에는 목록이 아니라 수가 와야 합니다

## Errors in a screenshot

picture_too_large = 그림이 너무 큽니다. { $width }×{ $height } 픽셀인데, 한도는 { $millions }메가픽셀입니다
picture_damaged = 그림을 해독할 수 없습니다: { $cause }
picture_no_board = 이 그림에서 보드를 찾지 못했습니다. 숫자마다 타일이나 테두리가 있는 3×3~8×8 격자가 모두 보여야 합니다
picture_cut_short = 보드의 일부가 잘렸거나 가려진 것 같습니다. 보드 전체가 보이게 스크린샷을 찍으세요
picture_unsure =
    확실하게 읽지 못한 칸이 있습니다: { $cells }
    { $rows }

## Notes on how a board was read

note_label = 제목으로 보고 건너뛰었습니다
note_answer = 답이나 점수로 보고 건너뛰었습니다
note_padding = 빈 필드를 여백으로 보고 건너뛰었습니다(크기 줄이 있으면 칸으로 읽습니다)
note_header = 열 번호로 보고 건너뛰었습니다
note_index = 각 행의 맨 앞을 행 번호로 보고 건너뛰었습니다
note_margin = 각 행 맨 앞의 주석이나 인용 표시를 건너뛰었습니다
note_beside = 표 옆의 글을 건너뛰었습니다
note_blank_column = 행 끝의 구분자를 빈칸 하나로 읽었습니다(크기 줄이 있으면 버립니다)
note_side_and_cells = 한 변의 길이와 그 칸들로 읽었습니다(크기 줄을 { $other }처럼 붙이면 행으로 읽습니다)
note_size_pair = { $size } 크기로 읽었습니다(그 위에 크기 줄을 { $other }처럼 붙이면 행으로 읽습니다)
note_flat = { $area }칸을 { $size } 보드로 읽었습니다(크기 줄을 { $other }처럼 붙이면 한 행으로 읽습니다)
note_long_flat = { $area }칸을 { $size } 보드로 읽었습니다(크기 줄을 붙이면 다른 모양으로 읽습니다)
note_large_square = 이 줄들을 { $size } 보드 하나로 읽었습니다(크기 줄을 { $other }처럼 붙이면 줄마다 보드 하나로 읽습니다)
note_row_of_four = 4칸을 한 행으로 읽었습니다(크기 줄을 2x2처럼 붙이면 정사각형으로 읽습니다)
note_code = { $size } 보드의 코드로 읽었습니다(크기 줄을 붙이면 다르게 읽습니다. 4x4 코드는 16자리입니다)
note_walls = f를 서로 다른 큰 타일로 읽어서 서로 합쳐지지 않습니다(숫자로 쓴 행이면 32768로 읽습니다)
note_rectangle = 크기 줄이 없어 정사각형이 아닌 { $size } 보드로 읽었습니다

## The coach's figures

figure_one_in = { $times }분의 1
figure_under_one_in_a_million = 100만분의 1 미만
figure_seconds = { $seconds }초
figure_minutes_and_seconds = { $minutes }분 { $rest }초

## Grades of a move

grade_best = 최선
grade_good = 좋은 수
grade_inaccuracy = 부정확한 수
grade_mistake = 실수
grade_blunder = 큰 실수
move_only = { $played }이 유일한 수였습니다.
move_not_judged = 엔진이 이 보드를 판단할 수 없어 { $played }은 평가하지 않습니다.
move_riskier = { $played }은 { $better }보다 위험했습니다.
move_best = { $played }이 최선이었습니다.
move_good = { $played }도 좋은 수였습니다. 코치는 { $better }을 고릅니다.
move_engines_own = { $played }은 엔진의 수이지만, 사람에게는 { $better }이 더 쉽습니다.
move_flawed = { $played }은 { $grade }였습니다. { $better }이 더 나았습니다.
move_feared = 간단한 이유는 없지만, 그 뒤 { $place }에 { $tile } 타일이 나오면 이어 가기 어렵습니다.
move_feared_turn = { $direction }, 이어서 { $tile } 타일
move_warning = { $played }으로 밀기 전에 다시 생각해 보세요. { $why }
move_costs_points = 평균 { $points }점을 잃습니다.
move_costs_chance = 엔진이 { $goal } 타일을 만들 확률이 { $best }에서 { $played }로 떨어집니다.
move_costs_risk = 엔진이 머지않아 질 위험이 { $best }에서 { $played }까지 오릅니다.
move_thinking_time = { $time } 만에 둔 수입니다.

## What was wrong with a move

home_row =
    { $wall ->
        [up] 맨 윗줄
        [down] 맨 아랫줄
        [left] 맨 왼쪽 줄
       *[right] 맨 오른쪽 줄
    }
fault_instant_loss = 곧바로 게임이 끝날 확률이 { $risk }입니다. { $better }은 { $less }입니다.
fault_dead_end = 다음에 어떻게 두어도 { $certain_tiles }수 안에 질 확률이 { $risk }입니다. { $better }은 { $less }입니다.
fault_no_risk = 0%
fault_leaves_corner = { $tile } 타일이 구석에서 빠져나옵니다. { $better }으로 밀면 그대로 남습니다.
fault_missed_corner = { $tile } 타일이 구석 밖에 남습니다. { $better }으로 밀면 구석에 들어갑니다.
fault_closes_way_back = { $tile } 타일을 구석으로 되돌리기 어려워집니다. { $better }으로 밀면 다음 수에 갈 길이 열립니다.
fault_merges_outside_corner = { $made } 타일이 구석 밖에서 만들어집니다. { $better }으로 밀면 { $tile } 타일이 구석에 있습니다.
fault_forced_move = 타일이 한 덩어리로 뭉쳐, { $chance } 확률로 { $tile } 타일을 구석에서 빼내는 수만 남습니다. { $better }이 더 안전합니다.
fault_opens_row =
    { $row }에 작은 타일이 끼어들 빈칸이 남습니다. { $better }으로 밀면 { $is_full ->
        [true] 그 줄이 꽉 찹니다
       *[false] 빈칸이 더 적습니다
    }.
fault_outgrows_chain = { $row } 밖에 { $due } 타일이 생기고, { $tile } 타일이 그 길을 막습니다. { $better }으로 밀면 사슬의 순서가 유지됩니다.
fault_missed_link = 사슬에 필요한 { $tile } 타일을 놓칩니다. { $better }으로 밀면 { $row }에 만들어집니다.
fault_pulls_link = { $tile } 타일이 사슬의 제자리에서 빠져나옵니다. { $better }으로 밀면 그대로 남습니다.
fault_missed_place = { $tile } 타일이 사슬 밖에 남습니다. { $better }으로 밀면 { $row }의 제자리에 들어갑니다.
fault_parts_chain =
    { $were_linked ->
        [true] { $smaller } 타일이 { $larger } 타일에서 떨어집니다. { $better }으로 밀면 둘이 나란히 남습니다.
       *[false] { $smaller } 타일이 { $larger } 타일과 떨어진 채 남습니다. { $better }으로 밀면 둘이 나란히 놓입니다.
    }
fault_buries_tile = { $tile } 타일이 훨씬 큰 타일들 사이에 갇힙니다. { $better }으로 밀면 갇히지 않습니다.
fault_leaves_edge =
    { $was_inner ->
        [true] { $tile } 타일이 가운데에 남습니다. { $better }으로 밀면 가장자리로 갑니다.
       *[false] { $tile } 타일이 가운데로 끌려 나옵니다. { $better }으로 밀면 가장자리에 남습니다.
    }
fault_parts_pair = { $better }으로 밀면 합쳐질 { $tile } 타일 두 개를 떼어 놓습니다.
fault_puts_off_merge = 사슬의 { $tile } 타일 두 개를 합치지 않고 둡니다. { $better }으로 밀면 합쳐집니다.
fault_crowds = 빈칸이 { $free }개만 남습니다. { $better }으로 밀면 { $tile } 타일 두 개가 합쳐져 { $more }개가 남습니다.
fault_missed_pair = 바로 합칠 수 있는 { $tile } 타일이 없습니다. { $better }으로 밀면 두 개가 한 줄에 놓입니다.
fault_later_loss = 막다른 길로 향합니다. { $moves }수 안에 질 확률이 { $odds }.
fault_later_jam = 합칠 타일이 너무 적게 남습니다. { $moves }수 뒤에 보드가 가득 찰 확률이 { $odds }.
fault_later_corner = 안전한 수가 모자라게 됩니다. { $moves }수 안에 { $tile } 타일이 구석을 벗어날 확률이 { $odds }.
fault_later_chain = 사슬이 위태로워집니다. { $moves }수 안에 작은 타일이 사슬을 막을 확률이 { $odds }.
fault_later_merge = 다음 { $tile } 타일이 늦어집니다. { $moves }수 안에 그 타일을 만들 확률이 { $odds }.
fault_in_trials = { $played }이지만, { $better }은 { $other }입니다
often_hardly_ever = 5% 미만
often_nearly_always = 95% 이상
often_about = 약 { $percent }%

## Why to make a move

why_stuck = 이 보드는 어느 쪽으로도 움직이지 않습니다.
why_only_move = 둘 수 있는 유일한 수입니다.
why_avoids_instant_loss = 곧바로 게임이 끝날 확률이 { $risk }인 { $other }보다 안전합니다.
why_avoids_dead_end = 빠져나갈 길이 남습니다. { $other }으로 밀면 { $certain_tiles }수 안에 질 확률이 { $risk }입니다.
why_keeps_corner = { $tile } 타일이 구석에 그대로 남습니다.
why_takes_corner = { $tile } 타일이 구석에 들어갑니다.
why_opens_way_back = { $tile } 타일이 구석으로 갈 길이 열립니다.
why_avoids_block = 다음에도 안전한 수가 남습니다. { $other }으로 밀면 꽉 찬 덩어리가 되어 { $tile } 타일이 밀려날 수 있습니다.
why_fills_row = { $row }이 꽉 차서 큰 타일들이 밀리지 않습니다.
why_adds_to_row = 작은 타일이 끼어들지 못하도록 { $row }을 채웁니다.
why_keeps_row = { $row }에 빈칸을 만들지 않습니다.
why_keeps_order = { $row }의 사슬이 순서대로 유지됩니다.
why_builds_link = 사슬에 필요한 { $tile } 타일이 { $row }에 만들어집니다.
why_keeps_link = { $tile } 타일이 사슬의 제자리에 남습니다.
why_places_link = { $tile } 타일이 { $row }의 제자리에 들어갑니다.
why_links =
    { $smaller } 타일이 { $larger } 타일 옆에 { $were_linked ->
        [true] 남습니다
       *[false] 놓입니다
    }.
why_keeps_free = { $tile } 타일이 갇히지 않습니다.
why_on_edge = { $tile } 타일이 방해되지 않게 가장자리에 놓입니다.
why_merges = { $tile } 타일 두 개가 합쳐집니다.
why_lines_up = 다음에 합칠 { $tile } 타일 두 개가 한 줄에 놓입니다.
why_best_chance_to_merge = 다음 타일들이 합쳐질 가능성이 큽니다.
why_little_difference = 여기서는 어느 수도 해롭지 않습니다.
why_gives_up_corner = { $peril } 구석을 포기합니다.
why_risks_corner = { $peril } 구석을 잃을 위험을 감수합니다.
why_loosens_row = { $peril } 큰 타일의 줄을 흐트러뜨립니다.
why_peril_exact = { $other }으로 밀면 { $certain_tiles }수 안에 질 확률이 { $chance }이므로
why_peril_jam = { $other }으로 밀면 보드가 막히기 더 쉬우므로

## Kinds of fault, each with its remedy

reason_instant_loss = 바로 질 위험 감수
remedy_instant_loss = 빈칸이 하나만 남는 수라면, 거기에 2나 4가 나와도 합칠 수 있는지 확인하세요.
reason_dead_end = 막다른 길로 향함
remedy_dead_end = 보드가 붐빌 때는 다음에 합칠 타일이 남는 수를 고르세요.
reason_leaves_corner = 구석에서 벗어남
remedy_leaves_corner = 가장 큰 타일은 한 구석에 두고, 그 줄이 꽉 찼을 때만 반대쪽으로 미세요.
reason_missed_corner = 구석에 넣을 기회를 놓침
remedy_missed_corner = 가장 큰 타일이 구석 밖에 있다면, 기회가 오는 대로 구석에 넣으세요.
reason_forced_move = 꽉 찬 덩어리를 만듦
remedy_forced_move = 타일을 빈틈없는 덩어리로 쌓지 마세요. 구석에서 멀어지는 수밖에 남지 않습니다.
reason_opens_row = 큰 타일의 줄을 비움
remedy_opens_row = 가장 큰 타일들이 있는 줄은 밀리지 않도록 꽉 채워 두세요.
reason_breaks_chain = 사슬을 끊음
remedy_breaks_chain = 큰 타일은 차례로 합칠 수 있도록 구석부터 큰 순서대로 두세요.
reason_buries_tile = 작은 타일을 가둠
remedy_buries_tile = 작은 타일은 합칠 수 있도록 트인 쪽에 모아 두세요.
reason_leaves_edge = 큰 타일을 안쪽으로 끌어냄
remedy_leaves_edge = 큰 타일은 가장자리에 두세요. 가운데에 있으면 작은 타일들을 갈라놓습니다.
reason_missed_merge = 합칠 기회를 놓침
remedy_missed_merge = 보드가 차고 있거나 다른 수가 짝을 떼어 놓는다면, 합칠 수 있을 때 합치세요.
reason_missed_pair = 짝을 맞추지 않음
remedy_missed_pair = 한 수 앞을 보고, 같은 타일 두 개를 한 줄에 놓을 수 있는지 찾아보세요.
reason_blocks_merge = 합칠 길을 막음
remedy_blocks_merge = 사슬에 다음으로 필요한 큰 타일을 정하고, 그 타일을 만들 길을 열어 두세요.
reason_crowds_board = 보드가 차도록 둠
remedy_crowds_board = 한 번 합치면 다음도 합쳐지도록, 크기가 비슷한 타일끼리 모아 두세요.

## Luck

luck_one_time_in = 약 { $times }번에 1번
luck_good = 행운이었습니다. 그만큼 좋은 타일은 { $often } 나옵니다
luck_fatal = 게임을 끝냈습니다. 그만큼 나쁜 타일은 { $often } 나옵니다
luck_bad = 불운이었습니다. 그만큼 나쁜 타일은 { $often } 나옵니다
luck_sentence = { $place }에 새로 나온 { $tile } 타일은 { $effect }.

## The story of a game

story_two_sentences = { $event } { $cause }
story_no_corner = 가장 큰 타일이 구석에 자리 잡지 못했습니다. { $all }수 중 { $away }수 동안 구석 밖에 있었습니다.
story_left_corner =
    { $tile } 타일이 { $turn }번째 수에서 구석을 벗어났고, { $is_over ->
        [true] 끝내
       *[false] 아직
    } { $came_back ->
        [true] 다시 자리 잡지
       *[false] 돌아오지
    } 못했습니다.
story_made_outside_corner =
    { $tile } 타일이 { $turn }번째 수에서 구석 밖에 만들어졌고, { $is_over ->
        [true] 끝내
       *[false] 아직
    } 구석에 { $came_back ->
        [true] 자리 잡지
       *[false] 들어가지
    } 못했습니다.
story_needless = { $better }으로 밀었다면 구석을 지킬 수 있었습니다.
story_corner_taken = 해 볼 만한 수였지만, 드문 타일이 나와 길을 막았습니다.
story_forced_by = 그때는 다른 수가 없었지만, { $turn }번째 수에서 { $better }으로 밀었다면 더 안전했습니다.
story_forced =
    { $chances ->
        [0] 어느 수로도 구석을 지킬 수 없었습니다.
       *[other] 어느 수로도 구석을 지킬 수 없었지만, 되돌릴 기회를 { $chances }번 놓쳤습니다.
    }
story_traded = 그때는 이미 보드가 너무 붐벼 구석을 지킬 수 없었습니다.
story_broken_chain =
    { $turn }번째 수에서 작은 타일이 { $tile } 타일의 자리를 막았고, 사슬은 { $is_over ->
        [true] 끝내
       *[false] 아직
    } 순서를 되찾지 못했습니다.
story_safer = { $turn }번째 수에서 { $better }으로 밀었다면 더 안전했습니다.
story_began_with_luck = 시작은 { $turn }번째 수에 나온 드문 타일이었습니다.
story_filled_up =
    { $is_held ->
        [true] { $tile } 타일은 구석을 지켰지만,
       *[false] { $tile } 타일 주위로
    } { $turn }번째 수부터 보드가 가득 찼습니다.
story_way_out = 빠져나갈 가장 좋은 길은 { $turn }번째 수의 { $better }이었습니다.
story_unlucky = 잘 두었지만, { $turn }번째 수에 나온 드문 타일이 게임을 망쳤습니다.
story_no_mistake_at_end = 어느 한 실수 탓은 아닙니다.
story_no_needless_risk = 엔진이 불필요했다고 증명할 수 있는 위험은 없었습니다.
story_costliest_so_far = 게임은 아직 끝나지 않았습니다. 지금까지 가장 손해가 큰 수는 { $turn }번째 수이며, { $better }이 더 나았습니다.
story_no_mistake_so_far = 게임은 아직 끝나지 않았고, 실수도 없었습니다.
story_no_risk_so_far = 게임은 아직 끝나지 않았고, 엔진이 불필요했다고 증명할 수 있는 위험도 없었습니다.
story_remedy = 고칠 습관: { $habit }. { $remedy }

## Reviews

turning_point_bad_luck = 불운
turning_point_weaker_move = 더 약한 수
turning_point_scramble = 마지막 고비: { $gist }
review_accuracy = 정확도 { $accuracy }%
review_no_accuracy = 정확도 없음
review_accuracy_person = 정확도는 코치의 조언에 얼마나 가깝게 두었는지를 나타냅니다. 아무렇게나 두면 약 45%입니다. 80%면 2048을 만들 수 있고, 90%면 대개 만듭니다.
review_accuracy_advice = 정확도는 코치의 조언에 얼마나 가깝게 두었는지를 나타냅니다. 조언대로 두면 100%입니다.
review_accuracy_engine = 정확도는 엔진의 수에 얼마나 가깝게 두었는지를 나타냅니다. 엔진은 100%입니다.
review_accuracy_exact = 정확도는 완벽한 플레이에 얼마나 가깝게 두었는지를 나타냅니다. 완벽하면 100%입니다.
review_too_few_moves = 정확도를 매기기에는 중요한 수가 너무 적습니다.
review_cannot_judge = 이 보드에서는 엔진에 어림 규칙밖에 없어 수를 평가하지 않고, 정확히 계산되는 위험만 알려 드립니다.
review_outlook = 이 실력의 플레이어가 { $moves }수를 더 버틸 확률
progress_remedy = 고칠 습관: { $habit }({ $all }판 중 { $count }판). { $remedy }
progress_one_game = 1판의 정확도는 { $all }%입니다.
progress_few_games = { $count }판의 평균 정확도는 { $all }%입니다.
progress_many_games = 최근 { $later }판의 정확도는 { $now }%, 그 전 { $earlier }판은 { $before }%입니다.

## Lessons and the ladder

topic_corner = 구석 차지하기
idea_corner = 가장 큰 타일은 한 구석에 두세요. 거기서는 방해가 되지 않고, 맞닿은 두 벽 쪽으로 밀어도 움직이지 않습니다.
task_corner = { $tile } 타일을 구석에 넣고, { $moves }수를 둘 때까지 지키세요.
topic_row = 그 줄 채우기
idea_row = 꽉 차고 짝이 없는 줄은 밀리지 않습니다. 그러면 네 방향 중 세 방향으로 밀어도 가장 큰 타일이 구석에 남습니다.
task_row = { $row }을 짝이 남지 않게 꽉 채우세요.
topic_chain = 사슬 만들기
idea_chain = 64, 32, 16, 8처럼 줄을 큰 순서대로 두세요. 작은 쪽 끝을 키우면 사슬 전체가 구석으로 합쳐집니다.
task_chain = 사슬을 따라 합쳐서 구석에 { $tile } 타일을 만드세요.
topic_block = 꽉 찬 덩어리 피하기
idea_block = 타일이 꽉 찬 줄로만 쌓이면 구석에서 멀어지는 위쪽으로밖에 밀 수 없습니다. 밀기 전에 새 타일이 마지막 빈칸을 메우는 모습을 떠올려 보세요.
task_block = { $moves }수 동안 { $tile } 타일을 구석에 지키세요. 꽉 찬 덩어리를 조심하세요.
topic_comeback = 구석 되찾기
idea_comeback = 가장 큰 타일이 빠져나왔다면 무엇보다 먼저 되돌리세요. 구석을 비우거나 거기 있는 타일을 합쳐 없앤 뒤, 큰 타일을 밀어 넣으세요.
task_comeback = { $tile } 타일을 다시 구석에 넣으세요.
topic_crowd = 붐비는 보드에서 벗어나기
idea_crowd = 빈칸이 적을 때는 천천히 두세요. 어떤 타일이 나와도 다음에 합칠 타일이 남는 수를 고르세요.
task_crowd = 빈칸이 { $free }개가 될 때까지 보드를 정리하세요.
lesson_good = 좋습니다. { $why }
lesson_passable = { $played }도 괜찮습니다. { $why }
lesson_weaker = { $played }도 괜찮지만, { $better }이 더 낫습니다. { $why }
lesson_finishes = { $better }으로 밀면 과제가 바로 끝납니다.
lesson_empties_row = { $row }에서 타일이 빠져나갑니다.
lesson_taken_back = { $direction }은 아닙니다. { $why } 다시 해 보세요.
lesson_board_done = { $answer } 성공입니다!
lesson_board_spent = { $answer } 이 보드는 충분히 두었으니 다음으로 넘어갑니다.
lesson_result = 과제 { $tasks }개 중 { $solved }개를 해냈고, { $moves }수 중 { $found }수를 한 번에 찾았습니다.
ladder_no_games = 도움 없이 한 판을 끝내면 내 위치를 볼 수 있습니다. 첫 목표는 { $goal } 타일입니다.
ladder_below = 첫 목표는 게임의 절반에서 { $goal } 타일을 만드는 것입니다.
ladder_standing = 최근 { $games }판 중 { $made }판에서 { $tile } 타일을 만들었습니다. 다음 목표는 { $goal } 타일입니다.

## Drills

drill_solved = { $tried }문제 중 { $solved }문제를 한 번에 풀었습니다.
drill_none_answered = 답한 문제가 없습니다.
drill_some_missed = { $count } 틀린 문제는 다음에 다시 나옵니다.
drill_best = 정답입니다. { $played }이 최선입니다. { $why }
drill_good = 정답입니다. { $played }도 좋은 수입니다. 코치는 { $better }을 고릅니다. { $why }
drill_wrong = { $played }은 아닙니다. { $why } 답은 { $better }이었습니다.
schedule_empty = 아직 연습한 문제가 없습니다.
schedule_due = 푼 문제는 { $solved }개, 지금 복습할 문제는 { $due }개입니다.
schedule_resting = 푼 문제는 { $solved }개입니다. 다음 복습은 { $days }일 안에 돌아옵니다.

## Locked endgames

lock_wrong_size = 4x4 보드만 고정할 수 있는데, 이 보드는 { $size }입니다
lock_no_such_tile = 보드에 고정할 { $tile } 타일이 없습니다
lock_too_many_free_cells = 고정하고 남는 칸이 { $free }개인데, { $most }개까지만 풀 수 있습니다. 더 작은 타일을 고정하세요
lock_too_large = 고정할 타일은 { $most }까지이므로 { $tile } 타일은 안 됩니다. 더 작은 타일을 고정하세요
lock_pair = { $tile } 타일 두 개가 나란히 있어 제자리에 둘 수 없습니다. 먼저 합치세요
why_lock_merges = { $tile } 타일을 합칩니다.
why_lock_best = { $tile } 타일을 합칠 확률이 가장 높은 수입니다.
why_lock_only = 다른 수를 두면 { $tile } 타일을 제자리에서 합칠 수 없습니다.
why_lock_lost = 어떤 수를 두어도 { $tile } 타일을 제자리에서 합칠 수 없습니다.
move_lock_chance = 이 수의 확률은 { $chance }, { $better }의 확률은 { $best }입니다.
formation_title =
    { $name ->
        [block8] 8칸 블록
        [snake8] 8칸 스네이크
        [block7] 7칸 블록
       *[other] 6칸 블록
    }
ending_title = { $formation }, 목표 { $goal }
practice_task = { $tile } 타일을 하나 더 만들어 합치세요. 그때까지 이 타일과 더 큰 타일은 움직이면 안 됩니다.
practice_won = { $goal } 타일을 만들었습니다.
practice_lost = 이제 { $tile } 타일을 제자리에서 합칠 수 없습니다.
practice_shifts = { $played }으로 움직이면 고정된 타일이 밀리므로 되돌렸습니다.
practice_as_good = { $played }도 { $better }만큼 좋은 수입니다.
practice_account = { $verdict } 두기 전의 확률: { $chances }.
practice_no_choice = 아직 고를 수가 없었습니다.
practice_result = 선택 { $choices }번 중 { $matched }번({ $rate })이 최선의 수와 같았습니다. { $rounds_played }판 중 { $rounds_won }판을 이겼습니다. 연습 문제로 저장한 실수는 { $errors }개입니다.

## Errors in a saved game or a backup

saved_game_sides = 게임 보드의 한 변은 2부터 16까지입니다
saved_not_a_number = { $field } 값은 0부터 2^64 - 1까지의 정수여야 합니다
saved_wrong_score = 저장된 수를 두어도 저장된 점수가 나오지 않습니다
saved_unreadable_move = { $number }번째 수를 읽을 수 없습니다
saved_at_move = { $number }번째 수: { $cause }
saved_target = 목표 타일
saved_seed = 게임 번호
saved_score = 점수
backup_damaged = 백업이 손상되었거나 잘렸습니다({ $cause })
backup_newer = 더 새로운 버전에서 만든 것입니다
backup_unreadable = 읽을 수 없습니다({ $cause })
backup_bad_moves = 수순을 읽을 수 없습니다
backup_bad_dates = 있을 수 없는 날짜나 시간이 들어 있습니다
backup_game = { $number }번째 게임: { $cause }
backup_card = { $number }번째 연습 문제: { $cause }
backup_puzzle = { $number }번째 퍼즐: { $cause }

## The page's errors

page_move_limit = 이동 횟수는 0부터 { $most }까지입니다
page_engine_failed = 엔진을 쓸 수 없습니다({ $error })

## Drawings of moves, in the terminal

drawing_no_moves = 이동 없음
drawing_before = 이동 전
drawing_after = 이동 후
drawing_idle = 움직일 타일 없음
drawing_no_merge = 합쳐지지 않음
drawing_score = 점수 +{ $gained }
drawing_heading = 이동 { $number }/{ $total }: { $toward }
drawing_key = * 표시는 합쳐지는 타일과 합쳐져서 생긴 타일입니다.
drawing_columns = { $title }, { $first }-{ $last }열

## The judge: its command and its progress

stress_progress_building = 빌드 중
stress_one_source = 소스 파일은 하나만 주세요. 실행 명령이라면 앞에 --를 붙이세요: { $program } stress -- { $python } main.py
stress_saved = 저장했습니다: { $path }.in, .out
stress_progress_cases = 케이스
stress_progress_runs = 회 실행
stress_progress_directions = 방향별로 시험하는 중
stress_progress_mistake = 실수를 찾는 중
stress_progress_shrinking = 반례를 줄이는 중: { $side }x{ $side }, 타일 { $tiles }개 (Ctrl-C: 지금 보기)
stress_progress_line = 문제가 된 줄을 찾는 중
stress_progress_failure = { $cases }번째 케이스에서 틀림. { $work }

## The judge: errors in building a solution

build_not_a_source = { $name }: 소스 파일(.cpp, .c, .py, .java, .kt, .js, .rs, .go)이 아닙니다. 다른 프로그램은 -- 뒤에 실행 명령을 적으세요
build_no_mingw = { $name }: PATH에서 { $tool } 명령을 찾지 못했습니다. MinGW를 설치하거나, Visual Studio나 Dev-C++로 빌드한 .exe 파일을 주세요
build_no_tool = { $name }: PATH에서 { $tool } 명령을 찾지 못했습니다. 설치하거나, -- 뒤에 실행 명령을 직접 적으세요
build_timeout = { $name }: { $tool } 빌드가 { $seconds }초 안에 끝나지 않았습니다
build_error =
    { $name }: 컴파일 에러({ $tool }):
    { $printed }

## The judge: verdicts

stress_pass = 통과:
stress_all_agreed = { $verdict } 케이스 { $cases }개를 모두 맞혔습니다({ $setting }).
stress_no_proof = 옳다는 증명은 아닙니다. --seed를 바꾸거나 --count를 늘리면 다른 보드로 시험합니다.
stress_wrong_answer = 틀렸습니다
stress_stray_output = 불필요한 출력
stress_stray_and_wrong = 불필요한 출력과 틀린 답
stress_crash = 런타임 에러
stress_timeout = 시간 초과
stress_failure = { $verdict }: { $cases }번째 케이스({ $setting }). 찾아낸 가장 단순한 반례:
stress_answers =
    정답:    { $expected }
    내 출력: { $got }
stress_moves_so_far = 거기까지 규칙대로 움직이면
stress_there_from_the_start = { $expected } 타일은 처음부터 있고, { $moves }번 움직여도 더 큰 타일은 생기지 않습니다.
stress_how_to_make = { $expected } 타일을 만드는 순서
stress_stopped_at_limit = 제한 시간을 넘겨 중단했습니다. 문제의 제한은 1초입니다. 더 기다리려면 --time-limit을 주세요.
stress_never_ends = 시간 제한에 걸려 중단되었습니다. 이렇게 작은 보드에서라면 반복문이나 재귀가 끝나지 않는 것입니다.
stress_flooded = 출력이 1 MiB를 넘어 중단했습니다. 수 하나만 출력해야 합니다.
stress_one_number = 채점기는 수 하나만 받습니다. 디버깅 출력을 지우거나 표준 에러로 보내세요.
stress_last_number_wrong = 답 말고도 출력하는 것이 있는데, 채점기는 이를 허용하지 않습니다. 답으로 보이는 수도 틀렸으며, 아래 내용은 그 수에 대한 것입니다.
stress_not_a_number = 답은 정수 하나로, 표준 출력에 써야 합니다.
stress_no_output = (없음)
unreachable_no_tile = 모든 타일은 2의 거듭제곱입니다.
unreachable_sum = 타일을 모두 더해도 { $sum }밖에 되지 않고, 이동해도 합은 늘지 않습니다.
unreachable_too_small = 타일은 한 번의 이동에 많아야 두 배가 되므로 { $moves }번 안에는 { $smallest } 이상인 타일만 쓸 수 있는데, 그 합이 { $sum }뿐입니다.
unreachable_too_many_moves = 가장 짧은 순서({ $letters })로도 { $count }번 움직여야 하는데, 한도는 { $moves }번입니다.
unreachable_blocked = 타일의 합은 충분하지만, { $tried }번 이하의 어떤 순서로도 하나로 모이지 않습니다.
unreachable_sentence = { $claimed } 타일을 만들 수 없는 이유: { $reason }

## The judge: notes on time and memory

stress_note = 참고
stress_slowest = 가장 느린 케이스({ $side }x{ $side })는 여기서 약 { $seconds }초 걸렸습니다. 제한 1초 { $against }
stress_memory_exact = { $megabytes } MB({ $side }x{ $side })
stress_memory_at_most = { $megabytes } MB 이하
stress_memory = 최대 메모리는 { $amount }입니다. 제한 { $limit } MB { $against }
stress_shrinking_stopped = 반례 줄이기를 { $seconds }초에서 멈췄습니다. 같은 시드로도 다음에는 다른 보드가 나올 수 있고, --shrink-time을 늘리면 더 단순한 반례가 나올 수 있습니다
stress_over = 초과
stress_within = 이내

## The judge: places in the solution's code

code_unread_input = 표준 입력을 읽지 않습니다. 채점기는 보드를 표준 입력으로 줍니다.
code_opens_a_file = 다음 줄에서 대신 파일을 엽니다. 제출하기 전에 지우세요:
code_may_open_a_file = 대신 파일을 읽거나, 입력을 읽기 전에 끝나는 것 같습니다.
code_ended_silently = 비정상 종료했습니다({ $status }). 표준 에러는 비어 있습니다.
code_ended = 비정상 종료했습니다({ $status }). 표준 에러:{ $errors }
code_endless_recursion = 재귀가 끝나지 않습니다. 호출할 때마다 깊이가 늘어나는지, 한계에 닿으면 return하는지 확인하세요.
code_crashes_on_sample = 예제에서는 런타임 에러도 납니다:
code_crashes_on_input = 다음 입력에서는 런타임 에러도 납니다:
code_no_sanitizers = 여기서는 새니타이저(address, undefined)를 켜고 실행하지 못해, 잘못된 메모리 접근은 검사하지 않았습니다.
code_sanitizers_clean = 새니타이저(address, undefined)는 아무것도 찾지 못했습니다.
code_failing_input = 이 반례
code_crashing_input = 런타임 에러가 난 입력
code_sample = 예제
code_input_below = 아래 입력
code_sanitizers_stop = 새니타이저를 켜고 빌드하면 { $input }에서 멈춥니다:
code_out_of_range = 배열의 범위를 벗어난 인덱스입니다.
code_warnings = 컴파일러 경고:

## The judge: the diagnosis

diagnosis_mistake = 실수
diagnosis_second_mistake = 두 번째 실수
diagnosis_candidate = 가능한 실수
diagnosis_or = 또는: { $text }
diagnosis_predicts = 이 실수로 출력 { $runs }개(오답 { $wrong }개)가 모두 설명됩니다.
diagnosis_cannot_tell = 실행 결과만으로는 이 가능한 실수들을 구별할 수 없습니다. 어느 것이든 답 { $runs }개(그중 오답 { $wrong }개)와 모두 들어맞습니다.
diagnosis_predict_together = 두 실수를 합치면 출력 { $runs }개(오답 { $wrong }개)가 모두 설명됩니다. 하나만으로는 설명되지 않습니다.
diagnosis_should_be = 규칙대로
diagnosis_you_get = 내 풀이
diagnosis_unknown = 알려진 실수 하나나 둘로는 출력이 모두 설명되지 않습니다. 실행해 보고 알아낸 것:
diagnosis_directions = 한 방향으로 미는 결과에 답이 달린 보드에서:
diagnosis_score = { $tried }개 중 { $right }개 정답
diagnosis_too_low = 오답({ $low }개)이 모두 정답보다 작습니다. 이동 순서나 합치기를 놓치고 있습니다.
diagnosis_too_high = 오답({ $high }개)이 모두 정답보다 큽니다. 합치면 안 될 타일을 합치거나, 너무 많이 움직이거나, 없는 타일을 만듭니다.
diagnosis_both_ways = 오답이 작기도({ $low }개) 크기도({ $high }개) 합니다. 규칙대로는 나올 수 없는 보드를 만들고 있습니다.
diagnosis_misses_start_tile = 입력에 있는 타일보다 작은 답을 내기도 합니다. 최댓값을 구할 때 모든 칸을 보는지, 탐색이 일찍 끝나도 답을 갱신하는지, 밀 때 타일이 사라지지 않는지 확인하세요.
diagnosis_needs_much = 큰 보드나 큰 타일에서만 틀립니다. 너무 짧은 배열이나 반복문, 타일 값의 제한이 있는지 보세요.
diagnosis_search = 미는 코드는 맞아 보입니다. 탐색 쪽(깊이, 가지치기, 보드 복원, 답 갱신)을 살펴보세요.
diagnosis_slide = 미는 코드를 살펴보세요. 틀린 방향: { $wrong }.
diagnosis_never_right = 거의 맞는 일이 없는 이동: { $never }. 그 방향의 밀기가 틀렸거나, 가지들이 얕은 복사를 공유하는 경우처럼 탐색이 주어진 보드에서 그 이동을 해 보지 않는 것입니다.

## The judge: known mistakes

mistake_list_and = { $first }, { $second }
mistake_some_directions = { $flaw } { $some } 이동에만 있는 문제입니다.
mistake_too_few_moves = 탐색 깊이가 { $limit }입니다. 깊이를 몇부터 세고 어디서 멈추는지, --moves가 푸는 문제와 맞는지 확인하세요. 가지치기에서 남은 이동을 적게 세어도 결과가 같습니다.
mistake_too_many_moves = 탐색 깊이가 { $limit }입니다. 깊이를 몇부터 세고 어디서 멈추는지, --moves가 푸는 문제와 맞는지 확인하세요.
mistake_list_or = { $first }, { $second }
mistake_missing_direction = { $some } 이동이 한 번도 일어나지 않습니다. 방향 반복문에서 빠졌거나, 그 방향의 이동 코드가 아무것도 하지 않거나 다른 쪽으로 미는 것입니다.
mistake_one_copy = 복사본 하나에 네 방향 이동을 잇달아 합니다. 방향마다 보드를 새로 복사하세요.
mistake_shared_rows = 탐색의 가지들이 한 보드의 행을 공유해서, 한 가지가 바꾼 내용이 다음 가지에 남습니다. 보드를 복사하지 않았거나 얕은 복사를 한 것입니다. b[:], list(b), b.copy(), clone()은 같은 행들을 담은 새 리스트를 만들 뿐입니다. [row[:] for row in b]처럼 행마다 복사하세요.
mistake_one_backup = 모든 호출이 보드의 백업 하나를 공유해서, 더 깊은 호출이 그것을 덮어씁니다. 호출마다 백업을 따로 두세요.
mistake_left_rotated = 변화 없는 이동을 건너뛸 때 회전한 보드를 되돌리지 않아, 시도하지 않는 방향이 생깁니다.
mistake_wrong_turn = 보드를 회전해서 미는데, 회전 하나가 틀려서 어떤 방향은 두 번 나오고 어떤 방향은 나오지 않습니다. 서로 다른 수로 채운 보드를 회전해 출력하고, 뒤집힌 것이 없는지 보세요.
mistake_real_moves_only = 보드가 바뀌는 이동 뒤에만, 또는 마지막 깊이에서만 답을 기록합니다. 움직일 수 없는 보드는 거기에 닿지 못합니다. 답을 입력의 가장 큰 타일로 시작하세요.
mistake_merges_only = 타일이 합쳐질 때만 답을 갱신합니다. 답을 입력의 가장 큰 타일로 초기화하세요.
mistake_never_updates = 탐색에서 찾은 값이 답에 반영되지 않습니다. 버려지는 반환값, 전역 변수를 가리는 지역 변수, 첫 이동 전에 끝나는 탐색이 있는지 보세요.
mistake_one_branch = 이동 순서 하나만 답에 반영됩니다. 가지마다 더 큰 값을 고르지 않고 답을 덮어쓰거나, 방향 반복문이 첫 방향 뒤에 return하는 것입니다.
mistake_full_depth = 마지막 깊이에서만 답을 기록해서, 그 전에 만든 타일이나 일찍 끝난 가지의 값을 놓칩니다. 모든 깊이에서 기록하세요.
mistake_max_of_max = 답을 한 행에서만 찾습니다. max(max(board))는 앞쪽 타일을 기준으로 행을 고르는데, 가장 큰 타일은 다른 행에 있을 수 있습니다. max(map(max, board))로 쓰세요.
mistake_edge_not_counted = 가장 큰 타일을 찾을 때 일부 행이나 열을 빠뜨립니다. 반복문의 범위와 들여쓰기를 확인하세요.
mistake_visited = 전에 본 보드는, 그때보다 남은 이동이 많아도 건너뜁니다. 보드와 함께 깊이를 기록해 더 얕게 도착하면 다시 탐색하거나, 너비 우선으로 탐색하세요.
mistake_bound = 아직 이길 수 있는 가지를 잘라 냅니다. { $cut } 탐색을 멈추는 것처럼 동작합니다. 가장 큰 타일은 이동마다 두 배가 될 수 있으므로, (최댓값 << 남은 이동) <= 현재 답일 때만 멈추세요.
mistake_idle_ends_loop = 변화 없는 이동을 만나면 방향 반복문이 끝나서 나머지 방향을 시도하지 않습니다. return이나 break 대신 continue를 쓰세요.
mistake_bound_linear = 최댓값 * 2 * 남은 이동 <= 현재 답이면
mistake_bound_behind_answer = 최댓값{ $times } < 현재 답이면
mistake_bound_behind_depth = 최댓값{ $times } < 같은 깊이에서 본 최댓값이면
mistake_bound_not_ahead = 최댓값 <= 같은 깊이에서 본 최댓값이면
mistake_bound_behind_next = 최댓값 * 2 < 한 단계 더 깊은 곳에서 본 최댓값이면
mistake_no_repeat = 같은 방향으로 두 번 연속 움직이지 않습니다. 하지만 방금 생긴 타일이 다음 이동에서 합쳐질 수 있습니다.
mistake_no_opposite = 바로 앞 이동의 반대 방향을 시도하지 않습니다. 하지만 반대로 밀어도 원래대로 돌아가지 않습니다. 합쳐진 타일은 남고, 줄이 새로 맞춰집니다.
mistake_combinations = 방향을 조합으로 골라서, 한 번 지나간 방향은 다시 나오지 않습니다. 순서가 중요하므로 깊이마다 첫 방향부터 반복하세요(중복 순열).
mistake_stops_without_merge = 아무것도 합쳐지지 않는 이동이 { $run }번 이어지면 탐색을 멈춥니다. 하지만 그런 이동이 다음에 합쳐질 타일을 나란히 놓을 수 있습니다.
slide_chains_forward = 방금 합쳐진 타일이 다음 타일과 또 합쳐집니다: 2 2 4 -> 8 (정답은 4 4).
slide_cascades_back = 방금 합쳐진 타일이 앞의 타일과 또 합쳐집니다: 4 2 2 -> 8 (정답은 4 4).
slide_chains_and_cascades = 한 번의 이동에서 계속 합쳐집니다: 2 2 4 -> 8, 4 2 2 -> 8 (정답은 둘 다 4 4).
slide_chains_across_gap = 방금 합쳐진 타일 뒤에 빈칸이 있으면 또 합쳐집니다: 2 2 0 4 -> 8 (정답은 4 4). 빈칸을 만났다고 합쳐졌다는 표시를 지우면 안 됩니다.
slide_far_pair_first = 같은 타일 셋 가운데 벽에서 먼 쌍이 합쳐집니다. 벽에 가까운 쌍이 먼저이니, 벽 쪽부터 훑으세요.
slide_gap_blocks_merge = 사이에 빈칸이 있으면 같은 타일이 합쳐지지 않습니다. 빈칸을 먼저 없앤 뒤 합치세요.
slide_leaves_holes = 합쳐지면서 생긴 빈칸을 메우지 않습니다. 합친 뒤에 다시 미세요.
slide_far_cell_stays = 벽에서 가장 먼 칸이 움직이지 않습니다. 한 줄을 훑는 반복문의 범위를 확인하세요.
slide_far_cell_lost = 벽에서 가장 먼 칸의 타일이 사라집니다. 한 줄을 훑는 반복문의 범위를 확인하세요.
slide_wall_cell_stays = 벽에 붙은 칸으로는 아무것도 들어가지 않습니다. 한 줄을 훑는 반복문의 범위를 확인하세요.
slide_first_line_stays = 첫 행이나 열이 밀리지 않습니다. 줄들을 도는 반복문의 범위를 확인하세요.
slide_last_line_stays = 마지막 행이나 열이 밀리지 않습니다. 줄들을 도는 반복문의 범위를 확인하세요.
slide_one_merge_only = 한 줄에서 한 쌍만 합쳐집니다: 2 2 8 8 -> 4 8 8 (정답은 4 16).
slide_compares_by_twos = 타일을 둘씩 끊어서 비교해 4 2 2 같은 줄이 합쳐지지 않습니다. 두 타일이 다르면, 뒤의 것을 그다음 타일과 비교하세요.
slide_never_merges = 합치기로 더 큰 타일이 생기지 않습니다. 같은 타일이 합쳐지지 않거나, 남는 타일이 두 배가 되지 않습니다.
slide_tile_left_behind = 움직이거나 합쳐진 타일이 원래 칸에도 남습니다. 그 칸을 비우거나, 줄마다 0으로 채운 새 줄에 쌓으세요.
slide_merges_through_tile = 사이에 다른 타일이 있어도 같은 타일이 합쳐집니다. 처음 만나는 타일에서 멈추세요.

## The judge: where a mistake first shows

divergence_top_to_bottom = (위에서 아래로)
divergence_wrong_line = { $step }에서 { $lane }{ $order }의 결과가 규칙과 달라집니다:
divergence_move = { $sequence }의 { $number }번째 이동({ $toward })
