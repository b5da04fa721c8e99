//! Sudoku as a game: what the player's marks mean, and the moves that change them.

use loshu_game::{Layer, Marks, Move, Puzzle};

use crate::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Position};

// Saved games and links depend on these numbers. Layers 4 to 7 hold, for each colour, the
// digits whose notes have it.
const DIGITS: Layer = Layer::new(0);
const CELL_COLOURS: Layer = Layer::new(3);

/// The two kinds of small digits. Hints read and write the candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteKind {
    Candidate = 1,
    Corner = 2,
}

impl NoteKind {
    const ALL: [Self; 2] = [Self::Candidate, Self::Corner];

    fn layer(self) -> Layer {
        Layer::new(self as u8)
    }
}

/// One of the player's coloured pencils.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colour(u8);

impl Colour {
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    pub fn index(self) -> usize {
        self.0.into()
    }

    fn note_layer(self) -> Layer {
        Layer::new(4 + self.0)
    }
}

impl Puzzle for Grid {
    const KIND: &'static str = "sudoku";

    fn is_solved(&self, marks: &Marks) -> bool {
        // The empty grid is a puzzle still being typed in.
        !self.filled().is_empty() && Board::new(self, marks).digits().is_complete()
    }

    fn describe(&self, marks: &Marks) -> String {
        Board::new(self, marks).digits().to_string()
    }
}

/// What comes of trying to write a digit or a note.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    /// The move if clashes may stand.
    pub regardless: Move,
    /// The move that leaves out the cells where the digit clashes.
    pub careful: Move,
    /// The peers that already hold the digit.
    pub clashes: CellSet,
}

impl Attempt {
    fn write(&mut self, clashes: CellSet, layer: Layer, cell: Cell, value: u32) {
        self.clashes |= clashes;
        self.regardless.write(layer, cell.index(), value);
        if clashes.is_empty() {
            self.careful.write(layer, cell.index(), value);
        }
    }
}

/// A puzzle with the player's marks on it.
#[derive(Clone, Debug)]
pub struct Board<'a> {
    clues: &'a Grid,
    marks: &'a Marks,
    digits: Grid,
}

impl<'a> Board<'a> {
    pub fn new(clues: &'a Grid, marks: &'a Marks) -> Self {
        let mut digits = clues.clone();
        for cell in clues.shape().cells() - clues.filled() {
            digits.set(cell, Digit::new(marks.get(DIGITS, cell.index()) as usize));
        }
        Self { clues, marks, digits }
    }

    /// Clues and entries together.
    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    pub fn is_clue(&self, cell: Cell) -> bool {
        self.clues.get(cell).is_some()
    }

    /// Empty for a filled cell.
    pub fn notes(&self, kind: NoteKind, cell: Cell) -> DigitSet {
        if self.digits.get(cell).is_some() {
            DigitSet::EMPTY
        } else {
            self.digits_in(kind.layer(), cell)
        }
    }

    pub fn colour(&self, cell: Cell) -> Option<Colour> {
        Colour::ALL
            .get((self.marks.get(CELL_COLOURS, cell.index()) as usize).checked_sub(1)?)
            .copied()
    }

    pub fn note_colour(&self, cell: Cell, digit: Digit) -> Option<Colour> {
        Colour::ALL
            .into_iter()
            .find(|colour| self.digits_in(colour.note_layer(), cell).contains(digit))
    }

    pub fn has_notes(&self) -> bool {
        self.empty_cells().iter().any(|cell| !self.notes(NoteKind::Candidate, cell).is_empty())
    }

    /// What the player knows: a cell's notes are its candidates, and a cell without notes
    /// has all that the board allows.
    pub fn position(&self) -> Position {
        let noted =
            |cell| Some(self.notes(NoteKind::Candidate, cell)).filter(|notes| !notes.is_empty());
        Position::narrowed(&self.digits, |cell| noted(cell).unwrap_or(self.clues.shape().digits()))
    }

    /// The cells whose digit is repeated in one of their houses.
    pub fn conflicts(&self) -> CellSet {
        self.digits.clashes().iter().fold(CellSet::EMPTY, |all, clash| all | clash.cells)
    }

    /// The entries that differ from the solution.
    pub fn mistakes(&self, solution: &Grid) -> CellSet {
        let wrong =
            self.digits.entries().filter(|entry| solution.get(entry.cell) != Some(entry.digit));
        wrong.map(|entry| entry.cell).collect()
    }

    /// Writes `digit` in a cell that is no clue. `tidy` also takes it from its peers' notes.
    pub fn enter(&self, cell: Cell, digit: Digit, tidy: bool) -> Attempt {
        let mut attempt = Attempt::default();
        if self.is_clue(cell) {
            return attempt;
        }
        let clashes = self.peers_holding(cell, digit);
        attempt.write(clashes, DIGITS, cell, digit.number() as u32);
        for layer in NoteKind::ALL.map(NoteKind::layer) {
            attempt.write(clashes, layer, cell, 0);
            for peer in self.clues.shape().peers(cell).iter().filter(|_| tidy) {
                attempt.write(
                    clashes,
                    layer,
                    peer,
                    self.digits_in(layer, peer).without(digit).0.into(),
                );
            }
        }
        attempt
    }

    /// Adds a note to the empty `cells`. Takes it away instead when some have it, and the
    /// rest can't.
    pub fn toggle_notes(&self, kind: NoteKind, cells: CellSet, digit: Digit) -> Attempt {
        let cells = cells & self.empty_cells();
        let has_it = |cell| self.notes(kind, cell).contains(digit);
        let removes = cells.iter().any(has_it)
            && cells.iter().all(|c| has_it(c) || !self.peers_holding(c, digit).is_empty());
        let mut attempt = Attempt::default();
        for cell in cells {
            let (notes, clashes) = match removes {
                true => (self.notes(kind, cell).without(digit), CellSet::EMPTY),
                false => (self.notes(kind, cell) | digit.into(), self.peers_holding(cell, digit)),
            };
            attempt.write(clashes, kind.layer(), cell, notes.0.into());
        }
        attempt
    }

    /// Gives each empty cell the candidates that the board allows, less those already struck.
    pub fn fill_notes(&self) -> Move {
        let position = self.position();
        self.set_notes(&|cell| position.candidates(cell))
    }

    /// Makes `notes` the candidates of each empty cell.
    pub fn set_notes(&self, notes: &dyn Fn(Cell) -> DigitSet) -> Move {
        let mut played = Move::default();
        for cell in self.empty_cells() {
            played.write(NoteKind::Candidate.layer(), cell.index(), notes(cell).0.into());
        }
        played
    }

    /// Colours the cells, or clears them when all have this colour.
    pub fn paint(&self, cells: CellSet, colour: Colour) -> Move {
        let clears = cells.iter().all(|cell| self.colour(cell) == Some(colour));
        let mut played = Move::default();
        cells.iter().for_each(|cell| {
            played.write(
                CELL_COLOURS,
                cell.index(),
                if clears { 0 } else { u32::from(colour.0) + 1 },
            )
        });
        played
    }

    /// The same for one digit's notes in the cells.
    pub fn paint_notes(&self, cells: CellSet, digit: Digit, colour: Colour) -> Move {
        let noted = cells.iter().filter(|&cell| {
            NoteKind::ALL.iter().any(|&kind| self.notes(kind, cell).contains(digit))
        });
        let clears = noted.clone().all(|cell| self.note_colour(cell, digit) == Some(colour));
        let mut played = Move::default();
        for cell in noted {
            for pencil in Colour::ALL {
                let others = self.digits_in(pencil.note_layer(), cell).without(digit);
                let digits =
                    if pencil == colour && !clears { others | digit.into() } else { others };
                played.write(pencil.note_layer(), cell.index(), digits.0.into());
            }
        }
        played
    }

    /// Clears entries and notes; where the cells have none, their colours. Clues are never
    /// marks, so they stay.
    pub fn erase(&self, cells: CellSet) -> Move {
        let writing = [DIGITS, NoteKind::Candidate.layer(), NoteKind::Corner.layer()];
        let is_written = cells
            .iter()
            .any(|cell| writing.iter().any(|&layer| self.marks.get(layer, cell.index()) != 0));
        let mut played = self.erase_colours(if is_written { CellSet::EMPTY } else { cells });
        for layer in writing.into_iter().chain(Colour::ALL.map(Colour::note_layer)) {
            cells.iter().for_each(|cell| played.write(layer, cell.index(), 0));
        }
        played
    }

    pub fn erase_colours(&self, cells: CellSet) -> Move {
        let mut played = Move::default();
        for layer in Colour::ALL.map(Colour::note_layer).into_iter().chain([CELL_COLOURS]) {
            cells.iter().for_each(|cell| played.write(layer, cell.index(), 0));
        }
        played
    }

    /// Makes every cell that is no clue agree with `digits`.
    pub fn fill(&self, digits: &Grid) -> Move {
        let mut played = Move::default();
        for entry in digits.entries().filter(|entry| !self.is_clue(entry.cell)) {
            played.write(DIGITS, entry.cell.index(), entry.digit.number() as u32);
        }
        played
    }

    /// Writes a hint's result. Eliminations go down as notes, so that they stay made.
    pub fn take_hint(&self, place: &[Candidate], eliminate: &[Candidate]) -> Move {
        let mut played = place
            .first()
            .map(|placed| self.enter(placed.cell, placed.digit, true).regardless)
            .unwrap_or_default();
        let mut position = self.position();
        for &struck in eliminate {
            position.eliminate(struck);
            let corner =
                self.notes(NoteKind::Corner, struck.cell) & position.candidates(struck.cell);
            played.write(
                NoteKind::Candidate.layer(),
                struck.cell.index(),
                position.candidates(struck.cell).0.into(),
            );
            played.write(NoteKind::Corner.layer(), struck.cell.index(), corner.0.into());
        }
        played
    }

    /// Erases a wrong digit, or gives a cell back all the notes that the board allows.
    pub fn mend(&self, cell: Cell) -> Move {
        let mut played = self.erase(cell.into());
        if self.digits.get(cell).is_none() {
            played.write(
                NoteKind::Candidate.layer(),
                cell.index(),
                self.digits.allowed(cell).0.into(),
            );
        }
        played
    }

    fn empty_cells(&self) -> CellSet {
        self.clues.shape().cells() - self.digits.filled()
    }

    fn digits_in(&self, layer: Layer, cell: Cell) -> DigitSet {
        DigitSet(self.marks.get(layer, cell.index()) as u16) & self.clues.shape().digits()
    }

    fn peers_holding(&self, cell: Cell, digit: Digit) -> CellSet {
        self.clues
            .shape()
            .peers(cell)
            .iter()
            .filter(|&peer| self.digits.get(peer) == Some(digit))
            .collect()
    }
}
