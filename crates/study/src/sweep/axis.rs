//! A key with the values to try, and the versions that several such keys make.

use std::str::FromStr;

use oddchess_rules::{Problem, Source, VariantError};
use oddchess_table::unstable::words::excerpt;
use toml_edit::{Key, Value};

use super::SweepError;
use super::field::Field;
use super::original::{Original, cause, in_a_line};

const LONGEST_PATH: usize = 8;
const MOST_KEYS: usize = 16;

/// `KEY=A,B,C`: a dotted key of the variant file, and values in TOML. One that is no TOML is taken as text.
#[derive(Clone, Debug)]
pub struct Axis {
    key: String,
    path: Vec<String>,
    /// Each as it was written, and as it was understood.
    values: Vec<(String, Value)>,
}

impl FromStr for Axis {
    type Err = SweepError;

    fn from_str(text: &str) -> Result<Self, SweepError> {
        let (key, values) = text.split_once('=').map_or((text, None), |(key, values)| (key.trim(), Some(values)));
        let refuse = |cause: &str| SweepError::Axis { key: excerpt(key), cause: cause.to_owned() };
        let values = values.ok_or_else(|| refuse("write the key and its values as KEY=A,B,C"))?;
        let path = Key::parse(key).ok().filter(|path| path.len() <= LONGEST_PATH).ok_or_else(|| {
            refuse(&format!("a key is up to {LONGEST_PATH} words with dots between them, as in `end.stalemate`"))
        })?;
        let mut axis =
            Self { key: key.to_owned(), path: path.iter().map(|it| it.get().into()).collect(), values: vec![] };
        for written in split(values).into_iter().map(str::trim) {
            let value = match written.parse::<Value>() {
                _ if written.is_empty() => return Err(refuse("a value is missing; an empty text is written \"\"")),
                _ if axis.values.len() == super::MOST_VERSIONS => {
                    return Err(SweepError::TooMany(super::MOST_VERSIONS));
                }
                _ if axis.values.iter().any(|(earlier, _)| earlier == written) => {
                    return Err(refuse(&format!("`{}` is given twice", excerpt(written))));
                }
                Ok(value) => value,
                Err(_)
                    if written.starts_with('[')
                        && let Some(list) = list_of_words(written) =>
                {
                    list
                }
                Err(error) if written.starts_with(['[', '{', '"', '\'']) => {
                    return Err(refuse(&format!("`{}` is not TOML: {}", excerpt(written), error.message().trim())));
                }
                Err(_) => written.into(),
            };
            axis.values.push((written.to_owned(), value));
        }
        Ok(axis)
    }
}

/// `[queen,rook]`, which is what a shell leaves of a list of texts.
fn list_of_words(text: &str) -> Option<Value> {
    let items = text.strip_prefix('[')?.strip_suffix(']').filter(|it| !it.contains(['[', '{', '"', '\'']))?;
    Some(items.split(',').map(str::trim).map(|item| item.parse().unwrap_or_else(|_| Value::from(item))).collect())
}

/// At the commas that are outside brackets and quotes. An apostrophe within a bare word opens nothing.
fn split(text: &str) -> Vec<&str> {
    let (mut parts, mut start, mut depth, mut quote, mut is_escaped) = (Vec::new(), 0, 0_usize, None, false);
    for (at, letter) in text.char_indices() {
        match (quote, letter) {
            _ if is_escaped => is_escaped = false,
            (Some('"'), '\\') => is_escaped = true,
            (Some(open), _) => quote = Some(open).filter(|&open| open != letter),
            (None, '"' | '\'') if depth > 0 || text[start..at].trim_start().is_empty() => quote = Some(letter),
            (None, '[' | '{' | '(') => depth += 1,
            (None, ']' | '}' | ')') => depth = depth.saturating_sub(1),
            (None, ',') if depth == 0 => parts.push(&text[std::mem::replace(&mut start, at + 1)..at]),
            _ => {}
        }
    }
    parts.push(&text[start..]);
    parts
}

impl Axis {
    fn refuse(&self, cause: String) -> SweepError {
        SweepError::Axis { key: excerpt(&self.key), cause }
    }

    /// Any name makes a new piece, so the file's reader cannot know that one is mistyped.
    fn check_piece(&self, original: &Original) -> Result<(), SweepError> {
        let kinds = || original.variant.kinds().iter().map(|kind| kind.name.as_str());
        match &self.path[..] {
            [table, name, _, ..] if table == "pieces" && !kinds().any(|kind| kind == name) => {
                let mut problem = Problem::error(&Source::new("", ""), 0..0, format!("the game has no piece `{name}`"));
                let is_mistyped = problem.suggest(name, kinds()).help.is_some();
                if is_mistyped { Err(self.refuse(in_a_line(&problem))) } else { Ok(()) }
            }
            _ => Ok(()),
        }
    }

    /// A key that the format lacks spoils every version, whatever the values.
    fn check_known(&self, error: &VariantError) -> Result<(), SweepError> {
        let VariantError::Invalid(problems) = error else { return Ok(()) };
        let is_ours = |it: &&Problem| self.path.iter().any(|word| it.cause == format!("unknown key `{word}`"));
        problems.iter().find(is_ours).map_or(Ok(()), |problem| Err(self.refuse(in_a_line(problem))))
    }
}

/// Adds a version for each way to give every key one of its values.
pub fn enter(field: &mut Field, axes: &[Axis]) -> Result<(), SweepError> {
    for (index, axis) in axes.iter().enumerate() {
        let overlaps = |other: &&Axis| axis.path.starts_with(&other.path) || other.path.starts_with(&axis.path);
        if index == MOST_KEYS {
            return Err(axis.refuse(format!("at most {MOST_KEYS} keys can be varied at once")));
        } else if let Some(other) = axes[..index].iter().find(overlaps) {
            return Err(axis.refuse(format!("`{}` is varied already", excerpt(&other.key))));
        }
        axis.check_piece(field.original)?;
    }
    let count = axes.iter().fold(1_usize, |count, axis| count.saturating_mul(axis.values.len()));
    if count > field.most {
        return Err(SweepError::TooMany(field.most));
    } else if count < 2 {
        return Err(SweepError::OneVersion);
    }
    for number in 0..count {
        let (mut names, mut settings, mut period) = (Vec::new(), Vec::new(), count);
        for axis in axes {
            period /= axis.values.len();
            let (written, value) = &axis.values[number / period % axis.values.len()];
            names.push(format!("{}={written}", axis.key));
            settings.push((axis.path.iter().map(String::as_str).collect(), value.clone()));
        }
        let name = names.join(", ");
        let text = field.original.edited(&name, "varied", settings)?;
        let loaded = field.original.load(&text);
        if let Err(error) = &loaded {
            axes.iter().try_for_each(|axis| axis.check_known(error))?;
        }
        field.admit(name, text, loaded.map_err(|error| cause(&error)))?;
    }
    Ok(())
}
