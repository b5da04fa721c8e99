//! The collection on show as a booklet: a preview that is also what gets printed.

mod state;

use loshu_booklet::{Entry, Options, PER_PAGE, Paper, estimate, lay_out};
use yew::prelude::*;

use super::kinds::grade;
use crate::components::{
    PageName, Wait, Work, WorkEvent, choice, number_field, switch, text_button, text_field, visit,
};
use crate::pages::PageProps;
use crate::platform::address::Page;
use crate::platform::page;
use crate::store::{collection, draft};
use crate::words::Words;
use state::{Action, MOST_PUZZLES, State};

const DRAFT: &str = "booklet";

pub enum Message {
    Act(Action),
    Work(WorkEvent),
}

pub struct BookletPage {
    state: State,
    work: Work<Action>,
}

impl BookletPage {
    fn solve_next(&mut self) {
        let Some((index, puzzle)) = self.state.waiting() else { return self.work.cancel() };
        let errand = grade(puzzle).map(move |graded| Action::Graded(index, graded));
        self.work.start_instead(errand, Wait::Unseen);
    }

    fn fields(&self, t: Words, act: &Callback<Action>) -> Html {
        let (form, options) = (&self.state.form, self.state.options());
        let per_page = PER_PAGE.iter().position(|&it| it == options.per_page).unwrap_or_default();
        let paper = Paper::ALL.iter().position(|&it| it == options.paper).unwrap_or_default();
        let on_per_page = act.reform(|index: usize| Action::PerPage(PER_PAGE[index]));
        let on_paper = act.reform(|index: usize| Action::Paper(Paper::ALL[index]));
        html! {
            <>
                {text_field(t.booklet_title(), &form.title, 1, act.reform(Action::Title))}
                {number_field(t.booklet_first(), t.booklet_first(), &form.first, act.reform(Action::First))}
                {number_field(t.booklet_last(), t.booklet_last(), &form.last, act.reform(Action::Last))}
                {choice(t.per_page(), &["1", "2", "4", "6"], per_page, on_per_page)}
                {choice(t.paper_size(), &["A4", "Letter", "A5"], paper, on_paper)}
                {switch(t.with_solutions(), options.with_solutions, act.reform(|()| Action::ToggleSolutions))}
            </>
        }
    }

    /// What keeps the booklet from being ready, or whole.
    fn status(&self, t: Words, left_out: &[usize]) -> Html {
        let count = self.state.count();
        match (self.work.view(t), self.state.range(), self.state.waiting()) {
            (Some(failure), ..) => failure,
            (_, None, _) => {
                html! { <p class="error" role="alert">{t.booklet_bad_range(count, MOST_PUZZLES)}</p> }
            }
            (_, Some(range), Some((index, _))) => {
                let (value, max) = ((index - range.start).to_string(), range.len().to_string());
                html! { <progress aria-label={t.thinking()} {value} {max} /> }
            }
            _ if left_out.is_empty() => Html::default(),
            _ => {
                let numbers: Vec<_> = left_out.iter().map(usize::to_string).collect();
                html! { <p class="error" role="status">{t.booklet_left_out(&numbers.join(", "))}</p> }
            }
        }
    }
}

impl Component for BookletPage {
    type Message = Message;
    type Properties = PageProps;

    fn create(ctx: &Context<Self>) -> Self {
        let mut all = collection::all();
        let shown = collection::place_of_chosen(&all).map(|index| all.swap_remove(index));
        if shown.is_none() {
            page::replace_address(&Page::COLLECTION.link());
        }
        let state = State::new(shown.unwrap_or_default(), draft::load(DRAFT));
        let mut page = Self { state, work: Work::new(ctx.link().callback(Message::Work)) };
        page.solve_next();
        page
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let action = match message {
            Message::Act(action) => Some(action),
            Message::Work(WorkEvent::Cancel) => {
                page::go_to(&Page::COLLECTION.link());
                None
            }
            Message::Work(event) => self.work.handle(event),
        };
        if let Some(action) = action {
            let is_choice = !matches!(action, Action::Graded(..));
            self.state.apply(action);
            if is_choice {
                draft::keep(DRAFT, &self.state.form);
            }
            self.solve_next();
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (t, options) = (ctx.props().t, self.state.options());
        let is_ready = self.state.waiting().is_none();
        let (entries, left_out) = if is_ready { self.state.entries() } else { Default::default() };
        let back = visit(Page::COLLECTION.link());
        html! {
            <div class="builder printing booklet">
                <div class="options">
                    // A browser names the saved PDF after the page.
                    <h2>{t.booklet()}<PageName name={options.title(t)} /></h2>
                    {self.fields(t, &ctx.link().callback(Message::Act))}
                    <div class="actions">
                        if !entries.is_empty() {
                            {text_button(t.print_now(), "primary", Callback::from(|()| page::print()))}
                        }
                        {text_button(t.to_collection(), "", back)}
                    </div>
                    {self.status(t, &left_out)}
                    <p class="quiet">{t.booklet_as_pdf()}</p>
                </div>
                <div class="pages">if !entries.is_empty() { {pages(t, &options, &entries)} }</div>
            </div>
        }
    }
}

fn pages(t: Words, options: &Options, entries: &[Entry]) -> Html {
    let sheet = |page: &loshu_booklet::Page| {
        let svg = Html::from_html_unchecked(page.svg(options.paper).into());
        html! { <div class={classes!("page", options.paper.name())}>{svg}</div> }
    };
    lay_out(t, options, entries, &estimate).iter().map(sheet).collect()
}
