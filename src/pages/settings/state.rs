//! What the dialog's controls do to the settings.

use crate::store::{Settings, Theme};
use crate::words::Language;

/// The dialog's switches. Settings are stored so that all are false at first, so the two that
/// start on are the opposites of their fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    ShowTimer,
    AllowClashes,
    ShowMistakes,
    TidyNotes,
    CentreNotes,
    DigitFirst,
    CellNames,
    Sound,
    Vibration,
}

impl Switch {
    pub const COMMON: [Self; 4] =
        [Self::ShowTimer, Self::Sound, Self::ShowMistakes, Self::AllowClashes];
    /// These are one level down.
    pub const RARE: [Self; 5] =
        [Self::TidyNotes, Self::DigitFirst, Self::CentreNotes, Self::CellNames, Self::Vibration];

    pub fn is_on(self, settings: Settings) -> bool {
        match self {
            Self::ShowTimer => !settings.hide_timer,
            Self::AllowClashes => settings.allow_clashes,
            Self::ShowMistakes => settings.show_mistakes,
            Self::TidyNotes => !settings.keep_notes,
            Self::CentreNotes => settings.centre_notes,
            Self::DigitFirst => settings.digit_first,
            Self::CellNames => settings.cell_names,
            Self::Sound => settings.sound,
            Self::Vibration => settings.vibration,
        }
    }
}

pub enum Action {
    /// `None` follows the browser.
    Language(Option<Language>),
    /// `None` follows the system.
    Theme(Option<Theme>),
    Toggle(Switch),
}

pub fn apply(mut settings: Settings, action: Action) -> Settings {
    match action {
        Action::Language(language) => settings.language = language,
        Action::Theme(theme) => settings.theme = theme,
        Action::Toggle(switch) => {
            let field = match switch {
                Switch::ShowTimer => &mut settings.hide_timer,
                Switch::AllowClashes => &mut settings.allow_clashes,
                Switch::ShowMistakes => &mut settings.show_mistakes,
                Switch::TidyNotes => &mut settings.keep_notes,
                Switch::CentreNotes => &mut settings.centre_notes,
                Switch::DigitFirst => &mut settings.digit_first,
                Switch::CellNames => &mut settings.cell_names,
                Switch::Sound => &mut settings.sound,
                Switch::Vibration => &mut settings.vibration,
            };
            *field = !*field;
        }
    }
    settings
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all() -> impl Iterator<Item = Switch> {
        Switch::COMMON.into_iter().chain(Switch::RARE)
    }

    #[test]
    fn the_timer_and_the_tidying_of_notes_start_on() {
        let on: Vec<_> = all().filter(|switch| switch.is_on(Settings::default())).collect();
        assert_eq!(on, [Switch::ShowTimer, Switch::TidyNotes]);
    }

    #[test]
    fn each_switch_moves_itself_and_nothing_else() {
        let before = Settings { typing: true, theme: Some(Theme::Dark), ..Settings::default() };
        for switch in all() {
            let after = apply(before, Action::Toggle(switch));
            let moved: Vec<_> =
                all().filter(|other| other.is_on(after) != other.is_on(before)).collect();
            assert_eq!(moved, [switch]);
            assert_eq!(apply(after, Action::Toggle(switch)), before);
        }
    }
}
