//! Results from PGN. Only the tags and the result are used, so a game with a faulty move still counts.

use std::collections::BTreeSet;
use std::io::Read;
use std::sync::LazyLock;

use oddchess_rules::{Seat, Variant};
use oddchess_table::pgn::{self, ErrorKind, Line, Reader, Record, read_result};
use oddchess_table::{Odds, Replayer};

use super::material;
use super::results::{Meeting, ReadError};

/// The game that a record means when it names none.
pub fn untagged_variant() -> Option<&'static Variant> {
    static VARIANT: LazyLock<Option<Variant>> =
        LazyLock::new(|| Some(Replayer::new().replay(&Record::default()).ok()?.variant().clone()));
    VARIANT.as_ref()
}

pub fn read(input: impl Read) -> Result<(Vec<Meeting>, Vec<String>), ReadError> {
    let (mut replayer, mut titles) = (Replayer::new(), BTreeSet::new());
    let (mut games, mut remarks) = (Vec::new(), Vec::new());
    for record in Reader::new(input) {
        match record {
            Ok(record) => match meeting(&mut replayer, record, &mut titles) {
                Ok(game) => games.push(game),
                Err(cause) => remarks.push(format!("left out {cause}")),
            },
            Err(pgn::Error { kind: ErrorKind::Io(error), .. }) => return Err(error.into()),
            Err(error) => remarks.push(format!("left out {error}")),
        }
    }
    if titles.len() > 1 {
        remarks.push(format!("games of different variants are rated together: {}", Vec::from_iter(titles).join(", ")));
    }
    Ok((games, remarks))
}

fn meeting(replayer: &mut Replayer, mut record: Record, titles: &mut BTreeSet<String>) -> Result<Meeting, String> {
    record.main = Line::default();
    let placed = |cause: &str| format!("game {}, line {}: {cause}", record.number, record.line);
    let game = replayer.replay(&record).map_err(|error| error.to_string())?;
    let (variant, tags) = (game.variant(), &record.tags);
    let score = match record.scores.clone().or_else(|| read_result(tags.get("Result")?)).as_deref() {
        _ if variant.seats().len() != 2 => return Err(placed("it has more than two players")),
        Some(&[white, black]) if (white + black - 1.0).abs() < 1e-6 => white,
        _ => return Err(placed("it has no result")),
    };
    let name = |seat| record.player(variant, Seat::new(seat)).unwrap_or_default();
    let mut meeting = Meeting::new(name(0), name(1), score);
    let draw_giver = tags.get("Odds").and_then(|text| Odds::parse(variant, text).ok()?.draw_giver());
    if let Some((giver, odds)) = material::recognise(game.start(), draw_giver) {
        (meeting.odds, meeting.black_gives) = (Some(odds), giver.index() == 1);
    }
    meeting.flaw().map_or(Ok(()), |flaw| Err(placed(&flaw)))?;
    titles.insert(variant.about().title.clone());
    Ok(meeting)
}
