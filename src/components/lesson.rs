//! The screen that the lessons of every puzzle share.

use yew::prelude::*;

use super::{Icon, PageName, keep_focus};
use crate::platform::address::Page;
use crate::words::Words;

/// A title over a board, with words and the way on below it, or beside it on a wide screen.
#[derive(Default)]
pub struct LessonScreen {
    pub class: &'static str,
    pub title: String,
    /// Such as "Idea 3 of 5".
    pub place: String,
    /// Where the arrow beside the title leads, with its label. By default, to the list of lessons.
    pub up: Option<(String, &'static str)>,
    pub parts: Vec<LessonPart>,
    pub board: Html,
    /// Screen readers announce them when they change.
    pub words: Html,
    /// What goes under the words, and is not announced.
    pub aside: Html,
    /// A keypad or the like, just above the buttons.
    pub controls: Html,
    /// The buttons at the foot, the main one last.
    pub actions: Vec<Html>,
}

/// One link of the strip under a lesson's title.
#[derive(Clone, PartialEq)]
pub struct LessonPart {
    pub label: String,
    pub link: String,
    pub is_done: bool,
    pub is_current: bool,
}

impl LessonScreen {
    pub fn view(self, t: Words) -> Html {
        let (up, up_label) = self.up.unwrap_or_else(|| (Page::LEARN.link(), t.all_lessons()));
        let part = self.parts.iter().find(|part| part.is_current && part.label != self.title);
        let name =
            part.map_or(self.title.clone(), |part| format!("{}: {}", self.title, part.label));
        html! {
            <div class={classes!("lesson-screen", self.class)}>
                <div class="lesson-title">
                    <a class="icon-button" href={up} aria-label={up_label}>{Icon::BACK.view()}</a>
                    <h2>{self.title}<PageName {name} /></h2>
                    <span class="place">{self.place}</span>
                </div>
                if !self.parts.is_empty() {
                    <nav class="lesson-parts" aria-label={t.lesson_parts()}>
                        {for self.parts.into_iter().map(|part| part.view(t))}
                    </nav>
                }
                <div class="board">{self.board}</div>
                <div class="lesson-words">
                    <div role="status">{self.words}</div>
                    {self.aside}
                </div>
                <div class="lesson-foot" onmousedown={keep_focus}>
                    {self.controls}
                    <div class="lesson-actions">{for self.actions}</div>
                </div>
            </div>
        }
    }
}

impl LessonPart {
    fn view(self, t: Words) -> Html {
        html! {
            <a href={self.link} class={self.is_done.then_some("done")} aria-current={self.is_current.then_some("step")}>
                {self.label}
                if self.is_done { {tick(t)} }
            </a>
        }
    }
}

/// A button of a lesson's foot. Disabled when there is nothing to call.
pub fn lesson_button(label: &str, class: &'static str, on_press: Option<Callback<()>>) -> Html {
    // Not `disabled`: that would drop the keyboard focus at the first step.
    html! {
        <button
            type="button"
            class={classes!("button", class)}
            aria-disabled={on_press.is_none().then_some("true")}
            onclick={on_press.map(|on_press| on_press.reform(drop))}
        >
            {label}
        </button>
    }
}

/// A link that looks like a [`lesson_button`].
pub fn lesson_link(label: &str, class: &'static str, link: String) -> Html {
    html! { <a class={classes!("button", class)} href={link}>{label}</a> }
}

/// The mark of something finished.
pub fn tick(t: Words) -> Html {
    html! { <span class="tick" role="img" aria-label={t.part_done()}>{Icon::CHECK.view()}</span> }
}

/// A small picture of a board with `size` cells to a side and a heavy line after every `block`.
/// `fill` gives a cell's class: `lit`, `key`, `other`, `gone`, `won`, or none.
pub fn thumbnail(size: usize, block: usize, fill: &dyn Fn(usize, usize) -> &'static str) -> Html {
    let filled = |class: &'static str| {
        let spots = (0..size * size).map(|index| (index / size, index % size));
        let squares: String = spots
            .filter(|&(row, column)| fill(row, column) == class)
            .map(|(row, column)| format!("M{column} {row}h1v1h-1z"))
            .collect();
        html! { if !squares.is_empty() { <path {class} d={squares} /> } }
    };
    let lines = |step: usize| -> String {
        (0..=size).step_by(step).map(|at| format!("M{at} 0v{size}M0 {at}h{size}")).collect()
    };
    html! {
        <svg class="lesson-picture" viewBox={format!("0 0 {size} {size}")} aria-hidden="true">
            {for ["lit", "key", "other", "gone", "won"].map(filled)}
            <path class="thin" d={lines(1)} />
            <path class="heavy" d={lines(block)} />
        </svg>
    }
}
