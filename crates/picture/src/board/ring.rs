//! A board bent into a ring. It is never mirrored: ranks go round clockwise with the first file outside, and files the
//! other way with the first rank outside.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use oddchess_rules::{Geometry, Variant, unstable};

use super::layout::{PITCH, path, plus};
use super::{Plan, Point, home};

/// How wide the innermost cells are at their centres.
const NARROWEST: f32 = 80.0;
/// The hole in the middle has room for the labels.
const LEAST_HOLE: f32 = 110.0;
const DEPTH: f32 = PITCH / 2.0;

pub struct Ring {
    /// By cell, the radius and the angle of its centre, clockwise from the right.
    sectors: Vec<(f32, f32)>,
    /// Half the angle of a cell.
    spread: f32,
    hole: f32,
}

fn polar(hub: Point, radius: f32, angle: f32) -> Point {
    plus(hub, [radius * angle.cos(), radius * angle.sin()])
}

/// In two halves, since a single arc cannot close a circle.
fn arc(hub: Point, radius: f32, from: f32, to: f32) -> String {
    let ends = [(from + to) / 2.0, to].map(|angle| polar(hub, radius, angle));
    ends.map(|[x, y]| format!("A{radius:.0} {radius:.0} 0 0 {} {x:.0} {y:.0}", u8::from(to > from))).concat()
}

impl Ring {
    /// The army that faces up the flat board is at the bottom.
    pub fn of(variant: &Variant, plan: &Plan) -> Option<Self> {
        let (wraps_files, [width, height]) = (variant.geometry().seams().files, plan.size);
        let (count, circles, lap) = if wraps_files { (width, height, -TAU) } else { (height, width, TAU) };
        let front = variant.army_ids().find(|&army| variant.army(army).rotation == 0);
        let front = front.and_then(|army| home(variant, army)).unwrap_or(if wraps_files { count / 2.0 } else { 0.0 });
        let hole = LEAST_HOLE.max(count * NARROWEST / TAU - DEPTH).round();
        let sector = |&[x, y]: &Point| {
            let (along, inwards) = if wraps_files { (x, height - y) } else { (height - y, x) };
            (hole + (circles - inwards) * PITCH, FRAC_PI_2 + (along - front) / count * lap)
        };
        let sectors = plan.centres.iter().map(sector).collect();
        unstable::rules(variant).looks.is_ring.then_some(Self { sectors, spread: PI / count, hole })
    }

    pub fn centres(&self) -> Vec<Point> {
        self.sectors.iter().map(|&(radius, angle)| polar([0.0; 2], radius, angle)).collect()
    }

    /// The radius of its rim.
    pub fn reach(&self) -> f32 {
        self.sectors.iter().map(|sector| sector.0 + DEPTH).fold(0.0, f32::max)
    }

    pub fn outline(&self, cell: usize, hub: Point) -> String {
        let (radius, angle) = self.sectors[cell];
        let (outer, inner, from, to) = (radius + DEPTH, radius - DEPTH, angle - self.spread, angle + self.spread);
        let (start, [x, y]) = (path(&[polar(hub, outer, from)]), polar(hub, inner, to));
        format!("{start}{}L{x:.0} {y:.0}{}z", arc(hub, outer, from, to), arc(hub, inner, to, from))
    }

    /// As [`Layout::sides`](super::Layout::sides).
    pub fn sides(&self, cell: usize, hub: Point) -> Vec<(String, Point)> {
        let ((radius, angle), spread) = (self.sectors[cell], self.spread);
        let pair = |sign: f32| {
            let (rim, spoke) = (radius + sign * DEPTH, angle + sign * spread);
            let round = path(&[polar(hub, rim, angle - spread)]) + &arc(hub, rim, angle - spread, angle + spread);
            let straight = path(&[polar(hub, radius - DEPTH, spoke), polar(hub, radius + DEPTH, spoke)]);
            [(round, polar(hub, rim + sign * DEPTH, angle)), (straight, polar(hub, radius, spoke + sign * spread))]
        };
        [-1.0, 1.0].into_iter().flat_map(pair).collect()
    }

    /// In the hole, each spoke has the name of its innermost cell, which tells how the circles are counted too.
    pub fn labels(&self, geometry: &Geometry) -> Vec<(String, Point)> {
        let lowest = geometry.cells().zip(&self.sectors).filter(|&(cell, _)| geometry.level(cell) == 1);
        let innermost = lowest.filter(|(_, sector)| sector.0 < self.hole + PITCH);
        innermost.map(|(cell, sector)| (geometry.name(cell), polar([0.0; 2], self.hole - 32.0, sector.1))).collect()
    }
}
