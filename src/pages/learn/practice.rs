//! A short round of drills on fresh positions: of one technique, or of those that gave trouble.

use loshu_engine::PrepareDrill;
use loshu_explain::tell_title;
use loshu_sudoku::Technique;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::drill::DrillPage;
use super::parts::Heading;
use crate::components::{lesson_button, lesson_link, message};
use crate::platform::address::Page;
use crate::platform::random_seed;
use crate::store::{Progress, draft};
use crate::words::Words;

const DRAFT: &str = "practice";
const ROUND: usize = 5;

/// The techniques that the mixed practice would bring back.
pub fn shaky(progress: &Progress) -> Vec<Technique> {
    progress.shaky().iter().filter_map(|name| name.parse().ok()).take(ROUND).collect()
}

/// With no technique, it is of those that gave trouble.
pub fn round(t: Words, only: Option<Technique>, has_letters: bool) -> Html {
    html! { <Practice {t} {only} {has_letters} /> }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Round {
    only: Option<Technique>,
    techniques: Vec<Technique>,
    seed: u64,
    index: usize,
}

impl Round {
    /// A mixed round has each troublesome technique twice, as far as there is room.
    fn new(only: Option<Technique>, progress: &Progress, seed: u64) -> Self {
        let mut techniques = only.map_or_else(|| shaky(progress).repeat(2), |its| vec![its; ROUND]);
        techniques.truncate(ROUND);
        Self { only, techniques, seed, index: 0 }
    }

    fn is_at_last(&self) -> bool {
        self.index + 1 >= self.techniques.len()
    }
}

#[derive(Properties, PartialEq)]
struct PracticeProps {
    t: Words,
    only: Option<Technique>,
    has_letters: bool,
}

#[component]
fn Practice(&PracticeProps { t, only, has_letters }: &PracticeProps) -> Html {
    let round = use_state(|| {
        let is_resumable = |kept: &Round| kept.only == only && kept.index < kept.techniques.len();
        draft::load(DRAFT)
            .filter(is_resumable)
            .unwrap_or_else(|| Round::new(only, &Progress::load(), random_seed()))
    });
    use_effect_with((*round).clone(), |round| draft::keep(DRAFT, round));
    let to_lessons = |label| lesson_link(label, "primary", Page::LEARN.link());
    let Some(&technique) = round.techniques.get(round.index) else {
        return message(
            "",
            t.nothing_shaky(),
            html! { <a href={Page::LEARN.link()}>{t.all_lessons()}</a> },
        );
    };
    let following = Round { index: round.index + 1, ..(*round).clone() };
    let on_solved = {
        let following = following.clone();
        Callback::from(move |is_clean| {
            draft::keep(DRAFT, &following);
            if is_clean {
                Progress::update(|progress| progress.mend(technique.name()));
            }
        })
    };
    let next = if round.is_at_last() {
        to_lessons(t.finish_practice())
    } else {
        let round = round.clone();
        lesson_button(
            t.next_drill(),
            "primary",
            Some(Callback::from(move |()| round.set(following.clone()))),
        )
    };
    html! {
        <DrillPage
            key={round.index}
            {t}
            heading={Heading { title: t.say(&tell_title(technique)), part: None }}
            place={t.drill_of(round.index + 1, round.techniques.len())}
            task={PrepareDrill::OfTechnique { technique, seed: round.seed.wrapping_add(round.index as u64) }}
            {has_letters}
            {on_solved}
            {next}
        />
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mixed_round_alternates_what_gave_trouble_and_skips_unknown_names() {
        let mut progress = Progress::default();
        assert_eq!(Round::new(None, &progress, 1).techniques, []);
        for name in ["x-wing", "pointing", "x-wing", "from-a-later-release"] {
            progress.stumble(name);
        }
        let pair = [Technique::XWing, Technique::Pointing];
        assert_eq!(Round::new(None, &progress, 1).techniques, pair.repeat(2));
    }
}
