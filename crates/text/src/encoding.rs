/// Windows-1251 from 0x80 to 0xBF. From 0xC0 on it runs through А to я. A library of all
/// encodings would add far more to the download than these lines.
const WINDOWS_1251: &str =
    "ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—�™љ›њќћџ\u{a0}ЎўЈ¤Ґ¦§Ё©Є«¬\u{ad}®Ї°±Ііґµ¶·ё№є»јЅѕї";

#[derive(Clone, Copy)]
pub(crate) enum Encoding {
    /// UTF-8, or Windows-1251 in a line that isn't.
    Bytes,
    Utf16 {
        is_big_endian: bool,
    },
}

impl Encoding {
    /// By its mark or, without one, by the zero half of plain characters.
    pub fn of(start: &[u8]) -> Self {
        let zeros = |parity| {
            start.iter().take(256).skip(parity).step_by(2).filter(|&&byte| byte == 0).count()
        };
        // One stray zero in a long line is not enough.
        let many =
            |count: usize| count * 8 > start.len().min(256) && (count > 1 || start.len() < 6);
        match (start, many(zeros(0)), many(zeros(1))) {
            ([0xfe, 0xff, ..], ..) | (_, true, false) => Self::Utf16 { is_big_endian: true },
            ([0xff, 0xfe, ..], ..) | (_, false, true) => Self::Utf16 { is_big_endian: false },
            _ => Self::Bytes,
        }
    }

    /// How many of the bytes make whole lines. A last CR waits for the LF that may follow.
    pub fn whole_lines(self, bytes: &[u8]) -> usize {
        fn count(units: impl DoubleEndedIterator<Item = u16> + ExactSizeIterator) -> usize {
            let mut units = units.enumerate().rev().skip_while(|&(_, unit)| unit == 13);
            units.find(|&(_, unit)| unit == 10 || unit == 13).map_or(0, |(index, _)| index + 1)
        }
        match self {
            Self::Bytes => count(bytes.iter().map(|&byte| byte.into())),
            Self::Utf16 { is_big_endian } => 2 * count(units(bytes, is_big_endian)),
        }
    }

    pub fn decode(self, bytes: &[u8]) -> String {
        let text = match (self, std::str::from_utf8(bytes)) {
            (Self::Utf16 { is_big_endian }, _) => char::decode_utf16(units(bytes, is_big_endian))
                .map(|symbol| symbol.unwrap_or('�'))
                .collect(),
            (_, Ok(text)) => text.to_owned(),
            (_, Err(_)) => bytes.split_inclusive(|&byte| byte == b'\n').map(decode_line).collect(),
        };
        // DOS ends a file with this sign, and joined files have a mark in the middle.
        if text.is_ascii() && !text.ends_with('\x1a') {
            return text;
        }
        text.replace(['\u{85}', '\u{2028}', '\u{2029}'], "\n")
            .replace(['\u{feff}', '\u{200b}', '\x1a'], "")
    }
}

fn units(
    bytes: &[u8],
    is_big_endian: bool,
) -> impl DoubleEndedIterator<Item = u16> + ExactSizeIterator {
    let read = if is_big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
    bytes.as_chunks().0.iter().map(move |&pair| read(pair))
}

fn decode_line(bytes: &[u8]) -> String {
    let from_1251 = |&byte: &u8| match byte {
        ..0x80 => Some(byte.into()),
        0x80..0xc0 => WINDOWS_1251.chars().nth(usize::from(byte - 0x80)),
        0xc0.. => char::from_u32(u32::from('А') + u32::from(byte - 0xc0)),
    };
    std::str::from_utf8(bytes)
        .map_or_else(|_| bytes.iter().filter_map(from_1251).collect(), str::to_owned)
}

/// Any bytes are some text, so this can't fail.
pub fn decode(bytes: &[u8]) -> String {
    Encoding::of(bytes).decode(bytes)
}
