//! One man, in a box of 40 units about the origin.

mod looks;
mod palette;

use oddchess_rules::unstable::Carving;
use oddchess_rules::{Man, Variant};

pub use looks::{Looks, betza};
pub use palette::Paint;

use crate::art::Art;
use crate::escaped;
use looks::Portrait;

const CREAM: &str = "#fdf1d6";
const EDGE: &str = "#4a3416";
const INK: Paint = Paint::dark("#1d1a16");
const RED_INK: Paint = Paint::dark("#b3170f");
const IVORY: Paint = Paint::light("#ffffff");
const NEUTRAL_GREY: &str = "#9fa6ad";

const WEDGE: &str = "M0-18 12-13.5 15.8 17h-31.6L-12-13.5z";
const DISC: &str = "M0-17.5a17.5 17.5 0 100 35 17.5 17.5 0 000-35z";
const OCTAGON: &str = "M-7.5-18h15L18-7.5v15L7.5 18h-15L-18 7.5v-15z";
const CROWN: &str = "<path d=\"M-6 4-7-3.5-3 0 0-5 3 0 7-3.5 6 4z\" transform=\"translate(11.5 -13.5)\" \
                     fill=\"#ffcb2e\" stroke=\"#000\" stroke-linejoin=\"round\"/>";
/// By army: a circle, a triangle, a square and a diamond.
const BADGES: [&str; 4] =
    ["M0-4a4 4 0 100 8 4 4 0 000-8z", "M0-4.6 4.8 3.8h-9.6z", "M-3.6-3.6h7.2v7.2h-7.2z", "M0-5 4 0 0 5-4 0z"];

struct Sitter<'a> {
    variant: &'a Variant,
    army: usize,
    letter: char,
    portrait: &'a Portrait,
}

pub fn draw(variant: &Variant, looks: &Looks, man: Man) -> String {
    let (army, kind, portrait) = (man.army().index(), variant.kind(man.kind()), &looks.portraits[man.kind().index()]);
    let sitter = Sitter { variant, army, letter: kind.symbol().chars().last().unwrap_or(' '), portrait };
    let (own, carving) = (Paint::of(variant, army), if kind.is_neutral { Carving::Figures } else { looks.carving });
    let mut markup = match carving {
        Carving::Figures if kind.is_neutral => sitter.figure(Paint::natural(portrait.figure.as_deref(), NEUTRAL_GREY)),
        Carving::Figures => sitter.figure(own),
        Carving::Wedges => sitter.wedge(variant.army(man.army()).rotation),
        Carving::Discs => sitter.disc(DISC),
        Carving::Octagons => sitter.disc(OCTAGON),
    };
    if portrait.is_small && carving != Carving::Figures {
        markup = format!(r#"<g transform="scale(.88)">{markup}</g>"#);
    }
    if portrait.is_marked && carving != Carving::Wedges {
        markup += CROWN;
    }
    // Two armies of tiles differ in their heading or their lightness.
    let are_alike = carving == Carving::Figures && Paint::of(variant, 0).is_dark == Paint::of(variant, 1).is_dark;
    if let Some(badge) = BADGES.get(army).filter(|_| !kind.is_neutral && (variant.armies().len() > 2 || are_alike)) {
        markup +=
            &format!(r#"<path d="{badge}" transform="translate(14 14)" fill="{}" stroke="{}"/>"#, own.body, own.ink());
    }
    markup
}

impl Sitter<'_> {
    /// His figure, or else his letter on a shield, or with no art at all on a disc.
    fn figure(&self, paint: Paint) -> String {
        let (tone, body) = (if paint.is_dark { "dark" } else { "light" }, paint.body);
        let art = |name: &str| format!(r##"<use href="#art-{name}-{tone}" x="-20" y="-20" color="{body}"/>"##);
        let (back, baseline, size) = match &self.portrait.figure {
            Some(figure) => return art(figure),
            None if Art::get().has_figure("shield") => (art("shield"), 2.5, 14),
            None => (format!(r##"<circle r="15" fill="{body}" stroke="#000" stroke-width="1.5"/>"##), 6.5, 18),
        };
        format!(
            "{back}<text y=\"{baseline}\" font-size=\"{size}\" font-weight=\"700\" text-anchor=\"middle\" \
             fill=\"{}\">{}</text>",
            paint.ink(),
            escaped(&self.letter.to_string())
        )
    }

    /// What is on his tile: one character, two smaller ones above each other, or his figure.
    fn face(&self, ink: &str, paint: Paint) -> String {
        let characters = &self.portrait.characters;
        let Some(text) = characters.get(self.army).or(characters.first()) else {
            return format!(r#"<g transform="scale(.68)">{}</g>"#, self.figure(paint));
        };
        let character = |(character, down): (char, i32)| {
            let place =
                (text.chars().count() > 1).then(|| format!(r#" transform="translate(0 {down}) scale(.72 .6)""#));
            format!(r##"<use href="#character-{}" fill="{ink}"{}/>"##, u32::from(character), place.unwrap_or_default())
        };
        text.chars().zip([-6, 6]).map(character).collect()
    }

    /// Wedges are alike for all armies, and point away from their own side.
    fn wedge(&self, rotation: u8) -> String {
        let turn = -360 / i32::from(self.variant.geometry().grid().sides()) * i32::from(rotation);
        let face = match self.portrait.is_marked {
            true => self.face(RED_INK.body, RED_INK),
            false => self.face(INK.body, Paint::natural(self.portrait.figure.as_deref(), IVORY.body)),
        };
        format!(
            "<path d=\"{WEDGE}\" transform=\"translate(.7 1.3) rotate({turn})\" fill=\"#0005\"/>\
             <g transform=\"rotate({turn})\">\
             <path d=\"{WEDGE}\" fill=\"{CREAM}\" stroke=\"{EDGE}\" stroke-width=\".8\"/>\
             <g transform=\"translate(0 2.2) scale(1.08)\">{face}</g></g>"
        )
    }

    /// The first army's discs are light and the others have their colour, so that the ink's hue need not be seen.
    fn disc(&self, outline: &str) -> String {
        let own = Paint::of(self.variant, self.army);
        let is_inked = self.army == 0 && own.is_dark && Paint::of(self.variant, 1).is_dark;
        let (fill, ink, paint) = if is_inked {
            (CREAM, own.body, own)
        } else {
            (own.body, if own.is_dark { CREAM } else { INK.body }, IVORY)
        };
        format!(
            "<path d=\"{outline}\" transform=\"translate(.5 1.3)\" fill=\"#0005\"/>\
             <path d=\"{outline}\" fill=\"{fill}\" stroke=\"{EDGE}\"/>\
             <path d=\"{outline}\" transform=\"scale(.85)\" fill=\"none\" stroke=\"{ink}\" stroke-width=\".9\"/>{}",
            self.face(ink, paint)
        )
    }
}
