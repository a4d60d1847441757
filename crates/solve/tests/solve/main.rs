//! The solver, beside a plain minimax and on positions whose results are known.

#![cfg(test)]

mod brute_force;
mod forces;
mod problems;
mod puzzles;
mod random_games;
mod small_games;
