use loshu_sudoku::ParseGridError;
use serde::{Deserialize, Serialize};

/// A record that can't be read. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct Fault {
    pub line: usize,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    #[error(transparent)]
    Grid(#[from] ParseGridError),
    #[error("this row's length is {found}, but it should be {expected}")]
    RowLength { found: usize, expected: usize },
    #[error("the grid that begins here has {found} row{}, but it should have {expected}", if *found == 1 { "" } else { "s" })]
    Rows { found: usize, expected: usize },
    #[error("“{0}” is neither a digit of this puzzle nor an empty mark")]
    Cell(String),
    #[error("the saved state doesn't fit its puzzle")]
    State,
    #[error("there is more than one puzzle; put each on its own line")]
    TwoPuzzles,
    #[error("there is no puzzle here")]
    NoPuzzle,
    #[error("a spreadsheet has rounded the puzzle to a number; format its column as text")]
    Rounded,
    #[error("the link or id is damaged")]
    Damaged,
    #[error("the XML is broken")]
    Xml,
    #[error("an XML file may have at most 32 MiB")]
    XmlTooLarge,
    #[error("this is {0}, which can't be read")]
    Unsupported(#[from] Foreign),
}

/// A form that is recognised, but not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Foreign {
    #[error("a Killer Sudoku")]
    Killer,
    #[error("a random seed for Tatham's Solo, not its game id")]
    TathamSeed,
    #[error("a Sudoku of some other shape")]
    OtherShape,
    #[error("SudokuWiki's packed form")]
    SudokuWikiPacked,
    #[error("a link to SudokuPad or f-puzzles")]
    SudokuPad,
    #[error("a later version of OpenSudoku's format")]
    OpenSudokuVersion,
    #[error("XML or HTML of another kind than OpenSudoku's")]
    OtherXml,
    #[error("a spreadsheet or an archive")]
    Archive,
    #[error("a picture, a PDF or another binary file")]
    Binary,
}

impl Cause {
    pub(crate) fn at(self, line: usize) -> Fault {
        Fault { line, cause: self }
    }
}
