//! The handle that says messages.

use std::fmt;
use std::sync::{Mutex, OnceLock, PoisonError};

use fluent_bundle::{FluentArgs, FluentValue};

use crate::calls::COUNT;
use crate::message::Value;
use crate::nested::{Nested, Options};
use crate::{Catalog, Message, Span, span};

/// What is said for a message that has not been loaded.
const PENDING: &str = "…";

/// Fluent's numbers are floats, which are exact up to here.
const LARGEST_EXACT: u64 = 1 << f64::MANTISSA_DIGITS;

/// A language, ready to speak. Handles are equal when they are copies of one another.
#[derive(Clone, Copy)]
pub struct Words(&'static Speaker, Option<&'static Respelling>);

/// Other symbols for a puzzle's digits, such as 0 to F for 1 to G.
#[derive(Debug, PartialEq, Eq)]
pub struct Respelling {
    /// The usual symbols.
    pub from: &'static str,
    /// What is written for each, in the same order.
    pub to: &'static str,
}

struct Speaker {
    catalog: Catalog,
    fallback: Option<Words>,
    /// The messages without arguments that have been said, by their places in English.
    said: Vec<OnceLock<String>>,
    /// Those that have been asked for by their keys.
    looked_up: Mutex<Vec<(String, &'static str)>>,
}

impl Words {
    /// `fallback` says whatever the catalog lacks. The catalog is never freed, so make a
    /// language's words once and copy the handle.
    pub fn new(catalog: Catalog, fallback: Option<Self>) -> Self {
        let said = vec![OnceLock::new(); COUNT];
        let looked_up = Mutex::default();
        Self(Box::leak(Box::new(Speaker { catalog, fallback, said, looked_up })), None)
    }

    /// The same language, with every argument whose name ends in `digit` written in other symbols.
    pub fn with_respelling(self, respelling: Option<&'static Respelling>) -> Self {
        Self(self.0, respelling)
    }

    /// Digits in the usual symbols, as this handle writes them.
    pub fn respell(self, digits: &str) -> String {
        let Some(Respelling { from, to }) = self.1 else { return digits.to_owned() };
        let other = |symbol| from.chars().zip(to.chars()).find(|&(usual, _)| usual == symbol);
        digits.chars().map(|symbol| other(symbol).map_or(symbol, |(_, other)| other)).collect()
    }

    /// The language's tag, such as `ru`.
    pub fn tag(self) -> &'static str {
        &self.0.catalog.tag
    }

    /// The message in this language, or else wholly in the fallback's. One that neither has
    /// loaded is an ellipsis.
    pub fn say(self, message: &Message) -> String {
        span::plain(self.say_with(message, &Options::new()))
    }

    /// What [`Self::say`] says, cut where a term or a cell's name begins or ends.
    pub fn spans(self, message: &Message) -> Vec<Span> {
        span::split(&self.say_with(message, &Options::new()))
    }

    /// The message with this key, if there is one, said without arguments.
    pub fn text_of(self, key: &str) -> Option<&'static str> {
        let mut looked_up = self.0.looked_up.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&(_, text)) = looked_up.iter().find(|(known, _)| known == key) {
            return Some(text);
        }
        let Some(text) = self.0.catalog.format(key, &FluentArgs::new()) else {
            return self.0.fallback?.text_of(key);
        };
        let text = span::plain(text).leak();
        looked_up.push((key.to_owned(), text));
        Some(text)
    }

    pub(crate) fn say_with(self, message: &Message, options: &Options) -> String {
        let mut arguments = FluentArgs::new();
        for (name, value) in options {
            arguments.set(name.as_str(), value.as_str());
        }
        for (name, value) in &message.arguments {
            let value = match value {
                Value::Text(digit) if name.ends_with("digit") => self.respell(digit).into(),
                _ => self.fluent_value(value, options),
            };
            arguments.set(name.as_ref(), value);
        }
        match (self.0.catalog.format(message.key(), &arguments), self.0.fallback) {
            (Some(text), _) => text,
            (None, Some(fallback)) => fallback.with_respelling(self.1).say_with(message, options),
            (None, None) => PENDING.to_owned(),
        }
    }

    fn fluent_value<'a>(self, value: &'a Value, options: &Options) -> FluentValue<'a> {
        match value {
            Value::Text(text) => text.as_str().into(),
            Value::Number(number) if number.unsigned_abs() > LARGEST_EXACT => {
                number.to_string().into()
            }
            Value::Number(number) => number.into(),
            Value::Messages(messages) => {
                let nested =
                    Nested { t: self, messages: messages.clone(), options: options.clone() };
                FluentValue::Custom(Box::new(nested))
            }
        }
    }

    #[inline(never)]
    pub(crate) fn plain(self, index: usize, key: &'static str) -> &'static str {
        self.0.said[index].get_or_init(|| self.say(&Message::new(key)))
    }
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0) && self.1 == other.1
    }
}

impl Eq for Words {}

impl fmt::Debug for Words {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.tag())
    }
}
