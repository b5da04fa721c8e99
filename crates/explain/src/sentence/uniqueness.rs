use loshu_sudoku::{Candidate, CellSet, DigitSet, Escape, Step, Technique};

use crate::words::{Words, capitalised};

impl Words<'_> {
    pub(super) fn deadly(
        self,
        step: &Step,
        cells: CellSet,
        digits: DigitSet,
        roof: CellSet,
        escape: &Escape,
    ) -> String {
        let (cells, digits) = (self.all(cells), self.all(digits.iter()));
        let way_out = match escape {
            Escape::Locked { digit, houses } => {
                let in_houses = capitalised(&self.within(houses));
                let culprit = match step.technique {
                    Technique::UniqueRectangle6 => self.language.pick("it", "она"),
                    _ => self.language.pick("the other digit", "вторая цифра"),
                };
                let struck = self.any(step.eliminate.iter().map(|struck| struck.cell));
                say!(
                    self.language,
                    "{in_houses}, the digit {digit} fits only in these cells, so {culprit} in {struck} would force just that.",
                    "{in_houses} цифра {digit} возможна лишь в этих клетках, поэтому {culprit} в {struck} привела бы именно к этому.",
                )
            }
            _ => self.escape(roof, escape),
        };
        say!(
            self.language,
            "If {cells} held only {digits}, the two could be swapped, and the puzzle would have two solutions. {way_out}",
            "Если бы в {cells} стояли только {digits}, их можно было бы поменять местами и получить второе решение. {way_out}",
        )
    }

    pub(super) fn grave(self, extras: &[Candidate], escape: &Escape) -> String {
        let way_out = self.escape(extras.iter().map(|extra| extra.cell).collect(), escape);
        let extras = self.all(extras.iter().map(|Candidate { cell, digit }| {
            say!(self.language, "{digit} in {cell}", "{digit} в {cell}")
        }));
        say!(
            self.language,
            "Without {extras}, every cell would have two candidates and every digit two places in each house, which never gives just one solution. {way_out}",
            "Без {extras} в каждой клетке было бы по два кандидата, а у каждой цифры — по два места в строке, столбце и блоке. Единственного решения так не бывает. {way_out}",
        )
    }

    fn escape(self, roof: CellSet, escape: &Escape) -> String {
        let roof = self.any(roof);
        match escape {
            Escape::OneCell => say!(
                self.language,
                "Only {roof} can prevent that.",
                "Помешать этому может только {roof}."
            ),
            Escape::OneDigit(digit) => {
                say!(self.language, "So {roof} is {digit}.", "Поэтому в {roof} стоит {digit}.")
            }
            &Escape::Subset { house, cells, digits } => {
                let (in_house, cells, digits) =
                    (self.within(&[house]), self.all(cells), self.all(digits.iter()));
                say!(
                    self.language,
                    "So {roof} takes one of its extra digits, and with {cells} uses up {digits} {in_house}.",
                    "Поэтому {roof} берёт одну из лишних цифр и вместе с {cells} занимает {in_house} цифры {digits}.",
                )
            }
            Escape::Locked { digit, houses } => {
                let in_house = self.within(houses);
                say!(
                    self.language,
                    "So {roof} takes its extra digit, and the other takes {digit}, which has no other place {in_house}.",
                    "Поэтому {roof} берёт свою лишнюю цифру, а другая клетка — {digit}: других мест для неё {in_house} нет.",
                )
            }
        }
    }
}
