use anyhow::Result;

use crate::Language::English;
use crate::cli::input::engine_flags::usual_coach;
use crate::cli::term::coaching;
use crate::cli::term::scoreboard::{self, Scoreboard};
use crate::cli::tui::theme::Tone;
use crate::cli::tui::view::{Card, Line};
use crate::coach::Progress;
use crate::host::reviews;
use crate::host::store::{Database, SavedSitting, games_that_count};

const TOP: usize = 10;
const WIDEST_TEXT: usize = 52;

/// The rankings, a page each.
pub struct Scores {
    rankings: Vec<Scoreboard>,
    /// The player's progress in each ranking, as far as the reviews in the cache show it.
    progress: Vec<Option<Progress>>,
    damage: Option<String>,
    page: usize,
}

impl Scores {
    /// Opens on the ranking of the current game.
    pub fn new(saved: &SavedSitting) -> Result<Self> {
        let listings = saved
            .storage
            .database()
            .map(Database::listings_with_milestones);
        let listings = listings.transpose()?.unwrap_or_default();
        let damage = listings.damage();
        let rankings = Scoreboard::all(listings.sound);
        let own = saved.sitting().standing();
        let is_own = |ranking: &Scoreboard| {
            ranking.setup() == own.setup && ranking.is_assisted() != own.marks.is_empty()
        };
        let page = rankings.iter().position(is_own);
        let coach = usual_coach();
        let kept = |id| {
            let game = saved.storage.database()?.game(id).ok()?;
            reviews::last_kept(&game, &coach)
        };
        let progress = |ranking: &Scoreboard| {
            let games = games_that_count(ranking.games(), &coach.engines).into_iter();
            Progress::new(&games.filter_map(kept).collect::<Vec<_>>())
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
        let note = |damage| Line::new(format!("Note: {damage}."), Tone::Alert);
        let mut lines: Vec<Line> = self.damage.iter().map(note).collect();
        let pages = format!("page {} of {}", self.page + 1, self.rankings.len());
        let keys = [("← →", pages.as_str()), ("Esc", "close")];
        let keys = &keys[usize::from(self.rankings.len() < 2)..];
        let Some(ranking) = self.rankings.get(self.page) else {
            lines.push(Line::new("No game is stored yet.", Tone::Plain));
            return Card::new("Scores", lines, keys);
        };
        lines.push(Line::new(scoreboard::totals(ranking), Tone::Plain));
        lines.push(Line::default());
        for (index, row) in scoreboard::table(ranking, TOP).into_iter().enumerate() {
            let tone = if index == 0 { Tone::Faint } else { Tone::Plain };
            lines.push(Line::new(row, tone));
        }
        let chart = scoreboard::chart(ranking);
        lines.extend([Line::default(), Line::new(chart.heading, Tone::Faint)]);
        for [tile, bar, count] in chart.lines {
            let line = Line::new(tile, Tone::Plain).then(bar, Tone::Accent);
            lines.push(line.then(count, Tone::Plain));
        }
        if let Some((heading, plot)) = scoreboard::trend(ranking, width) {
            lines.extend([Line::default(), Line::new(heading, Tone::Faint)]);
            lines.extend(plot.into_iter().map(|line| Line::new(line, Tone::Accent)));
        }
        if let Some(progress) = &self.progress[self.page] {
            lines.push(Line::default());
            lines.push(Line::new("Progress, in reviewed games", Tone::Faint));
            let trend = coaching::trend(progress, width / 2);
            lines.extend(trend.map(|trend| Line::new(trend, Tone::Accent)));
            for text in [progress.to_string()]
                .into_iter()
                .chain(progress.remedy(English))
            {
                lines.extend(Line::paragraph(&text, Tone::Plain, width));
            }
        }
        let title = format!("Scores: {}", scoreboard::heading(ranking));
        Card::new(&title, lines, keys)
    }
}
