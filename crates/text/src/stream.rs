use std::io::{self, BufRead};

use crate::encoding::Encoding;

/// In bytes. It bounds the memory that a [`Stream`] needs.
pub const LONGEST_LINE: usize = 4 << 20;

/// Decodes a reader as it arrives. Each item is one or more whole lines.
pub struct Stream<R> {
    reader: R,
    encoding: Option<Encoding>,
    pending: Vec<u8>,
}

impl<R: BufRead> Stream<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, encoding: None, pending: Vec::new() }
    }

    fn read(&mut self) -> io::Result<Option<String>> {
        loop {
            let arrived = self.reader.fill_buf()?;
            let (count, is_last) = (arrived.len(), arrived.is_empty());
            self.pending.extend_from_slice(arrived);
            self.reader.consume(count);
            if self.pending.len() < 2 && !is_last {
                continue;
            }
            let encoding = *self.encoding.get_or_insert_with(|| Encoding::of(&self.pending));
            let whole =
                if is_last { self.pending.len() } else { encoding.whole_lines(&self.pending) };
            if whole > 0 || is_last {
                let text = encoding.decode(&self.pending[..whole]);
                self.pending.drain(..whole);
                return Ok((whole > 0).then_some(text));
            }
            if self.pending.len() > LONGEST_LINE {
                return Err(io::Error::other("a line is longer than 4 MiB"));
            }
        }
    }
}

impl<R: BufRead> Iterator for Stream<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}
