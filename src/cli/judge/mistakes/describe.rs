//! Each mistake in words.

use super::{Bound, EVERY, Leak, LeftOut, Mistake, Pruning, SlideFlaw};
use crate::cli::term::language::say;
use crate::{Direction, Language, Localized};

impl Mistake {
    pub fn description(self, language: Language) -> String {
        let named = |directions: &[Direction], english_joint: &str| {
            let words = Vec::from_iter(directions.iter().map(|way| way.localized(language)));
            words.join(&say!(language, "{english_joint}", ", "))
        };
        match self {
            Self::Slide(flaw, EVERY) => flaw.description(language),
            Self::Slide(flaw, some) => {
                let (flaw, some) = (flaw.description(language), named(some, " and "));
                say!(
                    language,
                    "{flaw} Moves {some} have this fault; the others do not.",
                    "{flaw} {some} 이동에만 있는 문제입니다."
                )
            }
            Self::TooFewMoves(limit) => say!(
                language,
                "The search goes to a depth of {limit}. Check where it starts counting and where it stops, and that --moves is that of your problem. Pruning that counts too few moves left has the same effect.",
                "탐색 깊이가 {limit}입니다. 깊이를 몇부터 세고 어디서 멈추는지, --moves가 푸는 문제와 맞는지 확인하세요. 가지치기에서 남은 이동을 적게 세어도 결과가 같습니다."
            ),
            Self::TooManyMoves(limit) => say!(
                language,
                "The search goes to a depth of {limit}. Check where it starts counting and where it stops, and that --moves is that of your problem.",
                "탐색 깊이가 {limit}입니다. 깊이를 몇부터 세고 어디서 멈추는지, --moves가 푸는 문제와 맞는지 확인하세요."
            ),
            Self::Missing(some) => {
                let some = named(some, " or ");
                say!(
                    language,
                    "No move {some} is ever made. Check the loop over the directions.",
                    "{some} 이동을 한 번도 하지 않습니다. 방향을 도는 반복문을 확인하세요."
                )
            }
            Self::NotRestored(Leak::CopyPerCall, _) => say!(
                language,
                "The four moves are made one after another on the same copy. Copy the board anew for each direction.",
                "복사본 하나에 네 방향 이동을 잇달아 합니다. 방향마다 보드를 새로 복사하세요."
            ),
            Self::NotRestored(..) => say!(
                language,
                "What one branch of the search does to the board stays for the next. Give each call a deep copy of its own; a global backup gets overwritten.",
                "한 가지에서 바꾼 보드가 다음 가지에 그대로 남습니다. 호출마다 깊은 복사를 하세요. 전역 백업은 덮어써집니다."
            ),
            Self::LeftRotated(_) => say!(
                language,
                "When a move changes nothing and is skipped, the board stays rotated, so some direction is never tried.",
                "변화 없는 이동을 건너뛸 때 회전한 보드를 되돌리지 않아, 시도하지 않는 방향이 생깁니다."
            ),
            Self::WrongTurn { .. } => say!(
                language,
                "The board is turned to make each move, and one of the turns is wrong: one wall comes up twice and another never. Print each turn of a board of different numbers, and look for a mirror image.",
                "보드를 회전해서 미는데, 회전 하나가 틀려서 어떤 방향은 두 번 나오고 어떤 방향은 나오지 않습니다. 서로 다른 수로 채운 보드를 회전해 출력하고, 뒤집힌 것이 없는지 보세요."
            ),
            Self::CountsRealMovesOnly(_) => say!(
                language,
                "The answer is recorded only after a move that changes the board. Start it at the largest tile of the input.",
                "보드가 실제로 바뀐 뒤에만 답을 갱신합니다. 답을 입력의 가장 큰 타일로 초기화하세요."
            ),
            Self::CountsMergesOnly(_) => say!(
                language,
                "The answer is recorded only when tiles merge. Start it at the largest tile of the input.",
                "타일이 합쳐질 때만 답을 갱신합니다. 답을 입력의 가장 큰 타일로 초기화하세요."
            ),
            Self::LeavesOut { moves, .. } => moves.description(language),
            Self::Prunes(Pruning::Visited { .. }, _) => say!(
                language,
                "A board that was seen before is skipped, though more moves are left now than then. Keep the depth with each board and search again when it is less, or search breadth first.",
                "전에 본 보드는, 그때보다 남은 이동이 많아도 건너뜁니다. 보드와 함께 깊이를 기록해 더 얕게 도착하면 다시 탐색하거나, 너비 우선으로 탐색하세요."
            ),
            Self::Prunes(Pruning::Bound { bound, .. }, _) => {
                let cut = bound.description(language);
                say!(
                    language,
                    "The pruning cuts branches that could still win. It acts as if it stopped where {cut}. The largest tile can double in every move, so stop only where (largest << moves left) <= best so far.",
                    "아직 이길 수 있는 가지를 잘라 냅니다. {cut} 탐색을 멈추는 것처럼 동작합니다. 가장 큰 타일은 이동마다 두 배가 될 수 있으므로, (최댓값 << 남은 이동) <= 현재 답일 때만 멈추세요."
                )
            }
            Self::Prunes(Pruning::IdleEndsLoop, _) => say!(
                language,
                "A move that changes nothing ends the loop over the directions, so the later ones are not tried. Use continue there, not return or break.",
                "변화 없는 이동을 만나면 방향 반복문이 끝나서 나머지 방향을 시도하지 않습니다. return이나 break 대신 continue를 쓰세요."
            ),
        }
    }
}

impl Bound {
    fn description(self, language: Language) -> String {
        let times = |factor: u8| match factor {
            1 => String::new(),
            _ => format!(" * {factor}"),
        };
        match self {
            Self::Linear => say!(
                language,
                "largest * 2 * moves left <= best so far",
                "최댓값 * 2 * 남은 이동 <= 현재 답이면"
            ),
            Self::BehindAnswer(factor) => {
                let times = times(factor);
                say!(
                    language,
                    "largest{times} < best so far",
                    "최댓값{times} < 현재 답이면"
                )
            }
            Self::BehindDepth(factor) => {
                let times = times(factor);
                say!(
                    language,
                    "largest{times} < the best seen at this depth",
                    "최댓값{times} < 같은 깊이에서 본 최댓값이면"
                )
            }
            Self::NotAheadOfDepth => say!(
                language,
                "largest <= the best seen at this depth",
                "최댓값 <= 같은 깊이에서 본 최댓값이면"
            ),
            Self::BehindNextDepth => say!(
                language,
                "largest * 2 < the best seen one move deeper",
                "최댓값 * 2 < 한 단계 더 깊은 곳에서 본 최댓값이면"
            ),
        }
    }
}

impl LeftOut {
    fn description(self, language: Language) -> String {
        match self {
            Self::Repeat => say!(
                language,
                "The same move is never made twice in a row. But the tiles that one move makes can merge in the next.",
                "같은 방향으로 두 번 연속 움직이지 않습니다. 하지만 방금 생긴 타일이 다음 이동에서 합쳐질 수 있습니다."
            ),
            Self::Opposite => say!(
                language,
                "A move is never followed by its opposite. But that does not undo it: merges stay, and the tiles line up anew.",
                "바로 앞 이동의 반대 방향을 시도하지 않습니다. 하지만 반대로 밀어도 원래대로 돌아가지 않습니다. 합쳐진 타일은 남고, 줄이 새로 맞춰집니다."
            ),
            Self::RepeatAndOpposite => say!(
                language,
                "Horizontal and vertical moves always take turns. But two moves in a row along one line can both merge.",
                "가로 이동과 세로 이동을 항상 번갈아 합니다. 하지만 같은 축으로 두 번 밀면 두 번 다 합쳐질 수 있습니다."
            ),
            Self::Change => say!(
                language,
                "Only one direction is tried, again and again. Each move may go in any of the four.",
                "한 방향으로만 계속 움직입니다. 이동마다 네 방향을 모두 시도해야 합니다."
            ),
            Self::Earlier(_) => say!(
                language,
                "The directions are tried as combinations, so none comes back once it is passed. Their order matters: start the loop from the first direction at every depth.",
                "방향을 조합으로 골라서, 한 번 지나간 방향은 다시 나오지 않습니다. 순서가 중요하므로 깊이마다 첫 방향부터 반복하세요(중복 순열)."
            ),
            Self::Quiet(allowed) => {
                let run = allowed + 1;
                say!(
                    language,
                    "A branch ends when moves merge nothing ({run} in a row). But such moves can line tiles up for a later one.",
                    "아무것도 합쳐지지 않는 이동이 {run}번 이어지면 탐색을 멈춥니다. 하지만 그런 이동이 다음에 합쳐질 타일을 나란히 놓을 수 있습니다."
                )
            }
            Self::NoGrowth(allowed) => {
                let run = allowed + 1;
                say!(
                    language,
                    "A branch ends when moves make no new largest tile ({run} in a row). But such moves can prepare a later one.",
                    "가장 큰 타일이 커지지 않는 이동이 {run}번 이어지면 탐색을 멈춥니다. 하지만 그런 이동이 다음 이동을 준비할 수 있습니다."
                )
            }
        }
    }
}

impl SlideFlaw {
    fn description(self, language: Language) -> String {
        let (english, korean) = match self {
            Self::ChainsForward => (
                "A tile that a merge has just made merges again with the next one: 2 2 4 becomes 8, not 4 4.",
                "방금 합쳐진 타일이 다음 타일과 또 합쳐집니다: 2 2 4 -> 8 (정답은 4 4).",
            ),
            Self::CascadesBack => (
                "A tile that a merge has just made merges again with the one before it: 4 2 2 becomes 8, not 4 4.",
                "방금 합쳐진 타일이 앞의 타일과 또 합쳐집니다: 4 2 2 -> 8 (정답은 4 4).",
            ),
            Self::ChainsAndCascades => (
                "Tiles keep merging within one move: 2 2 4 and 4 2 2 both become 8, not 4 4.",
                "한 번의 이동에서 계속 합쳐집니다: 2 2 4 -> 8, 4 2 2 -> 8 (정답은 둘 다 4 4).",
            ),
            Self::ChainsAcrossGap => (
                "A tile that a merge has just made merges again if a gap follows it: 2 2 0 4 becomes 8, not 4 4. An empty cell must not clear the mark that a tile has merged.",
                "방금 합쳐진 타일 뒤에 빈칸이 있으면 또 합쳐집니다: 2 2 0 4 -> 8 (정답은 4 4). 빈칸을 만났다고 합쳐졌다는 표시를 지우면 안 됩니다.",
            ),
            Self::FarPairFirst => (
                "Of three equal tiles, the pair far from the wall merges. The pair nearest the wall must: scan from the wall outward.",
                "같은 타일 셋 가운데 벽에서 먼 쌍이 합쳐집니다. 벽에 가까운 쌍이 먼저이니, 벽 쪽부터 훑으세요.",
            ),
            Self::GapBlocksMerge => (
                "Equal tiles with a gap between them do not merge. Close the gaps before merging.",
                "사이에 빈칸이 있으면 같은 타일이 합쳐지지 않습니다. 빈칸을 먼저 없앤 뒤 합치세요.",
            ),
            Self::LeavesHoles => (
                "The hole that a merge leaves is not closed. Slide again after merging.",
                "합쳐지면서 생긴 빈칸을 메우지 않습니다. 합친 뒤에 다시 미세요.",
            ),
            Self::FarCellStays => (
                "The cell farthest from the wall never moves. Check the bounds of the loop along a line.",
                "벽에서 가장 먼 칸이 움직이지 않습니다. 한 줄을 훑는 반복문의 범위를 확인하세요.",
            ),
            Self::FarCellLost => (
                "The tile farthest from the wall is dropped. Check the bounds of the loop along a line.",
                "벽에서 가장 먼 칸의 타일이 사라집니다. 한 줄을 훑는 반복문의 범위를 확인하세요.",
            ),
            Self::WallCellStays => (
                "Nothing moves into the cell at the wall. Check the bounds of the loop along a line.",
                "벽에 붙은 칸으로는 아무것도 들어가지 않습니다. 한 줄을 훑는 반복문의 범위를 확인하세요.",
            ),
            Self::FirstLineStays => (
                "The first row or column never slides. Check the bounds of the loop over the lines.",
                "첫 행이나 열이 밀리지 않습니다. 줄들을 도는 반복문의 범위를 확인하세요.",
            ),
            Self::LastLineStays => (
                "The last row or column never slides. Check the bounds of the loop over the lines.",
                "마지막 행이나 열이 밀리지 않습니다. 줄들을 도는 반복문의 범위를 확인하세요.",
            ),
            Self::OneMergeOnly => (
                "Only one pair in a line merges: 2 2 8 8 becomes 4 8 8, not 4 16.",
                "한 줄에서 한 쌍만 합쳐집니다: 2 2 8 8 -> 4 8 8 (정답은 4 16).",
            ),
            Self::ComparesByTwos => (
                "Tiles are compared two by two, so 4 2 2 stays as it is. When two tiles differ, compare the second with the next.",
                "타일을 둘씩 끊어서 비교해 4 2 2 같은 줄이 합쳐지지 않습니다. 두 타일이 다르면, 뒤의 것을 그다음 타일과 비교하세요.",
            ),
            Self::NeverMerges => (
                "Tiles slide, but equal ones do not merge.",
                "타일이 밀리기만 하고 합쳐지지 않습니다.",
            ),
            Self::MergesThroughTile => (
                "Equal tiles merge although another stands between them. Stop looking at the first tile in the way.",
                "사이에 다른 타일이 있어도 같은 타일이 합쳐집니다. 처음 만나는 타일에서 멈추세요.",
            ),
        };
        say!(language, "{english}", "{korean}")
    }
}
