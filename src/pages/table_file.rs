//! A table that was pasted, dropped or picked, for the route and the magic square.

use gloo::events::EventListener;
use yew::Callback;

use crate::i18n::Language;
use crate::platform::intake::{self, Brought};

/// Twenty times what the page's largest table needs.
const LONGEST_TEXT: usize = 4 << 20;

pub enum TableFile {
    Reading,
    /// A spreadsheet comes in the route's text form. `is_blind` says that its borders
    /// couldn't be read.
    Text {
        text: String,
        is_blind: bool,
    },
    Failed(Failure),
}

pub enum Failure {
    TooLarge,
    /// The place in the sheet of a cell that is no whole number.
    Cell(String),
    Unreadable,
}

impl Failure {
    pub fn message(&self, t: Language) -> String {
        match self {
            Self::TooLarge => t.table_too_large().to_owned(),
            Self::Cell(spot) => t.sheet_cell(spot),
            Self::Unreadable => t.file_unreadable().to_owned(),
        }
    }
}

pub fn listen(on_file: Callback<TableFile>) -> EventListener {
    intake::listen(Callback::from(move |Brought { bytes, .. }| {
        on_file.emit(match bytes {
            Some(bytes) if loshu_text::is_spreadsheet(&bytes) => {
                intake::read_sheet(&bytes, on_file.reform(from_sheet));
                TableFile::Reading
            }
            Some(bytes) if bytes.len() <= LONGEST_TEXT => {
                TableFile::Text { text: loshu_text::decode(&bytes), is_blind: false }
            }
            _ => TableFile::Failed(Failure::TooLarge),
        });
    }))
}

fn from_sheet(answer: String) -> TableFile {
    match answer.split_once(' ') {
        Some((kind @ ("walls" | "blind"), text)) => {
            TableFile::Text { text: text.to_owned(), is_blind: kind == "blind" }
        }
        Some(("cell", spot)) => TableFile::Failed(Failure::Cell(spot.to_owned())),
        Some(("large", _)) => TableFile::Failed(Failure::TooLarge),
        _ => TableFile::Failed(Failure::Unreadable),
    }
}
