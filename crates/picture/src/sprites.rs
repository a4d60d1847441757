//! What the pictures of one page share.

use std::collections::{BTreeMap, BTreeSet};

use crate::art::{Art, Credit};

/// The drawings that pictures refer to, each held once.
#[derive(Default)]
pub struct Sprites {
    /// Each with its number.
    own: BTreeMap<String, usize>,
    /// The ids of the art that those use.
    art: BTreeSet<&'static str>,
}

impl Sprites {
    /// The id by which some markup can be used.
    pub(crate) fn define(&mut self, markup: String) -> String {
        if !self.own.contains_key(&markup) {
            self.gather_art(&markup);
        }
        let next = self.own.len();
        format!("s{}", self.own.entry(markup).or_insert(next))
    }

    fn gather_art(&mut self, markup: &str) {
        let ids = markup.split("href=\"#").skip(1).filter_map(|rest| rest.split('"').next());
        for (id, part) in ids.filter_map(|id| Art::get().parts.get_key_value(id)) {
            if self.art.insert(id) {
                self.gather_art(&part.svg);
            }
        }
    }

    /// The content of a `<defs>` element for all pictures that have been drawn.
    pub fn definitions(&self) -> String {
        let art = self.art.iter().map(|&id| Art::get().parts[id].svg.clone());
        art.chain(self.own.iter().map(|(markup, number)| format!("<g id=\"s{number}\">{markup}</g>\n"))).collect()
    }

    /// Whose art is among them.
    pub fn credits(&self) -> Vec<&'static Credit> {
        let sources: BTreeSet<_> = self.art.iter().filter_map(|&id| Art::get().parts[id].source.as_ref()).collect();
        sources.into_iter().filter_map(|source| Art::get().credits.get(source)).collect()
    }
}

/// A sprite with its origin at a point.
pub fn placed(id: &str, [x, y]: [f32; 2]) -> String {
    format!("<use href=\"#{id}\" x=\"{x:.0}\" y=\"{y:.0}\"/>")
}

/// Anybody's text, fit to stand in an element or a quoted attribute of SVG or HTML.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
