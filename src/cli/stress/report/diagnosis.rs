//! The part of a report that tells why the answers are wrong.

use crate::cli::stress::investigation::Report;
use crate::cli::term::explain::{self, padded, paragraph, width, wrap};
use crate::cli::term::output::CAUTION;
use crate::judge::evidence::{Evidence, FaultyPart, SlideTest};
use crate::judge::mistakes::{Divergence, Mistake};
use crate::judge::trial::Tester;
use crate::language::say;
use crate::{Direction, Language, Localized};

pub fn named(report: &Report, mistakes: &[(Mistake, Option<Divergence>)]) -> String {
    let language = report.plan.language;
    let answered = || {
        report
            .tester
            .trials()
            .all()
            .iter()
            .filter(|trial| trial.answer.is_some())
    };
    let (runs, wrong) = (
        answered().count(),
        answered().filter(|t| !t.is_pass()).count(),
    );
    let mut lines = Vec::new();
    for (index, (mistake, divergence)) in mistakes.iter().enumerate() {
        let label = match index {
            0 => say!(language, diagnosis_mistake),
            _ => say!(language, diagnosis_second_mistake),
        };
        lines.push(format!("{CAUTION}{label}: {}{CAUTION:#}", mistake.name()));
        lines.push(paragraph(&mistake.description(language), "  "));
        if let Some(divergence) = divergence {
            lines.push(paragraph(&divergence.sentence, "  "));
            lines.extend(
                divergence
                    .lines
                    .iter()
                    .flat_map(|cells| compared(cells, language)),
            );
        }
    }
    let evidence = match mistakes.len() {
        1 => say!(language, diagnosis_predicts, runs, wrong),
        _ => say!(language, diagnosis_predict_together, runs, wrong),
    };
    lines.push(paragraph(&evidence, "  "));
    lines.join("\n")
}

fn compared(cells: &[Vec<u64>; 3], language: Language) -> Vec<String> {
    let names = [
        say!(language, drawing_before),
        say!(language, diagnosis_should_be),
        say!(language, diagnosis_you_get),
    ];
    let lengths = cells.iter().flatten().map(|value| value.to_string().len());
    let width = lengths.max().unwrap_or(0) + 1;
    let line = |(name, cells): (&String, &Vec<u64>)| {
        let cells: String = cells
            .iter()
            .map(|value| format!("{value:>width$}"))
            .collect();
        format!("    {}{cells}", padded(name, 10))
    };
    names.iter().zip(cells).map(line).collect()
}

pub fn unnamed(evidence: &Evidence, side: usize, language: Language) -> String {
    let opening = say!(language, diagnosis_unknown);
    let mut lines = vec![paragraph(&opening, "")];
    let item = |text: String| wrap(&text, "- ", "  ", width());
    lines.extend(observations(evidence, side, language).into_iter().map(item));
    if evidence.slides.directions.iter().any(|test| test.tried > 0) {
        lines.push(item(say!(language, diagnosis_directions)));
        for test in &evidence.slides.directions {
            let (right, tried) = (test.tried - test.wrong, test.tried);
            let score = say!(
                language,
                diagnosis_score,
                right = format!("{right:>2}"),
                tried
            );
            lines.push(format!(
                "    {}{score}",
                padded(&test.direction.localized(language), 8)
            ));
        }
    }
    if let Some(conclusion) = conclusion(evidence, language) {
        lines.push(format!(
            "{CAUTION}{}{CAUTION:#}",
            paragraph(&conclusion, "")
        ));
    }
    lines.join("\n")
}

fn observations(evidence: &Evidence, side: usize, language: Language) -> Vec<String> {
    let (low, high) = (evidence.too_low, evidence.too_high);
    let mut all = vec![match (low, high) {
        (_, 0) => say!(language, diagnosis_too_low, low),
        (0, _) => say!(language, diagnosis_too_high, high),
        _ => say!(language, diagnosis_both_ways, low, high),
    }];
    all.extend(
        evidence
            .misses_start_tile
            .then(|| say!(language, diagnosis_misses_start_tile)),
    );
    all.extend(
        evidence
            .right_when_smaller
            .map(|count| say!(language, diagnosis_right_when_smaller, side, count)),
    );
    all.extend(
        evidence
            .right_when_lower
            .then(|| say!(language, diagnosis_right_when_lower)),
    );
    all.extend(
        evidence
            .slides
            .goes_too_far
            .then(|| say!(language, diagnosis_goes_too_far)),
    );
    let mut tests = evidence.slides.directions.iter();
    all.extend(
        tests
            .any(|test| test.fails_long_lines)
            .then(|| say!(language, diagnosis_long_lines)),
    );
    let (right, symmetries) = evidence.right_when_turned;
    all.extend((right > 0).then(|| say!(language, diagnosis_right_when_turned, right, symmetries)));
    all
}

fn conclusion(evidence: &Evidence, language: Language) -> Option<String> {
    let named = |is_meant: fn(&SlideTest) -> bool| {
        let tests = evidence
            .slides
            .directions
            .iter()
            .filter(|test| is_meant(test));
        tests
            .map(|test| test.direction.localized(language))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let (wrong, never) = (
        named(|test| test.wrong > 0),
        named(|test| test.is_never_right),
    );
    Some(match evidence.fault() {
        Some(FaultyPart::Search) => say!(language, diagnosis_search),
        Some(FaultyPart::Slide) => say!(language, diagnosis_slide, wrong),
        None if never.is_empty() => return None,
        None => say!(language, diagnosis_never_right, never),
    })
}

/// The simplest probe that failed, with the move that it tests.
pub fn failed_probe(evidence: &Evidence, language: Language) -> Option<String> {
    let examples = evidence.slides.directions.iter();
    let examples = examples.filter_map(|test| Some((test.direction, test.example.as_ref()?)));
    let (direction, (case, answer)): (Direction, _) =
        examples.min_by_key(|(_, (case, _))| &case.grid)?;
    let (toward, expected) = (direction, case.expected);
    let sentence = say!(language, diagnosis_failed_probe, answer, expected, toward);
    let board = case.grid.board();
    let drawing = explain::moves(&board, &[direction], language);
    Some(format!(
        "{}\n\n{board}\n\n{drawing}",
        paragraph(&sentence, "")
    ))
}
