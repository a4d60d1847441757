//! Ways to name a promise, so that breaking it fails to compile. The table's tests use them too.

/// Every public type can also be shared between threads.
macro_rules! implements {
    ($type:ty: $($bounds:tt)*) => {
        const _: () = {
            const fn check<T: Send + Sync + 'static + $($bounds)*>() {}
            check::<$type>();
        };
    };
}

macro_rules! variants {
    ($type:ident: $($variant:ident),*) => {
        const _: &[$type] = &[$($type::$variant),*];
    };
}

macro_rules! fields {
    ($type:ident::$variant:ident { $($field:tt: $holds:ty),* }) => {
        $(const _: fn($type) -> Option<$holds> = |it| match it {
            $type::$variant { $field: value, .. } => Some(value),
            _ => None,
        };)*
    };
}
