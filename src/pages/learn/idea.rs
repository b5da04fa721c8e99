//! A lesson's idea: an opening, its examples a frame at a time, and how to spot it.

use gloo::events::EventListener;
use loshu_engine::{Card, PrepareExamples};
use loshu_explain::Tone;
use loshu_task::Errand;
use yew::prelude::*;

use super::parts::Heading;
use crate::components::{
    GridEvent, LessonScreen, Prose, Wait, Work, WorkEvent, forward, lesson_button,
};
use crate::games::sudoku::picture::{Drawing, Shown};
use crate::platform::keys::{self, Key};
use crate::store::draft;
use crate::words::Words;

const DRAFT: &str = "idea";

#[derive(Properties, PartialEq)]
pub struct IdeaProps {
    pub t: Words,
    pub heading: Heading,
    /// The lesson's.
    pub name: &'static str,
    pub opening: loshu_words::Message,
    pub spotting: loshu_words::Message,
    /// The figures of the examples' rules, if they have any.
    pub rules: Html,
    pub has_letters: bool,
    /// The button that leads on from the last slide.
    pub next: Html,
}

pub enum Message {
    Work(WorkEvent),
    Turn(isize),
}

#[derive(Clone, Copy)]
enum Slide<'a> {
    Opening(&'a Card),
    Frame(&'a Card, usize),
    Spotting(&'a Card),
}

pub struct Idea {
    work: Work<Vec<Card>>,
    examples: Vec<Card>,
    index: usize,
    _arrows: EventListener,
}

fn turn_of(key: Key) -> Option<Message> {
    match key {
        Key::Arrow { down, right } => Some(Message::Turn(down + right)),
        _ => None,
    }
}

/// The example as it would be met in a game, with the cells of its pattern shaded.
fn first_sight(t: Words, Card { position, needs_candidates, story, .. }: &Card) -> Drawing {
    let mut drawing = Drawing::new(t, position, position.grid().filled(), *needs_candidates);
    let pattern =
        story.labels.iter().filter(|label| !matches!(label.tone, Tone::Red | Tone::Green));
    drawing.shade(position.empty_cells() & pattern.map(|label| label.cell).collect(), "lit");
    drawing
}

impl Idea {
    /// None until the examples have come.
    fn slides(&self) -> Vec<Slide<'_>> {
        let frames = self.examples.iter().flat_map(|card| {
            (0..card.story.frames.len()).map(move |frame| Slide::Frame(card, frame))
        });
        let opening = self.examples.first().map(Slide::Opening);
        opening.into_iter().chain(frames).chain(self.examples.last().map(Slide::Spotting)).collect()
    }
}

impl Component for Idea {
    type Message = Message;
    type Properties = IdeaProps;

    fn create(ctx: &Context<Self>) -> Self {
        let name = ctx.props().name;
        let mut work = Work::new(ctx.link().callback(Message::Work));
        work.start(Errand::new(&PrepareExamples { lesson: name.to_owned() }), Wait::Thinking);
        let kept = draft::load::<(String, usize)>(DRAFT).filter(|(lesson, _)| lesson == name);
        let _arrows =
            keys::take_arrows(forward(&ctx.link().callback(std::convert::identity), turn_of));
        Self { work, examples: Vec::new(), index: kept.map_or(0, |(_, index)| index), _arrows }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Work(event) => {
                self.examples.extend(self.work.handle(event).into_iter().flatten())
            }
            Message::Turn(by) => self.index = self.index.saturating_add_signed(by),
        }
        let Some(last) = self.slides().len().checked_sub(1) else { return true };
        self.index = self.index.min(last);
        if self.index == last {
            ctx.props().heading.finish();
            draft::discard(DRAFT);
        } else if self.index > 0 {
            draft::keep(DRAFT, &(ctx.props().name, self.index));
        } else {
            draft::discard(DRAFT);
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let &IdeaProps {
            t,
            ref heading,
            ref opening,
            ref spotting,
            ref rules,
            has_letters,
            ref next,
            ..
        } = ctx.props();
        let slides = self.slides();
        let Some(&slide) = slides.get(self.index) else {
            return super::without_board(t, &self.work);
        };
        let (drawing, words, aside) = match slide {
            Slide::Opening(card) => (
                first_sight(t, card),
                html! { <Prose {t} text={opening.clone()} /> },
                Html::default(),
            ),
            Slide::Frame(card, frame) => {
                let shown = Shown { frame: Some(frame), ..Shown::summary(t, card, has_letters) };
                let is_another = frame == 0 && self.examples.len() > 1;
                let words = html! {
                    <>
                        if is_another { <b>{t.say(&card.explanation.title)}</b> }
                        if let Some(digit) = card.story.digit.filter(|_| frame == 0 && card.needs_candidates) {
                            <p>{t.only_this_digit(digit)}</p>
                        }
                        {shown.sentence()}
                    </>
                };
                (shown.drawing(), words, shown.legend())
            }
            Slide::Spotting(card) => (
                Shown::summary(t, card, has_letters).drawing(),
                html! { <><b>{t.how_to_spot()}</b><Prose {t} text={spotting.clone()} /></> },
                Html::default(),
            ),
        };
        let turn = |by| ctx.link().callback(move |()| Message::Turn(by));
        let onward = match slide {
            Slide::Spotting(_) => next.clone(),
            _ => lesson_button(t.slide_next(), "primary", Some(turn(1))),
        };
        let on_event = ctx.link().batch_callback(|event| match event {
            GridEvent::Key(key) => turn_of(key),
            _ => None,
        });
        LessonScreen {
            place: t.idea_of(self.index + 1, slides.len()),
            board: drawing.with_rules(rules.clone()).view(Some(on_event)),
            words,
            aside,
            actions: vec![
                lesson_button(t.slide_back(), "", (self.index > 0).then(|| turn(-1))),
                onward,
            ],
            ..heading.screen(t)
        }
        .view(t)
    }
}
