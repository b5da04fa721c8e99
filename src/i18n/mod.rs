//! The page's own words. Each message is a method of [`Language`], written with all its
//! translations side by side, so one that is missing doesn't compile.

use serde::{Deserialize, Serialize};

/// Defines messages: `name => "English", "русский";`, or `name(argument: Type) => …` with
/// format strings. Extra format arguments go in brackets after their string.
macro_rules! messages {
    ($($name:ident $(($($argument:ident: $type:ty),*))? =>
        $english:literal $([$($english_extra:expr),*])?,
        $russian:literal $([$($russian_extra:expr),*])?;)*
    ) => {
        impl super::Language {
            $(message!($name $(($($argument: $type),*))?
                [$english $($(, $english_extra)*)?] [$russian $($(, $russian_extra)*)?]);)*
        }
    };
}

macro_rules! message {
    ($name:ident [$english:literal] [$russian:literal]) => {
        pub fn $name(self) -> &'static str {
            match self {
                Self::English => $english,
                Self::Russian => $russian,
            }
        }
    };
    ($name:ident ($($argument:ident: $type:ty),*) [$($english:tt)*] [$($russian:tt)*]) => {
        pub fn $name(self, $($argument: $type),*) -> String {
            match self {
                Self::English => format!($($english)*),
                Self::Russian => format!($($russian)*),
            }
        }
    };
}

mod common;
mod embed;
mod faults;
mod files;
mod keeping;
mod magic;
mod route;
mod shapes;
mod sudoku;
mod tutor;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ru")]
    Russian,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Russian];

    /// For a tag like `ru` or `ru-RU`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split('-').next()?;
        Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }

    /// The first of the browser's language tags that we speak.
    pub fn best_of(mut tags: impl Iterator<Item = String>) -> Self {
        tags.find_map(|tag| Self::from_tag(&tag)).unwrap_or(Self::English)
    }
}

impl From<Language> for loshu_explain::Language {
    fn from(language: Language) -> Self {
        match language {
            Language::English => Self::English,
            Language::Russian => Self::Russian,
        }
    }
}

/// The English form for `count` things.
fn one_or_more(count: u64, one: &'static str, more: &'static str) -> &'static str {
    if count == 1 { one } else { more }
}

/// The Russian form for `count` things, given those for 1, 2 and 5.
fn one_few_many(count: u64, [one, few, many]: [&'static str; 3]) -> &'static str {
    match (count % 10, count % 100) {
        (_, 11..=14) => many,
        (1, _) => one,
        (2..=4, _) => few,
        _ => many,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn russian_plurals() {
        let forms = [0, 1, 2, 5, 11, 12, 21, 22, 111].map(|n| one_few_many(n, ["1", "2", "5"]));
        assert_eq!(forms.concat(), "512555125");
    }

    #[test]
    fn the_first_known_language_wins() {
        let best = |tags: &[&str]| Language::best_of(tags.iter().map(|tag| tag.to_string()));
        assert_eq!(best(&["de", "ru-RU", "en"]), Language::Russian);
        assert_eq!(best(&["rup"]), Language::English);
    }
}
