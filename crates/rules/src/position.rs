use std::fmt;

use crate::geometry::{Bits, Cell, CellSet};
use crate::mechanics::head_start;
use crate::model::{Army, Man, Rules, Seat};
use crate::movegen::{Move, MoveKind, Phase, State};
use crate::notation::{FenError, MoveError, coordinates, fen, san};
use crate::referee::Outcome;
use crate::variant::Variant;
use crate::width::{AnyWidth, in_width};

/// Men on a variant's board, with all else that decides what is legal.
#[derive(Clone)]
pub struct Position {
    pub(crate) variant: Variant,
    pub(crate) inner: AnyWidth,
}

/// Why a start position could not be arranged as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SetUpError(pub(crate) String);

/// What stands where.
impl Position {
    /// The game that it belongs to.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.inner.rules()
    }

    pub(crate) fn state(&self) -> &State {
        in_width!(&self.inner, |_, board| &board.state)
    }

    /// Its FEN, from which [`Variant::position`] restores all of it.
    pub fn fen(&self) -> String {
        fen::write(self.rules(), &self.inner.wide_board())
    }

    /// The army to move.
    pub fn turn(&self) -> Army {
        self.state().turn
    }

    /// The seat that moves an army's men just now. An army whose player has left has none.
    pub fn commander(&self, army: Army) -> Option<Seat> {
        self.state().commander(army)
    }

    /// The seat that chooses the next move. `None` when the referee makes it: a toss, or a leaderless army's pass.
    pub fn seat_to_move(&self) -> Option<Seat> {
        self.commander(self.turn()).filter(|_| self.phase() != Phase::Toss)
    }

    /// Whether a seat has been neither conquered nor has resigned.
    pub fn is_playing(&self, seat: Seat) -> bool {
        self.state().playing().has(seat)
    }

    /// The stage of the game.
    pub fn phase(&self) -> Phase {
        self.state().phase
    }

    /// The number of the round of turns, from 1.
    pub fn move_number(&self) -> u32 {
        self.state().move_number.into()
    }

    /// The man on a cell.
    pub fn man_at(&self, cell: Cell) -> Option<Man> {
        let is_on_board = cell.index() < self.rules().geometry.cell_count();
        in_width!(&self.inner, |_, board| board.man_at(cell)).filter(|_| is_on_board)
    }

    /// The men on the board, in the order of their cells.
    pub fn men(&self) -> Vec<(Cell, Man)> {
        in_width!(&self.inner, |_, board| board.men().collect())
    }

    /// How many such men are in their army's hand.
    pub fn in_hand(&self, man: Man) -> u32 {
        in_width!(&self.inner, |_, board| board.in_hand(man)).into()
    }

    /// The cells of the royal men, of any army, who are attacked.
    pub fn checked_cells(&self) -> Vec<Cell> {
        in_width!(&self.inner, |tables, board| tables.checked_royals(board).cells().collect())
    }

    /// A number that is equal for positions that repeat each other. It may differ between releases.
    pub fn key(&self) -> u64 {
        in_width!(&self.inner, |tables, board| board.hash(&tables.rules))
    }
}

/// Moves.
impl Position {
    /// The legal moves. Repetition, the move count and insufficient material do not stop them.
    pub fn legal_moves(&self) -> Vec<Move> {
        in_width!(&self.inner, |tables, board| tables.legal_moves(board).into_vec())
    }

    /// Whether a move is among [`Self::legal_moves`], or is the resignation of a seat that is still playing.
    pub fn is_legal(&self, mv: Move) -> bool {
        in_width!(&self.inner, |tables, board| tables.allows(board, mv))
    }

    /// Makes a move, if it is legal.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        if !self.is_legal(mv) {
            return Err(MoveError::Illegal { text: format!("{mv:?}"), cause: "it is no move of this position".into() });
        }
        self.play_unchecked(mv);
        Ok(())
    }

    pub(crate) fn play_unchecked(&mut self, mv: Move) {
        in_width!(&mut self.inner, |tables, board| board.play(tables, mv));
    }

    /// Reads a move in SAN or coordinates. An illegal one is refused with the rule that forbids it.
    ///
    /// ```
    /// # use oddchess_rules::Variant;
    /// let position = Variant::built_in("reverse-strict")?.position("4k3/7p/8/3p4/4P3/8/8/4K1N1 w")?;
    /// assert_eq!(position.parse_move("Nf3").unwrap_err().to_string(), "Nf3 is illegal: a capture is due: exd5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        in_width!(&self.inner, |tables, board| tables.parse_move(board, text))
    }

    /// A legal move in Standard Algebraic Notation.
    pub fn san(&self, mv: Move) -> String {
        if mv != Move::PASS && !self.is_legal(mv) {
            return self.coordinates(mv);
        }
        in_width!(&self.inner, |tables, board| san::write(tables, board, mv))
    }

    /// A legal move in coordinates, such as `e2e4`.
    pub fn coordinates(&self, mv: Move) -> String {
        in_width!(&self.inner, |tables, board| coordinates::write(&tables.rules, board, mv))
    }

    /// Some moves in a row, each written in the position that it is made in. It ends before an illegal one.
    ///
    /// ```
    /// # use oddchess_rules::{Game, Position, Variant};
    /// let mut game = Game::new(Variant::built_in("chess")?.start());
    /// let moves = [game.play_text("e2e4")?, game.play_text("g8f6")?];
    /// assert_eq!(game.start().line(&moves, Position::san), ["e4", "Nf6"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn line(&self, moves: &[Move], write: impl Fn(&Self, Move) -> String) -> Vec<String> {
        let mut position = self.clone();
        let write_and_play = |&mv: &Move| {
            let text = write(&position, mv);
            position.play(mv).ok().map(|()| text)
        };
        moves.iter().map_while(write_and_play).collect()
    }

    /// The move of the king's partner, as (from, to), if a legal move is castling with one.
    pub fn castling_partner(&self, mv: Move) -> Option<(Cell, Cell)> {
        let castling = self.rules().mechanics.castling.as_ref().filter(|_| mv.kind() == MoveKind::Castle)?;
        in_width!(&self.inner, |_, board| castling.row(board, mv)?.partner)
    }

    /// The men whom a legal move captures, by landing on them or en passant.
    pub fn captives(&self, mv: Move) -> Vec<(Cell, Man)> {
        let cells = in_width!(&self.inner, |tables, board| tables.victims(board, mv).widen());
        cells.cells().filter_map(|cell| Some((cell, self.man_at(cell)?))).collect()
    }

    /// Every man who leaves the board by a move, with the cell that he stood on before it: captives, men removed by a
    /// foul or a strike, and all whom an explosion destroys, the capturer included. None if the move is illegal.
    pub fn casualties(&self, mv: Move) -> Vec<(Cell, Man)> {
        if !self.is_legal(mv) {
            return Vec::new();
        }
        let mut after = self.clone();
        let mut cells = in_width!(&mut after.inner, |tables, board| board.apply(tables, mv).widen());
        if mv.exit().or(mv.to()).is_some_and(|end| after.man_at(end).is_none()) {
            cells |= mv.from().into_iter().collect::<CellSet>();
        }
        cells.cells().filter_map(|cell| Some((cell, self.man_at(cell)?))).collect()
    }

    /// The number of move paths of this length.
    pub fn perft(&self, depth: u8) -> u64 {
        in_width!(&self.inner, |tables, board| tables.perft(board, depth))
    }
}

/// The referee's view.
impl Position {
    /// How the game has ended, as far as one position can tell. [`crate::Game::outcome`] also sees repetition.
    pub fn outcome(&self) -> Option<Outcome> {
        in_width!(&self.inner, |tables, board| tables.outcome(board, || None))
    }

    /// Whether a seat has the men to win by this game's rules, with the help of its opponent if need be.
    /// In doubt it has: a blockade, for example, is not recognised.
    pub fn can_win(&self, seat: Seat) -> bool {
        in_width!(&self.inner, |tables, board| tables.can_win(board, seat))
    }

    /// What binds the player to move, in sentences: "You move Black's men.", "A capture is due."
    pub fn notices(&self) -> Vec<String> {
        in_width!(&self.inner, |tables, board| tables.notices(board))
    }
}

/// Changes to a start position, as for odds.
impl Position {
    /// The position without the men on some cells, and without the rights to castle that needed them.
    pub fn without_men(&self, cells: &[Cell]) -> Result<Self, SetUpError> {
        let (rules, mut board) = (self.rules(), self.inner.wide_board());
        for &cell in cells {
            if board.man_at(cell).is_none() {
                let name = rules.geometry.cells().find(|&known| known == cell).map(|cell| rules.geometry.name(cell));
                return Err(SetUpError(format!("there is no man on {}", name.as_deref().unwrap_or("that cell"))));
            }
            board.destroy(cell);
        }
        if let Some(castling) = &rules.mechanics.castling {
            castling.drop_broken_rights(rules, &mut board);
        }
        self.variant.position_of(&board).admitted().map_err(|error| SetUpError(error.cause))
    }

    /// The position in which the army to move makes this many moves in a row, in its own half and without check.
    pub fn with_head_start(&self, moves: u8) -> Result<Self, SetUpError> {
        if self.phase() != Phase::Main {
            return Err(SetUpError("a game that has an opening of its own cannot have a head start".into()));
        } else if !(1..=head_start::LONGEST).contains(&moves) {
            return Err(SetUpError(format!("a head start has 1 to {} moves", head_start::LONGEST)));
        }
        let mut position = self.clone();
        if moves > 1 {
            in_width!(&mut position.inner, |_, board| board.state.phase = Phase::HeadStart { moves_left: moves });
        }
        Ok(position)
    }

    pub(crate) fn admitted(mut self) -> Result<Self, FenError> {
        in_width!(&mut self.inner, |tables, board| tables.admit(board))?;
        Ok(self)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Position").field(&self.variant.about().name).field(&self.fen()).finish()
    }
}
