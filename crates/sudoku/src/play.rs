//! Sudoku as a game: what the player's marks mean, and the moves that change them.

mod untidy;

use loshu_game::{Layer, Marks, Move, Puzzle};

use crate::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Position};

// Saved games and links depend on these numbers.
const DIGITS: Layer = Layer::new(0);
const CANDIDATES: Layer = Layer::new(1);
const CORNER_NOTES: Layer = Layer::new(2);
const CELL_COLOURS: Layer = Layer::new(3);
/// From here, a layer for each colour holds the digits whose notes have it.
const FIRST_NOTE_COLOUR: u8 = 4;

/// The two kinds of small digits. Hints read and write the candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteKind {
    /// The digits that the cell may hold.
    Candidate = 1,
    /// Free notes, which hints never take for the cell's candidates.
    Corner = 2,
}

impl NoteKind {
    const ALL: [Self; 2] = [Self::Candidate, Self::Corner];

    fn layer(self) -> Layer {
        match self {
            Self::Candidate => CANDIDATES,
            Self::Corner => CORNER_NOTES,
        }
    }
}

/// One of the player's coloured pencils.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colour(u8);

impl Colour {
    /// Every pencil, in the order of the panel.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// Its place in [`Colour::ALL`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    fn note_layer(self) -> Layer {
        Layer::new(FIRST_NOTE_COLOUR + self.0)
    }

    /// How a cell's colour is stored, since 0 means none.
    fn mark(self) -> u32 {
        u32::from(self.0) + 1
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
    /// By [`Cell::index`], where rules beyond the houses keep cells apart. Otherwise empty.
    more_peers: &'a [CellSet],
}

impl<'a> Board<'a> {
    /// Reads `marks` as a game of the puzzle `clues`.
    pub fn new(clues: &'a Grid, marks: &'a Marks) -> Self {
        let mut digits = clues.clone();
        for cell in clues.shape().cells() - clues.filled() {
            digits.set(cell, Digit::new(marks.get(DIGITS, cell.index()) as usize));
        }
        Self { clues, marks, digits, more_peers: &[] }
    }

    /// The same for a puzzle whose cells must also differ from these, listed by [`Cell::index`].
    #[doc(hidden)]
    pub fn with_more_peers(self, more_peers: &'a [CellSet]) -> Self {
        Self { more_peers, ..self }
    }

    /// The cells that must differ from `cell`.
    pub fn peers(&self, cell: Cell) -> CellSet {
        let more = self.more_peers.get(cell.index()).copied().unwrap_or_default();
        self.clues.shape().peers(cell) | more
    }

    /// Clues and entries together.
    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    /// Whether the puzzle gives this cell's digit.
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

    /// The colour that the player gave the cell.
    pub fn colour(&self, cell: Cell) -> Option<Colour> {
        let mark = self.marks.get(CELL_COLOURS, cell.index());
        Colour::ALL.into_iter().find(|colour| colour.mark() == mark)
    }

    /// The colour that the player gave one note of the cell.
    pub fn note_colour(&self, cell: Cell, digit: Digit) -> Option<Colour> {
        Colour::ALL
            .into_iter()
            .find(|colour| self.digits_in(colour.note_layer(), cell).contains(digit))
    }

    /// Whether any empty cell has candidates written in it.
    pub fn has_notes(&self) -> bool {
        self.empty_cells().iter().any(|cell| !self.notes(NoteKind::Candidate, cell).is_empty())
    }

    /// What the player knows: a cell's notes are its candidates, and a cell without notes
    /// has all that the board allows.
    pub fn position(&self) -> Position {
        Position::narrowed(&self.digits, |cell| {
            let notes = self.notes(NoteKind::Candidate, cell);
            if notes.is_empty() { self.allowed(cell) } else { notes & self.allowed(cell) }
        })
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
        let tidied = if tidy { self.peers(cell) } else { CellSet::EMPTY };
        for layer in NoteKind::ALL.map(NoteKind::layer) {
            attempt.write(clashes, layer, cell, 0);
            for peer in tidied {
                let notes = self.digits_in(layer, peer).without(digit);
                attempt.write(clashes, layer, peer, notes.0.into());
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
            && cells.iter().all(|cell| has_it(cell) || !self.peers_holding(cell, digit).is_empty());
        let mut attempt = Attempt::default();
        for cell in cells {
            let notes = self.notes(kind, cell);
            if removes {
                attempt.write(CellSet::EMPTY, kind.layer(), cell, notes.without(digit).0.into());
            } else {
                let with_digit = notes | digit.into();
                attempt.write(
                    self.peers_holding(cell, digit),
                    kind.layer(),
                    cell,
                    with_digit.0.into(),
                );
            }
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
            played.write(CANDIDATES, cell.index(), notes(cell).0.into());
        }
        played
    }

    /// Colours the cells, or clears them when all have this colour.
    pub fn paint(&self, cells: CellSet, colour: Colour) -> Move {
        let clears = cells.iter().all(|cell| self.colour(cell) == Some(colour));
        let mark = if clears { 0 } else { colour.mark() };
        let mut played = Move::default();
        for cell in cells {
            played.write(CELL_COLOURS, cell.index(), mark);
        }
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
        let writing = [DIGITS, CANDIDATES, CORNER_NOTES];
        let is_written = cells
            .iter()
            .any(|cell| writing.iter().any(|&layer| self.marks.get(layer, cell.index()) != 0));
        let mut played = if is_written { Move::default() } else { self.erase_colours(cells) };
        for layer in writing.into_iter().chain(Colour::ALL.map(Colour::note_layer)) {
            for cell in cells {
                played.write(layer, cell.index(), 0);
            }
        }
        played
    }

    /// Clears the colours of the cells and of their notes.
    pub fn erase_colours(&self, cells: CellSet) -> Move {
        let mut played = Move::default();
        for layer in Colour::ALL.map(Colour::note_layer).into_iter().chain([CELL_COLOURS]) {
            for cell in cells {
                played.write(layer, cell.index(), 0);
            }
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

    /// The marks of a game on these clues in which just the solution has been written.
    pub fn marks_of_solution(clues: &Grid, solution: &Grid) -> Marks {
        let mut marks = Marks::default();
        marks.apply(&Board::new(clues, &Marks::default()).fill(solution));
        marks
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
            let candidates = position.candidates(struck.cell);
            let corner = self.notes(NoteKind::Corner, struck.cell) & candidates;
            played.write(CANDIDATES, struck.cell.index(), candidates.0.into());
            played.write(CORNER_NOTES, struck.cell.index(), corner.0.into());
        }
        played
    }

    /// Erases a wrong digit, if the cell has one. Where notes are in use, the cell gets back all that
    /// the board allows.
    pub fn mend(&self, cell: Cell) -> Move {
        let mut played = self.erase(cell.into());
        if self.digits.get(cell).is_none() || self.has_notes() {
            played.write(CANDIDATES, cell.index(), self.allowed(cell).0.into());
        }
        played
    }

    fn empty_cells(&self) -> CellSet {
        self.clues.shape().cells() - self.digits.filled()
    }

    fn digits_in(&self, layer: Layer, cell: Cell) -> DigitSet {
        DigitSet(self.marks.get(layer, cell.index()) as u16) & self.clues.shape().digits()
    }

    /// The digits that no peer holds.
    fn allowed(&self, cell: Cell) -> DigitSet {
        let seen = self.peers(cell).iter().filter_map(|peer| self.digits.get(peer));
        self.clues.shape().digits() - seen.collect()
    }

    fn peers_holding(&self, cell: Cell, digit: Digit) -> CellSet {
        self.peers(cell).iter().filter(|&peer| self.digits.get(peer) == Some(digit)).collect()
    }
}
