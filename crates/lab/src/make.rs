//! From a recipe to all that a new network needs in order to ship. Each stage resumes by itself.

use std::path::{Path, PathBuf};

use anyhow::Result;
use thieves_rules::RuleSet;
use thieves_solver::Setup;

use crate::calibration::{CalibrationOptions, calibrate};
use crate::files;
use crate::gate::{GateOptions, gate};
use crate::grading::{GradingOptions, grade, lost_dailies};
use crate::recipe::{Recipe, architecture_of};
use crate::training::Training;

#[derive(clap::Args)]
pub struct Make {
    recipe: PathBuf,
    folder: PathBuf,
    /// The game to gate, calibrate and grade [default: the recipe's first]
    #[arg(long)]
    game: Option<RuleSet>,
    /// Calibrate and grade even if the gate refuses the network
    #[arg(long)]
    keep_going: bool,
    #[command(flatten)]
    gate: GateOptions,
    #[command(flatten)]
    calibration: CalibrationOptions,
    #[command(flatten)]
    grading: GradingOptions,
}

/// What each stage found, on the screen and in a file.
struct Findings {
    path: PathBuf,
    text: String,
}

impl Findings {
    fn add(&mut self, stage: &str, finding: impl std::fmt::Display) -> Result<()> {
        println!("{stage}: {finding}");
        self.text += &format!("{stage}: {finding}\n");
        files::replace(&self.path, &self.text)
    }
}

impl Make {
    /// Says whether the network is fit to ship.
    pub fn run(&self) -> Result<bool> {
        let (recipe, folder): (_, &Path) = (Recipe::read(&self.recipe)?, &self.folder);
        let game = self.game.unwrap_or(recipe.games[0]);
        architecture_of(&game, recipe.architecture.name)?;
        let file = |ending: &str| folder.join(format!("{}.{ending}", game.name));
        let mut findings = Findings { path: file("result.txt"), text: String::new() };

        let (shipped, mut training) = (Setup::shipped(&game), Training::open(&recipe, folder)?);
        let mut new = shipped.clone();
        new.set_weights(&training.finish()?);
        findings.add("training", training.summary())?;

        let options = GateOptions { nodes: self.gate.nodes.or(recipe.gate_nodes), ..self.gate };
        let decision = gate(&shipped, &new, options, &file("gate.log"))?;
        findings.add("gate", &decision)?;
        if !decision.has_passed && !self.keep_going {
            return Ok(false);
        }

        match calibrate(&new, self.calibration, folder)? {
            Some(report) => findings.add("calibration", report)?,
            None => findings.add("calibration", "none, since nothing is hidden")?,
        }
        findings.add("grades", grade(&new, self.grading, folder)?)?;
        let lost = lost_dailies(&new, 1);
        lost.iter().try_for_each(|line| findings.add("dailies", line))?;
        Ok(decision.has_passed && lost.is_empty())
    }
}
