//! Chains and proofs, line by line.

use loshu_sudoku::{Branch, Candidate, Fact, Inference, Node, Pattern, Reason, Step};

use crate::words::Words;
use crate::{Line, title};

fn leaf(text: String) -> Line {
    Line { text, inner: Vec::new() }
}

impl Words<'_> {
    pub(crate) fn details(self, step: &Step) -> Vec<Line> {
        match &step.pattern {
            Pattern::Chain { nodes, .. } if nodes.len() > 4 => {
                nodes.chunks(2).map(|link| self.link(link[0], link[1])).collect()
            }
            Pattern::Forcing { branches, .. } => match &branches[..] {
                [only] => self.lines(only),
                several => several.iter().map(|branch| self.case(branch)).collect(),
            },
            _ => Vec::new(),
        }
    }

    fn link(self, without: Node, with: Node) -> Line {
        let (gone, digit) = (without.digit, with.digit);
        let (from, to) = (self.any(without.cells), self.any(with.cells));
        leaf(say!(
            self.language,
            "No {gone} in {from}, so {to} is {digit}.",
            "В {from} нет {gone}, значит, в {to} стоит {digit}."
        ))
    }

    pub(crate) fn fact(self, Fact { candidate: Candidate { cell, digit }, holds }: Fact) -> String {
        if holds {
            say!(self.language, "{cell} is {digit}", "в {cell} стоит {digit}")
        } else {
            say!(self.language, "{cell} is not {digit}", "в {cell} нет {digit}")
        }
    }

    pub(crate) fn contradiction(self, branch: &Branch) -> String {
        let Some(Candidate { cell, digit }) = branch.contradiction else { return String::new() };
        say!(
            self.language,
            "{cell} would have to be both {digit} and not {digit}",
            "в {cell} одновременно должна и не может стоять цифра {digit}"
        )
    }

    fn case(self, branch: &Branch) -> Line {
        let facts = [branch.inferences.first(), branch.inferences.last()];
        let [first, last] =
            facts.map(|inference| inference.map(|i| self.fact(i.fact)).unwrap_or_default());
        Line {
            text: say!(self.language, "If {first}, then {last}.", "Если {first}, то {last}."),
            inner: self.lines(branch),
        }
    }

    /// A plain exclusion gets a line only when the proof ends on it: the placement that
    /// it leads to names its cause instead.
    fn lines(self, branch: &Branch) -> Vec<Line> {
        let is_told = |&(index, inference): &(usize, &Inference)| {
            inference.reason != Reason::Excluded
                || index + 1 == branch.inferences.len()
                || Some(inference.fact.candidate) == branch.contradiction
        };
        let told = branch.inferences.iter().enumerate().filter(is_told);
        let mut lines: Vec<_> =
            told.map(|(_, inference)| self.inference(inference, branch)).collect();
        if branch.contradiction.is_some() {
            let end = self.contradiction(branch);
            lines.push(leaf(say!(self.language, "Contradiction: {end}.", "Противоречие: {end}.")));
        }
        lines
    }

    fn inference(self, inference: &Inference, branch: &Branch) -> Line {
        let (fact, digit) = (self.fact(inference.fact), inference.fact.candidate.digit);
        let cause_of = |parent: &Fact| {
            let parent = branch.inferences.iter().find(|earlier| earlier.fact == *parent)?;
            Some(
                parent
                    .parents
                    .first()
                    .filter(|_| parent.reason == Reason::Excluded)?
                    .candidate
                    .cell,
            )
        };
        let causes = self
            .all(inference.parents.iter().filter_map(cause_of).collect::<loshu_sudoku::CellSet>());
        let after = if causes.is_empty() {
            causes
        } else {
            say!(self.language, " after {causes}", " после {causes}")
        };
        match &inference.reason {
            Reason::Assumed => leaf(say!(self.language, "Suppose {fact}.", "Допустим, {fact}.")),
            Reason::Excluded => {
                let cause = self.all(inference.parents.iter().map(|&parent| self.fact(parent)));
                leaf(say!(
                    self.language,
                    "Then {fact}, because {cause}.",
                    "Тогда {fact}, ведь {cause}."
                ))
            }
            Reason::Last(None) => leaf(say!(
                self.language,
                "Then {fact}: its last candidate{after}.",
                "Тогда {fact}: это последний кандидат{after}."
            )),
            Reason::Last(Some(house)) => {
                let in_house = self.within(&[*house]);
                leaf(say!(
                    self.language,
                    "Then {fact}: the last place for {digit} {in_house}{after}.",
                    "Тогда {fact}: это последнее место {in_house}{after}."
                ))
            }
            Reason::Pattern(step) => {
                let name = title(step.technique, self.language);
                let place = match &step.pattern {
                    Pattern::Intersection { from: house, .. } | Pattern::Subset { house, .. } => {
                        self.within(&[*house])
                    }
                    Pattern::Fish { base, .. } => self.within(base),
                    _ => String::new(),
                };
                leaf(say!(
                    self.language,
                    "Then {fact}. {name} {place}{after}.",
                    "Тогда {fact}. {name} {place}{after}."
                ))
            }
            Reason::Refuted(inner) => Line {
                text: say!(
                    self.language,
                    "Then {fact}: trying it fails.",
                    "Тогда {fact}: эта проба ведёт к противоречию."
                ),
                inner: self.lines(inner),
            },
        }
    }
}
