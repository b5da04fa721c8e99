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
use crate::words::Words;
use example::{ExamplePage, Subject};

pub fn learn_page(props: PageProps) -> Html {
    let key = props.address.topic.clone();
    html! { <Learn {key} ..props /> }
}

#[component]
fn Learn(props: &PageProps) -> Html {
    use_memo((), |()| course::note_solved_puzzles());
    let (t, has_letters) = (props.t, !props.settings.cell_names);
    match props.address.topic.split('/').collect::<Vec<_>>()[..] {
        [""] => contents::contents(t),
        ["techniques"] => html! { <reference::Reference ..props.clone() /> },
        ["lesson", name] => course::lesson_page(t, name, "", has_letters),
        ["lesson", name, part] => course::lesson_page(t, name, part, has_letters),
        ["practice"] => practice::mixed(t, has_letters),
        ["practice", name] => practice::of_technique(t, name, has_letters),
        ["rule", name] => {
            variants::page_about(t, name, has_letters).unwrap_or_else(|| not_found(t))
        }
        [name] => {
            variants::page_about(t, name, has_letters).unwrap_or_else(|| match name.parse() {
                Ok(its) => {
                    html! { <ExamplePage {t} subject={Subject::Technique(its)} {has_letters} /> }
                }
                Err(_) => not_found(t),
            })
        }
        _ => not_found(t),
    }
}

fn not_found(t: Words) -> Html {
    message("error", t.no_such_page(), Html::default())
}

/// The wait for a lesson's board, or what is left when that was cancelled.
fn without_board<A: 'static>(t: Words, work: &Work<A>) -> Html {
    let way_on = html! { <a href={Page::LEARN.link()}>{t.course_title()}</a> };
    work.view(t).unwrap_or_else(|| message("", t.lesson_cancelled(), way_on))
}
