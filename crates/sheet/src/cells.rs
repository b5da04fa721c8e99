//! Which of a sheet's cells are the table.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use calamine::{Data, Range};
use loshu_table::{Flaw, ReadError, Spot, Table, read_number};

use crate::SheetError;

/// Past 2⁵³, a spreadsheet has already rounded a number.
const LARGEST_EXACT: f64 = 9e15;
/// What arithmetic on fractions leaves beside a whole number.
const NOISE: f64 = 1e-9;

enum Content {
    Number(i64),
    Words(String),
    /// It stands where a number might: a fraction, a date, an error or a placeholder.
    Spoilt(String),
    Uncalculated,
}

impl Content {
    fn of(cell: &Data) -> Option<Self> {
        Some(match cell {
            Data::Empty => return None,
            Data::Int(number) => Self::Number(*number),
            Data::Float(x) if (x - x.round()).abs() < NOISE && x.abs() < LARGEST_EXACT => {
                Self::Number(x.round() as i64)
            }
            Data::String(text) => match read_number(text.trim()) {
                Ok(number) => Self::Number(number),
                Err(Flaw::Gap) => return None,
                Err(_)
                    if text.contains(char::is_alphabetic) || ["#", "№"].contains(&text.trim()) =>
                {
                    Self::Words(loshu_text::excerpt(text.trim(), 30))
                }
                Err(_) => Self::Spoilt(loshu_text::excerpt(text.trim(), 30)),
            },
            Data::DateTime(date) => {
                let (year, month, day, ..) = date.to_ymd_hms_milli();
                Self::Spoilt(format!("{year}-{month:02}-{day:02}"))
            }
            other => Self::Spoilt(loshu_text::excerpt(&other.to_string(), 30)),
        })
    }
}

/// A rectangle of cells, by its corners.
#[derive(Clone, Copy)]
struct Area {
    first: Spot,
    last: Spot,
}

impl Area {
    fn round(spots: &BTreeSet<Spot>) -> Option<Self> {
        let columns = || spots.iter().map(|spot| spot.column);
        Some(Self {
            first: Spot::new(spots.first()?.row, columns().min()?),
            last: Spot::new(spots.last()?.row, columns().max()?),
        })
    }

    fn rows(self) -> RangeInclusive<usize> {
        self.first.row..=self.last.row
    }

    fn columns(self) -> RangeInclusive<usize> {
        self.first.column..=self.last.column
    }

    fn spots(self) -> impl Iterator<Item = Spot> {
        self.rows().flat_map(move |row| self.columns().map(move |column| Spot::new(row, column)))
    }
}

/// A sheet's cells that aren't empty.
pub struct Cells(BTreeMap<Spot, Content>);

impl Cells {
    /// `uncalculated` are the formulas that were saved without their values.
    pub fn new(range: &Range<Data>, uncalculated: Vec<Spot>) -> Self {
        let (top, left) = range.start().unwrap_or_default();
        let filled = range.used_cells().filter_map(|(row, column, cell)| {
            Some((Spot::new(top as usize + row, left as usize + column), Content::of(cell)?))
        });
        Self(
            filled
                .chain(uncalculated.into_iter().map(|spot| (spot, Content::Uncalculated)))
                .collect(),
        )
    }

    /// The cells that hold a number, or stand for one.
    pub fn numeric(&self) -> BTreeSet<Spot> {
        let numeric = self.0.iter().filter(|(_, content)| !matches!(content, Content::Words(_)));
        numeric.map(|(&spot, _)| spot).collect()
    }

    /// The table, and where in the sheet it begins.
    pub fn table(&self) -> Result<(Spot, Table), SheetError> {
        let numeric = self.numeric();
        let area = Area::round(&without_strays(numeric)).ok_or(SheetError::Empty)?;
        let area = self.without_labels(area)?;
        let values = area.spots().map(|spot| self.number(spot)).collect::<Result<_, _>>()?;
        let table = Table::from_values(area.columns().count(), values).ok_or(SheetError::Empty)?;
        Ok((area.first, table))
    }

    fn number(&self, spot: Spot) -> Result<i64, SheetError> {
        match self.0.get(&spot) {
            Some(Content::Number(number)) => Ok(*number),
            Some(Content::Words(text) | Content::Spoilt(text)) => {
                Err(SheetError::NotANumber { cell: name(spot), text: text.clone() })
            }
            Some(Content::Uncalculated) => Err(SheetError::Uncalculated { cell: name(spot) }),
            None => Err(SheetError::Gap { cell: name(spot) }),
        }
    }

    /// Labels and totals are told as in text, from the numbers and the words that border them.
    fn without_labels(&self, area: Area) -> Result<Area, SheetError> {
        let Spot { row, column } = area.first;
        let bordered =
            Area { first: Spot::new(row.saturating_sub(1), column.saturating_sub(1)), ..area };
        let field = |spot: Spot| {
            let text = match self.0.get(&spot) {
                Some(Content::Number(number)) => number.to_string(),
                Some(Content::Words(text)) => text.replace(|c: char| !c.is_alphanumeric(), ""),
                Some(_) => "?".to_owned(),
                None => String::new(),
            };
            text + if spot.column == area.last.column { "\n" } else { "\t" }
        };
        let table = match bordered.spots().map(field).collect::<String>().parse::<Table>() {
            Ok(table) => table,
            Err(ReadError::Totals(_) | ReadError::Sums) => return Err(SheetError::Totals),
            Err(ReadError::At { flaw: Flaw::Labels, row: 1, .. }) => {
                return Err(SheetError::Labels);
            }
            // The cell at fault gets named by its place in the sheet.
            Err(_) => return Ok(area),
        };
        // Labels count the rows or the columns, so only numbers can have been taken for them.
        let (top, left) = (
            area.rows().count() == table.rows() + 1,
            area.columns().count() == table.columns() + 1,
        );
        let first = Spot::new(row + usize::from(top), column + usize::from(left));
        let inner = Area { first, ..area };
        let is_same = inner.spots().map(|spot| self.number(spot).ok()).eq(table
            .values()
            .iter()
            .copied()
            .map(Some));
        let has_only_labels = area.spots().skip(1).all(|spot| self.number(spot).is_ok());
        Ok(if is_same && has_only_labels { inner } else { area })
    }
}

/// The largest block of cells that touch, unless the others could be more of the same table.
fn without_strays(all: BTreeSet<Spot>) -> BTreeSet<Spot> {
    let (mut unvisited, mut largest) = (all.clone(), BTreeSet::new());
    while let Some(start) = unvisited.pop_first() {
        let (mut block, mut next) = (BTreeSet::new(), vec![start]);
        while let Some(spot @ Spot { row, column }) = next.pop() {
            block.insert(spot);
            let first = Spot::new(row.saturating_sub(1), column.saturating_sub(1));
            let around = Area { first, last: Spot::new(row + 1, column + 1) };
            next.extend(around.spots().filter(|spot| unvisited.remove(spot)));
        }
        if block.len() > largest.len() {
            largest = block;
        }
    }
    let Some(area) = Area::round(&largest) else { return all };
    let strays: Vec<&Spot> = all.difference(&largest).collect();
    let (mut in_row, mut in_column) =
        (BTreeMap::<usize, usize>::new(), BTreeMap::<usize, usize>::new());
    for spot in &strays {
        *in_row.entry(spot.row).or_default() += usize::from(area.columns().contains(&spot.column));
        *in_column.entry(spot.column).or_default() += usize::from(area.rows().contains(&spot.row));
    }
    let extends = |counts: BTreeMap<usize, usize>, side: usize| {
        counts.values().any(|&count| 2 * count > side)
    };
    let is_in_doubt = 2 * strays.len() >= largest.len()
        || extends(in_row, area.columns().count())
        || extends(in_column, area.rows().count());
    if is_in_doubt { all } else { largest }
}

/// Like `B7`.
fn name(spot: Spot) -> String {
    let columns = std::iter::successors(Some(spot.column), |column| (column / 26).checked_sub(1));
    let letters: Vec<char> = columns.map(|column| char::from(b'A' + (column % 26) as u8)).collect();
    format!("{}{}", String::from_iter(letters.iter().rev()), spot.row + 1)
}
