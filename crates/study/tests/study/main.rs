//! Studies, through the library.

mod folders;
mod races;
mod shown;
mod stored;
mod strengths;
mod studies;
