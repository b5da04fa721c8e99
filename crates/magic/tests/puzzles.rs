use loshu_game::{Marks, Puzzle};
use loshu_magic::{FillIn, Level, PUZZLE_ORDERS, Reason};
use loshu_table::Spot;

/// Counts completions by backtracking, with none of the crate's steps.
fn completions(cells: &mut [i64], groups: &[(Vec<usize>, i64)]) -> usize {
    let blanks_of = |group: &[usize], cells: &[i64]| {
        group.iter().copied().filter(|&cell| cells[cell] == 0).collect::<Vec<_>>()
    };
    let rest =
        |(group, sum): &(Vec<usize>, i64)| sum - group.iter().map(|&cell| cells[cell]).sum::<i64>();
    if groups
        .iter()
        .any(|group| rest(group) < 0 || rest(group) > 0 && blanks_of(&group.0, cells).is_empty())
    {
        return 0;
    }
    // Lines with two blanks are worth more than pairs, whose blanks go together anyway.
    let open = groups
        .iter()
        .map(|group| (blanks_of(&group.0, cells), group))
        .filter(|(blanks, _)| !blanks.is_empty());
    let Some((blanks, group)) =
        open.min_by_key(|(blanks, group)| (blanks.len() > 1, group.0.len() == 2, blanks.len()))
    else {
        return 1;
    };
    let forced = (blanks.len() == 1)
        .then(|| rest(group) / group.0.iter().filter(|&&cell| cell == blanks[0]).count() as i64);
    let options: Vec<i64> = (1..=cells.len() as i64)
        .filter(|n| forced.is_none_or(|f| f == *n) && !cells.contains(n))
        .collect();
    let mut count = 0;
    for number in options {
        cells[blanks[0]] = number;
        count += completions(cells, groups);
    }
    cells[blanks[0]] = 0;
    count
}

fn groups(n: usize) -> Vec<(Vec<usize>, i64)> {
    let line =
        |cell: &dyn Fn(usize) -> usize| ((0..n).map(cell).collect(), (n * (n * n + 1) / 2) as i64);
    let mut groups = Vec::new();
    for k in 0..n {
        groups.extend([line(&|i| k * n + i), line(&|i| i * n + k)]);
        if n >= 5 || k == 0 {
            groups.extend([
                line(&|i| i * n + (i + k) % n),
                line(&|i| i * n + (2 * n - 1 - i - k) % n),
            ]);
        }
    }
    let pairs = (0..n * n / 2)
        .filter(|_| n >= 5)
        .map(|cell| (vec![cell, n * n - 1 - cell], (n * n + 1) as i64));
    groups.into_iter().chain(pairs).collect()
}

#[test]
fn generated_puzzles_are_unique_at_their_level_and_hints_finish_them() {
    for order in PUZZLE_ORDERS {
        for level in Level::ALL.into_iter().filter(|&level| FillIn::exists(order, level)) {
            for seed in 0..4 {
                let puzzle = FillIn::generate(order, level, seed).unwrap();
                assert_eq!(
                    completions(&mut puzzle.clues().values().to_vec(), &groups(order)),
                    1,
                    "{puzzle}"
                );
                let (mut marks, mut crossed) = (Marks::default(), false);
                while let Some(hint) = puzzle.hint(&marks) {
                    assert_ne!(hint.reason, Reason::Wrong);
                    crossed |= matches!(hint.reason, Reason::Crossing(_));
                    marks.apply(&puzzle.write(hint.spot, hint.number, seed % 2 == 0));
                }
                assert!(puzzle.is_solved(&marks) && crossed == (level == Level::Hard), "{puzzle}");
            }
        }
    }
    assert_eq!(FillIn::generate(4, Level::Medium, 0), None);
    assert_eq!(completions(&mut [0; 9], &groups(3)), 8);
}

#[test]
fn known_puzzles_have_their_levels_and_solutions() {
    let five = "7,14,20,23,1/18,21,2,9,15/4,10,13,16,22/11,17,24,5,8/25,3,6,12,19";
    for (text, level, solution) in [
        ("2 . . / 9 . 1 / . . .", Level::Novice, "2,7,6/9,5,1/4,3,8"),
        (
            ". . 11 . / . 3 . . / . 9 . 4 / . . . 15",
            Level::Hard,
            "2,16,11,5/13,3,8,10/7,9,14,4/12,6,1,15",
        ),
        ("7 . . . . / 18 . . . . / . . . . 22 / . . 24 . . / 25 . . 12 .", Level::Medium, five),
        (". . . . . / . 21 . 9 . / . 10 . . . / . . . . 8 / . 3 . . .", Level::Hard, five),
    ] {
        let puzzle: FillIn = text.parse().unwrap();
        assert_eq!((puzzle.level(), puzzle.solution().to_line().as_str()), (level, solution));
    }
    for text in ["2 . . / . . . / . . .", "1 . . / 9 . 2 / . . .", "2 . . / 9 . 1 / . . 99", "1 2"]
    {
        assert!(text.parse::<FillIn>().is_err(), "{text}");
    }
}

#[test]
fn a_wrong_entry_is_hinted_first() {
    let puzzle: FillIn = "2 . . / 9 . 1 / . . .".parse().unwrap();
    let mut marks = Marks::default();
    marks.apply(&puzzle.write(Spot::new(2, 2), 3, false));
    assert_eq!(
        puzzle.hint(&marks).map(|hint| (hint.spot, hint.reason)),
        Some((Spot::new(2, 2), Reason::Wrong))
    );
}
