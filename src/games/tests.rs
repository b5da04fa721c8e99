//! The frame's own decisions, and a site's options, tried with the real games.

use loshu_game::{Day, Outcome, stable_hash};

use super::magic::Magic;
use super::route::Route;
use super::sudoku::{self, Sudoku};
use super::variants::Variants;
use crate::embed::Options;
use crate::platform::address::Address;
use crate::play::testing::{Bench, Linked, Notice, Setup, daily, read_link, site_setup};
use crate::play::{Catalogue, Category, Command, Look, Making, Opening, Overview, Rules, Sheet};
use crate::words::Words;

const P: &str = "050703060007000800000816000000030000005000100730040086906000204840572093000409000";
const TABLE: &str = "1,9/2,3";

fn setup<R: Rules>(query: &str) -> Result<Setup<R>, String> {
    let (t, address) =
        (Words::english(), Address::parse(&format!("#/widget?{query}"), str::to_owned));
    let options =
        Options::parse(t, &address, &["sudoku", "route", "magic"], |colour| colour == "teal")?;
    site_setup(t, &options, Day { year: 2027, month: 1, day: 1 })
}

fn refusal<R: Rules>(query: &str) -> String {
    setup::<R>(query).err().expect("a refusal")
}

#[test]
fn a_pause_stops_the_clock_the_board_and_hints() {
    let mut bench = Bench::<Route>::open(TABLE);
    bench.now.ticks = 5000;
    bench.type_keys("p");
    bench.now.ticks = 60_000;
    bench.tap(1, 2);
    bench.command(Command::Hint);
    bench.command(Command::TogglePause);
    let game = bench.state.round.game();
    assert_eq!((game.played_ms(61_000), game.moves_made(), game.hints()), (6000, 0, 0));
}

#[test]
fn a_win_is_news_once() {
    let mut bench = Bench::<Route>::open(TABLE);
    bench.type_keys("hhhh");
    assert!(bench.news.won);
    bench.command(Command::Undo);
    bench.command(Command::Redo);
    assert!(bench.news.moved && !bench.news.won);
    assert_eq!(bench.state.round.game().outcome(), Some(Outcome::Solved));
}

#[test]
fn a_win_is_not_celebrated_again_after_another_screen() {
    let mut bench = Bench::<Route>::open(TABLE);
    bench.tap(1, 2);
    bench.tap(2, 2);
    assert!(bench.state.is_celebrating);
    bench.command(Command::Show(Sheet::Print));
    bench.command(Command::CloseSheet);
    assert!(bench.state.round.is_won() && !bench.state.is_celebrating);
}

#[test]
fn start_over_speaks_of_undo_only_where_that_brings_something_back() {
    for (keys, notice) in [("", None), ("hh", Some(Notice::Cleared)), ("hhhh", None)] {
        let mut bench = Bench::<Route>::open(TABLE);
        bench.type_keys(keys);
        bench.command(Command::Restart);
        assert_eq!(bench.state.notice, notice, "{keys}");
    }
}

#[test]
fn new_game_asks_only_where_the_site_has_left_a_choice() {
    let mut bench = Bench::<Route>::open(TABLE);
    bench.command(Command::NewGame);
    assert_eq!(bench.state.sheet, Some(Sheet::NewGame));

    for (query, rows) in [("level=hard", 8), ("size=3", 3), ("puzzles=1,9/2,3;5", 1)] {
        let mut bench = Bench::<Route>::open_with(TABLE, setup(query).unwrap());
        bench.command(Command::NewGame);
        assert_eq!(
            (bench.state.sheet, bench.state.round.puzzle().table().rows()),
            (None, rows),
            "{query}"
        );
    }
}

#[test]
fn one_puzzle_or_one_a_day_has_no_new_game() {
    let offers = |query| setup::<Route>(query).unwrap().offers_new_game();
    assert_eq!(["puzzle=1", "daily&level=hard", "daily&size=3"].map(offers), [false; 3]);
    assert_eq!(["puzzles=1;2", "daily", "level=hard"].map(offers), [true; 3]);
}

#[test]
fn each_wrong_option_is_named() {
    let queries = [
        "kind=chess",
        "level=easy",
        "theme=blue",
        "date=05-01-27",
        "share-url=javascript:x",
        "accent=x",
        "size=4",
        "shape=round",
        "helpers=all",
    ];
    for query in queries {
        let (name, value) = query.split_once('=').unwrap();
        assert!(refusal::<Sudoku>(query).starts_with(&format!("{name}=“{value}”")), "{query}");
    }
    assert!(refusal::<Route>("puzzles=1;1,2").starts_with("Puzzle 2 of the list"));
    assert!(refusal::<Route>(&format!("puzzles={}", "1;".repeat(1001))).contains("1000"));
    assert!(refusal::<Magic>("size=4&level=medium").ends_with("novice, hard."));
}

#[test]
fn no_address_panics() {
    let words = "kind sudoku route magic puzzle puzzles level master shape jigsaw 4x4 size daily id helpers \
        & = = & ; , / : ~ [ . 0 1 3 16 Ж 99999999999999999999";
    let words: Vec<_> = words.split(' ').collect();
    let word = |seed: u64| words[stable_hash(&format!("{seed} word")) as usize % words.len()];
    let query = |seed: u64| -> String {
        let pair = |pair: u64| {
            let [name, first, second] = [0, 1, 2].map(|n| word(seed * 12 + pair * 3 + n));
            format!("{name}={first}{}&", if seed.is_multiple_of(2) { second } else { "" })
        };
        (0..4).map(pair).collect()
    };
    let is_refused = |seed: &u64| match seed % 3 {
        0 => setup::<Sudoku>(&query(*seed)).is_err(),
        1 => setup::<Route>(&query(*seed)).is_err(),
        _ => setup::<Magic>(&query(*seed)).is_err(),
    };
    let refused = (0..20_000).filter(is_refused).count();
    assert!((1000..19_000).contains(&refused), "{refused}");
}

#[test]
fn a_widgets_shelf_follows_the_options_that_choose_puzzles_and_no_others() {
    let shelf = |query| setup::<Sudoku>(query).unwrap().shelf;
    assert_eq!(shelf("level=hard"), shelf("level=hard&theme=dark&accent=teal&helpers="));
    assert_ne!(shelf("level=hard"), shelf("level=medium"));
    let selection = format!("{:016x}", stable_hash("sudoku  medium 0 2027-01-016x6"));
    assert_eq!(shelf("id=a&daily&shape=6x6&level=medium").name(), format!("widget:a::{selection}"));
}

/// Leaves the puzzle in play for another, and comes back to it.
fn leave_and_return<R: Rules>(bench: &mut Bench<R>, day: Option<Day>) {
    let puzzle = bench.state.round.puzzle().clone();
    bench.command(Command::NextGame);
    bench.switch_to(Opening { day, ..Opening::new(puzzle, None) }, None);
}

#[test]
fn a_walk_through_a_shown_answer_and_time_spent_looking_are_remembered() {
    let walk_through = sudoku::Action::Show(Some(sudoku::Sheet::WalkThrough));
    for (action, hints) in
        [(walk_through, 1), (sudoku::Action::Solve, 1), (sudoku::Action::Erase, 0)]
    {
        let mut bench = Bench::<Sudoku>::open(P);
        crate::store::usage::Part::Results.clear();
        bench.now.ticks = 60_000;
        bench.act(action);
        leave_and_return(&mut bench, None);
        let game = bench.state.round.game();
        assert_eq!((game.hints(), game.played_ms(0), game.is_started()), (hints, 60_000, false));
    }
}

#[test]
fn a_solved_daily_comes_back_solved_in_every_game() {
    fn check<R: Rules>(puzzle: &str) {
        let day = Some(Day { year: 2026, month: 12, day: 25 });
        let mut bench = Bench::<R>::open(puzzle);
        leave_and_return(&mut bench, day);
        bench.now.ticks = 5_000;
        while !bench.state.round.is_solved() {
            bench.command(Command::Hint);
        }
        assert!(bench.state.round.can_undo());
        let (board, hints) = (bench.board(), bench.state.round.game().hints());
        leave_and_return(&mut bench, day);
        let game = bench.state.round.game();
        assert_eq!((bench.board(), game.hints(), game.played_ms(0)), (board, hints, 5_000));
        assert!(!bench.news.won && !bench.state.is_celebrating);

        bench.command(Command::Undo);
        assert!(bench.state.round.is_won() && !bench.state.round.can_undo());
    }
    check::<Sudoku>("4x4:21...321341...43");
    check::<Route>("1,9/2,3");
    check::<Magic>("0,0,11,0/0,3,0,0/0,9,0,4/0,0,0,15");
}

#[test]
fn every_daily_has_a_link_that_leads_back_to_it() {
    fn check<G: Look>(count: usize) {
        let (t, day) = (Words::english(), Day { year: 2026, month: 12, day: 24 });
        let game = Overview::of::<G>(t);
        let links: Vec<_> = game
            .kinds
            .iter()
            .filter_map(|kind| Some((kind, game.link_to_day(kind, day)?)))
            .collect();
        assert_eq!(links.len(), count);
        for (kind, link) in links {
            let Some(Ok(Linked::Daily(category, its_day))) =
                read_link::<G>(t, &Address::parse(&link, str::to_owned), day)
            else {
                panic!("{link}")
            };
            assert_eq!((&G::stored_name(category), its_day), (&kind.level, day), "{link}");
        }
    }
    check::<Sudoku>(23);
    check::<Route>(5);
    check::<Magic>(16);
}

#[test]
fn a_link_to_a_day_that_has_no_such_puzzle_says_why() {
    let t = Words::english();
    let why = |query: &str| {
        let address = Address::parse(&format!("#/sudoku?{query}"), str::to_owned);
        read_link::<Sudoku>(t, &address, Day { year: 2026, month: 12, day: 25 })
            .unwrap()
            .err()
            .unwrap_or_default()
    };
    assert_eq!(["day=2026-12-26", "day=today&level=Hard"].map(why), ["", ""]);
    assert_eq!(["day=2026-12-27", "day=2026-02-30"].map(why), [t.day_to_come(), t.bad_day()]);
    assert_eq!(
        ["day=2026-12-01&level=easy", "day=2026-12-01&shape=4x4&level=hard"].map(why),
        [t.no_such_daily(); 2]
    );
}

#[test]
fn a_days_magic_squares_never_change() {
    let day = Day { year: 2026, month: 12, day: 25 };
    let mut all = String::new();
    for order in Magic::variants() {
        for level in Magic::levels(order) {
            let Making::Later(errand) =
                daily::<Magic>(Category { variant: order, level: Some(level) }, day)
            else {
                panic!("a worker makes them")
            };
            all += &errand.run_here(loshu_engine::HANDLERS).unwrap().puzzle.to_string();
        }
    }
    assert_eq!(stable_hash(&all), 4_027_226_644_971_845_315);
}

#[test]
fn a_widget_counts_each_wrong_entry_once_in_every_game() {
    fn mistakes<R: Rules>(bench: &Bench<R>) -> Option<usize> {
        let round = &bench.state.round;
        bench.state.setup.mistakes.as_ref()?(round.puzzle(), round.game())
    }
    let mut sudoku = Bench::<Sudoku>::open_with(P, setup("").unwrap());
    sudoku.tap(1, 1);
    sudoku.type_keys("2121");
    assert_eq!(mistakes(&sudoku), Some(1));

    // Both ways round the 1 and the 5s are best, and the way through the 0 is not.
    let mut route = Bench::<Route>::open_with("1,5,0/5,9,9/0,0,1", setup("").unwrap());
    for (row, column, count) in [(2, 1, 0), (1, 1, 0), (1, 2, 0), (1, 3, 1)] {
        route.tap(row, column);
        assert_eq!(mistakes(&route), Some(count));
    }

    let square = loshu_magic::FillIn::generate(5, loshu_magic::Level::Novice, 1).unwrap();
    let is_long_blank = |&spot: &_| square.clues()[spot] == 0 && square.solution()[spot] > 9;
    let spot = square.clues().spots().find(is_long_blank).unwrap();
    let mut magic = Bench::<Magic>::open_with(&square.to_string(), setup("").unwrap());
    magic.tap(spot.row + 1, spot.column + 1);
    magic.type_keys(&square.solution()[spot].to_string());
    assert_eq!((magic.state.round.game().moves_made(), mistakes(&magic)), (1, Some(0)));
}

#[test]
fn a_sudoku_widget_plays_the_variants_that_it_is_given() {
    const THERMO: &str =
        "variant:4;givens:....3.1.2..3....;thermo:r1c1r1c2r1c3r1c4;cage=7:r4c1r4c2";
    let parse = |query: &str| {
        let address = Address::parse(&format!("#/widget?{query}"), str::to_owned);
        Options::parse(Words::english(), &address, &["sudoku"], |_| false).unwrap()
    };
    let options = parse(&format!("shape=6x6&puzzles={THERMO};{THERMO};even:r1c2\n{P}"));
    assert_eq!((options.kind, parse(&format!("puzzle={P}")).kind), ("variants", "sudoku"));
    let day = Day { year: 2027, month: 1, day: 1 };
    let setup = site_setup::<Variants>(Words::english(), &options, day).unwrap();
    let mut puzzle = None;
    let rules = [(); 3].map(|()| {
        puzzle = setup.source.listed_after(puzzle.as_ref());
        puzzle.as_ref().unwrap().puzzle().rules().len()
    });
    assert_eq!(rules, [2, 3, 0]);

    let mut bench = Bench::<Variants>::open_with(THERMO, setup);
    bench.tap(1, 2);
    bench.type_keys("12");
    let (round, count) = (&bench.state.round, bench.state.setup.mistakes.as_ref().unwrap());
    assert_eq!((round.game().moves_made(), count(round.puzzle(), round.game())), (2, Some(1)));
}
