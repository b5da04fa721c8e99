//! The editor's dialogs.

use loshu_editor::{Count, SIZES, Sketch};
use loshu_sudoku::{Digit, Symmetry};
use loshu_table::Table;
use loshu_variants::Kind;
use yew::prelude::*;

use super::advice::Request;
use super::drafts::{self, Draft};
use super::kits::{self, KITS, Kit};
use super::state::{Action, Sheet};
use super::view::Scene;
use super::{Message, handout, remarks};
use crate::components::{
    DeleteButton, Dialog, Icon, Patch, Thumbnail, folded_group, keep_focus, menu_item, message,
    select,
};
use crate::games::sudoku::cells::cell_at;
use crate::games::sudoku::importer::{Destination, Importer};
use crate::platform::clock;
use crate::platform::dates::{self, Style};
use crate::words::Words;

const SIZE_NAMES: [&str; SIZES.len()] = ["4×4", "5×5", "6×6", "7×7", "8×8", "9×9", "16×16"];

/// Each with its name, and its title.
fn symmetries(t: Words) -> [(&'static str, &'static str); 5] {
    [
        ("none", t.edit_no_symmetry()),
        ("half-turn", t.edit_half_turn()),
        ("quarter-turn", t.edit_quarter_turn()),
        ("mirror", t.edit_mirror()),
        ("diagonal", t.edit_diagonal_mirror()),
    ]
}

pub fn dialog(scene: &Scene) -> Html {
    let t = scene.t;
    let (title, content) = match scene.editor.sheet {
        None | Some(Sheet::Print | Sheet::Import(_)) => return Html::default(),
        Some(Sheet::Tools) => (t.edit_tools(), tools(scene)),
        Some(Sheet::Grid) => (t.edit_grid(), grid(scene)),
        Some(Sheet::Menu) => (t.more(), menu(scene)),
        Some(Sheet::Drafts) => (t.edit_drafts(), draft_list(scene)),
        Some(Sheet::Link) => (t.share(), handout::link(scene)),
        Some(Sheet::Embed) => (t.edit_embed(), handout::snippet(scene)),
        Some(Sheet::Collect) => (t.edit_collect(), handout::collect(scene)),
    };
    html! { <Dialog key={title} {t} {title} on_close={scene.show(None)}>{content}</Dialog> }
}

/// It takes what is pasted or dropped, so it is there whatever else is on show.
pub fn importer(scene: &Scene) -> Html {
    let open_for = match scene.editor.sheet {
        Some(Sheet::Import(shape)) => Some(shape),
        _ => None,
    };
    let on_show = scene.on(|shape: Option<_>| Action::Show(shape.map(Sheet::Import)));
    html! { <div><Importer t={scene.t} destination={Destination::Editor} {open_for} {on_show} /></div> }
}

/// A wide screen has it beside the board as well.
pub fn tool_list(scene: &Scene) -> Html {
    let row = |kit: &Kit| {
        let ((name, detail), first) = ((kit.words)(scene.t), kit.tools[0]);
        let is_current = kit.tools.contains(&scene.editor.pen.tool);
        html! {
            <button
                type="button"
                class="menu-item"
                aria-current={is_current.then_some("true")}
                onclick={scene.on(move |_| Action::Take(first))}
            >
                {kits::icon(first).view()}
                <span>{name}{" "}<small>{detail}</small></span>
                <kbd aria-hidden="true">{kit.key.to_ascii_uppercase()}</kbd>
            </button>
        }
    };
    html! { <div class="menu-group kits" onmousedown={keep_focus}>{for KITS.iter().map(row)}</div> }
}

fn tools(scene: &Scene) -> Html {
    html! { <>{tool_list(scene)}<p class="quiet by-keys">{scene.t.edit_keys()}</p></> }
}

fn size_name(size: usize) -> &'static str {
    SIZE_NAMES[SIZES.iter().position(|&own| own == size).unwrap_or_default()]
}

fn grid(scene: &Scene) -> Html {
    let (t, sketch) = (scene.t, scene.editor.sketch());
    let on_size = scene.send.reform(|name: String| {
        let size = SIZES.into_iter().find(|&size| size_name(size) == name);
        Message::Open(
            Draft::new(size.and_then(Sketch::blank).unwrap_or_default()),
            Some(Sheet::Grid),
        )
    });
    let symmetries = symmetries(t);
    let kept = symmetries.iter().find(|(name, _)| name.parse().ok() == Some(scene.editor.symmetry));
    let on_symmetry = scene.on(|name: String| Action::Keep(name.parse().unwrap_or(Symmetry::None)));
    let rule = |kind: Kind| {
        let statement = loshu_variants::Rule::new(kind, [], None).statement(sketch.size());
        let onchange = scene.on(move |_| Action::Toggle(kind));
        // The two have one name.
        let slant = match kind {
            Kind::FallingDiagonal => " ↘",
            Kind::RisingDiagonal => " ↗",
            _ => "",
        };
        html! {
            <label class="switch">
                <span>{t.say(&kind.title())}{slant}{" "}<small class="quiet">{t.say(&statement)}</small></span>
                <input type="checkbox" role="switch" checked={sketch.has(kind)} {onchange} />
            </label>
        }
    };
    html! {
        <>
            {select(t.edit_size(), &SIZE_NAMES.map(|name| (name, name)), size_name(sketch.size()), on_size)}
            if !sketch.is_blank() {
                <small class="quiet">{t.edit_size_help()}</small>
            }
            {select(t.edit_symmetry(), &symmetries, kept.map_or("", |(name, _)| name), on_symmetry)}
            <div class="grid-rules">
                {folded_group(t.edit_grid_rules(), sketch.grid_rules().into_iter().rev().map(rule).collect())}
            </div>
        </>
    }
}

fn menu(scene: &Scene) -> Html {
    let (t, editor) = (scene.t, scene.editor);
    let show = |icon, label, sheet| menu_item(Some(icon), label, "", scene.show(Some(sheet)));
    let ask = |icon, label, request| {
        menu_item(Some(icon), label, "", scene.act(move || Action::Ask(Some(request))))
    };
    let size = editor.sketch().size();
    let on_new = scene
        .send
        .reform(move |()| Message::Open(Draft::new(Sketch::blank(size).unwrap_or_default()), None));
    html! {
        <>
            if editor.advice.has_several() || editor.sketch().is_blank() {
                <div class="menu-group">
                    {menu_item(Some(Icon::BULB), t.edit_suggest(), "", remarks::suggest(scene))}
                    if editor.advice.has_several() {
                        {ask(Icon::CHECK, t.edit_find_typo(), Request::Typo)}
                        {ask(Icon::EYE, t.edit_show_differences(), Request::Differences)}
                    }
                </div>
            } else if editor.advice.count() == Some(Count::Exactly(1)) {
                <div class="menu-group">
                    {ask(Icon::MINUS, t.edit_mark_spare(), Request::Spare)}
                    {ask(Icon::EYE, t.edit_show_solution(), Request::Solution)}
                </div>
            }
            if editor.is_puzzle() {
                <div class="menu-group tiles">
                    {show(Icon::SHARE, t.share(), Sheet::Link)}
                    {show(Icon::new("m8.5 7-5 5 5 5M15.5 7l5 5-5 5"), t.edit_embed(), Sheet::Embed)}
                    {show(Icon::PRINTER, t.print(), Sheet::Print)}
                </div>
            }
            <div class="menu-group">
                if editor.is_puzzle() {
                    {show(Icon::LIST, t.edit_collect(), Sheet::Collect)}
                }
                {menu_item(Some(Icon::PLUS), t.edit_new(), "", on_new)}
                {show(Icon::FOLDER, t.edit_drafts(), Sheet::Drafts)}
            </div>
        </>
    }
}

fn draft_list(scene: &Scene) -> Html {
    let (t, drafts) = (scene.t, drafts::all());
    let row = |draft: &Draft| {
        let (opened, id) = (draft.clone(), draft.id.clone());
        let onclick = scene.send.reform(move |_| Message::Open(opened.clone(), None));
        let on_delete = scene.send.reform(move |()| Message::Discard(id.clone()));
        let is_current = (draft.id == scene.id).then_some("true");
        let date = dates::write(clock::day_of(draft.changed_at), t.tag(), Style::Date);
        html! {
            <div class="saved-game" key={draft.id.clone()}>
                <button type="button" class="menu-item" aria-current={is_current} {onclick}>
                    {thumbnail(&draft.sketch).view()}
                    <span>
                        {size_name(draft.sketch.size())}{" · "}{t.edit_clue_count(draft.sketch.clues().len())}{" "}
                        <small>{date}</small>
                    </span>
                </button>
                <DeleteButton {t} label={t.edit_delete()} question={t.edit_really_delete()} {on_delete} />
            </div>
        }
    };
    html! {
        <>
            if drafts.is_empty() {
                {message("quiet", t.edit_no_drafts(), Html::default())}
            }
            <div>{for drafts.iter().map(row)}</div>
        </>
    }
}

fn thumbnail(sketch: &Sketch) -> Thumbnail {
    let size = sketch.size();
    let patch = |spot| match cell_at(spot) {
        cell if sketch.given(cell).is_some() => Patch::Given,
        cell if sketch.rules().iter().any(|rule| rule.cells.first() == Some(&cell)) => {
            Patch::Written
        }
        _ => Patch::Blank,
    };
    let regions =
        Table::from_fn(size, size, |spot| sketch.region(cell_at(spot)).map(Digit::number));
    Thumbnail { regions: Some(regions), ..Thumbnail::square(size, patch) }
}
