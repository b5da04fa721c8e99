//! The teacher's choices, beside the preview.

use loshu_school::{LARGEST_CLASS, Subject};
use yew::prelude::*;

use super::sheets::{level_title, size_title};
use super::state::{Action, Fault, Game, Layout, Teacher};
use super::{HOMEWORK, code_error};
use crate::components::{
    choice, forward, lesson_button, link_box, message, number_field, switch, text_button,
    text_field,
};
use crate::platform::address::Page;
use crate::platform::{page, random_seed};
use crate::words::Words;

pub fn options(t: Words, teacher: &Teacher, waiting: Option<Html>, act: &Callback<Action>) -> Html {
    let set = teacher.set;
    let (mut count, mut code) = (set.count().to_string(), set.to_string());
    let status = match &teacher.fault {
        Some(Fault::Count(text)) => {
            count.clone_from(text);
            message("error", &t.count_out_of_range(LARGEST_CLASS), Html::default())
        }
        Some(Fault::Code(text, error)) => {
            code.clone_from(text);
            message("error", code_error(t, *error), Html::default())
        }
        None => progress(t, teacher, waiting, act),
    };
    let on_print = teacher.fault.is_none().then(|| act.reform(|()| Action::Print));
    let homework = format!("{}?set={set}", Page::CLASS.link_to(HOMEWORK));
    html! {
        <div class="options">
            <h2>{t.for_a_class()}</h2>
            {subject_choices(t, set.subject(), act)}
            {number_field(t.variant_count(), t.variant_count(), &count, act.reform(Action::Count))}
            {layout_choices(t, teacher.layout, act)}
            <div class="actions">
                {lesson_button(t.print_now(), "primary", on_print)}
                {text_button(t.other_variants(), "", act.reform(|()| Action::Redraw { seed: random_seed() }))}
            </div>
            <div role="status">{status}</div>
            <section>
                {text_field(t.set_code(), &code, 1, act.reform(Action::Code))}
                <p class="quiet">{t.set_code_help()}</p>
            </section>
            if teacher.fault.is_none() {
                <section>
                    {link_box(t, t.homework_link(), &homework)}
                    <p class="quiet">{t.homework_link_help()}{" "}{t.practice_not_exam()}</p>
                </section>
            }
        </div>
    }
}

fn progress(t: Words, teacher: &Teacher, waiting: Option<Html>, act: &Callback<Action>) -> Html {
    let made = || t.variants_made(teacher.variants.len(), teacher.set.count());
    let subject = teacher.set.subject();
    match (teacher.wanted(), waiting) {
        (None, _) => Html::default(),
        (Some(_), Some(waiting)) => html! { <><p>{made()}</p>{waiting}</> },
        (Some(_), None) => message(
            "",
            &made(),
            text_button(t.make_the_rest(), "", act.reform(move |()| Action::Subject(subject))),
        ),
    }
}

/// The puzzle, its size or shape, and its level if it has a choice of them.
fn subject_choices(t: Words, subject: Subject, act: &Callback<Action>) -> Html {
    let game = Game::of(subject);
    let names = [t.route(), t.magic(), t.sudoku()];
    let chosen = Game::ALL.iter().position(|&other| other == game).unwrap_or_default();
    let on_game = act.reform(|index: usize| Action::Subject(Game::ALL[index].usual_subject()));

    let of_game: Vec<Subject> = Subject::all().filter(|&other| Game::of(other) == game).collect();
    let by_size = || of_game.chunk_by(|&one, &other| size_title(t, one) == size_title(t, other));
    let nearest = |levels: &[Subject]| {
        let same = levels.iter().find(|&&other| level_title(t, other) == level_title(t, subject));
        *same.unwrap_or(&levels[0])
    };
    let sizes = by_size().map(nearest).map(|other| (other, size_title(t, other)));
    let levels = by_size().find(|levels| levels.contains(&subject)).unwrap_or_default();
    let size_label = if game == Game::Sudoku { t.shape_label() } else { t.set_size() };
    let titled = |&other: &Subject| Some((other, level_title(t, other)?.to_owned()));
    html! {
        <>
            {choice(t.puzzle(), &names, chosen, on_game)}
            {list(size_label, sizes.collect(), subject, act)}
            if levels.len() > 1 {
                {list(t.level_label(), levels.iter().filter_map(titled).collect(), subject, act)}
            }
        </>
    }
}

fn list(
    label: &'static str,
    subjects: Vec<(Subject, String)>,
    chosen: Subject,
    act: &Callback<Action>,
) -> Html {
    let onchange = forward(act, |event: Event| {
        let number: usize = page::field_value(&event).parse().ok()?;
        Subject::all().find(|subject| subject.number() == number).map(Action::Subject)
    });
    // The key gives each subject an element of its own, which has no memory of an earlier choice.
    let option = |(subject, title): (Subject, String)| {
        let number = subject.number();
        html! { <option key={number} value={number.to_string()} selected={subject == chosen}>{title}</option> }
    };
    html! { <label class="choice">{label}<select {onchange}>{for subjects.into_iter().map(option)}</select></label> }
}

fn layout_choices(t: Words, layout: Layout, act: &Callback<Action>) -> Html {
    let change = act.reform(Action::Layout);
    let on_per_page = change.reform(move |index| Layout { is_two_to_a_page: index == 1, ..layout });
    let on_size = change.reform(move |index| Layout { is_letter: index == 1, ..layout });
    let on_key = change.reform(move |()| Layout { with_key: !layout.with_key, ..layout });
    Html::from_iter([
        choice(t.per_page(), &["1", "2"], layout.is_two_to_a_page.into(), on_per_page),
        choice(t.paper_size(), &["A4", "Letter"], layout.is_letter.into(), on_size),
        switch(t.with_key(), layout.with_key, on_key),
    ])
}
