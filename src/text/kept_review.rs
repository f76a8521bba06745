//! A review as bytes. `docs/formats.md` describes the format.

use crate::ai::{Basis, Verdict};
use crate::coach::{Assessment, Review};

const SIGNATURE: &[u8] = b"tilt2048 review 1\n";
const VERDICTS: [Verdict; 5] = [
    Verdict::Best,
    Verdict::Good,
    Verdict::Inaccuracy,
    Verdict::Mistake,
    Verdict::Blunder,
];
const BASES: [Basis; 3] = [Basis::Exact, Basis::Network, Basis::Heuristic];

impl Review {
    /// The form to keep it in, with a version and a checksum.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = SIGNATURE.to_vec();
        for assessed in self.moves() {
            let figures = [assessed.health, assessed.loss, assessed.luck];
            bytes.extend(figures.map(f32::to_le_bytes).as_flattened());
            bytes.extend(assessed.reasons.to_le_bytes());
            bytes.push(assessed.verdict as u8);
            let (choice, last) = (u8::from(assessed.was_choice), u8::from(assessed.was_last));
            bytes.push(assessed.basis as u8 | choice << 2 | last << 3);
        }
        bytes.extend(checksum(&bytes));
        bytes
    }

    /// Reads what [`Review::to_bytes`] wrote. `None` if it is damaged or from a newer release: then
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

fn assessment(bytes: &[u8; 16]) -> Option<Assessment> {
    let &[health, loss, luck, [low, high, verdict, flags]] = bytes.as_chunks().0 else {
        return None;
    };
    let figure = |bytes| Some(f32::from_le_bytes(bytes)).filter(|figure| figure.abs() <= 1.0);
    Some(Assessment {
        health: figure(health)?,
        loss: figure(loss).filter(|&loss| loss >= 0.0)?,
        luck: figure(luck)?,
        reasons: u16::from_le_bytes([low, high]),
        verdict: *VERDICTS.get(usize::from(verdict))?,
        basis: *BASES.get(usize::from(flags & 3))?,
        was_choice: flags & 4 != 0,
        was_last: flags & 8 != 0,
    })
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(bytes).to_le_bytes()
}
