//! Positions on any board as SVG, in the likeness of the browser app's board. It does no I/O.
//!
//! A picture has no style sheet, no `style` attribute and no script, so it can stand in any page. All pictures of a
//! page share one [`Sprites`], which holds each board and each man once.
//!
//! This crate is a part of the `oddchess` program. Its API may change in any release.
//!
//! ```
//! let start = oddchess_rules::Variant::built_in("glinski")?.start();
//! assert!(oddchess_picture::svg(&start).starts_with("<svg"));
//! # Ok::<(), oddchess_rules::VariantError>(())
//! ```

mod art;
pub mod board;
mod diagram;
mod heat;
mod men;
mod scene;
mod sprites;

use oddchess_rules::{Position, Variant};

pub use art::{Credit, provide_art};
pub use board::Frame;
pub use diagram::{Drawing, sign_icon};
pub use heat::Heat;
pub use men::betza;
pub use scene::Layer;
pub use sprites::{Sprites, escaped};

use board::Layout;
use men::Looks;

/// Draws the pictures of one game. Neighbouring centres lie 100 units apart.
pub struct Artist {
    variant: Variant,
    layout: Layout,
    looks: Looks,
    /// The ids of the empty board, and of the names of its lines and sheets.
    ground: String,
    names: String,
}

impl Artist {
    /// Adds the game's empty board to the sprites, which all further calls must be given too.
    pub fn new(variant: &Variant, sprites: &mut Sprites) -> Self {
        let (layout, looks) = (Layout::of(variant), Looks::of(variant));
        let ground = sprites.define(board::ground(variant, &layout, &looks));
        let names = sprites.define(layout.names());
        Self { variant: variant.clone(), layout, looks, ground, names }
    }
}

/// A position as a file that needs no other. It credits the art in it.
pub fn svg(position: &Position) -> String {
    let mut sprites = Sprites::default();
    let Drawing { frame, content } = Artist::new(position.variant(), &mut sprites).position(position, &mut sprites);
    let credits: String = sprites.credits().iter().map(|it| format!("{}, under {}. ", it.authors, it.terms)).collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{frame}\" font-family=\"sans-serif\">\
         <desc>{}</desc><defs>{}</defs>{content}</svg>\n",
        escaped(&credits),
        sprites.definitions()
    )
}
