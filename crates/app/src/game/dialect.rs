//! A typed position in the player's language, put into the English that the grammar reads, and back.

use thieves_rules::{Card, Draw, Position, Rank, RuleSet, Suit, is_suit_symbol, quoted};
use thieves_words::{capitalised, say};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Each local word with its English.
struct Dictionary(Vec<(&'static str, &'static str)>);

/// Every line keeps its number.
pub fn in_english(text: &str) -> String {
    let dictionary = Dictionary::in_use();
    if dictionary.0.is_empty() {
        return text.to_owned();
    }
    let titles =
        Vec::from_iter(RuleSet::ALL.iter().map(|rules| (folded(&rules.title()), rules.name)));
    let line = |line: &str| {
        let (label, value) = line.split_at(line.find(':').map_or(0, |colon| colon + 1));
        let (label, wanted) = (dictionary.translate(label), folded(value));
        // A title that the grammar knows may mean less than its name, as "Spider" does.
        match titles.iter().find(|(title, name)| *title == wanted && title != name) {
            Some((_, name)) => format!("{label}{name}\n"),
            None if label.trim_end_matches([' ', ':']) == "game" => label + value,
            None => dictionary.translate(&line.replace("n°", "#")),
        }
    };
    text.split_inclusive('\n').map(line).collect()
}

/// As a player would type it.
pub fn in_own_words(position: &Position) -> String {
    let (dictionary, english) = (Dictionary::in_use(), position.to_string());
    if dictionary.0.is_empty() {
        return english;
    }
    let word = |word: &str| {
        let code = word.trim_matches(['<', '>']);

        Card::from_code(code)
            .map_or(word.to_owned(), |card| word.replace(code, &say!(card_sign, card)))
    };
    let line = |(label, value): (&str, &str)| match label {
        "game" => game_line(*position.rules()),
        "redeals" if position.rules().draw == Draw::Shift => {
            format!("{}:{value}", say!(shifts_label))
        }
        _ => format!(
            "{}:{}",
            dictionary.label(label),
            Vec::from_iter(value.split(' ').map(word)).join(" ")
        ),
    };
    Vec::from_iter(english.lines().filter_map(|it| it.split_once(':')).map(line)).join("\n")
}

/// "Jeu: Joséphine".
pub fn game_line(rules: RuleSet) -> String {
    format!("{}: {}", Dictionary::in_use().label("game"), rules.title())
}

/// A fault that was found in the English, quoting the player's own line or word.
pub fn as_typed(fault: String, text: &str) -> String {
    let (dictionary, english) = (Dictionary::in_use(), in_english(text));
    let lines = text.lines().map(str::trim).zip(english.lines().map(str::trim));
    let words = text.split(|it: char| !it.is_alphabetic());
    let words = words.filter_map(|word| Some((word, dictionary.english(&word.to_lowercase())?)));
    let mut quotes = lines.chain(words).map(|(typed, english)| (typed, quoted(english)));
    match quotes.find(|(_, quote)| fault.contains(quote)) {
        Some((typed, quote)) => fault.replace(&quote, &quoted(typed)),
        None => fault,
    }
}

/// In small letters, and with no accents.
pub fn unaccented(text: &str) -> String {
    let small = text.to_lowercase().replace('ß', "ss");
    small.nfd().filter(|&letter| !is_combining_mark(letter)).collect()
}

/// Its letters and digits, however their accents are typed.
fn folded(title: &str) -> String {
    let plain = unaccented(title).replace(|it: char| !it.is_ascii_alphanumeric(), "");
    ["ae", "oe", "ue"].iter().fold(plain, |plain, umlaut| plain.replace(umlaut, &umlaut[..1]))
}

impl Dictionary {
    fn in_use() -> Dictionary {
        Dictionary(
            say!(typed_words).split_whitespace().filter_map(|pair| pair.split_once('=')).collect(),
        )
    }

    fn english(&self, word: &str) -> Option<&'static str> {
        self.0.iter().find(|(local, _)| *local == word).map(|&(_, english)| english)
    }

    fn label(&self, english: &str) -> String {
        capitalised(self.0.iter().find(|pair| pair.1 == english).map_or(english, |pair| pair.0))
    }

    fn translate(&self, mut rest: &str) -> String {
        // Half a card that waits for its other half: `Some(true)` for a suit, as in "Pik As".
        let (mut english, mut waiting) = (String::new(), None);
        while let Some(first) = rest.chars().next() {
            let length = rest.find(|it: char| !it.is_alphanumeric()).unwrap_or(rest.len());
            let (word, after) = rest.split_at(length.max(first.len_utf8()));
            let is_beside_suit = waiting == Some(true) || self.begins_with_suit(after);
            let translated = self.word(word, is_beside_suit).unwrap_or(word.to_owned());
            waiting = match (&*translated, waiting) {
                (" " | "-" | "of", _) => waiting,
                (word, None) if is_suit(word) => Some(true),
                (word, None) if is_rank(word) => Some(false),
                _ => None,
            };
            english += &translated;
            rest = after;
        }
        english
    }

    fn word(&self, word: &str, is_beside_suit: bool) -> Option<String> {
        // "AS" is a card, unless a suit beside it makes it an ace.
        if Card::from_code(&word.to_uppercase()).is_some() && !is_beside_suit {
            return None;
        }
        let lowered = word.to_lowercase();
        // As in "Herzdame".
        let joined =
            self.0.iter().filter(|(_, english)| is_suit(english)).find_map(|(local, suit)| {
                Some(format!("{suit}-{}", self.english(lowered.strip_prefix(local)?)?))
            });
        self.english(&lowered).map(str::to_owned).or(joined).or_else(|| court(word, is_beside_suit))
    }

    /// As "♠", " pique" and " de pique" do.
    fn begins_with_suit(&self, text: &str) -> bool {
        let next = text
            .strip_prefix(' ')
            .and_then(|rest| rest.split(|it: char| !it.is_alphabetic()).next());
        let next = next.and_then(|next| self.english(&next.to_lowercase()));
        text.starts_with(is_suit_symbol) || next.is_some_and(|next| next == "of" || is_suit(next))
    }
}

fn is_suit(word: &str) -> bool {
    word.starts_with(is_suit_symbol) || Suit::ALL.iter().any(|suit| suit.name() == word)
}

fn is_rank(word: &str) -> bool {
    word == "10"
        || Rank::all().any(|rank| {
            rank.name() == word || word.eq_ignore_ascii_case(&rank.letter().to_string())
        })
}

/// A court's local letter, with a suit that cannot be mistaken: a symbol, a name, or S, H or D. C may be
/// meant for cœur or carreau, and a lone D may be the suit.
fn court(word: &str, is_beside_suit: bool) -> Option<String> {
    let mut letters = word.chars().map(|letter| letter.to_ascii_uppercase());
    let letter = letters.next()?;
    let (_, english) =
        say!(court_letters).chars().zip("JQK".chars()).find(|&(local, _)| local == letter)?;
    let is_clear = match (letters.next(), letters.next()) {
        (None, _) => is_beside_suit,
        (Some(suit), None) => "SHD".contains(suit),
        _ => false,
    };
    is_clear.then(|| format!("{english}{}", &word[letter.len_utf8()..]))
}
