//! The parts of a Sudoku lesson: their addresses, and what their screens share.

use loshu_course::DRILLS;
use loshu_words::Message;
use yew::prelude::*;

use crate::components::{LessonPart, LessonScreen, Prose};
use crate::platform::address::Page;
use crate::store::Progress;
use crate::words::Words;

/// A lesson's parts are its idea, its drills from 1, and its puzzle.
pub const IDEA: usize = 0;
pub const PUZZLE: usize = DRILLS + 1;
pub const PARTS: usize = PUZZLE + 1;

/// What a part's screen is told of its lesson.
#[derive(Clone, Default, PartialEq)]
pub struct Heading {
    pub title: String,
    /// The lesson's name, if the screen is a part of one, and the part.
    pub part: Option<(&'static str, usize)>,
}

impl Heading {
    /// The top of the screen, with the progress as it is now.
    pub fn screen(&self, t: Words) -> LessonScreen {
        let parts = self.part.map(|(name, current)| {
            let part = |(part, is_done)| LessonPart {
                label: match part {
                    IDEA => t.part_idea().to_owned(),
                    PUZZLE => t.part_puzzle().to_owned(),
                    drill => drill.to_string(),
                },
                link: link_to(name, part),
                is_done,
                is_current: part == current,
            };
            Progress::load().parts(name, PARTS).into_iter().enumerate().map(part).collect()
        });
        LessonScreen {
            title: self.title.clone(),
            parts: parts.unwrap_or_default(),
            ..LessonScreen::default()
        }
    }

    pub fn finish(&self) {
        if let Some((name, part)) = self.part {
            Progress::update(|progress| progress.finish(name, part));
        }
    }
}

fn suffix(part: usize) -> String {
    match part {
        IDEA => String::new(),
        PUZZLE => "puzzle".to_owned(),
        drill => drill.to_string(),
    }
}

/// The part whose address ends in this.
pub fn named(name: &str) -> Option<usize> {
    (0..PARTS).find(|&part| suffix(part) == name)
}

pub fn link_to(lesson: &str, part: usize) -> String {
    Page::LEARN.link_to(format!("lesson/{lesson}/{}", suffix(part)).trim_end_matches('/'))
}

/// The link to the lesson's first unfinished part, or else to its beginning.
pub fn resume_link(lesson: &str, progress: &Progress) -> String {
    link_to(
        lesson,
        progress.parts(lesson, PARTS).iter().position(|is_done| !is_done).unwrap_or(IDEA),
    )
}

/// How to spot a pattern, folded.
pub fn reminder(t: Words, text: Message) -> Html {
    html! { <details class="proof"><summary>{t.how_to_spot()}</summary><Prose {t} {text} /></details> }
}
