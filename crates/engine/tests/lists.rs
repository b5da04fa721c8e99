//! Series, and lists with variants, open as collections.

use loshu_engine::{HANDLERS, Import, ReadSudoku};
use loshu_task::Errand;

const P: &str = ".5.7.3.6...7...8.....816.......3......5...1..73..4..869.6...2.484.572.93...4.9...";
const THERMO: &str = "variant:4;givens:....3.1.2..3....;thermo:r1c1r1c2r1c3r1c4";

fn import(text: &str) -> Import {
    let task = ReadSudoku { bytes: text.into(), shape: Default::default(), is_for_editing: false };
    Errand::new(&task).run_here(HANDLERS).unwrap()
}

#[test]
fn a_series_is_in_the_order_of_its_days_with_a_label_for_each() {
    let file =
        format!("date,puzzle,title\r\n2027-01-02,{THERMO},Two\r\nsoon,{P},\r\n2027-01-01,{P},One");
    let Import::Collection(series) = import(&file) else { panic!("no collection") };
    assert_eq!(series.puzzles, format!("{P} \n{THERMO} \n"));
    assert_eq!(series.labels, "2027-01-01\tOne\t\t\n2027-01-02\tTwo\t\t\n");
    assert!(series.other_faults[0].clone().in_english().starts_with("line 3: “soon”"));
}

#[test]
fn one_variant_among_classic_puzzles_loses_none_of_them() {
    let Import::Collection(list) = import(&format!("{P}\n{THERMO}\nvariant:4;fog")) else {
        panic!("no collection")
    };
    assert_eq!((list.puzzles, list.unread), (format!("{P} \n{THERMO} \n"), 1));
    assert!(matches!(import(&format!("Try this:\n{THERMO}\n")), Import::Variant { .. }));
    assert!(matches!(import("variant:4;fog\nvariant:3"), Import::Refused(_)));
}

#[test]
fn a_link_whose_rules_are_in_its_prose_is_left_out() {
    let row = "[{},{},{},{}]";
    let link = format!(r#"{{"size":4,"ruleset":"Mind the fog","grid":[{row},{row},{row},{row}]}}"#);
    let Import::Collection(list) = import(&format!("{THERMO}\n{link}\n")) else {
        panic!("no collection")
    };
    assert_eq!((list.puzzles, list.unread), (format!("{THERMO} \n"), 1));
}

#[test]
fn one_puzzle_with_prose_is_refused_unless_the_rules_that_were_read_settle_it() {
    let with_prose = |text: &str| {
        let json = text.parse::<loshu_variants::Puzzle>().unwrap().fpuzzles_json().unwrap();
        import(&json.replacen('{', "{\n\"ruleset\": \"Odd rules\",\n", 1))
    };
    assert!(matches!(with_prose("variant:4;thermo:r1c1r1c2"), Import::Refused(_)));
    assert!(matches!(with_prose(THERMO), Import::Variant { warning: Some(_), .. }));
    assert_eq!(import(THERMO), Import::Variant { text: THERMO.to_owned(), warning: None });
}
