//! Small helpers for writing English.

use std::fmt::Display;

use crate::geometry::{Bits, CellSet, Grid};
use crate::model::{Army, Kind, KindSet, Rules, Zone};

fn joined(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if items.is_empty() => last,
        Some(last) => format!("{} {conjunction} {last}", items.join(", ")),
        None => "none".to_owned(),
    }
}

/// "a, b and c".
pub fn all_of(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, "and")
}

/// "a, b or c".
pub fn one_of(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, "or")
}

/// "a rook", "an amazon".
pub fn a(noun: &str) -> String {
    let vowel = noun.starts_with(['a', 'e', 'i', 'o', 'u']) && !noun.starts_with("uni");
    format!("{} {noun}", if vowel { "an" } else { "a" })
}

/// The text with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// "1 move", "2 moves".
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {}", if count == 1 { noun.to_owned() } else { plural(noun) })
}

pub fn plural(noun: &str) -> String {
    match noun.strip_suffix("man") {
        Some(stem) => format!("{stem}men"),
        None if noun.ends_with(['s', 'x', 'z']) || noun.ends_with("ch") || noun.ends_with("sh") => format!("{noun}es"),
        None => format!("{noun}s"),
    }
}

/// The ways in which an army can face, by how far it is turned.
pub fn facings(grid: Grid) -> &'static [&'static str] {
    match grid {
        Grid::Square => &["up", "left", "down", "right"],
        _ => &["up", "up-left", "down-left", "down", "down-right", "up-right"],
    }
}

impl Rules {
    pub(crate) fn facing_in_words(&self, army: Army) -> &'static str {
        facings(self.geometry.grid())[usize::from(self.army(army).rotation)]
    }

    /// "White".
    pub(crate) fn army_title(&self, army: Army) -> String {
        capitalised(&self.army(army).name)
    }

    /// "a rook".
    pub(crate) fn a_kind(&self, kind: Kind) -> String {
        a(&self.kind(kind).name)
    }

    /// "a rook, bishop or knight".
    pub(crate) fn any_of(&self, kinds: KindSet) -> String {
        match kinds.count() {
            0 => "no man".to_owned(),
            count @ 2.. if count == self.kinds.len() => "any man".to_owned(),
            _ => a(&one_of(kinds.iter().map(|kind| &self.kind(kind).name))),
        }
    }

    /// "3 rooks or bishops".
    pub(crate) fn so_many(&self, count: u32, kinds: KindSet) -> String {
        match kinds.count() {
            0 => "no man".to_owned(),
            all @ 2.. if all == self.kinds.len() => counted(count, "man"),
            _ => format!("{count} {}", one_of(kinds.iter().map(|kind| plural(&self.kind(kind).name)))),
        }
    }

    /// What the royal men are called: "king" if there is one kind of them.
    pub(crate) fn royal_name(&self) -> &str {
        let plain = self.royal.iter().filter(|&kind| !self.kind(kind).is_promoted_form).collect::<Vec<_>>();
        if let [only] = plain[..] { &self.kind(only).name } else { "royal man" }
    }

    /// "d4-e5", or "*8 for White and *1 for Black" in words.
    pub(crate) fn zone_in_words(&self, zone: &Zone) -> String {
        let part = |army| zone.of::<CellSet>(army) & self.geometry.all();
        if self.army_ids().all(|army| part(army) == part(Army::new(0))) {
            return self.cells_in_words(part(Army::new(0)));
        }
        let armies = self.army_ids().filter(|&army| part(army).any());
        let only = if armies.clone().count() < self.armies.len() { " only" } else { "" };
        all_of(armies.map(|army| format!("{} for {}", self.cells_in_words(part(army)), self.army_title(army)))) + only
    }

    pub(crate) fn cells_in_words(&self, cells: CellSet) -> String {
        let geometry = &self.geometry;
        if cells == geometry.all() {
            return "any cell".to_owned();
        }
        let (ranks, files) =
            (cells.cells().map(|cell| geometry.rank(cell)), cells.cells().map(|cell| geometry.file(cell)));
        let (Some(low), Some(high)) = (ranks.clone().min(), ranks.max()) else { return "no cell".to_owned() };
        let (left, right) = (files.clone().min().unwrap_or('a'), files.max().unwrap_or('a'));
        let in_ranks: CellSet = geometry.cells().filter(|&cell| (low..=high).contains(&geometry.rank(cell))).collect();
        let in_files: CellSet =
            geometry.cells().filter(|&cell| (left..=right).contains(&geometry.file(cell))).collect();
        let whole_ranks: Vec<_> =
            (low..=high).filter(|&rank| cells.cells().any(|c| geometry.rank(c) == rank)).collect();
        let fills_its_ranks =
            geometry.cells().all(|cell| cells.has(cell) == whole_ranks.contains(&geometry.rank(cell)));
        match cells {
            _ if cells.count() <= 2 => geometry.names(cells).join(" "),
            _ if cells == in_ranks && low == high => format!("rank {low}"),
            _ if cells == in_ranks => format!("ranks {low}-{high}"),
            _ if fills_its_ranks => format!("ranks {}", all_of(whole_ranks)),
            _ if cells == in_files && left == right => format!("file {left}"),
            _ if cells == in_files => format!("files {left}-{right}"),
            _ if cells == in_ranks & in_files => format!("{left}{low}-{right}{high}"),
            _ if cells.count() as usize > geometry.cell_count() * 3 / 4 => {
                format!("any cell but {}", self.cells_in_words(geometry.all() & !cells))
            }
            _ => self.blocks(cells).join(" "),
        }
    }

    /// Cells as a file would give them: blocks where there are any, such as `a1-c2 e4`.
    fn blocks(&self, mut rest: CellSet) -> Vec<String> {
        let (geometry, mut words) = (&self.geometry, Vec::new());
        while let Some(first) = rest.cells().next() {
            let (file, rank) = (geometry.file(first), geometry.rank(first));
            let member = |file, rank| geometry.cell_on(file, rank).filter(|&cell| rest.has(cell));
            let onward = geometry.files().iter().copied().skip_while(|&other| other < file);
            let files: Vec<_> = onward.take_while(|&file| member(file, rank).is_some()).collect();
            let rows =
                (rank..).map_while(|rank| files.iter().map(|&file| member(file, rank)).collect::<Option<Vec<_>>>());
            match rows.flatten().collect::<Vec<_>>()[..] {
                ref block @ [_, _, .., last] => {
                    words.push(format!("{}-{}", geometry.name(first), geometry.name(last)));
                    rest &= !block.iter().copied().collect::<CellSet>();
                }
                _ => {
                    words.push(geometry.name(first));
                    rest ^= CellSet::single(first);
                }
            }
        }
        words
    }
}
