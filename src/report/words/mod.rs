//! Everything that outplay says, in English and Korean.

/// Declares phrases as methods of [`Lang`]. One without both languages does not compile.
macro_rules! phrases {
    ($($name:ident($($argument:ident: $kind:ty),* $(,)?) { en: $en:literal, ko: $ko:literal $(,)? })*) => {
        impl $crate::report::words::Lang {
            $(pub fn $name(self, $($argument: $kind),*) -> String {
                match self {
                    Self::En => format!($en),
                    Self::Ko => format!($ko),
                }
            })*
        }
    };
}

/// Declares a table of the browser app's labels. The app fills in any `{name}`.
macro_rules! labels {
    ($($name:ident { en: $en:literal, ko: $ko:literal $(,)? })*) => {
        pub const LABELS: &[$crate::report::words::Label] =
            &[$($crate::report::words::Label { name: stringify!($name), en: $en, ko: $ko }),*];
    };
}

pub mod app;
mod app_check;
mod app_equilibrium;
mod app_field;
mod app_forms;
mod app_solve;
mod archery;
mod cases;
mod check;
mod check_coverage;
mod check_faults;
mod check_mistakes;
mod common;
mod equilibrium;
mod field;
mod field_requests;
mod field_rules;
mod group;
mod page;
mod python;
mod question;
mod reading;
mod runtime;
mod sheet;
mod sheet_refusals;
mod tournament;

pub(super) use common::{decimal, figure, list};

use crate::read::text::{Decoding, Encoding};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    /// English
    En,
    /// 한국어
    Ko,
}

impl Lang {
    /// How to decode the files of someone who reads this language.
    pub fn decoding(self, stated: Option<&'static Encoding>) -> Decoding {
        Decoding { stated, region: (self == Self::Ko).then_some("kr") }
    }
}

/// One entry of a table of `labels!`.
pub struct Label {
    pub name: &'static str,
    pub en: &'static str,
    pub ko: &'static str,
}
