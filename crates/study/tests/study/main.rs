//! Studies, through the library.

mod folders;
mod stored;
mod studies;
