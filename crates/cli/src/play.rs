//! `thieves play`: a loopback server for the embedded page.

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::thread;

use tiny_http::{Header, Method, Request, Response, Server};

use crate::failure::Failure;
use crate::site;

/// Never change it: browsers keep saves by address.
const DEFAULT_PORT: u16 = 10440;

pub const EXAMPLES: &str = "Examples:
  thieves play
  thieves play --port 8000 --no-open";

#[derive(clap::Args)]
pub struct Options {
    /// The port on 127.0.0.1, or 0 for any free one. Your browser keeps separate saves for each
    #[arg(long, default_value_t = DEFAULT_PORT)]
    port: u16,
    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, options.port))
        .map_err(|error| cannot_listen(options.port, &error))?;
    let address = format!("http://{}/", listener.local_addr()?);
    let server = Server::from_listener(listener, None)
        .map_err(|error| Failure::System(format!("cannot start the server: {error}")))?;
    writeln!(io::stdout(), "Thieves is at {address} (press Ctrl-C to stop)")?;
    if !options.no_open {
        // Some openers return only when the browser closes.
        thread::spawn(move || {
            if open::that(&address).is_err() {
                eprintln!("No browser opened: go to {address} yourself.");
            }
        });
    }
    for request in server.incoming_requests() {
        // A thread each, so that a stalled download holds up no other.
        thread::spawn(move || answer(request));
    }
    Ok(())
}

fn cannot_listen(port: u16, error: &io::Error) -> Failure {
    Failure::System(match error.kind() {
        io::ErrorKind::AddrInUse => format!(
            "port {port} is taken.\n\
             If Thieves is running already, open http://127.0.0.1:{port}/.\n\
             If not, stop the program that has the port, or choose another with --port.\n\
             Browsers keep saves by address, so your games and statistics stay at port {port} \
             and will not show at another."
        ),
        _ => format!("cannot listen on port {port}: {error}"),
    })
}

fn answer(request: Request) {
    let path = request.url().split('?').next().unwrap_or_default();
    let wanted = if path == "/" { Some("index.html") } else { path.strip_prefix('/') };
    let file = site::FILES.iter().find(|&&(name, _)| Some(name) == wanted);
    let header = |name: &str, value: &str| Header::from_bytes(name, value).expect("plain ASCII");
    let response = match (request.method(), file) {
        (Method::Get | Method::Head, Some(&(name, bytes))) => Response::from_data(bytes)
            .with_chunked_threshold(usize::MAX)
            .with_header(header("Content-Type", site::content_type(name)))
            .with_header(header("Cache-Control", "no-cache")),
        (Method::Get | Method::Head, None) => {
            Response::from_string("Not found").with_status_code(404)
        }
        _ => Response::from_string("Only GET and HEAD")
            .with_status_code(405)
            .with_header(header("Allow", "GET, HEAD")),
    };
    // A browser that hangs up early is no fault of the server's.
    request.respond(response).ok();
}
