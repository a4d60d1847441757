//! Small pieces of English.

/// A longer list ends in a count of the rest.
const MOST_LISTED: usize = 8;

/// Somebody else's text, cut to a length that a message can hold.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 100;
    text.chars().take(LONGEST).chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
}

/// "a, b and c".
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    if items.len() > MOST_LISTED + 1 {
        let rest = items.split_off(MOST_LISTED).len();
        items.push(format!("{rest} more"));
    }
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// "1 ply" or "3 plies".
pub fn plies(count: u32) -> String {
    format!("{count} {}", if count == 1 { "ply" } else { "plies" })
}
