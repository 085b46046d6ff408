//! Trains a network from its recipe, in a folder from which it can go on after a kill.
//!
//! A batch of deals is played with frozen weights, and then learned from.

use std::collections::VecDeque;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use fastrand::Rng;
use thieves_net::Weights;

use crate::files::{self, Log};
use crate::learner::{Learner, LearnerState};
use crate::recipe::Recipe;
use crate::samples::{self, Group};
use crate::self_play::self_play;

/// Each seed has so many deals to itself, far from those on which anything is measured.
const DEALS_PER_SEED: u64 = 1_000_000_000;
/// How many times on the way a network is kept, and the share of games won is told.
const SNAPSHOTS: u64 = 20;
/// In learning from files, the rate falls after so many groups.
const GROUPS_PER_RATE: usize = 4096;

pub struct Training<'a> {
    recipe: &'a Recipe,
    folder: PathBuf,
    /// It ties the folder to the recipe, and keeps a second job out.
    log: Log,
    learner: Learner,
    /// The games won in each batch so far.
    wins: Vec<f64>,
    /// The samples of the latest batches, oldest first.
    replay: VecDeque<Vec<Group>>,
}

impl<'a> Training<'a> {
    /// Begins in a new folder, or goes on from its checkpoint.
    pub fn open(recipe: &'a Recipe, folder: &Path) -> Result<Training<'a>> {
        let Recipe { architecture, games, start, seed, deals, play, learn, gate_nodes: _ } = recipe;
        let (games, mut hasher) =
            (Vec::from_iter(games.iter().map(|game| game.name)), DefaultHasher::new());
        format!("{architecture} {games:?} {start:?} {seed} {deals} {play:?} {learn:?}")
            .hash(&mut hasher);
        let job = format!(
            "training {} by the recipe and features {:016x}",
            architecture.name,
            hasher.finish()
        );
        let mut training = Training {
            recipe,
            folder: folder.to_owned(),
            log: Log::open(&folder.join("training.log"), &job)?,
            learner: Learner::new(
                architecture,
                start.as_ref(),
                &mut Rng::with_seed((*seed).into()),
            ),
            wins: Vec::new(),
            replay: VecDeque::new(),
        };
        if training.checkpoint().exists() {
            training.resume()?;
        }
        Ok(training)
    }

    fn resume(&mut self) -> Result<()> {
        let path = self.checkpoint();
        (self.wins, self.learner.state) =
            postcard::from_bytes::<(_, LearnerState)>(&files::read(&path)?)
                .with_context(|| format!("{} is damaged", path.display()))?;
        for batch in self.done().saturating_sub(self.batches_kept())..self.done() {
            self.replay.push_back(samples::read(&self.samples(batch), self.recipe.architecture)?);
        }
        Ok(())
    }

    fn checkpoint(&self) -> PathBuf {
        self.folder.join("checkpoint")
    }

    fn samples(&self, batch: u64) -> PathBuf {
        self.folder.join(format!("samples/{batch}.samples"))
    }

    /// The batches before a new one that are learned from again with it.
    fn batches_kept(&self) -> u64 {
        self.recipe.learn.replay_batches.get() as u64 - 1
    }

    fn done(&self) -> u64 {
        self.wins.len() as u64
    }

    fn batches(&self) -> u64 {
        self.recipe.deals.div_ceil(self.recipe.learn.batch.get())
    }

    /// Plays one batch, learns from it and writes a checkpoint.
    pub fn step(&mut self) -> Result<()> {
        let (recipe, batch, size) = (self.recipe, self.done(), self.recipe.learn.batch.get());
        let first = DEALS_PER_SEED * (u64::from(recipe.seed) + 1) + batch * size;
        let played = self_play(recipe, &self.learner.weights(), first..first + size);
        if self.batches_kept() > 0 {
            samples::write(&self.samples(batch), recipe.architecture, &played.groups)?;
        }
        self.learn(played.groups, &mut Rng::with_seed(first));
        self.wins.push(played.wins);
        self.keep_snapshot()?;
        files::replace(
            &self.checkpoint(),
            postcard::to_stdvec(&(&self.wins, &self.learner.state))?,
        )?;
        if self.replay.len() as u64 > self.batches_kept() {
            self.replay.pop_front();
            if self.batches_kept() > 0 {
                fs::remove_file(self.samples(batch - self.batches_kept()))?;
            }
        }
        Ok(())
    }

    fn learn(&mut self, groups: Vec<Group>, dice: &mut Rng) {
        let (learn, new) = (&self.recipe.learn, groups.len());
        let progress = self.done() as f32 / self.batches() as f32;
        self.replay.push_back(groups);
        let mut drawn: Vec<&Group> = self.replay.iter().flatten().collect();
        dice.shuffle(&mut drawn);
        // While there are few samples they are reused less, or they would be learned by heart.
        drawn.truncate((drawn.len() / 4).clamp(new, learn.reuse.get() * new));
        self.learner.learn(&drawn, learn.rate(progress));
    }

    fn keep_snapshot(&mut self) -> Result<()> {
        let period = self.batches().div_ceil(SNAPSHOTS);
        if !self.done().is_multiple_of(period) && self.done() < self.batches() {
            return Ok(());
        }
        let deals = self.done() * self.recipe.learn.batch.get();
        files::replace(
            &self.folder.join(format!("snapshots/{deals}.net")),
            self.learner.weights().to_bytes(),
        )?;
        eprintln!("{}", self.summary());
        // A kill just before a checkpoint has this batch played twice.
        let is_logged = self.log.lines().last() == Some(&self.summary());
        self.log.append(if is_logged { Vec::new() } else { vec![self.summary()] })
    }

    /// The deals so far, and the share that self-play won in about the last twentieth of the run.
    pub fn summary(&self) -> String {
        let (size, period) = (self.recipe.learn.batch.get(), self.batches().div_ceil(SNAPSHOTS));
        let lately = &self.wins[self.done().saturating_sub(period) as usize..];
        let deals = lately.len() as u64 * size;
        let percent = 100.0 * lately.iter().sum::<f64>() / deals as f64;
        format!("{} deals played, and {percent:.1}% of the last {deals} won", self.done() * size)
    }

    /// Plays the rest of the recipe's deals, and writes `network.net`.
    pub fn finish(&mut self) -> Result<Weights> {
        while self.done() < self.batches() {
            self.step()?;
        }
        let weights = self.learner.weights();
        files::replace(&self.folder.join("network.net"), weights.to_bytes())?;
        Ok(weights)
    }
}

/// Learns from files of samples, as often as the recipe reuses a sample.
pub fn learn_from_files(recipe: &Recipe, paths: &[PathBuf]) -> Result<Weights> {
    let batches: Vec<_> =
        paths.iter().map(|path| samples::read(path, recipe.architecture)).collect::<Result<_>>()?;
    let (dice, learn) = (&mut Rng::with_seed(recipe.seed.into()), &recipe.learn);
    let (mut learner, mut order) =
        (Learner::new(recipe.architecture, recipe.start.as_ref(), dice), Vec::new());
    for _ in 0..learn.reuse.get() {
        let first = order.len();
        order.extend(batches.iter().flatten());
        dice.shuffle(&mut order[first..]);
    }
    let stages = order.chunks(GROUPS_PER_RATE);
    let count = stages.len();
    for (nth, groups) in stages.enumerate() {
        learner.learn(groups, learn.rate(nth as f32 / count as f32));
    }
    Ok(learner.weights())
}
