//! Studies, through the library.

mod folders;
mod races;
mod stored;
mod strengths;
mod studies;
