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
read_not_text = 텍스트가 아닙니다. 스프레드시트라면 보드를 CSV로 저장하세요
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
note_rectangle = 크기 줄이 없어 정사각형이 아닌 { $size } 보드로 읽었습니다

## The coach's figures

figure_one_in = { $times }분의 1
figure_under_one_in_a_million = 100만분의 1 미만
figure_seconds = { $seconds }초
figure_minutes_and_seconds = { $minutes }분 { $rest }초

## Verdicts on a move

verdict_best = 최선
verdict_good = 좋은 수
verdict_inaccuracy = 부정확한 수
verdict_mistake = 실수
verdict_blunder = 큰 실수
move_only = { $played }이 유일한 수였습니다.
move_best_by_rule = 어림 규칙으로는 { $played }이 최선이었습니다.
move_good_by_rule = { $played }도 무난했습니다. 어림 규칙은 { $best }을 고릅니다.
move_best = { $played }이 최선이었습니다.
move_good = { $played }도 좋은 수였습니다. 엔진은 { $best }을 고릅니다.
move_feared_tile = { $lead }{ $place }에 { $tile } 타일
move_feared_reply = , 이어서 { $reply }으로 민 뒤{" "}
move_feared = 간단한 이유는 없습니다. 엔진은 { $line }이 나오는 경우를 걱정합니다.
move_costs_points = 평균 { $points }점을 잃습니다.
move_costs_chance = 엔진이 { $goal } 타일을 만들 확률이 { $best }에서 { $played }로 떨어집니다.
move_costs_risk = 엔진이 머지않아 질 위험이 { $best }에서 { $played }까지 오릅니다.
move_thinking_time = { $time } 만에 둔 수입니다.
move_flawed = { $played }은 { $verdict }였습니다. { $best }이 더 나았습니다.
move_ended_by_tile = { $story } 이어서 나온 { $tile } 타일이 게임을 끝냈습니다.

## What was wrong with a move

fact_instant_loss = 곧바로 게임이 끝날 확률이 { $risk }입니다. { $better }은 { $less }입니다.
fact_dead_end = 다음에 어떻게 두어도 { $certain_tiles }수 안에 질 확률이 { $risk }입니다. { $better }은 { $less }입니다.
fact_leaves_corner = { $tile } 타일이 구석에서 빠져나옵니다. { $better }으로 밀면 그대로 남습니다.
fact_stays_in_middle = { $tile } 타일이 가운데에 남습니다. { $better }으로 밀면 가장자리로 갑니다.
fact_leaves_edge = { $tile } 타일이 가운데로 끌려 나옵니다. { $better }으로 밀면 가장자리에 남습니다.
fact_buries_tile = { $tile } 타일이 훨씬 큰 타일들 사이에 갇힙니다. { $better }은 그렇지 않습니다.
fact_parts_pair = { $better }으로 밀면 합쳐질 { $tile } 타일 두 개를 떼어 놓습니다.
fact_missed_corner = { $tile } 타일이 구석 밖에 남습니다. { $better }으로 밀면 구석에 들어갑니다.
fact_parts_chain = { $smaller } 타일이 { $larger } 타일에서 떨어집니다. { $better }으로 밀면 둘이 나란히 남습니다.
fact_missed_chain = { $smaller } 타일이 { $larger } 타일과 떨어진 채 남습니다. { $better }으로 밀면 둘이 나란히 놓입니다.
fact_missed_pair = 바로 합칠 수 있는 { $tile } 타일이 없습니다. { $better }으로 밀면 두 개가 한 줄에 놓입니다.
fact_no_risk = 0%
fact_forced_move =
    { $chance } 확률로 { $tile } 타일을 { $from_corner ->
        [true] 구석
       *[false] 가장자리
    }에서 빼내는 수만 남습니다. { $better }은 그럴 일이 없습니다.
fact_opens_row =
    { $tile } 타일이 있는 { $wall ->
        [up] 맨 윗줄
        [down] 맨 아랫줄
        [left] 맨 왼쪽 줄
       *[right] 맨 오른쪽 줄
    }에 빈칸이 남습니다. { $better }으로 밀면 그 줄이 꽉 찹니다.
fact_crowds = 빈칸이 { $free }개만 남습니다. { $better }으로 밀면 { $tile } 타일 두 개가 합쳐져 { $better_free }개가 남습니다.

## Kinds of fault, each with its advice

reason_instant_loss = 바로 질 위험 감수
advice_instant_loss = 빈칸이 하나만 남는 수라면, 거기에 2나 4가 나와도 합칠 수 있는지 확인하세요.
reason_dead_end = 막다른 길로 향함
advice_dead_end = 보드가 붐빌 때는 다음에 합칠 타일이 남는 수를 고르세요.
reason_leaves_corner = 구석에서 벗어남
advice_leaves_corner = 가장 큰 타일은 한 구석에 두고, 그 줄이 꽉 찼을 때만 반대쪽으로 미세요.
reason_forced_move = 나쁜 수만 남김
advice_forced_move = 타일을 빈틈없는 덩어리로 쌓지 마세요. 구석에서 멀어지는 수밖에 남지 않습니다.
reason_opens_row = 큰 타일의 줄을 비움
advice_opens_row = 가장 큰 타일들이 있는 줄은 밀리지 않도록 꽉 채워 두세요.
reason_leaves_edge = 큰 타일을 안쪽으로 끌어냄
advice_leaves_edge = 큰 타일은 가장자리에 두세요. 가운데에 있으면 작은 타일들을 갈라놓습니다.
reason_buries_tile = 작은 타일을 가둠
advice_buries_tile = 작은 타일은 합칠 수 있도록 트인 쪽에 모아 두세요.
reason_missed_merge = 합칠 기회를 놓침
advice_missed_merge = 보드가 차고 있거나 다른 수가 짝을 떼어 놓는다면, 합칠 수 있을 때 합치세요.
reason_missed_corner = 구석에 넣을 기회를 놓침
advice_missed_corner = 가장 큰 타일이 구석 밖에 있다면, 기회가 오는 대로 구석에 넣으세요.
reason_breaks_chain = 큰 타일들을 떼어 놓음
advice_breaks_chain = 큰 타일은 차례로 합칠 수 있도록 그다음으로 큰 타일 옆에 두세요.
reason_missed_pair = 짝을 맞추지 않음
advice_missed_pair = 한 수 앞을 보고, 같은 타일 두 개를 한 줄에 놓을 수 있는지 찾아보세요.

## Luck

luck_one_time_in = 약 { $times }번에 1번
luck_two_times_in_three = 약 3번에 2번
luck_nearly_every_time = 거의 매번
luck_even = 평균보다 좋지도 나쁘지도 않았습니다
luck_good = 행운이었습니다. 그만큼 좋은 타일은 { $often } 나옵니다
luck_fatal = 게임을 끝냈습니다. 그만큼 나쁜 타일은 { $often } 나옵니다
luck_bad = 불운이었습니다. 그만큼 나쁜 타일은 { $often } 나옵니다
luck_sentence = { $place }에 새로 나온 { $tile } 타일은 { $effect }.

## Reviews

turning_point_bad_luck = 불운
turning_point_weaker_move = 더 약한 수
review_critical_accuracy = 고비가 된 { $count }수의 정확도 { $accuracy }%
review_no_choices = 잘못될 수 있는 수가 없었습니다
review_accuracy = 정확도 { $accuracy }%
review_basis_exact = 각 수를 완벽한 플레이와 비교한 평가입니다.
review_basis_network = 평가는 학습한 모델의 추정이며, 증명은 아닙니다.
review_basis_heuristic = 이 보드에서는 엔진에 어림 규칙밖에 없어, { $certain_tiles }수 안에 질 정확한 확률만 평가에 넣습니다.
review_luck_gave = 운으로 { $luck }만큼 얻었습니다
review_luck_took = 운으로 { $luck }만큼 잃었습니다
review_luck_even = 운은 평균이었습니다
review_skill_and_luck = 게임 전체를 합하면, 둔 수로 안정도를 { $loss }만큼 잃었고 { $luck }.
progress_advice = 가장 잦은 실수: { $reason }({ $all }번 중 { $count }번). { $advice }
progress_one_game = 1판의 정확도는 { $all }%입니다.
progress_few_games = { $count }판의 평균 정확도는 { $all }%입니다.
progress_many_games = 최근 { $later }판의 정확도는 { $now }%, 그 전 { $earlier }판은 { $before }%입니다.

## Drills

drill_solved = { $tried }문제 중 { $solved }문제를 한 번에 풀었습니다.
drill_none_answered = 답한 문제가 없습니다.
drill_some_missed = { $count } 틀린 문제는 다음에 다시 나옵니다.
drill_best = 정답입니다. { $played }이 최선입니다.
drill_good = 정답입니다. { $played }도 { $best }만큼 좋습니다.
drill_wrong = { $played }은 아닙니다. { $why } 답은 { $best }이었습니다.

## The page's errors

page_game_sides = 게임 보드의 한 변은 2부터 16까지입니다
page_not_a_number = { $field } 값은 0부터 2^64 - 1까지의 정수여야 합니다
page_wrong_score = 저장된 수를 두어도 저장된 점수가 나오지 않습니다
page_unreadable_move = { $number }번째 수를 읽을 수 없습니다
page_at_move = { $number }번째 수: { $cause }
page_target = 목표 타일
page_seed = 시드
page_score = 점수
page_move_limit = 이동 횟수는 0부터 { $most }까지입니다
page_engine_failed = 엔진을 쓸 수 없습니다({ $error })
