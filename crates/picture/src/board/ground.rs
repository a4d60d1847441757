//! The empty board, in the colours of the app's light theme.

use oddchess_rules::Variant;
use oddchess_rules::unstable::Ruling;

use super::layout::distance;
use super::{Layout, Zone, lines, regions, zones};
use crate::men::{Looks, Paint};

pub const LIGHT: &str = "#f0dab5";
const MIDDLE: &str = "#d7b48b";
const DARK: &str = "#b78a62";
const WOOD: &str = "#e6bd78";

pub const STAR: &str = "M0-26 7.5-9 26-8 12 4.5 16 23 0 13-16 23-12 4.5-26-8-7.5-9z";
const SPIRAL: &str = "M0 0a5 5 0 0110 0 11 11 0 01-22 0 17 17 0 0134 0 23 23 0 01-46 0 28 28 0 0128-28";
const KEEP: &str = "M-24 24v-46h11v9h7.5v-9h11v9H13v-9h11v46H8V10a8 8 0 00-16 0v14z";

/// The lines round the parts of the first, second, third and fourth region.
const BORDERS: [&str; 4] = [
    r##"stroke="#2e1d0b" stroke-width="6""##,
    r##"stroke="#1a3fa6" stroke-width="6" stroke-dasharray="13 12""##,
    r##"stroke="#a81812" stroke-width="8" stroke-dasharray="0 12.5""##,
    r##"stroke="#14551e" stroke-width="3""##,
];

pub fn ground(variant: &Variant, layout: &Layout, looks: &Looks) -> String {
    let (geometry, is_chequered) = (variant.geometry(), looks.ruling == Ruling::Chequered);
    let edge = match layout.has_squares() {
        true => r#"shape-rendering="crispEdges""#.to_owned(),
        false => format!(r#"stroke="{DARK}" stroke-width="3""#),
    };
    let (all, base) = (layout.outline(0..layout.centres.len()), if is_chequered { LIGHT } else { WOOD });
    let mut markup = format!(r#"<g {edge}><path d="{all}" fill="{base}"/>"#);
    for (shade, colour) in [(0, DARK), (2, MIDDLE)].into_iter().filter(|_| is_chequered) {
        let cells = geometry.cells().filter(|&cell| geometry.shade(cell) == shade).map(|cell| cell.index());
        markup += &format!(r#"<path d="{}" fill="{colour}" stroke="none"/>"#, layout.outline(cells));
    }
    markup += "</g>";
    // Among points a palace is shown by its lines.
    let (palaces, tinted): (Vec<_>, Vec<_>) =
        zones(variant).into_iter().partition(|zone| looks.ruling == Ruling::Points && zone.name == "palace");
    markup.extend(tinted.iter().map(|zone| tint(variant, layout, zone)));
    markup += &lines::painted(variant, layout, looks, &palaces);
    for (region, stroke) in regions(variant).iter().zip(BORDERS.iter().cycle()) {
        markup +=
            &format!(r#"<path d="{}" fill="none" stroke-linecap="round" {stroke}/>"#, borders(layout, &region.parts));
    }
    markup
}

fn tint(variant: &Variant, layout: &Layout, zone: &Zone) -> String {
    let paint = zone.army.map(|army| Paint::of(variant, army));
    let (colour, opacity, emblem) = match zone.name.as_str() {
        "portal" => ("#8a56d6", 0.6, Some(SPIRAL)),
        // A goal at both ends lies under the armies' own ranks, where stars would clutter the men.
        "goal" => ("#ffc21a", 0.5, (zone.cells.len() < 2 * layout.plan.size[0] as usize).then_some(STAR)),
        "stronghold" | "fortress" => ("#3f7fbf", if paint.is_some() { 0.6 } else { 0.3 }, Some(KEEP)),
        _ => ("#3f7fbf", 0.3, None),
    };
    let ink = if zone.name == "portal" || paint.is_some_and(|paint| paint.is_dark) { "#fffd" } else { "#0008" };
    let emblems = zone.cells.iter().filter_map(|&cell| {
        let [x, y] = layout.centres[cell];
        Some(format!(r#"<path d="{}" transform="translate({x:.0} {y:.0})"/>"#, emblem?))
    });
    format!(
        "<path d=\"{}\" fill=\"{}\" opacity=\"{opacity}\"/>\
         <g fill=\"none\" stroke=\"{ink}\" stroke-width=\"4\" stroke-linejoin=\"round\">{}</g>",
        layout.outline(zone.cells.iter().copied()),
        paint.map_or(colour, |paint| paint.body),
        emblems.collect::<String>()
    )
}

/// The sides that the cells of a region's parts share with cells outside them.
fn borders(layout: &Layout, parts: &[Vec<usize>]) -> String {
    let mut borders = String::new();
    for (part, &cell) in parts.iter().flat_map(|part| part.iter().map(move |cell| (part, cell))) {
        for (side, beyond) in layout.sides(cell) {
            let Some(other) = layout.centres.iter().position(|&centre| distance(centre, beyond) < 5.0) else {
                continue;
            };
            // Drawn from both sides, dashes would fill each other's gaps.
            let is_others = other < cell && parts.iter().any(|part| part.contains(&other) && !part.contains(&cell));
            if !part.contains(&other) && !is_others {
                borders += &side;
            }
        }
    }
    borders
}
