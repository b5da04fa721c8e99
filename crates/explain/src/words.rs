//! The pieces that sentences are made of. Russian declines the names of houses, so each
//! piece says which case it gives.

use loshu_sudoku::{
    Candidate, Cell, CellSet, DigitSet, House, HouseKind, Position, ShapeKind, Step,
};

use crate::Language;

#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub language: Language,
    pub position: &'a Position,
}

#[derive(Clone, Copy)]
pub enum Case {
    /// «на строку 3»
    Accusative,
    /// «вне строки 3»
    Genitive,
    /// «в строке 3»
    Prepositional,
}

impl Words<'_> {
    fn join(self, items: impl IntoIterator<Item = impl ToString>, last_link: &str) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        match items.split_last() {
            Some((last, rest)) if !rest.is_empty() => {
                format!("{} {last_link} {last}", rest.join(", "))
            }
            _ => items.concat(),
        }
    }

    /// "a, b and c"
    pub fn all(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        self.join(items, self.language.pick("and", "и"))
    }

    /// "a, b or c"
    pub fn any(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        self.join(items, self.language.pick("or", "или"))
    }

    fn has_regions(self) -> bool {
        self.position.shape().kind() == ShapeKind::Jigsaw
    }

    pub fn house(self, house: House, case: Case) -> String {
        let (english, russian) = match house.kind() {
            HouseKind::Box if self.has_regions() => ("region", ["область", "области", "области"]),
            HouseKind::Box => ("box", ["блок", "блока", "блоке"]),
            HouseKind::Row => ("row", ["строку", "строки", "строке"]),
            HouseKind::Column => ("column", ["столбец", "столбца", "столбце"]),
            HouseKind::Diagonal => ("diagonal", ["диагональ", "диагонали", "диагонали"]),
        };
        format!("{} {}", self.language.pick(english, russian[case as usize]), house.index() + 1)
    }

    /// "in row 3", or "in rows 1 and 4", for houses of one kind.
    pub fn within(self, houses: &[House]) -> String {
        let names = match houses {
            [house] => self.house(*house, Case::Prepositional),
            [first, ..] if houses.iter().all(|house| house.kind() == first.kind()) => {
                let (english, russian) = match first.kind() {
                    HouseKind::Box if self.has_regions() => ("regions", "областях"),
                    HouseKind::Box => ("boxes", "блоках"),
                    HouseKind::Row => ("rows", "строках"),
                    HouseKind::Column => ("columns", "столбцах"),
                    HouseKind::Diagonal => ("diagonals", "диагоналях"),
                };
                let numbers = self.all(houses.iter().map(|house| house.index() + 1));
                format!("{} {numbers}", self.language.pick(english, russian))
            }
            _ => self.all(houses.iter().map(|&house| self.house(house, Case::Prepositional))),
        };
        say!(self.language, "in {names}", "в {names}")
    }

    /// A cell spelled out, for players who don't yet read `r1c3`.
    pub fn spelled(self, cell: Cell) -> String {
        let (row, column) = (cell.row() + 1, cell.column() + 1);
        say!(self.language, "row {row}, column {column}", "строка {row}, столбец {column}")
    }

    pub fn digits_of(self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |all, cell| all | self.position.candidates(cell))
    }

    /// "So 5 goes in r1c1." or "Remove 5 from r1c1 and r2c2; 7 from r3c3."
    pub fn conclusion(self, step: &Step) -> String {
        if let Some(Candidate { cell, digit }) = step.place.first() {
            return say!(self.language, "So {cell} is {digit}.", "Значит, в {cell} стоит {digit}.");
        }
        let mut groups: Vec<(DigitSet, CellSet)> = Vec::new();
        for digit in step.eliminate.iter().map(|struck| struck.digit).collect::<DigitSet>().iter() {
            let cells =
                step.eliminate.iter().filter(|c| c.digit == digit).map(|c| c.cell).collect();
            match groups.iter_mut().find(|(_, same)| *same == cells) {
                Some((digits, _)) => *digits |= digit.into(),
                None => groups.push((digit.into(), cells)),
            }
        }
        let part = |&(digits, cells): &(DigitSet, CellSet)| {
            let (digits, cells) = (self.all(digits.iter()), self.all(cells));
            say!(self.language, "{digits} from {cells}", "{digits} из {cells}")
        };
        let parts = groups.iter().map(part).collect::<Vec<_>>().join("; ");
        say!(self.language, "Remove {parts}.", "Вычеркните {parts}.")
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
