use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::names::{UnknownName, by_name};

/// Difficulty on Sudoku Explainer's scale, from 1.0 to 9.4, and `9.5+` for all beyond.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating(pub(crate) u8);

impl Rating {
    /// Harder than the rater's techniques reach.
    pub(crate) const BEYOND: Self = Self(95);

    pub const fn from_tenths(tenths: u8) -> Self {
        if tenths < Self::BEYOND.0 { Self(tenths) } else { Self::BEYOND }
    }

    pub const fn tenths(self) -> u8 {
        self.0
    }

    pub fn level(self) -> Level {
        Level::ALL.into_iter().find(|level| self <= level.ceiling()).unwrap_or(Level::Master)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let more = if *self >= Self::BEYOND { "+" } else { "" };
        write!(f, "{}.{}{more}", self.0 / 10, self.0 % 10)
    }
}

/// A band of ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    Novice,
    Medium,
    Hard,
    Expert,
    Master,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Novice, Self::Medium, Self::Hard, Self::Expert, Self::Master];

    /// The lower-case name used in links, saves and the command.
    pub fn name(self) -> &'static str {
        ["novice", "medium", "hard", "expert", "master"][self as usize]
    }

    /// The highest rating that the generator delivers for this level.
    pub(crate) fn ceiling(self) -> Rating {
        Rating([15, 28, 44, 70, 90][self as usize])
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        by_name(&Self::ALL, Self::name, name)
    }
}
