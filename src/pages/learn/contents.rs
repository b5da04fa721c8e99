//! The list of lessons, with the learner's progress.

use loshu_explain::tell_title;
use yew::prelude::*;

use super::practice;
use super::syllabus::{self, Chapter, Entry};
use crate::components::{Icon, lesson_link, tick};
use crate::platform::address::Page;
use crate::store::Progress;
use crate::words::Words;

/// The chapters of the next lesson, and of the one named `came_from`, are open.
pub fn contents(t: Words, came_from: &str) -> Html {
    let progress = Progress::load();
    let chapters = syllabus::chapters(t);
    let lessons: Vec<&Entry> = chapters.iter().flat_map(|chapter| &chapter.lessons).collect();
    let done = lessons.iter().filter(|entry| entry.is_done(&progress)).count();
    let next = syllabus::next_lesson(&lessons, &progress);
    let is_new = !lessons.iter().any(|entry| entry.is_in_sequence && entry.is_begun(&progress));
    let shaky: Vec<_> =
        practice::shaky(&progress).into_iter().map(|its| t.say(&tell_title(its))).collect();
    let in_view = [came_from, next.map_or("", |entry| entry.name)];
    let chapter = |(index, its)| chapter(t, index + 1, its, &in_view, &progress);
    html! {
        <article class="course">
            <div class="course-head">
                <h2>{t.course_title()}</h2>
                <p class="quiet">{t.lessons_done(done, lessons.len())}</p>
                <div class="course-meter"><div ~style={format!("width:{}%", 100 * done / lessons.len())} /></div>
                if let Some(entry) = next {
                    {next_card(t, entry, is_new)}
                } else {
                    <p>{t.course_finished()}</p>
                }
                if !shaky.is_empty() {
                    {way(Icon::SHUFFLE, t.mixed_practice(), &shaky.join(", "), Page::LEARN.link_to("practice"))}
                }
                {way(Icon::LIST, t.techniques(), t.reference_tagline(), Page::LEARN.link_to("techniques"))}
                {way(Icon::PRINTER, t.for_a_class(), t.class_tagline(), Page::CLASS.link())}
            </div>
            <div>{for chapters.iter().enumerate().map(chapter)}</div>
        </article>
    }
}

fn next_card(t: Words, entry: &Entry, is_new: bool) -> Html {
    let label = if is_new { t.start_course() } else { t.continue_course() };
    html! {
        <div class="next-lesson">
            {entry.picture.clone()}
            <span><small>{t.next_up()}</small><b>{&entry.title}</b></span>
            {lesson_link(label, "primary", entry.link.clone())}
        </div>
    }
}

/// A link to what is not a lesson.
fn way(icon: Icon, title: &str, tagline: &str, link: String) -> Html {
    html! {
        <a class="lesson-row" href={link}>
            {icon.view()}<span><b>{title}</b>{" "}<small>{tagline}</small></span>{Icon::FORWARD.view()}
        </a>
    }
}

fn chapter(
    t: Words,
    number: usize,
    Chapter { title, lessons }: &Chapter,
    in_view: &[&str],
    progress: &Progress,
) -> Html {
    let done = lessons.iter().filter(|entry| entry.is_done(progress)).count();
    let open = lessons.iter().any(|entry| in_view.contains(&entry.name));
    html! {
        <details class="chapter" {open}>
            <summary>
                <span class="quiet">{number}</span>
                <h3>{title}</h3>
                if done == lessons.len() { {tick(t)} } else { <small>{t.so_many_of(done, lessons.len())}</small> }
            </summary>
            {for lessons.iter().map(|entry| row(t, entry, progress))}
        </details>
    }
}

fn row(t: Words, entry: &Entry, progress: &Progress) -> Html {
    let parts = progress.parts(entry.name, entry.parts);
    let done = parts.iter().filter(|&&is_done| is_done).count();
    html! {
        <a class="lesson-row" href={entry.link.clone()} data-name={entry.name}>
            {entry.picture.clone()}
            <span><b>{&entry.title}</b>{" "}<small>{&entry.tagline}</small></span>
            if done == parts.len() {
                {tick(t)}
            } else {
                <span class="part-dots" role="img" aria-label={t.so_many_of(done, parts.len())}>
                    {for parts.iter().map(|is_done| html! { <i class={is_done.then_some("done")} /> })}
                </span>
            }
        </a>
    }
}
