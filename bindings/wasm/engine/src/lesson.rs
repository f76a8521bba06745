//! Lessons.

use serde::Serialize;
use tilt2048::Localized;
use tilt2048::coach::Topic;
use tilt2048_wasm_shapes::{Move, Place, Result, Rows, Step, language};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::advice::Advice;
use crate::engines::{coach, failure};

#[wasm_bindgen]
pub struct Lesson(tilt2048::coach::Lesson);

/// Where a lesson stands.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Stand {
    /// These two are null once the lesson is over.
    board: Option<Rows>,
    task: Option<String>,
    done: usize,
    length: usize,
    /// How it has gone so far.
    result: String,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Reply {
    text: String,
    /// Null if the move was taken back.
    step: Option<Step>,
    board: Rows,
    marked: Vec<Place>,
    ends_board: bool,
    stand: Stand,
}

impl From<&tilt2048::coach::Lesson> for Stand {
    fn from(lesson: &tilt2048::coach::Lesson) -> Self {
        let (done, length) = lesson.progress();
        Self {
            board: lesson.board().map(Rows::from),
            task: lesson.task(language()),
            done,
            length,
            result: lesson.localized(language()),
        }
    }
}

#[wasm_bindgen]
impl Lesson {
    #[wasm_bindgen(constructor)]
    pub fn new(topic: &str, seed: u32) -> Result<Self> {
        let topic = Topic::from_name(topic).ok_or_else(|| JsError::new("no such lesson"))?;
        let lesson = tilt2048::coach::Lesson::new(topic, &coach().engines, seed.into());
        lesson.map(Self).map_err(failure)
    }

    pub fn stand(&self) -> Result<Ts<Stand>> {
        Ok(Stand::from(&self.0).into_ts()?)
    }

    pub fn advice(&self) -> Result<Option<Ts<Advice>>> {
        let advice = self.0.advice(&coach().engines).map_err(failure)?;
        Ok(advice.map(|it| Advice::from(&it).into_ts()).transpose()?)
    }

    /// A move that changes nothing gets no reply.
    pub fn play(&mut self, letter: Ts<Move>) -> Result<Option<Ts<Reply>>> {
        let reply = self.0.play(letter.to_rust()?.into(), &coach().engines);
        let reply = reply.map_err(failure)?.map(|reply| Reply {
            text: reply.localized(language()),
            step: reply.turn.map(|turn| Step::of(reply.graded.board(), turn)),
            board: (&reply.board).into(),
            marked: reply.marked.into_iter().map(Place::from).collect(),
            ends_board: reply.ends_board,
            stand: Stand::from(&self.0),
        });
        Ok(reply.map(|reply| reply.into_ts()).transpose()?)
    }
}
