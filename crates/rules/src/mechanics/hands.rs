//! Men in hand, who can be dropped on empty cells.

use super::{Mechanic, Shortcuts, capture, promotion};
use crate::file::shape::{Key, PIECE, PIECES, Shape, ZONE, key};
use crate::file::{Node, Reader};
use crate::geometry::{Bits, Cell, CellSet, Step};
use crate::model::{Kind, KindSet, Man, Restarts, Rules, Zone};
use crate::movegen::{Board, Candidates, Mark, Move, Scope, Sink, Tables, Veto};
use crate::words;

#[derive(Clone)]
pub struct Hands {
    pub takes_captures: bool,
    /// By kind, what a captured man turns into. `None` if promoted men stay promoted.
    reverts: Option<Vec<Kind>>,
    /// What a man marked as promoted turns into.
    pawn: Option<Kind>,
    /// By kind.
    pub zones: Vec<Zone>,
    /// Holding one of these obliges an army to drop.
    pub forced: KindSet,
    /// A kind is not dropped on a file where its army has this many.
    pub per_file: Vec<(Kind, u32)>,
    files: Vec<CellSet>,
    /// By cell, the cell below it, if men are dropped only on top of others.
    pub supports: Option<Vec<Option<Cell>>>,
    pub restarts: bool,
    pub checks: bool,
    pub never_mate: KindSet,
    /// Royal kinds are held only if the start position says so; this is what it holds.
    held_at_start: KindSet,
}

const KEYS: &[Key] = &[
    key("captures", Shape::Flag, "Captured men change sides and go to the captor's hand."),
    key("keep_promotion", Shape::Flag, "They stay promoted there, instead of turning back."),
    key("zone", ZONE, "Where men may be dropped (default: anywhere)."),
    key("zones", Shape::Named("PIECE", &ZONE), "A further limit on where one kind may be dropped."),
    key(
        "forced",
        Shape::Either(&[Shape::Flag, PIECE, Shape::List(&PIECE)]),
        "An army that holds any man, or one of these, must drop if it can.",
    ),
    key(
        "per_file",
        Shape::Named("PIECE", &Shape::Count(0, 26)),
        "No drop on a file where the army has this many of it.",
    ),
    key("stacked", Shape::Flag, "A man is dropped only at the bottom of a file, or right above another man."),
    key("restarts_count", Shape::Flag, "Every drop restarts the move count."),
    key("checks", Shape::Flag, "Whether a drop may give check (default: true)."),
    key("never_mate", PIECES, "Kinds that may not be dropped to give mate."),
];

impl Mechanic for Hands {
    const KEY: Key = key(
        "hands",
        Shape::Either(&[Shape::Table(KEYS), Shape::Off]),
        "Men in hand, who can be dropped on an empty cell as a move. FEN lists them in `[...]`.",
    );

    fn read(reader: &mut Reader, node: &Node) -> Option<Self> {
        let everywhere = reader.optional_zone(node, "zone").unwrap_or(Zone::EVERYWHERE);
        let mut zones = vec![everywhere; reader.rules.kinds.len()];
        for entry in node.get("zones").map_or(&[][..], Node::entries).iter().filter(|entry| !entry.is_off()) {
            if let (Some(kind), zone) = (reader.kind_of_key(entry), reader.zone(entry)) {
                zones[kind.index()] = Zone::from_fn(|army| zone.of::<CellSet>(army) & everywhere.of(army));
            }
        }
        let limits = node.get("per_file").map_or(&[][..], Node::entries).iter();
        let per_file = limits.filter_map(|entry| Some((reader.kind_of_key(entry)?, entry.as_count()?))).collect();
        let forced =
            if node.flag("forced") { reader.rules.kind_ids().collect() } else { reader.kinds(node.get("forced")) };
        let never_mate = reader.kinds(node.get("never_mate"));
        node.get("never_mate").inspect(|key| reader.require_duel(key));
        reader.refuse_with(node, node.flag("captures") && capture::takes_own_men(&reader.rules), "`own_men`");

        let rules = &reader.rules;
        let unpromoted = |kind| rules.kind_by_symbol(rules.kind(kind).letter, false).unwrap_or(kind);
        let promotes_by_letter = |&kind: &Kind| {
            let mut choices =
                rules.kind(kind).promotion.iter().flat_map(|promotion| promotion.choices.iter().flatten());
            choices.any(|&choice| !promotion::is_written_with_plus(rules, kind, choice))
        };
        let reverting = node.flag("captures") && !node.flag("keep_promotion");
        let on_file = |&file: &char| rules.geometry.cells().filter(|&cell| rules.geometry.file(cell) == file).collect();
        let below = |cell| rules.geometry.offset(cell, Step::new(0, -1));
        let is_held = |&kind: &Kind| rules.army_ids().any(|army| rules.start.in_hand(Man::new(army, kind)) > 0);
        Some(Self {
            takes_captures: node.flag("captures"),
            reverts: reverting.then(|| rules.kind_ids().map(unpromoted).collect()),
            pawn: rules.kind_ids().find(promotes_by_letter).filter(|_| reverting),
            zones,
            forced,
            per_file,
            files: rules.geometry.files().iter().map(on_file).collect(),
            supports: node.flag("stacked").then(|| rules.geometry.cells().map(below).collect()),
            restarts: node.flag("restarts_count"),
            checks: node.flag_or("checks", true),
            never_mate,
            held_at_start: rules.kind_ids().filter(is_held).collect(),
        })
    }

    fn describe(&self, rules: &Rules) -> Vec<String> {
        let mut sentences =
            vec!["Instead of moving, a player may drop a man from his hand on an empty cell.".to_owned()];
        if self.takes_captures {
            let form = if self.reverts.is_some() { ", loses any promotion" } else { "" };
            sentences.push(format!("A captured man changes sides{form} and goes to the captor's hand."));
        }
        let mut described = KindSet::EMPTY;
        for zone in self.zones.iter().filter(|&zone| *zone != Zone::EVERYWHERE) {
            let kinds: KindSet = rules.kind_ids().filter(|kind| self.zones[kind.index()] == *zone).collect();
            if !described.meets(kinds) {
                let who = words::capitalised(&rules.any_of(kinds));
                sentences.push(match zone.anyones().any() {
                    true => format!("{who} may be dropped only on {}.", rules.zone_in_words(zone)),
                    false => format!("{who} cannot be dropped."),
                });
            }
            described = described.with(kinds);
        }
        for &(kind, count) in &self.per_file {
            let who = words::capitalised(&rules.a_kind(kind));
            let many = words::counted(count, &rules.kind(kind).name);
            sentences.push(match count {
                0 => format!("{who} cannot be dropped."),
                _ => format!("{who} may not be dropped on a file where its army already has {many}."),
            });
        }
        if self.supports.is_some() {
            sentences.push("A man is dropped only at the bottom of a file, or right above another man.".to_owned());
        }
        if self.forced.any() {
            sentences.push(format!("A player who holds {} must drop if he can.", rules.any_of(self.forced)));
        }
        if !self.checks {
            sentences.push("A drop may not give check.".to_owned());
        }
        if self.never_mate.any() {
            sentences.push(format!("Dropping {} may not give mate.", rules.any_of(self.never_mate)));
        }
        sentences
    }

    fn restrict(&self, shortcuts: &mut Shortcuts) {
        shortcuts.null_move &= !self.forced.any();
    }

    fn acts_on_move_lists(&self) -> bool {
        self.forced.any()
    }

    fn adds_effects(&self) -> bool {
        self.takes_captures
    }
}

impl Hands {
    pub fn may_hold(&self, royal_kinds: KindSet) -> bool {
        self.held_at_start.meets(royal_kinds)
    }

    /// Whether capturing a man of one kind can put the other kind in hand.
    pub fn may_yield(&self, captive: Kind, held: Kind) -> bool {
        let reverted = self.reverts.as_ref().map_or(captive, |reverts| reverts[captive.index()]);
        self.takes_captures && (reverted == held || self.pawn == Some(held))
    }

    /// Whether promoted men are marked, as `Q~` in FEN.
    pub fn marks_promotions(&self) -> bool {
        self.pawn.is_some()
    }

    /// The empty or occupied cells on which such a man may be dropped, check aside.
    #[inline]
    pub fn open_cells<B: Bits>(&self, tables: &Tables<B>, board: &Board<B>, man: Man) -> B {
        let mut cells = self.zones[man.kind().index()].of::<B>(man.army()) & tables.mover(man).allowed;
        for &(_, most) in self.per_file.iter().filter(|(kind, _)| *kind == man.kind()) {
            for file in self.files.iter().map(|&file| B::narrow(file)) {
                let men = file & board.men_like(man);
                let is_full = if most == 1 { men.any() } else { men.count() >= most };
                cells &= if is_full { !file } else { B::FULL };
            }
        }
        if let Some(supports) = &self.supports {
            cells = supported(supports, board, cells);
        }
        tables.rules.mechanics.closed.as_ref().map_or(cells, |closed| cells & !B::narrow(closed.barred_to(man)))
    }

    #[inline(never)]
    pub fn emit<B: Bits, S: Sink<B>>(&self, candidates: &mut Candidates<B, S>) {
        let (tables, board) = (candidates.tables, candidates.board);
        let men = tables.rules.kind_ids().map(|kind| Man::new(board.state.turn, kind));
        for man in men.filter(|&man| board.in_hand(man) > 0) {
            let cells = self.open_cells(tables, board, man) & candidates.vacant & candidates.guard.evasions;
            let mut doubtful = B::EMPTY;
            if !self.checks || self.never_mate.has(man.kind()) {
                doubtful = cells & checking_cells(tables, board, man);
            }
            candidates.sink.drops(man.kind(), cells ^ doubtful);
            doubtful.cells().for_each(|to| candidates.emit_doubtful(Move::drop(man.kind(), to)));
        }
    }

    pub fn veto<B: Bits>(&self, tables: &Tables<B>, before: &Board<B>, mv: Move, after: &Board<B>) -> Option<Veto> {
        let never_mates = self.never_mate.has(mv.dropped()?);
        if self.checks && !never_mates || !tables.gives_check(after, before.state.turn) {
            return None;
        }
        if self.checks { (!tables.has_reply(after)).then_some(Veto::DropMates) } else { Some(Veto::DropGivesCheck) }
    }

    /// Only drops, if the army to move holds a man who obliges it to drop.
    #[inline]
    pub fn duty<B: Bits>(&self, board: &Board<B>) -> Option<Scope<B>> {
        let must_drop = self.forced.iter().any(|kind| board.in_hand(Man::new(board.state.turn, kind)) > 0);
        must_drop.then_some(Scope { men: B::EMPTY, ..Scope::ALL })
    }

    pub fn drop<B: Bits>(&self, rules: &Rules, board: &mut Board<B>, mv: Move) {
        let man = Man::new(board.state.turn, Kind::new(mv.detail()));
        board.set_in_hand(man, board.in_hand(man).saturating_sub(1));
        board.put(mv.target(), man);
        if self.restarts || rules.kind(man.kind()).restarts == Restarts::Always {
            board.state.quiet_plies = 0;
        }
    }

    /// Gives the army to move the man on a cell, who is about to be captured.
    #[inline]
    pub fn collect<B: Bits>(&self, rules: &Rules, board: &mut Board<B>, cell: Cell) {
        let Some(captive) = board.man_at(cell).filter(|man| self.takes_captures && !rules.royal.has(man.kind())) else {
            return;
        };
        let reverted = self.reverts.as_ref().map_or(captive.kind(), |reverts| reverts[captive.kind().index()]);
        let kind = self.pawn.filter(|_| board.with_mark(Mark::PROMOTED).has(cell)).unwrap_or(reverted);
        let man = Man::new(board.state.turn, kind);
        board.set_in_hand(man, board.in_hand(man).saturating_add(1));
    }

    pub fn note_promotion<B: Bits>(&self, rules: &Rules, board: &mut Board<B>, from: Kind, to: Kind, cell: Cell) {
        if self.marks_promotions() && !promotion::is_written_with_plus(rules, from, to) {
            board.mark(cell, Mark::PROMOTED);
        }
    }
}

#[cold]
fn supported<B: Bits>(supports: &[Option<Cell>], board: &Board<B>, cells: B) -> B {
    let is_borne = |cell: &Cell| {
        supports.get(cell.index()).is_some_and(|below| below.is_none_or(|below| board.occupied().has(below)))
    };
    cells.cells().filter(is_borne).fold(B::EMPTY, |all, cell| all | B::single(cell))
}

/// At least the cells on which a dropped man gives check. Where he could be a hurdle or lend a move, that is all cells.
fn checking_cells<B: Bits>(tables: &Tables<B>, board: &Board<B>, man: Man) -> B {
    let foes = board.state.foes(&tables.rules, man.army());
    foes.iter().flat_map(|foe| tables.royals(board, foe).cells()).fold(B::EMPTY, |cells, royal| {
        let is_involved = !tables.rules.is_duel() || tables.odd_aim.men(board, man.army(), royal).any();
        let direct = tables.straight_aim.origins(man, royal) | tables.odd_aim.origins(man, royal);
        if is_involved { B::FULL } else { cells | direct }
    })
}
