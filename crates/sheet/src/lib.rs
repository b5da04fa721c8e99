//! A route problem from the first sheet of an `.xlsx`, `.ods` or `.xls` file, as the Russian
//! school-leaving exam in informatics sets it: numbers in cells, and walls as cell borders.

mod borders;
mod limits;
mod ods;

use std::io::Cursor;

use calamine::{Data, DataType, Ods, Range, Reader, Sheets, Xls, XlsOptions, Xlsx};
use loshu_route::{Problem, ProblemError};
use loshu_table::{Spot, Table};

use borders::Borders;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SheetError {
    #[error("it is not a spreadsheet that can be read: {0}")]
    Unreadable(String),
    #[error("it unpacks to more than 128 MiB, or to a hundred times its size")]
    Unpacked,
    #[error("it spans more than a million cells")]
    TooManyCells,
    #[error("its first sheet has no numbers")]
    Empty,
    /// The spot is in the sheet, not in the table.
    #[error("the cell in row {}, column {} is not a whole number", .0.row + 1, .0.column + 1)]
    NotANumber(Spot),
    #[error(transparent)]
    Problem(#[from] ProblemError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sheet {
    pub problem: Problem,
    /// False for a format whose borders can't be read. The problem then has no walls,
    /// whatever the file shows, and its answer must not be given without saying so.
    pub walls_were_read: bool,
}

/// The table is the smallest rectangle round the sheet's numbers, so titles are passed over.
pub fn read_sheet(bytes: &[u8]) -> Result<Sheet, SheetError> {
    let mut workbook = open(bytes)?;
    let name = workbook.sheet_names().into_iter().next().ok_or(SheetError::Empty)?;
    if let Sheets::Xlsx(xlsx) = &mut workbook {
        limits::check_xlsx(xlsx, &name)?;
    }
    let (origin, table) = numbers(&workbook.worksheet_range(&name).map_err(unreadable)?)?;
    let mut problem = Problem::new(table)?;
    let mut borders = Borders::new(origin, problem.table());
    let walls_were_read = match &mut workbook {
        Sheets::Xlsx(xlsx) => {
            borders.read_styles(&xlsx.worksheet_style(&name).map_err(unreadable)?);
            true
        }
        Sheets::Ods(_) => ods::read_borders(bytes, &mut borders).map(|()| true)?,
        _ => false,
    };
    borders.build_walls(&mut problem);
    Ok(Sheet { problem, walls_were_read })
}

fn open(bytes: &[u8]) -> Result<Sheets<Cursor<&[u8]>>, SheetError> {
    let file = Cursor::new(bytes);
    if !bytes.starts_with(b"PK") {
        let mut options = XlsOptions::default();
        options.max_cells = limits::MOST_CELLS as usize;
        return Xls::new_with_options(file, options).map(Sheets::Xls).map_err(unreadable);
    }
    let mut archive = zip::ZipArchive::new(file.clone()).map_err(unreadable)?;
    limits::check_unpacked(&mut archive, bytes.len())?;
    if archive.index_for_name("content.xml").is_none() {
        return Xlsx::new(file).map(Sheets::Xlsx).map_err(unreadable);
    }
    for name in ["content.xml", "styles.xml"] {
        archive.by_name(name).map_or(Ok(()), limits::check_ods)?;
    }
    Ods::new(file).map(Sheets::Ods).map_err(unreadable)
}

fn unreadable(error: impl std::fmt::Display) -> SheetError {
    SheetError::Unreadable(error.to_string())
}

fn whole_number(cell: &Data) -> Option<i64> {
    let number = cell.get_string().map_or_else(
        || cell.get_float().or(cell.get_int().map(|int| int as f64)),
        |text| text.trim().parse().ok(),
    );
    // Past 2⁵³, a spreadsheet has already rounded the number.
    number.filter(|number| number.fract() == 0.0 && number.abs() < 9e15).map(|number| number as i64)
}

/// The table, and where in the sheet it begins.
fn numbers(range: &Range<Data>) -> Result<(Spot, Table), SheetError> {
    let (top, left) = range.start().ok_or(SheetError::Empty)?;
    let numeric =
        range.used_cells().filter(|(.., cell)| cell.is_float() || whole_number(cell).is_some());
    let corners = numeric.map(|(row, column, _)| ([row, column], [row, column]));
    let (first, last) = corners
        .reduce(|(a, b), (c, d)| {
            ([a[0].min(c[0]), a[1].min(c[1])], [b[0].max(d[0]), b[1].max(d[1])])
        })
        .ok_or(SheetError::Empty)?;
    let in_sheet =
        |row: usize, column: usize| Spot::new(top as usize + row, left as usize + column);
    let places =
        (first[0]..=last[0]).flat_map(|row| (first[1]..=last[1]).map(move |column| (row, column)));
    let values = places.map(|(row, column)| {
        range
            .get((row, column))
            .and_then(whole_number)
            .ok_or(SheetError::NotANumber(in_sheet(row, column)))
    });
    let table = Table::from_values(last[1] - first[1] + 1, values.collect::<Result<_, _>>()?)
        .ok_or(SheetError::Empty)?;
    Ok((in_sheet(first[0], first[1]), table))
}
