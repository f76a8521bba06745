//! The two passes of a round: up through the layers to list boards, and down to value them.

use std::io;

use super::Estimator;
use super::chapter::{Anchors, Chapter};
use super::judge::{BoardMap, Floor, Judge, Risks, least, stake};
use crate::ai::fast_board::FastBoard;
use crate::ai::locked::{Formation, LockedTable};
use crate::ai::network::aim::DISCOUNT;
use crate::ai::packed::Packed;
use crate::ai::tables::work::Work;
use crate::board::Tile;
use crate::game::Odds;

/// A move that is about as good as the best is followed this often, and the best by hope more often still.
const SLIP: f32 = 0.25;
const HOPEFUL_SLIP: f32 = 0.3;
/// A move that is behind by this share of the stake is followed half as often, and at five times that never.
const HALF_GAP: f32 = 0.3;
const MOST_GAPS: f32 = 5.0;
/// Stray reach fades at each move. Otherwise the boards that slips have spoilt for good would fill the lists.
const FADING: f32 = 0.95;
/// The share of its reach that a board keeps if this round does not come to it.
const LINGERING: f32 = 0.3;

/// How likely play is to come to a board.
#[derive(Debug, Clone, Copy, Default)]
pub struct Reach {
    /// By the best moves alone.
    pub main: f32,
    /// Soon after a slip.
    pub stray: f32,
}

#[derive(Debug, Clone, Copy)]
pub struct Listed {
    pub board: Packed,
    pub reach: Reach,
    pub risks: Risks,
}

pub struct Study<'a> {
    pub chapter: &'a Chapter,
    pub network: &'a Estimator,
    table: Option<&'a LockedTable>,
    pub odds: Odds,
    /// The boards after a move. In layer `i`, the sum of the tiles has grown by `2 * i`.
    pub layers: Vec<Vec<Listed>>,
}

impl Listed {
    /// How much it is worth listing.
    fn claim(&self) -> f32 {
        (self.reach.main + self.reach.stray) * stake(self.risks.hoped)
    }

    fn add_to(self, boards: &mut BoardMap<Self>) {
        let own = &mut boards
            .entry(self.board.0)
            .or_insert(Self {
                reach: Reach::default(),
                ..self
            })
            .reach;
        own.main += self.reach.main;
        own.stray += self.reach.stray;
    }
}

impl<'a> Study<'a> {
    pub fn new(
        chapter: &'a Chapter,
        network: &'a Estimator,
        table: Option<&'a LockedTable>,
        odds: Odds,
    ) -> Self {
        let layers = vec![Vec::new(); chapter.layers()];
        Self {
            chapter,
            network,
            table,
            odds,
            layers,
        }
    }

    pub fn judge(&self, layer: usize) -> io::Result<Judge<'a>> {
        let listed = self.layers.get(layer).into_iter().flatten();
        let floor = |(table, (_, tiles)): (&'a LockedTable, (Formation, Packed))| {
            let free_sum = self.chapter.sum_of(layer).checked_sub(tiles.tile_sum())?;
            Some(table.layer(free_sum).map(|boards| Floor {
                layer: boards,
                locked: Anchors::new(tiles, 1),
                discount: libm::powf(DISCOUNT, self.chapter.to_go(layer) as f32 / 3.0),
            }))
        };
        Ok(Judge {
            network: self.network,
            tile_sum: self.chapter.sum_of(layer),
            listed: listed.map(|it| (it.board, it.risks)).collect(),
            anchors: self.chapter.anchors(layer),
            floor: self
                .table
                .zip(self.chapter.lock)
                .and_then(floor)
                .transpose()?,
        })
    }

    /// Lists anew up to `room` boards in each layer, by the risks of the last round.
    pub fn list(&mut self, room: usize, work: &Work) -> io::Result<()> {
        let mut coming: [BoardMap<Listed>; 2] = Default::default();
        let mut judges = [self.judge(1)?, self.judge(2)?];
        for layer in 0..self.layers.len() {
            let mut found = std::mem::take(&mut coming[0]);
            coming.swap(0, 1);
            for board in self
                .chapter
                .starts()
                .filter(|it| it.tile_sum() == self.chapter.sum_of(layer))
            {
                let reach = Reach {
                    main: 0.2,
                    stray: 0.0,
                };
                Listed {
                    board,
                    reach,
                    risks: Risks {
                        sure: 0.5,
                        hoped: 0.5,
                    },
                }
                .add_to(&mut found);
            }
            let mut listed: Vec<Listed> = found.values().copied().collect();
            // Those of the last round linger, so that the rounds do not swing between two ways.
            for old in self.layers[layer]
                .iter()
                .filter(|it| !found.contains_key(&it.board.0))
            {
                let stray = LINGERING * (old.reach.main + old.reach.stray);
                listed.push(Listed {
                    reach: Reach { main: 0.0, stray },
                    ..*old
                });
            }
            if listed.len() > room {
                listed.select_nth_unstable_by(room, |a, b| {
                    b.claim()
                        .total_cmp(&a.claim())
                        .then(a.board.0.cmp(&b.board.0))
                });
                listed.truncate(room);
            }
            listed.sort_unstable_by_key(|it| it.board.0.swap_bytes());
            listed.shrink_to_fit();
            for (tile, chance) in self.odds.new_tiles() {
                let step = usize::from(tile.exponent()) - 1;
                let hand_on =
                    |listed: &[Listed]| hand_on(listed, tile, chance as f32, &judges[step]);
                for next in work.in_shares(&listed, hand_on) {
                    next.add_to(&mut coming[step]);
                }
            }
            self.layers[layer] = listed;
            let [_, next] = judges;
            judges = [next, self.judge(layer + 3)?];
        }
        Ok(())
    }

    /// Works out the risks of the listed boards.
    pub fn value(&mut self, work: &Work) -> io::Result<()> {
        let mut judges = [
            self.judge(self.layers.len())?,
            self.judge(self.layers.len() + 1)?,
        ];
        for layer in (0..self.layers.len()).rev() {
            let mut own = self.judge(layer)?;
            let risks = work.in_shares(&self.layers[layer], |listed| {
                let mut hearings = judges.each_ref().map(Judge::hearing);
                let risks = |Listed { board, .. }: &Listed| {
                    let mut mean = Risks::default();
                    for (tile, chance) in self.odds.new_tiles() {
                        let share = DISCOUNT * chance as f32 / board.empty_cells() as f32;
                        for board in board.with_new_tiles(tile) {
                            let least =
                                least(&hearings[usize::from(tile.exponent()) - 1].moves(board));
                            mean.sure += share * least.sure;
                            mean.hoped += share * least.hoped;
                        }
                    }
                    // A tile that is still astray when the earlier stages end stays so.
                    if judges[0].anchors.is_none() {
                        mean = own.with_straying(*board, mean);
                    }
                    own.at_most_locked(*board, mean)
                };
                listed.iter().map(risks).collect()
            });
            for ((listed, judged), risks) in self.layers[layer]
                .iter_mut()
                .zip(&mut own.listed)
                .zip(risks)
            {
                (listed.risks, judged.1) = (risks, risks);
            }
            let [next, _] = judges;
            judges = [own, next];
        }
        Ok(())
    }
}

/// The boards that a new tile and a move lead to, each with the reach that these boards give it.
fn hand_on(listed: &[Listed], tile: Tile, chance: f32, judge: &Judge) -> Vec<Listed> {
    let (mut hearing, mut found) = (judge.hearing(), BoardMap::default());
    found.reserve(3 * listed.len());
    for Listed { board, reach, .. } in listed {
        let share = chance / board.empty_cells() as f32;
        for board in board.with_new_tiles(tile) {
            let moves = hearing.moves(board);
            let least = least(&moves);
            let best = moves
                .0
                .iter()
                .position(|it| it.is_some_and(|it| it.1.sure == least.sure));
            let slips = moves
                .0
                .map(|it| it.map_or(0.0, |(_, risks)| slip(risks, least)));
            let all = 1.0 + slips.iter().sum::<f32>();
            for (way, (board, risks)) in moves
                .0
                .into_iter()
                .enumerate()
                .filter_map(|(way, it)| Some((way, it?)))
            {
                let (main, stray) = (share * reach.main, share * FADING * reach.stray / all);
                let reach = if Some(way) == best {
                    Reach { main, stray }
                } else {
                    Reach {
                        main: 0.0,
                        stray: slips[way] * (main + stray),
                    }
                };
                if reach.main + reach.stray > 0.0 {
                    Listed {
                        board,
                        reach,
                        risks,
                    }
                    .add_to(&mut found);
                }
            }
        }
    }
    found.into_values().collect()
}

/// How often a move is followed although it is not the best.
fn slip(risks: Risks, least: Risks) -> f32 {
    let gap = (risks.hoped - least.hoped) / (HALF_GAP * stake(least.hoped));
    match gap {
        _ if risks.sure == least.sure || gap > MOST_GAPS => 0.0,
        0.0 => SLIP + HOPEFUL_SLIP,
        _ => SLIP / (1.0 + gap * gap),
    }
}
