//! The root: it follows the address, holds the settings and the language, and picks the page.

mod last_places;
mod routes;
mod situation;
mod today_link;

use std::time::Duration;

use gloo::events::EventListener;
use yew::Renderer;
use yew::prelude::*;

use crate::components::{HeaderLink, Icon, header, icon_button, message};
use crate::pages::{PageProps, SettingsProps};
use crate::platform::address::Page;
use crate::platform::storage::{self, Trouble};
use crate::platform::{clock, focus, intake, page, shell};
use crate::store::{self, Settings, Shelf};
use crate::words::{self, Words};
use last_places::LastPlaces;
use situation::{Situation, first_words, wanted_language};
use today_link::TodayLink;

/// Draws the app as soon as its language has come.
pub fn start() {
    shell::report_panics();
    focus::guard();
    yew::platform::spawn_local(async {
        // Code is compiled as it first runs, so these steps together would freeze a slow phone.
        let_browser_work().await;
        let language = wanted_language();
        let Some(t) = first_words(&language).await else {
            return shell::crashed("the language failed to load");
        };
        let_browser_work().await;
        Renderer::<App>::with_root_and_props(shell::root(), AppProps { t, language }).render();
    });
}

async fn let_browser_work() {
    yew::platform::time::sleep(Duration::ZERO).await;
}

#[derive(Properties, PartialEq)]
struct AppProps {
    /// The words to begin with.
    t: Words,
    /// What was asked for to get them.
    language: String,
}

enum Message {
    Navigated,
    /// Something was pasted, dropped or picked.
    Brought,
    ShowSettings(bool),
    Change(Settings),
    /// Another tab, or a restored backup, has changed what is stored.
    Stored,
    Trouble(Option<Trouble>),
    /// A language has been fetched, or has failed to be.
    Loaded(String, Option<Words>),
    TutorLoaded(Option<Words>),
}

struct App {
    situation: Situation,
    /// What was asked for to get the words in use, which may be in another language.
    language: String,
    on_settings: Callback<Settings>,
    last_places: LastPlaces,
    shows_settings: bool,
    trouble: Option<Trouble>,
    _listeners: [EventListener; 3],
}

fn load_tutor(ctx: &Context<App>) {
    ctx.link()
        .send_future(async { Message::TutorLoaded(words::load(&wanted_language(), true).await) });
}

impl App {
    /// Reads the address and the settings again. If they ask for another language, that is
    /// fetched first. Returns whether anything has changed yet.
    fn look_round(&mut self, ctx: &Context<Self>) -> bool {
        let language = wanted_language();
        if language != self.language {
            ctx.link().send_future(async move {
                let t = first_words(&language).await;
                Message::Loaded(language, t)
            });
            return false;
        }
        self.situation = Situation::read(self.situation.t);
        true
    }

    fn header_links(&self) -> Vec<HeaderLink> {
        let Situation { t, address, .. } = &self.situation;
        let link = |(page, name): (Page, &'static str)| HeaderLink {
            href: self.last_places.link_to(page, address),
            name,
            is_current: page.name() == routes::section(&address.page),
        };
        routes::in_header(*t).into_iter().map(link).collect()
    }

    fn content(&self) -> Html {
        let Situation { t, address, settings } = self.situation.clone();
        let on_settings = self.on_settings.clone();
        match routes::view_of(&address.page) {
            _ if self.situation.is_widget() => routes::widget(t, address),
            Some(view) => view(PageProps { t, address, settings, on_settings }),
            None => message("error", t.no_such_page(), Html::default()),
        }
    }
}

impl Component for App {
    type Message = Message;
    type Properties = AppProps;

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link();
        storage::watch(link.callback(|trouble| Message::Trouble(Some(trouble))));
        store::tidy_storage(clock::today());
        let situation = Situation::read(ctx.props().t);
        let listen = |event, message: fn() -> Message| {
            let link = link.clone();
            page::on_window(event, move || link.send_message(message()))
        };
        Self {
            situation,
            language: ctx.props().language.clone(),
            on_settings: link.callback(Message::Change),
            last_places: LastPlaces::default(),
            shows_settings: false,
            trouble: None,
            _listeners: [
                listen("hashchange", || Message::Navigated),
                listen("storage", || Message::Stored),
                listen(intake::EVENT, || Message::Brought),
            ],
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Navigated => {
                self.last_places.note(&self.situation.address);
                self.shows_settings = false;
                page::scroll_to_top();
                return self.look_round(ctx);
            }
            Message::Stored => return self.look_round(ctx),
            Message::Change(settings) => {
                settings.save(&Shelf::default());
                return self.look_round(ctx);
            }
            Message::Brought => {
                let taker = routes::taker(&self.situation.address);
                if taker != self.situation.address.bare_link() {
                    page::go_to(&taker);
                }
                self.shows_settings = false;
            }
            Message::ShowSettings(shows) => self.shows_settings = shows,
            Message::Trouble(trouble) => self.trouble = trouble,
            // A language that failed to load is tried again at the next change, not at once.
            Message::Loaded(language, _) if language != wanted_language() => return false,
            Message::Loaded(language, t) => {
                self.situation = Situation::read(t.unwrap_or(self.situation.t));
                if t.is_some() {
                    self.language = language;
                    load_tutor(ctx);
                } else {
                    shell::offer_reload();
                }
            }
            Message::TutorLoaded(Some(t)) if t.tag() == self.situation.t.tag() => {
                self.situation.t = t
            }
            Message::TutorLoaded(Some(_)) => return false,
            Message::TutorLoaded(None) => shell::offer_reload(),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (situation, link) = (&self.situation, ctx.link());
        let (t, is_widget) = (situation.t, situation.is_widget());
        let title = routes::title(t, situation.page());
        let today = html! { <TodayLink {t} is_current={situation.address.is(Page::TODAY)} /> };
        let show_settings = |shows| link.callback(move |()| Message::ShowSettings(shows));
        html! {
            <>
                if !is_widget {
                    {header(t, self.header_links(), today, show_settings(true))}
                }
                <main aria-label={is_widget.then_some(title)} class={is_widget.then_some("widget")}>
                    <h1 class="unseen">{title}</h1>
                    {self.content()}
                </main>
                if self.shows_settings {
                    <div>
                        {routes::settings_dialog(SettingsProps {
                            t,
                            settings: situation.settings,
                            on_change: self.on_settings.clone(),
                            on_close: show_settings(false),
                        })}
                    </div>
                }
                if let Some(trouble) = self.trouble {
                    {trouble_banner(t, trouble, link.callback(|()| Message::Trouble(None)))}
                }
            </>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, is_first: bool) {
        if is_first {
            load_tutor(ctx);
        }
        self.situation.describe_document();
    }
}

fn trouble_banner(t: Words, trouble: Trouble, on_close: Callback<()>) -> Html {
    let text = match trouble {
        Trouble::CannotSave => t.cannot_save(),
        Trouble::SetAside => t.set_aside(),
    };
    html! {
        <div class="banner" role="alert">
            <p>{text}</p>
            {icon_button(Icon::CROSS, t.close(), None, Some(on_close))}
        </div>
    }
}
