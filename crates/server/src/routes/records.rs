//! PGN in and out, for the analysis board.

use axum::Json;
use axum::extract::State;
use oddchess_rules::Game;
use oddchess_table::pgn::{self, Line, MoveNumber, Reader, Record, result_text};
use oddchess_table::unstable::player_tag;
use oddchess_table::{Replayer, Setup, Table};

use super::exchange::{Answer, Body, Shared};
use super::positions::{advance, start};
use crate::web::Visitor;
use crate::wire::{
    AnnotatedPly, ExportRequest, ExportedPly, Failure, Import, ImportRequest, ImportedGame, RulesRef, SourceText,
    Variation,
};
use crate::{limits, present};

/// With the players' names, the tags that an export takes over. Others could change how its moves are read.
const DESCRIPTIVE_TAGS: [&str; 8] = ["Event", "Site", "Date", "Round", "Result", "Annotator", "ECO", "Opening"];

pub async fn import(State(app): Shared, visitor: Visitor, Body(request): Body<ImportRequest>) -> Answer<Import> {
    app.work_on_file(&visitor, move |app, _| {
        let assumed = request.rules.as_ref().map(|rules| app.rules(rules)).transpose()?;
        let mut replayer = assumed.map_or_else(Replayer::new, |rules| Replayer::assuming(rules.variant));
        let (mut reader, mut games, mut errors) = (Reader::new(request.pgn.as_bytes()), Vec::new(), Vec::new());
        for record in reader.by_ref().take(limits::IMPORTED_GAMES) {
            match record.map_err(Failure::bad).and_then(|record| imported(&mut replayer, &record)) {
                Ok(game) => games.push(game),
                Err(failure) => errors.push(failure.message),
            }
        }
        if games.is_empty() && errors.is_empty() {
            errors.push("there is no game in the text".to_owned());
        }
        Ok(Import { games, errors, is_cut_short: reader.next().is_some() })
    })
    .await
    .map(Json)
}

fn imported(replayer: &mut Replayer, record: &Record) -> Result<ImportedGame, Failure> {
    let mut game = replayer.replay(record).map_err(Failure::bad)?;
    // The first moves of a head start are in the tags.
    game.truncate(game.moves().len().saturating_sub(record.main.plies.len()));
    let (variant, start) = (game.variant().clone(), game.start().clone());
    let bare = |ply| AnnotatedPly { ply, comments: Vec::new(), nags: Vec::new(), variations: Vec::new() };
    let early: Vec<_> = present::line(&start, game.moves()).into_iter().map(bare).collect();
    let mut main = variation(game, &record.main)?;
    main.plies.splice(..0, early);
    Ok(ImportedGame {
        rules: match variant.is_built_in() {
            true => RulesRef::Variant(variant.about().name.clone()),
            false => RulesRef::Text(variant.to_toml()),
        },
        title: variant.about().title.clone(),
        tags: record.tags.iter().map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
        start_fen: start.fen(),
        main,
        result: result_text(record.scores.as_deref()),
    })
}

fn variation(mut game: Game, line: &Line) -> Result<Variation, Failure> {
    let annotated = |ply: &pgn::Ply| {
        let branches = ply.variations.iter().map(|line| variation(Game::new(game.position().clone()), line));
        let variations = branches.collect::<Result<_, _>>()?;
        let (comments, nags) = (ply.comments.clone(), ply.nags.clone());
        Ok(AnnotatedPly { ply: advance(&mut game, ply.text())?, comments, nags, variations })
    };
    let plies = line.plies.iter().map(annotated).collect::<Result<_, Failure>>()?;
    Ok(Variation { comments: line.comments.clone(), plies })
}

pub async fn export(State(app): Shared, visitor: Visitor, Body(request): Body<ExportRequest>) -> Answer<SourceText> {
    app.work_on_file(&visitor, move |app, _| {
        let variant = app.rules(&request.rules)?.variant;
        let mut game = Game::new(start(&variant, request.fen.as_deref())?);
        let mut record = heading(&game, request.tags.as_deref().unwrap_or_default())?;
        record.main = line(&mut game, &request.plies)?;
        let tagged = request.tags.iter().flatten().find(|(name, _)| name == "Result");
        let tagged =
            tagged.and_then(|(_, text)| Reader::new(format!("[Event \"\"] {text}").as_bytes()).next()?.ok()?.scores);
        record.scores = game.outcome().map(|outcome| outcome.scores).or(tagged);
        Ok(Json(SourceText { text: record.to_string() }))
    })
    .await
}

/// A record with no moves, whose tags say what the game is and where it starts.
fn heading(game: &Game, tags: &[(String, String)]) -> Result<Record, Failure> {
    let (variant, mut record) = (game.variant(), Record::default());
    let players: Vec<_> = variant.seat_ids().map(|seat| player_tag(variant, seat)).collect();
    let is_player = |name: &str| players.iter().any(|player| player == name);
    let is_descriptive = |name: &str| DESCRIPTIVE_TAGS.contains(&name) || is_player(name);
    let plain = Table::new(Setup::new(variant.clone())).map_err(Failure::bad)?.record();
    for (name, value) in plain.tags.iter().filter(|(name, _)| is_descriptive(name) || name.starts_with("Variant")) {
        record.tags.set(name, if is_player(name) { "?" } else { value });
    }
    tags.iter().filter(|(name, _)| is_descriptive(name)).for_each(|(name, value)| record.tags.set(name, value));
    if variant.array_count().is_some() || game.start().fen() != variant.start().fen() {
        record.tags.set("SetUp", "1");
        record.tags.set("FEN", game.start().fen());
    }
    Ok(record)
}

fn line(game: &mut Game, plies: &[ExportedPly]) -> Result<Line, Failure> {
    let mut line = Line::default();
    for exported in plies {
        let branches = exported.variations.iter().flatten();
        let variations = branches.map(|plies| self::line(&mut Game::new(game.position().clone()), plies));
        let (variations, made) = (variations.collect::<Result<_, _>>()?, advance(game, &exported.text)?);
        let is_new_round = line.plies.last().and_then(|ply| ply.number).is_none_or(|last| last.number != made.number);
        let number = made.army.map(|army| MoveNumber { number: made.number, first: army == 0 && is_new_round });
        let mut ply = pgn::Ply::new(&made.san, number);
        ply.comments = exported.comments.clone().unwrap_or_default();
        (ply.nags, ply.variations) = (exported.nags.clone().unwrap_or_default(), variations);
        line.plies.push(ply);
    }
    Ok(line)
}
