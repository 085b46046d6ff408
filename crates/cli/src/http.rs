//! Serves the embedded files over HTTP.

use std::convert::Infallible;
use std::io;
use std::time::Duration;

use http_body_util::Full;
use hyper::header::{ALLOW, CACHE_CONTROL, CONTENT_TYPE};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::TokioIo;
use tokio::net::TcpListener;

use crate::site;

/// Generous, because browsers also send the cookies of every other program on 127.0.0.1.
const MOST_HEADER_BYTES: usize = 1 << 20;
const PAUSE_AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(100);

/// Returns only if the server cannot start.
pub fn serve(listener: std::net::TcpListener) -> io::Result<()> {
    let mut http = http1::Builder::new();
    http.max_buf_size(MOST_HEADER_BYTES).keep_alive(false).half_close(true);
    http.title_case_headers(true).auto_date_header(false);
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = TcpListener::from_std(listener)?;
        let service = service_fn(|request| async move { Ok::<_, Infallible>(answer(&request)) });
        loop {
            match listener.accept().await {
                // The task's error is dropped: it means that a client hung up or sent nonsense.
                Ok((stream, _)) => {
                    _ = tokio::spawn(http.serve_connection(TokioIo::new(stream), service));
                }
                // Out of file descriptors, `accept` fails at once until a connection closes.
                Err(_) => tokio::time::sleep(PAUSE_AFTER_FAILED_ACCEPT).await,
            }
        }
    })
}

/// `hyper` leaves the body out of an answer to `HEAD`.
fn answer<Body>(request: &Request<Body>) -> Response<Full<&'static [u8]>> {
    let refusal = |status, text: &'static str| (status, "text/plain", text.as_bytes());
    let is_read = matches!(*request.method(), Method::GET | Method::HEAD);
    let (status, content_type, body) = match file_at(request.uri().path()) {
        _ if !is_read => refusal(StatusCode::METHOD_NOT_ALLOWED, "405 Method Not Allowed"),
        Some((name, bytes)) => (StatusCode::OK, site::content_type(name), bytes),
        None => refusal(StatusCode::NOT_FOUND, "404 Not Found"),
    };
    Response::builder()
        .status(status)
        .header(CONTENT_TYPE, content_type)
        .header(CACHE_CONTROL, "no-cache")
        .header(ALLOW, "GET, HEAD")
        .body(Full::new(body))
        .expect("the headers are valid")
}

fn file_at(path: &str) -> Option<(&'static str, &'static [u8])> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    site::FILES.iter().copied().find(|&(name, _)| name == wanted)
}
