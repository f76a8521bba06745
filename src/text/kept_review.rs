//! A review as bytes. `docs/formats.md` describes the format.

use crate::ai::Basis;
use crate::board::{Direction, Tile};
use crate::coach::{Assessment, Corner, Grade, Prospect, Reason, Review, View};

const SIGNATURE: &[u8] = b"tilt2048 review 2\n";
const BASES: [Basis; 4] = [Basis::Exact, Basis::Network, Basis::Room, Basis::Heuristic];
const CORNERS: [Corner; 4] = [
    Corner::Held,
    Corner::Dropped,
    Corner::Traded,
    Corner::OutOfReach,
];
/// A move has so many figures of four bytes, and then nine bytes.
const FIGURES: usize = 9;
const MOVE_BYTES: usize = 4 * FIGURES + 9;

impl Review {
    /// The form to keep it in, with a version and a checksum.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = SIGNATURE.to_vec();
        for it in self.moves() {
            let prospect = it.prospect.map_or([0.0; 6], |it| {
                [it.health, it.lapses, it.stage, it.fours, it.loss, it.stake]
            });
            let figures = [it.health, it.loss, it.luck].into_iter().chain(prospect);
            bytes.extend(figures.flat_map(f32::to_le_bytes));
            let flags = [
                it.was_choice,
                it.was_last,
                it.was_unlucky,
                it.view == View::Engine,
                it.prospect.is_some(),
            ];
            bytes.extend([
                it.grade.map_or(0, |grade| grade as u8 + 1),
                it.reason.map_or(0, |reason| reason as u8 + 1),
                it.basis as u8,
                it.better as u8,
                it.corner as u8,
                it.largest.exponent(),
                it.stranded.map_or(0, Tile::exponent),
                it.free_cells,
                flags
                    .into_iter()
                    .rfold(0, |bits, flag| bits << 1 | u8::from(flag)),
            ]);
        }
        bytes.extend(checksum(&bytes));
        bytes
    }

    /// Reads what [`Review::to_bytes`] wrote. `None` if it is damaged or of another version: then
    /// review the game again.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (body, &stored) = bytes.split_last_chunk()?;
        if stored != checksum(body) {
            return None;
        }
        let (moves, []) = body.strip_prefix(SIGNATURE)?.as_chunks() else {
            return None;
        };
        moves.iter().map(assessment).collect()
    }
}

fn assessment(bytes: &[u8; MOVE_BYTES]) -> Option<Assessment> {
    let (figures, rest) = bytes.split_at(4 * FIGURES);
    let figures: [[u8; 4]; FIGURES] = figures.as_chunks().0.try_into().ok()?;
    let figures = Some(figures.map(f32::from_le_bytes));
    let [
        health,
        loss,
        luck,
        later_health,
        lapses,
        stage,
        fours,
        persons_loss,
        stake,
    ] = figures.filter(|all| all.iter().all(|it| it.abs() <= 1.0))?;
    let &[
        grade,
        reason,
        basis,
        better,
        corner,
        largest,
        stranded,
        free_cells,
        flags,
    ] = rest
    else {
        return None;
    };
    let flag = |bit: u8| flags >> bit & 1 == 1;
    let tile =
        |exponent: u8| (u32::from(exponent) < u64::BITS).then(|| Tile::from_exponent(exponent));
    Some(Assessment {
        health,
        loss: Some(loss).filter(|&loss| loss >= 0.0)?,
        luck,
        grade: one_or_none(&Grade::ALL, grade)?,
        reason: one_or_none(&Reason::ALL, reason)?,
        basis: *BASES.get(usize::from(basis))?,
        view: if flag(3) { View::Engine } else { View::Person },
        was_choice: flag(0),
        was_last: flag(1),
        was_unlucky: flag(2),
        better: *Direction::ALL.get(usize::from(better))?,
        largest: tile(largest)??,
        free_cells,
        corner: *CORNERS.get(usize::from(corner))?,
        stranded: tile(stranded)?,
        prospect: flag(4).then_some(Prospect {
            health: later_health,
            lapses,
            stage,
            fours,
            loss: persons_loss,
            stake,
        }),
    })
}

/// The item of this number from 1, or none for 0.
fn one_or_none<T: Copy>(all: &[T], number: u8) -> Option<Option<T>> {
    match usize::from(number).checked_sub(1) {
        Some(index) => all.get(index).copied().map(Some),
        None => Some(None),
    }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(bytes).to_le_bytes()
}
