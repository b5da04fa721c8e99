//! A table that was pasted, dropped or picked, for the route and the magic square, and the note
//! of what was read.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use loshu_sheet_worker::{Decode, FromSheet, ReadTable, Refusal};
use loshu_table::Reading;
use loshu_task::Errand;
use loshu_words::Message;
use yew::prelude::*;

use crate::components::{SheetPicker, Workbook};
use crate::platform::intake::{self, Brought};
use crate::platform::worker::{Job, Report};
use crate::words::Words;

/// Twenty times what the page's largest table needs.
const LONGEST_TEXT: usize = 4 << 20;

pub enum TableFile {
    Reading,
    Text(String),
    Sheet(FromSheet, Rc<[u8]>),
    Failed(Failure),
}

pub enum Failure {
    TooLarge,
    /// What is wrong with the file, and the workbook if other cells of it might do.
    Fault(Message, Option<Workbook>),
    /// Nothing is known to be wrong with it.
    NoReader,
}

impl Failure {
    pub fn message(&self, t: Words) -> String {
        match self {
            Self::TooLarge => t.table_file_too_large().to_owned(),
            Self::Fault(fault, _) => t.not_opened(&t.sentence(fault.clone())),
            Self::NoReader => t.reader_failed().to_owned(),
        }
    }
}

/// Where a table came from.
#[derive(Default)]
pub struct Origin {
    /// Such as its place, and how many walls it had.
    pub facts: Vec<Message>,
    warnings: Vec<Message>,
    workbook: Option<Workbook>,
    has_others: bool,
}

impl Origin {
    pub fn of_text(reading: &Reading) -> Self {
        let mut facts = vec![Message::read_size(reading.table.rows(), reading.table.columns())];
        if reading.had_labels {
            facts.push(Message::read_lines(*reading.lines.start(), *reading.lines.end()));
        }
        Self { facts, ..Self::default() }
    }

    pub fn of_sheet(sheet: FromSheet, bytes: Rc<[u8]>) -> Self {
        let mut facts = vec![Message::read_place(&sheet.place.sheet, &sheet.place.range)];
        if sheet.hidden_lines > 0 {
            facts.push(Message::read_hidden(sheet.hidden_lines));
        }
        let workbook = Some(Workbook { bytes, place: Some(sheet.place) });
        Self { facts, warnings: sheet.unread, workbook, has_others: sheet.has_others }
    }
}

/// A page's way to get tables, for as long as it lives.
pub struct Files {
    on_pick: Callback<Workbook>,
    _listener: EventListener,
}

impl Files {
    /// `has_obstacles` says that the page's tables may have walls and holes.
    pub fn listen(has_obstacles: bool, on_file: Callback<TableFile>) -> Self {
        let reader = Rc::new(Reader { has_obstacles, on_file, job: Cell::default() });
        let picker = reader.clone();
        Self {
            on_pick: Callback::from(move |workbook| picker.read_workbook(workbook)),
            _listener: intake::listen(Callback::from(move |brought| reader.take(brought))),
        }
    }

    /// What was read, with the way to pick other cells. A file that failed takes its place.
    pub fn note(&self, t: Words, origin: Option<&Origin>, failure: Option<&Failure>) -> Html {
        let origin = origin.filter(|_| failure.is_none());
        let workbook = match failure {
            Some(Failure::Fault(_, workbook)) => workbook.clone(),
            _ => origin.and_then(|origin| origin.workbook.clone()),
        };
        let shows_map = origin.is_some_and(|origin| origin.has_others);
        html! {
            <div class="origin">
                if let Some(Origin { facts, warnings, has_others, .. }) = origin {
                    <p aria-live="polite">
                        {t.what_was_read(&Vec::from_iter(facts.iter().map(|fact| t.say(fact))).join(", "))}
                        {for warnings.iter().map(|warning| format!(" {}", t.sentence(warning.clone())))}
                        if *has_others { {" "}{t.has_other_tables()} }
                    </p>
                }
                if let Some(workbook) = workbook {
                    <SheetPicker {t} {workbook} {shows_map} on_pick={&self.on_pick} />
                }
            </div>
        }
    }
}

struct Reader {
    has_obstacles: bool,
    on_file: Callback<TableFile>,
    /// Each file takes the place of one that is still being read.
    job: Cell<Option<Job>>,
}

impl Reader {
    fn take(&self, Brought { bytes, .. }: Brought) {
        self.job.take();
        match bytes {
            Some(bytes) if loshu_text::is_spreadsheet(&bytes) => {
                self.read_workbook(Workbook { bytes: bytes.into(), place: None });
            }
            Some(bytes) if bytes.len() <= LONGEST_TEXT => match loshu_text::decode_utf8(&bytes) {
                Some(text) => self.on_file.emit(TableFile::Text(text)),
                // Code pages are large, so like spreadsheets they are left to the worker.
                None => self.start(Errand::new(&Decode(bytes)).map(TableFile::Text)),
            },
            _ => self.on_file.emit(TableFile::Failed(Failure::TooLarge)),
        }
    }

    fn read_workbook(&self, workbook: Workbook) {
        let task = ReadTable {
            bytes: workbook.bytes.to_vec(),
            choice: workbook.place.clone(),
            has_obstacles: self.has_obstacles,
        };
        self.start(Errand::new(&task).map(move |answer| match answer {
            Ok(sheet) => TableFile::Sheet(sheet, workbook.bytes.clone()),
            Err(Refusal { fault, has_sheets }) => {
                TableFile::Failed(Failure::Fault(fault, has_sheets.then(|| workbook.clone())))
            }
        }));
    }

    fn start(&self, errand: Errand<TableFile>) {
        self.on_file.emit(TableFile::Reading);
        let (worker, request) = (errand.worker(), errand.request().to_vec());
        let no_reader = || TableFile::Failed(Failure::NoReader);
        let on_report = self.on_file.reform(move |report| match report {
            Report::Progress(_) => TableFile::Reading,
            Report::GaveUp | Report::Failed => no_reader(),
            Report::Done(answer) => errand.read(&answer).unwrap_or_else(no_reader),
        });
        self.job.set(Some(Job::start(worker, &request, on_report)));
    }
}

/// A sheet's table as the worker would give it.
#[cfg(test)]
pub fn sheet_for_test(link: &str, is_blind: bool) -> TableFile {
    let sheet = FromSheet {
        link: link.to_owned(),
        place: loshu_sheet_worker::Place { sheet: "Data".to_owned(), range: "A1:B2".to_owned() },
        is_blind,
        hidden_lines: 0,
        has_others: false,
        unread: Vec::new(),
    };
    TableFile::Sheet(sheet, Rc::default())
}
