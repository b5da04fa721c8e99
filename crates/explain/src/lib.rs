//! Sudoku steps as sentences and pictures, in English and Russian.
//!
//! ```
//! use loshu_explain::{Language, explain};
//! use loshu_sudoku::{Position, Tutor};
//!
//! let puzzle = "050703060007000800000816000000030000005000100730040086906000204840572093000409000".parse()?;
//! let position = Position::new(&puzzle);
//! let step = Tutor::new(&puzzle).next_step(&position).unwrap();
//! let explanation = explain(&step, &position, Language::English);
//! assert_eq!(explanation.title, "Hidden single");
//! assert!(explanation.nudge.starts_with("Look at box"));
//! # Ok::<(), loshu_sudoku::ParseGridError>(())
//! ```

/// Formats one sentence, written in every language side by side.
macro_rules! say {
    ($language:expr, $english:literal, $russian:literal $(,)?) => {
        match $language {
            $crate::Language::English => format!($english),
            $crate::Language::Russian => format!($russian),
        }
    };
}

mod introduction;
mod language;
mod lessons;
mod mistake;
mod picture;
mod proof;
mod sentence;
mod words;

use loshu_sudoku::{CellSet, Position, ShapeKind, Step};
use serde::{Deserialize, Serialize};

pub use introduction::{Section, introduction};
pub use language::Language;
pub use lessons::{lesson, title};
pub use mistake::explain_mistake;
pub use picture::{Arrow, Picture, Role};

/// A step, ready to be shown in three depths: the nudge, the title, and all the rest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Explanation {
    /// Where to look. It names no digit to place or strike.
    pub nudge: String,
    /// The cells that the nudge points to.
    pub focus: CellSet,
    pub title: String,
    pub sentence: String,
    /// The links of a chain or the tree of a proof, when the sentence can't hold them.
    pub details: Vec<Line>,
    pub picture: Picture,
}

/// A line of a proof, with the lines that justify it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub text: String,
    pub inner: Vec<Line>,
}

/// `position` is the one that the step applies to.
pub fn explain(step: &Step, position: &Position, language: Language) -> Explanation {
    let words = words::Words { language, position };
    let picture = picture::draw(step, position);
    let (nudge, focus) = words.nudge(step, &picture);
    Explanation {
        nudge,
        focus,
        title: title(step.technique, language).to_owned(),
        sentence: words.sentence(step),
        details: words.details(step),
        picture,
    }
    .in_terms_of(position)
}

impl Explanation {
    /// A Latin square has letters where the sentences say digits. The two words decline
    /// alike in Russian, so their stems can be exchanged.
    fn in_terms_of(mut self, position: &Position) -> Self {
        fn reword(text: &mut String) {
            for (digit, letter) in [("digit", "letter"), ("цифр", "букв"), ("Цифр", "Букв")]
            {
                *text = text.replace(digit, letter);
            }
        }
        fn reword_line(line: &mut Line) {
            reword(&mut line.text);
            line.inner.iter_mut().for_each(reword_line);
        }
        if position.shape().kind() == ShapeKind::Latin {
            [&mut self.nudge, &mut self.title, &mut self.sentence].into_iter().for_each(reword);
            self.details.iter_mut().for_each(reword_line);
        }
        self
    }
}
