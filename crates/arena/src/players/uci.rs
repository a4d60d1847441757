//! A program that speaks UCI.

use oddchess_protocols::{default_game, shuffled_game, uci_notation as notation};
use oddchess_rules::{Game, Move, Position, Variant};

use super::process::Process;
use super::{Fault, Player, Question, name_of_game};
use crate::Pace;
use crate::contestant::Program;

const VARIANT: &str = "UCI_Variant";
const SHUFFLED: &str = "UCI_Chess960";

pub struct Uci {
    process: Process,
    offer: Offer,
    /// Whether it has been told that the back ranks of a game that does not shuffle them itself are shuffled.
    is_shuffled: bool,
}

/// What a program says of itself.
struct Offer {
    options: Vec<String>,
    games: Vec<String>,
    is_oddchess: bool,
}

impl Offer {
    fn ask(process: &Process) -> Result<Self, Fault> {
        let mut offer = Self { options: Vec::new(), games: vec![default_game().to_owned()], is_oddchess: false };
        process.send("uci");
        process.introduction(process.patience, |line| {
            if let Some((name, rest)) = line.strip_prefix("option name ").and_then(|rest| rest.split_once(" type ")) {
                offer.options.push(name.to_owned());
                offer.games.extend(rest.split(" var ").skip(1).filter(|_| name == VARIANT).map(str::to_owned));
            }
            offer.is_oddchess |= line.starts_with("id name oddchess");
            (line == "uciok").then_some(())
        })?;
        Ok(offer)
    }

    fn set(&self, process: &Process, name: &str, value: &str) -> Result<(), Fault> {
        let is_known = self.options.iter().any(|known| known.eq_ignore_ascii_case(name));
        is_known
            .then(|| process.send(format_args!("setoption name {name} value {value}")))
            .ok_or_else(|| Fault::Unsupported(format!("the option `{name}`")))
    }
}

impl Uci {
    pub fn new(process: Process, program: &Program, variant: &Variant) -> Result<Self, Fault> {
        let mut offer = Offer::ask(&process)?;
        if !program.options.is_empty() {
            program.options.iter().try_for_each(|(name, value)| offer.set(&process, name, value))?;
            // An option may have loaded more games.
            offer = Offer::ask(&process)?;
        }
        let is_plain_shuffle = variant.is_built_in() && variant.about().name == shuffled_game();
        let wanted = program.variant.as_deref().or(is_plain_shuffle.then_some(default_game()));
        let name = name_of_game(&offer.games, wanted, variant)?;
        if name != default_game() {
            offer.set(&process, VARIANT, &name)?;
        }
        if variant.array_count().is_some() {
            offer.set(&process, SHUFFLED, "true")?;
        }
        process.confirm("isready", "readyok")?;
        Ok(Self { process, offer, is_shuffled: false })
    }

    fn write(&self, position: &Position, mv: Move) -> String {
        let taking = self.is_shuffled.then(|| notation::king_takes_partner(position, mv)).flatten();
        // Other programs that know games with passes follow Fairy-Stockfish, which stops reading the moves at `0000`.
        let usual = if self.offer.is_oddchess { Position::coordinates } else { notation::write_with_cells };
        taking.unwrap_or_else(|| usual(position, mv))
    }
}

impl Player for Uci {
    fn begin(&mut self, game: &Game, _: Pace, _: u64) -> Result<(), Fault> {
        if game.start().has_shuffled_rights() != self.is_shuffled {
            self.is_shuffled ^= true;
            self.offer.set(&self.process, SHUFFLED, &self.is_shuffled.to_string())?;
        }
        self.process.send("ucinewgame");
        self.process.confirm("isready", "readyok")
    }

    fn choose(&mut self, question: &Question) -> Result<Move, Fault> {
        let (game, position) = (question.game, question.game.position());
        let moves = game.start().line(game.moves(), |position, mv| self.write(position, mv)).join(" ");
        self.process.send(format!(
            "position fen {}{}{moves}",
            game.start().fen(),
            if moves.is_empty() { "" } else { " moves " }
        ));
        self.process.send(go(question));
        let best =
            |line: &str| Some(line.strip_prefix("bestmove")?.split_whitespace().next().unwrap_or_default().to_owned());
        notation::read(position, &self.process.wait(question.patience, best)?).map_err(Fault::bad_move)
    }
}

fn go(Question { game, pace, clocks, .. }: &Question) -> String {
    let is_white = game.position().seat_to_move().is_none_or(|seat| seat.index() % 2 == 0);
    let (own, other) = (clocks[0], clocks[0].and(clocks[1].or(clocks[0])));
    let (white, black) = if is_white { (own, other) } else { (other, own) };
    let limits = [
        ("wtime", white.map(|clock| clock.0.as_millis())),
        ("btime", black.map(|clock| clock.0.as_millis())),
        ("winc", white.map(|clock| clock.1.as_millis())),
        ("binc", black.map(|clock| clock.1.as_millis())),
        ("nodes", pace.nodes.map(u128::from)),
        ("depth", pace.depth.map(u128::from)),
        ("movetime", pace.time.map(|time| time.as_millis().max(1))),
    ];
    let given = limits.into_iter().filter_map(|(key, number)| Some(format!(" {key} {}", number?)));
    ["go".to_owned()].into_iter().chain(given).collect()
}
