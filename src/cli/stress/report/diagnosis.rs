//! The part of a report that tells why the answers are wrong.

use crate::cli::stress::investigation::Report;
use crate::cli::term::output::{CAUTION, indented, item, padded, paragraph, styled};
use crate::judge::evidence::{Evidence, FaultyPart, SlideTest};
use crate::judge::mistakes::Divergence;
use crate::judge::suspects::Cause;
use crate::judge::trial::Tester;
use crate::language::say;
use crate::{Language, Localized};

/// Each cause, with the step at which it shows if the runs leave no doubt about that.
pub fn named(report: &Report, causes: &[(Cause, Option<Divergence>)]) -> String {
    let language = report.plan.language;
    let trials = report.tester.trials().all();
    let answered = trials.iter().filter(|trial| trial.answer.is_some());
    let runs = answered.clone().count();
    let wrong = answered.filter(|trial| !trial.is_right()).count();
    let mut lines = Vec::new();
    for (index, (cause, divergence)) in causes.iter().enumerate() {
        let label = match index {
            _ if !cause.is_certain => say!(language, diagnosis_candidate),
            0 => say!(language, diagnosis_mistake),
            _ => say!(language, diagnosis_second_mistake),
        };
        lines.push(format!("{CAUTION}{label}: {}{CAUTION:#}", cause.name));
        let mut told = Vec::new();
        for text in cause.variants.iter().map(|it| it.description(language)) {
            if !told.contains(&text) {
                let another = say!(language, diagnosis_or, text);
                lines.push(indented(
                    if told.is_empty() { &text } else { &another },
                    "  ",
                ));
                told.push(text);
            }
        }
        if let Some(divergence) = divergence {
            lines.push(indented(&divergence.sentence, "  "));
            lines.extend(compared(&divergence.lines, language));
        }
    }
    let evidence = match causes {
        [.., (last, _)] if !last.is_certain => say!(language, diagnosis_cannot_tell, runs, wrong),
        [_] => say!(language, diagnosis_predicts, runs, wrong),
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

pub fn unnamed(evidence: &Evidence, language: Language) -> String {
    let opening = say!(language, diagnosis_unknown);
    let mut lines = vec![paragraph(&opening)];
    let observations = observations(evidence, language);
    lines.extend(observations.iter().map(|text| item(text)));
    if evidence.slides.iter().any(|test| test.tried > 0) {
        lines.push(item(&say!(language, diagnosis_directions)));
        for test in &evidence.slides {
            let (right, tried) = (format!("{:>2}", test.tried - test.wrong), test.tried);
            let score = say!(language, diagnosis_score, right, tried);
            let direction = padded(&test.direction.localized(language), 8);
            lines.push(format!("    {direction}{score}"));
        }
    }
    lines.extend(conclusion(evidence, language).map(|text| styled(CAUTION, paragraph(&text))));
    lines.join("\n")
}

fn observations(evidence: &Evidence, language: Language) -> Vec<String> {
    let (low, high) = (evidence.too_low, evidence.too_high);
    let mut all = vec![match (low, high) {
        (_, 0) => say!(language, diagnosis_too_low, low),
        (0, _) => say!(language, diagnosis_too_high, high),
        _ => say!(language, diagnosis_both_ways, low, high),
    }];
    if evidence.misses_start_tile {
        all.push(say!(language, diagnosis_misses_start_tile));
    }
    all.extend(
        evidence
            .needs_much
            .then(|| say!(language, diagnosis_needs_much)),
    );
    all
}

fn conclusion(evidence: &Evidence, language: Language) -> Option<String> {
    let tests = &evidence.slides;
    let named = |is_meant: fn(&&SlideTest) -> bool| {
        let name = |test: &SlideTest| test.direction.localized(language);
        let names: Vec<_> = tests.iter().filter(is_meant).map(name).collect();
        names.join(", ")
    };
    let wrong = named(|test| test.wrong > 0);
    let never = named(|test| test.tried > 0 && test.is_never_right());
    Some(match evidence.fault() {
        Some(FaultyPart::Search) => say!(language, diagnosis_search),
        Some(FaultyPart::Slide) => say!(language, diagnosis_slide, wrong),
        None if never.is_empty() => return None,
        None => say!(language, diagnosis_never_right, never),
    })
}
