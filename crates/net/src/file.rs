//! A network's file: a header of text, a blank line, and the weights.
//!
//! ```text
//! thieves network 1
//! architecture: castle
//! shape: shallow 32, scale 256
//! features: WAIT*7 RANK*15 LENGTH*2 GAPS*1 HOME*2
//! ```
//!
//! Each feature has its count of families. Their rows follow in that order, with a signed byte for
//! each weight, and then the head, in little-endian floats of four bytes.

use std::sync::Arc;

use thiserror::Error;

use crate::accumulator::StoredRow;
use crate::architecture::Architecture;
use crate::deep::{DeepNetwork, Head};
use crate::odds::{LOGIT, Score};
use crate::shallow::Network;
use crate::shape::Shape;

const FIRST_LINE: &str = "thieves network 1";

/// Why a file is refused.
#[derive(Debug, Error, PartialEq, Eq)]
pub enum FileError {
    #[error("it is no network: its first line should be \"{FIRST_LINE}\"")]
    NotANetwork,
    #[error("its header has no readable \"{0}\" line")]
    BadLine(&'static str),
    #[error("it is a network for {found}, and one for {wanted} is needed")]
    OtherArchitecture { found: String, wanted: &'static str },
    #[error("its shape is \"{found}\", and \"{wanted}\" is needed")]
    OtherShape { found: String, wanted: Shape },
    #[error("it has a feature {0}, which this build does not compute")]
    UnknownFeature(String),
    #[error("its feature {name} has {found} families of rows, and this build's has {wanted}")]
    OtherSize { name: &'static str, found: usize, wanted: usize },
    #[error("it has {found} bytes of weights, and its header calls for {wanted}")]
    OtherLength { found: usize, wanted: usize },
    #[error("a weight of its head is not a finite number")]
    NotFinite,
}

/// A network's weights, as a file stores them.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    architecture: &'static Architecture,
    rows: Vec<i8>,
    head: Vec<f32>,
}

/// The whole number that a stored byte stands for. Most of a deep network's weights are small, so
/// its steps widen as the byte grows.
fn widened(shape: Shape, byte: i8) -> i16 {
    let byte = i16::from(byte);
    match shape {
        Shape::Shallow { .. } => byte,
        Shape::Deep => byte + byte * byte.abs() / 36,
    }
}

impl Weights {
    /// Reads a file for the first of these architectures that it names.
    ///
    /// A feature that the file lacks gets weights of zero. So while a new feature is tried, an
    /// older network plays just as it did, and the two can be compared in one build.
    pub fn read(bytes: &[u8], wanted: &[&'static Architecture]) -> Result<Weights, FileError> {
        let mut lines = bytes.splitn(6, |&byte| byte == b'\n');
        lines.next().filter(|&line| line == FIRST_LINE.as_bytes()).ok_or(FileError::NotANetwork)?;
        let mut field = |key: &'static str| {
            let line = lines.next().and_then(|line| str::from_utf8(line).ok());
            line.and_then(|line| line.strip_prefix(key)?.strip_prefix(": "))
                .ok_or(FileError::BadLine(key))
        };
        let (name, shape, features) = (field("architecture")?, field("shape")?, field("features")?);
        let Some(&architecture) = wanted.iter().find(|wanted| wanted.name == name) else {
            return Err(FileError::OtherArchitecture {
                found: name.into(),
                wanted: wanted[0].name,
            });
        };
        if shape != architecture.shape.to_string() {
            return Err(FileError::OtherShape { found: shape.into(), wanted: architecture.shape });
        }
        lines.next().filter(|line| line.is_empty()).ok_or(FileError::BadLine("blank"))?;
        Weights::read_body(lines.next().unwrap_or_default(), architecture, features)
    }

    fn read_body(
        body: &[u8],
        architecture: &'static Architecture,
        features: &str,
    ) -> Result<Weights, FileError> {
        let (known, units) = (architecture.features(), architecture.shape.units());
        // Where each of the file's rows belongs.
        let mut places = Vec::new();
        for feature in features.split(' ') {
            let sized =
                feature.split_once('*').and_then(|(name, size)| Some((name, size.parse().ok()?)));
            let (name, found) = sized.ok_or(FileError::BadLine("features"))?;
            let Some((feature, rows)) = known.iter().find(|(feature, _)| feature.name == name)
            else {
                return Err(FileError::UnknownFeature(name.into()));
            };
            if found != feature.families {
                let (name, wanted) = (feature.name, feature.families);
                return Err(FileError::OtherSize { name, found, wanted });
            }
            places.extend(rows.clone());
        }
        let wanted = places.len() * units + 4 * architecture.shape.head_weights();
        if body.len() != wanted {
            return Err(FileError::OtherLength { found: body.len(), wanted });
        }
        let (stored_rows, head) = body.split_at(places.len() * units);
        let mut rows = vec![0; architecture.rows() * units];
        for (place, stored) in places.into_iter().zip(stored_rows.chunks(units)) {
            rows[place * units..].iter_mut().zip(stored).for_each(|(to, &byte)| *to = byte as i8);
        }
        let head: Vec<f32> =
            head.as_chunks().0.iter().map(|&four| f32::from_le_bytes(four)).collect();
        if !head.iter().all(|weight| weight.is_finite()) {
            return Err(FileError::NotFinite);
        }
        Ok(Weights { architecture, rows, head })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = format!("{FIRST_LINE}\n{}\n\n", self.architecture).into_bytes();
        bytes.extend(self.rows.iter().map(|&weight| weight as u8));
        bytes.extend(self.head.iter().flat_map(|weight| weight.to_le_bytes()));
        bytes
    }

    /// The nearest to these real weights that a file can hold. `rows` has one row after another.
    pub fn rounded(architecture: &'static Architecture, rows: &[f32], head: &[f32]) -> Weights {
        let shape = architecture.shape;
        assert_eq!(
            (rows.len(), head.len()),
            (architecture.rows() * shape.units(), shape.head_weights())
        );
        let real = |byte| f32::from(widened(shape, byte)) / f32::from(shape.scale());
        let midpoints: Vec<f32> =
            (0..i8::MAX).map(|byte| real(byte).midpoint(real(byte + 1))).collect();
        let nearest = |&weight: &f32| {
            let size = midpoints.partition_point(|&point| point < weight.abs()) as i8;
            if weight < 0.0 { -size } else { size }
        };
        let head = match shape {
            Shape::Shallow { .. } => head.iter().map(nearest).map(real).collect(),
            Shape::Deep => head.to_vec(),
        };
        Weights { architecture, rows: rows.iter().map(nearest).collect(), head }
    }

    pub fn architecture(&self) -> &'static Architecture {
        self.architecture
    }

    /// The first layer's real weights, one row after another.
    pub fn real_rows(&self) -> Vec<f32> {
        let shape = self.architecture.shape;
        self.rows
            .iter()
            .map(|&byte| f32::from(widened(shape, byte)) / f32::from(shape.scale()))
            .collect()
    }

    pub fn head(&self) -> &[f32] {
        &self.head
    }

    fn whole_rows<const UNITS: usize>(&self, shape: Shape) -> Arc<[StoredRow<UNITS>]> {
        let widen = |row: &[i8; UNITS]| StoredRow(row.map(|byte| widened(shape, byte)));
        self.rows.as_chunks().0.iter().map(widen).collect()
    }

    /// `None` if the weights are of the other shape.
    pub fn shallow(&self) -> Option<Network> {
        let shape @ Shape::Shallow { scale } = self.architecture.shape else { return None };
        Some(Network {
            architecture: self.architecture,
            rows: self.whole_rows(shape),
            output: std::array::from_fn(|unit| (self.head[unit] * f32::from(scale)) as i16),
            divisor: Score::from(scale).pow(2) / LOGIT,
        })
    }

    /// `None` if the weights are of the other shape.
    pub fn deep(&self) -> Option<DeepNetwork> {
        (self.architecture.shape == Shape::Deep).then(|| DeepNetwork {
            architecture: self.architecture,
            rows: self.whole_rows(Shape::Deep),
            head: Arc::new(Head::new(self.head.iter().copied())),
        })
    }
}
