//! A control for each attribute that the chosen puzzle takes.

use loshu_sudoku::{Level, ShapeKind};
use loshu_variants::Family;
use yew::prelude::*;

use super::presets::{self, Preset};
use super::state::{Action, Attribute, Options};
use crate::components::{Icon, icon_button, select, switch, text_field};
use crate::embed::HELPERS;
use crate::games;
use crate::platform::address::Page;
use crate::platform::page::field_value;
use crate::store::Theme;
use crate::words::{Language, SudokuWords, Words};

const MAGIC_LEVELS: &[Level] = &[Level::Novice, Level::Medium, Level::Hard];

/// The choice of puzzle, which is all that a widget needs, and then the rest in folded groups.
pub fn all(t: Words, options: &Options, act: &Callback<Action>) -> Vec<Html> {
    let controls = Controls { t, options, act };
    let group = |(title, controls): (&'static str, Vec<Html>)| {
        html! {
            <details class="fold">
                <summary class="menu-item">{Icon::DOWN.view()}<h3>{title}</h3></summary>
                <div class="options">{for controls}</div>
            </details>
        }
    };
    let groups = [
        (t.builder_days(), controls.days()),
        (t.builder_look(), controls.look()),
        (t.builder_readers(), [controls.readers(), controls.helpers()].concat()),
    ];
    let mut all = vec![html! { <div class="options">{for controls.puzzle()}</div> }];
    all.extend(groups.map(group));
    all
}

struct Controls<'a> {
    t: Words,
    options: &'a Options,
    act: &'a Callback<Action>,
}

impl Controls<'_> {
    fn puzzle(&self) -> Vec<Html> {
        let t = self.t;
        let kinds =
            games::ALL.iter().map(|game| (game.page.name(), (game.title)(t))).collect::<Vec<_>>();
        let mut controls = vec![self.list(t.puzzle(), Attribute::Kind, &kinds)];
        let kind = self.options.get(Attribute::Kind);
        if kind == Page::SUDOKU.name() {
            let shape: ShapeKind = self.options.get(Attribute::Shape).parse().unwrap_or_default();
            controls.extend([self.shapes(), self.levels(shape.levels())]);
        } else if kind == Page::VARIANTS.name() {
            let is_chosen = |family: &&Family| family.name() == self.options.get(Attribute::Shape);
            let family = Family::ALL.iter().find(is_chosen).unwrap_or(&Family::Killer);
            controls.extend([self.families(), self.levels(family.levels())]);
        } else if kind == Page::MAGIC.name() {
            controls.extend([self.levels(MAGIC_LEVELS), self.text(t.order(), Attribute::Size, 1)]);
        } else {
            controls
                .extend([self.levels(&Level::ALL), self.text(t.table_size(), Attribute::Size, 1)]);
        }
        controls.push(self.text(t.own_puzzles(), Attribute::Puzzles, 2));
        controls
    }

    fn days(&self) -> Vec<Html> {
        let t = self.t;
        vec![
            self.toggle(t.daily_puzzle(), Attribute::Daily),
            self.toggle(t.offer_archive(), Attribute::Archive),
            self.text(t.series_address(), Attribute::Src, 1),
            self.text(t.first_day(), Attribute::Start, 1),
        ]
    }

    fn look(&self) -> Vec<Html> {
        let t = self.t;
        let fonts = [
            ("", t.automatic()),
            (presets::SERIF, t.font_serif()),
            (presets::SANS, t.font_sans()),
            (presets::MONOSPACE, t.font_monospace()),
        ];
        let radii = [
            ("", t.automatic()),
            ("0px", t.corners_square()),
            ("4px", t.corners_soft()),
            ("8px", t.corners_rounded()),
            ("16px", t.corners_round()),
        ];
        // Until it is used, a picker shows the light theme's colour.
        let colours = [
            (t.colour_background(), Attribute::Background, "#faf7f0"),
            (t.colour_text(), Attribute::Text, "#23201b"),
            (t.colour_lines(), Attribute::Lines, "#2e2a23"),
            (t.colour_highlight(), Attribute::Highlight, "#fdf0ae"),
            (t.accent_colour(), Attribute::Accent, "#1f57b8"),
        ];
        let presets =
            presets::ALL.iter().enumerate().map(|(index, preset)| self.preset(index, preset));
        let mut controls = vec![html! { <div class="actions">{for presets}</div> }];
        controls
            .extend(colours.map(|(label, attribute, usual)| self.colour(label, attribute, usual)));
        controls.extend([
            self.list(t.font(), Attribute::Font, &fonts),
            self.list(t.corners(), Attribute::Radius, &radii),
            self.themes(),
            self.text(t.widget_title(), Attribute::Title, 1),
            self.text(t.widget_author(), Attribute::Author, 1),
            self.text(t.logo_address(), Attribute::Logo, 1),
        ]);
        controls
    }

    fn preset(&self, index: usize, preset: &Preset) -> Html {
        let is_chosen = presets::SETS.map(|attribute| self.options.get(attribute)) == preset.values;
        let [background, text, ..] = preset.values;
        html! {
            <button
                type="button"
                class="button"
                ~style={format!("background:{background};color:{text}")}
                aria-pressed={is_chosen.to_string()}
                onclick={self.act.reform(move |_| Action::Preset(index))}
            >
                {(preset.name)(self.t)}
            </button>
        }
    }

    fn colour(&self, label: &'static str, attribute: Attribute, usual: &str) -> Html {
        let (is_set, on_set) = (self.options.has(attribute), self.on_set(attribute));
        let value = if is_set { self.options.get(attribute) } else { usual }.to_owned();
        let on_clear = is_set.then(|| on_set.reform(|()| String::new()));
        let onchange = on_set.reform(|event: Event| field_value(&event));
        html! {
            <div class="picker">
                <label class="choice">{label}<input type="color" {value} {onchange} /></label>
                {icon_button(Icon::CROSS, self.t.usual_colour(), None, on_clear)}
            </div>
        }
    }

    fn themes(&self) -> Html {
        let t = self.t;
        let themes = [
            ("", t.automatic()),
            (Theme::name(Some(Theme::Light)), t.light()),
            (Theme::name(Some(Theme::Dark)), t.dark()),
        ];
        // A background decides the theme.
        html! {
            <div hidden={self.options.has(Attribute::Background)}>
                {self.list(t.theme(), Attribute::Theme, &themes)}
            </div>
        }
    }

    fn readers(&self) -> Vec<Html> {
        let t = self.t;
        let mut languages = vec![("", t.automatic())];
        languages
            .extend(Language::ALL.iter().map(|language| (language.tag(), language.own_name())));
        vec![
            self.list(t.language(), Attribute::Language, &languages),
            self.text(t.share_address(), Attribute::ShareUrl, 1),
            self.text(t.result_message(), Attribute::Message, 1),
            self.text(t.result_link_address(), Attribute::MessageUrl, 1),
            self.text(t.result_link_words(), Attribute::MessageLink, 1),
            self.text(t.saved_as(), Attribute::Id, 1),
        ]
    }

    fn helpers(&self) -> Vec<Html> {
        let t = self.t;
        let labels = [t.offer_hints(), t.offer_solve(), t.show_timer()];
        let control = |(helper, label)| {
            switch(
                label,
                self.options.offers(helper),
                self.act.reform(move |()| Action::ToggleHelper(helper)),
            )
        };
        HELPERS.into_iter().zip(labels).map(control).collect()
    }

    fn shapes(&self) -> Html {
        // The classic shape needs no attribute.
        let value = |shape: ShapeKind| if shape == ShapeKind::Classic { "" } else { shape.name() };
        let shapes: Vec<_> =
            ShapeKind::ALL.iter().map(|&shape| (value(shape), self.t.shape(shape))).collect();
        self.list(self.t.shape_label(), Attribute::Shape, &shapes)
    }

    fn families(&self) -> Html {
        let t = self.t;
        let name = |family: &Family| t.text_of(family.title().key()).unwrap_or(family.name());
        let mut entries = vec![("", t.player_chooses())];
        entries.extend(Family::ALL.iter().map(|family| (family.name(), name(family))));
        self.list(t.shape_label(), Attribute::Shape, &entries)
    }

    fn levels(&self, levels: &[Level]) -> Html {
        let mut entries = vec![("", self.t.player_chooses())];
        entries.extend(levels.iter().map(|&level| (level.name(), self.t.level(level))));
        self.list(self.t.level_label(), Attribute::Level, &entries)
    }

    fn toggle(&self, label: &'static str, attribute: Attribute) -> Html {
        switch(
            label,
            self.options.has(attribute),
            self.act.reform(move |()| Action::Toggle(attribute)),
        )
    }

    fn list(
        &self,
        label: &'static str,
        attribute: Attribute,
        entries: &[(&'static str, &'static str)],
    ) -> Html {
        select(label, entries, self.options.get(attribute), self.on_set(attribute))
    }

    fn text(&self, label: &'static str, attribute: Attribute, lines: usize) -> Html {
        text_field(label, self.options.get(attribute), lines, self.on_set(attribute))
    }

    fn on_set(&self, attribute: Attribute) -> Callback<String> {
        self.act.reform(move |value| Action::Set(attribute, value))
    }
}
