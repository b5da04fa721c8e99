//! The one grid of the app, after the ARIA grid pattern. It knows no rules: cells go in,
//! events come out.

mod cell;

use gloo::events::EventListener;
use loshu_table::{Spot, Table};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use crate::platform::keys::{self, Key};
use cell::Cell;
pub use cell::{CellView, Note, spot_of};

/// The typing field always holds this, because phones report no Backspace in an empty field.
const FILLER: &str = " ";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GridEvent {
    /// A pointer went down on a cell.
    Press(Spot),
    /// The same with Shift, Ctrl or Cmd held.
    Toggle(Spot),
    /// The pointer came up where it went down.
    Tap,
    /// The pressed pointer entered another cell, or the keyboard moved with Shift held.
    Drag(Spot),
    /// The keyboard moved the cursor.
    Step(Spot),
    Key(Key),
}

#[derive(Properties, PartialEq)]
pub struct GridProps {
    pub label: AttrValue,
    pub class: &'static str,
    pub cells: Table<CellView>,
    /// `None` lets the grid keep its own cursor.
    #[prop_or_default]
    pub cursor: Option<Spot>,
    /// A grid with a listener is the page's board, and takes keys that no control wants.
    #[prop_or_default]
    pub on_event: Option<Callback<GridEvent>>,
    /// SVG drawn over the cells, one unit to a cell.
    #[prop_or_default]
    pub overlay: Html,
    /// Focus a text field instead of the cell, which raises a phone's keyboard.
    #[prop_or_default]
    pub typing: bool,
    /// The keyboard that it raises has letters.
    #[prop_or_default]
    pub types_letters: bool,
    #[prop_or_default]
    pub selects_many: bool,
    /// When the cells are a window on a larger table: where they begin, and its last spot.
    #[prop_or_default]
    pub origin: Spot,
    #[prop_or_default]
    pub last: Option<Spot>,
}

impl GridProps {
    fn last(&self) -> Spot {
        self.last.unwrap_or(self.cells.last())
    }
}

pub enum Input {
    Down(PointerEvent),
    Move(PointerEvent),
    Click(MouseEvent),
    Key(KeyboardEvent),
    Typed,
}

pub struct Grid {
    root: NodeRef,
    field: NodeRef,
    /// It follows the page's cursor, but leads it while quick keys outrun the drawing.
    own_cursor: Spot,
    dragged_over: Option<Spot>,
    wants_focus: bool,
    _stray_keys: Option<EventListener>,
}

impl Component for Grid {
    type Message = Input;
    type Properties = GridProps;

    fn create(ctx: &Context<Self>) -> Self {
        let on_key = ctx.link().callback(Input::Key);
        Self {
            root: NodeRef::default(),
            field: NodeRef::default(),
            own_cursor: ctx.props().cursor.unwrap_or_default(),
            dragged_over: None,
            wants_focus: false,
            _stray_keys: ctx.props().on_event.is_some().then(|| keys::listen_for_strays(on_key)),
        }
    }

    fn update(&mut self, ctx: &Context<Self>, input: Input) -> bool {
        let props = ctx.props();
        let event = match input {
            Input::Down(event) => self.press(&event),
            Input::Move(event) => self.drag(&event),
            Input::Click(event) => {
                // Phones raise their keyboard only from a click.
                self.focus(props);
                // Assistive technology clicks without a pointer.
                let spot = spot_of(&event);
                if let Some(on_event) = props.on_event.as_ref().filter(|_| event.detail() == 0) {
                    spot.into_iter().for_each(|spot| on_event.emit(GridEvent::Press(spot)));
                }
                spot.map(|_| GridEvent::Tap)
            }
            Input::Key(event) => keys::read(&event).map(|key| match self.interpret(props, key) {
                GridEvent::Step(spot) if event.shift_key() => GridEvent::Drag(spot),
                other => other,
            }),
            Input::Typed => self.take_typed().map(GridEvent::Key),
        };
        let Some(event) = event else { return false };
        if let GridEvent::Press(spot)
        | GridEvent::Toggle(spot)
        | GridEvent::Drag(spot)
        | GridEvent::Step(spot) = event
        {
            (self.own_cursor, self.wants_focus) = (spot, true);
        }
        if let Some(on_event) = &props.on_event {
            on_event.emit(event);
        }
        self.wants_focus
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, link) = (ctx.props(), ctx.link());
        let (rows, columns, cursor) =
            (props.cells.rows(), props.cells.columns(), self.cursor(props));
        let Spot { row: top, column: left } = props.origin;
        let tab_stop = Spot::new(
            cursor.row.clamp(top, top + rows - 1),
            cursor.column.clamp(left, left + columns - 1),
        );
        let row = |(row, views): (usize, &[CellView])| {
            let cell = |(column, view): (usize, &CellView)| {
                let spot = Spot::new(top + row, left + column);
                html! { <Cell {spot} view={view.clone()} is_tab_stop={spot == tab_stop && !props.typing} /> }
            };
            html! { <div role="row">{for views.iter().enumerate().map(cell)}</div> }
        };
        let onkeydown = link.batch_callback(|event: KeyboardEvent| {
            keys::claim(&event).then_some(Input::Key(event))
        });
        let variables = format!("--rows:{rows};--columns:{columns}");
        // Set on the grid itself, these would restyle every cell at each step of the cursor.
        let field_place = format!("--row:{};--column:{}", cursor.row, cursor.column);
        html! {
            <div ref={&self.root} class={format!("grid {}", props.class)} ~style={variables} {onkeydown}>
                <div role="grid" aria-label={&props.label} aria-multiselectable={props.selects_many.then_some("true")}
                    onpointerdown={link.callback(Input::Down)} onpointermove={link.callback(Input::Move)}
                    onclick={link.callback(Input::Click)}>
                    {for props.cells.lines().enumerate().map(row)}
                </div>
                <svg viewBox={format!("{left} {top} {columns} {rows}")} aria-hidden="true">{props.overlay.clone()}</svg>
                if props.typing {
                    <input ref={&self.field} inputmode={if props.types_letters { "text" } else { "numeric" }} autocomplete="off" value={FILLER} ~style={field_place}
                        aria-label={props.cells[cursor].label.clone()} oninput={link.callback(|_| Input::Typed)} />
                }
            </div>
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, before: &GridProps) -> bool {
        let props = ctx.props();
        self.own_cursor = props.cursor.unwrap_or(self.own_cursor);
        let has_focus = self
            .root
            .cast::<Element>()
            .is_some_and(|root| root.matches(":focus-within") == Ok(true));
        self.wants_focus |= props.typing != before.typing
            || has_focus && (props.cursor, props.origin) != (before.cursor, before.origin);
        true
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.wants_focus) {
            self.focus(ctx.props());
        }
    }
}

impl Grid {
    fn cursor(&self, props: &GridProps) -> Spot {
        let (cursor, last) = (self.own_cursor, props.last());
        Spot::new(cursor.row.min(last.row), cursor.column.min(last.column))
    }

    fn press(&mut self, event: &PointerEvent) -> Option<GridEvent> {
        let is_plain = event.is_primary() && event.button() == 0;
        self.dragged_over = spot_of(event).filter(|_| is_plain);
        // A touch is captured by the cell it began in; a drag needs the cell under the finger.
        let _ = event.target_dyn_into::<Element>()?.release_pointer_capture(event.pointer_id());
        let extends = event.shift_key() || event.ctrl_key() || event.meta_key();
        self.dragged_over.map(if extends { GridEvent::Toggle } else { GridEvent::Press })
    }

    fn drag(&mut self, event: &PointerEvent) -> Option<GridEvent> {
        let last = self.dragged_over.take().filter(|_| event.buttons() == 1)?;
        let spot = *self.dragged_over.insert(spot_of(event).unwrap_or(last));
        (spot != last).then_some(GridEvent::Drag(spot))
    }

    fn interpret(&self, props: &GridProps, key: Key) -> GridEvent {
        let (Spot { row, column }, last) = (self.cursor(props), props.last());
        GridEvent::Step(match key {
            Key::Arrow { down, right } => Spot::new(
                row.saturating_add_signed(down).min(last.row),
                column.saturating_add_signed(right).min(last.column),
            ),
            Key::Edge { end, whole_grid } => {
                let corner = if end { last } else { Spot::default() };
                Spot::new(if whole_grid { corner.row } else { row }, corner.column)
            }
            key => return GridEvent::Key(key),
        })
    }

    fn take_typed(&self) -> Option<Key> {
        let field = self.field.cast::<HtmlInputElement>()?;
        let typed = field.value();
        field.set_value(FILLER);
        match typed.bytes().find(u8::is_ascii_alphanumeric) {
            Some(digit @ b'0'..=b'9') => Some(Key::Digit { number: digit - b'0', shifted: false }),
            Some(letter) => Some(Key::Letter(letter.to_ascii_lowercase().into())),
            None => typed.is_empty().then_some(Key::Erase),
        }
    }

    fn focus(&self, props: &GridProps) {
        let selector = format!("[data-cell={}]", cell::name(self.cursor(props)));
        let cell = || self.root.cast::<Element>()?.query_selector(&selector).ok()?;
        if let Some(target) = self.field.cast::<Element>().or_else(cell) {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            let _ = target.unchecked_ref::<HtmlElement>().focus_with_options(&options);
        }
    }
}

/// For an overlay: a line through the centres of the cells.
pub fn path_through(class: &'static str, spots: &[Spot]) -> Html {
    let points: String =
        spots.iter().map(|spot| format!("{}.5,{}.5 ", spot.column, spot.row)).collect();
    html! { <polyline {class} {points} /> }
}
