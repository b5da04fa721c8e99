use yew::prelude::*;

use super::{Icon, PageName, icon_button};
use crate::platform::address::Page;
use crate::words::Words;

pub struct HeaderLink {
    pub href: String,
    pub name: &'static str,
    pub is_current: bool,
}

pub fn header(t: Words, links: Vec<HeaderLink>, today: Html, on_settings: Callback<()>) -> Html {
    let links = links.into_iter().map(|it| link(it.href, it.name, it.is_current));
    html! {
        <header>
            <span class="brand">{"Loshu"}</span>
            <nav aria-label={t.puzzles()}>{for links}</nav>
            <div>{today}{icon_button(Icon::SETTINGS, t.settings(), None, Some(on_settings))}</div>
        </header>
    }
}

/// The parts of one page, each a `(topic, name)`.
pub fn tabs(
    label: &'static str,
    page: Page,
    topics: &[(&str, &'static str)],
    current: &str,
) -> Html {
    let links =
        topics.iter().map(|&(topic, name)| link(page.link_to(topic), name, topic == current));
    // The first tab is the page itself.
    let shown = topics.iter().find(|&&(topic, _)| topic == current && !topic.is_empty());
    let name = shown.map_or("", |&(_, name)| name);
    html! { <nav class="tabs" aria-label={label}>{for links}<PageName {name} /></nav> }
}

fn link(href: String, name: &'static str, is_current: bool) -> Html {
    html! { <a {href} aria-current={is_current.then_some("page")}>{name}</a> }
}
