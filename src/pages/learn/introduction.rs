//! A rule on one screen: what it asks, how to begin, an example, and a puzzle to play.

use loshu_course::Introduction;
use loshu_words::Message;
use yew::prelude::*;

use super::variants::{figures, link_after, play_link};
use crate::components::{LessonScreen, Prose, lesson_link};
use crate::games::sudoku::picture::Shown;
use crate::platform::address::Page;
use crate::words::Words;

/// `example` tells what is `shown`.
pub fn screen(
    t: Words,
    introduction: &Introduction,
    shown: Shown,
    example: Html,
) -> Option<LessonScreen> {
    let puzzle = introduction.puzzle()?;
    let link = match introduction.family {
        Some(family) => {
            format!("{}?day=today&shape={}&level=novice", Page::VARIANTS.link(), family.name())
        }
        None => play_link(&puzzle),
    };
    let rule = introduction.statements().into_iter().reduce(Message::two_sentences);
    let words = html! {
        <>
            // While the example is stepped through, it has the room under the board to itself.
            if shown.frame.is_none() {
                if let Some(rule) = rule { <p><b>{t.say(&rule)}</b></p> }
                <Prose {t} text={(introduction.advice)()} />
                <b>{t.for_example()}</b>
            }
            {example}
        </>
    };
    let onward = match link_after(introduction) {
        Some(next) => lesson_link(t.next_lesson(), "", next),
        None => lesson_link(t.all_lessons(), "", Page::LEARN.link()),
    };
    Some(LessonScreen {
        title: t.say(&introduction.title()),
        board: shown.drawing().with_rules(figures(puzzle)).view(None),
        words,
        actions: vec![onward, lesson_link(t.play_one(), "primary", link)],
        ..LessonScreen::default()
    })
}
