//! Serving dist/, and nothing else.

use crate::site::dist;
use anyhow::{Context, Result, anyhow, bail};
use std::fs;
use std::net::{Ipv4Addr, TcpListener};
use tiny_http::{Header, Response, ResponseBox, Server};

#[derive(Debug, Default, PartialEq)]
pub struct Options {
    port: Option<u16>,
    lan: bool,
}

impl Options {
    pub fn parse(flags: &[&str]) -> Result<Self> {
        let mut options = Self::default();
        let mut flags = flags.iter().flat_map(|flag| flag.splitn(2, '='));
        while let Some(flag) = flags.next() {
            match flag {
                "--lan" => options.lan = true,
                "--port" => {
                    let port = flags.next().and_then(|port| port.parse().ok());
                    options.port = Some(port.context("--port takes a number up to 65535")?);
                }
                _ => bail!("`play` takes --port N, --lan and --debug, not `{flag}`"),
            }
        }
        Ok(options)
    }

    fn listen(&self) -> Result<TcpListener> {
        let host = if self.lan {
            Ipv4Addr::UNSPECIFIED
        } else {
            Ipv4Addr::LOCALHOST
        };
        match self.port {
            Some(port) => TcpListener::bind((host, port))
                .with_context(|| format!("port {port} is busy or not allowed; try another --port")),
            None => (8080..8180)
                .find_map(|port| TcpListener::bind((host, port)).ok())
                .context("ports 8080 to 8179 are busy; choose one with --port"),
        }
    }
}

pub fn serve(options: &Options) -> Result<()> {
    let listener = options.listen()?;
    let port = listener.local_addr()?.port();
    let server = Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;
    println!("\nPlay at http://127.0.0.1:{port}/   (Ctrl+C stops the server)");
    if options.lan {
        let addresses = if_addrs::get_if_addrs()?
            .into_iter()
            .map(|interface| interface.ip());
        for host in addresses.filter(|ip| ip.is_ipv4() && !ip.is_loopback()) {
            println!("On a phone on the same network: http://{host}:{port}/");
        }
    }
    for request in server.incoming_requests() {
        let response = respond(request.url());
        // A browser that hangs up early is no reason to stop.
        let _ = request.respond(response);
    }
    Ok(())
}

fn respond(url: &str) -> ResponseBox {
    let found = file_name(url).and_then(|name| Some((name, fs::read(dist().join(name)).ok()?)));
    let Some((name, bytes)) = found else {
        return Response::from_string("Not found")
            .with_status_code(404)
            .boxed();
    };
    let caching = if name.split('.').count() > 2 {
        "max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let mut response = Response::from_data(bytes);
    for (field, value) in [
        ("Content-Type", media_type(name)),
        ("Cache-Control", caching),
    ] {
        response.add_header(Header::from_bytes(field, value).expect("headers are ASCII"));
    }
    response.boxed()
}

/// dist/ is flat, so a name with a separator in it is never ours.
fn file_name(url: &str) -> Option<&str> {
    let name = url.split('?').next()?.strip_prefix('/')?;
    let plain = |c: char| c.is_ascii_alphanumeric() || c == '.' || c == '-';
    match name {
        "" => Some("index.html"),
        _ => (name.chars().all(plain) && !name.starts_with('.')).then_some(name),
    }
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("txt") => "text/plain; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_names_inside_dist_are_served() {
        assert_eq!(file_name("/?from=home"), Some("index.html"));
        assert_eq!(file_name("/game.0a1b.wasm"), Some("game.0a1b.wasm"));
        for url in [
            "/../Cargo.toml",
            "//Cargo.toml",
            "/..",
            "/a\\b",
            "/%2e%2e/x",
            "/C:x",
        ] {
            assert_eq!(file_name(url), None, "{url}");
        }
    }

    #[test]
    fn the_server_is_local_by_default_and_names_a_busy_port() {
        let first = Options::parse(&["--port=0"]).unwrap().listen().unwrap();
        let address = first.local_addr().unwrap();
        assert!(address.ip().is_loopback());
        let port = address.port().to_string();
        let error = Options::parse(&["--port", &port])
            .unwrap()
            .listen()
            .unwrap_err();
        assert!(error.to_string().contains(&format!("port {port} is busy")));
    }

    #[test]
    fn bad_flags_are_refused() {
        for flags in [&["--port"][..], &["--port", "70000"], &["--wan"]] {
            assert!(Options::parse(flags).is_err());
        }
    }
}
