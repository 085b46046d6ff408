//! What a network is made of: its shape, and the features that its rows stand for.

use std::fmt;
use std::ops::Range;

use crate::shape::Shape;

/// A feature's rows come in *families* of so many: one for each rank, or each size of a count.
pub const FAMILY_ROWS: usize = 14;

/// One thing that a network is told.
#[derive(Debug, PartialEq, Eq)]
pub struct Feature {
    pub name: &'static str,
    pub families: usize,
    /// Whether the neighbouring rows of a family mean nearly the same, as ranks and counts do.
    /// Training then carries what it learns of one over to the others.
    pub is_ordered: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Architecture {
    pub name: &'static str,
    pub shape: Shape,
    /// An architecture whose features come before this one's own.
    pub extends: Option<&'static Architecture>,
    pub own_features: &'static [Feature],
}

impl Architecture {
    /// How many families of rows it has in all.
    pub const fn families(&self) -> usize {
        let (mut families, mut nth) = (Architecture::inherited_families(self.extends), 0);
        while nth < self.own_features.len() {
            families += self.own_features[nth].families;
            nth += 1;
        }
        families
    }

    /// The number of an architecture's first own family, given what it extends.
    pub const fn inherited_families(extends: Option<&Architecture>) -> usize {
        match extends {
            Some(base) => base.families(),
            None => 0,
        }
    }

    pub const fn rows(&self) -> usize {
        self.families() * FAMILY_ROWS
    }

    /// Every feature in order, with its rows.
    pub fn features(&self) -> Vec<(&'static Feature, Range<usize>)> {
        let mut features = self.extends.map_or(Vec::new(), Architecture::features);
        for feature in self.own_features {
            let first = features.last().map_or(0, |(_, rows)| rows.end);
            features.push((feature, first..first + feature.families * FAMILY_ROWS));
        }
        features
    }
}

/// As a file's header names it, in three lines.
impl fmt::Display for Architecture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "architecture: {}\nshape: {}\nfeatures:", self.name, self.shape)?;
        self.features().iter().try_for_each(|(it, _)| write!(f, " {}*{}", it.name, it.families))
    }
}

/// Declares an [`Architecture`], and for each feature a constant: the number of its first family.
///
/// ```
/// use thieves_net::{Shape, architecture};
///
/// architecture! {
///     const TOY = ("toy", Shape::Shallow { scale: 64 }, extends: None);
///     /// A card's rank, by whether it is free.
///     CARD: 2,
///     PAIR: 3 unordered,
/// }
/// assert_eq!((CARD, PAIR, TOY.families()), (0, 2, 5));
/// ```
#[macro_export]
macro_rules! architecture {
    (
        $(#[$about:meta])*
        $visibility:vis const $constant:ident = ($name:literal, $shape:expr, extends: $base:expr);
        $($(#[$doc:meta])* $shown:vis $feature:ident: $families:literal $($unordered:ident)?,)+
    ) => {
        $(#[$about])*
        $visibility const $constant: $crate::Architecture = $crate::Architecture {
            name: $name,
            shape: $shape,
            extends: $base,
            own_features: &[$($crate::Feature {
                name: stringify!($feature),
                families: $families,
                is_ordered: $crate::architecture!(@is_ordered $($unordered)?),
            }),+],
        };
        $crate::architecture! {
            @number $crate::Architecture::inherited_families($base);
            $($(#[$doc])* $shown $feature: $families,)+
        }
    };
    (@is_ordered) => { true };
    (@is_ordered unordered) => { false };
    (@number $first:expr;) => {};
    (@number $first:expr; $(#[$doc:meta])* $shown:vis $feature:ident: $families:literal, $($rest:tt)*) => {
        $(#[$doc])*
        $shown const $feature: usize = $first;
        $crate::architecture! { @number $feature + $families; $($rest)* }
    };
}
