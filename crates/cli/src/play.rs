//! `thieves play`: a loopback server for the embedded page.

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::thread;

use crate::failure::Failure;
use crate::{http, stderr};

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
    writeln!(io::stdout(), "Thieves is at {address} (press Ctrl-C to stop)")?;
    if !options.no_open {
        // On a thread, because on some systems `open::that` returns only when the browser closes.
        thread::spawn(move || {
            if open::that(&address).is_err() {
                stderr::line(format!("No browser opened: go to {address} yourself."));
            }
        });
    }
    http::serve(listener).map_err(|error| Failure::System(format!("cannot serve: {error}")))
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
