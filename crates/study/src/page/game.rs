//! The board and the rules.

use std::collections::BTreeSet;

use oddchess_picture::{Artist, Sprites, sign_icon};
use oddchess_rules::{Diagram, Man, Section};

use super::markup::{element, escaped, list, picture};
use crate::report::Exhibit;

/// The pictures of one kind's moves.
const MOST_DIAGRAMS: usize = 3;
/// Longer rules of play or of the end are a click away, so that the figures stay near the top.
const LONGEST_OPEN: usize = 1000;

pub fn start(exhibit: &Exhibit, artist: &Artist, sprites: &mut Sprites) -> String {
    let board =
        picture(&artist.position(&exhibit.start, sprites), &format!("The start: {}", exhibit.start.fen()), 60.0);
    let other = exhibit.has_other_starts.then(|| element("p", "note", "The games also began from other starts."));
    format!("<div class=\"start\">{board}{}</div>\n", other.unwrap_or_default())
}

/// What the game is about stands beside its board. The pieces and the small print are a click away.
pub fn rules(exhibit: &Exhibit, artist: &Artist, sprites: &mut Sprites) -> String {
    let Some((about, sections)) = exhibit.rules.sections.split_first() else { return String::new() };
    let (kinds, general): (Vec<_>, Vec<_>) = sections.iter().partition(|section| section.kind.is_some());
    let topic = |section: &&Section| {
        let is_short = section.statements.iter().map(String::len).sum::<usize>() <= LONGEST_OPEN;
        let is_open = if is_short && ["Play", "End"].contains(&section.heading.as_str()) { " open" } else { "" };
        format!(
            "<details{is_open}><summary>{}</summary>{}</details>\n",
            escaped(&section.heading),
            list(&section.statements)
        )
    };
    let about: String = about.statements.iter().map(|statement| element("p", "about", statement)).collect();
    let diagrams = kinds.iter().flat_map(|section| section.diagrams.iter().take(MOST_DIAGRAMS));
    let signs: BTreeSet<_> = diagrams.flat_map(|diagram| &diagram.cells).map(|cell| cell.1).collect();
    let key = signs
        .into_iter()
        .filter_map(|sign| Some(format!("<span>{}{sign}</span>", picture(&sign_icon(sign)?, "", 24.0))));
    format!(
        "<section>\n<div class=\"game\">{}<div>{about}{}</div></div>\n\
         <details><summary>How the pieces move</summary>\n<p class=\"signs note\">{}</p>\n\
         <div class=\"kinds\">{}</div></details>\n</section>\n",
        start(exhibit, artist, sprites),
        general.iter().map(topic).collect::<String>(),
        key.collect::<String>(),
        kinds.iter().map(|section| kind(section, artist, sprites)).collect::<String>()
    )
}

fn kind(section: &Section, artist: &Artist, sprites: &mut Sprites) -> String {
    let man = section.diagrams.first().map(|it| it.man).or(section.kind.map(|kind| Man::new(Default::default(), kind)));
    let icon = man.map(|man| picture(&artist.icon(man, sprites), "", 36.0)).unwrap_or_default();
    let diagram = |diagram: &Diagram| {
        let drawn = picture(&artist.diagram(diagram, sprites), "", 20.0);
        format!("<figure>{drawn}{}</figure>", element("figcaption", "note", &diagram.caption))
    };
    format!(
        "<div><p class=\"kind\">{icon}{}</p>{}<div class=\"diagrams\">{}</div></div>\n",
        escaped(&section.heading),
        list(&section.statements),
        section.diagrams.iter().take(MOST_DIAGRAMS).map(diagram).collect::<String>()
    )
}
