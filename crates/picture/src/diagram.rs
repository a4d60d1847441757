//! A man by himself, and where he can go.

use oddchess_rules::{Diagram, Man, Sign};

use crate::board::{Frame, LIGHT, PITCH, STAR};
use crate::sprites::placed;
use crate::{Artist, Sprites};

/// A picture, which needs the [`Sprites`] that it was drawn with.
pub struct Drawing {
    /// The box to show.
    pub frame: Frame,
    /// What goes into an `<svg>` element.
    pub content: String,
}

fn shape(sign: Sign) -> Option<String> {
    Some(match sign {
        Sign::MovesOrCaptures => r##"<circle r="19" fill="#1c5a24"/>"##.to_owned(),
        Sign::Moves => r##"<circle r="16" fill="none" stroke="#1c5a24" stroke-width="7"/>"##.to_owned(),
        Sign::Captures => r##"<path d="M-17-17 17 17M17-17-17 17" stroke="#a81812" stroke-width="10"/>"##.to_owned(),
        Sign::Promotes => format!(r##"<path d="{STAR}" fill="#ffcb2e" stroke="#000" stroke-width="3"/>"##),
        Sign::Other => r##"<path d="M-19-19h38v38h-38z" fill="#45413c"/>"##.to_owned(),
        Sign::Barred => {
            r##"<path d="M-30 0 0-30M-30 30 30-30M0 30 30 0" stroke="#0007" stroke-width="4"/>"##.to_owned()
        }
        _ => return None,
    })
}

fn icon(content: &str, reach: f32) -> Drawing {
    let back = format!(r#"<circle r="{:.0}" fill="{LIGHT}"/>"#, 2.0 * reach);
    Drawing { frame: Frame::around([[0.0; 2]], [reach; 2]), content: back + content }
}

/// A sign of a [`Diagram`], for a key. The man himself and an empty cell have none.
pub fn sign_icon(sign: Sign) -> Option<Drawing> {
    Some(icon(&shape(sign)?, 40.0))
}

impl Artist {
    /// A man on a light cell.
    pub fn icon(&self, man: Man, sprites: &mut Sprites) -> Drawing {
        icon(&placed(&self.man(man, 1.0, sprites), [0.0; 2]), PITCH / 2.0)
    }

    /// A diagram from this game's page of rules. A part of a ring or of several levels would be hard to place, so they
    /// are shown whole.
    pub fn diagram(&self, diagram: &Diagram, sprites: &mut Sprites) -> Drawing {
        let mut content = placed(&self.ground, [0.0; 2]);
        for &(cell, sign) in &diagram.cells {
            let man = (sign == Sign::Man).then(|| self.man(diagram.man, 1.0, sprites));
            let id = man.or_else(|| Some(sprites.define(shape(sign)?)));
            content.extend(id.map(|id| placed(&id, self.layout.centres[cell.index()])));
        }
        let centres = diagram.cells.iter().map(|(cell, _)| self.layout.centres[cell.index()]);
        let is_whole = self.layout.ring.is_some() || self.variant.geometry().level_count() > 1;
        let reach = if self.layout.has_squares() { 50.0 } else { 58.0 };
        Drawing { frame: if is_whole { self.layout.frame } else { Frame::around(centres, [reach; 2]) }, content }
    }
}
