//! Which signs mean what, for the shape being read.

use std::borrow::Cow;

use loshu_sudoku::{Digit, Grid, ShapeKind};

use crate::{Cause, Foreign};

const EMPTY_MARKS: &str = ".0_-*xX?";

#[derive(Clone)]
pub struct Dialect {
    pub kind: ShapeKind,
    /// A jigsaw's regions, where a heading gave them.
    regions: String,
}

impl Dialect {
    pub fn new(kind: ShapeKind) -> Self {
        Self { kind, regions: String::new() }
    }

    /// From a comment like `# shape: 6x6`, or `# shape: jigsaw` and its regions.
    pub fn from_heading(comment: &str) -> Option<Result<Self, Cause>> {
        let comment = comment.to_lowercase();
        let mut words = comment.split_once("shape:")?.1.split_whitespace();
        let named = Self::named(words.next()?).unwrap_or(Err(Foreign::OtherShape.into()));
        Some(named.map(|dialect| Self { regions: words.take(9).collect(), ..dialect }))
    }

    /// `None` for a word that names no kind of Sudoku.
    pub fn named(name: &str) -> Option<Result<Self, Cause>> {
        match &*name.to_lowercase() {
            "killer" => Some(Err(Foreign::Killer.into())),
            "windoku" | "hyper" | "samurai" => Some(Err(Foreign::OtherShape.into())),
            name => name.parse().ok().map(Self::new).map(Ok),
        }
    }

    pub fn size(&self) -> usize {
        self.kind.size()
    }

    pub fn digit(&self, symbol: char) -> Option<Digit> {
        Digit::from_symbol(symbol).filter(|&digit| self.kind.digits().contains(digit))
    }

    /// It could stand for a cell. Any of 1 to 9 could, so that a wrong one gets named.
    pub fn is_cell(&self, symbol: char) -> bool {
        symbol.is_ascii_digit() || is_empty_mark(symbol) || self.digit(symbol).is_some()
    }

    pub fn grid(&self, line: &str) -> Result<Grid, Cause> {
        let mut line = line.replace(|symbol| symbol != '0' && is_empty_mark(symbol), ".");
        if self.kind == ShapeKind::Jigsaw && !line.contains('/') {
            line = format!("{line}/{}", self.regions);
        }
        Ok(Grid::from_line(self.kind, &line)?)
    }
}

pub fn is_empty_mark(symbol: char) -> bool {
    EMPTY_MARKS.contains(symbol)
}

/// Undoes what word processors and web pages do to plain signs, and drops a forum's tags and quote marks.
pub fn plain(line: &str) -> Cow<'_, str> {
    let line = line
        .strip_prefix("> ")
        .or(line.strip_suffix('>').filter(|rest| rest.is_empty()))
        .unwrap_or(line);
    if line.is_ascii() && !line.contains(['[', '`']) {
        return line.into();
    }
    let simple = |symbol: char| match symbol {
        '·' | '•' | '∙' | '⋅' | '□' | '◦' => '.',
        '│' | '┃' | '║' | '¦' | '┆' | '┊' => '|',
        '─' | '━' | '═' | '–' | '—' | '−' => '-',
        '\u{2500}'..='\u{257f}' => '+',
        '“' | '”' | '«' | '»' => '"',
        '×' | 'х' | 'Х' => 'x',
        '０'..='９' => char::from(b'0' + (symbol as u32 - '０' as u32) as u8),
        _ if symbol.is_whitespace() && symbol != '\t' => ' ',
        _ => symbol,
    };
    let line: String = line.replace('…', "...").chars().map(simple).collect();
    ["[code]", "[/code]", "[CODE]", "[/CODE]", "`"]
        .into_iter()
        .fold(line, |line, tag| line.replace(tag, ""))
        .into()
}
