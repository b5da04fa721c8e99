//! A technique's page in the reference: what it is, and an example to step through.

use loshu_course::Lesson;
use loshu_explain::{tell_lesson, tell_title};
use loshu_sudoku::Technique;
use yew::prelude::*;

use crate::components::{LessonScreen, Prose, lesson_button, lesson_link};
use crate::games::sudoku::picture::{Shown, practice_link, technique_link};
use crate::platform::address::Page;
use crate::words::Words;

/// `words` tell the example that is `shown`.
pub fn screen(
    t: Words,
    technique: Technique,
    shown: Shown,
    words: Html,
    on_another: Callback<()>,
) -> LessonScreen {
    let name = technique.name();
    LessonScreen {
        class: "technique",
        title: t.say(&tell_title(technique)),
        up: Some((Page::LEARN.link_to("techniques"), t.techniques())),
        board: shown.drawing().view(None),
        words,
        aside: html! {
            <div class="in-general">
                <Prose {t} text={tell_lesson(technique)} />
                if Lesson::teaching(name).is_some() { <a href={technique_link(name)}>{t.take_lesson()}</a> }
            </div>
        },
        actions: vec![
            lesson_button(t.another_position(), "", Some(on_another)),
            lesson_link(t.practise(), "primary", practice_link(name)),
        ],
        ..LessonScreen::default()
    }
}
