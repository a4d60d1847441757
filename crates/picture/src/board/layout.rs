//! A board as it lies in a picture: bent if it is a ring, and with its levels and its second board set apart.

use std::fmt;

use oddchess_rules::{Variant, unstable};

use super::ring::Ring;
use super::{Label, Plan, Point, labels};
use crate::escaped;

/// The distance between neighbouring centres.
pub const PITCH: f32 = 100.0;
/// How far a label stands from the nearest centre.
const LABEL_GAP: f32 = 74.0;
const SHEET_GAP: f32 = 34.0;
/// The room above a sheet for its name.
const HEADING: f32 = 56.0;

/// An upright box. It is displayed as the value of a `viewBox`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// Its upper left corner.
    pub low: Point,
    /// Its lower right corner.
    pub high: Point,
}

impl Frame {
    pub(crate) fn around(points: impl IntoIterator<Item = Point>, margin: Point) -> Self {
        let widen = |Self { low, high }, point: Point| Self {
            low: [0, 1].map(|axis| low[axis].min(point[axis] - margin[axis])),
            high: [0, 1].map(|axis| high[axis].max(point[axis] + margin[axis])),
        };
        points.into_iter().fold(Self { low: [f32::MAX; 2], high: [f32::MIN; 2] }, widen)
    }

    /// Its width and height.
    pub fn size(self) -> Point {
        [0, 1].map(|axis| self.high[axis] - self.low[axis])
    }

    /// The box round it and its copies at some offsets.
    #[must_use]
    pub fn over(self, offsets: &[Point]) -> Self {
        let copies = offsets.iter().flat_map(|&offset| [plus(self.low, offset), plus(self.high, offset)]);
        Self::around(copies.chain([self.low, self.high]), [0.0; 2])
    }
}

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([x, y], [width, height]) = (self.low, self.size());
        write!(f, "{x:.0} {y:.0} {width:.0} {height:.0}")
    }
}

pub fn plus(a: Point, b: Point) -> Point {
    [a[0] + b[0], a[1] + b[1]]
}

pub fn distance(a: Point, b: Point) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

pub struct Layout {
    pub plan: Plan,
    /// By cell, on the first of two parallel boards.
    pub centres: Vec<Point>,
    /// By cell, how far its level is moved.
    offsets: Vec<Point>,
    corners: Vec<Point>,
    pub ring: Option<Ring>,
    /// From the first of two parallel boards to the second.
    pub second: Option<Point>,
    /// Round the first board and its labels.
    pub frame: Frame,
    labels: Vec<(String, Point)>,
    titles: Vec<(String, Point)>,
}

impl Layout {
    pub fn of(variant: &Variant) -> Self {
        let (geometry, scaled) = (variant.geometry(), |point: &Point| point.map(|length| length * PITCH));
        let (plan, is_parallel) = (Plan::of(geometry), unstable::rules(variant).traits.second_board.is_some());
        let (ring, corners) = (Ring::of(variant, &plan), plan.outline.iter().map(scaled).collect::<Vec<_>>());
        let (centres, labels, mut sheet) = if let Some(ring) = &ring {
            (ring.centres(), ring.labels(geometry), Frame::around([[0.0; 2]], [ring.reach() + 2.0; 2]))
        } else {
            let centres: Vec<_> = plan.centres.iter().map(scaled).collect();
            let place = |label: Label| (label.text.clone(), beside(&label, &centres, corners.len() == 4));
            let labels: Vec<_> = labels(geometry, &plan.centres).into_iter().map(place).collect();
            let letters = labels.iter().flat_map(|label| [plus(label.1, [-22.0; 2]), plus(label.1, [22.0; 2])]);
            let sheet = Frame::around(letters.chain([[0.0; 2], scaled(&plan.size)]), [3.0; 2]);
            (centres, labels, sheet)
        };
        let levels = geometry.level_count() as usize;
        let corner = plus(sheet.low, [if ring.is_some() { 0.0 } else { 54.0 }, -14.0]);
        sheet.low[1] -= if levels > 1 || is_parallel { HEADING } else { 0.0 };
        let places = tiled(levels, sheet);
        let offsets: Vec<_> = geometry.cells().map(|cell| places[geometry.level(cell) as usize - 1]).collect();
        let frame = sheet.over(&places);
        let second = is_parallel.then(|| [frame.size()[0] + SHEET_GAP, 0.0]);
        let boards = match second {
            Some(second) => vec![("First board", [0.0; 2]), ("Second board", second)],
            None => Vec::from_iter((levels > 1).then_some(("Level", [0.0; 2]))),
        };
        let titles = boards.into_iter().flat_map(|(name, offset)| {
            let title = move |letter| if levels > 1 { format!("{name} {letter}") } else { name.to_owned() };
            ('A'..).zip(&places).map(move |(letter, &place)| (title(letter), plus(plus(corner, place), offset)))
        });
        let sheets = [[0.0; 2]].into_iter().chain(second).flat_map(|it| places.iter().map(move |&at| plus(it, at)));
        Self {
            centres: centres.iter().zip(&offsets).map(|(&centre, &offset)| plus(centre, offset)).collect(),
            labels: sheets.flat_map(|at| labels.iter().map(move |it| (it.0.clone(), plus(it.1, at)))).collect(),
            titles: titles.collect(),
            plan,
            offsets,
            corners,
            ring,
            second,
            frame,
        }
    }

    pub fn has_squares(&self) -> bool {
        self.corners.len() == 4 && self.ring.is_none()
    }

    /// By how much a figure of 40 units is scaled to fit a cell.
    pub fn figure_scale(&self) -> f32 {
        if self.has_squares() { 2.5 } else { 2.3 }
    }

    /// Path data for the outlines of some cells.
    pub fn outline(&self, cells: impl IntoIterator<Item = usize>) -> String {
        let outline = |cell: usize| match &self.ring {
            Some(ring) => ring.outline(cell, self.offsets[cell]),
            None if self.has_squares() => path(&[plus(self.centres[cell], [-PITCH / 2.0; 2])]) + "h100v100h-100z",
            None => path(&Vec::from_iter(self.corners.iter().map(|&it| plus(self.centres[cell], it)))) + "z",
        };
        cells.into_iter().map(outline).collect()
    }

    /// Each side of a cell as path data, with the centre that a cell beyond it would have.
    pub fn sides(&self, cell: usize) -> Vec<(String, Point)> {
        let (centre, nexts) = (self.centres[cell], self.corners.iter().cycle().skip(1));
        let side = |(&a, &b)| (path(&[plus(centre, a), plus(centre, b)]), plus(centre, plus(a, b)));
        match &self.ring {
            Some(ring) => ring.sides(cell, self.offsets[cell]),
            None => self.corners.iter().zip(nexts).map(side).collect(),
        }
    }

    /// The names of the files, ranks and sheets, in the colour of the text round the picture.
    pub fn names(&self) -> String {
        let texts = |texts: &[(String, Point)]| -> String {
            texts
                .iter()
                .map(|(text, [x, y])| format!("<text x=\"{x:.0}\" y=\"{y:.0}\">{}</text>", escaped(text)))
                .collect()
        };
        let size = (self.frame.size()[0] / 32.0).clamp(22.0, 36.0);
        format!(
            "<g fill=\"currentColor\" opacity=\".75\"><g font-size=\"{size:.0}\" text-anchor=\"middle\" \
             transform=\"translate(0 {:.0})\">{}</g><g font-size=\"40\">{}</g></g>",
            size * 0.35,
            texts(&self.labels),
            texts(&self.titles)
        )
    }
}

/// Path data for a line through some points.
pub fn path(points: &[Point]) -> String {
    format!("M{}", Vec::from_iter(points.iter().map(|[x, y]| format!("{x:.0} {y:.0}"))).join(" "))
}

/// Below its file, or left of its rank. Labels of squares stand in two straight lines, whatever the holes.
fn beside(label: &Label, centres: &[Point], is_square: bool) -> Point {
    let [a, b] = label.ends.map(|end| end.map(|length| length * PITCH));
    let is_below = (a[1] - b[1]).abs() > (a[0] - b[0]).abs();
    let mut place = if if is_below { a[1] > b[1] } else { a[0] < b[0] } { a } else { b };
    let Frame { low, high } = Frame::around(centres.iter().copied(), [LABEL_GAP + 4.0; 2]);
    if is_square {
        return if is_below { [place[0], high[1]] } else { [low[0], place[1]] };
    }
    // The end of a very short line of hexagons can lie over its neighbour, so it is moved outwards.
    let outwards = if place[1] < (low[1] + high[1]) / 2.0 { -5.0 } else { 5.0 };
    while centres.iter().any(|&centre| distance(centre, place) < LABEL_GAP - 8.0) {
        place[1] += outwards;
    }
    place
}

/// The offsets of the levels, in rows from the bottom.
fn tiled(count: usize, sheet: Frame) -> Vec<Point> {
    let (columns, [width, height]) = ((count as f32).sqrt().ceil() as usize, sheet.size());
    let place = |level| [(level % columns) as f32 * (width + SHEET_GAP), (level / columns) as f32 * -height];
    (0..count).map(place).collect()
}
