//! The teacher's page. It has the variants made one after another, and keeps the code in the address.

use loshu_school::ClassSet;
use yew::prelude::*;

use super::options::options;
use super::sheets::pages;
use super::state::{Action, Game, Teacher};
use super::variant::Variant;
use crate::components::{Wait, Work, WorkEvent};
use crate::pages::PageProps;
use crate::platform::address::Page;
use crate::platform::{history, page, random_seed};
use crate::play::Making;
use crate::store::draft;

pub enum Message {
    Act(Action),
    Work(WorkEvent),
}

pub struct TeacherPage {
    teacher: Teacher,
    work: Work<Variant>,
}

const DRAFT: &str = "class";

/// With no code in the address it is the last set, whose key may be wanted, unless that is of another game.
fn addressed(props: &PageProps) -> Teacher {
    let game = Game::named(&props.address.topic);
    let mut teacher = Teacher::new(game.unwrap_or(Game::Route), random_seed());
    let suits = |code: &String| {
        let set = code.parse::<ClassSet>();
        set.is_ok_and(|set| game.is_none_or(|game| game == Game::of(set.subject())))
    };
    let linked = props.address.parameter("set").map(str::to_owned);
    if let Some(code) = linked.or_else(|| draft::load(DRAFT).filter(suits)) {
        teacher.apply(Action::Code(code));
    }
    teacher
}

impl TeacherPage {
    /// Carries on until the set is whole, or a worker is needed.
    fn make_the_rest(&mut self) {
        self.work.cancel();
        while let Some(number) = self.teacher.wanted() {
            match Variant::make(self.teacher.set, number) {
                Making::Ready(variant) => self.teacher.apply(Action::Made(variant)),
                Making::Later(errand) => return self.work.start(errand, Wait::MakingPuzzle),
            }
        }
    }

    fn is_addressed(&self, props: &PageProps) -> bool {
        props.address.parameter("set") == Some(&self.teacher.set.to_string())
    }
}

impl Component for TeacherPage {
    type Message = Message;
    type Properties = PageProps;

    fn create(ctx: &Context<Self>) -> Self {
        let work = Work::new(ctx.link().callback(Message::Work));
        let mut created = Self { teacher: addressed(ctx.props()), work };
        created.make_the_rest();
        created
    }

    fn changed(&mut self, ctx: &Context<Self>, before: &PageProps) -> bool {
        if ctx.props().address != before.address && !self.is_addressed(ctx.props()) {
            self.teacher = addressed(ctx.props());
            self.make_the_rest();
        }
        true
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let action = match message {
            Message::Act(action) => Some(action),
            Message::Work(event) => self.work.handle(event).map(Action::Made),
        };
        if let Some(action) = action {
            self.teacher.apply(action);
            self.make_the_rest();
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (t, act) = (ctx.props().t, ctx.link().callback(Message::Act));
        html! {
            <div class="builder printing class-set">
                {options(t, &self.teacher, self.work.view(t), &act)}
                <div class="pages">if self.teacher.fault.is_none() { {pages(t, &self.teacher)} }</div>
            </div>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        if self.teacher.fault.is_none() && !self.is_addressed(ctx.props()) {
            history::rename_entry(&format!("{}?set={}", Page::CLASS.link(), self.teacher.set));
        }
        if self.teacher.fault.is_none() {
            draft::keep(DRAFT, &self.teacher.set.to_string());
        }
        if self.teacher.take_print() {
            page::print();
        }
    }
}
