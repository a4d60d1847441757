//! The moves of an ending as tables, if they are so plain that all cells of the bare man can be treated at once.

use oddchess_rules::unstable::mechanics::end::DRAW;
use oddchess_rules::unstable::{Bits, Mover, Tables};
use oddchess_rules::{Cell, Kind, Man, MoveKind};

use super::setting::{Piece, Setting};

pub struct Step<B> {
    pub to: Cell,
    /// The cells that must be empty, the last included.
    pub way: B,
    pub promotion: Option<Kind>,
}

pub struct Moves<B> {
    /// By kind and cell, for the force's kinds and all that they can become.
    pub steps: Vec<Vec<Vec<Step<B>>>>,
    /// By cell, where the bare man can go, and from where he can come.
    pub leaps: Vec<B>,
    pub origins: Vec<B>,
}

impl<B: Bits> Moves<B> {
    pub fn new(setting: &Setting<B>, men: &[Piece<B>]) -> Option<Self> {
        let tables = setting.tables;
        (has_plain_rules(tables) && setting.blank.occupied().is_empty()).then_some(())?;
        let leaps = leaps(tables, tables.mover(setting.bare.man))?;
        let mut origins = vec![B::EMPTY; leaps.len()];
        for from in tables.cells.cells() {
            leaps[from.index()].cells().for_each(|to| origins[to.index()].insert(from));
        }
        let mut steps: Vec<Vec<Vec<_>>> = tables.rules.kind_ids().map(|_| Vec::new()).collect();
        let mut due: Vec<_> = men.iter().map(|piece| piece.man.kind()).collect();
        while let Some(kind) = due.pop() {
            if steps[kind.index()].is_empty() {
                let from = |cell| steps_from(setting, Man::new(setting.army, kind), cell);
                steps[kind.index()] = tables.cells.cells().map(from).collect::<Option<_>>()?;
                due.extend(steps[kind.index()].iter().flatten().filter_map(|step| step.promotion));
            }
        }
        Some(Self { steps, leaps, origins })
    }
}

/// Whether men only move, capture and promote, check is as in chess, and only a mate or a stalemate wins.
fn has_plain_rules<B: Bits>(tables: &Tables<B>) -> bool {
    let (rules, shortcuts) = (&tables.rules, &tables.shortcuts);
    let (traits, end) = (&rules.traits, &rules.mechanics.end);
    let moves_vary = traits.has_hands || traits.transforms || traits.takes_own_men || traits.bars_cells;
    let has_bare_threats = rules.kind_ids().flat_map(|kind| rules.gaits(kind)).any(|gait| gait.uses.only_threatens);
    let ends_vary = end.counts_points() || end.mate.is_some() || end.impasse.is_some() || end.only_promotions_draw;
    (shortcuts.pins && shortcuts.plain_steps && shortcuts.plain_lists && tables.program.is_none())
        && !(moves_vary || has_bare_threats || ends_vary || rules.uncapturable.any())
        && (end.checkmate < DRAW && end.stalemate <= DRAW)
}

fn is_plain<B: Bits>(mover: &Mover<B>) -> bool {
    mover.routes.is_none() && mover.borrowed.is_none() && mover.stoppers.is_none() && !mover.spared.any()
}

/// By cell, the moves of a man who only leaps, captures as he moves, and stays what he is.
fn leaps<B: Bits>(tables: &Tables<B>, mover: &Mover<B>) -> Option<Vec<B>> {
    let (quiet, capture) = (&mover.usual.quiet, mover.usual.capture());
    let from = |cell| {
        let targets = quiet.from(cell, B::EMPTY);
        let others = [quiet.from(cell, tables.cells), capture.from(cell, B::EMPTY), capture.from(cell, tables.cells)];
        (others == [targets; 3]).then_some(targets & mover.allowed)
    };
    let is_regular = is_plain(mover) && quiet.is_regular() && capture.is_regular();
    (is_regular && tables.rules.promotion(mover.man.kind()).is_none()).then_some(())?;
    tables.cells.cells().map(from).collect()
}

/// A lone man's moves, if each needs only that some cells be empty.
fn steps_from<B: Bits>(setting: &Setting<B>, man: Man, from: Cell) -> Option<Vec<Step<B>>> {
    let (tables, mover, mut board) = (setting.tables, setting.tables.mover(man), setting.blank.clone());
    let reach = |occupied| mover.usual.quiet.from(from, occupied);
    let beside_one: Vec<_> = tables.cells.cells().map(|cell| (cell, reach(B::single(cell)))).collect();
    let hops = beside_one.iter().any(|&(_, targets)| (targets & !reach(B::EMPTY)).any());
    (is_plain(mover) && !hops).then_some(())?;
    board.put(from, man);
    let step = |&mv: &oddchess_rules::Move| {
        let to = mv.to().filter(|_| mv.kind() == MoveKind::Step && !mv.has_parts())?;
        let blockers = beside_one.iter().filter(|(_, targets)| !targets.has(to));
        let way = blockers.fold(B::single(to), |way, &(cell, _)| way | B::single(cell));
        // A move with two ways would not get there with all other cells taken.
        reach(tables.cells & !way).has(to).then_some(Step { to, way, promotion: mv.promotion() })
    };
    tables.legal_moves(&board).iter().map(step).collect()
}
