//! What self-play hands to the learner, and the files that hold it.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use thieves_net::{Architecture, EVERY_PART};

use crate::files;

/// Room for each part and for `EVERY_PART`, in a power of two.
const PART_CODES: usize = 8;

/// A position's features, and the chance of a win that the network should give it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    /// Each is a row times [`PART_CODES`], plus a part.
    inputs: Vec<u16>,
    pub target: f32,
}

/// One sample, or several that were choices in the same turn.
pub type Group = Vec<Sample>;

impl Sample {
    /// `features` calls what it is handed with each part and row.
    pub fn new(target: f32, features: impl FnOnce(&mut dyn FnMut(usize, usize))) -> Sample {
        let mut inputs = Vec::with_capacity(512);
        features(&mut |part, row| {
            inputs.push((PART_CODES * row + part).try_into().expect("few rows"))
        });
        inputs.shrink_to_fit();
        Sample { inputs, target }
    }

    /// Each as a part and a row.
    #[inline(always)]
    pub fn features(&self) -> impl Iterator<Item = (usize, usize)> {
        self.inputs
            .iter()
            .map(|&input| (usize::from(input) % PART_CODES, usize::from(input) / PART_CODES))
    }
}

/// A row's number means something only in its architecture, so the file begins by naming that.
fn header(architecture: &Architecture) -> Vec<u8> {
    format!("thieves samples 2\n{architecture}\n\n").into_bytes()
}

pub fn write(path: &Path, architecture: &Architecture, groups: &[Group]) -> Result<()> {
    files::replace(path, postcard::to_extend(groups, header(architecture))?)
}

pub fn read(path: &Path, architecture: &Architecture) -> Result<Vec<Group>> {
    let (bytes, shown) = (files::read(path)?, path.display());
    let body = bytes.strip_prefix(&header(architecture)[..]).with_context(|| {
        format!(
            "{shown} does not hold samples with this build's features for {}",
            architecture.name
        )
    })?;
    let groups: Vec<Group> =
        postcard::from_bytes(body).with_context(|| format!("{shown} is damaged"))?;
    let rows = architecture.rows();
    let is_sound = |sample: &Sample| {
        sample.target.is_finite()
            && sample.features().all(|(part, row)| part <= EVERY_PART && row < rows)
    };
    ensure!(groups.iter().flatten().all(is_sound), "{shown} is damaged");
    Ok(groups)
}
