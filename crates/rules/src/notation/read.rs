//! Reading a position or game file.

use std::str::FromStr;

use thieves_words::say;

use super::field::{Field, Label};
use super::lines::Lines;
use super::listing::{Slip, read_cards};
use super::suits::{self, Suits};
use super::{NotationError, guess, json, laying, names, parse_named_moves, quoted, unlabelled};
use crate::games::GameRecord;
use crate::{DealNumber, Replay, RuleSet, Start, Transcript};

const VERSION: &str = "1";
/// The longest text that is read as a position or a link.
pub const MOST_POSITION_BYTES: usize = 1 << 20;

impl FromStr for Replay {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Replay, NotationError> {
        Ok(Transcript::guess(text, RuleSet::FORTY_THIEVES)?.resolved().expect("it was checked"))
    }
}

impl Replay {
    /// As [`Transcript::read_as`], with the cards that the moves name put in their places.
    pub fn read(text: &str, rules: RuleSet) -> Result<Replay, NotationError> {
        Ok(Transcript::read_as(text, rules)?.resolved().expect("it was checked"))
    }
}

impl Transcript {
    /// Reads a position or game file, and checks that its moves are legal. `rules` apply unless
    /// the file names a game.
    pub fn read_as(text: &str, rules: RuleSet) -> Result<Transcript, NotationError> {
        read(text, rules, &[])
    }

    /// The same, but where the file names no game and its cards do not fit the likely one, it takes
    /// the one that they do fit.
    pub fn guess(text: &str, likely: RuleSet) -> Result<Transcript, NotationError> {
        read(text, likely, RuleSet::ALL)
    }
}

fn read(text: &str, likely: RuleSet, others: &[RuleSet]) -> Result<Transcript, NotationError> {
    if text.len() > MOST_POSITION_BYTES {
        return Err(NotationError::new(say!(text_too_large)));
    }
    if text.contains('\0') {
        return Err(NotationError::new(say!(text_has_zero_bytes)));
    }
    let mut lines = Lines::read(text);
    if let Some(version) =
        find(&lines.fields, Label::Version).filter(|field| field.value != VERSION)
    {
        let found = quoted(&version.value);
        return Err(version.error(say!(other_version, found, ours = VERSION)));
    }
    lines.fault.take().map_or(Ok(()), Err)?;
    let rules = fitting_game(&lines, game_of(&lines.fields, likely)?, others)?;
    let fields = settled(&lines, &rules)?;
    let start = start_of(&fields, rules)?;
    let Some(field) = find(&fields, Label::Moves) else {
        return Ok(Transcript { start, moves: Vec::new() });
    };
    let (mut moves, suits) = (field.read(parse_named_moves)?, Suits::of(&rules, &fields));
    moves.iter_mut().flat_map(|named| &mut named.cards).for_each(|card| *card = suits.ours(*card));
    let transcript = Transcript { start, moves };
    transcript.resolved().map_err(|error| field.error(error.to_string()))?;
    Ok(transcript)
}

/// The fields, each of which names its place.
pub(super) fn settled(lines: &Lines, rules: &RuleSet) -> Result<Vec<Field>, NotationError> {
    let mut fields = lines.fields.clone();
    suits::add_only_suit(&mut fields, rules);
    fields.iter().try_for_each(check_marks)?;
    json::mark_face_down(&mut fields, rules);
    unlabelled::settle(fields, &lines.ruler, rules)
}

/// `likely`, unless the cards are better explained by another game that the text allows.
fn fitting_game(
    lines: &Lines,
    likely: RuleSet,
    others: &[RuleSet],
) -> Result<RuleSet, NotationError> {
    let laid_out = |rules: RuleSet| {
        let fields = settled(lines, &rules).ok()?;
        Some((start_of(&fields, rules).ok().filter(|it| it.deal().is_none())?.position(), fields))
    };
    let family = GameRecord::of(&likely).family().map(|game| game.rules);
    let games: Vec<RuleSet> = match find(&lines.fields, Label::Game) {
        // "Spider" over some cards does not say in how many suits.
        Some(named) if named.is_heading && likely.copies(crate::Suit::Clubs) > 0 => {
            family.filter(RuleSet::sends_suits_whole).collect()
        }
        Some(_) => Vec::new(),
        None => others.to_vec(),
    };
    if games.is_empty()
        || laid_out(likely).is_some_and(|(position, _)| position.unknown_cards() == 0)
    {
        return Ok(likely);
    }
    match &guess::best_fits(games.iter().copied(), &lines.fields, laid_out)[..] {
        [] => nearest_miss(lines, likely, &games).map_or(Ok(likely), Err),
        fits if fits.contains(&likely) => Ok(likely),
        &[only] => Ok(only),
        fits => {
            let titles = Vec::from_iter(fits.iter().map(|rules| rules.title())).join("; ");
            let cause = say!(several_games, titles, name = fits[0].name);
            Err(NotationError { games: fits.to_vec(), ..NotationError::new(cause) })
        }
    }
}

/// What is wrong with the cards as another game's, where they have its shape and not the likely one's.
fn nearest_miss(lines: &Lines, likely: RuleSet, games: &[RuleSet]) -> Option<NotationError> {
    let miss = |rules: &RuleSet| {
        let fields = settled(lines, rules)
            .ok()
            .filter(|it| find(it, Label::Pile(rules.piles.into())).is_some())?;
        let error = start_of(&fields, *rules).err().filter(|error| error.is_about_pack)?;
        Some(NotationError { cause: say!(read_as, game = rules, cause = error.cause), ..error })
    };
    let others = games.iter().filter(|_| guess::is_worth_trying(&lines.fields)).filter_map(miss);
    others.min_by_key(|error| error.cause.len()).filter(|_| miss(&likely).is_none())
}

/// A strange mark is named first, since it also upsets the count of the cards.
fn check_marks(field: &Field) -> Result<(), NotationError> {
    let list = if field.label.holds_cards() { read_cards(&field.value) } else { Vec::new() };
    let slips = list.into_iter().filter_map(Result::err);
    // A bracket's partner may be on the next line, and a row's wrong word is named with its pile.
    let mut slips = slips.filter(|slip| !matches!(slip, Slip::Unpaired(_)));
    let has_mark = slips.clone().any(|slip| !matches!(slip, Slip::NotACard(_)));
    match slips.next().filter(|_| has_mark) {
        Some(slip) => Err(field.blame(slip.into())),
        None => Ok(()),
    }
}

/// What is said outright comes before what a heading says.
fn find(fields: &[Field], label: Label) -> Option<&Field> {
    fields.iter().filter(|field| field.label == label).min_by_key(|field| field.is_heading)
}

pub(super) fn game_of(fields: &[Field], unless_named: RuleSet) -> Result<RuleSet, NotationError> {
    let named = find(fields, Label::Game);
    let rules = named.map_or(Ok(unless_named), |field| field.read(str::parse))?;
    let mut prose = fields.iter().filter(|field| field.label == Label::Title || field.is_heading);
    let doubt = prose.find_map(|field| Some((field, names::other_game_in(&field.value, rules)?)));
    match doubt.filter(|_| named.is_none_or(|field| field.is_heading)) {
        Some((title, other)) => Err(title.error(say!(game_in_doubt, other, name = rules.name))),
        None => Ok(rules),
    }
}

fn start_of(fields: &[Field], rules: RuleSet) -> Result<Start, NotationError> {
    let cards =
        fields.iter().find(|field| field.label.holds_cards() || field.label == Label::Redeals);
    // Over cards, "Deal 7" is only their title.
    let deal = find(fields, Label::Deal).filter(|deal| !deal.is_heading || cards.is_none());
    let line = deal.and_then(|deal| deal.line).unwrap_or_default();
    match (deal, cards) {
        (Some(deal), None) => {
            let number: DealNumber = deal.read(str::parse)?;
            let differs =
                |field: &&Field| field.label == Label::Deal && field.value.parse() != Ok(number);
            match fields.iter().find(differs) {
                Some(other) => Err(other.error(say!(another_deal, line))),
                None => Ok(Start::Deal(rules, number)),
            }
        }
        (None, Some(_)) => laying::lay_out(rules, fields).map(Start::Position),
        (Some(_), Some(cards)) => Err(cards.error(say!(deal_and_cards, line))),
        (None, None) => Err(NotationError::new(say!(no_position))),
    }
}
