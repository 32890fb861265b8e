//! Everything that the command says, in English and Korean.

use clap::ValueEnum;

/// Declares phrases as methods of [`Lang`]. One without both languages does not compile.
macro_rules! phrases {
    ($($name:ident($($argument:ident: $kind:ty),* $(,)?) { en: $en:literal, ko: $ko:literal $(,)? })*) => {
        impl $crate::words::Lang {
            $(pub fn $name(self, $($argument: $kind),*) -> String {
                match self {
                    Self::En => format!($en),
                    Self::Ko => format!($ko),
                }
            })*
        }
    };
}

mod archery;
mod check;
mod check_faults;
mod common;
mod field;
mod input;
mod page;
mod tournament;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Lang {
    /// English
    En,
    /// 한국어
    Ko,
}

impl Lang {
    pub fn from_locale() -> Self {
        // POSIX gives these variables precedence in this order, on every system that sets them.
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
            .or_else(sys_locale::get_locale)
            .unwrap_or_default();
        if locale.split(['_', '-', '.']).next() == Some("ko") { Self::Ko } else { Self::En }
    }
}
