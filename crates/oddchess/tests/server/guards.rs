//! Secrets, foreign sites and rates. Foreign names and addresses appear only in headers.

use std::net::TcpStream;

use serde_json::json;
use tempfile::TempDir;
use tungstenite::client::IntoClientRequest;

use crate::client::text;
use crate::process::Server;

const KEYS: &str = "/api/v1/keys";

#[test]
fn only_a_seats_secret_acts_for_it_and_nobody_else_learns_it() {
    let server = Server::start();
    let (game, mut white, mut black) = server.duel("chess", json!({}));
    let secrets = [text(&game["secret"]), text(&game["invitations"][0]["secret"])];
    let other = server.game("chess", &["here", "here"], json!({}));
    let mut spectator = server.enter(&game["id"], json!(["", secrets[0][1..], other["secret"]]));
    assert!(spectator.try_move("e4").unwrap_err().starts_with("forbidden"));
    assert!(black.try_move("e4").unwrap_err().starts_with("conflict"));
    for command in [
        json!({"type": "resign", "seat": 0}),
        json!({"type": "resign", "seat": 5}),
        json!({"type": "draw", "seat": 0, "agree": true}),
        json!({"type": "takeback", "seat": 0, "agree": true}),
        json!({"type": "rename", "player": 0, "name": "Loser"}),
    ] {
        assert!(black.ask(command).unwrap_err().starts_with("forbidden"));
    }
    assert!(black.try_move("resign:white").is_err());
    white.play("e4");
    assert!(black.try_move("resign:white").is_err());
    assert_eq!(spectator.sans(), "e4");

    let route = format!("/games/{}", text(&game["id"]));
    let summaries = server.post("/summaries", json!({"ids": [game["id"]]}));
    let pages = [server.get(&route).text, server.get(&format!("{route}/pgn")).text, summaries.text];
    for seen in pages.into_iter().chain([spectator.heard, black.heard]) {
        assert!(secrets.iter().all(|secret| secret.len() >= 26 && !seen.contains(secret)));
    }
    assert_eq!(white.welcome["invitations"], game["invitations"]);
}

#[test]
fn foreign_hosts_and_origins_are_refused() {
    let server = Server::start();
    assert!(server.url.starts_with("http://127.0.0.1:"));
    for host in ["evil.example", "localhost.evil.example", "192.0.2.1"] {
        server.request(KEYS, &[("host", host)], None).refused(403, "forbidden");
        server.request("/", &[("host", host)], None).refused(403, "forbidden");
    }
    for origin in ["http://evil.example", "null", "http://127.0.0.1:1"] {
        server.request("/api/v1/games", &[("origin", origin)], Some("{}")).refused(403, "forbidden");
    }
    let reply = server.request(KEYS, &[("origin", &server.url)], None);
    assert!(reply.status == 200 && reply.headers["x-content-type-options"] == "nosniff");
    assert!(reply.headers["content-security-policy"].to_str().unwrap().starts_with("default-src 'self'"));

    let (game, address) = (server.game("chess", &["here", "friend"], json!({})), server.address());
    assert_eq!(game["isLocalOnly"], true);
    let mut request =
        format!("ws://{address}/api/v1/games/{}/socket", text(&game["id"])).into_client_request().unwrap();
    request.headers_mut().insert("origin", "http://evil.example".parse().unwrap());
    assert!(
        tungstenite::client(request, TcpStream::connect(address).unwrap()).unwrap_err().to_string().contains("403")
    );
}

#[test]
fn behind_a_proxy_links_use_the_public_url_and_each_client_has_his_own_rate() {
    let server = Server::with(TempDir::new().unwrap(), &["--public-url", "https://Chess.example:443/"]);
    let game = server.game("chess", &["here", "friend"], json!({}));
    let link = format!("https://chess.example/game/{}#{}", text(&game["id"]), text(&game["invitations"][0]["secret"]));
    assert_eq!((&game["invitations"][0]["url"], &game["isLocalOnly"]), (&json!(link), &json!(false)));
    let save = |client: &str| {
        let headers = [("host", "chess.example"), ("origin", "https://chess.example"), ("x-forwarded-for", client)];
        server.request("/api/v1/variants", &headers, Some(r#"{"text": "extends = 'chess'"}"#))
    };
    let allowed = (0..200).take_while(|forged| save(&format!("198.51.100.{forged}, 192.0.2.1")).status == 200).count();
    assert!((60..200).contains(&allowed), "{allowed}");
    let refusal = std::iter::repeat_with(|| save("192.0.2.1")).take(5).find(|reply| reply.status != 200).unwrap();
    assert!(refusal.refused(429, "tooFast").contains("20 a minute"));
    save("192.0.2.2").ok();
}

#[test]
fn a_socket_is_told_why_it_is_closed() {
    let server = Server::start();
    assert_eq!(server.enter(&json!("nothing"), json!([])).welcome["error"]["code"], "notFound");
    let mut rude = server.connect(text(&server.game("chess", &["here", "here"], json!({}))["id"]));
    rude.send(&json!({"type": "ping"}));
    assert_eq!(rude.next()["type"], "closed");
}

#[test]
fn the_app_is_served_on_its_own_paths_only() {
    let server = Server::start();
    for path in ["/", "/game/abc"] {
        let page = server.request(path, &[], None);
        assert!(page.text.contains("<script") && page.headers["cache-control"] == "no-cache", "{}", page.text);
    }
    assert_eq!(server.request("/assets/gone.js", &[], None).status, 404);
    assert_eq!(server.request("/assets/../../Cargo.toml", &[], None).status, 404);
}
