//! The browser, behind small safe functions.

pub mod address;
pub mod clock;
pub mod dates;
pub mod feedback;
pub mod focus;
pub mod geometry;
pub mod history;
pub mod intake;
pub mod keys;
pub mod lazy;
pub mod page;
pub mod scroll;
pub mod shell;
pub mod storage;
pub mod style;
pub mod widget_events;
pub mod words;
pub mod worker;

/// A seed from the system's entropy, or from the clock where that is refused.
pub fn random_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| clock::date())
}
