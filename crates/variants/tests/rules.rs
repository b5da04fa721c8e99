//! Every rule, alone and in random pairs, against the plain checker.

mod support;

use std::sync::LazyLock;

use loshu_explain::Mark;
use loshu_game::random_stream;
use loshu_sudoku::{Candidate, Cell, Digit};
use loshu_variants::{Kind, Position, Puzzle, Search, Told, Tutor, Verdict, read, solve};
use rand::RngExt;
use rand::seq::IndexedRandom;
use support::{Grid, give, is_fine, random_puzzle, solutions};

const LIMIT: usize = 30;

/// Each puzzle with up to `LIMIT` solutions, as the plain solver finds them.
static CASES: LazyLock<Vec<(Puzzle, Vec<Grid>)>> = LazyLock::new(|| {
    let mut random = random_stream(20, 0);
    let mut orders = Vec::new();
    for &kind in Kind::ALL {
        orders.extend([4, 5, 6, 9].map(|size| (vec![kind], size)));
    }
    for round in 0..150 {
        let pair = [(); 2].map(|()| *Kind::ALL.choose(&mut random).unwrap());
        orders.push((pair.to_vec(), [4, 4, 5, 6, 6, 7][round % 6]));
    }
    let mut cases = Vec::new();
    for (kinds, size) in orders {
        let (mut puzzle, grid) = random_puzzle(&kinds, size, &mut random);
        let Some(grid) = grid else {
            cases.extend((size == 4).then(|| (puzzle.clone(), solutions(&puzzle, LIMIT))));
            continue;
        };
        for cell in puzzle.cells().filter(|_| random.random_ratio(size as u32 - 4, size as u32 + 2))
        {
            give(&mut puzzle, &grid, cell);
        }
        let found = solutions(&puzzle, LIMIT);
        assert!(!found.is_empty(), "the solver accepted a grid that breaks {puzzle}");
        cases.push((puzzle, found));
    }
    cases
});

#[test]
fn every_kind_has_cases_with_solutions() {
    for &kind in Kind::ALL {
        let has_kind = |puzzle: &Puzzle| puzzle.rules().iter().any(|rule| rule.kind == kind);
        assert!(
            CASES.iter().any(|(puzzle, found)| has_kind(puzzle) && !found.is_empty()),
            "{kind:?}"
        );
    }
}

#[test]
fn a_search_that_is_sent_elsewhere_between_slices_makes_the_same_guesses() {
    for (puzzle, _) in &*CASES {
        let (mut kept, mut sent) = (Search::new(puzzle), Search::new(puzzle));
        loop {
            let verdict = kept.verdict(3);
            assert_eq!(sent.verdict(3), verdict, "{puzzle}");
            if verdict.is_some() {
                break;
            }
            let paused = serde_json::to_string(&sent.pause()).unwrap();
            sent = Search::resume(puzzle, serde_json::from_str(&paused).unwrap());
        }
    }
}

#[test]
fn the_solver_counts_as_the_plain_one_does_in_slices_of_any_size() {
    for (puzzle, found) in &*CASES {
        let mut search = Search::new(puzzle);
        let count = (0..).find_map(|slice| search.count(LIMIT as u64, slice % 4));
        assert_eq!(count, Some(found.len() as u64), "{puzzle}");
        if let Verdict::Unique(solution) = solve(puzzle) {
            for cell in puzzle.cells() {
                assert_eq!(
                    solution.digit(cell).number() as i32,
                    found[0][cell.row()][cell.column()]
                );
            }
        }
    }
}

#[test]
fn a_written_puzzle_reads_back_with_the_same_solutions() {
    for (puzzle, found) in &*CASES {
        assert_eq!(&read(&puzzle.to_string()).unwrap().unwrap().puzzle, puzzle);
        match puzzle.fpuzzles_link() {
            Ok(link) => {
                let reading = read(&link).unwrap().unwrap();
                assert!(!reading.needs_checking());
                let count = Search::new(&reading.puzzle).count(LIMIT as u64, u64::MAX);
                assert_eq!(count, Some(found.len() as u64), "{puzzle}");
            }
            Err(error) => assert_eq!(error, loshu_variants::Error::Unwritable),
        }
    }
}

/// The last frame shows just what the step does, and no sentence has a gap in it.
fn check_story(Told { step, story, explanation, .. }: &Told) {
    let last = story.frames.last().unwrap_or(&story.summary);
    let marked = |wanted| last.marks.iter().filter(|(_, mark)| *mark == wanted).count();
    assert_eq!(
        (marked(Mark::Placed), marked(Mark::Struck)),
        (step.place.len(), step.eliminate.len()),
        "{step:?}"
    );
    assert!(!explanation.focus.is_empty(), "{step:?}");
    for said in story.frames.iter().map(|frame| frame.text.clone().in_english()) {
        assert!(!["  ", " .", " ,", "{"].iter().any(|gap| said.contains(gap)), "{said}");
    }
}

#[test]
fn the_tutor_is_never_wrong_and_never_runs_out() {
    let mut used = Vec::new();
    for (puzzle, found) in CASES.iter().filter(|(_, found)| !found.is_empty()) {
        let (mut puzzle, grid) = (puzzle.clone(), &found[0]);
        let mut cells = puzzle.cells();
        let solution = loop {
            match solve(&puzzle) {
                Verdict::Unique(solution) => break solution,
                _ => give(&mut puzzle, grid, cells.next().unwrap()),
            }
        };
        let is_right =
            |it: &Candidate| grid[it.cell.row()][it.cell.column()] == it.digit.number() as i32;
        let (tutor, mut position) = (Tutor::new(&puzzle, &solution), Position::new(&puzzle));
        for step in tutor.steps() {
            assert!(step.place.iter().all(is_right), "{puzzle} {step:?}");
            assert!(!step.eliminate.iter().any(is_right), "{puzzle} {step:?}");
            let asked = tutor.next_step(&position).unwrap();
            assert_eq!((&asked.place, &asked.eliminate), (&step.place, &step.eliminate));
            check_story(&tutor.tell(&position, &step));
            position.apply(&step);
            used.push(step.technique.name());
        }
        assert!(puzzle.cells().all(|cell| position.digit(cell).is_some()), "{puzzle}");
    }
    for name in
        ["thermo", "arrow", "whisper", "renban", "palindrome", "sandwich", "little-killer", "xv"]
    {
        assert!(used.contains(&name), "{name}");
    }
}

#[test]
fn a_mistake_is_shown_instead_of_a_step() {
    let puzzle = read("variant:4;givens:123434122143432.").unwrap().unwrap().puzzle;
    let Verdict::Unique(solution) = solve(&puzzle) else { panic!("it has one solution") };
    let (tutor, mut position) = (Tutor::new(&puzzle, &solution), Position::new(&puzzle));
    let cell = puzzle.cells().last().unwrap();
    position.eliminate(Candidate::new(cell, solution.digit(cell)));
    assert_eq!(tutor.mistakes(&position), cell.into());
    assert!(tutor.next_step(&position).is_none());
}

#[test]
fn clashes_are_what_the_plain_checker_objects_to() {
    let mut random = random_stream(21, 0);
    for (puzzle, found) in CASES.iter().filter(|(_, found)| !found.is_empty()) {
        let (mut grid, mut position) = (found[0], Position::new(puzzle));
        // Swapping two digits keeps every house whole, so only the other rules can object.
        let swapped = [(); 2].map(|()| random.random_range(1..=puzzle.size() as i32));
        for cell in puzzle.cells() {
            let number = &mut grid[cell.row()][cell.column()];
            if swapped.contains(number) {
                *number = swapped[0] + swapped[1] - *number;
            }
            position.place(Candidate::new(cell, Digit::new(*number as usize).unwrap()));
        }
        let is_right = puzzle.cells().all(|cell| is_fine(puzzle, &grid, cell));
        assert_eq!(position.clashes().is_empty(), is_right, "{puzzle}");
    }
}

#[test]
fn a_cage_shows_what_is_left_of_it() {
    let puzzle = read("variant:6;cage=8:r1c1r1c2r1c3").unwrap().unwrap().puzzle;
    let (cage, corner) = (&puzzle.rules()[0], Cell::new(0, 0));
    let digit = |number| Digit::new(number).unwrap();
    let mut position = Position::new(&puzzle);
    assert_eq!(position.combinations(cage).len(), 2);
    position.place(Candidate::new(corner, digit(2)));
    assert_eq!(position.combinations(cage), [[1, 5].map(digit).into_iter().collect()]);
    assert!(position.clashes().is_empty());
    position.place(Candidate::new(corner, digit(6)));
    assert_eq!(position.clashes(), corner.into());
}
