//! A kind's moves in XBoard's dialect of Betza notation, which knows nothing of zones. It may allow too much, which
//! the engine then refuses, but not too little.

use oddchess_rules::unstable::gait::{Gait, Path, UNLIMITED};
use oddchess_rules::unstable::{Bits, CellSet, Rules, Step, Zone};
use oddchess_rules::{Army, Kind, Man};

/// Each with its longer and its shorter side.
const ATOMS: [(char, i32, i32); 9] = [
    ('W', 1, 0),
    ('F', 1, 1),
    ('D', 2, 0),
    ('N', 2, 1),
    ('A', 2, 2),
    ('H', 3, 0),
    ('C', 3, 1),
    ('Z', 3, 2),
    ('G', 3, 3),
];

/// The gaits that differ only in direction.
struct Family {
    modifiers: String,
    atom: String,
    /// How many directions the atom has.
    size: usize,
    directions: Vec<String>,
}

/// `None` if XBoard has no letter for one of the moves.
pub fn describe(rules: &Rules, kind: Kind) -> Option<String> {
    let mut families: Vec<Family> = Vec::new();
    for gait in rules.gaits(kind).iter().filter(|gait| !gait.uses.only_threatens) {
        let (x, y) = (gait.step.x.abs(), gait.step.y.abs());
        let &(letter, long, short) = ATOMS.iter().find(|atom| (atom.1, atom.2) == (x.max(y), x.min(y)))?;
        let atom = match gait.range {
            1 => letter.to_string(),
            UNLIMITED => format!("{letter}0"),
            range => format!("{letter}{range}"),
        };
        let (modifiers, direction) = (modifiers(rules, kind, gait), direction(gait.step));
        match families.iter_mut().find(|family| family.modifiers == modifiers && family.atom == atom) {
            Some(family) if family.directions.contains(&direction) => {}
            Some(family) => family.directions.push(direction),
            None => {
                let size = if short == 0 || short == long { 4 } else { 8 };
                families.push(Family { modifiers, atom, size, directions: vec![direction] });
            }
        }
    }
    let text = |Family { modifiers, atom, size, directions }: &Family| match directions.len() {
        count if count == *size => format!("{modifiers}{atom}"),
        _ => directions.iter().map(|direction| format!("{direction}{modifiers}{atom}")).collect(),
    };
    Some(families.iter().map(text).chain(castling(rules, kind)).collect())
}

fn modifiers(rules: &Rules, kind: Kind, gait: &Gait) -> String {
    let (uses, army) = (gait.uses, Army::new(0));
    let starts_in = |zone: Zone| zone.of::<CellSet>(army);
    let is_first = gait.first_move_only || gait.from.map(starts_in) == Some(rules.start.men_like(Man::new(army, kind)));
    let is_divergent = uses.moves != uses.captures || uses.captures_en_passant;
    let letters = [
        (is_first, "i"),
        (is_divergent && uses.moves, "m"),
        (is_divergent && uses.captures, "c"),
        (uses.captures_en_passant, "e"),
        (gait.path == Path::Lame, "n"),
        (gait.path == Path::Cannon, "p"),
        (gait.path == Path::Grasshopper, "g"),
        (matches!(gait.path, Path::Bent(_)), "yafs"),
    ];
    letters.into_iter().filter(|(applies, _)| *applies).map(|(_, letter)| letter).collect()
}

/// For an oblique leap, the direction of its shorter side comes first.
fn direction(Step { x, y }: Step) -> String {
    let letter = |length: i32, letters: [&'static str; 3]| letters[(length.signum() + 1) as usize];
    let (across, along) = (letter(x, ["l", "", "r"]), letter(y, ["b", "", "f"]));
    if x.abs() < y.abs() { format!("{across}{along}") } else { format!("{along}{across}") }
}

/// `O2` is castling in which the king goes two cells.
fn castling(rules: &Rules, kind: Kind) -> Vec<String> {
    let (army, column) = (Army::new(0), |cell| rules.geometry.centre(cell).0);
    let Some(castling) = rules.mechanics.castling.as_ref().filter(|castling| castling.king == kind) else {
        return Vec::new();
    };
    let rows = rules.start.men_like(Man::new(army, kind)).cells().flat_map(|king| castling.rows(army, king));
    let shifts = rows.filter(|row| row.partner.is_some()).map(|row| column(row.king_to) - column(row.king_from));
    shifts
        .filter(|shift| shift.abs() > 1)
        .map(|shift| format!("i{}O{}", if shift < 0 { 'l' } else { 'r' }, shift.abs()))
        .collect()
}
