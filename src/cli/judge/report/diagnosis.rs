//! The part of a report that tells why the answers are wrong.

use crate::cli::judge::evidence::Evidence;
use crate::cli::judge::investigation::Finding;
use crate::cli::judge::mistakes::{Mistake, Parting};
use crate::cli::judge::slide_tests::{Fault, SlideTest};
use crate::cli::term::explain::{padded, paragraph, width, wrap};
use crate::cli::term::language::say;
use crate::cli::term::output::CAUTION;
use crate::{Direction, Language, Localized};

pub fn named(finding: &Finding, mistakes: &[(Mistake, Option<Parting>)]) -> String {
    let language = finding.plan.language;
    let answered = || finding.log.iter().filter(|trial| trial.answer().is_some());
    let (runs, wrong) = (
        answered().count(),
        answered().filter(|t| !t.is_pass()).count(),
    );
    let mut lines = Vec::new();
    for (index, (mistake, parting)) in mistakes.iter().enumerate() {
        let label = match index {
            0 => say!(language, "Mistake", "실수"),
            _ => say!(language, "Second mistake", "두 번째 실수"),
        };
        lines.push(format!("{CAUTION}{label}: {}{CAUTION:#}", mistake.name()));
        lines.push(paragraph(&mistake.description(language), "  "));
        if let Some(parting) = parting {
            lines.push(paragraph(&parting.sentence, "  "));
            lines.extend(
                parting
                    .lines
                    .iter()
                    .flat_map(|cells| compared(cells, language)),
            );
        }
    }
    let evidence = match mistakes.len() {
        1 => say!(
            language,
            "This predicts all {runs} of your answers, {wrong} of them wrong.",
            "이 실수로 출력 {runs}개(오답 {wrong}개)가 모두 설명됩니다."
        ),
        _ => say!(
            language,
            "Together they predict all {runs} of your answers, {wrong} of them wrong. Neither does alone.",
            "두 실수를 합치면 출력 {runs}개(오답 {wrong}개)가 모두 설명됩니다. 하나만으로는 설명되지 않습니다."
        ),
    };
    lines.push(paragraph(&evidence, "  "));
    lines.join("\n")
}

fn compared(cells: &[Vec<u64>; 3], language: Language) -> Vec<String> {
    let names = [
        say!(language, "before", "이동 전"),
        say!(language, "should be", "규칙대로"),
        say!(language, "you get", "내 풀이"),
    ];
    let lengths = cells.iter().flatten().map(|value| value.to_string().len());
    let width = lengths.max().unwrap_or(0) + 1;
    let line = |(name, cells): (&String, &Vec<u64>)| {
        let cells = String::from_iter(cells.iter().map(|value| format!("{value:>width$}")));
        format!("    {}{cells}", padded(name, 10))
    };
    names.iter().zip(cells).map(line).collect()
}

pub fn unnamed(evidence: &Evidence, side: usize, language: Language) -> String {
    let opening = say!(
        language,
        "No known mistake, and no pair of them, predicts all of your answers. What the runs show:",
        "알려진 실수 하나나 둘로는 출력이 모두 설명되지 않습니다. 실행해 보고 알아낸 것:"
    );
    let mut lines = vec![paragraph(&opening, "")];
    let item = |text: String| wrap(&text, "- ", "  ", width());
    lines.extend(observations(evidence, side, language).into_iter().map(item));
    if evidence.slides.directions.iter().any(|test| test.tried > 0) {
        lines.push(item(say!(
            language,
            "On boards whose answer hangs on the slide in one direction:",
            "한 방향으로 미는 결과에 답이 달린 보드에서:"
        )));
        for test in &evidence.slides.directions {
            let (right, tried) = (test.tried - test.wrong, test.tried);
            let score = say!(
                language,
                "{right:>2} of {tried} right",
                "{tried}개 중 {right:>2}개 정답"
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
        (_, 0) => say!(
            language,
            "Every wrong answer is too low ({low} so far): it misses a sequence or a merge.",
            "오답({low}개)이 모두 정답보다 작습니다. 이동 순서나 합치기를 놓치고 있습니다."
        ),
        (0, _) => say!(
            language,
            "Every wrong answer is too high ({high} so far): it makes a merge or a move too many, or a tile from nothing.",
            "오답({high}개)이 모두 정답보다 큽니다. 합치면 안 될 타일을 합치거나, 너무 많이 움직이거나, 없는 타일을 만듭니다."
        ),
        _ => say!(
            language,
            "The wrong answers go both ways ({low} too low, {high} too high), so it reaches boards that the rules do not.",
            "오답이 작기도({low}개) 크기도({high}개) 합니다. 규칙대로는 나올 수 없는 보드를 만들고 있습니다."
        ),
    }];
    all.extend(evidence.misses_start_tile.then(|| say!(
        language,
        "It can answer less than a tile of the input. Check that the answer looks at every cell, that it is recorded where a branch ends early, and that no slide loses a tile.",
        "입력에 있는 타일보다 작은 답을 내기도 합니다. 최댓값을 구할 때 모든 칸을 보는지, 탐색이 일찍 끝나도 답을 갱신하는지, 밀 때 타일이 사라지지 않는지 확인하세요."
    )));
    all.extend(evidence.right_when_smaller.map(|count| {
        say!(
            language,
            "It gave no wrong answer on a board smaller than {side}x{side}, in {count} tries.",
            "{side}x{side}보다 작은 보드 {count}개에서는 틀리지 않았습니다."
        )
    }));
    all.extend(evidence.right_when_lower.then(|| say!(
        language,
        "With all its tiles made smaller alike, this board gets the right answer. Look for a limit on a tile's value.",
        "이 보드의 타일을 모두 같은 비율로 줄이면 맞습니다. 타일 값에 한도를 둔 곳이 없는지 보세요."
    )));
    all.extend(evidence.slides.goes_too_far.then(|| say!(
        language,
        "It makes tiles that take a move more than it has, even where no tile could merge twice.",
        "이동이 한 번 더 있어야 하는 타일을 만듭니다. 두 번 합쳐질 타일이 없는 보드에서도 그렇습니다."
    )));
    let mut tests = evidence.slides.directions.iter();
    all.extend(tests.any(|test| test.fails_long_lines).then(|| say!(
        language,
        "A puzzle that it solves on short lines fails when the lines are filled up to 20 tiles. Look for an array or a loop that is too short.",
        "짧은 줄에서는 푸는 문제를, 줄을 타일 20개로 채우면 틀립니다. 배열 크기나 반복문 범위가 모자란 곳이 없는지 보세요."
    )));
    let (right, images) = evidence.right_when_turned;
    all.extend((right > 0).then(|| say!(
        language,
        "Turning or mirroring this board cannot change its answer, yet it is right on {right} of the {images} other ways. So the directions differ, in their code or by their order in the search.",
        "보드를 돌리거나 뒤집어도 정답은 같은데, 그렇게 만든 {images}가지 중 {right}가지에서는 맞습니다. 방향마다 코드가 다르거나, 탐색 순서에 따라 결과가 달라집니다."
    )));
    all
}

fn conclusion(evidence: &Evidence, language: Language) -> Option<String> {
    let named = |is_meant: fn(&SlideTest) -> bool| {
        let tests = evidence
            .slides
            .directions
            .iter()
            .filter(|test| is_meant(test));
        Vec::from_iter(tests.map(|test| test.direction.localized(language))).join(", ")
    };
    let (wrong, never) = (
        named(|test| test.wrong > 0),
        named(|test| test.is_never_right),
    );
    Some(match evidence.fault() {
        Some(Fault::Search) => say!(
            language,
            "So the slides look right. Look at the search: its depth, its pruning, and how it restores the board and records the answer.",
            "미는 코드는 맞아 보입니다. 탐색 쪽(깊이, 가지치기, 보드 복원, 답 갱신)을 살펴보세요."
        ),
        Some(Fault::Slide) => say!(
            language,
            "So look at the slide, for these moves: {wrong}.",
            "미는 코드를 살펴보세요. 틀린 방향: {wrong}."
        ),
        None if never.is_empty() => return None,
        None => say!(
            language,
            "These moves hardly ever work: {never}. Either their slide is wrong, or the search does not try them on the board as given.",
            "다음 방향은 거의 맞지 않습니다: {never}. 미는 코드가 틀렸거나, 탐색이 처음 보드에서 그 방향을 시도하지 않습니다."
        ),
    })
}

/// The simplest probe that failed, with the move that it tests.
pub fn failed_probe(evidence: &Evidence, language: Language) -> Option<String> {
    let examples = evidence.slides.directions.iter();
    let examples = examples.filter_map(|test| Some((test.direction, test.example.as_ref()?)));
    let (direction, (case, answer)): (Direction, _) =
        examples.min_by_key(|(_, (case, _))| &case.grid)?;
    let (toward, expected) = (direction.localized(language), case.expected);
    let sentence = say!(
        language,
        "One such board gets {answer}, not {expected}. Print your board after its first move {toward}, and compare:",
        "그런 보드 하나에서 {expected} 대신 {answer} 타일을 답합니다. 첫 이동({toward}) 뒤의 보드를 출력해 비교해 보세요:"
    );
    let board = case.grid.board();
    let drawing = crate::cli::term::explain::moves(&board, &[direction], language);
    Some(format!(
        "{}\n\n{board}\n\n{drawing}",
        paragraph(&sentence, "")
    ))
}
