//! Killer and the other rules in the course: their lessons, their places in the list, and their addresses.

use loshu_course::{INTRODUCTIONS, Introduction, KILLER_LESSONS, KillerLesson, Scene};
use loshu_variants::{Kind, Puzzle, Technique};
use loshu_words::Message;
use yew::prelude::*;

use super::course::{self, Outline};
use super::drill::KillerDrill;
use super::example::{ExamplePage, Subject};
use super::parts;
use super::pictures::{rule_picture, step_picture};
use super::syllabus::{Chapter, Entry};
use crate::games::variants::RuleOverlay;
use crate::platform::address::Page;
use crate::store::Progress;
use crate::words::Words;

pub fn figures(puzzle: Puzzle) -> Html {
    html! { <RuleOverlay {puzzle} /> }
}

pub fn play_link(puzzle: &Puzzle) -> String {
    format!("{}?p={puzzle}", Page::VARIANTS.link())
}

/// The lesson or the introduction about the rule, or the variants' own technique, of this name.
pub fn page_about(t: Words, name: &str, has_letters: bool) -> Option<Html> {
    if let Some(introduction) = Introduction::about(name) {
        let subject = Subject::Introduction(introduction.name());
        return Some(html! { <ExamplePage {t} {subject} {has_letters} /> });
    }
    let lesson = match name {
        _ if name == Kind::Cage.name() => KILLER_LESSONS[0].name(),
        _ if name == Technique::LockedDigit.name() => loshu_sudoku::Technique::Pointing.name(),
        _ => KillerLesson::teaching(name)?.name(),
    };
    course::lesson_page(t, lesson, "", has_letters)
}

pub fn outline(name: &str) -> Option<Outline> {
    let lesson = KillerLesson::teaching(name)?;
    let (whole, spotting) = (lesson.puzzle()?, (lesson.spotting)());
    let drill = |scene: Scene| KillerDrill {
        task: task(scene.technique),
        rules: figures(scene.puzzle),
        spotting: spotting.clone(),
    };
    Some(Outline {
        name: lesson.name(),
        title: (lesson.title)(),
        opening: (lesson.opening)(),
        rules: figures(lesson.examples().pop()?.puzzle),
        killer_drills: lesson.drills().into_iter().map(drill).collect(),
        spotting,
        whole: (whole.grid(), figures(whole.clone()), play_link(&whole)),
        next: lesson.next().map(KillerLesson::name),
    })
}

fn task(technique: Technique) -> Message {
    match technique {
        Technique::LastCell => Message::killer_task_last_cell(),
        Technique::SingleInnie => Message::killer_task_single(),
        Technique::Combinations => Message::killer_task_combinations(),
        Technique::Innies => Message::killer_task_innies(),
        Technique::Splitting => Message::killer_task_splitting(),
        _ => Message::killer_task_candidates(),
    }
}

/// The introductions to Killer's further steps, and those to rules.
fn steps_and_rules() -> (Vec<&'static Introduction>, Vec<&'static Introduction>) {
    INTRODUCTIONS.iter().partition(|it| it.kinds.is_empty())
}

fn introduction_link(introduction: &Introduction) -> String {
    let folder = if introduction.kinds.is_empty() { "" } else { "rule/" };
    Page::LEARN.link_to(&format!("{folder}{}", introduction.name()))
}

/// The link to the introduction that is listed after this one.
pub fn link_after(introduction: &Introduction) -> Option<String> {
    let (steps, rules) = steps_and_rules();
    let mut from_it =
        steps.into_iter().chain(rules).skip_while(|it| it.name() != introduction.name());
    from_it.nth(1).map(introduction_link)
}

pub fn chapters(t: Words, progress: &Progress) -> [Chapter; 2] {
    let lesson = |lesson: &KillerLesson| Entry {
        name: lesson.name(),
        link: parts::resume_link(lesson.name(), progress),
        title: t.say(&(lesson.title)()),
        tagline: t.say(&(lesson.tagline)()),
        picture: step_picture(lesson.techniques[0]),
        parts: parts::PARTS,
        is_in_sequence: true,
    };
    let introduction = |it: &Introduction| {
        let picture = match it.kinds.first() {
            Some(&kind) => rule_picture(kind, it.family),
            None => step_picture(it.techniques[0]),
        };
        let tagline =
            it.statements().into_iter().next().unwrap_or_else(Message::killer_further_step);
        let (title, tagline) = (t.say(&it.title()), t.say(&tagline));
        Entry {
            name: it.name(),
            link: introduction_link(it),
            title,
            tagline,
            picture,
            parts: 1,
            is_in_sequence: false,
        }
    };
    let (steps, rules) = steps_and_rules();
    let killer = KILLER_LESSONS.iter().map(lesson).chain(steps.into_iter().map(introduction));
    [
        Chapter { title: t.chapter_killer().to_owned(), lessons: killer.collect() },
        Chapter {
            title: t.chapter_other_rules().to_owned(),
            lessons: rules.into_iter().map(introduction).collect(),
        },
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_introduction_leads_to_the_next_in_the_list() {
        let chapters = chapters(Words::english(), &Progress::default());
        let entries = chapters.iter().flat_map(|chapter| &chapter.lessons);
        let listed: Vec<_> = entries.filter(|entry| !entry.is_in_sequence).collect();
        assert_eq!(listed.len(), INTRODUCTIONS.len());
        for (index, entry) in listed.iter().enumerate() {
            let next = listed.get(index + 1).map(|next| next.link.clone());
            assert_eq!(link_after(Introduction::about(entry.name).unwrap()), next);
        }
    }
}
