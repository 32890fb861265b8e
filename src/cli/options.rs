//! Flags that several commands share, and the values that they take.

use std::num::NonZeroUsize;
use std::time::Duration;

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

use super::interrupt;
use crate::archery::{Goal, Ties};
use crate::judge::Game;
use crate::read::ZonePoints;
use crate::read::list::{self, BadList};
use crate::read::text::{self, Decoding, Encoding};
use crate::report::words::Lang;
use crate::{Error, Limits};

impl ValueEnum for Game {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Archery, Self::Tournament]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Archery => "archery",
            Self::Tournament => "tournament",
        }))
    }
}

impl ValueEnum for Lang {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::En, Self::Ko]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::En => PossibleValue::new("en").help("English"),
            Self::Ko => PossibleValue::new("ko").help("한국어"),
        })
    }
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum TieRule {
    /// The opponent takes it; nobody takes an empty zone
    Opponent,
    /// Half each, even for an empty zone
    Split,
    /// You take it; nobody takes an empty zone
    Me,
    /// Nobody takes it
    None,
}

impl From<TieRule> for Ties {
    fn from(rule: TieRule) -> Self {
        match rule {
            TieRule::Opponent => Self::Opponent,
            TieRule::Split => Self::Split,
            TieRule::Me => Self::Me,
            TieRule::None => Self::Nobody,
        }
    }
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum GoalName {
    /// Wars won, with a drawn war counting half
    Wins,
    /// The sum of the margins of all wars
    Margin,
    /// The sum of your own points in all wars
    Score,
}

impl From<GoalName> for Goal {
    fn from(name: GoalName) -> Self {
        match name {
            GoalName::Wins => Self::Wins,
            GoalName::Margin => Self::Margin,
            GoalName::Score => Self::Score,
        }
    }
}

#[derive(Args, Debug)]
#[command(next_help_heading = "Search")]
pub struct SearchOptions {
    /// Stop a search after this long and report what is known [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,

    /// The most memory for the tables of all searches together [default: 2048]
    #[arg(long, value_name = "MIB")]
    pub memory_limit: Option<NonZeroUsize>,

    #[command(flatten)]
    pub threads: Threads,
}

impl SearchOptions {
    pub fn limits(&self) -> Limits {
        let mut limits =
            Limits::default().with_threads(self.threads.count()).cancel_when(interrupt::has_come);
        if let Some(time) = self.time_limit {
            limits = limits.with_time(time);
        }
        if let Some(mebibytes) = self.memory_limit {
            limits = limits.with_memory(mebibytes.get().saturating_mul(1 << 20));
        }
        limits
    }
}

#[derive(Args, Debug)]
pub struct Threads {
    /// Use this many threads [default: every core]
    #[arg(long, value_name = "N", value_parser = thread_count)]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    pub fn count(&self) -> NonZeroUsize {
        self.threads
            .or_else(|| std::thread::available_parallelism().ok())
            .unwrap_or(NonZeroUsize::MIN)
    }
}

#[derive(Args, Debug, Default)]
pub struct EncodingOption {
    /// The encoding of a text, such as euc-kr or gbk [default: detected]
    #[arg(long, value_name = "LABEL", value_parser = encoding, help_heading = "Input")]
    encoding: Option<&'static Encoding>,
}

impl EncodingOption {
    pub fn decoding(&self, lang: Lang) -> Decoding {
        lang.decoding(self.encoding)
    }
}

fn encoding(label: &str) -> Result<&'static Encoding, BadValue> {
    text::encoding(label).ok_or_else(|| BadValue::Encoding(label.into()))
}

/// Why a flag's value was refused. clap shows the English, and `usage` has the Korean.
#[derive(Debug, thiserror::Error)]
pub enum BadValue {
    #[error("expected a number of seconds, such as 10 or 0.5")]
    Seconds,
    #[error("expected a number from 1 to {MOST_THREADS}")]
    Threads,
    #[error("'{0}' is not a whole number from 0 up; write a list as 2,1,1 or 10..0")]
    ListItem(String),
    #[error("'{0}' is not a number from 0 up; write it as 2 or 0.25")]
    Decimal(String),
    #[error("{}", Lang::En.not_an_encoding(.0))]
    Encoding(String),
    #[error(transparent)]
    Refused(Error),
}

pub const MOST_THREADS: usize = 1024;

fn thread_count(text: &str) -> Result<NonZeroUsize, BadValue> {
    text.parse()
        .ok()
        .filter(|count: &NonZeroUsize| count.get() <= MOST_THREADS)
        .ok_or(BadValue::Threads)
}

/// Parses a SECONDS value.
pub fn seconds(text: &str) -> Result<Duration, BadValue> {
    // Longer than anyone waits, and still safe to add to a clock reading.
    const CENTURY: f64 = 100.0 * 365.0 * 86_400.0;
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => Ok(Duration::from_secs_f64(seconds.min(CENTURY))),
        _ => Err(BadValue::Seconds),
    }
}

/// Parses a number from 0 up.
pub fn decimal(text: &str) -> Result<f64, BadValue> {
    let number = text.trim().parse().ok().filter(|it: &f64| it.is_finite() && *it >= 0.0);
    number.ok_or_else(|| BadValue::Decimal(text.into()))
}

/// The value of `--points`: a LIST, or `equal` for one point in every zone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Points {
    Equal,
    Listed(Vec<u64>),
}

impl std::str::FromStr for Points {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim().eq_ignore_ascii_case("equal") {
            return Ok(Self::Equal);
        }
        text.parse().map(|List(points)| Self::Listed(points))
    }
}

impl From<Points> for ZonePoints {
    fn from(points: Points) -> Self {
        match points {
            Points::Equal => Self::Equal,
            Points::Listed(points) => Self::Listed(points),
        }
    }
}

/// A LIST value: `2,1,1`, or a range such as `10..0` with both ends included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List(pub Vec<u64>);

impl std::str::FromStr for List {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        list::parse(text).map(Self).map_err(|fault| match fault {
            BadList::NotANumber(part) => BadValue::ListItem(part),
            BadList::TooLong(error) => BadValue::Refused(error),
        })
    }
}
