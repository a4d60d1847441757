//! The fields that follow the move number, each `name=value`. One is written only if the others do not imply it.

use super::{read_cells, write_cells};
use crate::geometry::{Bits, CellSet};
use crate::mechanics::{capture, head_start, resignation, turns};
use crate::model::Rules;
use crate::movegen::{Board, Mark, Phase};
use crate::notation::{FenError, quoted};

const FIELD: &str = "extra field";

pub fn is_extra(word: &str) -> bool {
    word.contains('=')
}

/// The marks that this game's men can have, by their fields' names.
fn marks(rules: &Rules) -> Vec<(String, Mark)> {
    let mechanics = &rules.mechanics;
    let always = [
        (rules.kinds_with_first_moves().any(), "unmoved", Mark::UNMOVED),
        (mechanics.opening.as_ref().is_some_and(|opening| opening.each_man_once), "moved", Mark::MOVED_IN_OPENING),
        (mechanics.stronghold.as_ref().is_some_and(|stronghold| stronghold.must_leave), "duty", Mark::MUST_LEAVE),
    ];
    let has_one_way = mechanics.closed.as_ref().is_some_and(|closed| closed.one_way().is_some());
    let left = rules
        .army_ids()
        .filter(|_| has_one_way)
        .map(|army| (format!("left-{}", rules.army(army).letter), Mark::has_left(army)));
    always
        .into_iter()
        .filter(|(is_used, ..)| *is_used)
        .map(|(_, name, mark)| (name.to_owned(), mark))
        .chain(left)
        .collect()
}

/// Who has a mark if no field says so. `None` if a field must.
fn implied(rules: &Rules, board: &Board<CellSet>, mark: Mark) -> Option<CellSet> {
    let state = &board.state;
    let is_under_way =
        matches!(state.phase, Phase::Opening { .. }) && (state.move_number, state.turn.index()) != (1, 0);
    match mark {
        Mark::UNMOVED => {
            let men = board.kinds(rules.kinds_with_first_moves()).cells();
            Some(men.filter(|&cell| rules.start.man_at(cell) == board.man_at(cell)).collect())
        }
        Mark::MOVED_IN_OPENING if is_under_way => None,
        _ => Some(CellSet::EMPTY),
    }
}

pub fn write(rules: &Rules, board: &Board<CellSet>) -> Vec<String> {
    let state = &board.state;
    let mut fields = Vec::new();
    match state.phase {
        Phase::Toss => fields.push("phase=toss".to_owned()),
        Phase::HeadStart { moves_left } => fields.push(format!("head={moves_left}")),
        _ => {}
    }
    if state.extra_moves != turns::extra_moves(rules, state.turn, state.move_number) {
        fields.push(format!("moves={}", state.extra_moves + 1));
    }
    if state.commanders != turns::commanders(rules, state.phase) {
        let letter_of =
            |seat| rules.armies.iter().find(|army| Some(army.owner) == seat).map_or('-', |army| army.letter);
        fields.push(format!(
            "command={}",
            rules.army_ids().map(|army| letter_of(state.commander(army))).collect::<String>()
        ));
    }
    fields.extend(state.excused.then(|| "capture=free".to_owned()));
    let differing =
        marks(rules).into_iter().filter(|&(_, mark)| implied(rules, board, mark) != Some(board.with_mark(mark)));
    fields.extend(differing.map(|(name, mark)| format!("{name}={}", write_cells(rules, board.with_mark(mark)))));
    fields
}

pub fn read(rules: &Rules, board: &mut Board<CellSet>, words: &[&str]) -> Result<(), FenError> {
    let mut fields: Vec<_> = words.iter().filter_map(|word| word.split_once('=')).collect();
    // The phase decides who commands by default.
    fields.sort_by_key(|&(name, _)| name != "phase");
    let marks = marks(rules);
    for &(name, value) in fields.iter().filter(|(name, _)| marks.iter().all(|(known, _)| known != name)) {
        let refuse =
            || FenError::new(FIELD, format!("`{}={}` has no meaning in this game", quoted(name), quoted(value)));
        read_state(rules, board, name, value).ok_or_else(refuse)?;
    }
    for (name, mark) in marks {
        let cells = match fields.iter().find(|(written, _)| *written == name) {
            Some((_, cells)) => read_cells(rules, FIELD, cells)?.into_iter().collect(),
            None => implied(rules, board, mark).ok_or_else(|| {
                FenError::new(
                    FIELD,
                    format!("a position within the opening needs `{name}=`, with the men who have moved"),
                )
            })?,
        };
        if let Some(cell) = (cells & !board.occupied()).cells().next() {
            return Err(FenError::new(FIELD, format!("`{name}` names {}, which is empty", rules.geometry.name(cell))));
        }
        cells.cells().for_each(|cell| board.mark(cell, mark));
    }
    Ok(())
}

fn read_state(rules: &Rules, board: &mut Board<CellSet>, name: &str, value: &str) -> Option<()> {
    let (state, mechanics) = (&mut board.state, &rules.mechanics);
    let count = |most: u8| value.parse().ok().filter(|count| (1..=most).contains(count));
    match (name, value) {
        ("phase", "toss") if state.phase == Phase::Main && mechanics.opening.as_ref()?.toss => {
            (state.phase, state.commanders) = (Phase::Toss, turns::commanders(rules, Phase::Toss));
        }
        ("head", _) if state.phase == Phase::Main => {
            state.phase = Phase::HeadStart { moves_left: count(head_start::LONGEST)? }
        }
        ("moves", _) => {
            state.extra_moves = mechanics.turns.as_ref().and_then(|t| count(t.moves.max(t.first_moves)))? - 1
        }
        ("capture", "free") if capture::has_fouls(rules) => state.excused = true,
        ("command", _) if value.chars().count() == rules.armies.len() => {
            for (commander, letter) in state.commanders.iter_mut().zip(value.chars()) {
                let seat = rules.armies.iter().find(|army| army.letter == letter).map(|army| army.owner);
                let may_command = seat == *commander || mechanics.conquest.is_some();
                *commander = if letter == '-' { None } else { Some(seat.filter(|_| may_command)?) };
            }
            state.playing().any().then_some(())?;
            if resignation::one_team_is_left(rules, state) {
                state.phase = Phase::Conceded;
            }
        }
        _ => return None,
    }
    Some(())
}
