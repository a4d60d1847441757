//! The letters and numbers beside a board. One set serves all its levels.

use oddchess_rules::{Cell, Geometry};

use super::plan::{Point, lines, rounded};

/// How far beyond the last centre of its line a label stands.
const LABEL_DISTANCE: f32 = 0.8;

/// A file's letter or a rank's number.
pub struct Label {
    /// What is written.
    pub text: String,
    /// Whether it names a file.
    pub is_file: bool,
    /// A point just off the board at each end of its line: the upper or the left one first.
    pub ends: [Point; 2],
}

/// The labels of a board whose cells have these centres.
pub fn labels(geometry: &Geometry, centres: &[Point]) -> Vec<Label> {
    let line =
        |is_on: &dyn Fn(Cell) -> bool| geometry.cells().filter(|&c| is_on(c)).map(|c| centres[c.index()]).collect();
    let rows = lines(geometry)[1] as u32;
    let rank_of = |cell| geometry.rank(cell) - (geometry.level(cell) - 1) * rows;
    let file = |&file: &char| Some((geometry.file_name(file)?.to_string(), true, line(&|c| geometry.file(c) == file)));
    let rank = |rank| Some((geometry.rank_name(rank)?.to_string(), false, line(&|c| rank_of(c) == rank)));
    let (files, ranks) = (geometry.files().iter().filter_map(file), (1..=rows).filter_map(rank));
    // A cell that its lines do not name is labelled like a file, if the label would cover no other cell.
    let has_room = |&cell: &Cell| {
        let (file, rank) = (geometry.file(cell), geometry.rank(cell));
        [rank - 1, rank + 1].into_iter().all(|rank| geometry.cell_on(file, rank).is_none())
    };
    let apart = geometry.cells_named_apart().into_iter().filter(has_room);
    let apart = apart.map(|cell| (geometry.name(cell), true, vec![centres[cell.index()]]));
    let label = |(text, is_file, mut points): (String, bool, Vec<Point>)| {
        let axis = usize::from(is_file);
        points.sort_by(|a, b| a[axis].total_cmp(&b[axis]));
        points.dedup();
        let end = |outer: &Point, inner: Option<&Point>, sign: f32| {
            let along =
                inner.map_or(if is_file { [0.0, sign] } else { [sign, 0.0] }, |i| [0, 1].map(|k| outer[k] - i[k]));
            [0, 1].map(|k| rounded(outer[k] + along[k] / along[0].hypot(along[1]) * LABEL_DISTANCE))
        };
        let ends = [end(points.first()?, points.get(1), -1.0), end(points.last()?, points.iter().nth_back(1), 1.0)];
        Some(Label { text, is_file, ends })
    };
    files.chain(ranks).chain(apart).filter_map(label).collect()
}
