//! Answers one request for an embedded file, and closes the connection.
//!
//! `tiny_http` will not do: its pool strands connections that arrive together.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use crate::site;

/// Browsers send the cookies of every other program on 127.0.0.1 as well.
const LONGEST_HEAD: u64 = 1 << 20;

pub fn answer(mut connection: TcpStream) -> io::Result<()> {
    let head = read_head(&connection)?;
    if head.is_empty() {
        return Ok(());
    }
    let mut headers = [httparse::EMPTY_HEADER; 100];
    let mut request = httparse::Request::new(&mut headers);
    let is_whole = request.parse(&head).is_ok_and(|parsed| parsed.is_complete());
    let refusal = |status: &'static str| (status, "text/plain", status.as_bytes());
    let (status, kind, body) = match (request.method, request.path.and_then(file_at)) {
        _ if !is_whole => refusal("400 Bad Request"),
        (Some("GET" | "HEAD"), Some((name, bytes))) => ("200 OK", site::content_type(name), bytes),
        (Some("GET" | "HEAD"), None) => refusal("404 Not Found"),
        _ => refusal("405 Method Not Allowed"),
    };
    let reply = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\n\
         Cache-Control: no-cache\r\nAllow: GET, HEAD\r\nConnection: close\r\n\r\n",
        body.len()
    );
    let body = if request.method == Some("HEAD") { &[] } else { body };
    connection.write_all(&[reply.as_bytes(), body].concat())
}

/// Up to the first blank line.
fn read_head(connection: &TcpStream) -> io::Result<Vec<u8>> {
    let mut reader = BufReader::new(connection.take(LONGEST_HEAD));
    let mut head = Vec::new();
    while reader.read_until(b'\n', &mut head)? > "\r\n".len() {}
    Ok(head)
}

fn file_at(target: &str) -> Option<(&'static str, &'static [u8])> {
    let path = target.split('?').next()?;
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    site::FILES.iter().copied().find(|&(name, _)| name == wanted)
}
