//! The pupil's page: it asks for the variant's number, and then plays that puzzle without help.

use std::rc::Rc;

use loshu_school::{ClassSet, CodeError};
use yew::prelude::*;

use super::sheets::title;
use super::state::Game;
use super::variant::Variant;
use super::{HOMEWORK, code_error};
use crate::components::{NumberEntry, PageName, Wait, Work, WorkEvent, message};
use crate::embed::Options;
use crate::games::{magic::Magic, route::Route, sudoku::Sudoku};
use crate::pages::PageProps;
use crate::platform::address::{Address, Page};
use crate::platform::page;
use crate::play::{EmbeddedProps, Making, game_widget};
use crate::store::draft;
use crate::words::Words;

const DRAFT: &str = "homework";

pub enum Message {
    Type(String),
    Open,
    Work(WorkEvent),
}

pub struct HomeworkPage {
    typed: String,
    is_wrong: bool,
    /// The one that the address names, once it is made.
    variant: Option<Variant>,
    work: Work<Variant>,
}

fn set_at(address: &Address) -> Result<ClassSet, CodeError> {
    address.parameter("set").unwrap_or_default().parse()
}

fn number_in(set: ClassSet, text: &str) -> Option<usize> {
    text.trim().parse().ok().filter(|number| (1..=set.count()).contains(number))
}

fn number_at(address: &Address) -> Option<usize> {
    number_in(set_at(address).ok()?, address.parameter("variant")?)
}

/// A pupil comes back by the teacher's link, which has no number.
fn last_number_in(set: ClassSet) -> Option<String> {
    let (code, number): (String, usize) = draft::load(DRAFT)?;
    (code == set.to_string()).then(|| number.to_string())
}

fn link_to(set: ClassSet) -> String {
    format!("{}?set={set}", Page::CLASS.link_to(HOMEWORK))
}

impl HomeworkPage {
    fn follow(&mut self, address: &Address) {
        self.work.cancel();
        self.variant = None;
        self.is_wrong = address.parameter("variant").is_some() && number_at(address).is_none();
        let Ok(set) = set_at(address) else { return };
        let Some(number) = number_at(address) else {
            self.typed = last_number_in(set).unwrap_or_default();
            return;
        };
        draft::keep(DRAFT, &(set.to_string(), number));
        match Variant::make(set, number) {
            Making::Ready(variant) => self.variant = Some(variant),
            Making::Later(errand) => self.work.start(errand, Wait::MakingPuzzle),
        }
    }

    fn question(&self, ctx: &Context<Self>, set: ClassSet) -> Html {
        let t = ctx.props().t;
        let entry = NumberEntry {
            caption: t.your_variant(),
            label: t.your_variant(),
            text: &self.typed,
            button: t.open_variant(),
            on_type: ctx.link().callback(Message::Type),
            on_enter: ctx.link().callback(|()| Message::Open),
        };
        let tone = if self.is_wrong { "error" } else { "" };
        let ask = || message(tone, &t.ask_variant(set.count()), Html::default());
        html! {
            <div class="homework">
                <h2>{t.homework()}<PageName name={t.homework()} /></h2>
                <p>{title(t, set.subject())}</p>
                <div role="status">{self.work.view(t).unwrap_or_else(ask)}</div>
                {entry.view()}
                <p class="quiet">{t.practice_not_exam()}</p>
            </div>
        }
    }
}

impl Component for HomeworkPage {
    type Message = Message;
    type Properties = PageProps;

    fn create(ctx: &Context<Self>) -> Self {
        let work = Work::new(ctx.link().callback(Message::Work));
        let mut page = Self { typed: String::new(), is_wrong: false, variant: None, work };
        page.follow(&ctx.props().address);
        page
    }

    fn changed(&mut self, ctx: &Context<Self>, before: &PageProps) -> bool {
        if ctx.props().address != before.address {
            self.follow(&ctx.props().address);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let address = &ctx.props().address;
        let Ok(set) = set_at(address) else { return false };
        match message {
            Message::Type(text) => self.typed = text,
            Message::Open => match number_in(set, &self.typed) {
                None => self.is_wrong = true,
                // Its making was cancelled.
                number if number == number_at(address) => self.follow(address),
                Some(number) => page::go_to(&format!("{}&variant={number}", link_to(set))),
            },
            Message::Work(event) => {
                if let Some(variant) = self.work.handle(event) {
                    self.variant = Some(variant);
                }
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let PageProps { t, address, .. } = ctx.props();
        match (set_at(address), number_at(address), &self.variant) {
            (Err(error), ..) => {
                message("error", &t.bad_link(code_error(*t, error)), Html::default())
            }
            (Ok(set), Some(number), Some(variant)) => html! {
                <>
                    <div class="tabs homework-title">
                        <b>{t.variant_number(number)}<PageName name={t.variant_number(number)} /></b>
                        <a href={link_to(set)}>{t.another_variant()}</a>
                    </div>
                    {game(*t, set, variant)}
                </>
            },
            (Ok(set), ..) => self.question(ctx, set),
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, is_first: bool) {
        if is_first && number_at(&ctx.props().address).is_none() {
            page::focus(".homework input");
        }
    }
}

/// On a widget's terms: one puzzle, a timer for its only helper, and saves of its own.
fn game(t: Words, set: ClassSet, variant: &Variant) -> Html {
    let terms = format!("widget?id={HOMEWORK}&helpers=timer&puzzles={}", variant.text());
    let kind = Game::of(set.subject()).page().name();
    let options = Options::parse(t, &Address::parse(&terms, str::to_owned), &[kind], |_| false);
    let props = EmbeddedProps::new(t, Rc::new(options.expect("our own terms")));
    match variant {
        Variant::Route(_) => game_widget::<Route>(props),
        Variant::Square(_) => game_widget::<Magic>(props),
        Variant::Sudoku { .. } => game_widget::<Sudoku>(props),
    }
}
