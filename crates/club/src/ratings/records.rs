//! Results from PGN. Only the tags and the result are used, so a game with a faulty move still counts.

use std::collections::BTreeSet;
use std::io::Read;
use std::sync::LazyLock;

use oddchess_rules::{Seat, Variant};
use oddchess_table::pgn::{self, ErrorKind, Line, Reader, Record, read_result};
use oddchess_table::{Odds, Replayer};

use super::harvest::Harvest;
use super::material;
use super::results::{Meeting, ReadError};
use oddchess_table::unstable::words::listed;

/// The game that a record means when it names none.
pub fn untagged_variant() -> Option<&'static Variant> {
    static VARIANT: LazyLock<Option<Variant>> =
        LazyLock::new(|| Some(Replayer::new().replay(&Record::default()).ok()?.variant().clone()));
    VARIANT.as_ref()
}

/// Returns a remark if the games are of several variants.
pub fn read(input: impl Read, harvest: &mut Harvest) -> Result<Option<String>, ReadError> {
    let (mut replayer, mut titles) = (Replayer::new(), BTreeSet::new());
    for record in Reader::new(input) {
        let game = match record {
            Ok(record) => meeting(&mut replayer, record, &mut titles),
            Err(pgn::Error { kind: ErrorKind::Io(error), .. }) => return Err(error.into()),
            Err(error) => Err(error.to_string()),
        };
        harvest.add(game.map_err(|cause| format!("left out {cause}")))?;
    }
    Ok((titles.len() > 1).then(|| format!("games of different variants are rated together: {}", listed(titles))))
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
