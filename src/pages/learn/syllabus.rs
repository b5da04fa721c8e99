//! Every lesson of every puzzle, as the Learn page lists it.

use loshu_course::{CHAPTERS, Lesson};
use yew::prelude::*;

use super::pictures::technique_picture;
use super::{parts, variants};
use crate::components::thumbnail;
use crate::pages::magic::MagicLesson;
use crate::pages::route::RouteLesson;
use crate::pages::tour::Lesson as _;
use crate::platform::address::Page;
use crate::store::Progress;
use crate::words::Words;

pub struct Chapter {
    pub title: String,
    pub lessons: Vec<Entry>,
}

pub struct Entry {
    /// What its progress is stored under.
    pub name: &'static str,
    pub link: String,
    pub title: String,
    pub tagline: String,
    /// See [`thumbnail`].
    pub picture: Html,
    /// How many parts it tells [`Progress::finish`] of.
    pub parts: usize,
    /// It builds on the lessons before it. The others are met in passing, from a game or the header.
    pub is_in_sequence: bool,
}

impl Entry {
    pub fn is_begun(&self, progress: &Progress) -> bool {
        progress.parts(self.name, self.parts).contains(&true)
    }

    pub fn is_done(&self, progress: &Progress) -> bool {
        !progress.parts(self.name, self.parts).contains(&false)
    }
}

pub fn chapters(t: Words) -> Vec<Chapter> {
    let progress = Progress::load();
    let chapter = |chapter: &loshu_course::Chapter| Chapter {
        title: t.say(&(chapter.title)()),
        lessons: chapter.lessons.iter().map(|lesson| sudoku_entry(t, lesson, &progress)).collect(),
    };
    CHAPTERS
        .iter()
        .map(chapter)
        .chain(variants::chapters(t, &progress))
        .chain([other_puzzles(t)])
        .collect()
}

fn other_puzzles(t: Words) -> Chapter {
    let staircase = |row, column| if column == row || column == row + 1 { "key" } else { "" };
    let broken_diagonal = |row, column| if column == (row + 2) % 5 { "won" } else { "" };
    let route = Entry {
        name: RouteLesson::NAME,
        link: Page::ROUTE.link_to("lesson"),
        title: t.route_title().to_owned(),
        tagline: t.route_lesson_tagline().to_owned(),
        picture: thumbnail(5, 5, &staircase),
        parts: RouteLesson::PARTS.len(),
        is_in_sequence: false,
    };
    let magic = Entry {
        name: MagicLesson::NAME,
        link: Page::MAGIC.link(),
        title: t.magic_title().to_owned(),
        tagline: t.magic_lesson_tagline().to_owned(),
        picture: thumbnail(5, 5, &broken_diagonal),
        parts: MagicLesson::PARTS.len(),
        is_in_sequence: false,
    };
    Chapter { title: t.chapter_other_puzzles().to_owned(), lessons: vec![route, magic] }
}

fn sudoku_entry(t: Words, lesson: &Lesson, progress: &Progress) -> Entry {
    Entry {
        name: lesson.name(),
        link: parts::resume_link(lesson.name(), progress),
        title: t.say(&(lesson.title)()),
        tagline: t.say(&(lesson.tagline)()),
        picture: technique_picture(lesson.name()),
        parts: parts::PARTS,
        is_in_sequence: true,
    }
}

/// The lesson that Continue leads to: the first unfinished one from the furthest of the sequence
/// that was begun, or else from the start.
pub fn next_lesson<'a>(lessons: &[&'a Entry], progress: &Progress) -> Option<&'a Entry> {
    let is_reached = |entry: &&Entry| entry.is_in_sequence && entry.is_begun(progress);
    let furthest = lessons.iter().rposition(is_reached).unwrap_or_default();
    let (before, from) = lessons.split_at(furthest);
    from.iter().chain(before).find(|entry| !entry.is_done(progress)).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn continue_goes_on_from_the_furthest_lesson_and_then_returns_to_those_skipped() {
        let chapters = chapters(Words::english());
        let lessons: Vec<_> = chapters.iter().flat_map(|chapter| &chapter.lessons).collect();
        let next = |progress: &Progress| next_lesson(&lessons, progress).map(|entry| entry.name);
        let finish = |progress: &mut Progress, entries: &[&Entry]| {
            for entry in entries {
                (0..entry.parts).for_each(|part| progress.finish(entry.name, part));
            }
        };
        let mut progress = Progress::default();
        assert_eq!(next(&progress), Some(lessons[0].name));
        for met_in_passing in ["thermo", MagicLesson::NAME] {
            assert!(lessons.iter().any(|entry| entry.name == met_in_passing));
            progress.finish(met_in_passing, 0);
        }
        assert_eq!(next(&progress), Some(lessons[0].name));
        progress.finish(lessons[3].name, 0);
        assert_eq!(next(&progress), Some(lessons[3].name));
        finish(&mut progress, &lessons[3..]);
        assert_eq!(next(&progress), Some(lessons[0].name));
        finish(&mut progress, &lessons);
        assert_eq!(next(&progress), None);
    }
}
