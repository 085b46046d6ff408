//! All that decides how a network is trained, as a TOML file.

use std::iter;
use std::num::{NonZeroU32, NonZeroU64, NonZeroUsize};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use thieves_net::{Architecture, Weights};
use thieves_rules::RuleSet;
use thieves_solver::Setup;

use crate::files;
use crate::version::read_weights;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
struct Text {
    architecture: String,
    games: Vec<String>,
    start: Option<PathBuf>,
    seed: u32,
    deals: NonZeroU64,
    gate_nodes: Option<NonZeroU32>,
    play: Play,
    learn: Learn,
}

/// How self-play turns a deal into samples.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Play {
    /// The states that are expanded for a turn.
    pub lookahead: NonZeroUsize,
    /// The λ of TD(λ): how much a target takes from the turns after the next.
    pub lambda: f32,
    /// A lost game is worth up to this much, by how near it came.
    pub best_loss: f32,
    /// A game that is stuck is given an empty pile, up to so many times, at a cost to its result.
    /// That tells a near miss from a hopeless game.
    #[serde(default)]
    pub spare_piles: usize,
    /// One deal in so many is played with its face-down cards in view, so that one network serves
    /// the solver as well as the hints.
    pub face_up_every: Option<NonZeroU64>,
    /// Whether the start and the middle of a turn are samples too, beside its end.
    #[serde(default)]
    pub whole_turns: bool,
    /// Whether the luck of each card is taken off the targets before it.
    #[serde(default)]
    pub without_luck: bool,
    /// In a close game, the share of turns whose rival choices are played on with the same cards.
    #[serde(default)]
    pub rivals: f32,
    /// Whether most games end once a win is sure, since the rest is slow and teaches little.
    #[serde(default)]
    pub ends_when_sure: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Learn {
    /// The deals that are played with one set of weights.
    pub batch: NonZeroU64,
    /// The learning rate falls in a straight line from the one to the other.
    pub first_rate: f32,
    pub last_rate: f32,
    /// Samples are drawn from so many of the latest batches.
    #[serde(default = "one")]
    pub replay_batches: NonZeroUsize,
    /// How often a sample is learned from, on average.
    #[serde(default = "one")]
    pub reuse: NonZeroUsize,
}

impl Learn {
    /// `progress` runs from 0 to 1.
    pub fn rate(&self, progress: f32) -> f32 {
        self.first_rate + progress * (self.last_rate - self.first_rate)
    }
}

fn one() -> NonZeroUsize {
    NonZeroUsize::MIN
}

#[derive(Debug)]
pub struct Recipe {
    pub architecture: &'static Architecture,
    /// They take the deals in turn.
    pub games: Vec<RuleSet>,
    /// The weights to begin with, in place of random ones.
    pub start: Option<Weights>,
    pub seed: u32,
    pub deals: u64,
    /// For a network that serves the solver more than the hints: the gate's budget for a deal.
    pub gate_nodes: Option<NonZeroU32>,
    pub play: Play,
    pub learn: Learn,
}

impl Recipe {
    pub fn read(path: &Path) -> Result<Recipe> {
        let bytes = files::read(path)?;
        Recipe::parse(&bytes, path).with_context(|| format!("the recipe {}", path.display()))
    }

    fn parse(bytes: &[u8], path: &Path) -> Result<Recipe> {
        let Text { architecture, games, start, seed, deals, gate_nodes, play, learn } =
            toml::from_slice(bytes)?;
        for (name, value) in [
            ("lambda", play.lambda),
            ("rivals", play.rivals),
            ("best-loss", play.best_loss),
            ("first-rate", learn.first_rate),
            ("last-rate", learn.last_rate),
        ] {
            ensure!((0.0..=1.0).contains(&value), "{name} must be from 0 to 1");
        }
        let games: Vec<RuleSet> =
            games.iter().map(|name| name.parse()).collect::<Result<_, _>>()?;
        let of_games: Vec<_> =
            games.iter().map(|game| architecture_of(game, &architecture)).collect::<Result<_>>()?;
        let &architecture = of_games.first().context("it names no game")?;
        let bases: Vec<_> = iter::successors(Some(architecture), |it| it.extends).collect();
        let beside_recipe = |file: PathBuf| read_weights(&path.with_file_name(file), &bases);
        let start = start.map(beside_recipe).transpose()?;
        Ok(Recipe { architecture, games, start, seed, deals: deals.get(), gate_nodes, play, learn })
    }
}

/// An error if the game has no network of that architecture.
pub fn architecture_of(game: &RuleSet, name: &str) -> Result<&'static Architecture> {
    let known = Setup::shipped(game).architectures();
    known.iter().copied().find(|known| known.name == name).with_context(|| {
        let names: Vec<_> = known.iter().map(|known| known.name).collect();
        format!(
            "{} has no network of the architecture {name}, only {}",
            game.name,
            names.join(" and ")
        )
    })
}
