use std::io::BufReader;

use loshu_text::{Stream, decode, lines};

#[test]
fn every_encoding_and_line_end_gives_the_same_lines_however_the_bytes_arrive() {
    for end in ["\n", "\r\n", "\r", "\r\r\n", "\u{2028}"] {
        let text = ["1 2", "", "Ёж №5", "3"].join(end);
        let marked = format!("\u{feff}{text}");
        let wide = |text: &str, order: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(order).collect::<Vec<_>>()
        };
        let files = [
            text.clone().into_bytes(),
            marked.clone().into_bytes(),
            wide(&marked, u16::to_le_bytes),
            wide(&marked, u16::to_be_bytes),
            wide(&text, u16::to_le_bytes),
            [&b"1 2"[..], b"", b"\xa8\xe6 \xb95", b"3"]
                .join(if end.is_ascii() { end } else { "\n" }.as_bytes()),
        ];
        for bytes in files {
            assert_eq!(
                Vec::from_iter(lines(&decode(&bytes))),
                ["1 2", "", "Ёж №5", "3"],
                "{bytes:?}"
            );
            for size in 1..6 {
                let pieces: Vec<_> = Stream::new(BufReader::with_capacity(size, &bytes[..]))
                    .map(Result::unwrap)
                    .collect();
                assert_eq!(
                    Vec::from_iter(pieces.iter().flat_map(|piece| lines(piece))),
                    ["1 2", "", "Ёж №5", "3"]
                );
            }
        }
    }
}

#[test]
fn an_endless_line_is_refused() {
    let error = Stream::new(BufReader::with_capacity(1 << 20, std::io::repeat(b'1')))
        .next()
        .unwrap()
        .unwrap_err();
    assert_eq!(error.to_string(), "a line is longer than 4 MiB");
}
