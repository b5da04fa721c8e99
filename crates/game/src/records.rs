//! Finished games, and the statistics drawn from them.

use serde::{Deserialize, Serialize};

use crate::Game;

/// One solved game. Statistics are kept as these, never as counters, so that two tabs or a
/// restored backup can't count a game twice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    pub level: Option<String>,
    pub played_ms: u64,
    pub hints: u32,
    /// Milliseconds since 1970.
    pub solved_at: u64,
}

impl Record {
    /// For a game whose clock has stopped.
    pub fn of(game: &Game, solved_at: u64) -> Self {
        Self {
            level: game.level().map(str::to_owned),
            played_ms: game.played_ms(0),
            hints: game.hints(),
            solved_at,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub solved: usize,
    pub best_ms: u64,
    pub median_ms: u64,
}

impl Summary {
    /// Of one level's games, either those with hints or those without. `None` for no games.
    pub fn of(records: &[Record], level: Option<&str>, hinted: bool) -> Option<Self> {
        let mut times: Vec<u64> = Vec::new();
        for record in
            records.iter().filter(|r| r.level.as_deref() == level && (r.hints > 0) == hinted)
        {
            times.insert(times.partition_point(|&time| time < record.played_ms), record.played_ms);
        }
        let (best_ms, solved) = (*times.first()?, times.len());
        Some(Self {
            solved,
            best_ms,
            median_ms: times[(solved - 1) / 2].midpoint(times[solved / 2]),
        })
    }
}
