//! Each technique's title and lesson. They are prose, so they live in `lessons/`, a file per
//! language with a line per technique: `name | title | lesson`.

use loshu_sudoku::Technique;

use crate::Language;

fn field(technique: Technique, language: Language, index: usize) -> &'static str {
    let lessons =
        language.pick(include_str!("../lessons/en.txt"), include_str!("../lessons/ru.txt"));
    let fields =
        lessons.lines().find_map(|line| line.strip_prefix(technique.name())?.strip_prefix(" | "));
    fields.and_then(|fields| fields.split(" | ").nth(index)).unwrap_or_default()
}

pub fn title(technique: Technique, language: Language) -> &'static str {
    field(technique, language, 0)
}

/// What the technique is, and why it works.
pub fn lesson(technique: Technique, language: Language) -> &'static str {
    field(technique, language, 1)
}
