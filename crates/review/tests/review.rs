use loshu_game::Deed;
use loshu_review::{Cause, Review, Slip, Story, review};
use loshu_sudoku::{
    Candidate, Grid, Level, Order, Position, Step, Technique, Tutor, Verdict, solve,
};

type Deeds = Vec<(Option<u64>, Deed)>;

fn puzzle_of(level: Level, seed: u64) -> (Grid, Grid) {
    let puzzle = (0..).find_map(|attempt| Order::level(level).attempt(seed, attempt)).unwrap();
    let Verdict::Unique(solution) = solve(&puzzle) else { panic!("a proper puzzle") };
    (puzzle, solution)
}

fn wrote(Candidate { cell, digit }: Candidate) -> Deed {
    Deed::Wrote { cell: cell.index(), number: digit.number() as u32 }
}

fn tutors_steps(puzzle: &Grid) -> Vec<Step> {
    Tutor::new(puzzle).steps(&mut Position::new(puzzle)).collect()
}

/// The tutor's own digits, five seconds apart, but for a long wait before the one at `stall`.
fn steady_game(puzzle: &Grid, stall: usize) -> Deeds {
    let digits = tutors_steps(puzzle).into_iter().flat_map(|step| step.place).enumerate();
    let time = |index: usize| 5_000 * (index as u64 + 1) + if index >= stall { 120_000 } else { 0 };
    digits.map(|(index, digit)| (Some(time(index)), wrote(digit))).collect()
}

fn reviewed(puzzle: &Grid, solution: &Grid, level: Level, deeds: &Deeds) -> Review<Step> {
    review(puzzle, solution, level, Story::of(puzzle, solution, deeds), |step, _| step)
}

#[test]
fn a_stall_at_the_hard_step_is_found_with_a_sound_step_and_no_digit_of_the_tutors_is_ahead_of_it() {
    for (level, seed) in [Level::Hard, Level::Expert]
        .into_iter()
        .flat_map(|level| (0..4).map(move |seed| (level, seed)))
    {
        let (puzzle, solution) = puzzle_of(level, seed);
        let steps = tutors_steps(&puzzle);
        let hardest = steps.iter().map(|step| step.technique).max().unwrap();
        let before_it = steps.iter().take_while(|step| step.technique != hardest);
        let stall = before_it.map(|step| step.place.len()).sum();

        let found = reviewed(&puzzle, &solution, level, &steady_game(&puzzle, stall));
        let [finding] = &found.findings[..] else {
            panic!("{level:?} {seed}: {:?}", found.findings)
        };
        assert_eq!(
            (finding.entry, finding.cause, finding.places_a_digit),
            (stall, Cause::Stall, false)
        );
        let after_last_digit = steps.iter().scan(0, |written, step| {
            let is_at_stall = *written == stall;
            *written += step.place.len();
            Some((is_at_stall, step.technique))
        });
        let on_the_way = after_last_digit.filter(|&(is_at_stall, _)| is_at_stall);
        assert!(on_the_way.map(|(_, technique)| technique).all(|its| its <= finding.technique));
        assert!(
            finding
                .step
                .eliminate
                .iter()
                .all(|struck| solution.get(struck.cell) != Some(struck.digit))
        );
        assert_eq!(
            (found.to_practise, &found.ahead[..]),
            (Some(finding.technique), &[][..]),
            "{level:?} {seed}"
        );
        assert_eq!(found.story.time_in(found.story.entries[stall].written.cell), 125_000);
    }
}

#[test]
fn a_wrong_digit_is_timed_until_it_goes_and_a_hint_is_placed() {
    let (puzzle, solution) = puzzle_of(Level::Novice, 1);
    let mut deeds = steady_game(&puzzle, usize::MAX);
    let Deed::Wrote { cell, number } = deeds[6].1 else { panic!("a digit") };
    deeds.insert(4, (Some(22_000), Deed::Hint));
    deeds.insert(2, (Some(11_000), Deed::Wrote { cell, number: number % 9 + 1 }));

    let found = reviewed(&puzzle, &solution, Level::Novice, &deeds);
    let slips: Vec<_> = found.story.entries.iter().filter_map(|entry| entry.slip).collect();
    assert_eq!(slips, [Slip { stood_ms: Some(24_000), digits_meanwhile: 4 }]);
    let [hint] = &found.findings[..] else { panic!("one finding") };
    assert_eq!(
        (hint.entry, hint.cause, hint.places_a_digit, hint.had_wrong_digit),
        (5, Cause::Hint, true, true)
    );
}

#[test]
fn a_game_with_no_times_still_has_its_slips_its_leaps_and_something_to_practise() {
    let (puzzle, solution) = puzzle_of(Level::Expert, 2);
    let open = solution.entries().filter(|entry| puzzle.get(entry.cell).is_none());
    let mut deeds: Deeds = open.map(|entry| (None, wrote(entry))).collect();
    let Deed::Wrote { cell, number } = deeds[0].1 else { panic!("a digit") };
    deeds.insert(0, (None, Deed::Wrote { cell, number: number % 9 + 1 }));

    let found = reviewed(&puzzle, &solution, Level::Expert, &deeds);
    assert_eq!(found.story.entries[0].slip, Some(Slip { stood_ms: None, digits_meanwhile: 0 }));
    assert!(found.findings.is_empty() && found.ahead.len() > 3);
    assert!(found.to_practise > Some(Technique::NakedSingle));
}
