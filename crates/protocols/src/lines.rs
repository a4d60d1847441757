//! Lines from another program, which may send anything.

use std::io::{BufRead, BufReader, Read};

/// A line is cut after this many bytes.
pub const LONGEST_LINE: u64 = 1 << 20;
/// What a line that has been cut ends in.
const CUT: &str = "… (cut)";

/// The lines that are not blank, trimmed, until the input ends or fails. Bytes that are not UTF-8 are replaced.
pub fn lines(input: impl Read) -> impl Iterator<Item = String> {
    let (mut input, mut is_cut) = (BufReader::new(input), false);
    let next = move || {
        // The rest of a long line is skipped only now, so that even an endless one gets its answer.
        if is_cut {
            input.skip_until(b'\n').ok()?;
        }
        let mut bytes = Vec::new();
        let length =
            input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).ok().filter(|&length| length > 0)?;
        is_cut = length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n");
        if is_cut {
            bytes.extend(CUT.bytes());
        }
        Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned())
    };
    std::iter::from_fn(next).filter(|line| !line.is_empty())
}

/// Why a line cannot be obeyed, if it has been cut.
pub(crate) fn refusal(line: &str) -> Option<String> {
    line.ends_with(CUT).then(|| format!("a line is limited to {LONGEST_LINE} bytes"))
}
