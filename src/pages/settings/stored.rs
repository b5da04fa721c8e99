//! What is stored, part by part, with a way to clear each.

use yew::prelude::*;

use crate::components::{DeleteButton, Dialog, message, text_button};
use crate::platform::{page, storage};
use crate::store::usage::{self, Part};
use crate::words::Words;

#[derive(Properties, PartialEq)]
pub struct StoredProps {
    pub t: Words,
    pub on_close: Callback<()>,
}

pub enum Message {
    Clear(Part),
    AskToPersist,
    Answered(Persistence),
}

#[derive(Clone, Copy)]
pub enum Persistence {
    Granted,
    NotGranted,
    /// When asked just now.
    Refused,
}

pub struct StoredData {
    persistence: Persistence,
}

fn answer(is_granted: bool, otherwise: Persistence) -> Message {
    Message::Answered(if is_granted { Persistence::Granted } else { otherwise })
}

impl Component for StoredData {
    type Message = Message;
    type Properties = StoredProps;

    fn create(ctx: &Context<Self>) -> Self {
        ctx.link()
            .send_future(async { answer(storage::is_persistent().await, Persistence::NotGranted) });
        Self { persistence: Persistence::NotGranted }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Clear(part) => {
                part.clear();
                page::announce_stored();
            }
            Message::AskToPersist => {
                ctx.link().send_future(async {
                    answer(storage::ask_to_persist().await, Persistence::Refused)
                });
            }
            Message::Answered(persistence) => self.persistence = persistence,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (t, link) = (ctx.props().t, ctx.link());
        let row = |(part, size): (Part, usize)| {
            let (name, on_delete) =
                (name_of(t, part), link.callback(move |()| Message::Clear(part)));
            html! {
                <li key={name}>
                    <span>{name}</span>
                    <small>{t.kilobytes(size.div_ceil(1000))}</small>
                    <DeleteButton {t} label={t.clear_part()} question={t.really_clear(name)} {on_delete} />
                </li>
            }
        };
        let parts: Vec<_> = usage::sizes().into_iter().filter(|&(_, size)| size > 0).collect();
        let ask = || text_button(t.ask_to_persist(), "", link.callback(|()| Message::AskToPersist));
        let persistence = match self.persistence {
            Persistence::Granted => message("quiet", t.is_persistent(), Html::default()),
            Persistence::NotGranted => message("quiet", t.not_persistent(), ask()),
            Persistence::Refused => message("", t.persistence_refused(), Html::default()),
        };
        html! {
            <Dialog {t} title={t.stored_data()} on_close={&ctx.props().on_close}>
                if parts.is_empty() {
                    <p>{t.nothing_to_clear()}</p>
                }
                <ul class="stored">{for parts.into_iter().map(row)}</ul>
                <div role="status">{persistence}</div>
            </Dialog>
        }
    }
}

fn name_of(t: Words, part: Part) -> &'static str {
    match part {
        Part::Games => t.stored_games(),
        Part::Results => t.stored_results(),
        Part::Collections => t.stored_collections(),
        Part::Progress => t.stored_progress(),
        Part::Drafts => t.stored_drafts(),
        Part::Widgets => t.stored_widgets(),
        Part::SetAside => t.stored_aside(),
    }
}
