//! Sudoku as people have it: lines, grids, pencil marks, CSV, XML, ids and links. The form
//! is recognised by content, and what can't be read for certain is a [`Fault`].
//!
//! ```
//! use loshu_formats::{Form, Reader, write};
//! use loshu_sudoku::ShapeKind;
//!
//! let mut reader = Reader::new(ShapeKind::Four);
//! reader.read("From the children's page\n1 . | . .\n. . | 3 .\n----+----\n. 4 | . .\n. . | . 2");
//! reader.finish();
//! let puzzle = reader.next().unwrap()?;
//! assert_eq!(write(Form::Line, &puzzle.clues, &puzzle.marks()), "4x4:1.....3..4.....2");
//! # Ok::<(), loshu_formats::Fault>(())
//! ```

mod block;
mod dialect;
mod fault;
mod links;
mod one_line;
mod opensudoku;
mod prose;
mod puzzle;
mod reader;
mod row;
mod run;
mod sequence;
mod tatham;
mod write;

pub use fault::{Cause, Fault, Foreign};
pub use puzzle::{About, Puzzle};
pub use reader::Reader;
pub use write::{Form, write};
