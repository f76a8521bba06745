//! Makes a [`Book`] by searching a whole stage of the endgame at once.
//!
//! A stage has far too many boards to list, unless its large tiles are [locked](super::locked), and a
//! lock costs a snake half of its chance. But good play keeps to a small share of the boards. So a
//! study lists, for each sum of the tiles, only those that play is likeliest to reach:
//!
//! ```text
//! for each round:
//!     going up, list in each layer the boards that the best moves so far lead to,
//!         and those a slip away, as many as there is room for
//!     going down, value each listed board by the boards after it,
//!         and let the network estimate those that are not listed
//! keep the moves where a plain search would lose the most, by how often that comes up
//! ```

mod chapter;
mod choice;
mod judge;
mod passes;

use std::io;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use chapter::{CHAPTERS, Chapter};
use passes::Study;

use super::book::Book;
use super::locked::LockedTables;
use super::network::risk::RiskNetwork;
use super::network::weights::SparseWeights;
use super::network::{AnyWeights, Network};
use super::packed::Packed;
use super::tables::TableSource;
use super::tables::work::Work;
use crate::board::Size;
use crate::game::Odds;

/// The room in each round, in sixteenths of the last round's. Small rounds find the way cheaply.
const ROUNDS: [usize; 24] = [
    2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 4, 4, 4, 4, 4, 4, 8, 8, 8, 16, 16, 16,
];

type Estimator = RiskNetwork<Packed, SparseWeights>;

/// What to study, and how hard.
pub struct Plan<'a> {
    /// It must be one of the risk, for 4×4.
    pub network: &'a Network,
    pub odds: Odds,
    /// How many boards of each sum are listed in the end.
    pub room: usize,
    /// The most boards in the book.
    pub keep: usize,
    pub threads: NonZeroUsize,
}

impl Plan<'_> {
    /// `report` hears the share done, and stops the work by breaking.
    pub fn book(
        &self,
        tables: &dyn TableSource,
        report: impl FnMut(f64) -> ControlFlow<()>,
    ) -> io::Result<Book> {
        self.book_of(&CHAPTERS, tables, report)
    }

    fn book_of(
        &self,
        chapters: &[Chapter],
        tables: &dyn TableSource,
        mut report: impl FnMut(f64) -> ControlFlow<()>,
    ) -> io::Result<Book> {
        let Network {
            header, weights, ..
        } = self.network;
        let (AnyWeights::Sparse(weights), true) = (weights, self.network.plays(Size::STANDARD))
        else {
            return Err(io::Error::other(
                "a study needs a network of the risk for 4x4",
            ));
        };
        let network = Estimator::new(header, weights, Size::STANDARD, header.head_for(self.odds));
        let total =
            chapters.iter().map(|it| it.layers()).sum::<usize>() * ROUNDS.iter().sum::<usize>();
        let (mut done, mut entries) = (0, Vec::new());
        for chapter in chapters {
            let stopped = &mut || report(done as f64 / total as f64);
            let table = chapter
                .lock
                .map(|(lock, _)| LockedTables::whole(tables, lock, self.odds, stopped));
            let table = table.transpose()?;
            let mut study = Study::new(chapter, &network, table.as_ref(), self.odds);
            let mut work = Work::new(self.threads, &mut report);
            for sixteenths in ROUNDS {
                study.list((self.room * sixteenths).div_ceil(16), &work)?;
                study.value(&work)?;
                done += chapter.layers() * sixteenths;
                work.progress(done as f64 / total as f64)?;
            }
            entries.extend(study.entries(self.room, self.keep, &work)?);
        }
        entries.sort_by(|a, b| b.0.total_cmp(&a.0));
        let kept = entries.into_iter().take(self.keep);
        Book::new(self.odds, kept.map(|(_, entry)| entry).collect())
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow::{Break, Continue};
    use std::sync::Arc;

    use super::*;
    use crate::ai::fast_board::FastBoard;
    use crate::ai::{BuiltIn, Engine, QuickGame, TablesInMemory, Until};
    use crate::{Game, Rules, Setup, Tile};

    #[test]
    fn a_small_study_wins_far_more_often_than_the_network_alone_and_can_be_stopped() {
        let (network, setup) = (
            BuiltIn::Standard.embedded().unwrap(),
            Setup::new(Rules::Classic),
        );
        let plan = Plan {
            network: &network,
            odds: setup.odds,
            room: 400,
            keep: usize::MAX / 2,
            threads: NonZeroUsize::MIN,
        };
        let chapter = &CHAPTERS[..1];
        assert!(
            plan.book_of(chapter, &TablesInMemory, |_| Break(()))
                .is_err()
        );

        let wins = |book: Book| {
            let network = Arc::new(Network::clone(&network).with_book(book));
            let mut engine = Engine::new(setup.odds).with_network(network).with_effort(1);
            let until = Until {
                turns: 700,
                tile: Tile::new(32768).ok(),
            };
            let start = chapter[0].starts().last().unwrap().to_board();
            let wins = |&seed: &u64| {
                let mut game =
                    QuickGame::new(&Game::from_board(setup, seed, start.clone(), 0).unwrap());
                engine.autoplay(&mut game, until, || Continue(())).unwrap();
                game.board().to_board().max_tile() == until.tile
            };
            (0..400).filter(wins).count()
        };
        let studied = wins(
            plan.book_of(chapter, &TablesInMemory, |_| Continue(()))
                .unwrap(),
        );
        let plain = wins(Book::new(setup.odds, Vec::new()).unwrap());
        assert!(studied > plain + 40, "{studied} {plain}");
    }
}
