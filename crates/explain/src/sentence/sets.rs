//! Patterns in which some cells are bound to take some digits.

use loshu_sudoku::{Cell, CellSet, Digit, DigitSet, House};

use crate::words::{Case, Words, capitalised};

impl Words<'_> {
    pub(super) fn intersection(self, digit: Digit, from: House, into: House) -> String {
        let (in_from, in_into) = (capitalised(&self.within(&[from])), self.within(&[into]));
        let of_into = self.house(into, Case::Genitive);
        say!(
            self.language,
            "{in_from}, every place for {digit} lies {in_into}, so the rest of {of_into} can’t have it.",
            "{in_from} все места для цифры {digit} лежат {in_into}, поэтому в остальных клетках {of_into} её нет.",
        )
    }

    pub(super) fn subset(self, house: House, cells: CellSet, digits: DigitSet) -> String {
        let is_naked = self.digits_of(cells) == digits;
        let houses: Vec<_> = self
            .position
            .shape()
            .houses_around(cells)
            .filter(|&other| is_naked || other == house)
            .collect();
        let (in_house, cells, digits) =
            (self.within(&houses), self.all(cells), self.all(digits.iter()));
        if is_naked {
            return say!(
                self.language,
                "Cells {cells} can hold only {digits}, so they use up these digits {in_house}.",
                "В клетках {cells} возможны только {digits}, поэтому других мест для этих цифр {in_house} нет.",
            );
        }
        let in_house = capitalised(&in_house);
        say!(
            self.language,
            "{in_house}, the digits {digits} fit only in {cells}, so these cells have no room for other digits.",
            "{in_house} цифры {digits} помещаются только в {cells}, поэтому другим цифрам там нет места.",
        )
    }

    pub(super) fn fish(
        self,
        digit: Digit,
        base: &[House],
        cover: &[House],
        fins: CellSet,
    ) -> String {
        let (in_base, in_cover) = (capitalised(&self.within(base)), self.within(cover));
        if fins.is_empty() {
            return say!(
                self.language,
                "{in_base}, the digit {digit} fits only {in_cover}. Each of those gets its {digit} at one of the crossings.",
                "{in_base} цифра {digit} возможна только {in_cover}. Там она займёт клетки пересечений и никакие другие.",
            );
        }
        let fins = self.any(fins);
        say!(
            self.language,
            "{in_base}, the digit {digit} fits only {in_cover}, or in the fin {fins}. Either the fin is {digit} or the fish is whole, and some cells lose {digit} both ways.",
            "{in_base} цифра {digit} возможна только {in_cover} или в «плавнике» {fins}. Либо она в плавнике, либо «рыба» целая, и часть клеток теряет цифру {digit} в обоих случаях.",
        )
    }

    pub(super) fn wing(self, pivot: Cell, [first, second]: [Cell; 2], digit: Digit) -> String {
        let other = |cell| self.all((self.position.candidates(cell) - digit.into()).iter());
        let (x, y) = (other(first), other(second));
        let cases = say!(
            self.language,
            "If {pivot} is {x}, then {first} is {digit}. If it is {y}, then {second} is {digit}.",
            "Если в {pivot} стоит {x}, то в {first} — {digit}. Если {y}, то {digit} стоит в {second}.",
        );
        if self.position.candidates(pivot).contains(digit) {
            return say!(
                self.language,
                "{cases} Otherwise it is {digit} itself. So no cell that sees all three can be {digit}.",
                "{cases} Иначе {digit} стоит в ней самой. В клетках, которые видят все три, этой цифры нет.",
            );
        }
        say!(
            self.language,
            "{cases} So no cell that sees both can be {digit}.",
            "{cases} В клетках, которые видят и {first}, и {second}, этой цифры быть не может."
        )
    }

    pub(super) fn almost_locked(self, sets: [CellSet; 2], links: DigitSet) -> String {
        let [one, other] =
            sets.map(|set| format!("{} ({})", self.all(set), self.all(self.digits_of(set).iter())));
        let start = say!(
            self.language,
            "Two sets each have one candidate more than cells: {one}; and {other}.",
            "В каждом из двух наборов кандидатов на один больше, чем клеток. Первый: {one}. Второй: {other}.",
        );
        let link = self.all(links.iter());
        if links.len() == 1 {
            return say!(
                self.language,
                "{start} Only one of them can have {link}, so the other uses all its remaining digits, and any other digit that they share is in one of them.",
                "{start} Цифра {link} может быть лишь в одном, тогда другой займёт все свои остальные цифры. Поэтому любая другая общая цифра стоит в одном из них.",
            );
        }
        say!(
            self.language,
            "{start} They can’t share {link}, so each takes one of the two, and all its other digits.",
            "{start} Цифры {link} не могут стоять в обоих, поэтому каждый берёт одну из них и все свои остальные цифры.",
        )
    }

    pub(super) fn sue_de_coq(
        self,
        houses: [House; 2],
        core: CellSet,
        helpers: [CellSet; 2],
    ) -> String {
        let digits = self.all(self.digits_of(core | helpers[0] | helpers[1]).iter());
        let [in_line, in_box] = houses.map(|house| self.within(&[house]));
        let [core, one, other] = [core, helpers[0], helpers[1]].map(|cells| self.all(cells));
        say!(
            self.language,
            "Take {core}, with {one} {in_line} and {other} {in_box}. These cells can be filled only by using up all of {digits}, each in its own line or box.",
            "Возьмём {core}, а также {one} {in_line} и {other} {in_box}. Заполнить эти клетки можно, лишь израсходовав все цифры {digits}, каждую в своей линии или блоке.",
        )
    }

    pub(super) fn exclusion(self, cells: CellSet, witnesses: CellSet) -> String {
        let (cells, witnesses) = (self.all(cells), self.any(witnesses));
        say!(
            self.language,
            "List the ways to fill {cells}, and cross out those that repeat a digit in a house or leave no digit for {witnesses}. Some candidates are in none of the rest.",
            "Выпишем способы заполнить {cells} и отбросим те, где цифры конфликтуют или не остаётся цифры для {witnesses}. Некоторых кандидатов нет ни в одном из оставшихся.",
        )
    }
}
