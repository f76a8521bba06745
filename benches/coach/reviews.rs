//! What reviews say of players of several levels, set beside what happened.

use std::collections::BTreeMap;

use anyhow::Result;
use tilt2048::coach::{Assessment, Cause, OutlookFit, Review, View};
use tilt2048::{Game, Rules};

use crate::players::Player;
use crate::{Args, Pupil, mean};

/// Strong players' games are cut short here.
const MOST_TURNS: usize = 2500;
/// A fifth of the scale with fewer moves than this is too rough to judge.
const LEAST_MOVES: usize = 1000;

/// The levels that the outlook is fitted to.
pub fn fitted_levels() -> Vec<Pupil> {
    let people = Player::PEOPLE
        .into_iter()
        .filter(|&it| it != Player::Reader);
    let helped = [
        Pupil(Player::Masher, 0.3, View::Person),
        Pupil(Player::Merger, 0.5, View::Person),
        Pupil(Player::Snaker, 0.8, View::Person),
        Pupil(Player::Random, 0.6, View::Engine),
        Pupil(Player::Random, 0.9, View::Engine),
    ];
    let alone = [Player::Random].into_iter().chain(people).map(Pupil::alone);
    alone.chain(helped).collect()
}

pub fn reviewed(args: &Args, rules: Rules, pupil: Pupil) -> Result<Vec<(Game, Review)>> {
    // Short games are quick, and hold few moves.
    let repeats = match pupil {
        Pupil(Player::Random | Player::Rocker | Player::Masher, ..0.7, _) => 15,
        Pupil(_, 0.0, _) => 3,
        _ => 1,
    };
    args.each_game(rules, repeats * args.games, |engine, game| {
        let game = pupil.play(engine, game, MOST_TURNS)?;
        let review = Review::new(&game, engine)?;
        Ok((game, review))
    })
}

/// For each move whose future is known, whether the game lasted as far as an outlook looks.
pub fn outcomes(game: &Game) -> impl Iterator<Item = bool> {
    let known = if game.is_over() {
        game.turns()
    } else {
        game.turns() - OutlookFit::MOVES
    };
    (1..=known).map(|turn| turn + OutlookFit::MOVES <= game.turns())
}

pub fn measure(args: &Args) -> Result<()> {
    let kept_out = [0.0, 0.4].map(|share| Pupil(Player::Reader, share, View::Person));
    let mut all = Vec::new();
    println!(
        "player, share of help: accuracy, makes 2048, mistakes in 100 moves, the outlook's mean error, and its error in each fifth"
    );
    for pupil in fitted_levels().into_iter().chain(kept_out) {
        let games = reviewed(args, args.rules, pupil)?;
        let moves = games.iter().flat_map(|(_, review)| review.moves());
        println!(
            "{:7} {:.1}: {:4.1?} {:3.0}% {:4.1} {}",
            format!("{:?}", pupil.0),
            pupil.1,
            mean(games.iter().filter_map(|(_, review)| review.rating())),
            100.0 * mean(games.iter().map(|(game, _)| f64::from(game.is_won()))).0,
            100.0 * mean(moves.map(|it| f64::from(it.is_mistake()))).0,
            outlook_errors(&games),
        );
        if pupil.0 != Player::Random {
            all.extend(games.into_iter().map(|(_, review)| review));
        }
    }
    println!("Of the players who keep to a corner:");
    print_reasons(all.iter().flat_map(Review::moves));
    let points: Vec<_> = all.iter().flat_map(Review::turning_points).collect();
    let unlucky = points
        .iter()
        .filter(|point| point.cause == Cause::Luck)
        .count();
    println!(
        "bad luck heads {unlucky} of {} turning points",
        points.len()
    );
    let is_early = |review: &&Review| {
        review
            .story()
            .turn
            .is_some_and(|turn| turn + 30 <= review.moves().len())
    };
    println!(
        "{} of {} stories tell of a move 30 or more before the end",
        all.iter().filter(is_early).count(),
        all.len()
    );
    println!("luck a game: {:+.3?}", mean(all.iter().map(Review::luck)));
    Ok(())
}

fn outlook_errors(games: &[(Game, Review)]) -> String {
    let mut fifths = [(0.0, 0); 5];
    for (game, review) in games {
        for (outlook, lasted) in review.outlooks().into_iter().zip(outcomes(game)) {
            let Some(outlook) = outlook else { continue };
            let (error, moves) = &mut fifths[((5.0 * outlook) as usize).min(4)];
            (*error, *moves) = (*error + outlook - f64::from(lasted), *moves + 1);
        }
    }
    let cell = |(error, moves): (f64, usize)| match moves {
        ..LEAST_MOVES => "    .".to_owned(),
        _ => format!("{:+5.0}", 100.0 * error / moves as f64),
    };
    let moves: usize = fifths.iter().map(|&(_, moves)| moves).sum();
    let error: f64 = fifths.iter().map(|(error, _)| error.abs()).sum();
    format!(
        "{:4.1} {}",
        100.0 * error / moves as f64,
        fifths.map(cell).concat()
    )
}

fn print_reasons<'a>(moves: impl Iterator<Item = &'a Assessment>) {
    let mut reasons = BTreeMap::new();
    for mistake in moves.filter(|assessed| assessed.is_mistake()) {
        *reasons.entry(mistake.reason).or_insert(0) += 1;
    }
    let mistakes: usize = reasons.values().sum();
    let explained = 100.0 - 100.0 * *reasons.get(&None).unwrap_or(&0) as f64 / mistakes as f64;
    println!("{mistakes} mistakes, {explained:.1}% with a cause: {reasons:?}");
}
