//! Puzzles laid out on sheets, as a preview that is also what gets printed.

use yew::prelude::*;

use super::{OnBack, choice, forward, switch, text_button};
use crate::platform::keys::{self, Key};
use crate::platform::page;
use crate::words::Words;

const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
const PER_PAGE_NAMES: [&str; 4] = ["1", "2", "4", "6"];
const SOLUTIONS_PER_PAGE: usize = 6;

/// The pictures must be SVG of our own making.
#[derive(Clone, PartialEq)]
pub struct Printable {
    pub caption: String,
    pub puzzle: AttrValue,
    pub solution: Option<AttrValue>,
}

#[derive(Properties, PartialEq)]
pub struct PaperProps {
    pub t: Words,
    pub items: Vec<Printable>,
    /// A line for each item, on one sheet at the end.
    #[prop_or_default]
    pub answer_key: Vec<String>,
    /// False while more items are on their way.
    pub is_ready: bool,
    pub on_close: Callback<()>,
    /// The page's own options.
    pub children: Html,
}

#[derive(Clone, Copy, PartialEq)]
struct Layout {
    per_page: usize,
    is_letter: bool,
    with_solutions: bool,
}

#[component]
pub fn Paper(props: &PaperProps) -> Html {
    let PaperProps { t, items, answer_key, is_ready, on_close, children } = props;
    let state = use_state(|| {
        let is_class_set = answer_key.len() > 1;
        Layout {
            per_page: if is_class_set { 4 } else { 1 },
            is_letter: false,
            with_solutions: is_class_set,
        }
    });
    let layout = *state;
    let change = Callback::from(move |changed| state.set(changed));
    let per_page = PER_PAGE.iter().position(|&count| count == layout.per_page).unwrap_or_default();
    let on_per_page =
        change.reform(move |index: usize| Layout { per_page: PER_PAGE[index], ..layout });
    let on_size = change.reform(move |index| Layout { is_letter: index == 1, ..layout });
    let on_solutions =
        change.reform(move |()| Layout { with_solutions: !layout.with_solutions, ..layout });
    let has_solutions = !answer_key.is_empty() || items.iter().any(|item| item.solution.is_some());
    let onkeydown =
        forward(on_close, |event| (keys::read(&event) == Some(Key::Escape)).then_some(()));
    html! {
        <div class="builder printing" {onkeydown}>
            <OnBack on_back={on_close.clone()} />
            <div class="options">
                <h2>{t.print()}</h2>
                {children.clone()}
                {choice(t.per_page(), &PER_PAGE_NAMES, per_page, on_per_page)}
                {choice(t.paper_size(), &["A4", "Letter"], layout.is_letter.into(), on_size)}
                if has_solutions {
                    {switch(t.with_solutions(), layout.with_solutions, on_solutions)}
                }
                <div class="actions">
                    if *is_ready {
                        {text_button(t.print_now(), "primary", Callback::from(|()| page::print()))}
                    }
                    {text_button(t.go_back(), "", on_close.clone())}
                </div>
            </div>
            <div class="pages">{pages(props, layout)}</div>
        </div>
    }
}

fn pages(PaperProps { t, items, answer_key, .. }: &PaperProps, layout: Layout) -> Html {
    let size = if layout.is_letter { "letter" } else { "a4" };
    let sheets = |figures: Vec<Html>, per_page: usize| -> Html {
        let class = format!("page of-{per_page} {size}");
        figures
            .chunks(per_page)
            .map(|page| html! { <div class={&class}>{for page.iter().cloned()}</div> })
            .collect()
    };
    let numbered = || (1..).zip(items);
    let puzzles = numbered()
        .map(|(number, item)| figure(format!("{number}. {}", item.caption), &item.puzzle));
    let solutions = numbered()
        .filter_map(|(number, item)| Some(figure(t.solution_of(number), item.solution.as_ref()?)));
    html! {
        <>
            {sheets(puzzles.collect(), layout.per_page)}
            if layout.with_solutions {
                {sheets(solutions.collect(), SOLUTIONS_PER_PAGE)}
                if !answer_key.is_empty() {
                    <div class={format!("page answers {size}")}>
                        <ol>{for answer_key.iter().map(|line| html! { <li>{line}</li> })}</ol>
                    </div>
                }
            }
        </>
    }
}

fn figure(caption: String, svg: &AttrValue) -> Html {
    html! {
        <figure>
            <figcaption>{caption}</figcaption>
            <div aria-hidden="true">{Html::from_html_unchecked(svg.clone())}</div>
        </figure>
    }
}
