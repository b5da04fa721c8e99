//! Any square of integers, typed, pasted or linked, with the checker's verdict.

mod famous;
mod state;

use loshu_game::{load_versioned, save_versioned};
use yew::prelude::*;

use super::viewer::Viewer;
use crate::components::{message, select, text_button, text_field};
use crate::pages::PageProps;
use crate::pages::table_file::Files;
use crate::platform::{intake, storage};
use crate::words::{FaultWords, Words};
use famous::Famous;
use state::{Action, Checker, Effect, Fault};

const KEY: &str = "checked-square";

pub struct CheckPage {
    checker: Checker,
    files: Files,
}

impl Component for CheckPage {
    type Message = Action;
    type Properties = PageProps;

    fn create(ctx: &Context<Self>) -> Self {
        Self {
            checker: Checker::new(storage::load(KEY, load_versioned), ctx.props().linked_puzzle()),
            files: Files::listen(false, ctx.link().callback(Action::File)),
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, before: &PageProps) -> bool {
        if let Some(text) = ctx.props().newly_linked(before) {
            ctx.link().send_message(Action::Link(text.to_owned()));
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, action: Action) -> bool {
        if let Some(Effect::Save(text)) = self.checker.apply(action) {
            storage::write(KEY, &save_versioned(&text));
            ctx.props().leave_link();
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let t = ctx.props().t;
        let act = ctx.link().callback(std::convert::identity);
        let Checker { text, square, fault, origin, is_fault_brought, is_reading, .. } =
            &self.checker;
        let toolbar = html! {
            <div class="grow">
                {famous_list(t, Famous::with_text(text), &act)}
                {text_button(t.open_file(), "", (|()| intake::choose()).into())}
            </div>
        };
        let dismiss = html! {
            if *is_fault_brought {
                {text_button(t.keep_this_table(), "", act.reform(|()| Action::DismissFault))}
            }
        };
        let status = html! {
            <>
                {text_field(t.type_square(), text, 4, act.reform(Action::Type))}
                if *is_reading {
                    {message("", t.reading_file(), Html::default())}
                } else if let Some(fault) = fault {
                    {message("error", &fault_text(t, fault), dismiss)}
                }
            </>
        };
        let failure = match fault {
            Some(Fault::File(failure)) => Some(failure),
            _ => None,
        };
        let note = self.files.note(t, origin.as_ref(), failure);
        let is_stale = fault.is_some() || *is_reading;
        html! { <Viewer {t} square={square.clone()} {toolbar} {status} {note} {is_stale} /> }
    }
}

fn famous_list(t: Words, chosen: Option<Famous>, act: &Callback<Action>) -> Html {
    let mut options = vec![("", "—")];
    options.extend(Famous::ALL.map(|famous| (famous.text(), famous_name(t, famous))));
    let on_choose = act.reform(|text: String| Action::Choose(Famous::with_text(&text)));
    select(t.famous(), &options, chosen.map_or("", Famous::text), on_choose)
}

fn famous_name(t: Words, famous: Famous) -> &'static str {
    match famous {
        Famous::LoShu => t.famous_lo_shu(),
        Famous::Durer => t.famous_durer(),
        Famous::Khajuraho => t.famous_khajuraho(),
        Famous::Parker => t.famous_parker(),
        Famous::Franklin => t.famous_franklin(),
    }
}

fn fault_text(t: Words, fault: &Fault) -> String {
    match fault {
        Fault::Text(error) => t.table_error(error),
        Fault::Shape { rows, columns } => t.not_square(*rows, *columns),
        Fault::File(failure) => failure.message(t),
    }
}
