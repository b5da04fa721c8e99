//! A screen with one worked example, which can be stepped through.

use loshu_course::Introduction;
use loshu_engine::{Card, PrepareExample, PrepareExamples};
use loshu_sudoku::Technique;
use loshu_task::Errand;
use yew::prelude::*;

use super::{introduction, technique};
use crate::components::{Wait, Work, WorkEvent};
use crate::games::sudoku::picture::Shown;
use crate::platform::random_seed;
use crate::store::Progress;
use crate::words::Words;

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    /// Its page in the reference.
    Technique(Technique),
    /// The name of an [`Introduction`].
    Introduction(&'static str),
}

impl Subject {
    fn errand(self) -> Errand<Option<Card>> {
        match self {
            Self::Technique(technique) => {
                Errand::new(&PrepareExample { technique, seed: random_seed() })
            }
            Self::Introduction(name) => Errand::new(&PrepareExamples { lesson: name.to_owned() })
                .map(|mut examples| examples.pop()),
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct ExampleProps {
    pub t: Words,
    pub subject: Subject,
    pub has_letters: bool,
}

pub enum Message {
    Work(WorkEvent),
    Another,
    Show(Option<usize>),
}

pub struct ExamplePage {
    work: Work<Option<Card>>,
    card: Option<Card>,
    /// `None` is the example's summary.
    frame: Option<usize>,
}

impl Component for ExamplePage {
    type Message = Message;
    type Properties = ExampleProps;

    fn create(ctx: &Context<Self>) -> Self {
        let mut work = Work::new(ctx.link().callback(Message::Work));
        work.start(ctx.props().subject.errand(), Wait::Thinking);
        Self { work, card: None, frame: None }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let subject = ctx.props().subject;
        match message {
            Message::Another => self.work.start_instead(subject.errand(), Wait::Thinking),
            Message::Show(frame) => self.frame = frame,
            Message::Work(event) => {
                if let Some(card) = self.work.handle(event) {
                    (self.card, self.frame) = (card, None);
                    if let Subject::Introduction(name) = subject {
                        Progress::update(|progress| progress.finish(name, 0));
                    }
                }
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (&ExampleProps { t, subject, has_letters }, link) = (ctx.props(), ctx.link());
        let screen = self.card.as_ref().and_then(|card| {
            let shown = Shown { frame: self.frame, ..Shown::summary(t, card, has_letters) };
            let words =
                self.work.view(t).unwrap_or_else(|| shown.words(&link.callback(Message::Show)));
            match subject {
                Subject::Technique(its) => {
                    let on_another = link.callback(|()| Message::Another);
                    Some(technique::screen(t, its, shown, words, on_another))
                }
                Subject::Introduction(name) => {
                    introduction::screen(t, Introduction::about(name)?, shown, words)
                }
            }
        });
        screen.map_or_else(|| super::without_board(t, &self.work), |screen| screen.view(t))
    }
}
