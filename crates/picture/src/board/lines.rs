//! The lines that are painted on a board, and those that mark its seams.

use std::f32::consts::SQRT_2;

use oddchess_rules::Variant;
use oddchess_rules::unstable::{self, Ruling};

use super::layout::{distance, path};
use super::{Frame, Layout, PITCH, Zone};
use crate::men::Looks;

type Pair = [usize; 2];

/// Each pair of these cells whose centres are so many pitches apart.
fn pairs(layout: &Layout, cells: &[usize], pitches: f32) -> Vec<Pair> {
    let all = cells.iter().enumerate().flat_map(|(index, &a)| cells[index..].iter().map(move |&b| [a, b]));
    all.filter(|&[a, b]| (distance(layout.centres[a], layout.centres[b]) - pitches * PITCH).abs() < 1.0).collect()
}

pub fn painted(variant: &Variant, layout: &Layout, looks: &Looks, palaces: &[Zone]) -> String {
    let (cells, [width, height]) = (Vec::from_iter(0..layout.centres.len()), layout.plan.size);
    let (steps, flat) = (pairs(layout, &cells, 1.0), &layout.plan.centres);
    let spans_river = |&&[a, b]: &&Pair| looks.has_river && flat[a][1] + flat[b][1] == height;
    let line = |pair: &Pair| path(&pair.map(|cell| layout.centres[cell]));
    let mut lines = match looks.ruling {
        Ruling::Chequered => String::new(),
        Ruling::Plain => layout.outline(cells.iter().copied()),
        Ruling::Points => {
            let is_outermost = |&[cell, _]: &Pair| [0.5, width - 0.5].contains(&flat[cell][0]);
            let straight = steps.iter().filter(|pair| is_outermost(pair) || !spans_river(pair)).copied();
            straight.chain(palaces.iter().flat_map(|zone| cross(layout, zone))).map(|pair| line(&pair)).collect()
        }
    };
    let has_points = looks.ruling == Ruling::Points;
    if unstable::rules(variant).looks.has_diagonals && layout.has_squares() && cells.len() == (width * height) as usize
    {
        let Frame { low, high } =
            Frame::around(layout.centres.clone(), [if has_points { 0.0 } else { PITCH / 2.0 }; 2]);
        lines += &(path(&[low, high]) + &path(&[[low[0], high[1]], [high[0], low[1]]]));
    }
    // It fills the gap between two rows of points, or runs along the edge between two rows of cells.
    let banks: Vec<_> = steps.iter().filter(spans_river).flatten().map(|&cell| layout.centres[cell]).collect();
    let river = (!banks.is_empty()).then(|| {
        let (margin, colour) = if has_points { ([0.0; 2], "#b9e2f0") } else { ([50.0, -46.0], "#2f7fc0") };
        let Frame { low, high } = Frame::around(banks, margin);
        let outline = path(&[low, [high[0], low[1]], high, [low[0], high[1]]]);
        format!(r#"<path d="{outline}z" fill="{colour}" opacity=".7"/>"#)
    });
    format!(
        "{}<path d=\"{lines}\" fill=\"none\" stroke=\"#5b3f1a\" stroke-width=\"2\"/>\
         <path d=\"{}\" stroke=\"#4a3214\" stroke-width=\"6\" stroke-dasharray=\"13 12\"/>",
        river.unwrap_or_default(),
        stitches(variant, layout)
    )
}

/// The diagonal steps from the middle of a palace of three points by three.
fn cross(layout: &Layout, palace: &Zone) -> Vec<Pair> {
    let steps = pairs(layout, &palace.cells, SQRT_2);
    let is_middle = |cell: &usize| steps.iter().filter(|step| step.contains(cell)).count() == 4;
    steps.iter().filter(|step| step.iter().any(is_middle)).copied().collect()
}

/// Along the edges that are joined. A ring has none.
fn stitches(variant: &Variant, layout: &Layout) -> String {
    let (seams, mut stitches) = (variant.geometry().seams(), String::new());
    for axis in (0..2).filter(|&axis| [seams.files, seams.ranks][axis] && layout.has_squares()) {
        for (cell, flat) in layout.plan.centres.iter().enumerate() {
            let way = |beyond: [f32; 2]| flat[axis] + (beyond[axis] - layout.centres[cell][axis]) / PITCH;
            let is_outside = |beyond| !(0.0..layout.plan.size[axis]).contains(&way(beyond));
            stitches.extend(layout.sides(cell).into_iter().filter(|side| is_outside(side.1)).map(|side| side.0));
        }
    }
    stitches
}
