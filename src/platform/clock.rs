use loshu_game::Day;

/// Milliseconds on a clock that never goes back.
pub fn now() -> u64 {
    gloo::utils::window().performance().map_or(0, |performance| performance.now() as u64)
}

/// Milliseconds since 1970.
pub fn date() -> u64 {
    js_sys::Date::now() as u64
}

/// The local calendar day of a moment, given in milliseconds since 1970.
pub fn day_of(date: u64) -> Day {
    let date = js_sys::Date::new(&(date as f64).into());
    Day { year: date.get_full_year(), month: date.get_month() + 1, day: date.get_date() }
}

pub fn today() -> Day {
    day_of(date())
}
