use std::fmt;
use std::str::FromStr;

/// One of several equal shares of the work of a study or a training. It is written `2/8`, and counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// Which share, from 1.
    pub number: u32,
    /// How many there are.
    pub count: u32,
}

impl Shard {
    /// All of it.
    pub const WHOLE: Self = Self { number: 1, count: 1 };
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read =
            |(number, count): (&str, &str)| Some(Self { number: number.parse().ok()?, count: count.parse().ok()? });
        (text.split_once('/').and_then(read).filter(|shard| (1..=shard.count).contains(&shard.number)))
            .ok_or("expected I/N with I from 1 to N, such as 2/8")
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}
