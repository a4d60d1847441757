//! Studies, through the library.

mod folders;
mod stored;
mod strengths;
mod studies;
