//! Where the header's links lead: back to the game or the tab that was left under each.

use std::collections::BTreeMap;

use super::routes;
use crate::games;
use crate::platform::address::{Address, Page};

/// Links, by the names of the header's pages.
#[derive(Default)]
pub struct LastPlaces(BTreeMap<String, String>);

impl LastPlaces {
    pub fn note(&mut self, address: &Address) {
        if games::ALL.iter().any(|game| address.is(game.page)) {
            self.0.insert(routes::section(&address.page).to_owned(), address.bare_link());
        }
    }

    /// From within a section, its link leads to its start.
    pub fn link_to(&self, section: Page, from: &Address) -> String {
        let is_within = routes::section(&from.page) == section.name();
        let last = self.0.get(section.name()).filter(|_| !is_within);
        last.cloned().unwrap_or_else(|| section.link())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_returns_to_the_game_that_was_left_but_not_from_within() {
        let at = |link| Address::parse(link, str::to_owned);
        let mut places = LastPlaces::default();
        for link in ["#/magic/play?day=today", "#/variants", "#/edit", "#/learn/x-wing"] {
            places.note(&at(link));
        }
        let sections = [Page::SUDOKU, Page::ROUTE, Page::MAGIC, Page::LEARN];
        assert_eq!(
            sections.map(|section| places.link_to(section, &at("#/today"))),
            ["#/variants", "#/route", "#/magic/play", "#/learn"]
        );
        assert_eq!(places.link_to(Page::SUDOKU, &at("#/variants")), "#/sudoku");
    }
}
