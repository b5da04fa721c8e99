//! The builder: choose a widget's options, see it, and copy the snippet.

mod controls;
mod presets;
mod snippet;
mod state;

use gloo::events::EventListener;
use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::PageProps;
use crate::components::{CopyBox, choice, message};
use crate::platform::{page, shell, widget_events};
use crate::store::draft;
use state::{Action, Attribute, Form, Options};

const DRAFT: &str = "embed";
const FORMS: [Form; 2] = [Form::Script, Form::Frame];

pub enum Message {
    Act(Action),
    Fault(Option<String>),
}

pub struct EmbedPage {
    options: Options,
    /// The preview's. On a phone that is out of sight, so it is repeated by the code.
    fault: Option<String>,
    _faults: [EventListener; 2],
}

impl Component for EmbedPage {
    type Message = Message;
    type Properties = PageProps;

    fn create(ctx: &Context<Self>) -> Self {
        shell::load_embed_script();
        Self {
            options: draft::load(DRAFT).unwrap_or_default(),
            fault: None,
            _faults: widget_events::watch_faults(&ctx.link().callback(Message::Fault)),
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Act(action) => {
                self.options.apply(action);
                draft::keep(DRAFT, &self.options);
            }
            Message::Fault(fault) => self.fault = fault,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let t = ctx.props().t;
        let Some(site) = shell::site_address() else {
            return message("", t.embedding_needs_host(), Html::default());
        };
        let act = ctx.link().callback(Message::Act);
        let form = FORMS.iter().position(|&form| form == self.options.form).unwrap_or_default();
        let on_form = act.reform(|index| Action::Form(FORMS[index]));
        let snippet = match self.options.form {
            Form::Script => snippet::script(&self.options, &site),
            Form::Frame => snippet::frame(&self.options, &site, page::encode),
        };
        let note = match self.options.form {
            Form::Script => t.files_not_previewed(),
            Form::Frame => t.files_need_script(),
        };
        html! {
            <div class="builder">
                <div class="options">
                    <h2>{t.embed_title()}</h2>
                    {for controls::all(t, &self.options, &act)}
                </div>
                <div class="options outcome">
                    <p class="error" role="status">{self.fault.clone()}</p>
                    {choice(t.snippet_form(), &[t.with_script(), t.plain_frame()], form, on_form)}
                    <CopyBox {t} label={t.snippet()} text={snippet} />
                    <p class="quiet">{if self.options.has_files() { note } else { "" }}</p>
                    {preview(&self.options)}
                </div>
            </div>
        }
    }
}

/// The site's files are left out: this page asks no other origin for anything.
fn preview(options: &Options) -> Html {
    let mut element = VTag::new("loshu-puzzle");
    for (name, value) in options.attributes().filter(|&(name, _)| name != "src" && name != "logo") {
        element.add_attribute(name, value.to_owned());
    }
    if options.has(Attribute::Src) {
        element.add_attribute("daily", "true");
    }
    // As a property, it passes a Content-Security-Policy.
    element.add_property("style", options.style());
    element.into()
}
