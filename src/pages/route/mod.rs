//! The route: a game, a lesson in dynamic programming, and a tool for one's own table.

mod board;
mod lesson;
mod own;
mod play;
mod print;
mod tables;

use yew::prelude::*;

use super::PageProps;
use crate::address::Page;
use crate::components::{message, tabs};

pub fn route_page(props: PageProps) -> Html {
    let (t, topic, key) = (props.t, props.address.topic.clone(), props.shelf.current_key(""));
    if props.widget.is_some() {
        return html! { <play::PlayPage {key} ..props /> };
    }
    let page = match topic.as_str() {
        "" => html! { <play::PlayPage ..props /> },
        "lesson" => html! { <lesson::LessonPage ..props /> },
        "own" => html! { <own::OwnPage ..props /> },
        _ => message("error", t.no_such_page(), Html::default()),
    };
    let topics = [("", t.play_tab()), ("lesson", t.lesson()), ("own", t.own_table())];
    Html::from_iter([tabs(t, Page::Route, &topics, &topic), page])
}
