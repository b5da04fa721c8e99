//! One drill: the learner marks a pattern, and then what it proves.

mod state;
mod view;

use loshu_engine::{PrepareDrill, PreparedDrill};
use loshu_task::Errand;
use yew::prelude::*;

use super::parts::Heading;
use crate::components::{Wait, Work, WorkEvent};
use crate::platform::page;
use crate::store::{Progress, draft};
use crate::words::Words;
use state::{Action, Attempt, Event, Marks};

const DRAFT: &str = "drill";

#[derive(Properties, PartialEq)]
pub struct DrillProps {
    pub t: Words,
    pub heading: Heading,
    /// Such as "Drill 2 of 5".
    pub place: String,
    pub task: PrepareDrill,
    /// What a Killer drill has, in place of a classic technique.
    #[prop_or_default]
    pub killer: Option<KillerDrill>,
    pub has_letters: bool,
    /// Is told whether that took neither help nor a second try.
    #[prop_or_default]
    pub on_solved: Callback<bool>,
    /// The button that leads on once it is solved.
    pub next: Html,
}

#[derive(Clone, PartialEq)]
pub struct KillerDrill {
    /// The figures of its cages.
    pub rules: Html,
    pub task: loshu_words::Message,
    pub spotting: loshu_words::Message,
}

pub enum Message {
    Act(Action),
    Work(WorkEvent),
}

pub struct DrillPage {
    work: Work<Option<PreparedDrill>>,
    attempt: Option<Attempt>,
}

fn act(attempt: &mut Attempt, action: Action, props: &DrillProps) {
    match attempt.apply(action) {
        Some(Event::Stumbled) => {
            if let Some(technique) = attempt.drill().technique {
                Progress::update(|progress| progress.stumble(technique.name()));
            }
        }
        Some(Event::Solved { is_clean }) => {
            props.heading.finish();
            props.on_solved.emit(is_clean);
        }
        None => {}
    }
    match attempt.solved {
        Some(_) => draft::discard(DRAFT),
        None => draft::keep(DRAFT, &(&props.task, &attempt.marks)),
    }
}

impl Component for DrillPage {
    type Message = Message;
    type Properties = DrillProps;

    fn create(ctx: &Context<Self>) -> Self {
        let mut work = Work::new(ctx.link().callback(Message::Work));
        work.start(Errand::new(&ctx.props().task), Wait::Thinking);
        Self { work, attempt: None }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match (message, &mut self.attempt) {
            (Message::Act(Action::Enter), Some(Attempt { solved: Some(_), .. })) => {
                page::press(".lesson-actions .primary")
            }
            (Message::Act(action), Some(attempt)) => act(attempt, action, ctx.props()),
            (Message::Act(_), None) => return false,
            (Message::Work(event), _) => {
                if let Some(prepared) = self.work.handle(event).flatten() {
                    let kept = draft::load::<(PrepareDrill, Marks)>(DRAFT);
                    let kept = kept.filter(|(task, _)| *task == ctx.props().task);
                    self.attempt = Some(Attempt::new(
                        prepared,
                        kept.map(|(_, marks)| marks).unwrap_or_default(),
                    ));
                }
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        match &self.attempt {
            Some(attempt) => view::screen(ctx.props(), attempt, &ctx.link().callback(Message::Act)),
            None => super::without_board(ctx.props().t, &self.work),
        }
    }
}
