//! Betza's direction letters, defined by how a step is drawn so that they serve every grid.

use crate::geometry::{Grid, Step};

/// Picks from a family of symmetric steps those that `letters` name. No letters name all of them.
pub fn select(letters: &str, family: &[Step], grid: Grid) -> Result<Vec<Step>, String> {
    if letters.is_empty() {
        return Ok(family.to_vec());
    }
    let compass = Compass { family, grid };
    let (mut chosen, mut rest) = (Vec::new(), letters.as_bytes());
    while let Some(&first) = rest.first() {
        let pair = rest.get(1).map(|&second| compass.pair(first, second)).unwrap_or_default();
        if pair.is_empty() && first == b'h' {
            return Err(
                "`h` goes with another direction: fh, bh, lh, rh (halves) or hl, hr (of an oblique leap)".into()
            );
        }
        let length = if pair.is_empty() { 1 } else { 2 };
        chosen.extend(if pair.is_empty() { compass.steps(|step| compass.points(first, step)) } else { pair });
        rest = &rest[length..];
    }
    chosen.sort();
    chosen.dedup();
    Ok(chosen)
}

struct Compass<'a> {
    family: &'a [Step],
    grid: Grid,
}

impl Compass<'_> {
    fn steps(&self, wanted: impl Fn(Step) -> bool) -> Vec<Step> {
        self.family.iter().copied().filter(|&step| wanted(step)).collect()
    }

    /// Whether a step leans at all in a direction.
    fn leans(&self, letter: u8, step: Step) -> bool {
        let Step { x, y } = self.grid.drawn(step);
        match letter {
            b'f' => y > 0,
            b'b' => y < 0,
            b'r' => x > 0,
            b'l' => x < 0,
            b'v' => y != 0,
            _ => x != 0,
        }
    }

    /// Whether a step chiefly goes in a direction: the steepest steps are vertical, and the others sideways.
    /// Where all are equally steep, as a bishop's are, each counts as both.
    fn points(&self, letter: u8, step: Step) -> bool {
        let height = |step| self.grid.drawn(step).y.abs();
        let steepest = self.family.iter().all(|&other| height(other) <= height(step));
        let flattest = self.family.iter().all(|&other| height(other) >= height(step));
        self.leans(letter, step) && if is_vertical(letter) { steepest } else { !steepest || flattest }
    }

    /// What two letters mean together; nothing if they are to be read one by one.
    fn pair(&self, first: u8, second: u8) -> Vec<Step> {
        match (first, second) {
            (b'h', b'r' | b'l') if self.family.len() > usize::from(self.grid.sides()) => {
                self.steps(|step| self.grid.is_right_handed(step) == (second == b'r'))
            }
            (b'h', _) => Vec::new(),
            (_, b'h') => self.steps(|step| self.leans(first, step)),
            _ if first == second || is_vertical(first) != is_vertical(second) => {
                self.steps(|step| self.leans(first, step) && self.points(second, step))
            }
            _ => Vec::new(),
        }
    }
}

fn is_vertical(letter: u8) -> bool {
    b"fbv".contains(&letter)
}
