//! What `hopscope serve` lets through over HTTP. Each test starts a server of its own, on loopback.

use std::io::{Read, Write};
use std::net::TcpStream;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::serve_command::Served;

const JSON: &str = "Content-Type: application/json";
const POLL: &str = r#"{"want": "start"}"#;
/// One route of each kind, with a body that it takes.
const ROUTES: [(&str, &str); 3] = [("GET /", ""), ("POST /live", POLL), ("GET /api/overview", "")];

impl Served {
    /// The status and the whole response. `Host` is the server's own unless `headers` has one.
    fn ask(&self, line: &str, headers: &[&str], body: &str) -> (u16, String) {
        let own_host = format!("Host: {}", self.host);
        let has_host = headers.iter().any(|header| header.starts_with("Host:"));
        let mut headers = headers.to_vec();
        headers.extend((!has_host).then_some(&*own_host));
        let headers = headers.join("\r\n");
        let head = format!(
            "{line} HTTP/1.1\r\n{headers}\r\nConnection: close\r\nContent-Length: {}",
            body.len()
        );
        let (mut socket, mut response) = (TcpStream::connect(&self.host).unwrap(), Vec::new());
        // A server that refuses may close the socket before it has read all.
        socket.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).ok();
        socket.read_to_end(&mut response).ok();
        let response = String::from_utf8_lossy(&response).to_lowercase();
        (response[9..12].parse().unwrap(), response)
    }
}

fn login(user_and_password: &str) -> String {
    format!("Authorization: Basic {}", STANDARD.encode(user_and_password))
}

#[test]
fn no_other_site_reaches_any_route() {
    let (server, guest) = (Served::start(&[]), login("guest:guest"));
    let own_origin = format!("Origin: http://{}", server.host);
    for (line, body) in ROUTES {
        for own in [&*own_origin, "Sec-Fetch-Site: same-origin", "Host: localhost:1", "Host: [::1]"]
        {
            let (status, response) = server.ask(line, &[&guest, JSON, own], body);
            assert_eq!(status, 200, "{line} with {own}");
            assert!(
                response.contains("x-frame-options: deny") && !response.contains("access-control")
            );
        }
        for foreign in [
            "Host: rebound.example",
            "Host: localhost.example",
            "Host: 127.0.0.1.example",
            "Origin: http://other.example",
            "Origin: http://127.0.0.1:1",
            "Origin: null",
            "Sec-Fetch-Site: cross-site",
            "Sec-Fetch-Site: same-site",
        ] {
            assert_eq!(
                server.ask(line, &[&guest, JSON, foreign], body).0,
                403,
                "{line} with {foreign}"
            );
        }
    }
    assert_eq!(server.ask("OPTIONS /live", &["Origin: http://other.example"], "").0, 403);
}

#[test]
fn a_link_from_elsewhere_opens_the_page_but_not_a_frame_or_the_api() {
    let (server, guest) = (Served::start(&[]), login("guest:guest"));
    let follow = |line, destination: &str| {
        let destination = format!("Sec-Fetch-Dest: {destination}");
        let headers =
            [&*guest, "Sec-Fetch-Site: cross-site", "Sec-Fetch-Mode: navigate", &destination];
        server.ask(line, &headers, "").0
    };
    assert_eq!(follow("GET /", "document"), 200);
    assert_eq!(follow("GET /", "iframe"), 403);
    assert_eq!(follow("GET /api/overview", "document"), 403);
    assert_eq!(follow("POST /live", "document"), 403);
}

#[test]
fn a_poll_needs_no_login_but_must_be_json_of_a_sane_size() {
    let server = Served::start(&[]);
    assert_eq!(server.ask("POST /live", &[JSON], POLL).0, 200);
    assert_eq!(server.ask("POST /live", &["Content-Type: text/plain"], POLL).0, 415);
    assert_eq!(server.ask("POST /live", &[JSON], "{").0, 400);
    let padded = POLL.to_owned() + &" ".repeat(hopscope_server::limits::POLL_BYTES);
    assert_eq!(server.ask("POST /live", &[JSON], &padded).0, 413);
}

#[test]
fn the_api_needs_a_login_and_says_what_it_has() {
    let (server, guest) = (Served::start(&[]), login("guest:guest"));
    let (status, response) = server.ask("GET /api/queues", &[], "");
    assert!(status == 401 && response.contains("www-authenticate: basic"), "{response}");
    assert_eq!(server.ask("PUT /api/queues/%2F/a%2Fb", &[&guest], r#"{"durable": true}"#).0, 201);
    let (_, response) = server.ask("POST /api/bindings/%2F/e/amq.topic/q/a%2Fb", &[&guest], "");
    assert!(response.contains("location: a%2fb/%7e\r\n"), "{response}");
    let (status, response) = server.ask("GET /api/nodes", &[&guest], "");
    assert!(status == 404 && response.contains("queues, topic-permissions"), "{response}");
}

#[test]
fn with_a_password_every_route_needs_it() {
    let (server, admin) = (Served::start(&["--password", "secret"]), login("guest:secret"));
    for (line, body) in ROUTES {
        assert_eq!(server.ask(line, &[JSON], body).0, 401, "{line}");
        assert_eq!(server.ask(line, &[JSON, &login("guest:guest")], body).0, 401, "{line}");
        assert_eq!(server.ask(line, &[JSON, &admin], body).0, 200, "{line}");
    }
    let user = r#"{"password": "app", "tags": "management"}"#;
    assert_eq!(server.ask("PUT /api/users/app", &[&admin], user).0, 201);
    let statuses = ROUTES.map(|(line, body)| server.ask(line, &[JSON, &login("app:app")], body).0);
    assert_eq!(statuses, [401, 401, 200]);
}

#[test]
fn the_users_of_a_definitions_file_log_in_with_their_own_passwords() {
    let path = format!("{}/users-definitions.json", env!("CARGO_TARGET_TMPDIR"));
    // The salt is `salt`, and the password `manager`.
    let user = r#"{"name": "app", "password_hash": "c2FsdJfrC9RELi5CPB9/YDE/jbZTnxysfZ7ZJbyaxIMjpeJB", "tags": ["management"]}"#;
    std::fs::write(
        &path,
        format!(r#"{{"users": [{user}], "queues": [{{"name": "q", "vhost": "/"}}]}}"#),
    )
    .unwrap();
    let server = Served::start(&[&path]);
    let status = |it| server.ask("GET /api/whoami", &[&login(it)], "").0;
    assert_eq!(["app:manager", "app:guest", "guest:guest"].map(status), [200, 401, 200]);
}

#[test]
fn the_pages_files_have_their_types_and_the_documented_policy() {
    let (server, docs) = (Served::start(&[]), include_str!("../../docs/programs.md"));
    let (policy, _) =
        docs.split_once("`Content-Security-Policy: ").unwrap().1.split_once('`').unwrap();
    let policy = policy.to_lowercase();
    for (path, kind) in [
        ("/", "text/html"),
        ("/site/start.js", "text/javascript"),
        ("/styles/icon.svg", "image/svg+xml"),
    ] {
        let (status, response) = server.ask(&format!("GET {path}"), &[], "");
        assert_eq!(status, 200);
        assert!(response.contains(&format!("content-type: {kind}")), "{path}");
        assert!(response.contains(&format!("{policy}; frame-ancestors 'none'")), "{path}");
    }
    let (status, worker) = server.ask("GET /service-worker.js", &[], "");
    assert!(status == 200 && worker.contains("content-length: 0\r\n"));
}

#[test]
fn no_file_that_is_hidden_or_named_from_outside_the_page_is_served() {
    let server = Served::start(&[]);
    let absolute = concat!("/", env!("CARGO_MANIFEST_DIR"), "/index.html");
    for path in ["/.cargo/config.toml", "/site/../index.html", "/site/%2e%2e/index.html", absolute]
    {
        assert_eq!(server.ask(&format!("GET {path}"), &[], "").0, 404, "{path}");
    }
}

#[cfg(not(feature = "page"))]
#[test]
fn a_binary_without_the_page_says_how_to_get_it() {
    let mut server = Served::without_page(&[]);
    let (status, response) = server.ask("GET /", &[], "");
    assert!(status == 404 && response.contains("./dev build"));
    assert!(server.stop().contains("./dev build"));
}
