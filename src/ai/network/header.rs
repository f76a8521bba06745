//! What opens a network or a checkpoint: a first line, and then fields in a gzip stream.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::ops::RangeInclusive;
use std::str::FromStr;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use super::error::{NetworkError, VERSION};
use super::objective::Objective;
use super::shape::Shape;
use crate::game::{Odds, Rules};

const LONGEST_LINE: u64 = 256;
/// The exponents that a network of the score can count as the largest it knows well.
pub(in crate::ai) const FAMILIAR: RangeInclusive<u8> = 11..=14;

pub(in crate::ai) struct Header {
    pub shape: Shape,
    pub rules: Rules,
    pub odds: Odds,
    pub mixed_odds: Option<Odds>,
    pub familiar: u8,
}

impl Header {
    pub(in crate::ai) fn new(shape: Shape, rules: Rules, odds: Odds) -> Self {
        Self {
            familiar: match shape.objective {
                Objective::Score => *FAMILIAR.start(),
                Objective::Risk => 15,
            },
            shape,
            rules,
            odds,
            mixed_odds: None,
        }
    }

    /// Returns the rest of the file too.
    pub(in crate::ai) fn read(
        file: impl Read,
        kind: &'static str,
    ) -> Result<(Self, impl BufRead), NetworkError> {
        let mut file = BufReader::new(file);
        let version = match read_field(&mut file, &format!("tilt2048 {kind}")) {
            Ok(version @ 1..=VERSION) => version,
            Ok(version) => return Err(NetworkError::UnknownVersion(version)),
            Err(NetworkError::Damaged) => return Err(NetworkError::WrongKind { expected: kind }),
            Err(error) => return Err(error),
        };
        let mut body = BufReader::with_capacity(1 << 16, GzDecoder::new(file));
        let shape = Shape {
            tuples: read_field(&mut body, "tuples")?,
            objective: if version == 1 {
                Objective::Score
            } else {
                Objective::Risk
            },
        };
        let (rules, odds) = (
            read_field(&mut body, "rules")?,
            read_field(&mut body, "odds")?,
        );
        let mut header = Self::new(shape, rules, odds);
        if version == 1 {
            let familiar = Some(read_field(&mut body, "familiar")?)
                .filter(|exponent| FAMILIAR.contains(exponent));
            header.familiar = familiar.ok_or(NetworkError::Damaged)?;
        } else {
            let mixed: String = read_field(&mut body, "mixed")?;
            let odds = (mixed != "none").then(|| mixed.parse()).transpose();
            header.mixed_odds = odds.map_err(|_| NetworkError::Damaged)?;
        }
        Ok((header, body))
    }

    /// Returns where the rest of the file goes.
    pub(in crate::ai) fn write<W: Write>(
        &self,
        mut file: W,
        kind: &str,
        level: Compression,
    ) -> io::Result<BufWriter<GzEncoder<W>>> {
        let mixed = self
            .mixed_odds
            .map_or("none".into(), |odds| odds.to_string());
        let (version, last_field) = match self.shape.objective {
            Objective::Score => (1, format!("familiar {}", self.familiar)),
            Objective::Risk => (2, format!("mixed {mixed}")),
        };
        writeln!(file, "tilt2048 {kind} {version}")?;
        let mut body = BufWriter::with_capacity(1 << 16, GzEncoder::new(file, level));
        writeln!(body, "tuples {}", self.shape.tuples)?;
        writeln!(
            body,
            "rules {}\nodds {}\n{last_field}",
            self.rules, self.odds
        )?;
        Ok(body)
    }
}

pub(in crate::ai) fn read_field<T: FromStr>(
    body: &mut impl BufRead,
    name: &str,
) -> Result<T, NetworkError> {
    let mut line = String::new();
    body.take(LONGEST_LINE).read_line(&mut line)?;
    let value = line
        .strip_prefix(name)
        .and_then(|value| value.trim().parse().ok());
    value.ok_or(NetworkError::Damaged)
}
