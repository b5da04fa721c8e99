use loshu_sudoku::{Basis, Branch, Candidate, CellSet, Digit, Node, Step, Technique};

use crate::words::Words;

impl Words<'_> {
    /// "5 in r1c1", or "5 in r1c1 or r1c2".
    fn node(self, Node { cells, digit }: Node) -> String {
        let cells = self.any(cells);
        say!(self.language, "{digit} in {cells}", "{digit} в {cells}")
    }

    /// "r1c1 or r1c2 is 5", or "r1c1 and r1c2 aren’t 5".
    fn claim(self, Node { cells, digit }: Node, holds: bool) -> String {
        let (any, all) = (self.any(cells), self.all(cells));
        match (holds, cells.len()) {
            (true, _) => say!(self.language, "{any} is {digit}", "в {any} стоит {digit}"),
            (false, 1) => say!(self.language, "{all} isn’t {digit}", "в {all} нет {digit}"),
            (false, _) => say!(self.language, "{all} aren’t {digit}", "в {all} нет {digit}"),
        }
    }

    pub(super) fn chain(self, step: &Step, nodes: &[Node], closed: bool) -> String {
        let (start, end) = (nodes[0], nodes[nodes.len() - 1]);
        let (first, last) = (self.node(start), self.node(end));
        if step.technique == Technique::RemotePair {
            let path = self.all(nodes.iter().step_by(2).filter_map(|node| node.cells.first()));
            let digits = self.all(self.digits_of(start.cells).iter());
            return say!(
                self.language,
                "Along {path}, the digits {digits} alternate. A cell that sees an odd and an even one of them sees both digits.",
                "В клетках {path} цифры {digits} чередуются. Клетка, которая видит и чётную, и нечётную из них, видит обе цифры.",
            );
        }
        if closed {
            return say!(
                self.language,
                "The links from {first} to {last} close into a loop. Whichever way round it runs, every dashed link has its digit at one end.",
                "Связи от {first} до {last} замыкаются в кольцо. В какую сторону его ни обходи, на каждой пунктирной связи цифра стоит на одном из концов.",
            );
        }
        let (no_first, yes_first, yes_last) =
            (self.claim(start, false), self.claim(start, true), self.claim(end, true));
        if start == end {
            return say!(
                self.language,
                "Suppose {no_first}. The chain then shows that {yes_last} after all.",
                "Допустим, {no_first}. Тогда по цепочке выходит, что {yes_last}, — противоречие.",
            );
        }
        if let &[_, second, third, _] = nodes {
            let (second, third) = (self.claim(second, true), self.claim(third, false));
            return say!(
                self.language,
                "If {no_first}, then {second}, so {third}, so {yes_last}. So {yes_first}, or {yes_last}.",
                "Если {no_first}, то {second}; тогда {third}, и {yes_last}. Значит, {yes_first} или {yes_last}.",
            );
        }
        say!(
            self.language,
            "If {no_first}, then along the chain {yes_last}. So {yes_first}, or {yes_last}, and whatever conflicts with both is false.",
            "Если {no_first}, то по цепочке {yes_last}. Значит, {yes_first} или {yes_last}, а всё, что мешает обоим, исключено.",
        )
    }

    pub(super) fn colouring(self, step: &Step, digit: Digit, colours: &[CellSet]) -> String {
        let (one, other) = (self.all(colours[0]), self.all(colours[1]));
        let start = say!(
            self.language,
            "Where {digit} has two places in a house, colour them differently: one colour for {one}, another for {other}. Exactly one colour is right.",
            "Там, где у цифры {digit} два места, раскрасим их по-разному: один цвет — {one}, другой — {other}. Верен ровно один цвет.",
        );
        let struck: CellSet = step.eliminate.iter().map(|struck| struck.cell).collect();
        let strikes_a_colour = colours[..2].contains(&struck);
        let (english, russian) = match (colours.len(), strikes_a_colour) {
            (2, true) => (
                "Two cells of one colour see each other, so that colour is wrong.",
                "Две клетки одного цвета видят друг друга, значит, этот цвет ложный.",
            ),
            (2, false) => (
                "A cell that sees both colours can’t have the digit.",
                "В клетке, которая видит оба цвета, этой цифры нет.",
            ),
            (_, true) => (
                "The first sees both colours of a second cluster, so it is wrong.",
                "Первый видит оба цвета другой раскраски, значит, он ложный.",
            ),
            (_, false) => (
                "Where one of them sees a colour of a second cluster, one of their two opposites is right, so a cell that sees both opposites can’t have the digit.",
                "Если один из них видит цвет другой раскраски, то верен один из двух противоположных им цветов. В клетке, которая видит оба, этой цифры нет.",
            ),
        };
        format!("{start} {}", self.language.pick(english, russian))
    }

    pub(super) fn forcing(self, basis: Basis, branches: &[Branch]) -> String {
        let assumed = || branches.iter().map(|branch| branch.inferences[0].fact.candidate);
        match basis {
            Basis::Contradiction => {
                let assumption = self.fact(branches[0].inferences[0].fact);
                let end = self.contradiction(&branches[0]);
                let further = match branches[0].assumptions() - 1 {
                    0 => String::new(),
                    count => say!(
                        self.language,
                        " after further trials ({count})",
                        " после вложенных проб ({count})"
                    ),
                };
                say!(
                    self.language,
                    "Suppose {assumption}. Then{further} {end}.",
                    "Допустим, {assumption}. Тогда{further} {end}."
                )
            }
            Basis::Either(Candidate { cell, digit }) => say!(
                self.language,
                "Whether {cell} is {digit} or not, the same thing follows.",
                "Стоит в {cell} цифра {digit} или нет, вывод один и тот же.",
            ),
            Basis::Cell(cell) => {
                let digits = self.any(assumed().map(|candidate| candidate.digit));
                say!(
                    self.language,
                    "Whether {cell} is {digits}, the same thing follows.",
                    "В {cell} стоит {digits}, и в любом случае вывод один и тот же."
                )
            }
            Basis::House(house, digit) => {
                let (in_house, cells) =
                    (self.within(&[house]), self.any(assumed().map(|candidate| candidate.cell)));
                say!(
                    self.language,
                    "The {digit} {in_house} is in {cells}, and the same thing follows from each.",
                    "Цифра {digit} {in_house} стоит в {cells}, и в любом случае вывод один и тот же.",
                )
            }
        }
    }
}
