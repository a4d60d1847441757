//! The people and programs that hold a seat.

use std::fmt;

/// One person or program.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Member {
    /// The name that records show.
    pub name: String,
    /// Whether a program chooses this member's moves.
    pub is_computer: bool,
}

impl Member {
    /// A person.
    pub fn human(name: impl Into<String>) -> Self {
        Self { name: name.into(), is_computer: false }
    }

    /// A program.
    pub fn computer(name: impl Into<String>) -> Self {
        Self { name: name.into(), is_computer: true }
    }
}

/// One or more members who hold a seat, share its clock, and make its moves in a fixed rotation.
/// Seats that are partners by the rules are another matter: see [`oddchess_rules::Variant::teams`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Team(Vec<Member>);

/// Why members do not make a [`Team`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TeamError {
    /// There are no members.
    #[error("a team needs at least one member")]
    Empty,
    /// A name could not be told from the next in a record.
    #[error("`{0}` cannot name a team member: a name is not blank and has no colon")]
    BadName(String),
}

impl Team {
    /// A team whose members move in this order.
    pub fn new(members: Vec<Member>) -> Result<Self, TeamError> {
        let is_bad = |member: &&Member| member.name.trim().is_empty() || member.name.contains(':');
        match members.iter().find(is_bad) {
            Some(member) if members.len() > 1 => Err(TeamError::BadName(member.name.clone())),
            _ if members.is_empty() => Err(TeamError::Empty),
            _ => Ok(Self(members)),
        }
    }

    /// The members, in the order in which they move.
    pub fn members(&self) -> &[Member] {
        &self.0
    }

    /// The index of the member who moves after the team has made `moves` moves.
    pub(crate) fn next(&self, moves: usize) -> usize {
        moves % self.0.len()
    }

    /// The index of the member who made the last of `moves` moves. Before any move it is the first member.
    pub(crate) fn latest(&self, moves: usize) -> usize {
        self.next(moves.saturating_sub(1))
    }
}

impl From<Member> for Team {
    fn from(member: Member) -> Self {
        Self(vec![member])
    }
}

impl fmt::Display for Team {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(|member| member.name.as_str()).collect::<Vec<_>>().join(" & "))
    }
}
