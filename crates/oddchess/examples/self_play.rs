//! The libraries together: the engine plays a game against itself, and its record is written and read back.
//!
//! `cargo run --example self_play -- glinski`, or with the path of a variant file.

use std::error::Error;
use std::{env, fs};

use oddchess_engine::{Engine, Limits, Options};
use oddchess_rules::{Position, Variant};
use oddchess_table::pgn::Reader;
use oddchess_table::{Replayer, Setup, Table};

fn main() -> Result<(), Box<dyn Error>> {
    let name = env::args().nth(1).ok_or("name a built-in game or a variant file")?;
    let variant = match fs::read_to_string(&name) {
        Ok(text) => Variant::from_toml(&name, &text),
        Err(_) => Variant::built_in(&name),
    };
    // Its `Display` underlines the mistakes, but `main` would print its `Debug`.
    let variant = variant.inspect_err(|error| eprintln!("{error}")).map_err(|_| "there is no game to play")?;

    let (mut table, mut engine) = (Table::new(Setup::new(variant))?, Engine::new(Options::default()));
    while table.turn().is_some() {
        let analysis = engine.search(table.game(), &Limits::nodes(2_000));
        table.play(analysis.best.ok_or("the engine has no move")?)?;
    }
    let text = table.record().to_string();
    print!("{text}");

    for record in Reader::new(text.as_bytes()) {
        let game = Replayer::new().replay(&record?)?;
        println!("{}\n{}", picture(game.position()), game.position());
    }
    table.outcome().iter().for_each(|outcome| println!("{}", outcome.describe(table.variant())));
    Ok(())
}

/// Works on any grid, since it places the cells by their centres.
fn picture(position: &Position) -> String {
    let (variant, board) = (position.variant(), position.variant().geometry());
    let mut cells: Vec<_> = board.cells().map(|cell| (board.centre(cell), cell)).collect();
    cells.sort_by_key(|&((x, y), _)| (-y, x));
    let left = cells.iter().map(|&((x, _), _)| x).min().unwrap_or(0);
    let mut text = String::new();
    for row in cells.chunk_by(|a, b| a.0.1 == b.0.1) {
        let mut line = String::new();
        for &((x, _), cell) in row {
            let symbol = position.man_at(cell).map_or(".".to_owned(), |man| variant.symbol(man));
            line = format!("{line:width$}{symbol}", width = 3 * (x - left) as usize);
        }
        text += &(line + "\n");
    }
    text
}
