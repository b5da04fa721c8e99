//! Which page an address leads to. Each page's code is fetched when it is first shown.

use yew::prelude::*;

use crate::games::{self, magic::Magic, route::Route, sudoku::Sudoku, variants::Variants};
use crate::pages::{self, GameOf, PageProps, SettingsProps, WidgetProps};
use crate::platform::address::{Address, Page};
use crate::platform::lazy::lazy;
use crate::play::{EmbeddedProps, game_page, game_widget};
use crate::words::{self, Words};

pub fn view_of(page: &str) -> Option<fn(PageProps) -> Html> {
    Some(match page {
        "sudoku" => |props| game_page::<Sudoku>(props.into()),
        "variants" => lazy!(variants, PageProps, |props| {
            with_all_words(props.t, || game_page::<Variants>(props.into()))
        }),
        "route" => lazy!(route, PageProps, pages::route_page),
        "magic" => lazy!(magic, PageProps, pages::magic_page),
        "today" => lazy!(today, PageProps, |props| html! { <pages::TodayPage ..props /> }),
        "statistics" => {
            lazy!(today, PageProps, |props| html! { <pages::StatisticsPage ..props /> })
        }
        "learn" => lazy!(learn, PageProps, pages::learn_page),
        "class" => lazy!(class, PageProps, pages::class_page),
        "edit" => lazy!(variants, PageProps, |props| {
            with_all_words(props.t, || html! { <pages::EditPage ..props /> })
        }),
        "embed" => lazy!(embed, PageProps, |props| html! { <pages::EmbedPage ..props /> }),
        "collection" => lazy!(variants, PageProps, |props| {
            with_all_words(props.t, || pages::collection_page(props))
        }),
        _ => return None,
    })
}

pub fn widget(t: Words, address: Address) -> Html {
    let props = WidgetProps { t, address, game_of: GameOf(widget_of) };
    lazy!(widget, WidgetProps, |props| html! { <pages::WidgetPage ..props /> })(props)
}

/// A part with a page's name also serves the widget of that kind.
fn widget_of(kind: &str) -> fn(EmbeddedProps) -> Html {
    match kind {
        "variants" => lazy!(variants, EmbeddedProps, |props| {
            with_all_words(props.t, || game_widget::<Variants>(props))
        }),
        "route" => lazy!(route, EmbeddedProps, game_widget::<Route>),
        "magic" => lazy!(magic, EmbeddedProps, game_widget::<Magic>),
        _ => lazy!(widget, EmbeddedProps, game_widget::<Sudoku>),
    }
}

/// For a game that puts the tutor's words into the sentences that it keeps.
fn with_all_words(t: Words, view: impl FnOnce() -> Html) -> Html {
    if words::are_whole(t) { view() } else { Html::default() }
}

pub fn settings_dialog(props: SettingsProps) -> Html {
    lazy!(today, SettingsProps, |props| html! { <pages::SettingsDialog ..props /> })(props)
}

pub fn title(t: Words, page: &str) -> &'static str {
    match page {
        "today" => t.today(),
        "statistics" => t.statistics(),
        "learn" => t.learn(),
        "class" => t.for_a_class(),
        "edit" => t.edit_title(),
        "embed" => t.embed_title(),
        "collection" => t.collection(),
        "widget" => t.puzzle(),
        _ => games::ALL
            .iter()
            .find(|game| game.page.name() == page)
            .map_or(t.not_found(), |game| (game.title)(t)),
    }
}

/// The pages that the header links to, with their short names.
pub fn in_header(t: Words) -> Vec<(Page, &'static str)> {
    let games = games::ALL.iter().filter(|game| game.under == game.page);
    games.map(|game| (game.page, (game.short_name)(t))).chain([(Page::LEARN, t.learn())]).collect()
}

/// The page that the header marks as the current one.
pub fn section(page: &str) -> &str {
    if page == Page::EDIT.name() {
        return Page::SUDOKU.name();
    }
    let game = games::ALL.iter().find(|game| game.page.name() == page);
    game.map_or(page, |game| game.under.name())
}

/// The link to the page that takes what is pasted or dropped at this address.
pub fn taker(address: &Address) -> String {
    match address.page.as_str() {
        "variants" => Page::VARIANTS.link(),
        "edit" => Page::EDIT.link(),
        "route" => Page::ROUTE.link_to("own"),
        "magic" => Page::MAGIC.link_to("check"),
        _ => Page::SUDOKU.link(),
    }
}
