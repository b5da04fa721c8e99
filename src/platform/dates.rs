//! Dates in the player's language, as the browser writes them.

use js_sys::{Date, JSON};
use loshu_game::Day;

use super::{clock, page};

#[derive(Clone, Copy)]
pub enum Style {
    /// Like "25 December", with the year if that is not this one.
    Date,
    /// Like "Friday 25 December".
    WeekdayAndDate,
    /// Like "December 2026".
    Month,
    /// Like "F".
    WeekdayLetter,
}

/// `language` is a tag like `en`.
pub fn write(day: Day, language: &str, style: Style) -> String {
    let year = if day.year == clock::today().year { "" } else { r#","year":"numeric""# };
    let options = match style {
        Style::Date => format!(r#"{{"day":"numeric","month":"long"{year}}}"#),
        Style::WeekdayAndDate => {
            format!(r#"{{"weekday":"long","day":"numeric","month":"long"{year}}}"#)
        }
        Style::Month => r#"{"month":"long","year":"numeric"}"#.to_owned(),
        Style::WeekdayLetter => r#"{"weekday":"narrow"}"#.to_owned(),
    };
    // The browser's own variety of the language knows whether the day or the month comes first.
    let regional = page::preferred_languages().find(|tag| tag.split('-').next() == Some(language));
    let date = Date::new_with_year_month_day(day.year, day.month as i32 - 1, day.day as i32);
    let options = JSON::parse(&options).unwrap_or_default();
    let text: String =
        date.to_locale_date_string(regional.as_deref().unwrap_or(language), &options).into();
    // French has "1er janvier", but browsers write "1 janvier".
    if language == "fr" && day.day == 1 { text.replacen("1 ", "1er ", 1) } else { text }
}
