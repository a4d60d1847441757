//! Tells XBoard how to show a game that it does not know.

use oddchess_rules::unstable::{self, Rules};
use oddchess_rules::{Grid, KindInfo, Variant};

use super::betza;

/// In XBoard's table, a promoted form stands this many places after its piece.
const PROMOTED_OFFSET: usize = 11;

/// Why XBoard cannot show a game, if it cannot.
pub fn obstacle(variant: &Variant) -> Option<&'static str> {
    let (rules, geometry) = (unstable::rules(variant), variant.geometry());
    let (mechanics, turns) = (&rules.mechanics, rules.mechanics.turns.as_ref());
    let is_rectangle = geometry.cell_count() == geometry.files().len() * geometry.rank_count() as usize;
    let obstacles = [
        (geometry.grid() != Grid::Square || !is_rectangle, "XBoard shows only rectangles of squares"),
        (!rules.is_duel(), "XBoard has only two armies"),
        (turns.is_some_and(|turns| turns.has_long_turns()), "XBoard has one move in a turn"),
        (
            turns.is_some_and(|turns| turns.crossed)
                || mechanics.opening.as_ref().is_some_and(|it| it.crossed || it.toss),
            "in XBoard each player moves his own men, in turn",
        ),
    ];
    obstacles.into_iter().find(|(applies, _)| *applies).map(|(_, cause)| cause)
}

/// The `setup` command, and a `piece` command for each kind.
pub fn commands(variant: &Variant, start: &str) -> Vec<String> {
    let (rules, geometry) = (unstable::rules(variant), variant.geometry());
    let (table, has_forms) = (piece_table(rules), rules.kinds.iter().any(|kind| kind.is_promoted_form));
    let (holdings, features) = match (variant.has_hands(), has_forms) {
        (false, _) => (0, "no-hands"),
        (true, true) => {
            (rules.kinds_where(|kind| !kind.is_royal && !kind.is_promoted_form).count(), "hands-and-promoted-forms")
        }
        (true, false) => (rules.kinds_where(|kind| !kind.is_royal).count(), "hands"),
    };
    let mut parents = include_str!("parents.txt").lines();
    let parent = parents.find_map(|row| row.strip_prefix(features)?.strip_prefix(' ')).unwrap_or_default();
    let (files, ranks) = (geometry.files().len(), geometry.rank_count());
    let setup = format!("setup ({table}{}) {files}x{ranks}+{holdings}_{parent} {start}", table.to_ascii_lowercase());
    let piece = |kind| Some(format!("piece {}& {}", rules.kind(kind).symbol(), betza::describe(rules, kind)?));
    [setup].into_iter().chain(rules.kind_ids().filter_map(piece)).collect()
}

/// A letter for each of XBoard's pictures that the game uses, and the king's last.
fn piece_table(rules: &Rules) -> String {
    let pictures: Vec<_> = include_str!("pictures.txt").lines().filter(|line| !line.starts_with('#')).collect();
    let king =
        rules.kinds.iter().find(|kind| kind.is_royal).or(rules.kinds.iter().find(|kind| kind.drawn_as == "king"));
    let plain =
        rules.kinds.iter().filter(|kind| !kind.is_promoted_form && king.is_none_or(|king| king.letter != kind.letter));
    let has_form = |kind: &KindInfo| rules.kind_by_symbol(kind.letter, true).is_some();
    let picture = |kind: &KindInfo| match kind.is_pawn() {
        true => Some(0),
        false => pictures
            .iter()
            .skip(1)
            .position(|names| names.split(' ').any(|name| name == kind.drawn_as))
            .map(|at| at + 1),
    };
    let mut kinds: Vec<_> = plain.collect();
    kinds.sort_by_key(|kind| (picture(kind).is_none(), !has_form(kind)));
    let mut table = vec!['.'; pictures.len()];
    for kind in kinds {
        let is_free = |&place: &usize| table.get(place) == Some(&'.');
        let fits = |place: &usize| is_free(place) && (!has_form(kind) || is_free(&(place + PROMOTED_OFFSET)));
        if let Some(place) = picture(kind).into_iter().chain((1..table.len()).rev()).find(fits) {
            table[place] = kind.letter;
            table.get_mut(place + PROMOTED_OFFSET).filter(|_| has_form(kind)).into_iter().for_each(|form| *form = '+');
        }
    }
    table.into_iter().chain([king.map_or('.', |king| king.letter)]).collect()
}
