//! Where the header's links lead: back to the game or the tab that was left under each.

use super::routes;
use crate::games;
use crate::platform::address::{Address, Page};

/// The last address under each of the header's pages.
#[derive(Default)]
pub struct LastPlaces(Vec<Address>);

fn section_of(address: &Address) -> &str {
    routes::section(&address.page)
}

impl LastPlaces {
    pub fn note(&mut self, address: &Address) {
        if games::ALL.iter().any(|game| address.is(game.page)) {
            self.0.retain(|other| section_of(other) != section_of(address));
            self.0.push(address.clone());
        }
    }

    /// From within a section, its link leads to its start.
    pub fn link_to(&self, section: Page, from: &Address) -> String {
        let is_in_it = |address: &&Address| section_of(address) == section.name();
        let last = self.0.iter().find(is_in_it).filter(|_| !is_in_it(&from));
        last.map_or_else(|| section.link(), Address::bare_link)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_returns_to_the_game_that_was_left_but_not_from_within() {
        let at = |link| Address::parse(link, str::to_owned);
        let mut places = LastPlaces::default();
        for link in ["#/magic/play?day=today", "#/sudoku", "#/variants", "#/edit", "#/learn/x-wing"]
        {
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
