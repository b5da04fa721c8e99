use super::Flaw;

/// Reads `7`, `−7`, `7.0`, `7,0`, `1 234`, `1,234,567` or `7.00e+00`.
pub fn read_number(text: &str) -> Result<i64, Flaw> {
    text.parse().or_else(|_| {
        let quoted = || loshu_text::excerpt(text, 30);
        let plain = text.trim_start_matches('\'').replace(['−', '–', '‐', '‑', '—'], "-");
        let groups: Vec<&str> =
            plain.split(|c: char| c.is_whitespace() || matches!(c, ',' | '.' | '\'')).collect();
        let has_one_point = groups.len() == 2 && plain.contains([',', '.']);
        match (are_thousands(&groups), has_one_point) {
            _ if text.is_empty() => Err(Flaw::Gap),
            (true, true) => Err(Flaw::Ambiguous(quoted())),
            (true, false) if !(plain.contains(',') && plain.contains('.')) => {
                groups.concat().parse().map_err(|_| Flaw::NotANumber(quoted()))
            }
            _ => whole_decimal(&plain).ok_or_else(|| Flaw::NotANumber(quoted())),
        }
    })
}

pub fn are_thousands(groups: &[&str]) -> bool {
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let [first, rest @ ..] = groups else { return false };
    let first = first.trim_start_matches(['-', '+', '−']);
    let leads = (1..=3).contains(&first.len()) && is_digits(first) && !first.starts_with('0');
    leads && !rest.is_empty() && rest.iter().all(|group| group.len() == 3 && is_digits(group))
}

/// An exponent may not reach past the digits shown: `1.23E+11` has been rounded.
fn whole_decimal(text: &str) -> Option<i64> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let (moved, rest) = fraction.split_at_checked(exponent.parse().ok()?)?;
    rest.bytes().all(|byte| byte == b'0').then(|| format!("{whole}{moved}").parse().ok())?
}

/// Some attempt at a number, whole or not, as against a word.
pub fn is_numeric(text: &str) -> bool {
    let is_part = |c: char| c.is_ascii_digit() || c.is_whitespace() || "+-−–‐‑—.,'eE".contains(c);
    text.chars().all(is_part) && text.contains(|c: char| c.is_ascii_digit())
}
