//! Which method gives the exact replies, and when.

use std::time::Duration;

use crate::limits::Meter;

pub(super) enum Schedule {
    /// A scan is due when climbs have tried as many pairs of zones as it will. The clock has no say,
    /// so the result is the same on every machine.
    Scan { size: f64, climbed: f64 },
    /// A search against a field is due at this time since the start. Each comes about four times as
    /// late as the one before, so that a run that is cancelled has recent bounds at a modest cost.
    Search { due: Duration, is_behind: bool },
}

impl Schedule {
    pub fn scans(&self) -> bool {
        matches!(self, Self::Scan { .. })
    }

    pub fn count_climbing(&mut self, pairs: usize) {
        if let Self::Scan { climbed, .. } = self {
            *climbed += pairs as f64;
        }
    }

    pub fn is_due(&self, meter: &Meter) -> bool {
        match *self {
            Self::Scan { size, climbed } => climbed >= size,
            Self::Search { due, .. } => meter.elapsed() >= due,
        }
    }

    /// The time since the start by which searches that begin now must end: all that is left, if they
    /// may be the last.
    pub fn deadline(&self, meter: &Meter, is_urgent: bool) -> Duration {
        const SHORTEST: Duration = Duration::from_millis(20);

        let (now, left) = (meter.elapsed(), meter.time_left());
        let is_behind = matches!(self, Self::Search { is_behind: true, .. });
        let time = SHORTEST.max(if is_behind { 3 * now } else { now });
        now.saturating_add(if is_urgent || left <= 4 * time { left } else { time })
    }

    /// Starts the wait for the next exact replies. If the searches are `behind`, having made headway
    /// but not finished, they get the time that the sets would have had: a better strategy would
    /// only be harder to prove.
    pub fn restart(&mut self, meter: &Meter, behind: bool) {
        match self {
            Self::Scan { climbed, .. } => *climbed = 0.0,
            Self::Search { due, is_behind } => {
                let now = meter.elapsed();
                *due = if behind { now } else { now + now.min(meter.time_left() / 4) };
                *is_behind = behind;
            }
        }
    }
}
