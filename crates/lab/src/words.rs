//! Small pieces of English.

/// A longer list ends in a count of the rest.
const MOST_LISTED: usize = 8;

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
