//! Killer and variant Sudoku without a browser: the rules, an exact solver, links, a tutor and
//! generators.
//!
//! ```
//! use loshu_sudoku::Level;
//! use loshu_variants::{Family, Position, Tutor, Verdict, solve};
//!
//! let puzzle = (0..).find_map(|attempt| Family::Killer.attempt(Level::Medium, 7, attempt)).unwrap();
//! let Verdict::Unique(solution) = solve(&puzzle) else { panic!("generated puzzles are proper") };
//!
//! let (tutor, mut position) = (Tutor::new(&puzzle, &solution), Position::new(&puzzle));
//! while let Some(step) = tutor.next_step(&position) {
//!     println!("{}", tutor.tell(&position, &step).explanation.sentence.in_english());
//!     position.apply(&step);
//! }
//! assert!(puzzle.cells().all(|cell| position.digit(cell) == Some(solution.digit(cell))));
//! ```
//!
//! A puzzle can also be built rule by rule, and searched in slices.
//!
//! ```
//! use loshu_sudoku::Cell;
//! use loshu_variants::{Kind, Puzzle, Rule, Search};
//!
//! let mut puzzle = Puzzle::new(4)?;
//! puzzle.add(Rule::new(Kind::Thermo, (0..4).map(|column| Cell::new(0, column)), None))?;
//! assert_eq!(Search::new(&puzzle).count(100, 1000), Some(12));
//! # Ok::<(), loshu_variants::Error>(())
//! ```

#![warn(missing_docs)]

mod constraints;
mod digits;
mod error;
mod formats;
mod generator;
mod guesser;
mod implied;
mod network;
mod notes;
mod play;
mod propagator;
mod puzzle;
mod rules;
mod solver;
mod tutor;
mod wording;

pub use error::Error;
pub use formats::{Doubt, Reading, read};
pub use generator::Family;
pub use play::{Breaches, Playable};
pub use puzzle::Puzzle;
pub use rules::{Kind, Rule};
pub use solver::{Paused, Search, Solution, Verdict, solve};
pub use tutor::{Hint, Position, Step, Technique, Told, Tutor};
