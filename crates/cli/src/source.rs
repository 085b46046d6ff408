//! The arguments that name a position: a file, standard input or a deal, and moves to play on.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use thieves_rules::{DealNumber, Position, Replay, RuleSet, Start, Transcript, parse_named_moves};

use crate::decoding::decoded;
use crate::failure::Failure;

const MOST_BYTES: u64 = thieves_rules::MOST_POSITION_BYTES as u64;

#[derive(clap::Args)]
pub struct Source {
    /// A position, game or Solvitaire file, or - for standard input
    #[arg(required_unless_present = "deal", conflicts_with = "deal")]
    file: Option<PathBuf>,
    /// A deal number, in place of a file
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    deal: Option<DealNumber>,
    #[arg(long, value_name = "NAME", help = game_help("The game of --deal, or of a file that names none (forty-thieves by default)"))]
    game: Option<RuleSet>,
    /// Moves to play first: s turns a card, 3-7 moves one between piles, w is the waste, f is home, s=7H names an unknown card
    #[arg(long)]
    moves: Option<String>,
}

pub fn game_help(purpose: &str) -> String {
    let names: Vec<_> = RuleSet::ALL.iter().map(|rules| rules.name).collect();
    format!("{purpose}: {}", names.join(", "))
}

pub struct Loaded {
    pub position: Position,
    /// With the moves that led here: the file's and those of `--moves`.
    pub game: Replay,
}

impl Source {
    pub fn load(&self) -> Result<Loaded, Failure> {
        let mut game = match (&self.file, self.deal) {
            (Some(path), _) => read(path, self.game)?,
            (None, deal) => {
                let rules = self.game.unwrap_or(RuleSet::FORTY_THIEVES);
                Transcript {
                    start: Start::Deal(rules, deal.expect("clap asks for one")),
                    moves: vec![],
                }
            }
        };
        let end = |game: &Replay| game.end().expect("it was checked");
        let bad_moves = |cause: String| Failure::BadInput(format!("--moves: {cause}"));
        let typed = self.moves.as_deref().unwrap_or_default();
        // `--moves` is replayed apart from the file's moves, so that errors count from its first.
        let more = Transcript {
            start: Start::Position(end(&game.resolved().expect("a parsed game is legal"))),
            moves: parse_named_moves(typed).map_err(|error| bad_moves(error.to_string()))?,
        };
        more.resolved().map_err(|error| bad_moves(error.to_string()))?;
        game.moves.extend(more.moves);
        let game = game.resolved().expect("both parts were checked");
        Ok(Loaded { position: end(&game), game })
    }
}

pub fn name_of(path: &Path) -> String {
    if path == Path::new("-") { "standard input".to_owned() } else { path.display().to_string() }
}

fn read(path: &Path, rules: Option<RuleSet>) -> Result<Transcript, Failure> {
    let (is_stdin, name) = (path == Path::new("-"), name_of(path));
    let refuse = |cause: String| Failure::BadInput(format!("{name}: {cause}"));
    let mut bytes = Vec::new();
    let mut fill = |reader: &mut dyn Read| reader.take(MOST_BYTES + 1).read_to_end(&mut bytes);
    let filled = if is_stdin {
        fill(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut f| fill(&mut f))
    };
    filled.map_err(|error| match name.parse::<DealNumber>() {
        Ok(number) => refuse(format!("{error}; for the deal of that number, use --deal {number}")),
        Err(_) => refuse(error.to_string()),
    })?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(refuse("it is over 1 MiB, too large to be a position".to_owned()));
    }
    let text = io::read_to_string(decoded(&bytes[..]))?;
    let game = match rules {
        Some(rules) => Transcript::read_as(&text, rules),
        None => Transcript::guess(&text, RuleSet::FORTY_THIEVES),
    };
    game.map_err(|error| refuse(error.to_string()))
}
