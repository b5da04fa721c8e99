//! A paste or a file that holds one Killer or variant puzzle.

use loshu_variants::{Reading, Search, Verdict, read};
use loshu_words::Message;

use crate::Import;
use crate::proof::BRIEF;

/// In bytes. Any one puzzle is shorter, even in UTF-16.
const LONGEST_FILE: usize = 4 << 20;
/// In guesses, some seconds of work. Only here can a link be held against its own solution or drawings.
const TO_CHECK_A_LINK: u64 = 1_000_000;

/// `None` unless exactly one line, or the text as a whole, is in a form of the variants.
pub fn import(bytes: &[u8], is_for_editing: bool) -> Option<Import> {
    let text = loshu_text::decode(Some(bytes).filter(|bytes| bytes.len() <= LONGEST_FILE)?);
    let is_document = text.trim_start().starts_with('{');
    let mut readings = loshu_text::lines(&text).filter_map(read);
    let reading = match (readings.next(), readings.next()) {
        (_, Some(_)) => return None,
        _ if is_document => read(&text)?,
        (only, None) => only?,
    };
    Some(match reading {
        Err(error) => Import::Refused(error.message()),
        Ok(reading) if is_for_editing => Import::Variant {
            text: reading.puzzle.to_string(),
            warning: reading.needs_checking().then(Message::edit_partly_read),
        },
        Ok(reading) => vet(reading),
    })
}

fn vet(reading: Reading) -> Import {
    let text = reading.puzzle.to_string();
    let guesses = if reading.needs_checking() { TO_CHECK_A_LINK } else { BRIEF };
    let Some(verdict) = Search::new(&reading.puzzle).verdict(guesses) else {
        let warning = reading.needs_checking().then(Message::variant_unsettled);
        return Import::Variant { text, warning };
    };
    let warning = match (reading.doubt(&verdict), verdict) {
        (Some(doubt), _) if doubt.forbids_answers() => return Import::Refused(doubt.message()),
        (Some(doubt), _) => Some(doubt.message()),
        (None, Verdict::Unique(_)) => None,
        (None, Verdict::None) => Some(Message::variant_no_solution()),
        (None, _) => Some(Message::variant_several_solutions()),
    };
    Import::Variant { text, warning }
}
