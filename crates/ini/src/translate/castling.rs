//! The `[castling]` table, from the rights in the start position.

use super::Game;
use super::cells::{self, Cell};
use super::draft::{Table, list, one_or_list, quoted};
use super::kinds::Form;
use crate::report::Report;
use crate::slots::Slot;

struct Way {
    side: usize,
    king: Cell,
    rook: Cell,
}

impl Way {
    fn is_kingside(&self) -> bool {
        self.rook > self.king
    }
}

impl Game<'_> {
    /// The table, and the start position's castling field.
    pub(super) fn castling(&self, report: &mut Report) -> (Table, String) {
        let (settings, mut table) = (self.settings, Table::default());
        let letters = self.start.rights.chars().filter(|_| settings.flag("castling"));
        let mut ways: Vec<_> = letters.filter_map(|letter| self.way(letter)).collect();
        ways.sort_by_key(|way| (way.side, !way.is_kingside()));
        ways.dedup_by_key(|way| (way.side, way.is_kingside()));
        let Some(first) = ways.first() else { return (table, String::new()) };

        let form = |cell| self.start.men[&cell].1;
        let king_place = settings.place("castlingKingPiece", 1);
        if let Some(place) = king_place.filter(|_| ways.iter().any(|way| form(way.king) != form(first.king))) {
            report.lacks(place, "castling with another piece for each side");
        }
        table.set("king", self.name(form(first.king)), king_place);
        let mut partners: Vec<Form> = ways.iter().map(|way| form(way.rook)).collect();
        partners.sort();
        partners.dedup();
        let partners = one_or_list(partners.into_iter().map(|form| self.name(form)).collect());
        table.set("partners", partners, settings.place("castlingRookPieces", 0));
        if let Some(place) = settings.on("chess960") {
            table.set("style", quoted("shuffled"), Some(place));
        }
        for (side, army) in ["white", "black"].into_iter().enumerate().filter(|_| !self.is_orthodox(&ways)) {
            let texts: Vec<_> =
                ways.iter().filter(|way| way.side == side).map(|way| self.spelt_out(way, report)).collect();
            if !texts.is_empty() {
                table.set(&format!("ways.{army}"), list(texts), settings.place("castlingKingsideFile", 0));
            }
        }
        let letter = |way: &Way| ['Q', 'K', 'q', 'k'][2 * way.side + usize::from(way.is_kingside())];
        (table, ways.iter().map(letter).collect())
    }

    /// Whether a variant file gives these same ways when none are spelt out.
    fn is_orthodox(&self, ways: &[Way]) -> bool {
        let castlers: Vec<_> = ways.iter().flat_map(|way| [way.king, way.rook]).collect();
        let is_alike = |form| castlers.iter().any(|cell| self.start.men[cell].1 == form);
        let goes_two = |way: &Way| match way.is_kingside() {
            true => self.settings.count("castlingKingsideFile") == way.king.0 + 2,
            false => self.settings.count("castlingQueensideFile") + 2 == way.king.0,
        };
        ways.len() == 4
            && ways.iter().all(|way| goes_two(way) && way.king.0.abs_diff(way.rook.0) >= 2)
            && self.start.men.iter().all(|(cell, man)| castlers.contains(cell) || !is_alike(man.1))
    }

    /// The king and rook that a letter of the castling field stands for, if both are there.
    fn way(&self, letter: char) -> Option<Way> {
        let (settings, side) = (self.settings, usize::from(letter.is_ascii_lowercase()));
        let rank = self.board.relative(side, settings.count("castlingRank"));
        let holds = |name, file: u32| {
            let man = self.start.men.get(&(file, rank));
            man.is_some_and(|&(owner, form)| owner == side && settings.slots(name, side).contains(&form.slot))
        };
        let is_rook = |&file: &u32| holds("castlingRookPieces", file);
        let rook = match letter.to_ascii_lowercase() {
            'k' => (1..=settings.count("castlingRookKingsideFile")).rev().find(is_rook),
            'q' => (settings.count("castlingRookQueensideFile")..=self.board.files).find(is_rook),
            file @ 'a'..='z' => Some(file as u32 - 'a' as u32 + 1).filter(is_rook),
            _ => None,
        }?;
        let kings: Vec<_> = (1..=self.board.files).filter(|&file| holds("castlingKingPiece", file)).collect();
        let king = match kings[..] {
            [only] => only,
            _ => Some(settings.count("castlingKingFile")).filter(|file| kings.contains(file))?,
        };
        // Where a side has a true king, Fairy-Stockfish lets no other man castle.
        let has_other_king =
            self.start.men.iter().any(|(&cell, man)| man.0 == side && man.1.slot == Slot::KING && cell != (king, rank));
        (!has_other_king).then_some(Way { side, king: (king, rank), rook: (rook, rank) })
    }

    fn spelt_out(&self, way: &Way, report: &mut Report) -> String {
        let key = if way.is_kingside() { "castlingKingsideFile" } else { "castlingQueensideFile" };
        let (file, rank) = (self.settings.count(key), way.king.1);
        let rook_file = if way.is_kingside() { file - 1 } else { file + 1 };
        let is_off = [file, rook_file].iter().any(|file| !(1..=self.board.files).contains(file));
        if let Some(place) = self.settings.place(key, 0).filter(|_| is_off) {
            let cause = format!("{} takes the king or the rook off the board", place.subject());
            report.refuse(place, cause).advise(format!("set `{key}`, or write `castling = false`"));
        }
        let [king, king_to, rook, rook_to] = [way.king, (file, rank), way.rook, (rook_file, rank)].map(cells::name);
        quoted(&format!("{king}{king_to} {rook}{rook_to}"))
    }
}
