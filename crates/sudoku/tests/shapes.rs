use std::collections::BTreeSet;

use loshu_sudoku::{
    Grid, Order, Position, ShapeKind, Technique, Tutor, Verdict, count_solutions, grade, solve,
};

/// Each cell's houses, worked out from the text alone.
fn houses(shape: ShapeKind, line: &str) -> Vec<Vec<(u8, usize)>> {
    let size = shape.size();
    let of_cell = |cell: usize| {
        let (row, column) = (cell / size, cell % size);
        let region = match shape.name() {
            "4x4" => Some(row / 2 * 2 + column / 2),
            "6x6" => Some(row / 2 * 2 + column / 3),
            "16x16" => Some(row / 4 * 4 + column / 4),
            "jigsaw" => Some(line.as_bytes()[82 + cell].into()),
            "latin" => None,
            _ => Some(row / 3 * 3 + column / 3),
        };
        let diagonal = |is_on: bool| (is_on && shape == ShapeKind::Diagonal).then_some(0);
        let all =
            [Some(row), Some(column), region, diagonal(row == column), diagonal(row + column == 8)];
        (0..).zip(all).filter_map(|(kind, index)| Some((kind, index?))).collect()
    };
    (0..size * size).map(of_cell).collect()
}

/// A plain count of solutions, up to two.
fn oracle(cells: &mut [u8], peers: &[Vec<usize>], symbols: &[u8]) -> u64 {
    let options = |cell: usize| {
        Vec::from_iter(
            symbols.iter().copied().filter(|&s| peers[cell].iter().all(|&peer| cells[peer] != s)),
        )
    };
    let open =
        (0..cells.len()).filter(|&cell| cells[cell] == b'.').map(|cell| (cell, options(cell)));
    let Some((cell, options)) = open.min_by_key(|(_, options)| options.len()) else {
        return (0..cells.len()).all(|cell| options(cell).contains(&cells[cell])).into();
    };
    let mut count = 0;
    for symbol in options {
        cells[cell] = symbol;
        count += if count < 2 { oracle(cells, peers, symbols) } else { 0 };
    }
    cells[cell] = b'.';
    count.min(2)
}

fn plain_count(grid: &Grid) -> u64 {
    let (shape, line) = (grid.shape().kind(), grid.line().to_string());
    let houses = houses(shape, &line);
    let sees = |one: usize, other: usize| {
        one != other && houses[one].iter().any(|house| houses[other].contains(house))
    };
    let peers: Vec<Vec<usize>> = (0..houses.len())
        .map(|one| (0..houses.len()).filter(|&other| sees(one, other)).collect())
        .collect();
    let symbols: Vec<u8> = shape.digits().iter().map(|digit| digit.symbol() as u8).collect();
    oracle(&mut line.into_bytes()[..houses.len()], &peers, &symbols)
}

fn generate(shape: ShapeKind, level: Option<loshu_sudoku::Level>, seed: u64) -> Grid {
    let mut order = Order::default();
    (order.shape, order.level) = (shape, level);
    (0..5000).find_map(|attempt| order.attempt(seed, attempt)).unwrap()
}

#[test]
fn every_shape_has_proper_puzzles_at_each_of_its_levels() {
    for &shape in ShapeKind::ALL {
        for &level in shape.levels() {
            let puzzle = generate(shape, Some(level), 1);
            let Verdict::Unique(solution) = solve(&puzzle) else { panic!("{puzzle}") };
            assert_eq!(
                (plain_count(&solution), grade(&puzzle).rating.level()),
                (1, level),
                "{puzzle}"
            );
            assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
        }
    }
}

#[test]
fn the_solver_agrees_with_a_plain_one_on_spoiled_puzzles() {
    let mut counts = BTreeSet::new();
    for &shape in ShapeKind::ALL {
        for seed in 0..if shape == ShapeKind::Sixteen { 1 } else { 6 } {
            let mut puzzle = generate(shape, shape.levels().first().copied(), seed);
            for (index, cell) in puzzle
                .filled()
                .iter()
                .step_by(3)
                .take(if shape == ShapeKind::Sixteen { 2 } else { 6 })
                .enumerate()
            {
                puzzle.set(cell, shape.digits().first().filter(|_| index as u64 == seed + 3));
                assert_eq!(count_solutions(&puzzle, 2), plain_count(&puzzle), "{puzzle}");
                counts.insert(count_solutions(&puzzle, 2));
            }
        }
    }
    assert_eq!(counts.len(), 3);
}

#[test]
fn every_technique_is_sound_on_every_shape() {
    for &shape in ShapeKind::ALL {
        let mut used = BTreeSet::new();
        let is_large = shape == ShapeKind::Sixteen;
        for seed in 0..if is_large { 1 } else { 12 } {
            let puzzle = generate(
                shape,
                shape.levels().last().copied().filter(|_| is_large || seed % 2 == 0),
                seed,
            );
            let Verdict::Unique(solution) = solve(&puzzle) else { panic!("{puzzle}") };
            let (tutor, mut position) = (Tutor::new(&puzzle), Position::new(&puzzle));
            let mut looks = 0;
            while let Some(step) = tutor.next_step(&position) {
                let looks_at_all =
                    looks < 2 && (step.technique > Technique::NakedSingle || shape.size() < 9);
                looks += usize::from(looks_at_all);
                let techniques =
                    Technique::ALL.iter().filter(|&&t| looks_at_all && t <= Technique::Nishio);
                for found in
                    techniques.flat_map(|&t| tutor.instances(t, &position)).chain([step.clone()])
                {
                    let is_true =
                        |c: &loshu_sudoku::Candidate| solution.get(c.cell) == Some(c.digit);
                    assert!(
                        found.place.iter().all(is_true) && !found.eliminate.iter().any(is_true),
                        "{position}\n{found:?}"
                    );
                    used.insert(found.technique);
                }
                step.apply(&mut position);
            }
            assert_eq!(position.grid(), &solution);
        }
        let is_bent = matches!(shape, ShapeKind::Diagonal | ShapeKind::Jigsaw);
        assert!(
            used.len() > 10 && !(is_bent && used.iter().any(|t| t.needs_uniqueness())),
            "{shape:?}: {used:?}"
        );
        assert!(shape != ShapeKind::Latin || !used.contains(&Technique::RuleOf45));
    }
}

#[test]
fn a_jigsaws_regions_are_bent_and_each_in_one_piece() {
    for seed in 0..20 {
        let line = generate(ShapeKind::Jigsaw, None, seed).line().to_string();
        let regions = &line.as_bytes()[82..];
        let mut pieces: Vec<usize> = (0..81).collect();
        for (one, other) in
            (0..81 * 9).map(|n| n % 81).flat_map(|cell| [(cell, cell + 1), (cell, cell + 9)])
        {
            if regions.get(other) == Some(&regions[one]) && (other % 9 != 0 || other == one + 9) {
                pieces[one] = pieces[one].min(pieces[other]);
                pieces[other] = pieces[one];
            }
        }
        assert_eq!(BTreeSet::from_iter(pieces).len(), 9, "{line}");
        assert_ne!(line[82..], Grid::empty(ShapeKind::Jigsaw).line().to_string()[82..]);
    }
}
