//! One language's messages, read from Fluent text.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::nested;

/// A language's messages, on their way to being [`Words`](crate::Words).
pub struct Catalog {
    pub(crate) tag: String,
    bundle: FluentBundle<FluentResource>,
}

impl Catalog {
    /// An empty catalog, with the plural rules of the language `tag`.
    pub fn new(tag: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        bundle.add_function("SAY", nested::say).ok();
        bundle.add_function("CAPITALISE", nested::capitalise).ok();
        Self { tag: tag.to_owned(), bundle }
    }

    /// Adds the messages of a Fluent text, over any with the same keys. One with a syntax
    /// error is left out, and its first line is returned.
    pub fn add(&mut self, source: &str) -> Vec<String> {
        let source = source.trim_start_matches('\u{feff}').to_owned();
        let (resource, errors) = match FluentResource::try_new(source) {
            Ok(resource) => (resource, Vec::new()),
            Err(readable_and_errors) => readable_and_errors,
        };
        let entries = errors.into_iter().filter_map(|error| resource.source().get(error.slice?));
        let left_out =
            entries.filter_map(|entry| entry.lines().next().map(str::to_owned)).collect();
        self.bundle.add_resource_overriding(resource);
        left_out
    }

    pub(crate) fn format(&self, key: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = self.bundle.get_message(key)?.value()?;
        // An option that nobody gave counts as an error, but only picks the default variant.
        let mut errors = Vec::new();
        Some(self.bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned())
    }
}
