//! Small numbers that stand for armies, seats and kinds of men.

use std::fmt;
use std::num::NonZeroU8;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident, $limit:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u8);

        impl $name {
            /// One more than the highest index. A later release may raise it.
            pub const LIMIT: usize = $limit;

            /// The one with this index. Which one an index from [`Self::LIMIT`] on gives is not specified.
            #[inline(always)]
            pub const fn new(index: usize) -> Self {
                Self((index % Self::LIMIT) as u8)
            }

            /// Its place in the variant's list, from 0.
            #[inline(always)]
            pub const fn index(self) -> usize {
                self.0 as usize % Self::LIMIT
            }
        }
    };
}

id!(
    /// The men of one colour. Armies are numbered in the order of their turns.
    Army,
    4
);
id!(
    /// A player's place at the table. A seat owns one or more armies, but may command others.
    Seat,
    4
);
id!(
    /// A kind of man, such as the rook.
    Kind,
    32
);

/// A man of some army and kind. [`crate::Variant::symbol`] gives his letter.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Man(NonZeroU8);

impl Man {
    const PRESENT: NonZeroU8 = NonZeroU8::MIN.saturating_add(127);

    /// A man of this army and kind.
    #[inline(always)]
    pub fn new(army: Army, kind: Kind) -> Self {
        Self(Self::PRESENT | (army.0 << 5 | kind.0))
    }

    /// The army that he belongs to.
    #[inline(always)]
    pub fn army(self) -> Army {
        Army::new(usize::from(self.0.get() >> 5))
    }

    /// His kind.
    #[inline(always)]
    pub fn kind(self) -> Kind {
        Kind::new(usize::from(self.0.get()))
    }

    #[inline(always)]
    pub(crate) fn code(self) -> u64 {
        u64::from(self.0.get())
    }
}

impl fmt::Debug for Man {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Man").field(&self.army()).field(&self.kind()).finish()
    }
}

macro_rules! id_set {
    ($name:ident, $member:ident) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct $name(u32);

        impl $name {
            pub const EMPTY: Self = Self(0);

            #[inline(always)]
            pub fn single(member: $member) -> Self {
                Self(1 << member.index())
            }

            #[inline(always)]
            pub fn has(self, member: $member) -> bool {
                self.0 >> member.index() & 1 != 0
            }

            #[inline(always)]
            pub fn any(self) -> bool {
                self.0 != 0
            }

            #[inline(always)]
            pub fn count(self) -> usize {
                self.iter().count()
            }

            #[inline(always)]
            pub fn with(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }

            #[inline(always)]
            pub fn without(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }

            #[inline(always)]
            pub fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            #[inline(always)]
            pub fn iter(self) -> impl Iterator<Item = $member> + Clone {
                let mut rest = self.0;
                std::iter::from_fn(move || {
                    let member = (rest != 0).then(|| $member::new(rest.trailing_zeros() as usize));
                    rest &= rest.wrapping_sub(1);
                    member
                })
            }
        }

        impl FromIterator<$member> for $name {
            #[inline(always)]
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, |set, member| set.with(Self::single(member)))
            }
        }
    };
}

id_set!(ArmySet, Army);
id_set!(SeatSet, Seat);
id_set!(KindSet, Kind);
