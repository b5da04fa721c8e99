//! What the builder decides: the widget's attributes, and which of them a change outdates.

use std::collections::BTreeMap;
use std::ops::RangeBounds;

use serde::{Deserialize, Serialize};

use super::presets;
use crate::embed::HELPERS;
use crate::platform::address::Page;

/// The element's attributes and then its custom properties, in the order of the snippet.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Attribute {
    Kind,
    Id,
    Shape,
    Level,
    Daily,
    Size,
    Puzzles,
    Src,
    Start,
    Archive,
    Title,
    Author,
    Logo,
    ShareUrl,
    Message,
    MessageUrl,
    MessageLink,
    Language,
    Theme,
    Accent,
    Helpers,
    Background,
    Text,
    Lines,
    Highlight,
    Font,
    Radius,
}

impl Attribute {
    fn name(self) -> &'static str {
        match self {
            Self::Kind => "kind",
            Self::Id => "id",
            Self::Shape => "shape",
            Self::Level => "level",
            Self::Daily => "daily",
            Self::Size => "size",
            Self::Puzzles => "puzzles",
            Self::Language => "lang",
            Self::Theme => "theme",
            Self::Accent => "accent",
            Self::Helpers => "helpers",
            Self::Src => "src",
            Self::Start => "start",
            Self::Archive => "archive",
            Self::Title => "title",
            Self::Author => "author",
            Self::Logo => "logo",
            Self::ShareUrl => "share-url",
            Self::Message => "message",
            Self::MessageUrl => "message-url",
            Self::MessageLink => "message-link",
            Self::Background => "background",
            Self::Text => "text",
            Self::Lines => "lines",
            Self::Highlight => "highlight",
            Self::Font => "font",
            Self::Radius => "radius",
        }
    }

    /// The attributes whose values may make no sense once this one changes.
    fn dependants(self) -> &'static [Self] {
        match self {
            Self::Kind => &[
                Self::Shape,
                Self::Level,
                Self::Daily,
                Self::Archive,
                Self::Size,
                Self::Puzzles,
                Self::Src,
            ],
            Self::Shape => &[Self::Level],
            Self::Daily => &[Self::Archive],
            _ => &[],
        }
    }
}

/// How the snippet brings the widget in.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    Script,
    Frame,
}

pub enum Action {
    /// A blank value leaves the attribute out.
    Set(Attribute, String),
    /// An attribute that is either there or not.
    Toggle(Attribute),
    /// An index into [`presets::ALL`].
    Preset(usize),
    /// One of the [`HELPERS`].
    ToggleHelper(&'static str),
    Form(Form),
}

#[derive(Serialize, Deserialize)]
pub struct Options {
    pub form: Form,
    /// As they were typed, and never empty.
    values: Values,
    /// What chose the puzzles of the other kinds, by those. It comes back with its kind.
    #[serde(default)]
    set_aside: BTreeMap<String, Values>,
}

type Values = BTreeMap<Attribute, String>;

impl Default for Options {
    fn default() -> Self {
        Self {
            form: Form::Script,
            values: BTreeMap::from([(Attribute::Kind, Page::SUDOKU.name().to_owned())]),
            set_aside: BTreeMap::new(),
        }
    }
}

impl Options {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Set(Attribute::Kind, kind) => self.change_kind(&kind),
            Action::Set(attribute, value) => self.set(attribute, &value),
            Action::Toggle(attribute) => {
                self.set(attribute, if self.has(attribute) { "" } else { "true" });
                // An archive is of daily puzzles, so the switches must never say otherwise.
                if self.has(Attribute::Archive) {
                    self.set(Attribute::Daily, "true");
                    self.set(Attribute::Archive, "true");
                }
            }
            Action::Preset(index) => {
                for (attribute, value) in presets::SETS.into_iter().zip(presets::ALL[index].values)
                {
                    self.set(attribute, value);
                }
            }
            Action::ToggleHelper(helper) => self.toggle_helper(helper),
            Action::Form(form) => self.form = form,
        }
    }

    /// Empty for an attribute that is left out.
    pub fn get(&self, attribute: Attribute) -> &str {
        self.values.get(&attribute).map_or("", String::as_str)
    }

    pub fn has(&self, attribute: Attribute) -> bool {
        !self.get(attribute).trim().is_empty()
    }

    /// Only the embed script fetches a site's files.
    pub fn has_files(&self) -> bool {
        self.has(Attribute::Src) || self.has(Attribute::Logo)
    }

    pub fn offers(&self, helper: &str) -> bool {
        self.values
            .get(&Attribute::Helpers)
            .is_none_or(|list| list.split(' ').any(|name| name == helper))
    }

    /// The name and the value of each attribute that is set.
    pub fn attributes(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.named(..Attribute::Background)
    }

    /// The same for the custom properties, whose names are without `--loshu-`.
    pub fn look(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.named(Attribute::Background..)
    }

    /// The look as the element's `style`.
    pub fn style(&self) -> String {
        let declarations = self.look().map(|(name, value)| format!("--loshu-{name}: {value}"));
        declarations.collect::<Vec<_>>().join("; ")
    }

    fn named(
        &self,
        range: impl RangeBounds<Attribute>,
    ) -> impl Iterator<Item = (&'static str, &str)> {
        let trimmed =
            self.values.range(range).map(|(attribute, value)| (attribute.name(), value.trim()));
        trimmed.filter(|(_, value)| !value.is_empty())
    }

    fn change_kind(&mut self, kind: &str) {
        let mut chosen = self.values.clone();
        chosen.retain(|attribute, _| Attribute::Kind.dependants().contains(attribute));
        self.set_aside.insert(self.get(Attribute::Kind).to_owned(), chosen);
        self.set(Attribute::Kind, kind);
        self.values.extend(self.set_aside.remove(kind).unwrap_or_default());
    }

    fn set(&mut self, attribute: Attribute, value: &str) {
        for dependant in attribute.dependants() {
            self.values.remove(dependant);
        }
        match value {
            "" => self.values.remove(&attribute),
            value => self.values.insert(attribute, value.to_owned()),
        };
    }

    fn toggle_helper(&mut self, toggled: &str) {
        let is_kept = |&helper: &&str| {
            if helper == toggled { !self.offers(helper) } else { self.offers(helper) }
        };
        let offered: Vec<&str> = HELPERS.into_iter().filter(is_kept).collect();
        if offered.is_empty() {
            self.set(Attribute::Helpers, "none");
        } else if offered == HELPERS {
            // A widget offers them all unless it is told otherwise.
            self.set(Attribute::Helpers, "");
        } else {
            self.set(Attribute::Helpers, &offered.join(" "));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(options: &mut Options, attribute: Attribute, value: &str) {
        options.apply(Action::Set(attribute, value.to_owned()));
    }

    fn attributes(options: &Options) -> Vec<(&str, &str)> {
        options.attributes().collect()
    }

    #[test]
    fn another_kind_sets_aside_what_chose_the_puzzle_and_keeps_the_look() {
        let mut options = Options::default();
        set(&mut options, Attribute::Theme, "dark");
        set(&mut options, Attribute::Shape, "jigsaw");
        set(&mut options, Attribute::Level, "expert");
        options.apply(Action::Toggle(Attribute::Daily));
        assert_eq!(attributes(&options).len(), 5);
        set(&mut options, Attribute::Kind, "magic");
        assert_eq!(attributes(&options), [("kind", "magic"), ("theme", "dark")]);
        set(&mut options, Attribute::Kind, "sudoku");
        assert_eq!((attributes(&options).len(), options.get(Attribute::Shape)), (5, "jigsaw"));
    }

    #[test]
    fn another_shape_drops_the_level_that_it_may_lack() {
        let mut options = Options::default();
        set(&mut options, Attribute::Level, "master");
        set(&mut options, Attribute::Shape, "4x4");
        assert_eq!(attributes(&options), [("kind", "sudoku"), ("shape", "4x4")]);
    }

    #[test]
    fn a_preset_replaces_the_whole_look_and_nothing_else() {
        let mut options = Options::default();
        set(&mut options, Attribute::Title, "Daily");
        options.apply(Action::Preset(1));
        assert!(options.style().starts_with("--loshu-background: #ffffff; --loshu-text: #121212;"));
        options.apply(Action::Preset(0));
        assert_eq!(options.style(), "");
        assert_eq!(attributes(&options), [("kind", "sudoku"), ("title", "Daily")]);
    }

    #[test]
    fn blank_text_is_left_out() {
        let mut options = Options::default();
        set(&mut options, Attribute::Id, " front ");
        set(&mut options, Attribute::Accent, "  ");
        assert_eq!(attributes(&options), [("kind", "sudoku"), ("id", "front")]);
    }

    #[test]
    fn helpers_are_listed_unless_all_or_none_are_offered() {
        let mut options = Options::default();
        for (helper, list) in [
            ("solve", "hints timer"),
            ("hints", "timer"),
            ("timer", "none"),
            ("solve", "solve"),
            ("hints", "hints solve"),
            ("timer", ""),
        ] {
            options.apply(Action::ToggleHelper(helper));
            assert_eq!(options.get(Attribute::Helpers), list);
        }
    }

    #[test]
    fn a_line_break_that_was_typed_last_stays_in_its_field() {
        let mut options = Options::default();
        set(&mut options, Attribute::Puzzles, "1,2/3,4\n");
        assert_eq!(options.get(Attribute::Puzzles), "1,2/3,4\n");
        assert_eq!(attributes(&options)[1], ("puzzles", "1,2/3,4"));
    }
}
