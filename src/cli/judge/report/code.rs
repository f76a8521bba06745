//! The parts of a report that point into the program: crashes, sanitizers and warnings.

use super::excerpt::{quoted, shown};
use crate::Language;
use crate::cli::judge::cases::sample;
use crate::cli::judge::grid::Grid;
use crate::cli::judge::run::{Inspection, Sanitized, SourceLine};
use crate::cli::judge::trial::Trial;
use crate::cli::term::explain::paragraph;
use crate::cli::term::language::say;
use crate::cli::term::output::CAUTION;

pub fn unread_input(line: Option<&SourceLine>, language: Language) -> String {
    let fact = say!(
        language,
        "It never reads standard input, which is where the judge gives the board.",
        "표준 입력을 읽지 않습니다. 채점기는 보드를 표준 입력으로 줍니다."
    );
    let advice = match line {
        Some(_) => say!(
            language,
            "This line opens a file instead; take it out before you submit:",
            "다음 줄에서 대신 파일을 엽니다. 제출하기 전에 지우세요:"
        ),
        None => say!(
            language,
            "It may read a file instead, or end before it gets that far.",
            "대신 파일을 읽거나, 입력을 읽기 전에 끝나는 것 같습니다."
        ),
    };
    let place = line.map(|line| format!("\n{}", pointer(line, "")));
    paragraph(&format!("{fact} {advice}"), "") + &place.unwrap_or_default()
}

pub fn ending(trial: &Trial, language: Language) -> String {
    let (status, lines) = (trial.status().unwrap_or_default(), trial.error_lines());
    let errors = quoted(&lines);
    match lines.is_empty() {
        true => say!(
            language,
            "It ended with {status}, and nothing on standard error.",
            "비정상 종료했습니다({status}). 표준 에러는 비어 있습니다."
        ),
        false => say!(
            language,
            "It ended with {status}. From its standard error:{errors}",
            "비정상 종료했습니다({status}). 표준 에러:{errors}"
        ),
    }
}

pub fn other_crash(trial: &Trial, language: Language) -> String {
    let grid = &trial.case.grid;
    let heading = match *grid == sample() {
        true => say!(
            language,
            "It also crashes, on the sample:",
            "예제에서는 런타임 에러도 납니다:"
        ),
        false => say!(
            language,
            "It also crashes, on this input:",
            "다음 입력에서는 런타임 에러도 납니다:"
        ),
    };
    let (board, ending) = (grid.board(), ending(trial, language));
    format!("{CAUTION}{heading}{CAUTION:#}\n\n{board}\n\n{ending}")
}

/// `known` are the grids that the report has shown: the counter-example, then any crash's.
pub fn inspection(inspection: &Inspection, known: &[&Grid], language: Language) -> Vec<String> {
    let mut parts = vec![match &inspection.sanitized {
        Sanitized::Unavailable => paragraph(
            &say!(
                language,
                "It could not be run with the address and undefined-behaviour sanitizers here, so its use of memory is unchecked.",
                "여기서는 새니타이저(address, undefined)를 켜고 실행하지 못해, 잘못된 메모리 접근은 검사하지 않았습니다."
            ),
            "",
        ),
        Sanitized::Clean => say!(
            language,
            "The address and undefined-behaviour sanitizers found nothing.",
            "새니타이저(address, undefined)는 아무것도 찾지 못했습니다."
        ),
        Sanitized::Fault { grid, cause, line } => {
            let input = match known.iter().position(|&known| known == grid) {
                Some(0) => say!(language, "the failing input", "이 반례"),
                Some(_) => say!(
                    language,
                    "the input that crashes it",
                    "런타임 에러가 난 입력"
                ),
                None if *grid == sample() => say!(language, "the sample", "예제"),
                None => say!(language, "the input below", "아래 입력"),
            };
            let heading = say!(
                language,
                "Built with sanitizers, it stops on {input}:",
                "새니타이저를 켜고 빌드하면 {input}에서 멈춥니다:"
            );
            let place = match line {
                Some(line) => pointer(line, cause),
                None => format!("  {}", shown(cause)),
            };
            let meaning = is_out_of_range(cause).then(|| {
                say!(
                    language,
                    "\n  That is an index outside its array.",
                    "\n  배열의 범위를 벗어난 인덱스입니다."
                )
            });
            let place = place + &meaning.unwrap_or_default();
            let is_new = !known.contains(&grid) && *grid != sample();
            let board = is_new.then(|| format!("\n\n{}", grid.board()));
            format!(
                "{CAUTION}{heading}{CAUTION:#}\n{place}{}",
                board.unwrap_or_default()
            )
        }
    }];
    if !inspection.warnings.is_empty() {
        let heading = say!(language, "The compiler warns:", "컴파일러 경고:");
        let warnings = inspection.warnings.iter();
        let warnings = warnings.map(|(line, text)| format!("\n{}", pointer(line, text)));
        parts.push(heading + &String::from_iter(warnings));
    }
    parts
}

fn is_out_of_range(cause: &str) -> bool {
    let signs = [
        "__n < this->size()",
        "buffer-overflow",
        "buffer-underflow",
        "out of bounds",
        "out_of_range",
    ];
    signs.iter().any(|sign| cause.contains(sign))
}

/// `file:line: remark` as editors follow it, and the code below.
fn pointer(line: &SourceLine, remark: &str) -> String {
    let place = format!("  {}:{}: {}", line.file, line.number, shown(remark));
    place.trim_end().to_owned() + &quoted(&[&line.code])
}
