//! Fairy-Stockfish's Betza notation. It differs from ours in `i`, in `e` and in a few pairs of directions.

use oddchess_rules::Grid;
use oddchess_rules::unstable::betza;
use oddchess_rules::unstable::gait::{Gait, Path};

use crate::report::{Place, Report};
use crate::syntax::bytes_of;

/// As in a variant file.
const LONGEST: usize = 200;
const DIRECTIONS: &str = "fbvrlsh";
const VERTICAL: &str = "fbvh";
const HORIZONTAL: &str = "rlsh";
/// The pairs that both programs read alike on a diagonal or oblique atom.
const PAIRS: &str = "fl fr fs bl br bs lf lb lv rf rb rv fh bh lh rh hl hr";

/// A piece's moves, as terms in our notation.
#[derive(Clone, Debug, Default)]
pub struct Moves {
    pub usual: Vec<String>,
    /// The `i` moves, which are open from the double step's region and never capture.
    pub initial: Vec<String>,
}

impl Moves {
    pub fn read(text: &str, place: &Place, report: &mut Report) -> Self {
        let mut moves = Self::default();
        let mut rest = text.trim_start();
        if rest.len() > LONGEST {
            report.refuse(place, format!("moves are limited to {LONGEST} letters"));
            return moves;
        }
        while !rest.is_empty() {
            let (modifiers, atom) = split_term(rest);
            let term = &rest[..modifiers.len() + atom.len()];
            rest = rest[term.len()..].trim_start();
            let place = place.within(bytes_of(text, term));
            if let Err(cause) = check(modifiers, atom) {
                report.refuse(&place, cause);
                break;
            }
            if is_misplayed(modifiers, atom) {
                report.warn(&place, format!("Fairy-Stockfish does not play `{term}` as it is written; oddchess does"));
            }
            if !modifiers.contains('i') {
                moves.usual.push(term.replace('e', ""));
                continue;
            }
            if modifiers.contains('c') || !modifiers.contains('m') {
                report.warn(&place, "in an .ini file a move with `i` never captures").advise("write it with `m` alone");
            }
            if modifiers.contains('m') || !modifiers.contains('c') {
                moves.initial.push(format!("m{}", term.replace(['i', 'e', 'm', 'c'], "")));
            }
        }
        if is_tangled(&gaits(&moves.usual)) {
            report.warn(place, "Fairy-Stockfish mixes up the riders and hoppers here; oddchess plays them as written");
        }
        moves
    }

    /// The usual moves as one text. A man who may capture en passant does so with the moves that only capture.
    pub fn text(&self, captures_en_passant: bool) -> String {
        let marked = |term: &String| match captures_en_passant && !term.contains('m') {
            true => term.replacen('c', "ce", 1),
            false => term.clone(),
        };
        joined(self.usual.iter().map(marked))
    }
}

/// Terms run together, except where the repeated atom would read as a rider.
pub fn joined(terms: impl IntoIterator<Item = String>) -> String {
    terms.into_iter().fold(String::new(), |text, term| {
        let gap = if text.ends_with(&term[..1]) { " " } else { "" };
        format!("{text}{gap}{term}")
    })
}

/// Our reading of terms that have been checked.
pub fn gaits(terms: &[String]) -> Vec<Gait> {
    terms.iter().flat_map(|term| betza::parse(term, Grid::Square).unwrap_or_default()).collect()
}

/// The modifiers at the start of a text, and the atom with its range.
fn split_term(text: &str) -> (&str, &str) {
    let (modifiers, rest) = text.split_at(text.find(|sign: char| !sign.is_ascii_lowercase()).unwrap_or(text.len()));
    let Some(letter) = rest.chars().next() else { return (modifiers, rest) };
    let after = &rest[letter.len_utf8()..];
    let after = after.strip_prefix(letter).unwrap_or(after.trim_start_matches(|sign: char| sign.is_ascii_digit()));
    (modifiers, &rest[..rest.len() - after.len()])
}

fn check(modifiers: &str, atom: &str) -> Result<(), String> {
    let term = format!("{modifiers}{atom}");
    let has = |letter| modifiers.contains(letter);
    if let Some(odd) = modifiers.chars().find(|&letter| !DIRECTIONS.contains(letter) && !"mcpgnie".contains(letter)) {
        return Err(format!(
            "`{odd}` is not a Betza modifier in an .ini file; there are f b l r s v h, m c e, i n p g"
        ));
    } else if !atom.starts_with(|letter| "WFDNAHLCJZGKRBQ".contains(letter)) {
        return Err(format!("`{term}` does not end in a Betza atom; there are W F D N A H C L Z J G, and K R B Q"));
    } else if has('e') && !has('c') {
        return Err(format!("`{term}` has `e` without `c`, which Fairy-Stockfish and XBoard read differently"));
    } else if has('g') && atom.contains(char::is_numeric) {
        return Err("a grasshopper's move takes no range in an .ini file".to_owned());
    }
    let together: String = modifiers.chars().filter(|&letter| DIRECTIONS.contains(letter)).collect();
    let (pairs, is_straight) = (direction_pairs(modifiers), atom.starts_with(['W', 'R', 'D', 'H']));
    let is_clear = |pair: &&str| match pair.as_bytes() {
        [first, second] if first == second => *first != b'h',
        _ if is_straight => !pair.starts_with('h') && !["vh", "sh"].contains(pair),
        _ => !atom.starts_with(['K', 'Q']) && PAIRS.split(' ').any(|known| known == *pair),
    };
    if !pairs.iter().all(is_clear) || !is_straight && pairs != direction_pairs(&together) {
        return Err(format!("the directions in `{term}` are read differently by each program; give each its own atom"));
    }
    betza::parse(&term, Grid::Square).map(drop).map_err(|error| error.cause)
}

/// The neighbouring direction letters that Fairy-Stockfish reads as one.
fn direction_pairs(modifiers: &str) -> Vec<&str> {
    let (mut pairs, mut at) = (Vec::new(), 0);
    while let Some(pair) = modifiers.get(at..at + 2) {
        let (first, second) = pair.split_at(1);
        let crosses = |a, b| VERTICAL.contains(a) && HORIZONTAL.contains(b);
        let is_pair = DIRECTIONS.contains(first) && first == second || crosses(first, second) || crosses(second, first);
        pairs.extend(is_pair.then_some(pair));
        at += if is_pair { 2 } else { 1 };
    }
    pairs
}

/// Fairy-Stockfish keeps one range for each direction, and applies every way of riding that a piece has along a line
/// to all the cells that it has on that line.
fn is_tangled(gaits: &[Gait]) -> bool {
    let line = |gait: &Gait| match (gait.step.x.abs(), gait.step.y.abs()) {
        (1, 2) => (2, 1),
        lengths => lengths,
    };
    let uses: [fn(&Gait) -> bool; 2] = [|gait| gait.uses.moves, |gait| gait.uses.captures];
    uses.into_iter().any(|is_used| {
        let rides: Vec<_> =
            gaits.iter().filter(|gait| is_used(gait) && (gait.range > 1 || gait.path == Path::Lame)).collect();
        // The range that each way of riding is left with in a direction.
        let range =
            |path, step| rides.iter().rfind(|gait| gait.path == path && gait.step == step).map_or(0, |gait| gait.range);
        rides.iter().any(|gait| {
            let mut alongside = rides.iter().filter(|other| line(other) == line(gait));
            alongside.any(|other| range(other.path, gait.step) < gait.range)
        })
    })
}

/// Whether Fairy-Stockfish accepts a term but has no tables for it.
fn is_misplayed(modifiers: &str, atom: &str) -> bool {
    let is_rider = atom.len() > 1 || atom.starts_with(['R', 'B', 'Q']);
    let is_slider = atom.starts_with(['W', 'F', 'K', 'R', 'B', 'Q']);
    let is_misread_range = atom.len() > 2;
    match modifiers {
        _ if modifiers.contains(['p', 'g']) => !is_slider || is_misread_range,
        _ if modifiers.contains('n') && !is_slider => is_rider || !atom.starts_with(['N', 'A', 'Z', 'J', 'D']),
        _ => is_rider && !is_slider && !atom.starts_with('N') || is_misread_range,
    }
}
