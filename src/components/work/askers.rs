//! Errands that ask for the very same work, and so share one job.

use loshu_task::Errand;

use super::Wait;

pub struct Askers<A> {
    /// The one that gets the answer: the latest that the player waits for, if there is any.
    pub errand: Errand<A>,
    pub wait: Wait,
    /// An unseen one, which still wants the answer if the player stops waiting.
    behind: Option<Errand<A>>,
}

impl<A> Askers<A> {
    pub fn new(errand: Errand<A>, wait: Wait) -> Self {
        Self { errand, wait, behind: None }
    }

    pub fn joined_by(self, errand: Errand<A>, wait: Wait) -> Self {
        match (self.wait, wait) {
            (Wait::Unseen, Wait::Unseen) => Self::new(errand, wait),
            (Wait::Unseen, _) => Self { errand, wait, behind: Some(self.errand) },
            (_, Wait::Unseen) => Self { behind: Some(errand), ..self },
            _ => Self { errand, wait, ..self },
        }
    }

    /// Who is left when the player stops waiting.
    pub fn unseen(self) -> Option<Self> {
        let errand = if self.wait == Wait::Unseen { self.errand } else { self.behind? };
        Some(Self::new(errand, Wait::Unseen))
    }
}

#[cfg(test)]
mod tests {
    use loshu_engine::{HANDLERS, Solve};

    use super::*;

    fn errand(name: &'static str) -> Errand<&'static str> {
        Errand::new(&Solve("4x4:1.3..4.22.4..3.1".parse().unwrap())).map(move |_| name)
    }

    fn answered(askers: &Askers<&'static str>) -> &'static str {
        askers.errand.run_here(HANDLERS).unwrap()
    }

    #[test]
    fn whoever_waits_gets_the_answer_and_the_unseen_one_outlasts_a_cancel() {
        let (seen, unseen) = (("reveal", Wait::Thinking), ("verify", Wait::Unseen));
        for (first, second) in [(seen, unseen), (unseen, seen)] {
            let askers = Askers::new(errand(first.0), first.1);
            let askers = askers.joined_by(errand(second.0), second.1);
            assert_eq!((answered(&askers), askers.wait), seen);
            let left = askers.unseen().unwrap();
            assert_eq!((answered(&left), left.wait), unseen);
        }
    }

    #[test]
    fn a_cancel_leaves_nobody_if_all_were_waiting() {
        let askers = Askers::new(errand("check"), Wait::Thinking);
        let askers = askers.joined_by(errand("reveal"), Wait::Thinking);
        assert_eq!(answered(&askers), "reveal");
        assert!(askers.unseen().is_none());
    }
}
