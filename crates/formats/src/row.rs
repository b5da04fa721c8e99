//! One line as a row of a grid, a rule between rows, or neither.

use loshu_sudoku::ShapeKind;

use crate::dialect::{Dialect, is_empty_mark};

/// Far more than a line of single cells can have.
const MOST_CELLS: usize = 1000;

#[derive(Clone)]
pub struct Row {
    pub line: usize,
    /// Each is a sign, a group of candidates, or empty.
    pub cells: Vec<String>,
    /// How many more empty cells followed.
    pub spare: usize,
}

pub enum Line {
    Blank,
    Rule,
    Row(Row),
    Prose,
}

impl Row {
    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }

    pub fn has_digits(&self) -> bool {
        self.cells.iter().any(|cell| cell.contains(|symbol| !is_empty_mark(symbol)))
    }
}

pub fn read(line: usize, text: &str, dialect: &Dialect) -> Line {
    let text = without_row_name(without_remark(without_code(text)));
    if let Some(cells) = spaced_cells(text, dialect) {
        return Line::Row(Row { line, cells, spare: 0 });
    }
    let is_word = |word: &str| {
        word.chars().filter(|&c| c.is_alphabetic() && !dialect.is_cell(c)).count() >= 3
    };
    let has_word = text.split(|c: char| !c.is_alphabetic()).any(is_word);
    if let Some((cells, spare)) = fields(text, dialect) {
        let row = Row { line, cells, spare };
        let digits = row.cells.iter().filter(|cell| cell.parse::<u8>().is_ok()).count();
        return if has_word && digits < 2 { Line::Prose } else { Line::Row(row) };
    }
    let groups: Vec<&str> = without_label(text, dialect)
        .split(is_divider)
        .filter(|group| !group.is_empty())
        .take(MOST_CELLS)
        .collect();
    let signs = || groups.iter().flat_map(|group| group.chars());
    if !signs().any(char::is_alphanumeric) {
        let is_empty_row = signs().count() == dialect.size()
            && !text.contains('+')
            && signs().all(|sign| is_empty_mark(sign) && Some(sign) == signs().next());
        match () {
            () if is_empty_row => {}
            () if text
                .trim_matches(|c: char| c.is_whitespace() || ",;[]".contains(c))
                .is_empty() =>
            {
                return Line::Blank;
            }
            () => return Line::Rule,
        }
    } else if has_word
        || is_date(text)
        || 2 * signs().filter(|&sign| dialect.is_cell(sign)).count() <= signs().count()
    {
        return Line::Prose;
    }
    // A whole puzzle on one line has groups as long as a row; candidates that long are all alike.
    let is_whole_puzzle = groups.iter().all(|group| group.len() == dialect.size())
        && groups.iter().any(|group| *group != groups[0]);
    let is_grouped = groups.len() == dialect.size() && !is_whole_puzzle
        || dialect.kind == ShapeKind::Sixteen && groups.len() == 256;
    let cells = match is_grouped {
        true => groups.into_iter().map(str::to_owned).collect(),
        false => signs().take(MOST_CELLS).map(String::from).collect(),
    };
    Line::Row(Row { line, cells, spare: 0 })
}

fn is_divider(symbol: char) -> bool {
    symbol.is_whitespace() || "|+:!/,;[]{}\"'".contains(symbol)
}

/// The cells of a spreadsheet's row, or of a table drawn with a bar between every two, and
/// how many empty ones were left off its end.
fn fields(text: &str, dialect: &Dialect) -> Option<(Vec<String>, usize)> {
    if text.contains(['[', ']', '{', '}']) {
        return None;
    }
    let barred =
        text.trim().strip_prefix('|').and_then(|text| text.strip_suffix('|')).unwrap_or("");
    [(text, '\t'), (text, ';'), (text, ','), (barred, '|')].into_iter().find_map(
        |(text, separator)| {
            let tidy = |field: &str| {
                let field = field.trim_matches(|c: char| c.is_whitespace() || c == '"');
                field
                    .strip_suffix(".0")
                    .or(field.strip_suffix(",0"))
                    .filter(|digit| digit.parse::<u8>().is_ok())
                    .unwrap_or(field)
                    .to_owned()
            };
            let mut cells: Vec<String> = text.split(separator).take(MOST_CELLS).map(tidy).collect();
            let written = cells.len();
            while cells.len() > dialect.size()
                && cells.len() != dialect.size().pow(2)
                && cells.pop_if(|cell| cell.is_empty()).is_some()
            {}
            let is_single = |cell: &&String| {
                cell.parse::<u8>().is_ok()
                    || cell.len() <= 1 && cell.chars().all(|sign| dialect.is_cell(sign))
            };
            let singles = cells.iter().filter(is_single).count();
            let has_groups = cells
                .iter()
                .any(|cell| cell.contains([' ', '|']) && !cell.contains(char::is_alphabetic));
            let is_wide = if separator == '|' {
                cells.len() == dialect.size()
            } else {
                2 * cells.len() > dialect.size()
            };
            let spare = written - cells.len();
            (is_wide && !has_groups && 3 * singles >= 2 * cells.len()).then_some((cells, spare))
        },
    )
}

/// A row like `|   5   | 7   3 |   6   |`, where the frame gives each space its place.
fn spaced_cells(text: &str, dialect: &Dialect) -> Option<Vec<String>> {
    let ((_, across), inner) =
        (dialect.kind.box_size()?, text.trim().strip_prefix('|')?.strip_suffix('|')?);
    let is_box = |part: &str| {
        part.len() == 2 * across + 1 && part.bytes().step_by(2).all(|byte| byte == b' ')
    };
    let is_spaced = inner.split('|').all(is_box)
        && inner.split('|').count() * across == dialect.size()
        && inner.chars().all(|sign| matches!(sign, ' ' | '|') || dialect.digit(sign).is_some())
        && inner.contains(char::is_alphanumeric);
    let signs = inner.split('|').flat_map(|part| part.chars().skip(1).step_by(2));
    is_spaced.then(|| signs.map(|sign| if sign == ' ' { '.' } else { sign }.to_string()).collect())
}

/// Without the code round an array: `board = np.array([[` and `]], dtype=int)`.
fn without_code(text: &str) -> &str {
    let text =
        ["[[", "{{"].iter().find_map(|start| text.find(start)).map_or(text, |start| &text[start..]);
    let end = ["]]", "}}"].iter().find_map(|end| text.rfind(end));
    end.map_or(text, |end| &text[..end + 2])
}

/// Without what a poster wrote after the frame, or after `#`, `//` or an arrow.
fn without_remark(text: &str) -> &str {
    let text = text
        .split_once("//")
        .or(text.split_once("# "))
        .or(text.split_once("<- ").or(text.split_once("<--")).or(text.split_once('←')))
        .filter(|(row, _)| row.ends_with([' ', '\t']))
        .map_or(text, |(row, _)| row);
    match text.rsplit_once('|') {
        Some((row, remark))
            if row.matches('|').count() >= 2
                && remark.split(' ').any(|word| {
                    word.len() > 1
                        && word.chars().all(char::is_alphabetic)
                        && !word.contains(['x', 'X'])
                })
                && remark.contains(char::is_lowercase) =>
        {
            &text[..=row.len()]
        }
        _ => text,
    }
}

/// Without a leading `Row 1:` or `r1`.
fn without_row_name(text: &str) -> &str {
    let number = ["Row ", "row ", "r", "R"]
        .iter()
        .find_map(|name| text.trim_start_matches(' ').strip_prefix(name));
    let rest = number.and_then(|number| number.strip_prefix(char::is_numeric));
    rest.and_then(|rest| rest.strip_prefix([':', ' ', '\t', ',', ';'])).unwrap_or(text)
}

/// Without the `A` or `r1` before a row's frame.
fn without_label<'a>(text: &'a str, dialect: &Dialect) -> &'a str {
    let is_label = |label: &str| matches!(label.trim().len(), 1 | 2) && dialect.size() == 9;
    text.split_once('|')
        .filter(|(label, row)| {
            is_label(label) && row.matches('|').count() >= 2 && row.trim_end().ends_with('|')
        })
        .map_or(text, |(_, row)| row)
}

fn is_date(text: &str) -> bool {
    let lengths: Vec<usize> = text.trim().split(['-', '.', '/']).map(str::len).take(4).collect();
    matches!(lengths[..], [4, 2, 2] | [2, 2, 4])
}
