//! A lesson of the Sudoku course: which screen each of its parts is, and its whole puzzle.

use loshu_course::{DRILLS, KILLER_LESSONS, Lesson};
use loshu_engine::PrepareDrill;
use loshu_game::{Game, Puzzle};
use loshu_sudoku::{Grid, Position};
use loshu_variants::Playable;
use loshu_words::Message;
use yew::prelude::*;

use super::drill::{DrillPage, KillerDrill};
use super::idea::Idea;
use super::parts::{self, Heading, IDEA, PARTS, PUZZLE, link_to, reminder, resume_link};
use super::variants;
use crate::components::{LessonScreen, Prose, lesson_link};
use crate::games::sudoku::picture::Drawing;
use crate::platform::address::Page;
use crate::store::{Progress, Shelf};
use crate::words::Words;

/// What the screens of a lesson need to know of it, whether it is of classic Sudoku or of Killer.
pub struct Outline {
    pub name: &'static str,
    pub title: Message,
    pub opening: Message,
    pub spotting: Message,
    /// The figures of the rules of its examples.
    pub rules: Html,
    /// Empty in a classic lesson.
    pub killer_drills: Vec<KillerDrill>,
    /// Its whole puzzle: the digits, the figures of the rules, and the address at which it is played.
    pub whole: (Grid, Html, String),
    /// The name of the lesson after it.
    pub next: Option<&'static str>,
}

fn outline(name: &str) -> Option<Outline> {
    let Some(lesson) = Lesson::teaching(name) else { return variants::outline(name) };
    let clues: Grid = lesson.puzzle().parse().ok()?;
    let link = format!("{}?p={clues}", Page::SUDOKU.link());
    Some(Outline {
        name: lesson.name(),
        title: (lesson.title)(),
        opening: (lesson.opening)(),
        spotting: (lesson.spotting)(),
        rules: Html::default(),
        killer_drills: Vec::new(),
        whole: (clues, Html::default(), link),
        next: lesson.next().map(Lesson::name),
    })
}

/// A lesson's puzzle is played as any game is, so its win is looked for among the results.
pub fn note_solved_puzzles() {
    let results = Shelf::default().results();
    let classic =
        Lesson::all().map(|lesson| (lesson.name(), Grid::KIND, lesson.puzzle().to_owned()));
    let killers = KILLER_LESSONS
        .iter()
        .filter_map(|it| Some((it.name(), Playable::KIND, it.puzzle()?.to_string())));
    let wins: Vec<_> =
        [Grid::KIND, Playable::KIND].into_iter().flat_map(|kind| results.wins(kind)).collect();
    Progress::update(|progress| {
        for (name, kind, puzzle) in classic.chain(killers) {
            let id = Game::new(kind, &puzzle, None).id();
            if wins.iter().any(|win| win.id == id) {
                progress.finish(name, PUZZLE);
            }
        }
    });
}

pub fn lesson_page(t: Words, name: &str, part: &str, has_letters: bool) -> Option<Html> {
    let (lesson, part) = (outline(name)?, parts::named(part)?);
    let name = lesson.name;
    let heading = Heading { title: t.say(&lesson.title), part: Some((name, part)) };
    let next = |label| lesson_link(label, "primary", link_to(name, part + 1));
    Some(match part {
        IDEA => {
            let Outline { opening, spotting, rules, .. } = lesson;
            let next = next(t.to_drills());
            html! { <Idea {t} {heading} {name} {opening} {spotting} {rules} {has_letters} {next} /> }
        }
        PUZZLE => puzzle(t, lesson, &heading),
        drill => html! {
            <DrillPage
                {t}
                {heading}
                place={t.drill_of(drill, DRILLS)}
                task={PrepareDrill::OfLesson { lesson: name.to_owned(), index: drill - 1 }}
                killer={lesson.killer_drills.get(drill - 1).cloned()}
                {has_letters}
                next={next(if drill == DRILLS { t.to_puzzle() } else { t.next_drill() })}
            />
        },
    })
}

fn puzzle(t: Words, lesson: Outline, heading: &Heading) -> Html {
    let (clues, rules, link) = lesson.whole;
    let progress = Progress::load();
    let onward = |label, class| match lesson.next {
        Some(next) => lesson_link(label, class, resume_link(next, &progress)),
        None => lesson_link(t.all_lessons(), class, Page::LEARN.link()),
    };
    let (text, actions) = if progress.parts(lesson.name, PARTS)[PUZZLE] {
        (Message::puzzle_solved(), vec![onward(t.next_lesson(), "primary")])
    } else {
        let play = lesson_link(t.play_puzzle(), "primary", link);
        (Message::puzzle_waits(), vec![onward(t.leave_for_later(), ""), play])
    };
    LessonScreen {
        board: Drawing::new(t, &Position::new(&clues), clues.filled(), false)
            .with_rules(rules)
            .view(None),
        words: html! { <Prose {t} {text} /> },
        aside: reminder(t, lesson.spotting),
        actions,
        ..heading.screen(t)
    }
    .view(t)
}
