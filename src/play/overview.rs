//! A game as plain data, for the pages and dialogs that list games or their results.

use loshu_game::{Day, Puzzle};
use yew::Callback;

use super::catalogue::categories;
use super::{Category, Look, link};
use crate::components::Thumbnail;
use crate::words::Words;

#[derive(Clone, Debug, PartialEq)]
pub struct Overview {
    /// As games and results are filed.
    pub id: &'static str,
    pub name: &'static str,
    pub address: &'static str,
    pub kinds: Vec<Kind>,
    /// The index of the kind that a first visit gets.
    pub usual: usize,
}

/// One of a game's categories.
#[derive(Clone, Debug, PartialEq)]
pub struct Kind {
    /// As a game's `level` spells it.
    pub level: Option<String>,
    pub title: String,
    /// Few are ever drawn, and some are slow to make.
    pub emblem: Callback<(), Thumbnail>,
    /// What names it in a link to a day's puzzle. `None` if there is no such puzzle.
    daily_query: Option<String>,
}

impl Kind {
    pub fn has_daily(&self) -> bool {
        self.daily_query.is_some()
    }
}

impl Overview {
    pub fn of<G: Look>(t: Words) -> Self {
        let mut kinds: Vec<Kind> = Vec::new();
        for category in categories::<G>() {
            let level = G::stored_name(category);
            if kinds.iter().all(|known| known.level != level) {
                kinds.push(Kind {
                    level,
                    title: G::title(t, category),
                    emblem: Callback::from(move |()| G::emblem(category.variant)),
                    daily_query: link::daily_query::<G>(category),
                });
            }
        }
        let usual =
            G::stored_name(Category { variant: G::USUAL_VARIANT, level: Some(G::USUAL_LEVEL) });
        let usual = kinds.iter().position(|kind| kind.level == usual).unwrap_or_default();
        Self { id: G::Puzzle::KIND, name: G::name(t), address: G::ADDRESS, kinds, usual }
    }

    pub fn kind(&self, level: Option<&str>) -> Option<&Kind> {
        self.kinds.iter().find(|kind| kind.level.as_deref() == level)
    }

    pub fn link_to_day(&self, kind: &Kind, day: Day) -> Option<String> {
        Some(link::to_day(self.address, day, kind.daily_query.as_ref()?))
    }
}
