//! A few kilobytes of spreadsheet can describe gigabytes. These checks stream through a file
//! before anything is kept.

use std::io::{self, BufReader, Cursor, Read};

use calamine::Xlsx;
use loshu_table::Spot;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::{SheetError, unreadable};

/// From A1 to the last used cell, empty ones included. The sheets of an `.ods` file add up.
pub const MOST_CELLS: u64 = 1_000_000;
const DEEPEST: usize = 100;

pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// It counts what really comes out, because the sizes that an archive states may be false.
pub fn check_unpacked(archive: &mut Archive, packed: usize) -> Result<(), SheetError> {
    let mut allowed = (100 * packed as u64).clamp(8 << 20, 128 << 20);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(unreadable)?;
        let size = io::copy(&mut entry.take(allowed + 1), &mut io::sink()).map_err(unreadable)?;
        allowed = allowed.checked_sub(size).ok_or(SheetError::Unpacked)?;
    }
    Ok(())
}

/// Returns the formulas that have no saved value, which a later reading takes for empty cells.
pub fn check_xlsx(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    sheet: &str,
) -> Result<Vec<Spot>, SheetError> {
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
    let (mut rows, mut columns, mut text, mut uncalculated) = (0, 0, 0, Vec::new());
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(unreadable)? {
        let (row, column) = cell.pos;
        match cell.value {
            calamine::DataRef::Empty if cell.formula.is_none() => continue,
            calamine::DataRef::Empty => uncalculated.push(Spot::new(row as usize, column as usize)),
            calamine::DataRef::SharedString(shared) => text += shared.len() as u64,
            _ => {}
        }
        (rows, columns) = (rows.max(u64::from(row) + 1), columns.max(u64::from(column) + 1));
        check_extent(rows.saturating_mul(columns), text)?;
    }
    Ok(uncalculated)
}

/// A row or a cell of an `.ods` file can say that it is repeated a million times.
pub fn check_ods(part: impl Read) -> Result<(), SheetError> {
    let (mut reader, mut buffer) =
        (quick_xml::Reader::from_reader(BufReader::new(part)), Vec::new());
    // The rows and cells so far, the latest one's repeats, and the last that is used.
    let (mut at, mut repeats, mut used) = ([0_u64; 2], [1_u64; 2], [0_u64; 2]);
    let (mut depth, mut text) = (0_usize, 0_u64);
    loop {
        buffer.clear();
        let event = reader.read_event_into(&mut buffer).map_err(unreadable)?;
        let copies = repeats[0].saturating_mul(repeats[1]);
        match &event {
            Event::Start(element) | Event::Empty(element) => {
                depth += usize::from(matches!(event, Event::Start(_)));
                let count = |name| {
                    attribute(element, name).and_then(|count| count.parse().ok()).unwrap_or(1)
                };
                match element.local_name().as_ref() {
                    "table-row" => {
                        repeats = [count("number-rows-repeated"), 1];
                        at = [at[0].saturating_add(repeats[0]), 0];
                    }
                    "table-cell" | "covered-table-cell" => {
                        repeats[1] = count("number-columns-repeated");
                        at[1] = at[1].saturating_add(repeats[1]);
                        if element.attributes().flatten().any(|a| {
                            a.key.as_ref().contains("value") || a.key.as_ref().contains("formula")
                        }) {
                            used = [at[0], used[1].max(at[1])];
                            text = text.saturating_add(
                                repeats[0]
                                    .saturating_mul(repeats[1])
                                    .saturating_mul(element.len().saturating_sub(200) as u64),
                            );
                        }
                    }
                    "s" => text = text.saturating_add(copies.saturating_mul(count("c"))),
                    _ => {}
                }
            }
            Event::Text(words) => {
                text = text.saturating_add(copies.saturating_mul(words.trim().len() as u64))
            }
            Event::CData(words) => {
                text = text.saturating_add(copies.saturating_mul(words.len() as u64))
            }
            Event::GeneralRef(_) => text = text.saturating_add(copies.saturating_mul(4)),
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::Eof => return Ok(()),
            _ => {}
        }
        if depth > DEEPEST {
            return Err(unreadable("its XML is nested too deeply"));
        }
        check_extent(used[0].saturating_mul(used[1]), text)?;
    }
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let found = element
        .attributes()
        .flatten()
        .find(|attribute| attribute.key.local_name().as_ref() == name);
    Some(found?.value.into_owned())
}

fn check_extent(cells: u64, bytes_of_text: u64) -> Result<(), SheetError> {
    if cells.max(bytes_of_text / 32) > MOST_CELLS { Err(SheetError::TooManyCells) } else { Ok(()) }
}
