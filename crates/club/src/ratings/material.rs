//! Tells the odds from a start position.

use oddchess_rules::{Phase, Position, Seat};
use oddchess_table::{NamedOdds, Odds};

use oddchess_table::unstable::men;

const COUNTS: [&str; 7] = ["two", "three", "four", "five", "six", "seven", "eight"];

/// What one side has conceded. A negative number is the other side's concession.
#[derive(PartialEq)]
struct Concession {
    /// By kind, the men that he lacks and the other side does not.
    men: Vec<i32>,
    /// The moves that the other side starts with beyond the usual one.
    moves: i32,
}

impl Concession {
    fn of(start: &Position, giver: Seat) -> Self {
        let (usual, sign) = (men::surplus(&start.variant().start()), if giver.index() == 0 { 1 } else { -1 });
        let men = usual.iter().zip(men::surplus(start)).map(|(usual, now)| sign * (usual - now)).collect();
        Self { men, moves: extra_moves(start) * if start.seat_to_move() == Some(giver) { -1 } else { 1 } }
    }

    /// Whether he gives more than he takes. Files list their kinds with the strongest first.
    fn is_given(&self) -> bool {
        self.men.iter().chain([&self.moves]).find(|&&count| count != 0).is_some_and(|&count| count > 0)
    }
}

/// The giver and the name of the odds, if there are any.
pub fn recognise(start: &Position, draw_giver: Option<Seat>) -> Option<(Seat, String)> {
    let giver = [0, 1].map(Seat::new).into_iter().find(|&seat| Concession::of(start, seat).is_given());
    let Some(giver) = giver else { return draw_giver.map(|giver| (giver, "draw".to_owned())) };
    let concession = Concession::of(start, giver);
    let name = traditional(start, giver, &concession).unwrap_or_else(|| spelled(start, &concession));
    let draw = draw_giver.map_or("", |seat| if seat == giver { "-and-draw" } else { "-for-draw" });
    Some((giver, name + draw))
}

fn traditional(start: &Position, giver: Seat, concession: &Concession) -> Option<String> {
    let variant = start.variant();
    let fits = |named: &&NamedOdds| {
        let odds = Odds::parse(variant, &format!("{}:{}", variant.seat(giver).name, named.name));
        let Some(usual) = odds.ok().and_then(|odds| odds.apply(&variant.start()).ok()) else { return false };
        // Where a single man of many is given, the name is for that very one.
        let mut emptied = variant.start().men().into_iter().filter(|&(cell, _)| usual.man_at(cell).is_none());
        let is_pawn_odds = emptied.clone().count() == 1;
        Concession::of(&usual, giver) == *concession
            && !emptied
                .any(|(cell, man)| is_pawn_odds && variant.kind(man.kind()).is_pawn() && start.man_at(cell).is_some())
    };
    NamedOdds::all().iter().find(fits).map(|named| named.name.clone())
}

/// Such as `rook-for-two-pawns`.
fn spelled(start: &Position, concession: &Concession) -> String {
    let kinds = start.variant().kinds().iter().map(|kind| kind.name.as_str());
    let items: Vec<_> = kinds.zip(concession.men.iter().copied()).chain([("extra-move", concession.moves)]).collect();
    let side = |sign: i32| {
        let counted = |&(name, count): &(&str, i32)| match sign * count {
            ..=0 => None,
            1 => Some(name.to_owned()),
            count => Some(format!("{}-{name}s", COUNTS.get(count as usize - 2).unwrap_or(&&*count.to_string()))),
        };
        items.iter().filter_map(counted).collect::<Vec<_>>().join("-and-")
    };
    [side(1), side(-1)].into_iter().filter(|side| !side.is_empty()).collect::<Vec<_>>().join("-for-")
}

/// Other programs record a head start as a position in which the first player has moved and is to move again.
fn extra_moves(start: &Position) -> i32 {
    if let Phase::HeadStart { moves_left, .. } = start.phase() {
        return i32::from(moves_left) - 1;
    }
    let usual = start.variant().start();
    let moved = |is_first: bool| {
        let men =
            start.men().into_iter().filter(|(_, man)| !man.is_neutral() && (man.army() == usual.turn()) == is_first);
        men.filter(|&(cell, _)| usual.man_at(cell).is_none()).count() as i32
    };
    // The giver of a rook often has his rook's pawn advanced, which is no move.
    let lacks_men = men::surplus(start).iter().zip(men::surplus(&usual)).any(|(&now, usual)| now < usual);
    if start.turn() == usual.turn() && moved(false) == 0 && !lacks_men { moved(true) } else { 0 }
}
