//! What a user chooses for a new network, and cannot change later.

use std::fmt;
use std::str::FromStr;

use crate::ai::network::file::{Header, Kind};
use crate::ai::network::layout::ShapeError;
use crate::ai::network::score::LARGEST_KNOWN;
use crate::ai::network::sizes::{Scale, Sizes};
use crate::ai::network::tuples::{Tuples, TuplesError};
use crate::game::Setup;

/// Which kind of network to train.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Objective {
    Score,
    Risk,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shape {
    pub sizes: Sizes,
    pub tuples: Tuples,
    pub objective: Objective,
}

/// Tuples by their cells, or by the name of a preset, whose cells depend on the size.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum TupleChoice {
    Tiny,
    Small,
    Large,
    Huge,
    Listed(Tuples),
}

impl Shape {
    pub fn check(&self) -> Result<(), ShapeError> {
        self.untrained(Setup::default()).check()
    }

    pub fn weight_count(&self) -> usize {
        self.untrained(Setup::default()).weight_count()
    }

    pub(super) fn of(header: Header) -> Self {
        Self {
            objective: if header.is_of_risk() {
                Objective::Risk
            } else {
                Objective::Score
            },
            sizes: header.sizes,
            tuples: header.tuples,
        }
    }

    pub(super) fn untrained(&self, setup: Setup) -> Header {
        let largest_known = *LARGEST_KNOWN.start();
        Header {
            sizes: self.sizes.clone(),
            tuples: self.tuples.clone(),
            setup,
            kind: match self.objective {
                Objective::Score => Kind::Score { largest_known },
                Objective::Risk => Kind::Risk { mixed_odds: None },
            },
        }
    }
}

impl TupleChoice {
    /// The short tuples inside the long ones add nothing that those could not express, but each of
    /// their weights serves many more boards, so they learn far sooner (Jaśkowski's redundant encoding).
    pub fn on(&self, sizes: &Sizes) -> Tuples {
        let is_square = sizes.all()[0].rows() == sizes.all()[0].cols();
        let [short, small, large, huge] = match sizes.scale() {
            Scale::Small if is_square => [
                "012,456,0145",
                "01245,01248",
                "012456,012458,01256a,014569",
                "012456,012458,01256a,014569,012459,012489",
            ],
            Scale::Small => [
                "0123,4567,0145,1256,048",
                "01234,45678,01245",
                "012345,456789,012456,014589",
                "012345,456789,012456,014589,12569a,012458,012347,012356",
            ],
            // The large are Yeh's tuples, and the huge are Matsuzaki's.
            Scale::Standard => [
                "0123,4567,0145,1256",
                "01234,45678,01245,45689",
                "012345,456789,012456,45689a",
                "012456,456789,012345,234569,01259a,345678,134567,01489a",
            ],
            Scale::Large => ["01", "0145", "012,0145", "012,0145,0123,01245"],
        };
        let more = match self {
            Self::Tiny => "",
            Self::Small => small,
            Self::Large => large,
            Self::Huge => huge,
            Self::Listed(tuples) => return tuples.clone(),
        };
        format!("{short},{more}")
            .parse()
            .expect("the presets are sound")
    }
}

impl FromStr for TupleChoice {
    type Err = TuplesError;

    fn from_str(text: &str) -> Result<Self, TuplesError> {
        Ok(match text.to_ascii_lowercase().as_str() {
            "tiny" => Self::Tiny,
            "small" => Self::Small,
            "large" => Self::Large,
            "huge" => Self::Huge,
            _ => Self::Listed(text.parse()?),
        })
    }
}

impl FromStr for Objective {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_ascii_lowercase().as_str() {
            "score" => Ok(Self::Score),
            "risk" => Ok(Self::Risk),
            _ => Err("a network learns either score or risk"),
        }
    }
}

impl fmt::Display for Objective {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["score", "risk"][*self as usize])
    }
}
