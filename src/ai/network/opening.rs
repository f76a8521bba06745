//! The opening of the built-in 4×4 network: the weights that early boards read, in a twentieth of its
//! bytes. The page gives hints from it while the rest downloads.

use std::io::Read;

use super::{Network, NetworkError};

/// A game's tiles come to this sum after about 55 moves.
const LAST_SUM: u32 = 128;

impl Network {
    /// Reads `4x4-opening.net`. An engine with this network gives just the hints of the built-in one
    /// for as long as their basis is [`Basis::Network`](crate::ai::Basis::Network).
    #[doc(hidden)]
    pub fn read_opening(file: impl Read) -> Result<Self, NetworkError> {
        Ok(Self {
            last_sum: Some(LAST_SUM),
            ..Self::read(file)?
        })
    }
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    use std::collections::BTreeMap;
    use std::sync::Arc;

    use super::*;
    use crate::ai::network::file::{Header, check_network};
    use crate::ai::network::layout::Head;
    use crate::ai::network::risk::SUM_PER_BIAS;
    use crate::ai::network::tuples::WeightLayout;
    use crate::ai::train::files::write_network;
    use crate::ai::{Basis, Engine};
    use crate::{Game, Rules, Setup};

    const OPENING: &[u8] = include_bytes!("built_in/4x4-opening.net");

    /// The least sum of the tiles on a board that reads each place.
    fn least_sums(header: &Header) -> impl Fn(usize) -> u32 {
        let heads = [Head::Main, Head::Mixed];
        let biases = heads.map(|head| header.biases(head));
        let tables = heads.map(|head| header.tables(head)).into_iter();
        let tables = tables.flat_map(|tables| tables.short.into_iter().chain(tables.long));
        let layouts: Vec<_> = tables.map(|table| table.layout).collect();
        move |place| {
            if let Some(biases) = biases.iter().find(|biases| biases.contains(&place)) {
                return (place - biases.start) as u32 * SUM_PER_BIAS;
            }
            let place = place as u32;
            let holds = |it: &&WeightLayout| (it.start..it.start + it.len).contains(&place);
            let layout = layouts.iter().find(holds).unwrap();
            // Swapping the bits again puts them back.
            let index = layout.place(place - layout.start) - layout.start;
            (0..8)
                .map(|cell| 1 << (index >> (4 * cell) & 15) & !1)
                .sum()
        }
    }

    #[test]
    fn the_file_is_the_opening_of_the_built_in_network() {
        let whole = &include_bytes!("built_in/4x4.net")[..];
        let (header, ..) = Header::read(whole, "network").unwrap();
        let (least_sum, mut wanted, mut held) =
            (least_sums(&header), BTreeMap::new(), BTreeMap::new());
        check_network(whole, |place, number, step| {
            if least_sum(place) <= LAST_SUM {
                wanted.insert(place, (number, step));
            }
        })
        .unwrap();
        let _ = check_network(OPENING, |place, number, step| {
            _ = held.insert(place, (number, step))
        });
        if held != wanted {
            let path = std::env::temp_dir().join("4x4-opening.net");
            let (file, (_, &(_, step))) = (
                std::fs::File::create(&path),
                wanted.last_key_value().unwrap(),
            );
            let number = |place| wanted.get(&place).map_or(0, |&(number, _)| number);
            write_network(file.unwrap(), &header, step, number).unwrap();
            panic!(
                "the opening is out of date: replace it with {}",
                path.display()
            );
        }
    }

    #[test]
    fn it_gives_the_built_in_hints_until_it_says_that_it_does_not() {
        let opening = Arc::new(Network::read_opening(OPENING).unwrap());
        for (seed, rules) in (0..).zip([Rules::Classic, Rules::Thirds].repeat(3)) {
            let mut game = Game::new(Setup::new(rules), seed).unwrap();
            let mut whole = Engine::new(rules.odds());
            let mut part = Engine::new(rules.odds()).with_network(Arc::clone(&opening));
            let mut known = 0;
            for _ in 0..70 {
                let (hint, early) = (whole.hint(game.board()), part.hint(game.board()));
                if early.basis() == Basis::Network {
                    assert_eq!(early, hint);
                    known += 1;
                }
                game.play(hint.best().unwrap());
            }
            assert!((35..65).contains(&known), "{known}");
        }
    }
}
