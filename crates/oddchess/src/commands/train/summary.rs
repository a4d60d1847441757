//! What a training prints.

use std::path::Path;

use oddchess_arena::{Shard, Tally};
use oddchess_rules::Variant;
use oddchess_train::{Summary, Training};
use serde_json::json;

pub fn in_words(summary: &Summary, shard: Option<Shard>, path: &Path, is_found: bool) -> String {
    let (Summary { games, rounds, kept, .. }, file) = (summary, path.display());
    if let Some(shard) = shard {
        return format!("Shard {shard} has added {games} games to {}.", Training::folder(path).display());
    }
    let mut lines = vec![format!("Games played: {games}. Nets tested: {rounds}. Nets kept: {kept}.")];
    match summary.net.as_ref().filter(|_| path.exists()) {
        Some(net) => lines.push(format!("The {net} is in {file}. It was {}.", net.history())),
        None => lines.push("No net has won its match yet. The same command trains further.".to_owned()),
    }
    if let Some(gain) = &summary.gain {
        let player = oddchess_nets::describe(summary.net.as_ref());
        lines.push(format!("At equal time, {player} against the rules alone: {}.", lead(gain)));
    }
    if let Some(folder) = oddchess_nets::folder().filter(|_| !is_found && path.exists()) {
        lines.push(format!("Use it with --net, or copy it to {} as a file that ends in .net.", folder.display()));
    }
    lines.join("\n")
}

pub fn lead(tally: &Tally) -> String {
    let elo = tally.elo();
    format!("{:+.0} Elo ({:+.0} to {:+.0}) in {} games", elo.value, elo.low, elo.high, tally.games())
}

pub fn as_json(variant: &Variant, summary: &Summary, path: &Path) -> serde_json::Value {
    json!({
        "variant": variant.about().name,
        "file": path.exists().then(|| path.to_string_lossy()),
        "evaluation": oddchess_nets::name(summary.net.as_ref()),
        "games": summary.games,
        "rounds": summary.rounds,
        "kept": summary.kept,
        "gain": summary.gain.as_ref().map(|gain| json!({"games": gain.games(), "elo": gain.elo()})),
    })
}
