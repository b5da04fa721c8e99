//! From a line to its cells.

use super::number::{are_thousands, is_numeric};
use super::{LARGEST_SIDE, Line, ReadError};

/// Room for labels, and for the empty cells that a spreadsheet leaves on the right.
const MOST_FIELDS: usize = 4 * LARGEST_SIDE;
/// How many lines are looked at to choose the separator.
const SAMPLE: usize = 40;
const BARS: [char; 3] = ['|', '│', '║'];

#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    Sign(char),
    Spaces,
}

impl Separator {
    /// The sign that parts most lines of numbers into single cells. A comma comes last,
    /// because it may be a decimal point.
    pub fn of(lines: &[Line]) -> Self {
        let sample = lines
            .iter()
            .map(|&(_, line)| line)
            .filter(|line| line.contains(|c: char| c.is_ascii_digit()))
            .take(SAMPLE);
        let score = |separator: Self| {
            let numbers_in = |line| {
                let fields = separator.split(line).unwrap_or_default();
                let is_one_number = |field: &&&str| {
                    let words: Vec<&str> = field.split_whitespace().collect();
                    is_numeric(field)
                        && field.matches(',').count() <= 1
                        && (words.len() == 1 || are_thousands(&words))
                };
                fields.iter().filter(is_one_number).count()
            };
            sample.clone().map(numbers_in).sum::<usize>()
        };
        let is_used = |&sign: &char| {
            2 * sample.clone().filter(|line| line.contains(sign)).count() >= sample.clone().count()
        };
        let is_spaced = |line: &str| line.contains(|c: char| c.is_whitespace());
        match ['\t', ';', '|', ','].into_iter().find(is_used).map(Self::Sign) {
            // `7,0 8,0` has decimal commas, and typed columns mix tabs with spaces.
            Some(Self::Sign(','))
                if sample.clone().all(|line| is_spaced(line) && has_decimal_commas(line)) =>
            {
                Self::Spaces
            }
            Some(sign)
                if sample.clone().any(|line| sign.leaves_several_numbers(line))
                    && score(Self::Spaces) > score(sign) =>
            {
                Self::Spaces
            }
            Some(sign) => sign,
            None => Self::Spaces,
        }
    }

    fn leaves_several_numbers(self, line: &str) -> bool {
        self.split(line).unwrap_or_default().into_iter().any(has_several_numbers)
    }

    /// Nobody writes a cell as `000` after one of `1`.
    pub fn has_cut_thousands(self, left: &str, right: &str) -> bool {
        self == Self::Sign(',')
            && right.len() == 3
            && right.starts_with('0')
            && left.len() < 3
            && are_thousands(&[left, right])
    }

    /// How many cells stand before each bar that is drawn among spaces, but for the frame.
    pub fn bars(self, line: &str) -> Vec<usize> {
        if self != Self::Spaces || !BARS.iter().any(|&bar| line.contains(bar)) {
            return Vec::new();
        }
        let counts = line.split(BARS).map(|part| self.split(part).map_or(0, |cells| cells.len()));
        let running = counts.filter(|&count| count > 0).scan(0, |before, count| {
            *before += count;
            Some(*before)
        });
        let mut places: Vec<usize> = running.collect();
        places.pop();
        places
    }

    /// The cells, without the spaces and quotes round them.
    pub fn split(self, line: &str) -> Result<Vec<&str>, ReadError> {
        let mut is_quoted = false;
        // Among plain spaces, one that doesn't break parts thousands.
        let has_plain_spaces =
            line.contains(' ') && !line.is_ascii() && line.split(' ').all(is_one_word);
        let parts = line.split(|c: char| {
            is_quoted ^= c == '"';
            !is_quoted
                && match self {
                    Self::Sign(sign) => c == sign,
                    Self::Spaces => {
                        BARS.contains(&c)
                            || if has_plain_spaces { c == ' ' } else { c.is_whitespace() }
                    }
                }
        });
        let is_padding = |c: char| {
            c.is_whitespace() || c == '"' || self == Self::Spaces && matches!(c, ',' | ';')
        };
        let cells = parts
            .map(|part| part.trim_matches(is_padding))
            .filter(|cell| self != Self::Spaces || !cell.is_empty());
        let cells: Vec<&str> = cells.take(MOST_FIELDS + 1).collect();
        if cells.len() > MOST_FIELDS { Err(ReadError::TooLarge) } else { Ok(cells) }
    }
}

pub fn has_several_numbers(field: &str) -> bool {
    is_numeric(field) && !is_one_word(field)
}

fn is_one_word(text: &str) -> bool {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.len() <= 1 || are_thousands(&words)
}

/// Several numbers between spaces, and no comma but inside a number.
fn has_decimal_commas(line: &str) -> bool {
    let is_inside = |word: &str| {
        !word.starts_with(',') && !word.ends_with(',') && word.matches(',').count() <= 1
    };
    line.split_whitespace().nth(1).is_some() && line.split_whitespace().all(is_inside)
}
