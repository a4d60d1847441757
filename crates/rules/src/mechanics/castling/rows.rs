//! Builds the castling table from a file's few words.

use super::{Castling, Style};
use crate::file::{Node, Reader};
use crate::geometry::{Bits, Cell, CellSet, Geometry};
use crate::model::{Army, Man, Rules};

/// A move holds a row's number in five bits.
const MOST_ROWS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wing {
    Short,
    Long,
}

/// How a row is written in coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    KingsMove,
    TakesPartner,
    BothMoves,
}

/// One way to castle.
#[derive(Clone, Debug)]
pub struct Row {
    pub king_from: Cell,
    pub king_to: Cell,
    /// The partner's move, if there is a partner.
    pub partner: Option<(Cell, Cell)>,
    pub empty: CellSet,
    /// The cells that the king crosses, none of which may be attacked.
    pub safe: CellSet,
    /// Cells of which one must not be attacked, if there are any.
    pub one_safe: CellSet,
    /// `None` if `O-O` or `O-O-O` would not tell it from another row.
    pub wing: Option<Wing>,
    pub written: Written,
}

/// The moves of a king and his partner, as (from, to).
#[derive(Clone, Copy)]
struct Way {
    king: (Cell, Cell),
    partner: (Cell, Cell),
    wing: Wing,
}

pub(super) fn build(reader: &mut Reader, castling: &Castling, node: &Node) -> [Vec<Vec<Row>>; Army::LIMIT] {
    let mut table: [Vec<Vec<Row>>; Army::LIMIT] = Default::default();
    let spelt_out = node.get("ways").map(|ways| reader.by_army(ways, read_ways));
    let leaps = match castling.style {
        Style::Leap => reader.required(node, "leap").map(|leap| reader.leaps(leap)).unwrap_or_default(),
        _ => Vec::new(),
    };
    for army in reader.rules.army_ids() {
        let ways = match &spelt_out {
            Some(ways) => ways[army.index()].clone(),
            None if castling.style == Style::Leap => Vec::new(),
            None => ways_from_start(reader, castling, army, node),
        };
        let rules = &reader.rules;
        let king = Man::new(army, castling.king);
        let rows: Vec<_> = match castling.style {
            Style::Fixed => ways.iter().map(|&way| row(rules, king, way, Written::KingsMove)).collect(),
            Style::Shuffled => {
                shuffled(&rules.geometry, &ways).map(|w| row(rules, king, w, Written::TakesPartner)).collect()
            }
            Style::Free => free(&rules.geometry, &ways).map(|way| row(rules, king, way, Written::BothMoves)).collect(),
            Style::Leap => leap_rows(rules, king, &leaps),
        };
        let from = |cell| rows.iter().filter(|row| row.king_from == cell).cloned().collect();
        table[army.index()] = rules.geometry.cells().map(from).collect();
        table[army.index()].iter_mut().for_each(|rows| tell_apart(rows));
    }
    if table.iter().flatten().any(|rows| rows.len() > MOST_ROWS) {
        reader.error(node, format!("a king is limited to {MOST_ROWS} ways of castling"));
    }
    table
}

fn read_ways(reader: &mut Reader, list: &Node) -> Vec<Way> {
    let mut ways = Vec::new();
    for item in list.items().iter().take(MOST_ROWS + 1) {
        let geometry = &reader.rules.geometry;
        let read_move = |text: &str| {
            let (from, to) = text.split_at(text.rfind(char::is_alphabetic)?);
            geometry.cell(from).zip(geometry.cell(to))
        };
        let moves: Option<Vec<_>> = item.as_text().unwrap_or_default().split_whitespace().map(read_move).collect();
        match moves.as_deref() {
            Some(&[king, partner]) if king.0 != partner.0 && king.1 != partner.1 => {
                ways.push(Way { king, partner, wing: if partner.0 > king.0 { Wing::Short } else { Wing::Long } });
            }
            _ => drop(
                reader.error(item, "a way is the moves of two men between cells of the board, as in \"e1g1 h1f1\""),
            ),
        }
    }
    ways
}

fn ways_from_start(reader: &mut Reader, castling: &Castling, army: Army, node: &Node) -> Vec<Way> {
    let (geometry, start) = (&reader.rules.geometry, &reader.rules.start);
    let Some(king) = start.men_like(Man::new(army, castling.king)).cells().next() else { return Vec::new() };
    let partners = start.army(army) & start.kinds(castling.partners);
    let line_to_partner = |step| {
        let ray: Vec<_> = geometry.ray(king, step).collect();
        let length = ray.iter().rposition(|&cell| partners.has(cell))? + 1;
        Some([&[king], &ray[..length]].concat())
    };
    let mut lines: Vec<_> = geometry.grid().orthogonals().into_iter().filter_map(line_to_partner).collect();
    lines.sort_by_key(|line| (line.len(), line[1] < king));
    let mut ways = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let is_short = if lines.len() == 1 { line[1] > king } else { index == 0 };
        let (wing, key) = if is_short { (Wing::Short, "short") } else { (Wing::Long, "long") };
        let distances: Vec<_> = node.list(key).iter().filter_map(Node::as_count).take(MOST_ROWS).collect();
        for distance in if distances.is_empty() { vec![2] } else { distances } {
            let (distance, partner) = (distance as usize, line[line.len() - 1]);
            if distance < line.len() {
                ways.push(Way { king: (king, line[distance]), partner: (partner, line[distance - 1]), wing });
            } else {
                let [king, partner] = [king, partner].map(|cell| reader.rules.geometry.name(cell));
                let cause =
                    format!("the king on {king} cannot castle {distance} cells towards his partner on {partner}");
                reader
                    .error(node.get(key).unwrap_or(node), cause)
                    .advise(format!("set `{key}`, or write `castling = false`"));
            }
        }
    }
    ways
}

/// The same destinations, from every pair of cells on the line.
fn shuffled(geometry: &Geometry, ways: &[Way]) -> impl Iterator<Item = Way> {
    ways.iter().flat_map(move |&way| {
        let (towards_partner, _) = (geometry.place(way.partner.0) - geometry.place(way.king.0)).reduced();
        let end = geometry.ray(way.king.0, -towards_partner).last().unwrap_or(way.king.0);
        [end].into_iter().chain(geometry.ray(end, towards_partner)).flat_map(move |king| {
            let partners = geometry.ray(king, towards_partner);
            partners.map(move |partner| Way { king: (king, way.king.1), partner: (partner, way.partner.1), ..way })
        })
    })
}

/// Every way for the two to cross within their cells.
fn free(geometry: &Geometry, ways: &[Way]) -> impl Iterator<Item = Way> {
    let firsts =
        ways.iter().enumerate().filter(|&(index, way)| ways[..index].iter().all(|w| w.partner.0 != way.partner.0));
    firsts.flat_map(move |(_, &way)| {
        let (king, partner) = (way.king.0, way.partner.0);
        let span = move |to| geometry.between(king, to) | CellSet::single(king);
        (span(partner) ^ CellSet::single(king) | CellSet::single(partner)).cells().flat_map(move |king_to| {
            span(king_to).cells().map(move |to| Way { king: (king, king_to), partner: (partner, to), ..way })
        })
    })
}

fn row(rules: &Rules, king: Man, way: Way, written: Written) -> Row {
    let path = |(from, to)| rules.geometry.between(from, to) | CellSet::single(to);
    let both = CellSet::single(way.king.0) | CellSet::single(way.partner.0);
    let is_ambiguous = way.king.0 == way.king.1 || ordinary_targets(rules, king, way.king.0).has(way.king.1);
    Row {
        king_from: way.king.0,
        king_to: way.king.1,
        partner: Some(way.partner),
        empty: (path(way.king) | path(way.partner) | path((way.king.0, way.partner.0))) & !both,
        safe: rules.geometry.between(way.king.0, way.king.1),
        one_safe: CellSet::EMPTY,
        wing: Some(way.wing),
        written: if written == Written::KingsMove && is_ambiguous { Written::TakesPartner } else { written },
    }
}

fn ordinary_targets(rules: &Rules, king: Man, from: Cell) -> CellSet {
    let mut cells = CellSet::EMPTY;
    for gait in rules.kind(king.kind()).gaits.iter().filter(|gait| gait.uses.moves) {
        gait.walk(&rules.terrain(king), from, |to, _| cells.insert(to));
    }
    cells
}

fn leap_rows(rules: &Rules, king: Man, leaps: &[crate::geometry::Step]) -> Vec<Row> {
    let (geometry, terrain) = (&rules.geometry, rules.terrain(king));
    let Some(king_from) = rules.start.men_like(king).cells().next() else { return Vec::new() };
    let grid = geometry.grid();
    let around = |cell| {
        [grid.orthogonals(), grid.diagonals()].concat().into_iter().filter_map(move |s| geometry.offset(cell, s))
    };
    let targets: CellSet = leaps.iter().filter_map(|&leap| geometry.offset(king_from, terrain.facing(leap))).collect();
    let row = |king_to| {
        let safe = geometry.between(king_from, king_to);
        let touching_both = around(king_from).collect::<CellSet>() & around(king_to).collect();
        let (empty, one_safe) = (CellSet::single(king_to), if safe.any() { CellSet::EMPTY } else { touching_both });
        Row { king_from, king_to, partner: None, empty, safe, one_safe, wing: None, written: Written::KingsMove }
    };
    (targets & !ordinary_targets(rules, king, king_from)).cells().map(row).collect()
}

/// Lengthens the notation of rows that would otherwise be written alike.
fn tell_apart(rows: &mut [Row]) {
    let all = rows.to_vec();
    let partner = |row: &Row| row.partner.map(|(from, _)| from);
    for (index, row) in rows.iter_mut().enumerate() {
        let mut others = all.iter().enumerate().filter(|&(other, _)| other != index).map(|(_, other)| other);
        let clashes = |other: &Row| match (row.written, other.written) {
            (Written::KingsMove, Written::KingsMove) => other.king_to == row.king_to,
            (Written::TakesPartner, Written::TakesPartner) => partner(other) == partner(row),
            _ => false,
        };
        if others.clone().any(clashes) {
            row.written = Written::BothMoves;
        }
        // Shuffled rows share a wing too, but a king has the right to only one partner on each.
        if others
            .any(|other| other.wing == row.wing && (partner(other) == partner(row) || other.king_to != row.king_to))
        {
            row.wing = None;
        }
    }
}
