use loshu_game::{Day, Game, Marks, Move, random_stream};
use loshu_sudoku::{
    Board, Cell, CellSet, Colour, Digit, Grid, Level, NoteKind, Order, novice_puzzle,
};
use rand::RngExt;

#[test]
fn any_run_of_moves_spares_the_clues_survives_saving_and_undoes_to_the_start() {
    for seed in 0..60 {
        let (puzzle, mut random) = (novice_puzzle(seed), random_stream(seed, 9));
        let mut game = Game::new("sudoku", &puzzle.to_string(), None);
        for _ in 0..150 {
            let board = Board::new(&puzzle, game.marks());
            let cells: CellSet = (0..3)
                .map(|_| Cell::new(random.random_range(0..9), random.random_range(0..9)))
                .collect();
            let (digit, colour) = (
                Digit::new(random.random_range(1..10)).unwrap(),
                Colour::ALL[random.random_range(0..4)],
            );
            let played = match random.random_range(0..10) {
                0 | 1 => board.enter(cells.first().unwrap(), digit, random.random()).careful,
                2 => board.toggle_notes(NoteKind::Candidate, cells, digit).careful,
                3 => board.toggle_notes(NoteKind::Corner, cells, digit).regardless,
                4 => board.paint(cells, colour),
                5 => board.paint_notes(cells, digit, colour),
                6 => board.erase(cells),
                7 => board.fill_notes(),
                choice => {
                    if choice == 8 {
                        game.undo()
                    } else {
                        game.redo()
                    }
                    Move::default()
                }
            };
            game.play(played);
            let board = Board::new(&puzzle, game.marks());
            assert!(board.conflicts().is_empty());
            assert!(puzzle.entries().all(|clue| board.digits().get(clue.cell) == Some(clue.digit)));
        }
        assert_eq!(Game::load(&game.save(0)).as_ref(), Ok(&game));
        assert_eq!(game.marks().to_string().parse().as_ref(), Ok(game.marks()));
        while game.moves_made() > 0 {
            game.undo();
        }
        assert_eq!(game.marks(), &Marks::default());
    }
}

/// Everybody must get the same puzzle on a day, whatever release they run. If this fails, the
/// generator or the rater has changed what a seed gives: change these lines only on purpose.
#[test]
fn daily_puzzles_are_pinned() {
    let daily = |year, month, day, level: Level| -> Grid {
        let seed = Day { year, month, day }.seed(level.name());
        (0..).find_map(|attempt| Order::level(level).attempt(seed, attempt)).unwrap()
    };
    let puzzles = [
        daily(2026, 12, 25, Level::Novice),
        daily(2027, 1, 1, Level::Hard),
        daily(2028, 2, 29, Level::Master),
    ];
    assert_eq!(
        puzzles.map(|puzzle| puzzle.to_string()),
        [
            "8.9.132.636...59...12..93...81.6...3..3...8..6...4.15...58..73...85...292.619.5.4",
            "..4.........6.37..6...24.38.49.1..7..6..7..4..3..4.69.17.43...5..58.1.........4..",
            "..2..85..7....4..2.5..9...6..4.83.2..7.....8..8.94.6..6...1..5.5..8....3..97..4.."
        ]
    );
}
