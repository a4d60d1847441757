//! A net's file. `docs/training.md` gives the layout.

use std::sync::Arc;

use oddchess_rules::Variant;
use oddchess_rules::unstable::is_steering;

use super::{Contents, Head, Net, Weights};
use crate::eval::Terms;

/// The version of the file format.
pub const FORMAT: u32 = 1;
/// No net's file is larger.
pub const LARGEST_FILE: usize = 40 << 20;
/// How many bytes [`fingerprint_in`] needs.
pub const HEADER: usize = MAGIC.len() + 12;

const MAGIC: &[u8; 12] = b"oddchess net";
const CUT_SHORT: NetError = NetError::Damaged("it is cut short");

/// Why a net was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NetError {
    /// The file is something else.
    #[error("it is not a net that `oddchess train` has made")]
    NoNet,
    /// Its format has this number, which is not known.
    #[error("it has format {0}, and this version of oddchess reads format {FORMAT}")]
    Format(u32),
    /// It has been changed or cut.
    #[error("it is damaged: {0}")]
    Damaged(&'static str),
    /// It belongs to another game, or to this one before its rules were changed.
    #[error("it was trained on other rules (those of {trained_on} at the time)")]
    #[non_exhaustive]
    OtherRules {
        /// That game's title.
        trained_on: String,
    },
}

/// Which game a file that starts like this is for.
pub fn fingerprint_in(header: &[u8]) -> Result<u64, NetError> {
    let mut reader = Reader(header.strip_prefix(MAGIC).ok_or(NetError::NoNet)?);
    match u32::from_le_bytes(reader.array()?) {
        FORMAT => Ok(u64::from_le_bytes(reader.array()?)),
        format => Err(NetError::Format(format)),
    }
}

/// How a net's file names a game's start, which the fingerprint leaves out.
pub fn start_of(variant: &Variant) -> String {
    variant.start().fen() + if variant.array_count().is_some() { ", shuffled" } else { "" }
}

impl Net {
    /// Reads a net's file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetError> {
        let fingerprint = fingerprint_in(bytes)?;
        if bytes.len() > LARGEST_FILE {
            return Err(NetError::Damaged("it passes the limit of 40 MiB"));
        }
        let (body, checksum) = bytes.split_last_chunk().ok_or(CUT_SHORT)?;
        let checksum = u32::from_le_bytes(*checksum);
        if checksum != crc32fast::hash(body) {
            return Err(NetError::Damaged("its checksum is wrong"));
        }
        let mut reader = Reader(body.get(HEADER..).ok_or(CUT_SHORT)?);
        let (title, history, weights) = (reader.text()?, reader.text()?, reader.weights()?);
        let start = (!reader.0.is_empty()).then(|| reader.text()).transpose()?;
        if !reader.0.is_empty() {
            return Err(NetError::Damaged("it goes on past its end"));
        }
        Ok(Self(Arc::new(Contents { fingerprint, checksum, title, history, weights, start })))
    }

    /// Its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.0.body();
        bytes.extend(self.checksum().to_le_bytes());
        bytes
    }

    pub(crate) fn new(variant: &Variant, weights: Weights, history: String) -> Result<Self, NetError> {
        let (fingerprint, title) = (variant.fingerprint(), variant.about().title.clone());
        let start = Some(start_of(variant));
        let mut bytes = Contents { fingerprint, checksum: 0, title, history, weights, start }.body();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        Self::from_bytes(&bytes).and_then(|net| net.check(variant).map(|()| net))
    }
}

impl Contents {
    fn body(&self) -> Vec<u8> {
        let (weights, count) = (&self.weights, |count: usize| (count as u32).to_le_bytes());
        let mut bytes = [&MAGIC[..], &FORMAT.to_le_bytes(), &self.fingerprint.to_le_bytes()].concat();
        let text = |text: &String| [&count(text.len()), text.as_bytes()].concat();
        bytes.extend([&self.title, &self.history].into_iter().flat_map(text));
        bytes.extend([weights.direct.len(), weights.biases.len(), weights.heads.len()].into_iter().flat_map(count));
        let heads = weights.heads.iter().flat_map(|head| [&head.bias].into_iter().chain(&head.units));
        let numbers = weights.biases.iter().chain(&weights.rows).chain(&weights.direct).chain(heads);
        bytes.extend(numbers.chain(weights.terms.as_flattened()).flat_map(|number| number.to_le_bytes()));
        bytes.extend(self.start.iter().flat_map(text));
        bytes
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn array<const N: usize>(&mut self) -> Result<[u8; N], NetError> {
        self.0.split_off(..N).and_then(|bytes| bytes.try_into().ok()).ok_or(CUT_SHORT)
    }

    fn count(&mut self) -> Result<usize, NetError> {
        Ok(u32::from_le_bytes(self.array()?) as usize)
    }

    fn text(&mut self) -> Result<String, NetError> {
        let length = self.count()?;
        Ok(String::from_utf8_lossy(self.0.split_off(..length).ok_or(CUT_SHORT)?).replace(is_steering, " "))
    }

    fn numbers(&mut self, count: usize) -> Result<Vec<i16>, NetError> {
        let bytes = self.0.split_off(..count.saturating_mul(2)).ok_or(CUT_SHORT)?;
        Ok(bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect())
    }

    fn weights(&mut self) -> Result<Weights, NetError> {
        let (inputs, width, heads) = (self.count()?, self.count()?, self.count()?);
        if !Weights::WIDTHS.contains(&width) {
            return Err(NetError::Damaged("no net has that many units"));
        }
        let (biases, rows) = (self.numbers(width)?, self.numbers(inputs.saturating_mul(width))?);
        let direct = self.numbers(inputs)?;
        let head = |_| Ok(Head { bias: i16::from_le_bytes(self.array()?), units: self.numbers(width)? });
        let heads = (0..heads).map(head).collect::<Result<_, _>>()?;
        let mut terms = [[0; Terms::COUNT]; 2];
        terms.as_flattened_mut().copy_from_slice(&self.numbers(2 * Terms::COUNT)?);
        Ok(Weights { biases, rows, direct, heads, terms })
    }
}
