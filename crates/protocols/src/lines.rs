//! Lines from another program, which may send anything.

use std::io::{BufRead, BufReader, Read};

/// The bytes of a line beyond this many are dropped, and it ends in `…` instead.
pub const LONGEST_LINE: u64 = 1 << 20;

/// The lines that are not blank, trimmed, until the input ends or fails. Bytes that are not UTF-8 are replaced.
pub fn lines(input: impl Read) -> impl Iterator<Item = String> {
    let mut input = BufReader::new(input);
    let next = move || {
        let mut bytes = Vec::new();
        let length =
            input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).ok().filter(|&length| length > 0)?;
        if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n').ok()?;
            bytes.extend("…".bytes());
        }
        Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned())
    };
    std::iter::from_fn(next).filter(|line| !line.is_empty())
}
