//! A rectangle of integers, as the route and the magic square use it, and its text forms.
//!
//! ```
//! use loshu_table::{Spot, Table};
//!
//! let table: Table = "1, 2, 3\n4, 5, 6".parse()?;
//! assert_eq!(table[Spot::new(1, 0)], 4);
//! assert_eq!(table.to_string(), "1 2 3\n4 5 6");
//! # Ok::<(), loshu_table::ReadError>(())
//! ```

mod table;
mod text;

pub use table::{Spot, Table};
pub use text::{Flaw, LARGEST_SIDE, ReadError, read_number};
