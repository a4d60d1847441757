//! Doubts about zones that nothing uses or reaches.

use super::Review;
use crate::file::Node;
use crate::file::files::NOT_INHERITED;
use crate::file::zones::words_of;
use crate::geometry::{Bits, CellSet};
use crate::model::{Army, KindSet, Man, Zone};

impl Review<'_> {
    pub(super) fn zones(&mut self) {
        self.unused_zones();
        self.goal();
        let mechanics = &self.rules.mechanics;
        let portals = mechanics.portals.as_ref().map(|portals| ("portals", portals.users, &portals.zone));
        let stronghold = mechanics.stronghold.as_ref().map(|rule| ("stronghold", rule.users, &rule.zone));
        for (key, users, zone) in portals.into_iter().chain(stronghold) {
            if self.rules.army_ids().all(|army| (self.range(army, users) & zone.anyones()).is_empty()) {
                self.warn(&[key, "zone"], format!("no man who may use the {key} can ever get there"));
            }
        }
    }

    fn range(&self, army: Army, kinds: KindSet) -> CellSet {
        kinds.iter().fold(CellSet::EMPTY, |cells, kind| cells | self.ranges.stands(Man::new(army, kind)))
    }

    /// An inherited zone that has lost its use does no harm, and is passed over.
    fn unused_zones(&mut self) {
        let document = self.document;
        let rules = || document.entries().iter().filter(|entry| !NOT_INHERITED.contains(&entry.key.as_str()));
        for zone in document.get("zones").map_or(&[][..], Node::entries) {
            let is_closed = document.get("closed").is_some_and(|closed| closed.get(&zone.key).is_some());
            if zone.key_span.file == 0 && !is_closed && !rules().any(|rule| mentions(rule, &zone.key)) {
                self.files
                    .warning(&zone.key_span, format!("no rule uses the zone `{}`", zone.key))
                    .advise("a zone does nothing until a key such as `confined_to` or `zone` names it");
            }
        }
    }

    fn goal(&mut self) {
        let Some(goal) = &self.rules.mechanics.end.goal else { return };
        let part = |zone: &Zone, army: Army| zone.of::<CellSet>(army);
        // A goal may be one army's only.
        let racers: Vec<_> = self
            .rules
            .army_ids()
            .filter(|&army| part(&goal.zone, army).any() && goal.kinds[army.index()].any())
            .collect();
        let falls_short = |&army: &Army| {
            (self.range(army, goal.kinds[army.index()]) & part(&goal.zone, army)).count() < goal.fewest_men()
        };
        let losers: Vec<_> =
            racers.iter().copied().filter(falls_short).map(|army| self.rules.army_title(army)).collect();
        let cause = match losers.len() {
            count if count == racers.len() => "no army can ever reach this goal".to_owned(),
            0 => return,
            _ => format!("{} can never reach this goal", crate::words::all_of(losers)),
        };
        self.warn(&["end", "goal", "zone"], cause)
            .advise("the pieces that count cannot get to as many of these cells as the goal needs");
    }
}

fn mentions(node: &Node, name: &str) -> bool {
    match node.as_text() {
        Some(text) => words_of(text).any(|word| word == name),
        None => node.children().iter().any(|child| mentions(child, name)),
    }
}
