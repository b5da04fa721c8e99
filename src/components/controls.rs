//! Buttons, switches and messages. They have no state, so they are plain functions.

use yew::prelude::*;

use super::Icon;
use crate::platform::page::{self, closest, field_value};
use crate::words::Words;

pub fn text_button(label: &'static str, class: &'static str, on_press: Callback<()>) -> Html {
    let class = format!("button {class}");
    html! { <button type="button" {class} onclick={on_press.reform(drop)}>{label}</button> }
}

/// For a control that leads to another page.
pub fn visit(link: String) -> Callback<()> {
    Callback::from(move |()| page::go_to(&link))
}

/// Disabled when there is nothing to call. `pressed` makes it a toggle.
pub fn icon_button(
    icon: Icon,
    label: &'static str,
    pressed: Option<bool>,
    on_press: Option<Callback<()>>,
) -> Html {
    labelled_button(icon, "", label, pressed, on_press)
}

/// The same with a word under the icon. `label` is its fuller spoken form.
pub fn labelled_button(
    icon: Icon,
    word: &'static str,
    label: &'static str,
    pressed: Option<bool>,
    on_press: Option<Callback<()>>,
) -> Html {
    // Not `disabled`: that would drop the keyboard focus when the last move is undone.
    html! {
        <button type="button" class="icon-button" aria-label={label} title={label}
            aria-pressed={pressed.map(|pressed| pressed.to_string())}
            aria-disabled={on_press.is_none().then_some("true")}
            onclick={on_press.map(|on_press| on_press.reform(drop))}>
            {icon.view()}
            if !word.is_empty() {
                <span>{word}</span>
            }
        </button>
    }
}

/// A row of a dialog's list.
pub fn menu_item(icon: Option<Icon>, label: &str, detail: &str, on_press: Callback<()>) -> Html {
    html! {
        <button type="button" class="menu-item" onclick={on_press.reform(drop)}>
            {icon.map(Icon::view).unwrap_or_default()}
            <span>{label}{" "}<small>{detail}</small></span>
        </button>
    }
}

/// The last group of a dialog's list, folded away: what few people need.
pub fn folded_group(label: &'static str, rows: Html) -> Html {
    html! {
        <details class="menu-group">
            <summary class="menu-item">{Icon::DOWN.view()}{label}</summary>
            <div class="menu-group">{rows}</div>
        </details>
    }
}

pub fn switch(label: &'static str, checked: bool, on_toggle: Callback<()>) -> Html {
    html! {
        <label class="switch">
            {label}
            <input type="checkbox" role="switch" {checked} onchange={on_toggle.reform(drop)} />
        </label>
    }
}

/// One of a few options, picked by its index.
pub fn choice(
    label: &'static str,
    options: &[&'static str],
    chosen: usize,
    on_choose: Callback<usize>,
) -> Html {
    let option = |(index, &text): (usize, &&'static str)| {
        let onchange = on_choose.reform(move |_| index);
        html! {
            <label><input type="radio" name={label} checked={index == chosen} {onchange} />{text}</label>
        }
    };
    html! {
        <div class="choice" role="radiogroup" aria-label={label}>
            <span aria-hidden="true">{label}</span>
            <div>{for options.iter().enumerate().map(option)}</div>
        </div>
    }
}

/// One of many `(value, text)` options.
pub fn select(
    label: &'static str,
    options: &[(&'static str, &'static str)],
    chosen: &str,
    on_choose: Callback<String>,
) -> Html {
    let option = |&(value, text): &(&'static str, &'static str)| {
        html! { <option {value} selected={value == chosen}>{text}</option> }
    };
    let onchange = on_choose.reform(|event: Event| field_value(&event));
    html! { <label class="choice">{label}<select {onchange}>{for options.iter().map(option)}</select></label> }
}

pub fn keypad(t: Words, digits: std::ops::Range<u8>, on_digit: Callback<u8>) -> Html {
    let key = |digit: u8| {
        html! {
            <button type="button" class="digit" onclick={on_digit.reform(move |_| digit)}>
                <b>{digit.to_string()}</b>
            </button>
        }
    };
    html! { <div class="panel keypad" role="group" aria-label={t.digits()}>{for digits.map(key)}</div> }
}

/// A sentence for the player, with what can be done about it.
pub fn message(tone: &'static str, text: &str, actions: Html) -> Html {
    html! {
        <div class={format!("message {tone}")}>
            <p>{text}</p>
            <div class="actions">{actions}</div>
        </div>
    }
}

/// A title with its buttons beside it, where a phone's fold can't hide them, over more words.
pub fn headed_message(tone: &'static str, title: Html, actions: Html, words: Html) -> Html {
    html! {
        <div class={format!("message headed {tone}")}>
            <div class="heading">{title}{actions}</div>
            {words}
        </div>
    }
}

/// `next` is the button that takes the hint further.
pub fn hint_message(
    t: Words,
    title: Html,
    next: Html,
    on_close: Callback<()>,
    words: Html,
) -> Html {
    let close = icon_button(Icon::CROSS, t.close_hint(), None, Some(on_close));
    html! {
        <div class="message hint">
            <div class="actions">{next}{close}</div>
            <div class="title">{title}</div>
            {words}
        </div>
    }
}

/// For `onmousedown`: a click on a button leaves the focus, and a phone's keyboard, on the board.
pub fn keep_focus(event: MouseEvent) {
    if closest(&event, "button").is_some() {
        event.prevent_default();
    }
}

/// Like `Callback::reform`, for events of which only some mean anything.
pub fn forward<A, B: 'static>(
    to: &Callback<B>,
    meaning: impl Fn(A) -> Option<B> + 'static,
) -> Callback<A> {
    let to = to.clone();
    Callback::from(move |event| {
        if let Some(meant) = meaning(event) {
            to.emit(meant);
        }
    })
}
