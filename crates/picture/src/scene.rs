//! A position, as elements that can each be compared with those of the next.

use oddchess_rules::{Army, Cell, Man, Move, Position, unstable};

use crate::board::{Frame, Point, plus};
use crate::sprites::placed;
use crate::{Artist, Drawing, Sprites, escaped, men};

/// The height of an army's hand.
const HAND: f32 = 90.0;
const CHECK: &str = r##"<g fill="#e70000" opacity=".55"><circle r="48" opacity=".6"/><circle r="36"/></g>"##;
/// For marks. White letters can be read on all of them.
const MARKS: [&str; 8] = ["#b3261e", "#1a56b0", "#1f7030", "#7436a8", "#9a5200", "#0b6b73", "#a8206e", "#45413c"];

/// The order in which a position's elements are painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// The last move, and marked cells.
    Tints,
    /// The glow of a check.
    Glows,
    /// The men on the board and in the hands.
    Men,
    /// The signs of marks, and the numbers in the hands.
    Tokens,
}

impl Artist {
    /// A whole position.
    pub fn position(&self, position: &Position, sprites: &mut Sprites) -> Drawing {
        let (Drawing { frame, mut content }, mut elements) = (self.stage(), self.elements(position, None, sprites));
        elements.sort();
        content.extend(elements.into_iter().map(|element| element.1));
        Drawing { frame, content }
    }

    /// What no move changes: the empty board and its labels, with room for any hands.
    pub fn stage(&self) -> Drawing {
        let second = self.layout.second.map(|offset| placed(&self.ground, offset)).unwrap_or_default();
        let (mut frame, mut trays) = (self.layout.frame.over(self.layout.second.as_slice()), String::new());
        for army in self.variant.army_ids().filter(|_| self.variant.has_hands()) {
            let tray = self.tray(army);
            let ([x, y], [width, height]) = (tray.low, tray.size());
            trays += &format!(
                "<rect x=\"{x:.0}\" y=\"{y:.0}\" width=\"{width:.0}\" height=\"{height:.0}\" rx=\"10\" \
                 fill=\"#b78a62\" opacity=\".4\"/>"
            );
            frame = Frame::around([frame.low, frame.high, tray.low, tray.high], [0.0; 2]);
        }
        let content = [placed(&self.ground, [0.0; 2]), second, placed(&self.names, [0.0; 2]), trays].concat();
        Drawing { frame, content }
    }

    /// The hand of an army that faces up the board lies below it, and the others above.
    fn tray(&self, army: Army) -> Frame {
        let is_below = |army| self.variant.army(army).rotation == 0;
        let nearer = self.variant.army_ids().take(army.index()).filter(|&other| is_below(other) == is_below(army));
        let (gap, board) = (8.0 + nearer.count() as f32 * (HAND + 8.0), self.layout.frame);
        let top = if is_below(army) { board.high[1] + gap } else { board.low[1] - gap - HAND };
        let across = Frame::around(self.layout.centres.iter().copied(), [50.0; 2]);
        Frame { low: [across.low[0], top], high: [across.high[0], top + HAND] }
    }

    /// The id of a man who fills a cell, if the size is 1.
    pub(crate) fn man(&self, man: Man, size: f32, sprites: &mut Sprites) -> String {
        let figure = sprites.define(men::draw(&self.variant, &self.looks, man));
        sprites
            .define(format!(r##"<use href="#{figure}" transform="scale({:.2})"/>"##, size * self.layout.figure_scale()))
    }

    /// All that stands on the [stage](Self::stage) in a position of this game, after any last move. Each element is one
    /// tag, and has the same text in every position that has it.
    pub fn elements(&self, position: &Position, last: Option<Move>, sprites: &mut Sprites) -> Vec<(Layer, String)> {
        let on_second = position.second_board().unwrap_or_default();
        let offset = |cell: Cell| self.layout.second.filter(|_| on_second.contains(&cell)).unwrap_or_default();
        let centre = |cell: Cell| plus(self.layout.centres[cell.index()], offset(cell));
        let mut elements = Vec::new();
        let mut put = |layer, id: String, at| elements.push((layer, placed(&id, at)));
        if let Some((mv, to)) = last.and_then(|mv| Some((mv, mv.exit().or(mv.to())?))) {
            for cell in mv.from().into_iter().chain([to]) {
                let (id, at) = self.tint(cell, r##"fill="#a3c51e" opacity=".48""##, sprites);
                put(Layer::Tints, id, plus(at, offset(to)));
            }
        }
        for cell in position.checked_cells() {
            put(Layer::Glows, sprites.define(CHECK.to_owned()), centre(cell));
        }
        for (cell, man) in position.men() {
            put(Layer::Men, self.man(man, 1.0, sprites), centre(cell));
        }
        for (index, mark) in position.marks().iter().enumerate() {
            let (colour, letter) = (MARKS[index % MARKS.len()], String::from_iter(mark.title.chars().take(1)));
            let (side, down) = (if mark.is_on_men { -1.0 } else { 1.0 }, (index % 3) as f32 * 30.0 - 33.0);
            for &cell in &mark.cells {
                if !mark.is_on_men {
                    let (id, at) = self.tint(cell, &format!(r#"fill="{colour}" opacity=".3""#), sprites);
                    put(Layer::Tints, id, at);
                }
                put(Layer::Tokens, token(&letter, colour, sprites), plus(centre(cell), [33.0 * side, down * side]));
            }
        }
        for army in self.variant.army_ids().filter(|_| self.variant.has_hands()) {
            let men = self.variant.kind_ids().map(|kind| Man::new(army, kind));
            let (held, tray) = (Vec::from_iter(men.filter(|&man| position.in_hand(man) > 0)), self.tray(army));
            let slot = HAND.min(tray.size()[0] / held.len() as f32);
            for (place, &man) in held.iter().enumerate() {
                let (at, count) = (plus(tray.low, [(place as f32 + 0.5) * slot, HAND / 2.0]), position.in_hand(man));
                put(Layer::Men, self.man(man, 0.82, sprites), at);
                if count > 1 && !unstable::rules(&self.variant).traits.endless.has(man.kind()) {
                    put(Layer::Tokens, token(&count.to_string(), MARKS[7], sprites), plus(at, [26.0; 2]));
                }
            }
        }
        elements
    }

    /// A cell's shape in some paint, and where to put it. Off a ring, one sprite serves all cells.
    fn tint(&self, cell: Cell, paint: &str, sprites: &mut Sprites) -> (String, Point) {
        let model = if self.layout.ring.is_some() { cell.index() } else { 0 };
        let at = plus(self.layout.centres[cell.index()], self.layout.centres[model].map(|length| -length));
        (sprites.define(format!(r#"<path d="{}" {paint}/>"#, self.layout.outline([model]))), at)
    }
}

fn token(text: &str, colour: &str, sprites: &mut Sprites) -> String {
    sprites.define(format!(
        "<circle r=\"16\" fill=\"{colour}\" stroke=\"#fff\" stroke-width=\"2\"/>\
         <text y=\"8\" font-size=\"22\" font-weight=\"700\" text-anchor=\"middle\" fill=\"#fff\">{}</text>",
        escaped(text)
    ))
}
