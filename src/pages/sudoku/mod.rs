//! The Sudoku page: it turns input into moves, and asks the worker for the rest.

mod board;
mod category;
mod dialogs;
mod hint;
mod importing;
mod input;
mod panel;
pub(super) mod picture;
mod print;
mod puzzles;
mod spares;
mod view;
mod walkthrough;

use gloo::events::EventListener;
use loshu_engine::{Answer, Request};
use loshu_formats::Form;
use loshu_game::Game;
use loshu_sudoku::{Board, Colour, Digit, Grid, Level, ParseGridError, ShapeKind, Verdict};
use yew::prelude::*;

use super::PageProps;
use crate::components::GridEvent;
use crate::platform::host::Command;
use crate::platform::intake::{self, Brought};
use crate::platform::shell;
use crate::session::{Session, SessionEvent};
use crate::settings::Settings;
use crate::work::{Work, WorkEvent};
use hint::{Depth, ShownHint};
use importing::Importer;
use input::{Mode, Pen};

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

/// What the player does.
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
    ToggleDaily,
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

/// Only the player's own actions clear a notice.
pub enum Message {
    Player(Action),
    Session(SessionEvent),
    Work(WorkEvent),
    Host(Command),
    Brought(Brought),
}

/// What the page has to tell the player, until the next action.
enum Notice {
    /// With no error, it is the position that can't be read.
    BadLink(Option<ParseGridError>),
    PickCellFirst,
    /// The puzzle has no solution, or several.
    Improper(Box<Verdict>),
    Checked,
    BookmarkSet,
    /// The title and the author that came with a puzzle.
    Credit(String),
}

/// Why the solver has been asked.
#[derive(Clone, Copy)]
enum Purpose {
    Verify,
    Check,
    Reveal,
}

pub struct SudokuPage {
    session: Session<Grid>,
    pen: Pen,
    work: Work,
    purpose: Purpose,
    solution: Option<Grid>,
    notice: Option<Notice>,
    hint: Option<ShownHint>,
    /// The last action changed the board, which a screen reader should be told.
    has_moved: bool,
    screen: Screen,
    sheet: Option<Sheet>,
    wants_daily: bool,
    picture_name: &'static str,
    /// The shape of the next puzzle.
    shape: ShapeKind,
    export: Form,
    importer: Importer,
    /// The game to go back to if typing a puzzle in is cancelled.
    before_draft: Option<(Grid, Option<Level>)>,
    _host: Option<EventListener>,
    _intake: EventListener,
}

impl Component for SudokuPage {
    type Message = Message;
    type Properties = PageProps;

    fn create(ctx: &Context<Self>) -> Self {
        let (props, link) = (ctx.props(), ctx.link());
        let mut page = Self {
            session: Session::resume(&props.shelf, &link.callback(Message::Session), || {
                puzzles::first_puzzle(props)
            }),
            pen: Pen::default(),
            work: Work::new(link.callback(Message::Work)),
            purpose: Purpose::Verify,
            solution: None,
            notice: None,
            hint: None,
            has_moved: false,
            screen: Screen::Game,
            sheet: None,
            wants_daily: false,
            picture_name: "",
            shape: ShapeKind::Classic,
            export: Form::Line,
            importer: Importer::default(),
            before_draft: None,
            _host: props.listen_to_host(link.callback(Message::Host)),
            _intake: intake::listen(link.callback(Message::Brought)),
        };
        page.begin(props);
        page
    }

    fn changed(&mut self, ctx: &Context<Self>, before: &PageProps) -> bool {
        let props = ctx.props();
        self.hint.take_if(|_| props.t != before.t);
        if props.address != before.address {
            self.follow_link(props);
        }
        if props.settings.show_mistakes && !before.settings.show_mistakes && !self.is_drafting() {
            self.ask_verdict(Purpose::Verify);
        }
        if !props.settings.show_tools && before.settings.show_tools {
            self.pen.mode = Mode::Digit;
        }
        self.drop_stale_hint();
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let props = ctx.props();
        match message {
            // The click that ends a press would otherwise count as a second action.
            Message::Player(Action::Grid(GridEvent::Tap)) if !props.settings.digit_first => {
                return false;
            }
            Message::Player(action) => {
                let moves_before = self.session.game().moves_made();
                let only_looks =
                    matches!(action, Action::Grid(_) | Action::Erase | Action::Show(_));
                let standing = self
                    .notice
                    .take()
                    .filter(|notice| only_looks && matches!(notice, Notice::Improper(_)));
                self.pen.refused = None;
                self.act(action, props);
                self.has_moved = self.session.game().moves_made() != moves_before;
                self.notice = self.notice.take().or(standing.filter(|_| !self.has_moved));
            }
            Message::Session(event) => self.session.handle(event),
            Message::Work(event) => self.on_work(event, props),
            Message::Brought(brought) => self.on_brought(brought, props.t),
            Message::Host(Command::NewGame) => self.next_game(props),
            Message::Host(Command::GetState) => self.session.report("state"),
            Message::Host(Command::Load(text)) => {
                if let Some(Ok(puzzle)) = props.sent_puzzle(&text).map(|text| text.parse()) {
                    self.open(puzzle, None, props);
                }
            }
        }
        self.drop_stale_hint();
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, act) = (ctx.props(), ctx.link().callback(Message::Player));
        let (t, puzzle, on_close) =
            (props.t, self.session.puzzle().clone(), act.reform(|()| Action::Go(Screen::Game)));
        match self.screen {
            Screen::Game => self.draw(props, &act),
            Screen::Walkthrough => html! { <walkthrough::Walkthrough {t} {puzzle} {on_close} /> },
            Screen::Print => {
                html! { <print::Print {t} {puzzle} offers_solutions={props.helpers().solve} {on_close} /> }
            }
        }
    }
}

impl SudokuPage {
    fn act(&mut self, action: Action, props: &PageProps) {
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
            Action::ToggleDaily => self.wants_daily ^= true,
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

    fn on_session(&mut self, event: SessionEvent) {
        self.session.handle(event);
        self.notice = (event == SessionEvent::SetBookmark).then_some(Notice::BookmarkSet);
    }

    fn board(&self) -> Board<'_> {
        Board::new(self.session.puzzle(), self.session.marks())
    }

    fn level(&self) -> Option<Level> {
        category::level_in(self.session.game().level()?)
    }

    fn kind(&self) -> ShapeKind {
        self.session.puzzle().shape().kind()
    }

    /// A puzzle is typed in as a game on the empty grid, which gives it undo and saving.
    fn is_drafting(&self) -> bool {
        self.session.puzzle().entries().next().is_none()
    }

    fn ask(&mut self, request: Request) {
        self.sheet = None;
        self.work.start(request);
    }

    fn ask_verdict(&mut self, purpose: Purpose) {
        self.purpose = purpose;
        self.ask(Request::Solve(Box::new(self.session.puzzle().clone())));
    }

    fn on_work(&mut self, event: WorkEvent, props: &PageProps) {
        match self.work.handle(event) {
            Some((Request::Generate { order, seed, .. }, Answer::Generated(puzzle))) => {
                self.on_generated(*puzzle, order.level.unwrap_or(Level::Novice), seed, props);
            }
            Some((_, Answer::Hint(Some(card)))) => {
                self.session.count_hint();
                self.hint = Some(ShownHint { card, depth: Depth::Nudge });
            }
            // Only an improper puzzle runs out of hints; the verdict says how it is so.
            Some((_, Answer::Hint(None))) => self.ask_verdict(Purpose::Verify),
            Some((_, Answer::Solved(verdict))) => self.on_verdict(verdict),
            Some((_, Answer::Imported(import))) => self.on_imported(import, props),
            Some((_, Answer::Drawn(svg))) => shell::save_file(self.picture_name, &svg),
            _ => {}
        }
    }

    fn on_verdict(&mut self, verdict: Box<Verdict>) {
        let Verdict::Unique(solution) = &*verdict else {
            return self.notice = Some(Notice::Improper(verdict));
        };
        self.solution = Some(solution.clone());
        match self.purpose {
            Purpose::Verify => {}
            Purpose::Check => {
                self.session.count_hint();
                (self.notice, self.hint) = (Some(Notice::Checked), None);
            }
            Purpose::Reveal => {
                self.session.reveal();
                self.session.play(self.board().fill(solution));
            }
        }
    }
}
