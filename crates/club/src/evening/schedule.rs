//! Who meets whom in which round, and with which colour.

use super::{ClubError, Evening, Pairing};

/// The rounds of a circle: all but the last seat move on one place a round, and colours alternate round the circle.
/// With an odd number the last seat is empty, and its opponent has the bye. White comes first in a pair.
fn round_robin(players: usize) -> Vec<Vec<[usize; 2]>> {
    let last = players.next_multiple_of(2) - 1;
    let pair = |round: usize, step: usize| {
        let [ahead, behind] = [(round + step) % last, (round + last - step) % last];
        match step {
            0 if round.is_multiple_of(2) => [round, last],
            0 => [last, round],
            _ if step.is_multiple_of(2) => [behind, ahead],
            _ => [ahead, behind],
        }
    };
    let pairs = |round| (0..=last / 2).map(|step| pair(round, step)).filter(|pair| !pair.contains(&players)).collect();
    (0..last).map(pairs).collect()
}

impl Evening {
    /// Whether any pairing has a game or a result.
    pub fn is_begun(&self) -> bool {
        self.pairings.iter().any(Pairing::is_begun)
    }

    /// Makes the shortest schedule for those who are present. Odds that were chosen are forgotten.
    pub fn pair_afresh(&mut self) -> Result<(), ClubError> {
        let present = self.present();
        if self.is_begun() {
            return Err(ClubError::Begun);
        } else if present.len() < 2 {
            return Err(ClubError::TooFew);
        }
        let mut rounds = round_robin(present.len());
        if self.format.is_double {
            let reversed = |round: &Vec<[usize; 2]>| round.iter().map(|&[white, black]| [black, white]).collect();
            rounds.extend(rounds.iter().map(reversed).collect::<Vec<_>>());
        }
        self.pairings.clear();
        for (round, pairs) in (1..).zip(rounds) {
            self.pairings.extend(pairs.into_iter().map(|pair| Pairing::new(round, pair.map(|place| present[place]))));
        }
        self.suggest_all();
        Ok(())
    }

    /// Gives every two who are present the games that they lack.
    pub(super) fn pair_the_rest(&mut self) {
        let present = self.present();
        for meeting in 0..=usize::from(self.format.is_double) {
            for (place, &later) in present.iter().enumerate() {
                for &earlier in &present[..place] {
                    if self.pairings.iter().filter(|it| it.has(earlier) && it.has(later)).count() <= meeting {
                        let is_white = (earlier + later + meeting).is_multiple_of(2);
                        let pair = if is_white { [later, earlier] } else { [earlier, later] };
                        let mut pairing = Pairing::new(1, pair);
                        pairing.is_late = true;
                        self.pairings.push(pairing);
                    }
                }
            }
        }
        (0..self.pairings.len()).for_each(|index| self.place(index));
        self.suggest_all();
    }

    /// A late pairing that has not begun gets the first round in which both its players are free. Any other keeps its
    /// round, unless a latecomer has played in it while one of the two was away.
    fn place(&mut self, index: usize) {
        let pairing = &self.pairings[index];
        if pairing.is_begun() || self.is_off(pairing) {
            return;
        }
        let comes_first = |&(other, it): &(usize, &Pairing)| {
            other != index && !self.is_off(it) && (it.is_begun() || !it.is_late || other < index)
        };
        let rivals = self.pairings.iter().enumerate().filter(|(_, it)| pairing.players.iter().any(|&one| it.has(one)));
        let busy: Vec<_> = rivals.filter(comes_first).map(|(_, it)| it.round).collect();
        if pairing.is_late || busy.contains(&pairing.round) {
            self.pairings[index].round = (1..).find(|round| !busy.contains(round)).unwrap_or_default();
        }
    }
}
