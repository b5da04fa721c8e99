//! Everything that the player can do on the page, and where each action goes.

use loshu_engine::Request;
use loshu_formats::Form;
use loshu_game::Game;
use loshu_sudoku::{Colour, Digit, Grid, Level, ShapeKind};

use super::input::Mode;
use super::{Notice, Purpose, SudokuPage};
use crate::components::GridEvent;
use crate::pages::PageProps;
use crate::session::SessionEvent;
use crate::settings::Settings;

#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    NewGame,
    OwnPuzzle,
    More,
    Games,
    Statistics,
    Share,
    Keys,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Game,
    Walkthrough,
    Print,
}

#[derive(Clone)]
pub enum Action {
    Grid(GridEvent),
    DigitButton(Digit),
    Swatch(Colour),
    Erase,
    ToggleNotes,
    ToggleTyping,
    SetMode(Mode),
    FillNotes,
    Session(SessionEvent),
    Show(Option<Sheet>),
    Go(Screen),
    NewButton,
    NewGame(Level),
    SetDaily(bool),
    SetShape(ShapeKind),
    SetExport(Form),
    Resume(Box<Game>),
    Delete(Box<Game>),
    EditText(String),
    OpenText,
    OpenImproper,
    StartDraft,
    EditClues,
    FinishDraft,
    CancelDraft,
    Restart,
    Solve,
    Check,
    Hint,
    CloseHint,
    SavePicture(&'static str),
}

impl SudokuPage {
    pub(super) fn act(&mut self, action: Action, props: &PageProps) {
        // Whatever is picked from the menu closes it.
        self.sheet.take_if(|sheet| *sheet == Sheet::More);
        let writes = matches!(
            action,
            Action::DigitButton(_) | Action::Swatch(_) | Action::Erase | Action::Hint
        );
        match action {
            _ if writes && self.session.is_paused() => {}
            Action::Grid(event) => self.on_grid(event, props),
            Action::DigitButton(digit) => self.on_digit_button(digit, props),
            Action::Swatch(colour) => self.on_swatch(colour),
            Action::Erase => self.erase(),
            Action::ToggleNotes => self.pen.toggle_notes(),
            Action::ToggleTyping => props
                .on_settings
                .emit(Settings { typing: !props.settings.typing, ..props.settings }),
            Action::SetMode(mode) => self.pen.mode = mode,
            Action::FillNotes => self.session.play(self.board().fill_notes()),
            Action::Session(event) => self.on_session(event),
            Action::Show(sheet) => self.sheet = sheet,
            Action::Go(screen) => {
                self.screen = screen;
                if screen == Screen::Walkthrough {
                    self.session.count_hint();
                }
            }
            Action::NewButton => self.on_new_button(props),
            Action::NewGame(level) => self.generate(level, props),
            Action::SetDaily(wanted) => self.wants_daily = wanted,
            Action::Resume(game) => {
                if let Ok(puzzle) = game.puzzle().parse() {
                    self.switch_to(puzzle, None, props);
                }
            }
            Action::Delete(game) => props.shelf.delete(&game),
            Action::SetShape(shape) => self.shape = shape,
            Action::SetExport(form) => self.export = form,
            Action::EditText(text) => self.importer.edit(text),
            Action::OpenText => self.import_text(),
            Action::OpenImproper => self.open_improper(props),
            Action::StartDraft => self.start_draft(Grid::empty(self.shape), props),
            Action::EditClues => self.edit_clues(props),
            Action::FinishDraft => self.finish_draft(props),
            Action::CancelDraft => self.cancel_draft(props),
            Action::Restart => self.session.restart(),
            Action::Solve => {
                self.finish_draft(props);
                self.ask_verdict(Purpose::Reveal);
            }
            Action::Check => self.ask_verdict(Purpose::Check),
            Action::Hint => self.tap_hint(props),
            Action::CloseHint => self.hint = None,
            Action::SavePicture(name) => {
                self.picture_name = name;
                self.ask(Request::Draw {
                    puzzle: Box::new(self.session.puzzle().clone()),
                    marks: self.session.marks().to_string(),
                });
            }
        }
    }

    pub(super) fn on_session(&mut self, event: SessionEvent) {
        self.session.handle(event);
        self.notice = (event == SessionEvent::SetBookmark).then_some(Notice::BookmarkSet);
    }
}
