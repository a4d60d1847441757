//! The men of an ending, and where they can stand.

use oddchess_rules::unstable::{Bits, Board, Tables};
use oddchess_rules::{Army, Cell, Kind, Man, Phase};

const SAMPLES: u64 = 2_000;
/// It is prime, so its multiples name every placement before they name one again.
const STRIDE: u64 = 15_485_863;

/// A man, with the cells that he can get to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Piece<B> {
    pub man: Man,
    pub domain: B,
}

/// One army against the other's bare royal man.
pub struct Setting<'a, B: Bits> {
    pub tables: &'a Tables<B>,
    start: &'a Board<B>,
    pub army: Army,
    /// The kinds that it starts with and that are not royal. Those that promote come last, since they cost the most.
    pub kinds: Vec<Kind>,
    royal: Option<Piece<B>>,
    pub bare: Piece<B>,
    /// The start without the armies' men, in ordinary play and with this army to move.
    pub blank: Board<B>,
}

impl<'a, B: Bits> Setting<'a, B> {
    pub fn new(tables: &'a Tables<B>, start: &'a Board<B>, army: Army) -> Option<Self> {
        let (rules, traits) = (&tables.rules, &tables.rules.traits);
        let is_unfit = traits.hides || traits.has_two_boards || traits.has_dice || traits.is_crossed;
        (rules.is_duel() && rules.seats.len() == 2 && !is_unfit).then_some(())?;
        let count = |man| start.men_like(man).count() + u32::from(start.in_hand(man));
        let royals = |army| -> Vec<_> {
            let men = rules.royal.iter().map(|kind| Man::new(army, kind));
            men.flat_map(|man| vec![piece(tables, man, start.men_like(man)); count(man) as usize]).collect()
        };
        let (own, &[bare]) = (royals(army), &royals(rules.next(army))[..]) else { return None };
        let kinds = rules.army_kinds().without(rules.royal).iter();
        let mut kinds: Vec<_> = kinds.filter(|&kind| count(Man::new(army, kind)) > 0).collect();
        kinds.sort_by_key(|&kind| rules.promotion(kind).is_some());
        let blank = blank(tables, start, army);
        (own.len() <= 1).then(|| Self { tables, start, army, kinds, royal: own.first().copied(), bare, blank })
    }

    /// Whether the other army's setting has men of the same kinds.
    pub fn has_men_of(&self, other: &Self) -> bool {
        self.kinds == other.kinds && self.bare.man.kind() == other.bare.man.kind()
    }

    /// The army's royal man, and then a man of each of some kinds.
    pub fn men(&self, kinds: &[Kind]) -> Vec<Piece<B>> {
        let of_kind = |&kind: &Kind| {
            let man = Man::new(self.army, kind);
            piece(self.tables, man, self.start.men_like(man))
        };
        let mut men: Vec<_> = kinds.iter().map(of_kind).collect();
        if let [first, second] = &mut men[..]
            && first.man == second.man
        {
            let each =
                self.start.men_like(first.man).cells().map(|cell| piece(self.tables, first.man, B::single(cell)));
            let each: Vec<_> = each.collect();
            if let Some(&apart) = each.iter().find(|other| (other.domain & each[0].domain).is_empty()) {
                (*first, *second) = (each[0], apart);
            }
        }
        self.royal.into_iter().chain(men).collect()
    }

    /// How many ways there are to place these men and the bare one, legal or not.
    pub fn size(&self, men: &[Piece<B>]) -> u64 {
        men.iter().chain([&self.bare]).map(|piece| u64::from(piece.domain.count())).product()
    }

    /// The legal ones in which the game goes on.
    pub fn placements(&self, men: &[Piece<B>]) -> impl Iterator<Item = Board<B>> {
        self.numbered(men, 0..self.size(men))
    }

    /// One of them, if a scattered sample has any.
    pub fn sample(&self, men: &[Piece<B>]) -> Option<Board<B>> {
        self.numbered(men, (0..SAMPLES.min(self.size(men))).map(|index| index * STRIDE)).next()
    }

    fn numbered(&self, men: &[Piece<B>], numbers: impl Iterator<Item = u64>) -> impl Iterator<Item = Board<B>> {
        let cells = |piece: &Piece<B>| (piece.man, piece.domain.cells().collect());
        let men: Vec<(Man, Vec<Cell>)> = men.iter().chain([&self.bare]).map(cells).collect();
        numbers.filter_map(move |mut number| {
            let mut board = self.blank.clone();
            for (man, cells) in &men {
                let cell = cells[(number % cells.len() as u64) as usize];
                board.man_at(cell).is_none().then(|| board.put(cell, *man))?;
                number /= cells.len() as u64;
            }
            let is_legal = !self.tables.in_check(&board, self.bare.man.army());
            (is_legal && self.tables.sudden_end(&board).is_none()).then_some(board)
        })
    }
}

fn blank<B: Bits>(tables: &Tables<B>, start: &Board<B>, turn: Army) -> Board<B> {
    let (rules, mut board) = (&tables.rules, start.without_previous());
    for army in rules.army_ids() {
        for cell in board.army(army).cells() {
            board.remove(cell);
        }
        rules.kind_ids().for_each(|kind| board.set_in_hand(Man::new(army, kind), 0));
    }
    let state = &mut board.state;
    (state.turn, state.phase, state.commanders) = (turn, Phase::Main, rules.commanders(Phase::Main));
    state.move_number = u16::from(rules.traits.opening_plies) + 2;
    state.extra_moves = rules.extra_moves(turn, state.move_number);
    state.clear_skips();
    board
}

/// A man who begins on one of some cells, or anywhere if there are none.
fn piece<B: Bits>(tables: &Tables<B>, man: Man, origins: B) -> Piece<B> {
    let (rules, terrain) = (&tables.rules, tables.rules.terrain(man));
    let must_promote =
        |cell| rules.promotion(man.kind()).is_some_and(|it| !it.on_leaving && it.is_due(man.army(), cell));
    let cells = (tables.cells & tables.mover(man).allowed).cells().filter(|&cell| !must_promote(cell));
    let allowed = cells.fold(B::EMPTY, |set, cell| set | B::single(cell));
    let gaits = || rules.gaits(man.kind()).iter().filter(|gait| !gait.uses.only_threatens);
    let mut domain = if origins.any() { origins } else { allowed };
    let mut frontier = domain;
    while frontier.any() {
        let ends = frontier.cells().flat_map(|from| gaits().map(move |gait| gait.possible_ends(&terrain, from)));
        frontier = ends.fold(B::EMPTY, |set, ends| set | B::narrow(ends)) & allowed & !domain;
        domain |= frontier;
    }
    Piece { man, domain }
}
