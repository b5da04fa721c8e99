//! The editor: a puzzle is typed in or set, and checked as it grows.

mod advice;
mod board;
mod dialogs;
mod drafts;
mod handout;
mod history;
mod kits;
mod panel;
mod pen;
mod remarks;
mod state;
#[cfg(test)]
mod tests;
mod view;

use gloo::events::EventListener;
use loshu_editor::{Sketch, Tool};
use loshu_sudoku::{Grid, ShapeKind};
use loshu_task::Errand;
use yew::prelude::*;

use super::PageProps;
use crate::components::{Wait, Work, WorkEvent};
use crate::platform::{self, clock, page};
use advice::Answer;
use drafts::Draft;
use state::{Action, Editor, LinkTrouble, Sheet};

pub enum Message {
    Act(Action),
    Work(WorkEvent),
    /// Turns to another draft, with this dialog open.
    Open(Draft, Option<Sheet>),
    Discard(String),
    /// Another tab, or a restored backup, has changed what is stored.
    Stored,
}

pub struct EditPage {
    /// That of the draft in hand.
    id: String,
    editor: Editor,
    work: Work<Answer>,
    /// What the worker was asked last.
    asked: Option<Vec<u8>>,
    _stored: EventListener,
}

impl EditPage {
    fn open(&mut self, draft: Draft) {
        (self.id, self.editor) = (draft.id, Editor::new(draft.sketch, draft.symmetry));
        self.asked = None;
        self.work.cancel();
    }

    fn follow_link(&mut self, props: &PageProps) {
        let shape = props.address.parameter("shape").and_then(|name| name.parse().ok());
        let blank = shape.map(|shape| Ok(Sketch::from(&Grid::empty(shape))));
        let marks = props.address.parameter("m").and_then(|marks| marks.parse().ok());
        let read = |text| {
            drafts::typed_on(text, &marks.unwrap_or_default())
                .map_or_else(|| Sketch::read(text), Ok)
        };
        match props.linked_puzzle().map(read).or(blank) {
            Some(Ok(sketch)) => self.open(Draft::of(sketch)),
            Some(Err(fault)) => _ = self.editor.apply(Action::Linked(LinkTrouble::Unread(fault))),
            // Back, from a link's puzzle.
            None => {
                if let Some(draft) = Draft::current().filter(|draft| draft.id != self.id) {
                    self.open(draft);
                }
            }
        }
        if let Some(Ok(reading)) = props.linked_puzzle().and_then(loshu_variants::read)
            && reading.needs_checking()
        {
            self.editor.apply(Action::Linked(LinkTrouble::PartlyRead));
        }
        if shape == Some(ShapeKind::Jigsaw) {
            self.editor.apply(Action::Take(Tool::Region));
        }
    }

    fn act(&mut self, action: Action, props: &PageProps) {
        if self.editor.apply(action) {
            let (sketch, symmetry) = (self.editor.sketch().clone(), self.editor.symmetry);
            let draft = Draft { id: self.id.clone(), sketch, symmetry, changed_at: clock::date() };
            draft.keep();
            turn_to(&draft, props);
        }
    }

    /// Has the worker do what the editor wants now, and nothing else.
    fn direct_work(&mut self) {
        let errand = self.editor.errand();
        if errand.as_ref().map(Errand::request) != self.asked.as_deref() {
            self.asked = errand.as_ref().map(|errand| errand.request().to_vec());
            self.work.cancel();
            if let Some(errand) = errand {
                self.work.start(errand, Wait::Unseen);
            }
        }
    }
}

/// Makes a reload come back to this draft, and not to what the address named.
fn turn_to(draft: &Draft, props: &PageProps) {
    draft.make_current();
    if ["p", "shape"].iter().any(|name| props.address.parameter(name).is_some()) {
        platform::history::rename_entry(&props.address.bare_link());
    }
}

impl Component for EditPage {
    type Message = Message;
    type Properties = PageProps;

    fn create(ctx: &Context<Self>) -> Self {
        drafts::adopt_typed_games();
        let draft = Draft::current().unwrap_or_else(|| Draft::new(Sketch::default()));
        let link = ctx.link().clone();
        let mut page = Self {
            id: draft.id,
            editor: Editor::new(draft.sketch, draft.symmetry),
            work: Work::new(link.callback(Message::Work)),
            asked: None,
            _stored: page::on_window("storage", move || link.send_message(Message::Stored)),
        };
        page.follow_link(ctx.props());
        page.direct_work();
        page
    }

    fn changed(&mut self, ctx: &Context<Self>, before: &PageProps) -> bool {
        if ctx.props().address != before.address {
            self.follow_link(ctx.props());
            self.direct_work();
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Act(action) => self.act(action, ctx.props()),
            Message::Work(event) => {
                if let Some(answer) = self.work.handle(event) {
                    self.asked = None;
                    self.act(Action::Answered(answer), ctx.props());
                }
            }
            Message::Open(draft, sheet) => {
                turn_to(&draft, ctx.props());
                self.open(draft);
                self.editor.sheet = sheet;
            }
            Message::Discard(id) => {
                drafts::discard(&id);
                if id == self.id {
                    let blank = Draft::new(Sketch::default());
                    ctx.link().send_message(Message::Open(blank, self.editor.sheet));
                }
            }
            Message::Stored => {
                let ours = (self.editor.sketch(), self.editor.symmetry);
                if let Some(theirs) =
                    Draft::load(&self.id).filter(|theirs| (&theirs.sketch, theirs.symmetry) != ours)
                {
                    self.editor.apply(Action::Follow(theirs.sketch, theirs.symmetry));
                }
            }
        }
        self.direct_work();
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (t, link) = (ctx.props().t, ctx.link());
        view::page(&view::Scene {
            t,
            id: &self.id,
            editor: &self.editor,
            is_working: self.work.is_running(),
            failure: self.work.view(t),
            send: link.callback(std::convert::identity),
        })
    }
}
