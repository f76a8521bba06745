//! Every variant of every known mistake, the commonest first.

use super::mistake::FirstAnswer::{Largest, Two, Zero, ZeroUnlessOneCell};
use super::mistake::Remembered::{Reached, ReachedByAMove, Searched};
use super::mistake::{
    Bound, EVERY, Leak, LeftOut, Lost, Mistake, Order, Part, Pruning, Region, Rotation, When,
};
use super::model::Model;
use super::slide::SlideFlaw;
use crate::Direction::{self, Down, Left, Right, Up};
use crate::judge::grid::Grid;

/// The directions that tend to share their code.
const SOME: [&[Direction]; 8] = [
    &[Up],
    &[Down],
    &[Left],
    &[Right],
    &[Down, Right],
    &[Up, Left],
    &[Up, Down],
    &[Left, Right],
];
/// The limits of Baekjoon 12100 and 12094, which get mixed up.
const USUAL_LIMITS: [usize; 2] = [5, 10];

/// Every variant for a puzzle of `moves` moves.
pub fn all(moves: usize) -> Vec<Mistake> {
    [basic(moves), further(), pruning()].concat()
}

/// The commonest variants, which the first cases are made to catch.
pub fn basic(moves: usize) -> Vec<Mistake> {
    let mut all = vec![Mistake::TooManyMoves(moves + 1)];
    all.extend(moves.checked_sub(1).map(Mistake::TooFewMoves));
    all.extend(SlideFlaw::BASIC.map(|flaw| Mistake::Slide(flaw, EVERY)));
    for start in [Zero, Two, ZeroUnlessOneCell] {
        all.push(Mistake::CountsRealMovesOnly(start));
        all.push(Mistake::CountsMergesOnly(start));
    }
    all.extend(SOME.map(Mistake::Missing));
    for directions in SOME {
        all.extend(SlideFlaw::BASIC.map(|flaw| Mistake::Slide(flaw, directions)));
    }
    for leak in [Leak::SharedBoard, Leak::SharedBackup, Leak::CopyPerCall] {
        all.extend(orders().map(|order| Mistake::NotRestored(leak, Order::Fixed(order))));
    }
    all.extend((0..32).map(|bits| {
        Mistake::LeftRotated(Rotation {
            base: bits & 3,
            clockwise: bits & 4 != 0,
            passes_turned: bits & 8 != 0,
            restores_copy: bits & 16 != 0,
        })
    }));
    all.extend(moves.checked_sub(2).map(Mistake::TooFewMoves));
    all.push(Mistake::TooManyMoves(moves + 2));
    for limit in USUAL_LIMITS {
        if limit + 2 < moves {
            all.push(Mistake::TooFewMoves(limit));
        } else if limit > moves + 2 {
            all.push(Mistake::TooManyMoves(limit));
        }
    }
    all
}

/// The other variants, but for those of pruning.
pub fn further() -> Vec<Mistake> {
    let mut all = Vec::from([Largest, Zero].map(Mistake::NeverUpdates));
    for leak in [Leak::SharedRows(EVERY), Leak::SharedBoard] {
        all.extend(turnings().map(|order| Mistake::NotRestored(leak, order)));
    }
    for leak in [&[Up, Down], &[Left, Right]].map(|two| Leak::SharedRows(two)) {
        all.extend(orders().map(|order| Mistake::NotRestored(leak, Order::Fixed(order))));
    }
    all.extend([Lost::SeenBoards, Lost::EarlierTiles].map(Mistake::CountsAtFullDepth));
    all.extend(parts_counted());
    for is_queue in [false, true] {
        all.extend(orders().map(|order| Mistake::NeverCopied { order, is_queue }));
    }
    for way in [0, 5, 6] {
        all.extend(Direction::ALL.map(|slide| Mistake::KeepsOneBranch(slide, way)));
    }
    for directions in [EVERY].into_iter().chain(SOME) {
        all.extend(SlideFlaw::FURTHER.map(|flaw| Mistake::Slide(flaw, directions)));
    }
    let leaves_out = |moves, skips_idle| Mistake::LeavesOut { moves, skips_idle };
    for moves in [LeftOut::Repeat, LeftOut::Opposite] {
        all.extend([false, true].map(|skips_idle| leaves_out(moves, skips_idle)));
    }
    let others = (0..3)
        .map(LeftOut::Quiet)
        .chain(orders().map(LeftOut::Earlier));
    all.extend(others.map(|moves| leaves_out(moves, false)));
    all.extend([&[Up, Right], &[Down, Left]].map(|two| Mistake::Missing(two)));
    all.extend(wrong_turns());
    all
}

fn parts_counted() -> Vec<Mistake> {
    let margins = [[0, 1, 0, 1], [1, 0, 1, 0], [0, 1, 0, 0], [0, 0, 0, 1]];
    let mut all = Vec::new();
    for region in [Region::GreatestRow, Region::LastRow]
        .into_iter()
        .chain(margins.map(Region::Without))
    {
        for slide in [None].into_iter().chain(Direction::ALL.map(Some)) {
            all.extend(
                [When::AtFullDepth, When::Always]
                    .map(|when| Mistake::CountsPart(region, when, slide)),
            );
        }
        all.push(Mistake::CountsPart(region, When::AtStart, None));
    }
    all
}

/// One of the three turns is another symmetry, which brings a wall to the slide a second time.
fn wrong_turns() -> Vec<Mistake> {
    let walls = Grid::from_fn(3, |row, col| (3 * row + col) as u8);
    let mut all = Vec::new();
    for slide in Direction::ALL {
        let wall = |way: u8| walls.symmetry(way.into()).cells[walls.index(slide, 1, 0)];
        for (attempt, way) in (1..4).flat_map(|attempt| (0..8).map(move |way| (attempt, way))) {
            let mut symmetries = Grid::TURNS;
            symmetries[attempt] = way;
            if wall(way) != wall(Grid::TURNS[attempt]) {
                all.push(Mistake::WrongTurn { slide, symmetries });
            }
        }
    }
    all
}

fn pruning() -> Vec<Mistake> {
    let mut kinds = vec![Pruning::IdleEndsLoop];
    for (has_bound, skips_idle) in [(false, true), (true, false)] {
        for remembers in [Searched, Reached, ReachedByAMove] {
            kinds.push(Pruning::Visited {
                remembers,
                has_bound,
            });
        }
        kinds.extend(Bound::ALL.map(|bound| Pruning::Bound { bound, skips_idle }));
    }
    let fixed = [Direction::ALL].into_iter();
    let fixed = fixed.chain(orders().filter(|&order| order != Direction::ALL));
    let in_order = |order| kinds.iter().map(move |&kind| Mistake::Prunes(kind, order));
    let orders = fixed.map(Order::Fixed).chain(turnings());
    orders.flat_map(in_order).collect()
}

/// Two mistakes in different parts of a program, of which one is common.
pub fn pairs(moves: usize) -> Vec<Model> {
    // This one does no harm alone.
    let at_full_depth = Mistake::CountsAtFullDepth(Lost::Nothing);
    let all = [all(moves), vec![at_full_depth]].concat();
    let is_common = |mistake: Mistake| match mistake {
        Mistake::Slide(_, directions) => directions == EVERY,
        Mistake::TooFewMoves(limit) | Mistake::TooManyMoves(limit) => limit.abs_diff(moves) == 1,
        Mistake::CountsRealMovesOnly(start) | Mistake::CountsMergesOnly(start) => start == Zero,
        _ => mistake == at_full_depth,
    };
    let go_together = |one: Mistake, other: Mistake| match (one, other) {
        // Only the search without pruning follows a tile that is lost or copied.
        (Mistake::Slide(flaw, _), with) | (with, Mistake::Slide(flaw, _))
            if flaw == SlideFlaw::FarCellLost || flaw.copies_tiles() =>
        {
            with.part() == Part::Depth
        }
        (_, Mistake::NotRestored(..)) if one == at_full_depth => false,
        (_, Mistake::NeverCopied { .. }) => one.part() == Part::Slide,
        // These are many, and slow to try: the usual order stands for the others.
        (_, Mistake::Prunes(_, order)) => {
            one.part() == Part::Counting || order == Order::Fixed(Direction::ALL)
        }
        _ => one.part() != other.part(),
    };
    let mut pairs = Vec::new();
    for (index, &one) in all.iter().enumerate().filter(|(_, one)| is_common(**one)) {
        let is_new = |&(at, other): &(usize, &Mistake)| at > index || !is_common(*other);
        let others = all.iter().enumerate().filter(is_new);
        let others = others.filter(|(_, other)| go_together(one, **other));
        pairs.extend(others.map(|(_, &other)| Model::of_two(one, other)));
    }
    pairs
}

fn turnings() -> impl Iterator<Item = Order> {
    (0..16).map(|bits| Order::Turning {
        slide: Direction::ALL[bits & 3],
        clockwise: bits & 4 != 0,
        turns_first: bits & 8 != 0,
    })
}

/// The 24 orders of the directions.
fn orders() -> impl Iterator<Item = [Direction; 4]> {
    let order = |code: usize| [0, 2, 4, 6].map(|shift| Direction::ALL[(code >> shift) & 3]);
    (0..256)
        .map(order)
        .filter(|order| EVERY.iter().all(|direction| order.contains(direction)))
}
