//! Keys that the other keys leave with nothing to do.

use super::Review;
use crate::mechanics::castling::Style;

impl Review<'_> {
    /// Only the inventor's own file counts, since a key that is inherited cannot always be removed.
    pub(super) fn idle_keys(&mut self) {
        let (document, mechanics) = (self.document, &self.rules.mechanics);
        let find = |path: &[&str]| path.iter().try_fold(document, |node, key| node.get(key));
        let style = mechanics.castling.as_ref().map(|castling| castling.style);
        let (leaps, has_ways) = (style == Some(Style::Leap), find(&["castling", "ways"]).is_some());
        let ignores_distances = leaps || has_ways || style == Some(Style::Free);
        let distances = "distances count only without `ways`, and in the `fixed` and `shuffled` styles";
        let has_royals = self.rules.royal.any() || mechanics.end.last_royals().is_some();
        let has_opponent_count = mechanics.end.extinction.as_ref().is_some_and(|rule| rule.opponent_count > 0);
        let keys: [(&[&str], bool, &str); 7] = [
            (&["castling", "short"], ignores_distances, distances),
            (&["castling", "long"], ignores_distances, distances),
            (&["castling", "ways"], leaps, "a king who leaps has no partner"),
            (&["castling", "leap"], !leaps, "it needs `style = \"leap\"`"),
            (&["hands", "keep_promotion"], find(&["hands", "captures"]).is_none(), "it needs `captures = true`"),
            (&["end", "extinction", "reply"], !has_opponent_count, "it needs `opponent_count`"),
            (&["end", "checks"], !has_royals, "no piece is `royal`, so there are no checks"),
        ];
        for (path, is_idle, help) in keys {
            if let Some(node) = find(path).filter(|node| is_idle && node.key_span.file == 0) {
                self.files.warning(&node.key_span, format!("`{}` has no effect here", node.key)).advise(help);
            }
        }
    }
}
