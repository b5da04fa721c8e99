//! The settings dialog.

mod backup;
mod state;
mod stored;

use yew::prelude::*;

use crate::components::{Dialog, Icon, choice, folded_group, menu_item, switch};
use crate::platform::address::Page;
use crate::platform::words::added_name;
use crate::store::{Settings, Theme};
use crate::words::{Language, Words};
use backup::BackupButtons;
use state::{Action, Switch};
use stored::StoredData;

#[derive(Properties, Clone, PartialEq)]
pub struct SettingsProps {
    pub t: Words,
    pub settings: Settings,
    pub on_change: Callback<Settings>,
    pub on_close: Callback<()>,
}

#[function_component]
pub fn SettingsDialog(props: &SettingsProps) -> Html {
    let SettingsProps { t, settings, .. } = *props;
    let act = props.on_change.reform(move |action| state::apply(settings, action));
    let row = |row: Switch| {
        switch(label(t, row), row.is_on(settings), act.reform(move |()| Action::Toggle(row)))
    };
    let shows_stored = use_state(|| false);
    let show_stored = |shows| {
        let state = shows_stored.clone();
        Callback::from(move |()| state.set(shows))
    };
    let rare = html! {
        <>
            {for Switch::RARE.map(row)}
            <a class="menu-item" href={Page::EMBED.link()}>{t.embed_title()}</a>
        </>
    };
    html! {
        <Dialog {t} title={t.settings()} on_close={props.on_close.clone()}>
            <div class="menu-group">
                <div class="languages">{languages(t, &act)}</div>
                {themes(t, settings.theme, &act)}
            </div>
            <div class="menu-group">{for Switch::COMMON.map(row)}</div>
            <div class="menu-group">
                <BackupButtons {t} />
                {menu_item(Some(Icon::FOLDER), t.stored_data(), "", show_stored(true))}
            </div>
            {folded_group(t.more_settings(), rare)}
            if *shows_stored {
                <StoredData {t} on_close={show_stored(false)} />
            }
        </Dialog>
    }
}

fn languages(t: Words, act: &Callback<Action>) -> Html {
    // The host's own language comes last. It is the browser's, so choosing it is choosing none.
    let built_in = Language::ALL.iter().position(|language| language.tag() == t.tag());
    let chosen = built_in.unwrap_or(Language::ALL.len());
    let on_choose = act.reform(|index: usize| Action::Language(Language::ALL.get(index).copied()));
    let names: Vec<_> =
        Language::ALL.iter().map(|language| language.own_name()).chain(added_name()).collect();
    choice(t.language(), &names, chosen, on_choose)
}

fn themes(t: Words, current: Option<Theme>, act: &Callback<Action>) -> Html {
    let names = Theme::CHOICES.map(|theme| match theme {
        None => t.automatic(),
        Some(Theme::Light) => t.light(),
        Some(Theme::Dark) => t.dark(),
    });
    let chosen = Theme::CHOICES.iter().position(|&theme| theme == current).unwrap_or_default();
    choice(t.theme(), &names, chosen, act.reform(|index| Action::Theme(Theme::CHOICES[index])))
}

fn label(t: Words, switch: Switch) -> &'static str {
    match switch {
        Switch::ShowTimer => t.show_timer(),
        Switch::AllowClashes => t.allow_clashes(),
        Switch::ShowMistakes => t.show_mistakes(),
        Switch::TidyNotes => t.tidy_notes(),
        Switch::CentreNotes => t.centre_notes(),
        Switch::CellNames => t.name_cells(),
        Switch::DigitFirst => t.digit_first(),
        Switch::Sound => t.sound(),
        Switch::Vibration => t.vibration(),
    }
}
