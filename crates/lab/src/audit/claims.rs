//! Reads the coach's sentences, and checks them by replaying plans through the rules.
//!
//! It shares no code with the coach's facts or words, so that a fault there cannot hide itself.

use thieves_rules::{Action, Card, Move, Place, Position, Suit};

/// A plan as played, up to any draw.
struct Played<'a> {
    start: &'a Position,
    end: Position,
    /// Played to its last move, past any draw.
    wins: bool,
    /// Each card that was carried, from where and to where, and whether that place was empty.
    carries: Vec<(Card, Place, Place, bool)>,
}

impl<'a> Played<'a> {
    fn of(start: &'a Position, plan: &[Move]) -> Played<'a> {
        let (mut end, mut carries) = (start.clone(), Vec::new());
        for &made in plan {
            let Ok(Action::Carry(lift, to)) = Action::of(&end, made) else { break };
            carries.push((lift.card(&end), lift.place(), to, to.cards(&end).is_empty()));
            let is_last = end.reveals(made);
            end.play(made).expect("a legal move");
            if is_last {
                break;
            }
        }
        let mut last = start.clone();
        let wins = plan.iter().all(|&made| last.play(made).is_ok()) && last.is_won();
        Played { start, end, wins, carries }
    }

    /// The piles of its start or its end, without the cards that lay face down at the start.
    fn seen<'b>(&'b self, at: &'b Position) -> impl Iterator<Item = &'b [Card]> {
        (0..at.rules().piles).map(move |pile| &at.pile(pile)[self.start.face_down(pile)..])
    }

    fn is_free(&self, at: &Position, card: Card) -> bool {
        self.seen(at).any(|pile| pile.last() == Some(&card))
    }

    fn lies_on(&self, at: &Position, card: Card, base: Card) -> bool {
        self.seen(at).any(|pile| pile.windows(2).any(|pair| pair == [base, card]))
    }

    fn sends_home(&self, card: Card, from: Option<u8>) -> bool {
        self.carries.iter().any(|&(moved, origin, to, _)| {
            moved == card
                && matches!((origin, to), (Place::Pile(_) | Place::Waste, Place::Foundation(_)))
                && from.is_none_or(|pile| origin == Place::Pile(pile))
        })
    }

    /// `None` for a clause that it does not know.
    fn bears_out(&self, clause: &str) -> Option<bool> {
        let (start, end) = (self.start, &self.end);
        let turns_up = |pile: u8| end.face_down(pile) < start.face_down(pile);
        let clause = clause.replace(',', "");
        Some(match clause.split(' ').collect::<Vec<_>>()[..] {
            ["wins", "the", "game"] => self.wins,
            ["finishes", "a", "suit", "of", name] => {
                let suit = Suit::ALL.into_iter().find(|suit| suit.name() == name)?;
                let [before, after] =
                    [start, end].map(|it| it.foundations(suit).iter().sum::<u8>());
                after >= before + 13
            }
            ["gives", "the", "foundation", "to", "the", "twin", twin, "in", "pile", number] => {
                self.sends_home(card(twin)?, Some(pile(number)?))
            }
            ["empties", "pile", number] => {
                !start.pile(pile(number)?).is_empty() && end.pile(pile(number)?).is_empty()
            }
            ["wins", "an", "empty", "pile", "back"] => {
                let fills = |&(.., to, was_empty): &(_, _, Place, bool)| {
                    was_empty && matches!(to, Place::Pile(_))
                };
                self.carries.iter().any(fills) && end.empty_piles() >= start.empty_piles()
            }
            ["leaves", "you", number, "empty", "pile" | "piles"] => {
                end.empty_piles() >= count(number)?
            }
            ["turns", "up", "a", "card", "in", "pile", number] => turns_up(pile(number)?),
            ["digs", "in", "pile", number, "with", "only", hidden, "face", "down"] => {
                turns_up(pile(number)?) && start.face_down(pile(number)?) == count(hidden)?
            }
            ["gets", "the", name, ref more @ .., "out", "of", "the", "waste"] => {
                let others = more.get(1).map_or(Some(0), |number| count(number))?;
                let gone = &start.waste()[end.waste().len()..];
                gone.contains(&card(name)?) && gone.len() > others
            }
            ["joins", "the", name, "to", "the", base] => {
                let (name, base) = (card(name)?, card(base)?);
                self.lies_on(end, name, base)
                    && !self.lies_on(start, name, base)
                    && name.suit() == base.suit()
            }
            ["keeps", "the", name, "on", "the", base] => {
                let (name, base) = (card(name)?, card(base)?);
                self.lies_on(end, name, base) && self.lies_on(start, name, base)
            }
            ["gets", "the", name, "home"] => self.sends_home(card(name)?, None),
            ["keeps", "the", "foundation", "for", "the", "twin", name] => [start, end]
                .iter()
                .all(|it| card(name).and_then(|name| it.foundation_for(name)).is_some()),
            ["leaves", "the", name, "free", ref purpose @ ..] => {
                let name = card(name)?;
                let takes = purpose
                    .last()
                    .map_or(Some(true), |it| Some(start.rules().builds(card(it)?, name)))?;
                takes && self.is_free(start, name) && self.is_free(end, name)
            }
            ["frees", "the", name] => {
                !self.is_free(start, card(name)?) && self.is_free(end, card(name)?)
            }
            _ => return None,
        })
    }
}

fn card(symbol: &str) -> Option<Card> {
    let letters = [("10", "T"), ("♣", "C"), ("♠", "S"), ("♥", "H"), ("♦", "D")];
    letters.iter().fold(symbol.to_owned(), |text, (from, to)| text.replace(from, to)).parse().ok()
}

fn pile(number: &str) -> Option<u8> {
    number.parse::<u8>().ok()?.checked_sub(1)
}

fn count(word: &str) -> Option<usize> {
    let words = ["an", "one", "two", "three", "four", "five", "six", "seven", "eight"];
    words.iter().position(|&it| it == word).map(|nth| nth.max(1)).or(word.parse().ok())
}

fn tells_apart(
    start: &Position,
    clause: &str,
    better: &[Move],
    other: &[Move],
) -> Result<(), String> {
    match [better, other].map(|plan| Played::of(start, plan).bears_out(clause)) {
        [Some(true), Some(false)] => Ok(()),
        [Some(true), Some(true)] => Err(format!("\"{clause}\" is true of both plans")),
        [Some(false), _] => Err(format!("\"{clause}\" is false")),
        _ => Err(format!("\"{clause}\" cannot be checked")),
    }
}

/// Of a decision's reason. Says whether it states a fact.
pub fn check_reason(
    start: &Position,
    reason: &str,
    better: &[Move],
    played: &[Move],
) -> Result<bool, String> {
    let Some((_, claim)) = reason.split_once(". That ") else { return Ok(false) };
    let (clause, moves) = timed(claim.trim_end_matches('.'));
    let so_far = moves.and_then(|moves| better.get(..moves)).ok_or("it counts too many moves")?;
    tells_apart(start, clause, so_far, played)?;
    tells_apart(start, clause, better, played).and(Ok(true))
}

/// A clause without its "in three moves", and that number.
fn timed(claim: &str) -> (&str, Option<usize>) {
    let timed = claim.strip_suffix(" moves").and_then(|rest| rest.rsplit_once(" in "));
    timed.map_or((claim, Some(1)), |(clause, moves)| (clause, count(moves)))
}

/// Of a hint's reason, where `plan` is what the hints then did. Says whether it states a fact.
pub fn check_hint(start: &Position, reason: &str, plan: &[Move]) -> Result<bool, String> {
    if let Some((_, tempted)) = reason.split_once(": unlike ") {
        let hasty = start.hasty_move().ok_or("no move tempts")?;
        let clause = tempted.split_once(", it ").map_or(tempted, |(_, clause)| clause);
        return tells_apart(start, clause, &[], &[hasty]).and(Ok(true));
    }
    let (clause, moves) = timed(reason);
    let so_far =
        moves.and_then(|moves| plan.get(..moves)).ok_or("it counts on moves that were not made")?;
    match Played::of(start, so_far).bears_out(clause) {
        None if clause == reason => Ok(false),
        _ => tells_apart(start, clause, so_far, &[]).and(Ok(true)),
    }
}

#[test]
fn a_claim_that_is_false_or_true_of_both_plans_is_caught() {
    let start = "deal: 2".parse::<thieves_rules::Replay>().unwrap().end().unwrap();
    let check = |clause: &str, played: &str| {
        let [better, played] =
            ["2-1 2-f s", played].map(|it| thieves_rules::parse_moves(it).unwrap());
        check_reason(&start, &format!("Better: it. That {clause}."), &better, &played)
    };
    assert_eq!(check("gets the A♦ home in two moves", "s"), Ok(true));
    assert!(check("gets the A♦ home", "s").unwrap_err().contains("false"));
    assert!(check("gets the A♦ home in two moves", "2-1 2-f").unwrap_err().contains("both"));
    assert!(check("empties pile 2", "s").unwrap_err().contains("false"));
    assert!(check("is nice", "s").unwrap_err().contains("cannot be checked"));
}
