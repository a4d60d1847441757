//! Winning by bringing men to a zone.

use super::{DRAW, RESULT, Verdict, WIN, latest_first, read_result, result_in_words};
use crate::file::shape::{Key, PIECE, PIECES, Shape, ZONE, key};
use crate::file::{Node, Reader};
use crate::geometry::Bits;
use crate::model::{Army, KindSet, Rules, Zone};
use crate::movegen::{Board, MoveList, Tables};
use crate::referee::Reason;
use crate::words;

const KEYS: &[Key] = &[
    key("zone", ZONE, "Where the men must get to."),
    key(
        "pieces",
        Shape::Either(&[PIECE, Shape::List(&PIECE), Shape::Named("ARMY", &PIECES)]),
        "The kinds that count (default: all).",
    ),
    key("count", Shape::Count(1, 256), "How many must be there at once (default 1)."),
    key("safe", Shape::Flag, "Only men who are not attacked at the end of their army's turn count."),
    key(
        "held",
        Shape::Flag,
        "They must still be there when their next turn comes, unless `safe` lets them win at once.",
    ),
    key(
        "any_turn",
        Shape::Flag,
        "Judges `safe` after the opponent's moves too. With a man to spare all are safe, and both armies at once draw.",
    ),
    key("blocked", Shape::Flag, "One man is enough if every cell of the zone is occupied after his army's move."),
    key("reply", Shape::Flag, "If the first army gets there, the second draws by doing so with its next move."),
    key("result", RESULT, "For the army that gets there (default: win)."),
];

pub const KEY: Key = key("goal", Shape::Either(&[Shape::Table(KEYS), Shape::Off]), "An end by reaching a zone.");

#[derive(Clone)]
pub struct Goal {
    pub zone: Zone,
    pub kinds: [KindSet; Army::LIMIT],
    pub count: u32,
    pub safe: bool,
    pub held: bool,
    pub any_turn: bool,
    pub blocked: bool,
    pub reply: bool,
    pub score: f64,
}

impl Goal {
    pub(super) fn read(reader: &mut Reader, node: &Node) -> Option<Self> {
        let kinds = match node.get("pieces") {
            Some(pieces) => reader.by_army(pieces, |reader, node| reader.kinds(Some(node))),
            None => [reader.rules.kind_ids().collect(); Army::LIMIT],
        };
        for (key, other) in [("held", "reply"), ("any_turn", "reply"), ("any_turn", "held")] {
            if let Some(key) = node.get(key) {
                reader.require_duel(key);
                reader.refuse_with(key, node.flag(other), &format!("`{other}`"));
            }
        }
        Some(Self {
            kinds,
            count: node.count("count").unwrap_or(1),
            safe: node.flag("safe"),
            held: node.flag("held"),
            any_turn: node.flag("any_turn"),
            blocked: node.flag("blocked"),
            reply: node.get("reply").inspect(|reply| reader.require_duel(reply)).is_some(),
            score: read_result(node, "result", WIN),
            zone: reader.required(node, "zone").map(|zone| reader.zone(zone))?,
        })
    }

    /// The fewest men with which an army can ever get there.
    pub fn fewest_men(&self) -> u32 {
        if self.blocked { 1 } else { self.count }
    }

    #[inline]
    fn is_reached<B: Bits>(&self, tables: &Tables<B>, board: &Board<B>, army: Army) -> bool {
        let inside = board.army(army) & self.zone.of(army);
        if inside.is_empty() {
            return false;
        }
        let (men, foes) = (inside & board.kinds(self.kinds[army.index()]), board.state.foes(&tables.rules, army));
        let is_full = self.blocked && (self.zone.of::<B>(army) & !board.occupied()).is_empty();
        let has_lasted = self.held && army == board.state.turn;
        let all_count = !self.safe || has_lasted || self.any_turn && men.count() > self.count;
        let counts = |&cell: &_| all_count || !tables.is_attacked(board, cell, foes, board.occupied());
        men.cells().filter(counts).count() >= if is_full { 1 } else { self.count as usize }
    }

    #[inline]
    pub(super) fn verdict<B: Bits>(&self, tables: &Tables<B>, board: &Board<B>) -> Option<Verdict> {
        let (rules, state) = (&tables.rules, &board.state);
        if self.held || self.any_turn {
            return self.late_verdict(tables, board);
        }
        let considered = if (self.safe || self.blocked) && !self.reply { 1 } else { Army::LIMIT };
        let army = latest_first(rules, state).take(considered).find(|&army| self.is_reached(tables, board, army))?;
        let (first, second) = (Army::new(0), Army::new(1));
        let score = match (self.reply, army == first) {
            (true, true) if state.turn == second && self.has_answer(tables, board) => return None,
            (true, false) if state.turn == first && self.is_reached(tables, board, first) => DRAW,
            _ => self.score,
        };
        Some(Verdict::new(rules, state, Reason::Goal, army, score))
    }

    /// The same where the opponent's move can settle it.
    #[inline(never)]
    fn late_verdict<B: Bits>(&self, tables: &Tables<B>, board: &Board<B>) -> Option<Verdict> {
        let (rules, state) = (&tables.rules, &board.state);
        let (moving, moved) = (state.turn, rules.previous(state.turn));
        let has_arrived = (self.safe || !self.held) && self.is_reached(tables, board, moved);
        let (army, score) = match self.is_reached(tables, board, moving) {
            true if has_arrived && self.any_turn => (moving, DRAW),
            true => (moving, self.score),
            false => has_arrived.then_some((moved, self.score))?,
        };
        Some(Verdict::new(rules, state, Reason::Goal, army, score))
    }

    /// Whether the second army can get there too, or undo the first's arrival.
    #[cold]
    fn has_answer<B: Bits>(&self, tables: &Tables<B>, board: &Board<B>) -> bool {
        let mut moves = MoveList::new();
        tables.lawful(board, tables.duties(board), &mut moves);
        moves.iter().any(|&mv| {
            let mut after = board.clone();
            after.apply(tables, mv);
            self.is_reached(tables, &after, Army::new(1)) || !self.is_reached(tables, &after, Army::new(0))
        })
    }

    pub(super) fn describe(&self, rules: &Rules) -> String {
        let men = |army: Army| match self.count {
            1 => rules.any_of(self.kinds[army.index()]),
            count => rules.so_many(count, self.kinds[army.index()]),
        };
        let who = match rules.army_ids().all(|army| self.kinds[army.index()] == self.kinds[0]) {
            true => men(Army::new(0)),
            false => words::one_of(rules.army_ids().map(|army| format!("{} ({})", men(army), rules.army_title(army)))),
        };
        let safely = match (self.safe, self.held) {
            (true, true) => ", unattacked or still there after the opponent's turn,",
            (true, false) if self.any_turn => ", unattacked or with a man to spare, after either army's move,",
            (true, false) => ", unattacked,",
            (false, true) => ", still there after the opponent's turn,",
            (false, false) => "",
        };
        let blocked = if self.blocked { " One is enough once all those cells are occupied." } else { "" };
        let both = if self.any_turn { " If both armies do so at once, it is a draw." } else { "" };
        let [first, second] = [0, 1].map(|army| rules.army_title(Army::new(army)));
        let reply =
            if self.reply { format!(" If {second} does so right after {first}, it is a draw.") } else { String::new() };
        format!(
            "An army that has {who} on {}{safely} {}.{blocked}{both}{reply}",
            rules.zone_in_words(&self.zone),
            result_in_words(self.score)
        )
    }
}
