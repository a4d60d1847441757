//! The tag pairs of a game.

use super::result::scan_scores;

/// The standard allows 255 characters in a value, and escaping may double this many.
const PART_LENGTH: usize = 120;

/// Tag pairs in the order in which they were added. Letter case does not matter in a name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    /// The value of a tag.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.index(name).map(|index| self.0[index].1.as_str())
    }

    /// Sets a tag, in its old place if it has one.
    pub fn set(&mut self, name: impl Into<String>, value: impl Into<String>) {
        let name = name.into();
        match self.index(&name) {
            Some(index) => self.0[index].1 = value.into(),
            None => self.0.push((name, value.into())),
        }
    }

    /// Removes a tag and returns its value.
    pub fn remove(&mut self, name: &str) -> Option<String> {
        self.index(name).map(|index| self.0.remove(index).1)
    }

    /// Every name with its value.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Whether there are no tags.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Stores a whole file as the tags `Name1`, `Name2` and so on. Tags survive programs that drop or rewrap
    /// comments, but cannot hold a line break, so control characters and `%` are written as `%0A` and `%25`.
    pub fn set_file(&mut self, name: &str, text: &str) {
        let mut encoded = Vec::new();
        for c in text.chars() {
            if c.is_control() || c == '%' {
                encoded.extend(format!("%{:02X}", u32::from(c)).chars());
            } else {
                encoded.push(c);
            }
        }
        let mut number = 1;
        for part in encoded.chunks(PART_LENGTH) {
            self.set(format!("{name}{number}"), String::from_iter(part));
            number += 1;
        }
        while self.remove(&format!("{name}{number}")).is_some() {
            number += 1;
        }
    }

    /// The file that [`set_file`](Self::set_file) stored.
    pub fn file(&self, name: &str) -> Option<String> {
        let encoded: String = (1..).map_while(|number| self.get(&format!("{name}{number}"))).collect();
        let mut pieces = encoded.split('%');
        let mut text = pieces.next()?.to_owned();
        for piece in pieces {
            match piece.get(..2).and_then(|code| u8::from_str_radix(code, 16).ok()) {
                Some(code) => text.extend([char::from(code)].into_iter().chain(piece[2..].chars())),
                None => text.extend(["%", piece]),
            }
        }
        (!text.is_empty()).then_some(text)
    }

    /// What the `Result` tag says, if that is a finished game's result.
    pub(crate) fn scores(&self) -> Option<Vec<f64>> {
        Some(scan_scores(self.get("Result")?.trim())?.0)
    }

    fn index(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|(known, _)| known.eq_ignore_ascii_case(name))
    }
}
