//! What the importer decides. Until a puzzle has been read and found proper, the game and the
//! typed text stay as they are.

use loshu_engine::{Collection, Import, Imported, ReadSudoku};
use loshu_sheet_worker::{Grids, Place, ReadGrids, Refusal};
use loshu_sudoku::{ShapeKind, Verdict};

use crate::components::Workbook;
use crate::games::sudoku::catalogue::link_to;
use crate::platform::address::Page;
use crate::platform::intake::Brought;
use crate::words::{FaultWords, Words};

/// A longer paste would only make the text box slow.
const LONGEST_SHOWN_PASTE: usize = 10_000;
/// Some 200,000 puzzles. While a list is read, it takes many times its size in memory.
const LONGEST_LIST: usize = 16 << 20;

/// Where a single puzzle is opened.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Destination {
    #[default]
    Sudoku,
    /// A classic puzzle that is brought there is played in its own game.
    Variants,
    /// It takes a puzzle with any number of solutions, and counts them itself.
    Editor,
}

#[derive(Default)]
pub struct State {
    pub destination: Destination,
    pub shape: ShapeKind,
    pub text: String,
    /// The text is the player's own work, which a paste elsewhere must not replace.
    is_typed: bool,
    file_name: String,
    /// Why the last import failed, in the language of that moment.
    pub complaint: String,
    /// A puzzle that was read, but has no solution or several.
    pub improper: Option<Box<Imported>>,
    /// The link to a variant that is improper, or may have rules that weren't read.
    pub doubtful: Option<String>,
    /// The spreadsheet that was brought last, if other cells of it can be picked.
    pub workbook: Option<Workbook>,
    /// The shape that the last puzzle was expected to have.
    expected: ShapeKind,
    /// Only the start of the last file was read.
    is_cut: bool,
}

pub enum Action {
    ChooseShape(ShapeKind),
    Edit(String),
    ReadText,
    /// With whether the dialog, and so the chosen shape, is on show.
    Brought(Brought, bool),
    Pick(Workbook),
    GridsFound(Result<Grids, Refusal>),
    Read(Import),
    OpenImproper,
}

pub enum Effect {
    Read(ReadSudoku),
    FindGrids(ReadGrids),
    /// With a note of what was read, where that doesn't go without saying.
    Open(Box<Imported>, Option<String>),
    ShowCollection(Collection),
    /// Follows a link to another game, or to the editor.
    GoTo(String),
    ShowDialog,
}

impl State {
    pub fn new(destination: Destination) -> Self {
        Self { destination, ..Self::default() }
    }

    pub fn apply(&mut self, action: Action, t: Words) -> Option<Effect> {
        match action {
            Action::ChooseShape(shape) => {
                self.shape = shape;
                None
            }
            Action::Edit(text) => {
                let (shape, is_typed) = (self.shape, !text.is_empty());
                *self = Self { shape, is_typed, text, ..Self::new(self.destination) };
                None
            }
            Action::ReadText => {
                self.begin(String::new(), self.shape);
                Some(self.read(self.text.clone().into_bytes()))
            }
            Action::Brought(brought, is_open) => Some(self.take(brought, is_open, t)),
            Action::Pick(workbook) => {
                self.begin(self.file_name.clone(), self.shape);
                Some(self.find_grids(workbook))
            }
            Action::GridsFound(found) => Some(self.on_grids(found, t)),
            Action::Read(import) => Some(self.on_read(import, t)),
            Action::OpenImproper => {
                self.complaint.clear();
                let classic = self.improper.take().map(|puzzle| self.open(puzzle, t));
                classic.or(self.doubtful.take().map(Effect::GoTo))
            }
        }
    }

    fn take(&mut self, Brought { name, bytes }: Brought, is_open: bool, t: Words) -> Effect {
        self.begin(name, if is_open { self.shape } else { ShapeKind::Classic });
        let Some(mut bytes) = bytes else { return self.complain(t.file_too_large(), t) };
        if loshu_text::is_spreadsheet(&bytes) {
            return self.find_grids(Workbook { bytes: bytes.into(), place: None });
        }
        // A message about line 3 is of use only beside the text.
        if self.file_name.is_empty() && bytes.len() < LONGEST_SHOWN_PASTE && !self.is_typed {
            self.text = String::from_utf8_lossy(&bytes).into_owned();
        }
        if let Some(end) = end_of_first_part(&bytes) {
            bytes.truncate(end);
            self.is_cut = true;
        }
        self.read(bytes)
    }

    /// Forgets all about the last import.
    fn begin(&mut self, file_name: String, expected: ShapeKind) {
        self.file_name = file_name;
        self.expected = expected;
        self.is_cut = false;
        self.complaint.clear();
        self.improper = None;
        self.doubtful = None;
        self.workbook = None;
    }

    fn read(&self, bytes: Vec<u8>) -> Effect {
        let is_for_editing = self.destination == Destination::Editor;
        Effect::Read(ReadSudoku { bytes, shape: self.expected, is_for_editing })
    }

    fn find_grids(&mut self, workbook: Workbook) -> Effect {
        let task = ReadGrids { bytes: workbook.bytes.to_vec(), choice: workbook.place.clone() };
        self.workbook = Some(workbook);
        Effect::FindGrids(task)
    }

    fn on_grids(&mut self, found: Result<Grids, Refusal>, t: Words) -> Effect {
        match found {
            Ok(Grids { text, place }) => {
                if let Some(workbook) = &mut self.workbook {
                    workbook.place = Some(place);
                }
                self.read(text.into_bytes())
            }
            Err(Refusal { fault, has_sheets }) => {
                self.workbook.take_if(|_| !has_sheets);
                self.complain(&t.sentence(fault), t)
            }
        }
    }

    /// The sheet and the range that were read, if the file was a spreadsheet.
    fn place(&self, t: Words) -> Option<String> {
        let Place { sheet, range } = self.workbook.as_ref()?.place.as_ref()?;
        Some(t.read_place(sheet, range))
    }

    fn open(&mut self, puzzle: Box<Imported>, t: Words) -> Effect {
        let shape = puzzle.clues.shape().kind();
        let is_news = shape == ShapeKind::Sixteen || shape.size() != self.expected.size();
        let size = is_news.then(|| t.say(&puzzle.symbols.describe(shape)));
        let facts = Vec::from_iter(self.place(t).into_iter().chain(size));
        let note = (!facts.is_empty()).then(|| t.what_was_read(&facts.join(", ")));
        self.workbook = None;
        match self.destination {
            Destination::Variants => Effect::GoTo(link_to(&puzzle)),
            _ => Effect::Open(puzzle, note),
        }
    }

    fn on_read(&mut self, import: Import, t: Words) -> Effect {
        let is_for_editor = self.destination == Destination::Editor;
        match import {
            Import::Puzzle(puzzle) if is_for_editor => {
                Effect::GoTo(format!("{}?p={}", Page::EDIT.link(), puzzle.clues))
            }
            Import::Puzzle(puzzle) if matches!(puzzle.verdict, Verdict::Unique(_)) => {
                self.open(puzzle, t)
            }
            Import::Puzzle(puzzle) => {
                let why = t.why_improper(&puzzle.clues, &puzzle.verdict);
                self.improper = Some(puzzle);
                self.complain(&why, t)
            }
            Import::Collection(mut collection) => {
                if collection.title.is_empty() {
                    collection.title = self.file_name.clone();
                }
                if self.is_cut {
                    collection.title = t.first_part_of(&collection.title, LONGEST_LIST >> 20);
                }
                self.workbook = None;
                Effect::ShowCollection(collection)
            }
            Import::Variant { text, warning } => {
                let page = if is_for_editor { Page::EDIT } else { Page::VARIANTS };
                let link = format!("{}?p={text}", page.link());
                let Some(warning) = warning else { return Effect::GoTo(link) };
                self.doubtful = Some(link);
                // The editor's warning is a whole sentence, and the others are clauses.
                self.complain(&if is_for_editor { t.say(&warning) } else { t.sentence(warning) }, t)
            }
            Import::Refused(reason) => self.complain(&t.sentence(reason), t),
            Import::Failed(fault) => self.complain(&t.fault(&fault), t),
            Import::Blank => self.complain(t.nothing_to_read(), t),
            Import::TooLarge => self.complain(t.too_much(), t),
        }
    }

    fn complain(&mut self, complaint: &str, t: Words) -> Effect {
        self.complaint = match (self.file_name.as_str(), self.place(t)) {
            ("", _) => complaint.to_owned(),
            (name, None) => format!("{name}. {complaint}"),
            (name, Some(place)) => format!("{name}, {place}. {complaint}"),
        };
        Effect::ShowDialog
    }
}

/// Where to cut a list that is too long: at a line's end. XML and JSON make sense only whole.
fn end_of_first_part(bytes: &[u8]) -> Option<usize> {
    let is_document = matches!(bytes.trim_ascii_start().first(), Some(b'<' | b'[' | b'{'));
    let (first_part, rest) = bytes.split_at_checked(LONGEST_LIST)?;
    let end = first_part.iter().rposition(|byte| b"\r\n".contains(byte))?;
    (!is_document && !rest.is_empty()).then_some(end)
}

#[cfg(test)]
mod tests {
    use loshu_task::Errand;

    use super::*;
    use crate::games::sudoku::tests::P;

    fn bring(state: &mut State, name: &str, text: &str) -> Effect {
        let (t, brought) =
            (Words::english(), Brought { name: name.into(), bytes: Some(text.into()) });
        let Some(Effect::Read(task)) = state.apply(Action::Brought(brought, false), t) else {
            panic!("nothing was read");
        };
        let import = Errand::new(&task).run_here(loshu_engine::HANDLERS).unwrap();
        state.apply(Action::Read(import), t).unwrap()
    }

    #[test]
    fn a_faulty_paste_is_shown_with_its_fault_but_never_over_typed_text() {
        let mut state = State::default();
        assert!(matches!(bring(&mut state, "", &P[1..]), Effect::ShowDialog));
        assert_eq!((&*state.text, &*state.complaint), (&P[1..], "Line 1: 80 cells, one short."));

        state.apply(Action::Edit("12".into()), Words::english());
        assert!(matches!(bring(&mut state, "", P), Effect::Open(..)));
        assert_eq!(state.text, "12");
    }

    #[test]
    fn an_improper_puzzle_opens_only_when_asked_for() {
        let mut state = State::default();
        assert!(matches!(bring(&mut state, "a.txt", &format!("5{}", &P[1..])), Effect::ShowDialog));
        assert_eq!(state.complaint, "a.txt. Two 5s in row 1.");
        assert!(matches!(
            state.apply(Action::OpenImproper, Words::english()),
            Some(Effect::Open(..))
        ));
    }

    #[test]
    fn a_variant_leads_to_its_own_game_and_waits_if_it_is_improper() {
        let (mut state, text) = (State::default(), "variant:4;cage=3:r1c1r1c2");
        assert!(matches!(bring(&mut state, "", text), Effect::ShowDialog));
        assert_eq!(state.complaint, "The puzzle has several solutions.");
        let opened = state.apply(Action::OpenImproper, Words::english());
        assert!(
            matches!(opened, Some(Effect::GoTo(link)) if link == format!("#/variants?p={text}"))
        );
    }

    #[test]
    fn the_editor_takes_any_puzzle_at_once_and_is_told_of_a_fault() {
        let mut state = State::new(Destination::Editor);
        state.apply(Action::Edit("12".into()), Words::english());
        let proper = P.replace('0', ".");
        let clashing = format!("5{}", &proper[1..]);
        for text in [&proper, &clashing, "variant:4;cage=3:r1c1r1c2"] {
            let opened = bring(&mut state, "", text);
            assert!(matches!(opened, Effect::GoTo(link) if link == format!("#/edit?p={text}")));
        }
        assert!(matches!(bring(&mut state, "", &P[1..]), Effect::ShowDialog));
        assert_eq!(state.complaint, "Line 1: 80 cells, one short.");
    }

    #[test]
    fn the_editor_takes_a_link_with_prose_that_no_game_would_and_says_what_is_lost() {
        let puzzle: loshu_variants::Puzzle = "variant:4;thermo:r1c1r1c2".parse().unwrap();
        let json = puzzle.fpuzzles_json().unwrap().replacen('{', r#"{"ruleset":"Odd","#, 1);
        let (mut state, t) = (State::new(Destination::Editor), Words::english());
        assert!(matches!(bring(&mut state, "", &json), Effect::ShowDialog));
        assert_eq!(state.complaint, t.edit_partly_read());
        let opened = state.apply(Action::OpenImproper, t);
        assert!(matches!(opened, Some(Effect::GoTo(link)) if link == format!("#/edit?p={puzzle}")));
    }

    #[test]
    fn a_classic_puzzle_leads_from_the_variants_to_its_own_game() {
        let opened = bring(&mut State::new(Destination::Variants), "", P);
        assert!(matches!(opened, Effect::GoTo(link) if link == format!("#/sudoku?p={P}")));
    }

    #[test]
    fn a_size_or_a_place_that_was_not_asked_for_is_named() {
        let mut state = State::default();
        assert!(matches!(bring(&mut state, "", P), Effect::Open(_, None)));
        let small = "1\t\t3\t\n\t4\t\t2\n2\t\t4\t\n\t3\t\t1\n";
        assert!(
            matches!(bring(&mut state, "", small), Effect::Open(_, Some(note)) if note == "Read: 4×4.")
        );

        let t = Words::english();
        let file = Brought { name: "a.xlsx".into(), bytes: Some(b"PK\x03\x04".into()) };
        assert!(matches!(state.apply(Action::Brought(file, false), t), Some(Effect::FindGrids(_))));
        let place = Place { sheet: "S".into(), range: "A1:D4".into() };
        state.apply(Action::GridsFound(Ok(Grids { text: String::new(), place })), t);
        state.apply(Action::Read(Import::Blank), t);
        assert_eq!(state.complaint, "a.xlsx, sheet “S”, A1:D4. There is no puzzle here yet.");
        assert!(state.workbook.is_some());
    }

    #[test]
    fn a_huge_list_is_cut_at_a_line_and_its_title_says_so() {
        let (mut state, t) = (State::default(), Words::english());
        let bytes = Some(format!("{P}\n").repeat(210_000).into_bytes());
        let brought = Action::Brought(Brought { name: "a.sdm".into(), bytes }, false);
        let Some(Effect::Read(task)) = state.apply(brought, t) else { panic!("nothing was read") };
        assert_eq!(task.bytes.len(), LONGEST_LIST / 82 * 82 - 1);
        let read = state.apply(Action::Read(Import::Collection(Collection::default())), t);
        let Some(Effect::ShowCollection(collection)) = read else { panic!("no collection") };
        assert_eq!(collection.title, "a.sdm (only its first 16 MB)");
    }
}
