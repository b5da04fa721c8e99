//! Killer and variant Sudoku. They are played at classic Sudoku's desk, with their rules drawn over it.

mod catalogue;
pub mod emblem;
mod look;
mod overlay;
mod remarks;
mod rules;
pub mod spoken;
#[cfg(test)]
mod tests;

pub use catalogue::link_form;
pub use emblem::with_rules;
pub use overlay::RuleOverlay;

use super::sudoku::desk::Desk;

#[derive(Default)]
pub struct Variants {
    desk: Desk,
    spoken: spoken::Memo,
}
