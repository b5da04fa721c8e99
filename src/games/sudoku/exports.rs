//! The puzzle as text for other programs, and as pictures.

use loshu_formats::Form;
use loshu_game::Marks;
use loshu_paper::sudoku_svg_in;
use loshu_sudoku::Grid;
use yew::prelude::*;

use crate::components::{CopyBox, folded_group, select, text_button};
use crate::platform::shell;
use crate::words::{SudokuWords, Words};

/// The puzzle in one form of text.
#[derive(Clone, PartialEq)]
pub struct TextForm {
    pub name: &'static str,
    pub file_name: &'static str,
    pub text: String,
}

pub(super) fn of_classic(t: Words, puzzle: &Grid, marks: &Marks, on_saved: Callback<()>) -> Html {
    let forms = [
        (t.form_line(), Form::Line, "sudoku.txt"),
        (t.form_grid(), Form::Grid, "sudoku.txt"),
        (t.form_marks(), Form::PencilMarks, "sudoku.txt"),
        (t.form_sdk(), Form::Sdk, "sudoku.sdk"),
    ];
    let forms = Vec::from(forms.map(|(name, form, file_name)| TextForm {
        name,
        file_name,
        text: loshu_formats::write(form, puzzle, marks),
    }));
    let svg = sudoku_svg_in(puzzle, marks, &|digit| t.digit(digit));
    html! { <Exports {t} {forms} {svg} is_blank={marks.is_blank()} {on_saved} /> }
}

#[derive(Properties, PartialEq)]
pub struct ExportsProps {
    pub t: Words,
    /// There is at least one.
    pub forms: Vec<TextForm>,
    pub svg: AttrValue,
    /// The picture has none of the player's marks.
    pub is_blank: bool,
    /// A picture has been saved.
    pub on_saved: Callback<()>,
}

#[component]
pub fn Exports(ExportsProps { t, forms, svg, is_blank, on_saved }: &ExportsProps) -> Html {
    let t = *t;
    let chosen = use_state(String::new);
    let form = forms.iter().find(|form| form.name == *chosen).unwrap_or(&forms[0]);
    let TextForm { name, file_name, text } = form.clone();
    let names: Vec<_> = forms.iter().map(|form| (form.name, form.name)).collect();
    let on_form = Callback::from(move |picked: String| chosen.set(picked));
    let save_text = {
        let text = text.clone();
        Callback::from(move |()| shell::save_file(file_name, &text))
    };
    let save_picture = |file_name: &'static str| {
        let svg = svg.clone();
        on_saved.reform(move |()| shell::save_file(file_name, &svg))
    };
    let as_text = html! {
        <div class="as-text">
            {select(t.as_text(), &names, name, on_form)}
            <CopyBox {t} label={t.puzzle_text()} {text} />
            <div class="actions">{text_button(t.save_text(), "", save_text)}</div>
        </div>
    };
    html! {
        <>
            <div class="actions">
                <span>{if *is_blank { t.picture_of_clues() } else { t.picture_of_position() }}</span>
                {text_button(t.save_svg(), "", save_picture("sudoku.svg"))}
                {text_button(t.save_png(), "", save_picture("sudoku.png"))}
            </div>
            {folded_group(t.puzzle_text(), as_text)}
        </>
    }
}
