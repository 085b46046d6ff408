use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::{BINARY, complaint, thieves};

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start() -> Server {
        Server::start_with(&mut Command::new(BINARY))
    }

    fn start_with(command: &mut Command) -> Server {
        command.args(["play", "--port", "0", "--no-open"]).stdout(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Server { process, address: line.split('/').nth(2).unwrap().to_owned() }
    }

    fn ask(&self, request: &str) -> String {
        self.send(&format!("{request} HTTP/1.1\r\nHost: localhost\r\n\r\n"))
    }

    fn send(&self, head: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
        stream.write_all(head.as_bytes()).unwrap();
        let mut reply = Vec::new();
        stream.read_to_end(&mut reply).unwrap();
        String::from_utf8_lossy(&reply).into_owned()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn only_the_embedded_files_are_served_and_only_on_loopback() {
    let server = Server::start();
    assert!(server.address.starts_with("127.0.0.1:"));
    assert!(server.ask("GET /?from=icon").contains("<title>Thieves"));
    assert!(server.ask("HEAD /thieves.wasm").contains("application/wasm"));
    for path in ["/Cargo.toml", "/../Cargo.toml", "/src/main.rs"] {
        assert!(server.ask(&format!("GET {path}")).starts_with("HTTP/1.1 404"));
    }
    assert!(server.ask("DELETE /").starts_with("HTTP/1.1 405"));
    assert!(server.ask("not a request").starts_with("HTTP/1.1 400"));
    assert!(server.ask("HEAD /").ends_with("\r\n\r\n"));
}

#[test]
fn head_gives_the_headers_of_get() {
    let server = Server::start();
    let reply = server.ask("GET /style.css");
    let (head, body) = reply.split_once("\r\n\r\n").unwrap();
    assert_eq!(server.ask("HEAD /style.css"), format!("{head}\r\n\r\n"));
    let mut lines: Vec<&str> = head.lines().collect();
    lines.sort_unstable();
    let expected = [
        "Allow: GET, HEAD",
        "Cache-Control: no-cache",
        "Connection: close",
        &format!("Content-Length: {}", body.len()),
        "Content-Type: text/css; charset=utf-8",
        "HTTP/1.1 200 OK",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn the_cookies_of_other_local_programs_do_not_lock_a_player_out() {
    let request = format!("GET / HTTP/1.1\r\nCookie: other={}\r\n\r\n", "x".repeat(700_000));
    assert!(Server::start().send(&request).starts_with("HTTP/1.1 200 OK"));
}

#[test]
#[cfg(target_os = "linux")]
fn out_of_file_descriptors_it_waits_without_spinning_and_recovers() {
    let limited = ["-c", r#"ulimit -n 24 && exec "$0" "$@""#, BINARY];
    let server = Server::start_with(Command::new("sh").args(limited));
    // Fields 14 and 15 are the processor time used, in hundredths of a second.
    let ticks = || -> u64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", server.process.id())).unwrap();
        stat.split(' ').skip(13).take(2).map(|field| field.parse::<u64>().unwrap()).sum()
    };
    let idle: Vec<_> = (0..40).map(|_| TcpStream::connect(&server.address).unwrap()).collect();
    let before = ticks();
    std::thread::sleep(Duration::from_secs(1));
    assert!(ticks() - before < 10);
    drop(idle);
    assert!(server.ask("GET /").starts_with("HTTP/1.1 200 OK"));
}

#[test]
fn connections_opened_together_and_left_idle_hold_up_no_other() {
    for _ in 0..10 {
        let server = Server::start();
        let idle: Vec<TcpStream> =
            (0..12).map(|_| TcpStream::connect(&server.address).unwrap()).collect();
        for mut stream in idle.iter().rev() {
            stream.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
            write!(stream, "HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
            let status = BufReader::new(stream).lines().next().unwrap().unwrap();
            assert_eq!(status, "HTTP/1.1 200 OK");
        }
    }
}

#[test]
fn a_taken_port_is_explained() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let said = complaint(&mut thieves(&["play", "--no-open", "--port", &port]), 1);
    assert!(said.contains(&format!("port {port} is taken")) && said.contains("saves by address"));
}
