//! Starts with unequal armies, from whose results the values of the pieces are fitted.
//!
//! A game tells most when it is nearly even, so a start sets pieces against other pieces and pawns by a first guess at
//! their values. The guess only chooses the starts; the fit does not know it.

use oddchess_engine::{Engine, Limits, Options, Score};
use oddchess_rules::{Cell, Game, Kind, Position};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use oddchess_table::unstable::men;

/// The lead that a start aims at lies within so many pawns. Without leads, the results would give no scale.
const WIDEST_LEAD: f64 = 3.0;
/// The most men of a kind that one side has beyond the other.
const WIDEST_GAP: i32 = 5;
/// The chance that a kind of piece differs, besides the one that the game is about.
const VARIED: f64 = 0.4;
/// The chances that both sides lose a pawn, or a piece, that they have in common. Imbalances arise in the middle game,
/// and on a full board a missing pawn is half paid for by the lines that it opens.
const THINNED: [f64; 2] = [0.3, 0.6];
/// A game is sampled so many times at most, and so many plies apart.
const SAMPLES: usize = 12;
const SAMPLING_PLIES: usize = 10;
/// A position is quiet if the material is the same so many plies before and after.
const QUIET_PLIES: usize = 2;
const TRIES: usize = 60;

/// The kinds that start on the board and are neither royal nor neutral.
pub fn varied_kinds(start: &Position) -> Vec<Kind> {
    let variant = start.variant();
    let mut kinds: Vec<_> = start.men().into_iter().map(|(_, man)| man.kind()).collect();
    kinds.retain(|&kind| !variant.kind(kind).is_royal && !variant.kind(kind).is_neutral);
    kinds.sort_unstable_by_key(|kind| kind.index());
    kinds.dedup();
    kinds
}

/// The kind in which values are given: the pawn, or else the commonest.
pub fn unit_kind(start: &Position) -> Option<Kind> {
    let (variant, men) = (start.variant(), start.men());
    let count = |kind| men.iter().filter(|(_, man)| man.kind() == kind).count();
    varied_kinds(start).into_iter().max_by_key(|&kind| (variant.kind(kind).is_pawn(), count(kind)))
}

pub struct Imbalances {
    /// Each kind with its guessed value, the unit first.
    kinds: Vec<(Kind, f64)>,
}

impl Imbalances {
    pub fn new(start: &Position) -> Self {
        let (mut kinds, mut options) = (varied_kinds(start), Options::default().with_hash_megabytes(1));
        kinds.sort_by_key(|&kind| Some(kind) != unit_kind(start));
        options.reference = true;
        let mut judge = Engine::new(options);
        let guesses: Vec<_> = kinds.iter().map(|&kind| guess(&mut judge, start, kind)).collect();
        Self { kinds: kinds.into_iter().zip(guesses.iter().map(|guess| guess / guesses[0])).collect() }
    }

    /// The jobs take turns at the kinds of pieces. If the rules admit no such start, it is the usual one.
    pub fn draw(&self, start: &Position, job: u32, seed: u64) -> Position {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let cells: Vec<_> = self.kinds.iter().map(|&(kind, _)| cells(start, kind)).collect();
        let subject = 1 + job as usize % (self.kinds.len() - 1);
        let attempt = |_| {
            let gaps = self.gaps(&cells, subject, &mut random);
            let mut emptied = Vec::new();
            for (index, (cells, gap)) in cells.iter().zip(gaps).enumerate() {
                let lost = [-gap, gap].map(|lost| lost.max(0) as usize);
                let common = (cells[0].len() - lost[0]).min(cells[1].len() - lost[1]);
                let thinned = (0..common).filter(|_| random.random_bool(THINNED[index.min(1)])).count();
                for (mut cells, lost) in cells.clone().into_iter().zip(lost) {
                    cells.shuffle(&mut random);
                    emptied.extend(cells.into_iter().take(lost + thinned));
                }
            }
            start.without_men(&emptied).ok().filter(|position| position.outcome().is_none())
        };
        (0..TRIES).find_map(attempt).unwrap_or_else(|| start.clone())
    }

    /// By kind, how many men the first seat is to gain on the second.
    fn gaps(&self, cells: &[[Vec<Cell>; 2]], subject: usize, random: &mut ChaCha8Rng) -> Vec<i32> {
        let (aim, side) = (random.random_range(-WIDEST_LEAD..WIDEST_LEAD), if random.random() { 1 } else { -1 });
        let mut best = (f64::INFINITY, Vec::new());
        for _ in 0..TRIES {
            let gap = |(index, cells): (usize, &[Vec<Cell>; 2])| {
                let [first, second] = cells.each_ref().map(|cells| WIDEST_GAP.min(cells.len() as i32));
                match index {
                    _ if index == subject => side.clamp(-first, second),
                    1.. if !random.random_bool(VARIED) => 0,
                    _ => random.random_range(-first..=second),
                }
            };
            let gaps: Vec<_> = cells.iter().enumerate().map(gap).collect();
            let lead: f64 = gaps.iter().zip(&self.kinds).map(|(&gap, (_, value))| f64::from(gap) * value).sum();
            if (lead - aim).abs() < best.0 {
                best = ((lead - aim).abs(), gaps);
            }
            if best.0 < 1.0 {
                break;
            }
        }
        best.1
    }
}

/// The first seat's surplus at the start and in later quiet positions. Trades make further imbalances, of the sorts that
/// arise in play.
pub fn samples(game: &Game) -> Vec<Vec<i32>> {
    let history = game.history().take(SAMPLES * SAMPLING_PLIES);
    let all: Vec<_> = history.map(|(position, _)| men::surplus(&position)).collect();
    let around = all.windows(2 * QUIET_PLIES + 1).skip(SAMPLING_PLIES - QUIET_PLIES).step_by(SAMPLING_PLIES);
    let quiet = around.filter(|plies| plies.iter().all(|surplus| *surplus == plies[0])).map(|plies| &plies[0]);
    all.first().into_iter().chain(quiet).cloned().collect()
}

/// By seat.
fn cells(start: &Position, kind: Kind) -> [Vec<Cell>; 2] {
    [0, 1].map(|seat| {
        let men = start.men().into_iter().filter(|(_, man)| men::owner(start.variant(), man.army()).index() == seat);
        men.filter(|(_, man)| man.kind() == kind).map(|(cell, _)| cell).collect()
    })
}

/// The median of what a count of material makes of the loss of each such man, in centipawns.
fn guess(judge: &mut Engine, start: &Position, kind: Kind) -> f64 {
    let mut lead = |position: Position| match judge.search(&Game::new(position), &Limits::depth(1)).score {
        Score::Centipawns(lead) => Some(lead),
        _ => None,
    };
    let whole = lead(start.clone()).unwrap_or(0);
    let loss = |&cell| Some((lead(start.without_men(&[cell]).ok()?)? - whole).abs());
    let mut losses: Vec<_> = cells(start, kind).concat().iter().filter_map(loss).filter(|&loss| loss > 0).collect();
    losses.sort_unstable();
    losses.get(losses.len() / 2).map_or(100.0, |&loss| loss.into())
}
