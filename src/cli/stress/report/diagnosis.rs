//! The part of a report that tells why the answers are wrong.

use crate::cli::stress::investigation::Report;
use crate::cli::term::explain;
use crate::cli::term::output::{CAUTION, indented, item, padded, paragraph, styled};
use crate::judge::evidence::{Evidence, FaultyPart, SlideTest};
use crate::judge::mistakes::{Divergence, Mistake};
use crate::judge::trial::Tester;
use crate::language::say;
use crate::{Language, Localized};

pub fn named(report: &Report, mistakes: &[(Mistake, Option<Divergence>)]) -> String {
    let language = report.plan.language;
    let trials = report.tester.trials().all();
    let answered = trials.iter().filter(|trial| trial.answer.is_some());
    let runs = answered.clone().count();
    let wrong = answered.filter(|trial| !trial.is_pass()).count();
    let mut lines = Vec::new();
    for (index, (mistake, divergence)) in mistakes.iter().enumerate() {
        let label = match index {
            0 => say!(language, diagnosis_mistake),
            _ => say!(language, diagnosis_second_mistake),
        };
        lines.push(format!("{CAUTION}{label}: {}{CAUTION:#}", mistake.name()));
        lines.push(indented(&mistake.description(language), "  "));
        if let Some(divergence) = divergence {
            lines.push(indented(&divergence.sentence, "  "));
            if let Some(cells) = &divergence.lines {
                lines.extend(compared(cells, language));
            }
        }
    }
    let evidence = match mistakes.len() {
        1 => say!(language, diagnosis_predicts, runs, wrong),
        _ => say!(language, diagnosis_predict_together, runs, wrong),
    };
    lines.push(indented(&evidence, "  "));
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
        let cells = cells.iter().map(|value| format!("{value:>width$}"));
        format!("    {}{}", padded(name, 10), cells.collect::<String>())
    };
    names.iter().zip(cells).map(line).collect()
}

pub fn unnamed(evidence: &Evidence, side: usize, language: Language) -> String {
    let opening = say!(language, diagnosis_unknown);
    let mut lines = vec![paragraph(&opening)];
    let observations = observations(evidence, side, language);
    lines.extend(observations.iter().map(|text| item(text)));
    if evidence.slides.directions.iter().any(|test| test.tried > 0) {
        lines.push(item(&say!(language, diagnosis_directions)));
        for test in &evidence.slides.directions {
            let (right, tried) = (format!("{:>2}", test.tried - test.wrong), test.tried);
            let score = say!(language, diagnosis_score, right, tried);
            let direction = padded(&test.direction.localized(language), 8);
            lines.push(format!("    {direction}{score}"));
        }
    }
    lines.extend(conclusion(evidence, language).map(|text| styled(CAUTION, paragraph(&text))));
    lines.join("\n")
}

fn observations(evidence: &Evidence, side: usize, language: Language) -> Vec<String> {
    let (low, high) = (evidence.too_low, evidence.too_high);
    let mut all = vec![match (low, high) {
        (_, 0) => say!(language, diagnosis_too_low, low),
        (0, _) => say!(language, diagnosis_too_high, high),
        _ => say!(language, diagnosis_both_ways, low, high),
    }];
    if evidence.misses_start_tile {
        all.push(say!(language, diagnosis_misses_start_tile));
    }
    if let Some(count) = evidence.right_when_smaller {
        all.push(say!(language, diagnosis_right_when_smaller, side, count));
    }
    if evidence.right_when_lower {
        all.push(say!(language, diagnosis_right_when_lower));
    }
    let slides = &evidence.slides;
    if slides.goes_too_far {
        all.push(say!(language, diagnosis_goes_too_far));
    }
    if slides.directions.iter().any(|test| test.fails_long_lines) {
        all.push(say!(language, diagnosis_long_lines));
    }
    let (right, symmetries) = evidence.right_when_turned;
    all.extend((right > 0).then(|| say!(language, diagnosis_right_when_turned, right, symmetries)));
    all
}

fn conclusion(evidence: &Evidence, language: Language) -> Option<String> {
    let tests = &evidence.slides.directions;
    let named = |is_meant: fn(&&SlideTest) -> bool| {
        let name = |test: &SlideTest| test.direction.localized(language);
        let names: Vec<_> = tests.iter().filter(is_meant).map(name).collect();
        names.join(", ")
    };
    let wrong = named(|test| test.wrong > 0);
    let never = named(|test| test.is_never_right);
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
    let (toward, (case, answer)) = examples.min_by_key(|(_, (case, _))| &case.grid)?;
    let (board, expected) = (case.grid.board(), case.expected);
    let sentence = say!(language, diagnosis_failed_probe, answer, expected, toward);
    let drawing = explain::moves(&board, &[toward], language);
    Some(format!("{}\n\n{board}\n\n{drawing}", paragraph(&sentence)))
}
