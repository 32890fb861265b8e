//! Holding one running search to its limits.

use std::sync::Arc;
use std::time::Duration;

use super::{Figure, Limit, Limits, Progress};
use crate::clock::Instant;

#[derive(Clone)]
pub(crate) struct Meter<'a> {
    limits: &'a Limits,
    started: Instant,
    next_report: Duration,
    checked_steps: u64,
    unchecked_steps: usize,
    best: Figure,
    bound: Figure,
}

impl<'a> Meter<'a> {
    /// Reading the clock costs as much as dozens of steps.
    const STEPS_PER_CHECK: usize = 1 << 13;
    const REPORT_EVERY: Duration = Duration::from_millis(100);

    pub(crate) fn start(limits: &'a Limits) -> Self {
        Self {
            limits,
            started: Instant::now(),
            next_report: Self::REPORT_EVERY,
            checked_steps: 0,
            unchecked_steps: 0,
            best: Figure::from(0_i64),
            bound: Figure::from(0_i64),
        }
    }

    /// Sets what the next progress report says.
    pub(crate) fn note(&mut self, best: impl Into<Figure>, bound: impl Into<Figure>) {
        (self.best, self.bound) = (best.into(), bound.into());
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub(crate) fn time_left(&self) -> Duration {
        self.limits.time.saturating_sub(self.elapsed())
    }

    /// Whether the search has been cancelled, or its time is up, at this very moment.
    pub(crate) fn limit_met(&self) -> Option<Limit> {
        if self.limits.is_cancelled() {
            Some(Limit::Cancelled)
        } else {
            self.time_left().is_zero().then_some(Limit::Time)
        }
    }

    /// Limits for a search that serves this one for `time`, while this one holds `held` bytes.
    /// Progress still speaks of this search.
    pub(crate) fn lend(&self, time: Duration, held: usize) -> Limits {
        let limits = self.limits.clone().with_time(time);
        let mut limits = limits.with_memory(self.limits.memory.saturating_sub(held));
        if let Some(admits) = limits.gatekeeper.take() {
            limits.gatekeeper = Some(Arc::new(move |bytes| admits(bytes + held)));
        }
        let Some(listener) = limits.listener.take() else { return limits };
        let Self { started, best, bound, .. } = *self;
        limits.on_progress(move |_| listener(&Progress { elapsed: started.elapsed(), best, bound }))
    }

    /// Counts `steps` of a few nanoseconds each against the time limit and cancellation.
    #[inline]
    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), Limit> {
        self.unchecked_steps += steps;
        if self.unchecked_steps < Self::STEPS_PER_CHECK { Ok(()) } else { self.check() }
    }

    /// All the steps that have been spent.
    pub(crate) fn steps(&self) -> u64 {
        self.checked_steps + self.unchecked_steps as u64
    }

    /// Asks whether the search may hold `bytes` in all.
    pub(crate) fn hold(&self, bytes: usize) -> Result<(), Limit> {
        let fits = bytes <= self.limits.memory
            && self.limits.gatekeeper.as_ref().is_none_or(|admits| admits(bytes));
        if fits { Ok(()) } else { Err(Limit::Memory) }
    }

    #[cold]
    fn check(&mut self) -> Result<(), Limit> {
        self.checked_steps += std::mem::take(&mut self.unchecked_steps) as u64;
        let elapsed = self.started.elapsed();
        if let Some(listener) = &self.limits.listener
            && elapsed >= self.next_report
        {
            self.next_report = elapsed + Self::REPORT_EVERY;
            listener(&Progress { elapsed, best: self.best, bound: self.bound });
        }
        self.limit_met().map_or(Ok(()), Err)
    }
}
