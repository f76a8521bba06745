//! The talk with a bot: a state goes in, and a move comes out.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout};

use super::fault::Fault;
use crate::text::State;
use crate::{Direction, Game};

const MAX_ANSWER_BYTES: usize = 1 << 16;

pub struct Pipes {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    line: Vec<u8>,
}

impl Pipes {
    pub fn new(input: ChildStdin, output: ChildStdout) -> Self {
        Self {
            input,
            output: BufReader::new(output),
            line: Vec::new(),
        }
    }

    /// Asks for a move and makes it. This waits until the bot answers or is ended.
    pub fn play_move(&mut self, game: &mut Game) -> Result<(), Fault> {
        self.send(State::after_move(game).without_seed());
        let direction = self.receive()?;
        game.play(direction).map(drop).ok_or(Fault::Idle(direction))
    }

    fn send(&mut self, state: State<'_>) {
        self.line.clear();
        if serde_json::to_writer(&mut self.line, &state).is_ok() {
            self.line.push(b'\n');
            // If the bot has stopped reading, its output will say more about why than this error does.
            let _ = self.input.write_all(&self.line);
        }
    }

    fn receive(&mut self) -> Result<Direction, Fault> {
        self.line.clear();
        let mut output = (&mut self.output).take(MAX_ANSWER_BYTES as u64);
        match output.read_until(b'\n', &mut self.line) {
            Ok(0) | Err(_) => return Err(Fault::ClosedOutput),
            Ok(MAX_ANSWER_BYTES) => return Err(Fault::EndlessLine),
            Ok(_) => {}
        }
        let answer = trimmed(&self.line);
        if !self.line.ends_with(b"\n") {
            return Err(Fault::UnendedLine(answer));
        }
        // A bot that writes JSON quotes its letter.
        let moves = Direction::parse_moves(answer.trim_matches('"'));
        let Ok([direction]) = moves.as_deref() else {
            return Err(Fault::NotAMove(answer));
        };
        // More lines would pass for the answers to states that the bot has not seen.
        let extra = trimmed(self.output.buffer());
        self.output.consume(self.output.buffer().len());
        if !extra.is_empty() {
            return Err(Fault::ExtraOutput(extra));
        }
        Ok(*direction)
    }
}

fn trimmed(bytes: &[u8]) -> String {
    let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
    String::from_utf8_lossy(bytes)
        .trim_matches(is_blank)
        .to_owned()
}
