//! Learn: the list of lessons, the Sudoku course, practice, and a page for each technique.

mod contents;
mod course;
mod drill;
mod example;
mod idea;
mod introduction;
mod parts;
mod pictures;
mod practice;
mod reference;
mod syllabus;
mod technique;
mod variants;

use yew::prelude::*;

use super::PageProps;
use crate::components::{Work, message};
use crate::platform::address::Page;
use crate::platform::page;
use crate::words::Words;
use example::{ExamplePage, Subject};

pub fn learn_page(props: PageProps) -> Html {
    html! { <Learn ..props /> }
}

/// It outlives its topics, so a list can be found as it was left.
#[component]
fn Learn(props: &PageProps) -> Html {
    let topic = props.address.topic.clone();
    let query = use_state(String::new);
    let last_topic = use_mut_ref(String::new);
    let came_from = use_memo(topic.clone(), |topic| {
        course::note_solved_puzzles();
        name_in(&last_topic.replace(topic.clone())).to_owned()
    });
    use_effect_with((topic.clone(), came_from.clone()), |(_, name)| {
        page::focus(&format!(".lesson-row[data-name='{name}']"));
    });
    let (t, has_letters) = (props.t, !props.settings.cell_names);
    let content = match topic.as_str() {
        "" => contents::contents(t, &came_from),
        "techniques" => {
            let typed = query.setter();
            reference::reference(t, &query, Callback::from(move |text| typed.set(text)))
        }
        _ => lesson(t, &topic, has_letters)
            .unwrap_or_else(|| message("error", t.no_such_page(), Html::default())),
    };
    // No screen takes over the state of the one before.
    html! { <><div key={topic} class="learn">{content}</div></> }
}

/// The lesson or technique that a topic is about: the `x-wing` of `lesson/x-wing/2`.
fn name_in(topic: &str) -> &str {
    topic.split('/').nth(1).unwrap_or(topic)
}

fn lesson(t: Words, topic: &str, has_letters: bool) -> Option<Html> {
    match topic.split('/').collect::<Vec<_>>()[..] {
        ["lesson", name] => course::lesson_page(t, name, "", has_letters),
        ["lesson", name, part] => course::lesson_page(t, name, part, has_letters),
        ["practice"] => Some(practice::round(t, None, has_letters)),
        ["practice", name] => Some(practice::round(t, Some(name.parse().ok()?), has_letters)),
        ["rule", name] => variants::page_about(t, name, has_letters),
        [name] => variants::page_about(t, name, has_letters).or_else(|| {
            let subject = Subject::Technique(name.parse().ok()?);
            Some(html! { <ExamplePage {t} {subject} {has_letters} /> })
        }),
        _ => None,
    }
}

/// The wait for a lesson's board, or what is left when that was cancelled.
fn without_board<A: 'static>(t: Words, work: &Work<A>) -> Html {
    let way_on = html! { <a href={Page::LEARN.link()}>{t.course_title()}</a> };
    work.view(t).unwrap_or_else(|| message("", t.lesson_cancelled(), way_on))
}
