//! A solution for people.

use oddchess_rules::{Move, Position};
use oddchess_solve::{Aim, Limits, Obstacle, Proved, Solution};
pub use oddchess_table::unstable::words::plies;

use crate::long_run;

pub fn of(position: &Position, limits: &Limits, solution: &Solution) -> String {
    let mut text = verdict(position, limits, solution) + "\n";
    let label = match solution.result {
        Proved::Draw => "Moves that hold",
        Proved::Loss => "Longest defence",
        _ if solution.moves.len() > 1 => "Key moves",
        _ => "Key move",
    };
    if !solution.moves.is_empty() {
        text += &format!("{label}: {}\n", position.san_of_each(&solution.moves).join(", "));
    }
    text += &variations(position, &solution.lines);
    if limits.lines > 1 && solution.lines.len() == limits.lines {
        text += "There may be more lines: see --lines.\n";
    }
    text + &caveat(limits, solution).map(|caveat| caveat + "\n").unwrap_or_default()
}

fn verdict(position: &Position, limits: &Limits, solution: &Solution) -> String {
    let variant = position.variant();
    let (seat, distance) = (variant.seat_shown_as(solution.seat), plies(solution.plies.unwrap_or(solution.depth)));
    let against = if variant.teams().len() > 2 { ", even if the others join forces" } else { "" };
    let luck = if variant.has_dice() { ", whatever is rolled" } else { "" };
    let (achieved, sought) = match limits.aim {
        Aim::Mate => (format!("{seat} wins by checkmate"), format!("forced mate for {seat}")),
        Aim::Helpmate => ("Helpmate".to_owned(), "helpmate".to_owned()),
        Aim::Selfmate => ("Selfmate".to_owned(), "selfmate".to_owned()),
        Aim::Result => (format!("{seat} wins"), format!("forced win or loss for {seat}")),
        _ => (format!("{seat} wins"), format!("forced win for {seat}")),
    };
    match solution.result {
        Proved::Win if limits.aim == Aim::Helpmate => format!("{achieved} in {distance}{luck}."),
        Proved::Win => format!("{achieved} in {distance}{luck}{against}."),
        Proved::Loss => format!("{seat} loses in {distance}{luck}{}.", against.replace("even ", "")),
        Proved::Draw => format!("With best play it is a draw{luck}."),
        Proved::Impossible => format!("There is no {sought}, in any number of moves."),
        Proved::Unknown if solution.obstacle == Some(Obstacle::Chance) => "Unknown: chance decides.".to_owned(),
        Proved::Unknown => format!("Unknown: there is no {sought} within {distance}."),
    }
}

fn caveat(limits: &Limits, solution: &Solution) -> Option<String> {
    let cause = match solution.obstacle? {
        Obstacle::Chance => return None,
        Obstacle::Plies if solution.result == Proved::Unknown && limits.plies.is_some() => return None,
        Obstacle::Plies => "The search reached its limit on plies",
        Obstacle::Nodes => "The search reached its --nodes",
        _ if long_run::is_interrupted() => "The search was interrupted",
        _ => "The time ran out (see --time)",
    };
    let doubt = match solution.result {
        Proved::Unknown => "",
        Proved::Draw => " Other moves may hold too.",
        _ => " The result is proved, but there may be other moves, or a quicker end.",
    };
    Some(format!("{cause} after {} positions.{doubt}", solution.nodes))
}

/// Each move of a line in SAN, with its number if it begins the line or a round.
pub fn numbered(start: &Position, moves: &[Move]) -> Vec<String> {
    let (mut position, mut last, mut texts) = (start.clone(), None, Vec::new());
    for &mv in moves {
        let (number, dots) = (position.move_number(), if position.turn().index() == 0 { "." } else { "..." });
        let label = if last.replace(number) == Some(number) { String::new() } else { format!("{number}{dots} ") };
        texts.push(label + &position.san(mv));
        if position.play(mv).is_err() {
            break;
        }
    }
    texts
}

/// A line each, with blanks for the moves that it shares with the one above.
fn variations(start: &Position, lines: &[Vec<Move>]) -> String {
    let (mut text, mut above) = (String::new(), &[][..]);
    for line in lines {
        let (shared, mut words) = (line.iter().zip(above).take_while(|(a, b)| a == b).count(), numbered(start, line));
        words.iter_mut().take(shared).for_each(|word| *word = " ".repeat(word.chars().count()));
        text += &format!("  {}\n", words.join(" "));
        above = line;
    }
    text
}
