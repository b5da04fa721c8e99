//! The next classic puzzle of each level, made ahead while the player thinks.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use loshu_engine::{Answer, Request};
use loshu_sudoku::{Grid, Level, Order};

use crate::platform::engine::{self, Job, Reply};
use crate::platform::random_seed;

/// Long enough for the first board to have the network and the processor to itself.
const DELAY_MS: u32 = 1000;

#[derive(Default)]
struct Spares {
    ready: [Option<Box<Grid>>; Level::ALL.len()],
    job: Option<Job>,
}

thread_local! {
    static SPARES: RefCell<Spares> = RefCell::default();
}

pub fn request(order: Order) -> Request {
    Request::Generate { order, seed: random_seed(), first_attempt: 0 }
}

pub fn take(order: Order) -> Option<Grid> {
    let level = order.level.filter(|&level| order == Order::level(level))?;
    SPARES.with_borrow_mut(|spares| spares.ready[level as usize].take()).map(|puzzle| *puzzle)
}

pub fn refill_soon() {
    Timeout::new(DELAY_MS, refill).forget();
}

fn refill() {
    let missing = SPARES.with_borrow(|spares| {
        Level::ALL.into_iter().find(|&level| spares.ready[level as usize].is_none())
    });
    let Some(level) = missing else { return };
    let on_reply = move |reply| {
        if let Reply::Done(Answer::Generated(puzzle)) = reply {
            SPARES.with_borrow_mut(|spares| spares.ready[level as usize] = Some(puzzle));
            refill();
        }
    };
    let job = engine::ask(&request(Order::level(level)), on_reply.into());
    SPARES.with_borrow_mut(|spares| spares.job = Some(job));
}
