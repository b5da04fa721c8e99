//! The finders: one module per family of techniques. Each reads a position and offers the
//! steps that it sees to a [`Found`].

pub(crate) mod aligned_exclusion;
pub(crate) mod almost_locked;
pub(crate) mod bug;
pub(crate) mod chains;
pub(crate) mod colouring;
pub(crate) mod direct;
pub(crate) mod finned_fish;
pub(crate) mod fish;
pub(crate) mod forcing;
pub(crate) mod intersections;
pub(crate) mod remote_pairs;
pub(crate) mod rule_of_45;
pub(crate) mod singles;
pub(crate) mod strong_links;
pub(crate) mod subsets;
pub(crate) mod sue_de_coq;
pub(crate) mod unique_loops;
pub(crate) mod unique_rectangles;
pub(crate) mod w_wing;
pub(crate) mod wings;

mod combinations;
mod found;
mod graph;

use combinations::small_unions;
pub(crate) use found::{Finder, Flow, Found, GO_ON, all, first};
use found::{Ranking, length_tenths};
