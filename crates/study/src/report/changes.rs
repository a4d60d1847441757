//! How the rules of two games differ, in the words of their pages.

use oddchess_rules::{Man, Position, Section};
use oddchess_table::unstable::words::listed;
use serde::Serialize;

use super::exhibit::Exhibit;

/// What differs under one heading.
#[derive(Clone, Debug, Serialize)]
pub struct Change {
    /// The index of the study whose game is set against the first.
    pub study: usize,
    pub heading: String,
    /// The statements that only its page has, and those that only the first game's has.
    pub added: Vec<String>,
    pub removed: Vec<String>,
}

impl Change {
    pub fn in_words(&self) -> String {
        let part = |lead: &str, statements: &[String]| match statements {
            [] => String::new(),
            _ => format!(" {lead}: {}", statements.join(" ")),
        };
        format!("{}.{}{}", self.heading, part("Now", &self.added), part("No longer", &self.removed))
    }
}

pub fn between(first: &Exhibit, other: &Exhibit, study: usize) -> Vec<Change> {
    // The first section has the title and the description, which are no rules.
    let [old, new] = [first, other].map(|it| it.rules.sections.get(1..).unwrap_or_default());
    let only_in = |these: &[Section], those: &[Section], heading: &str| -> Vec<String> {
        let [these, those] = [these, those].map(|page| {
            Vec::from_iter(page.iter().filter(|it| it.heading == heading).flat_map(|it| &it.statements).cloned())
        });
        these.into_iter().filter(|statement| !those.contains(statement)).collect()
    };
    let gone = old.iter().filter(|section| new.iter().all(|other| other.heading != section.heading));
    let change = |Section { heading, .. }: &Section| Change {
        study,
        heading: heading.clone(),
        added: only_in(new, old, heading),
        removed: only_in(old, new, heading),
    };
    let start =
        Change { study, heading: "Start".into(), added: start(&first.start, &other.start), removed: Vec::new() };
    let all = [start].into_iter().chain(new.iter().chain(gone).map(change));
    all.filter(|change| !(change.added.is_empty() && change.removed.is_empty())).collect()
}

/// A man as the names of his cell, his army and his kind, which mean the same in two games.
type Placed = [String; 3];

fn placed(position: &Position) -> Vec<Placed> {
    let variant = position.variant();
    let army = |man: Man| if man.is_neutral() { "Nobody" } else { &variant.army(man.army()).shown_as }.to_owned();
    let named =
        |(cell, man): (_, Man)| [variant.geometry().name(cell), army(man), variant.kind(man.kind()).name.clone()];
    position.men().into_iter().map(named).collect()
}

/// The page draws the start, and has no words for it.
fn start(old: &Position, new: &Position) -> Vec<String> {
    let (before, now) = (placed(old), placed(new));
    let mut armies = Vec::from_iter(now.iter().chain(&before).map(|man| &man[1]));
    armies.sort_by_key(|&army| (new.variant().armies().iter().position(|it| it.shown_as == *army), army));
    armies.dedup();
    let of_army = |army: &String| {
        let only_in = |these: &[Placed], those: &[Placed], lead: &str| {
            let men = these.iter().filter(|man| man[1] == *army && !those.contains(man));
            let men = listed(men.map(|[cell, _, kind]| format!("{kind} {cell}")));
            (!men.is_empty()).then(|| format!("{army} starts {lead} {men}."))
        };
        [only_in(&now, &before, "with"), only_in(&before, &now, "without")]
    };
    armies.into_iter().flat_map(of_army).flatten().collect()
}
