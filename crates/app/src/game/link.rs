//! The part of an address after `#`, which names a game.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use thieves_rules::{
    MOST_POSITION_BYTES, NotationError, Replay, RuleSet, Start, Transcript, parse_named_moves,
};
use thieves_words::say;

use super::history::comma_separated;
use super::typed;

pub fn write(replay: &Replay<impl ToString>, open_stock: bool) -> String {
    let mut link = match &replay.start {
        Start::Deal(RuleSet::FORTY_THIEVES, number) => format!("#deal={number}"),
        Start::Deal(rules, number) => format!("#deal={number}&game={}", rules.name),
        Start::Position(position) => {
            format!("#position={}", utf8_percent_encode(&position.to_string(), NON_ALPHANUMERIC))
        }
    };
    if !replay.moves.is_empty() {
        link += &format!("&moves={}", comma_separated(&replay.moves));
    }
    link + if open_stock { "&open=1" } else { "" }
}

/// The legal game that a link names and whether its stock is open, or a clause that says what is wrong with it.
pub fn read(fragment: &str) -> Result<(Transcript, bool), String> {
    if fragment.len() > MOST_POSITION_BYTES {
        return Err(say!(link_too_large).to_owned());
    }
    let pairs = || fragment.trim_start_matches('#').split('&').filter_map(|p| p.split_once('='));
    let field = |wanted: &str| {
        let mut values = pairs().filter(|(name, _)| name.eq_ignore_ascii_case(wanted));
        let decode = |(_, value): (&str, &str)| {
            percent_decode_str(&value.replace('+', " ")).decode_utf8_lossy().into_owned()
        };
        let first = values.next().map(decode);
        values.next().map_or(Ok(first), |_| Err(say!(link_repeats, wanted)))
    };
    let cause = |error: NotationError| error.to_string();
    let rules = field("game")?.map(|name| name.parse::<RuleSet>()).transpose().map_err(cause)?;
    let rules = rules.unwrap_or(RuleSet::FORTY_THIEVES);
    let mut replay = match (field("deal")?, field("position")?) {
        (Some(number), None) => Transcript {
            start: Start::Deal(rules, number.parse().map_err(cause)?),
            moves: Vec::new(),
        },
        (None, Some(text)) => typed::read(&text, rules)?,
        (Some(_), Some(_)) => return Err(say!(link_has_both).to_owned()),
        (None, None) => return Err(say!(link_has_no_deal).to_owned()),
    };
    replay.moves.extend(parse_named_moves(&field("moves")?.unwrap_or_default()).map_err(cause)?);
    replay.resolved().map_err(|error| error.to_string())?;
    match field("open")?.as_deref() {
        None | Some("0") => Ok((replay, false)),
        Some("1") => Ok((replay, true)),
        Some(_) => Err(say!(link_open_value).to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_keep_their_published_form() {
        let (replay, _) = read("#deal=2&game=forty-thieves&moves=2-1%2Cs+s&utm=x").unwrap();
        assert_eq!(write(&replay, false), "#deal=2&moves=2-1,s,s");
        let typed =
            Replay { start: Start::Position(replay.resolved().unwrap().end().unwrap()), ..replay };
        let typed = Replay { moves: parse_named_moves("s").unwrap(), ..typed };
        assert_eq!(read(&write(&typed, true)), Ok((typed, true)));
    }

    #[test]
    fn a_link_keeps_its_game() {
        for &rules in RuleSet::ALL {
            let deal = crate::testing::deal_of(rules, 5);
            let moves = crate::testing::random_moves(&deal, &[7919; 150]);
            let cards = Start::Position(crate::testing::after(&deal, &moves));
            for (start, moves) in
                [(Start::Deal(rules, "5".parse().unwrap()), moves), (cards, vec![])]
            {
                let replay = Transcript::from(Replay { start, moves });
                assert_eq!(read(&write(&replay, false)), Ok((replay, false)));
            }
        }
        assert_eq!(read("#position=deal%3A2&game=maria"), read("#deal=2&game=Maria"));
    }

    #[test]
    fn a_bad_link_says_what_is_wrong() {
        for (link, cause) in [
            ("#deal=two", "\"two\" is not a deal number"),
            ("#deal=%ff", "is not a deal number"),
            ("#deal=2&deal=3", "deal= twice"),
            ("#deal=2&game=chess", "no game called \"chess\""),
            ("#deal=2&moves=s,w-", "move 2: \"w-\" is not a move"),
            ("#deal=2&moves=s,w-f", "move 2 (w-f): the king of spades cannot go home"),
            ("#position=1%3A%20QX", "line 1: \"QX\" is not a card"),
            ("#deal=2&position=x", "both a deal and a position"),
            ("#2", "names no deal"),
            ("#deal=2&open=yes", "open= takes 1 or 0"),
        ] {
            assert!(read(link).unwrap_err().contains(cause), "{link}");
        }
    }
}
