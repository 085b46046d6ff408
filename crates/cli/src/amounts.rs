//! Times, sizes and ranges as they are typed on the command line.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::time::Duration;

use bytesize::ByteSize;
use thieves_rules::DealNumber;
use thieves_solver::Budget;

/// The part of `--memory` that is kept for the program itself, outside the search.
const RESERVED_BYTES: usize = 6 << 20;
const LEAST_MEMORY: ByteSize = ByteSize::mib(16);

pub fn time(text: &str) -> Result<Duration, String> {
    let bare_seconds =
        text.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    match bare_seconds.or_else(|| humantime::parse_duration(&text.to_lowercase()).ok()) {
        Some(time) if !time.is_zero() => Ok(time),
        _ => Err("give a time above zero, such as 100ms, 10s or 5m".to_owned()),
    }
}

pub fn memory(text: &str) -> Result<ByteSize, String> {
    let size = text.trim().parse().ok().filter(|&size| size >= LEAST_MEMORY);
    size.ok_or("give a size of at least 16MiB, such as 500MB or 2GiB".to_owned())
}

/// The part of `--memory` that the search may use.
pub fn search_bytes(cap: ByteSize) -> usize {
    usize::try_from(cap.as_u64()).unwrap_or(usize::MAX) - RESERVED_BYTES
}

pub fn threads(text: &str) -> Result<usize, String> {
    text.parse()
        .ok()
        .filter(|count| (1..=1024).contains(count))
        .ok_or("give a number from 1 to 1024".to_owned())
}

pub fn all_cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

pub fn deals(text: &str) -> Result<RangeInclusive<u128>, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let number = |text: &str| {
        text.parse().map(DealNumber::get).map_err(|error| format!("{error}; a range is 1..1000"))
    };
    let (first, last) = (number(first)?, number(last.trim_start_matches('='))?);
    if first <= last {
        Ok(first..=last)
    } else {
        Err(format!("the range runs backwards: write {last}..{first}"))
    }
}

pub fn budget(time: Duration, nodes: Option<u64>) -> Budget {
    nodes.map_or(Budget::Time(time), Budget::Nodes)
}

/// The budget as a row records it. Equal budgets get equal text, however they were typed.
pub fn budget_name(budget: Budget) -> String {
    match budget {
        Budget::Time(time) => humantime::format_duration(time).to_string(),
        Budget::Nodes(nodes) => format!("{nodes} nodes"),
    }
}
