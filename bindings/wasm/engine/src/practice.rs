//! Practising endgames. Times are Unix seconds.

use serde::Serialize;
use tilt2048::backup::Card;
use tilt2048::coach::{self, Advice, ExactPercent, Formation, Percent};
use tilt2048::{Direction, Localized, Rules};
use tilt2048_wasm_shapes::{Move, OrTell, Place, Result, Rows, Step, language};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::engines::{coach, failure};

#[wasm_bindgen]
pub struct Practice(coach::Practice);

/// An endgame that can be practised.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Ending {
    formation: String,
    formation_title: String,
    goal: u64,
    /// Its large tiles alone.
    board: Rows,
}

/// Where a practice stands.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    title: String,
    board: Rows,
    locked: Vec<Place>,
    /// What to do, or how the round has ended.
    task: String,
    /// With perfect play from here.
    chance: String,
    /// The chance of each move from here. There are none once the round is over.
    moves: Vec<MoveChance>,
    match_rate: Option<String>,
    /// How the rounds have gone so far.
    result: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MoveChance {
    r#move: Move,
    chance: String,
    is_best: bool,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Verdict {
    text: String,
    /// Null if the move was taken back.
    step: Option<Step>,
    /// If the move was an error, its board, for the page to store.
    card: Option<Card>,
    scene: Scene,
}

fn chances(advice: &Advice) -> Vec<MoveChance> {
    let chance = |way: Direction| {
        Some(MoveChance {
            r#move: way.into(),
            chance: ExactPercent(advice.hint().chance(way)?).to_string(),
            is_best: advice.direction() == Some(way),
        })
    };
    Direction::ALL.into_iter().filter_map(chance).collect()
}

impl From<&coach::Practice> for Scene {
    fn from(practice: &coach::Practice) -> Self {
        Self {
            title: practice.ending().localized(language()),
            board: practice.game().board().into(),
            locked: practice
                .locked_cells()
                .into_iter()
                .map(Place::from)
                .collect(),
            task: practice.task(language()),
            chance: ExactPercent(practice.chance()).to_string(),
            moves: practice.advice().map(chances).unwrap_or_default(),
            match_rate: practice.match_rate().map(|rate| Percent(rate).to_string()),
            result: practice.localized(language()),
        }
    }
}

#[wasm_bindgen]
pub fn endings() -> Result<Vec<Ts<Ending>>> {
    let describe = |ending: coach::Ending| {
        let ending = Ending {
            formation: ending.formation().name().to_owned(),
            formation_title: ending.formation().localized(language()),
            goal: ending.goal().value(),
            board: (&ending.board()).into(),
        };
        Ok(ending.into_ts()?)
    };
    coach::Practice::endings(Rules::Classic, &coach().engines)
        .into_iter()
        .map(describe)
        .collect()
}

#[wasm_bindgen]
impl Practice {
    #[wasm_bindgen(constructor)]
    pub fn new(formation: &str, goal: u32, rules: &str, seed: u32) -> Result<Self> {
        let ending =
            Formation::from_name(formation).and_then(|it| coach::Ending::new(it, goal.into()));
        let ending = ending.ok_or_else(|| JsError::new("no such endgame"))?;
        let practice = coach::Practice::new(
            ending,
            rules.parse().or_tell()?,
            seed.into(),
            &coach().engines,
        );
        practice.map(Self).map_err(failure)
    }

    pub fn scene(&self) -> Result<Ts<Scene>> {
        Ok(Scene::from(&self.0).into_ts()?)
    }

    #[wasm_bindgen(js_name = beginRound)]
    pub fn begin_round(&mut self) -> Result<Ts<Scene>> {
        self.0.begin_round(&coach().engines).map_err(failure)?;
        self.scene()
    }

    /// Tells that the player has seen the chances on this board.
    pub fn hint(&mut self) {
        self.0.hint();
    }

    /// A move that changes nothing gets no verdict, and neither does one after the round.
    pub fn play(&mut self, letter: Ts<Move>, now: f64) -> Result<Option<Ts<Verdict>>> {
        let made = self
            .0
            .play(letter.to_rust()?.into(), now as i64, &coach().engines);
        let verdict = made.map_err(failure)?.map(|made| Verdict {
            text: made.verdict(language()),
            step: made.turn.map(|turn| Step::of(made.graded.board(), turn)),
            card: made.exercise.as_ref().map(Card::from),
            scene: Scene::from(&self.0),
        });
        Ok(verdict.map(|verdict| verdict.into_ts()).transpose()?)
    }
}
