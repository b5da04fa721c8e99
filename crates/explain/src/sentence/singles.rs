use loshu_sudoku::{Candidate, CellSet, DigitSet, House, Step, Technique};

use crate::words::{Words, capitalised};

impl Words<'_> {
    pub(super) fn single(self, step: &Step, house: Option<House>) -> String {
        let Candidate { cell, digit } = step.place[0];
        let place = self.spelled(cell);
        let Some(house) = house else {
            return say!(
                self.language,
                "Only {digit} is left for the cell in {place}: every other digit is ruled out there.",
                "Для клетки ({place}) осталась только цифра {digit}: все остальные там исключены.",
            );
        };
        let in_house = capitalised(&self.within(&[house]));
        if step.technique == Technique::FullHouse {
            return say!(
                self.language,
                "{in_house} just one cell is empty, and {digit} is the digit missing. It goes in {place}.",
                "{in_house} пуста одна клетка ({place}), и не хватает только цифры {digit}.",
            );
        }
        say!(
            self.language,
            "{in_house}, the digit {digit} has only one place left: {place}. It is ruled out in the other empty cells.",
            "{in_house} для цифры {digit} осталось одно место: {place}. В других пустых клетках она исключена.",
        )
    }

    pub(super) fn direct(self, step: &Step, first: &Step, house: House) -> String {
        let Candidate { cell, digit } = step.place[0];
        let (reason, in_house) = (self.reason(first), self.within(&[house]));
        say!(
            self.language,
            "{reason} That leaves one place for {digit} {in_house}: {cell}.",
            "{reason} Тогда {in_house} для цифры {digit} остаётся одно место: {cell}.",
        )
    }

    pub(super) fn sum(self, step: &Step, house: House, pair: CellSet, digits: DigitSet) -> String {
        let Candidate { cell, digit } = step.place[0];
        let total_of = |digits: DigitSet| digits.iter().map(|digit| digit.number()).sum::<usize>();
        let (total, paired) = (total_of(self.position.shape().digits()), total_of(digits));
        let (placed, in_house) = (total - paired - digit.number(), self.within(&[house]));
        let start = say!(
            self.language,
            "The digits {in_house} must add up to {total}, and those placed make {placed}.",
            "Сумма цифр {in_house} равна {total}, а поставленные дают {placed}.",
        );
        let (cells, digits) = (self.all(pair), self.all(digits.iter()));
        if pair.is_empty() {
            return say!(
                self.language,
                "{start} So {cell} is {total} − {placed} = {digit}.",
                "{start} Значит, в {cell} стоит {total} − {placed} = {digit}."
            );
        }
        say!(
            self.language,
            "{start} The pair {cells} holds {digits}, which make {paired}. So {cell} is {total} − ({placed} + {paired}) = {digit}.",
            "{start} В паре {cells} стоят {digits}, вместе {paired}. Значит, в {cell} стоит {total} − ({placed} + {paired}) = {digit}.",
        )
    }
}
