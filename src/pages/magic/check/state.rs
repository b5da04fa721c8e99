//! What the checker's page decides: which square stands, and what its text box holds.

use std::rc::Rc;

use loshu_table::{ReadError, Table, read_table};

use super::famous::Famous;
use crate::pages::magic::LARGEST_ON_PAGE;
use crate::pages::table_file::{Failure, Origin, TableFile};

pub enum Action {
    /// The address names a square.
    Link(String),
    Type(String),
    /// `None` is the list's blank entry, which brings the visitor's own square back.
    Choose(Option<Famous>),
    File(TableFile),
    /// Gives up the file or the link that couldn't be read, for the text in the box.
    DismissFault,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    Save(String),
}

/// Why the square on show is not the one that was asked for last.
pub enum Fault {
    Text(ReadError),
    /// The table is not square, or too large.
    Shape {
        rows: usize,
        columns: usize,
    },
    File(Failure),
}

pub struct Checker {
    /// What the text box holds.
    pub text: String,
    /// The last text that was a square.
    pub square: Rc<Table>,
    pub fault: Option<Fault>,
    /// Whether the fault is in a file or a link, and not in the text box.
    pub is_fault_brought: bool,
    /// Where the square came from, if that needs saying.
    pub origin: Option<Origin>,
    pub is_reading: bool,
    /// The visitor's own text, while a famous square is in its place.
    set_aside: Option<String>,
}

impl Checker {
    /// The linked square, else the saved text, else Dürer's square.
    pub fn new(saved: Option<String>, link: Option<&str>) -> Self {
        let square = Famous::Durer.text().parse().expect("a valid square");
        let mut checker = Self::showing(square, None);
        if let Some(text) = saved {
            checker.retype(text);
        }
        if let Some(link) = link {
            checker.take(from_link(link, None));
        }
        checker
    }

    pub fn apply(&mut self, action: Action) -> Option<Effect> {
        // Merely following a link must not replace the saved text.
        let is_work = !matches!(action, Action::Link(_) | Action::DismissFault);
        let set_aside = self.set_aside.take();
        match action {
            Action::Link(link) => self.take(from_link(&link, None)),
            Action::Type(text) => self.retype(text),
            Action::Choose(Some(famous)) => {
                let is_own = Famous::with_text(&self.text).is_none();
                let own = set_aside.or_else(|| is_own.then(|| self.text.clone()));
                self.take(from_link(famous.text(), None));
                self.set_aside = own;
            }
            Action::Choose(None) => self.retype(set_aside.unwrap_or_else(|| self.text.clone())),
            Action::File(file) => self.take_file(file),
            Action::DismissFault => self.retype(self.text.clone()),
        }
        let is_work = is_work && !self.is_reading && !self.is_fault_brought;
        is_work.then(|| Effect::Save(self.set_aside.as_ref().unwrap_or(&self.text).clone()))
    }

    fn showing(square: Table, origin: Option<Origin>) -> Self {
        Self {
            text: square.to_string(),
            square: square.into(),
            fault: None,
            is_fault_brought: false,
            origin,
            is_reading: false,
            set_aside: None,
        }
    }

    /// The text stays as typed, whether or not it is a square.
    fn retype(&mut self, text: String) {
        // What was typed needs no report, unless some of it was passed over.
        let reading = read_table(&text).map(|reading| {
            let origin = reading.had_labels.then(|| Origin::of_text(&reading));
            (reading.table, origin)
        });
        self.take(reading);
        self.is_fault_brought = false;
        self.text = text;
    }

    fn take_file(&mut self, file: TableFile) {
        self.is_reading = matches!(file, TableFile::Reading);
        match file {
            TableFile::Reading => {}
            TableFile::Text(text) => self.take(read_table(&text).map(|reading| {
                let origin = Origin::of_text(&reading);
                (reading.table, Some(origin))
            })),
            TableFile::Sheet(sheet, bytes) => {
                let link = sheet.link.clone();
                self.take(from_link(&link, Some(Origin::of_sheet(sheet, bytes))));
            }
            TableFile::Failed(failure) => self.refuse(Fault::File(failure), None),
        }
    }

    fn take(&mut self, read: Result<(Table, Option<Origin>), ReadError>) {
        match read {
            Ok((table, origin)) => {
                let (rows, columns) = (table.rows(), table.columns());
                if rows == columns && rows <= LARGEST_ON_PAGE {
                    *self = Self::showing(table, origin);
                } else {
                    // Other cells of its workbook may be a square.
                    self.refuse(Fault::Shape { rows, columns }, origin);
                }
            }
            Err(error) => self.refuse(Fault::Text(error), None),
        }
    }

    fn refuse(&mut self, fault: Fault, origin: Option<Origin>) {
        self.fault = Some(fault);
        self.is_fault_brought = true;
        self.origin = origin;
    }
}

fn from_link(link: &str, origin: Option<Origin>) -> Result<(Table, Option<Origin>), ReadError> {
    Ok((Table::from_line(link)?, origin))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pages::table_file::sheet_for_test;

    #[test]
    fn text_that_is_no_square_is_kept_and_saved_beside_the_last_square() {
        let mut checker = Checker::new(None, Some("1,2/3,4"));
        let typed = "1  2 3\n4 5 6";
        assert_eq!(
            checker.apply(Action::Type(typed.to_owned())),
            Some(Effect::Save(typed.to_owned()))
        );
        assert!(matches!(checker.fault, Some(Fault::Shape { rows: 2, columns: 3 })));
        assert_eq!(checker.square.values(), [1, 2, 3, 4]);

        let reopened = Checker::new(Some(typed.to_owned()), None);
        assert_eq!(reopened.text, typed);
        assert!(reopened.fault.is_some());
    }

    #[test]
    fn a_look_at_famous_squares_keeps_the_typed_one() {
        let own = "1 2\n3 4".to_owned();
        let mut checker = Checker::new(Some(own.clone()), None);
        for famous in [Famous::Parker, Famous::Durer] {
            assert_eq!(
                checker.apply(Action::Choose(Some(famous))),
                Some(Effect::Save(own.clone()))
            );
            assert_eq!(Famous::with_text(&checker.text).map(Famous::text), Some(famous.text()));
        }
        checker.apply(Action::Choose(None));
        assert_eq!((checker.text, checker.square.values()), (own, &[1, 2, 3, 4][..]));
    }

    #[test]
    fn a_link_is_shown_but_not_saved() {
        let mut checker = Checker::new(Some("nonsense".to_owned()), None);
        assert_eq!(checker.apply(Action::Link("1,2/3,4".to_owned())), None);
        assert_eq!(checker.text, "1 2\n3 4");
        assert!(checker.fault.is_none());
    }

    #[test]
    fn a_sheet_is_named_until_its_square_is_replaced_and_even_if_it_holds_none() {
        let mut checker = Checker::new(None, None);
        checker.apply(Action::File(sheet_for_test("1,2/3,4", false)));
        assert_eq!(checker.square.values(), [1, 2, 3, 4]);
        assert!(checker.origin.is_some());
        checker.apply(Action::Type("5".to_owned()));
        assert!(checker.origin.is_none());
        assert_eq!(checker.apply(Action::File(sheet_for_test("1,2", false))), None);
        assert!(checker.fault.is_some() && checker.origin.is_some());
    }

    #[test]
    fn a_file_that_fails_leaves_the_text_alone() {
        let mut checker = Checker::new(Some("5".to_owned()), None);
        checker.apply(Action::File(TableFile::Failed(Failure::TooLarge)));
        assert!(matches!(checker.fault, Some(Fault::File(Failure::TooLarge))));
        assert_eq!(checker.text, "5");
        checker.apply(Action::DismissFault);
        assert!(checker.fault.is_none());
    }

    #[test]
    fn each_famous_square_is_recognised_once_chosen() {
        let mut checker = Checker::new(None, None);
        for famous in Famous::ALL {
            checker.apply(Action::Choose(Some(famous)));
            assert_eq!(Famous::with_text(&checker.text), Some(famous));
        }
    }
}
