//! The values of options.

use std::ops::Range;

use crate::keys::Type;
use crate::slots::Slot;
use crate::syntax::bytes_of;

/// The most ranks or files of a board.
pub const LONGEST_SIDE: u32 = 26;
const LARGEST_COUNT: u32 = 5000;

/// A cell, or with one part left open a rank or a file. Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub file: Option<u32>,
    pub rank: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Flag(bool),
    Count(u32),
    Text(String),
    Cells(Vec<Term>),
    Pieces(Vec<Slot>),
}

impl Value {
    /// Whether it switches its rule on.
    pub fn is_on(&self) -> bool {
        match self {
            Self::Flag(flag) => *flag,
            Self::Count(count) => *count > 0,
            Self::Text(text) => text != "none" && text != "-",
            Self::Cells(terms) => !terms.is_empty(),
            Self::Pieces(slots) => !slots.is_empty(),
        }
    }
}

/// What is wrong with some bytes of a value.
pub struct Mistake {
    pub bytes: Range<usize>,
    pub cause: String,
    pub help: Option<String>,
}

impl Mistake {
    pub fn new(whole: &str, part: &str, cause: String) -> Self {
        Self { bytes: bytes_of(whole, part), cause, help: None }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }
}

/// Finds the piece that has a letter just now.
pub type Letters<'a> = &'a dyn Fn(char) -> Option<Slot>;

/// Refuses the signs that word processors and other formats put into values.
pub fn check_typography(text: &str) -> Result<(), Mistake> {
    let Some((at, sign)) = text.char_indices().find(|&(_, sign)| "“”‘’„«»\"'–—".contains(sign)) else {
        return Ok(());
    };
    let (cause, help) = match sign {
        '–' | '—' => (format!("a long dash ({sign}) is not a hyphen"), "type `-`"),
        '"' | '\'' => ("values in an .ini file take no quotes".to_owned(), "remove them"),
        _ => (format!("curly quotes ({sign}) have no meaning in an .ini file"), "values take no quotes; remove them"),
    };
    Err(Mistake::new(text, &text[at..at + sign.len_utf8()], cause).help(help))
}

pub fn parse(key: &str, holds: Type, text: &str, letters: Letters) -> Result<Value, Mistake> {
    let expected = |what: &str| Mistake::new(text, text, format!("`{key}` must be {what}"));
    let on_side = |number: &u32| (1..=LONGEST_SIDE).contains(number);
    let choose = |choices: &[&str]| match choices.iter().find(|choice| choice.eq_ignore_ascii_case(text)) {
        Some(&choice) if choice == text => Ok(text.to_owned()),
        Some(choice) => Err(Mistake::new(text, text, format!("`{text}` must be in lower case"))
            .help(format!("did you mean `{choice}`?"))),
        None => Err(expected(&format!("one of {}", choices.join(", ")))),
    };
    let count = |number: Option<u32>, what: String| number.map(Value::Count).ok_or_else(|| expected(&what));
    match holds {
        Type::Flag => choose(&["true", "false"]).map(|word| Value::Flag(word == "true")),
        Type::Choice(choices) => choose(choices).map(Value::Text),
        Type::Count => count(
            text.parse().ok().filter(|&n| n <= LARGEST_COUNT),
            format!("a whole number from 0 to {LARGEST_COUNT}"),
        ),
        Type::Rank => count(text.parse().ok().filter(on_side), format!("a rank from 1 to {LONGEST_SIDE}")),
        Type::File => count(
            text.parse().ok().filter(on_side).or_else(|| file_number(text)),
            format!("a file: a small letter, or a number from 1 to {LONGEST_SIDE}"),
        ),
        Type::Text => Ok(Value::Text(text.to_owned())),
        Type::Cells if text == "-" => Ok(Value::Cells(Vec::new())),
        Type::Cells => text.split_whitespace().map(|word| term(text, word)).collect::<Result<_, _>>().map(Value::Cells),
        Type::Piece | Type::Pieces if text == "-" => Ok(Value::Pieces(Vec::new())),
        Type::Piece if text.chars().count() > 1 => Err(expected("the letter of one piece")),
        Type::Piece | Type::Pieces => {
            let signs = text.matches(|sign: char| !sign.is_whitespace());
            let slots = signs.map(|sign| if sign == "*" { Ok(Slot::ANY) } else { piece(text, sign, letters) });
            slots.collect::<Result<_, _>>().map(Value::Pieces)
        }
    }
}

fn file_number(text: &str) -> Option<u32> {
    text.parse().ok().filter(char::is_ascii_lowercase).map(|letter| letter as u32 - 'a' as u32 + 1)
}

fn term(whole: &str, word: &str) -> Result<Term, Mistake> {
    let read = || {
        let (file, rank) = word.split_at_checked(1)?;
        let file = if file == "*" { None } else { Some(file_number(&file.to_lowercase())?) };
        let rank = if rank == "*" { None } else { Some(rank.parse().ok().filter(|&rank| rank > 0)?) };
        (file.is_some() || rank.is_some()).then_some(Term { file, rank })
    };
    read().ok_or_else(|| {
        Mistake::new(whole, word, format!("`{word}` is not a cell"))
            .help("write cells (e4), ranks (*8) or files (e*), with spaces between them")
    })
}

pub fn piece(whole: &str, sign: &str, letters: Letters) -> Result<Slot, Mistake> {
    let slot = sign.parse().ok().and_then(letters);
    slot.ok_or_else(|| Mistake::new(whole, sign, format!("no piece of this game has the letter `{sign}`")))
}

/// Reads a list such as `p:g s:g` or `q:1`.
pub fn pairs<T>(
    text: &str,
    letters: Letters,
    second: impl Fn(&str) -> Result<T, Mistake>,
) -> Result<Vec<(Slot, T)>, Mistake> {
    let pair = |word: &str| match word.split_once(':') {
        Some((left, right)) => Ok((piece(text, left, letters)?, second(right)?)),
        None => Err(Mistake::new(text, word, format!("`{word}` must be a piece's letter, a colon and a value"))),
    };
    text.split_whitespace().filter(|_| text != "-").map(pair).collect()
}
