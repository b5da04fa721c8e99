//! Everything that Loshu says, in every language that it speaks.
//!
//! The words are [Fluent](https://projectfluent.org) files, in a folder per language. Each
//! English message is a method of [`Words`], which says it at once, and a constructor of
//! [`Message`], which can be said later in any language. These calls follow the files, and
//! change with them.
//!
//! ```
//! use loshu_words::{Language, Message, Words};
//!
//! let t = Words::english();
//! assert_eq!(t.new_game(), "New game");
//! assert_eq!(t.puzzle_count(1), "1 puzzle");
//!
//! let message = Message::puzzle_count(22);
//! let russian = Words::embedded(Language::from_tag("ru-RU").unwrap());
//! assert_eq!(russian.say(&message), "22 головоломки");
//! ```

#![warn(missing_docs)]

mod catalog;
mod embedded;
mod language;
mod message;
mod nested;
mod span;
mod words;

mod calls {
    #![allow(clippy::too_many_arguments, clippy::wrong_self_convention)]

    use std::fmt::Display;

    use crate::{Message, Number, Words};

    include!(concat!(env!("OUT_DIR"), "/calls.rs"));
}

pub use catalog::Catalog;
pub use language::Language;
pub use message::{Message, Number};
pub use span::Span;
pub use words::{Respelling, Words};
