use super::LARGEST_SIDE;

/// Why text is not a table.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    #[error("there are no numbers")]
    Empty,
    #[error("a table may have at most {LARGEST_SIDE} rows and columns")]
    TooLarge,
    #[error(
        "line {line}: the brackets must hold one table: rows of numbers, two levels deep at most"
    )]
    Brackets { line: usize },
    #[error("the row or column “{0}” holds totals; delete it")]
    Totals(String),
    #[error("the last row or column holds totals; delete it")]
    Sums,
    #[error("line {line}: a second table seems to begin; keep one, or delete the empty line above")]
    SecondTable { line: usize },
    /// All three count from 1. Titles and labels are no rows or columns.
    #[error("row {row}, column {column} (line {line}): {flaw}")]
    At { line: usize, row: usize, column: usize, flaw: Flaw },
}

/// What is wrong at one place in a table.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    #[error("“{0}” is not a whole number")]
    NotANumber(String),
    #[error("“{0}” can be read in two ways; write it with digits alone")]
    Ambiguous(String),
    #[error("a number is missing")]
    Gap,
    #[error("this row's length is {found}, but the first row's is {expected}")]
    Ragged { found: usize, expected: usize },
    #[error("the first column may be row labels or numbers; delete the labels")]
    Labels,
    #[error(
        "the bars differ from the first row's; walls are read from spreadsheets, not from text"
    )]
    Wall,
}
