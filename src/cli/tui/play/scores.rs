use anyhow::Result;

use crate::Language::English;
use crate::ai::{Basis, EngineOptions, Engines};
use crate::cli::play_run::PlayRun;
use crate::cli::term::coaching;
use crate::cli::term::scoreboard::Scoreboard;
use crate::cli::tui::theme::Tone;
use crate::cli::tui::view::{Card, Line, legend_line};
use crate::coach::Progress;
use crate::host::store::games_that_count;
use crate::host::{TableCache, reviews};

const TOP: usize = 10;
const WIDEST_TEXT: usize = 52;

/// The rankings, a page each.
pub struct Scores {
    rankings: Vec<Scoreboard>,
    /// For each ranking, from the reviews that are kept.
    progress: Vec<Option<Progress>>,
    damage: Option<String>,
    page: usize,
}

impl Scores {
    /// Opens on the ranking of the current game.
    pub fn new(run: &PlayRun) -> Result<Self> {
        let listings = run.saved.storage.listings()?;
        let damage = listings.damage();
        let rankings = Scoreboard::all(listings.sound);
        let own = (
            run.saved.game().setup(),
            !run.saved.sitting().marks().is_empty(),
        );
        let page = rankings
            .iter()
            .position(|ranking| (ranking.0.setup(), ranking.0.is_assisted()) == own);
        let engines = Engines::new(EngineOptions::default(), TableCache::read_only());
        let kept = |id| {
            let game = run.saved.storage.database()?.game(id).ok()?;
            reviews::last_kept(&game, engines.options())
        };
        let progress = |ranking: &Scoreboard| {
            let games = games_that_count(ranking.0.games(), &engines).into_iter();
            let reviews = games.filter_map(kept);
            let sound = reviews.filter(|review| review.basis() != Basis::Heuristic);
            Progress::new(&sound.collect::<Vec<_>>())
        };
        Ok(Self {
            progress: rankings.iter().map(progress).collect(),
            rankings,
            damage,
            page: page.unwrap_or(0),
        })
    }

    pub fn turn_page(&mut self, step: isize) {
        let pages = self.rankings.len().max(1) as isize;
        self.page = (self.page as isize + step).rem_euclid(pages) as usize;
    }

    pub fn card(&self, columns: u16) -> Card {
        let width = usize::from(columns).saturating_sub(2).min(WIDEST_TEXT);
        let ranking = self.rankings.get(self.page);
        let pages = format!("page {} of {}", self.page + 1, self.rankings.len());
        let keys = [("← →", pages.as_str()), ("Esc", "close")];
        let damage = self
            .damage
            .iter()
            .map(|damage| Line::new(format!("Note: {damage}."), Tone::Alert));
        let body = ranking.map_or_else(
            || vec![Line::new("No game is stored yet.", Tone::Plain)],
            lines,
        );
        let progress = self
            .progress
            .get(self.page)
            .into_iter()
            .flatten()
            .flat_map(|progress| progress_lines(progress, width));
        Card {
            title: ranking.map_or("Scores".to_owned(), |ranking| {
                format!("Scores: {}", ranking.title())
            }),
            lines: damage.chain(body).chain(progress).collect(),
            focus: 0,
            footer: legend_line(&keys[usize::from(self.rankings.len() < 2)..]),
        }
    }
}

fn lines(ranking: &Scoreboard) -> Vec<Line> {
    let mut lines = vec![
        Line::new(ranking.statistics(), Tone::Plain),
        Line::default(),
    ];
    let tones = [Tone::Faint]
        .into_iter()
        .chain(std::iter::repeat(Tone::Plain));
    lines.extend(
        ranking
            .table(TOP)
            .into_iter()
            .zip(tones)
            .map(|(row, tone)| Line::new(row, tone)),
    );
    lines.extend([Line::default(), Line::new("Largest tile", Tone::Faint)]);
    lines.extend(ranking.chart().into_iter().map(|[tile, bar, count]| {
        Line::new(tile, Tone::Plain)
            .then(bar, Tone::Accent)
            .then(count, Tone::Plain)
    }));
    lines
}

fn progress_lines(progress: &Progress, width: usize) -> Vec<Line> {
    let mut lines = vec![
        Line::default(),
        Line::new("Progress, in reviewed games", Tone::Faint),
    ];
    lines.extend(coaching::trend(progress, width / 2).map(|trend| Line::new(trend, Tone::Accent)));
    for text in [Some(progress.to_string()), progress.advice(English)]
        .into_iter()
        .flatten()
    {
        lines.extend(Line::paragraph(&text, Tone::Plain, width));
    }
    lines
}
