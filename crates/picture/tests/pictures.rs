//! Pictures, drawn with a little art of the tests' own.

use std::collections::BTreeSet;
use std::fs;

use oddchess_picture::{Artist, Layer, Sprites, svg};
use oddchess_rules::Variant;
use serde_json::json;

fn variant(text: &str) -> Variant {
    oddchess_picture::provide_art(|| {
        let part =
            |id: &str, inner: &str, source| json!({"svg": format!("<g id=\"{id}\">{inner}</g>"), "source": source});
        let mut parts = json!({"outline": part("outline", "", Some("other"))});
        for name in ["shield", "king", "knight", "camel"] {
            for id in ["light", "dark"].map(|tone| format!("art-{name}-{tone}")) {
                parts[&id] = part(&id, if name == "camel" { "<use href=\"#outline\"/>" } else { "" }, None);
            }
        }
        let credit = json!({"authors": "Somebody", "source": "", "licence": "", "terms": "", "changes": ""});
        let kinds = json!({"names": {}, "promotedNames": {}, "moves": {"C": "camel"}, "scripts": []});
        serde_json::to_vec(&json!({"parts": parts, "credits": {"other": credit}, "kinds": kinds})).ok()
    });
    Variant::built_in(text).or_else(|_| Variant::from_toml("test.toml", text)).expect("the rules are sound")
}

fn values<'a>(markup: &'a str, lead: &'a str) -> impl Iterator<Item = &'a str> {
    markup.split(lead).skip(1).filter_map(|rest| rest.split('"').next())
}

#[test]
fn on_every_sort_of_board_the_men_stand_apart_within_the_frame_and_nothing_is_missing() {
    for name in [
        "glinski",
        "de-vasa",
        "circular",
        "raumschach",
        "alice",
        "toroidal",
        "four-player",
        "xiangqi",
        "grid",
        "placement",
    ] {
        let (start, mut sprites) = (variant(name).start(), Sprites::default());
        let artist = Artist::new(start.variant(), &mut sprites);
        let (frame, men) = (artist.stage().frame, artist.elements(&start, None, &mut sprites));
        let place =
            |man: &str| [" x=\"", " y=\""].map(|lead| values(man, lead).next().unwrap().parse::<f32>().unwrap());
        let places = Vec::from_iter(men.iter().filter(|it| it.0 == Layer::Men).map(|it| place(&it.1)));
        // Each army of Placement Chess holds five kinds.
        assert_eq!(places.len(), start.men().len() + if name == "placement" { 10 } else { 0 }, "{name}");
        for (index, a) in places.iter().enumerate() {
            assert!((0..2).all(|axis| frame.low[axis] + 40.0 < a[axis] && a[axis] < frame.high[axis] - 40.0), "{name}");
            assert!(places[..index].iter().all(|b| (a[0] - b[0]).hypot(a[1] - b[1]) > 75.0), "{name}");
        }
        let file = svg(&start);
        let [used, defined] = ["href=\"#", " id=\""].map(|lead| BTreeSet::from_iter(values(&file, lead)));
        assert!(used == defined && !file.contains("NaN") && !file.contains("style="), "{name}");
    }
}

#[test]
fn a_picture_carries_and_credits_only_the_art_that_it_uses() {
    let chess = svg(&variant("chess").start());
    assert!(chess.contains("art-knight-dark") && !chess.contains("camel") && !chess.contains("Somebody"));
    let own = "extends = 'chess'\npieces.hobby = { letter = 'H', moves = 'C' }\ncastling = false\n\
               start = 'k7/8/8/8/8/8/8/H6K'";
    let own = svg(&variant(own).start());
    assert!(own.contains("art-camel-light") && own.contains("id=\"outline\"") && own.contains("Somebody"));
    assert!(!own.contains("art-camel-dark"));
}

#[test]
fn every_colour_and_shape_of_the_men_and_the_ground_is_one_of_the_apps() {
    let read = |path: String| fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let app = ["board.css", "Ground.tsx", "art/palette.ts", "art/Tile.tsx", "art/Figure.tsx"];
    let app = app.map(|name| read(format!("../server/web/src/board/{name}"))).concat();
    let ours = ["men/palette.rs", "men/mod.rs", "board/ground.rs"].map(|name| read(format!("src/{name}"))).concat();
    let is_shared =
        |text: &&str| text.starts_with("M0") || text.starts_with("M-") || text.starts_with('#') && text.len() == 7;
    let shared = Vec::from_iter(ours.split(['"', '\\']).filter(is_shared));
    assert!(shared.len() > 30);
    assert_eq!(Vec::from_iter(shared.into_iter().filter(|text| !app.contains(text))), [""; 0]);
}
