use std::fmt;
use std::sync::Arc;

use crate::file::{self, Definition, Source, VariantError, built_in};
use crate::geometry::{Bits, Geometry};
use crate::mechanics::shuffle::Draws;
use crate::model::{About, Army, ArmyInfo, Kind, KindInfo, Landmark, Man, Rules, Seat, SeatInfo};
use crate::movegen::Board;
use crate::notation::{FenError, fen, placement};
use crate::position::{Position, SetUpError};
use crate::width::{AnyWidth, in_width};

/// A game's rules, validated and compiled. Copies are cheap, and can be shared between threads.
#[derive(Clone)]
pub struct Variant(Arc<Compiled>);

struct Compiled {
    start: AnyWidth,
    definition: Definition,
}

/// A built-in game, as a list of them shows it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Listing {
    /// What [`Variant::built_in`] takes.
    pub name: &'static str,
    /// The name for people.
    pub title: String,
    /// Its variant file.
    pub text: &'static str,
}

impl Variant {
    /// The built-in games, by name.
    pub fn listings() -> Vec<Listing> {
        let title = |game: built_in::BuiltIn| game.titles().into_iter().next().unwrap_or_default();
        built_in::all().map(|game| Listing { name: game.name, title: title(game), text: game.text }).collect()
    }

    /// A built-in game by its name, title or alias. Letter case, spaces and hyphens do not matter.
    pub fn built_in(name: &str) -> Result<Self, VariantError> {
        let game = built_in::find(name)?;
        let (mut rules, definition) = file::read(built_in::source(game), &no_files)?;
        game.name.clone_into(&mut rules.about.name);
        Self::compile(rules, Definition { is_built_in: true, ..definition })
    }

    /// Reads a variant file that extends nothing, or a built-in game. Messages refer to it by `name`.
    ///
    /// ```
    /// # use oddchess_rules::Variant;
    /// let text = "extends = \"chess\"\npieces.knight.moves = \"NN\"";
    /// let riders = Variant::from_toml("riders.toml", text)?;
    /// assert!(riders.start().parse_move("Nxe7").is_ok());
    /// # Ok::<(), oddchess_rules::VariantError>(())
    /// ```
    pub fn from_toml(name: &str, text: &str) -> Result<Self, VariantError> {
        Self::from_source(Source::new(name, text), no_files)
    }

    /// Reads a variant file that may extend other files. `open` gets the file that asks and the path as it is written
    /// there, and fails with the cause in words. It must always give one file the same name, so that cycles are seen.
    pub fn from_source(
        source: Source,
        open: impl Fn(&Source, &str) -> Result<Source, String>,
    ) -> Result<Self, VariantError> {
        let (rules, definition) = file::read(source, &open)?;
        Self::compile(rules, definition)
    }

    fn compile(rules: Rules, mut definition: Definition) -> Result<Self, VariantError> {
        let mut start = AnyWidth::start_of(rules);
        match in_width!(&mut start, |tables, board| tables.admit(board)) {
            Ok(()) => Ok(Self(Arc::new(Compiled { start, definition }))),
            Err(error) => Err(definition.refuse_start(&error)),
        }
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.0.start.rules()
    }

    pub(crate) fn definition(&self) -> &Definition {
        &self.0.definition
    }

    /// Whether it came from [`Self::built_in`], so that its name alone identifies it.
    pub fn is_built_in(&self) -> bool {
        self.definition().is_built_in
    }

    /// One variant file that gives this same game, and depends on no other file or built-in piece.
    pub fn to_toml(&self) -> String {
        self.definition().flattened(self.about())
    }

    /// A number that changes with the rules as the file words them. It does not change with the prose, the pictures,
    /// the start position or the order of the keys.
    pub fn fingerprint(&self) -> u64 {
        self.definition().fingerprint()
    }

    /// Its names, credit, description and rulings.
    pub fn about(&self) -> &About {
        &self.rules().about
    }

    /// Its board.
    pub fn geometry(&self) -> &Geometry {
        &self.rules().geometry
    }

    /// Its armies in turn order, indexed by [`Army::index`].
    pub fn armies(&self) -> &[ArmyInfo] {
        &self.rules().armies
    }

    /// Its seats in the order of the armies that they own, indexed by [`Seat::index`].
    pub fn seats(&self) -> &[SeatInfo] {
        &self.rules().seats
    }

    /// Its kinds of men, indexed by [`Kind::index`].
    pub fn kinds(&self) -> &[KindInfo] {
        &self.rules().kinds
    }

    /// The army with this name or letter.
    pub fn army_named(&self, name: &str) -> Option<Army> {
        self.rules().army_named(name)
    }

    /// The seat that owns the army with this name or letter.
    pub fn seat_named(&self, name: &str) -> Option<Seat> {
        self.army_named(name).map(|army| self.rules().army(army).owner)
    }

    /// The kind with this name.
    pub fn kind_named(&self, name: &str) -> Option<Kind> {
        self.kinds().iter().position(|kind| kind.name == name).map(Kind::new)
    }

    /// How FEN writes a man of this game: `R`, `r`, `+r`, or with more than two armies `yR`.
    pub fn symbol(&self, man: Man) -> String {
        placement::symbol(self.rules(), man)
    }

    /// The zones that a picture of the board should mark, since special rules hold there.
    pub fn landmarks(&self) -> Vec<Landmark> {
        self.rules().landmarks()
    }

    /// Whether men can be held in hand.
    pub fn has_hands(&self) -> bool {
        self.rules().mechanics.hands.is_some()
    }

    /// The start position that the file gives. For a shuffled game, see [`Self::start_by_seed`].
    pub fn start(&self) -> Position {
        Position { variant: self.clone(), inner: self.0.start.clone() }
    }

    /// How many orders an army's men can start in, if the game shuffles them.
    pub fn array_count(&self) -> Option<u64> {
        Some(self.rules().mechanics.shuffle.as_ref()?.array_count())
    }

    /// The start position, with the arrays that this seed draws if the game shuffles them.
    pub fn start_by_seed(&self, seed: u64) -> Position {
        let Some(shuffle) = &self.rules().mechanics.shuffle else { return self.start() };
        self.position_of(&shuffle.arrange(self.rules(), &shuffle.draw(self.rules(), seed)))
    }

    /// The start position of a shuffled game, with one array's number for all armies or one for each.
    ///
    /// ```
    /// # use oddchess_rules::Variant;
    /// let orthodox = Variant::built_in("chess960")?.start_by_numbers(&[518])?;
    /// assert_eq!(orthodox.fen(), Variant::built_in("chess")?.start().fen());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn start_by_numbers(&self, numbers: &[u64]) -> Result<Position, SetUpError> {
        let (rules, refuse) = (self.rules(), |cause: String| Err(SetUpError(cause)));
        let Some(shuffle) = &rules.mechanics.shuffle else {
            return refuse(format!("{} has only one start position", rules.about.title));
        };
        let numbers = if let [shared] = *numbers { vec![shared; rules.armies.len()] } else { numbers.to_vec() };
        let pairs = || numbers.iter().enumerate().flat_map(|(index, a)| numbers[..index].iter().map(move |b| a == b));
        match shuffle.draws {
            _ if numbers.len() != rules.armies.len() => refuse("give one array's number, or one for each army".into()),
            _ if numbers.iter().any(|&number| number >= shuffle.array_count()) => {
                refuse(format!("the arrays are numbered from 0 to {}", shuffle.array_count() - 1))
            }
            Draws::Same if pairs().any(|equal| !equal) => refuse("in this game all armies have the same array".into()),
            Draws::Different if pairs().any(|equal| equal) => {
                refuse("in this game no two armies have the same array: give a number for each".into())
            }
            _ => Ok(self.position_of(&shuffle.arrange(rules, &numbers))),
        }
    }

    /// The position that a FEN describes.
    pub fn position(&self, fen: &str) -> Result<Position, FenError> {
        self.position_of(&fen::read(self.rules(), fen)?).admitted()
    }

    pub(crate) fn position_of<B: Bits>(&self, board: &Board<B>) -> Position {
        Position { variant: self.clone(), inner: self.0.start.with_board(board) }
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Variant").field(&self.about().name).finish()
    }
}

fn no_files(_: &Source, _: &str) -> Result<Source, String> {
    Err("only built-in games can be extended here".into())
}
