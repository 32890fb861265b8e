//! Ctrl-C and its kin. Ctrl-C cancels a running search, which then gives its best so far. Any of
//! them waits while there is something to clean up. At any other time, and the second time in a
//! search, they end the process as usual.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, Once, PoisonError};

use signal_hook::consts::SIGINT;
use signal_hook::{SigId, flag, low_level};

use crate::cli::os::ending_signals;

// A handler may not lock, so all that it needs to know is in flags.
static HAS_COME: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static CTRL_C_ENDS: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
static OTHERS_END: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
/// The signal that came during [`deferring`], or 0.
static PENDING: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// How many searches are running, and the handlers that last as long as any does.
static SEARCHES: Mutex<(usize, Vec<SigId>)> = Mutex::new((0, Vec::new()));

/// Takes over the signals. Only the command may: in Python they are the interpreter's. If the
/// system refuses a handler, its signal just keeps its usual meaning.
pub fn listen() {
    static HANDLERS: Once = Once::new();
    HANDLERS.call_once(|| {
        for signal in ending_signals() {
            let ends = if signal == SIGINT { &CTRL_C_ENDS } else { &OTHERS_END };
            let _ = end_on(signal, Arc::clone(ends))
                .and_then(|_| flag::register_usize(signal, Arc::clone(&PENDING), signal as usize));
        }
    });
}

/// Whether Ctrl-C came during a search.
pub fn has_come() -> bool {
    HAS_COME.load(SeqCst)
}

/// Runs a search that obeys [`has_come`].
pub fn cancelling<T>(search: impl FnOnce() -> T) -> T {
    listen();
    count_searches(1);
    let result = search();
    count_searches(-1);
    result
}

/// Whether a signal waits for the end of [`deferring`].
pub fn is_pending() -> bool {
    PENDING.load(SeqCst) != 0
}

/// Lets `work` clean up after itself before a signal ends the process. No search may be running.
pub fn deferring<T>(work: impl FnOnce() -> T) -> T {
    let let_signals_end = |ends| [&CTRL_C_ENDS, &OTHERS_END].map(|it| it.store(ends, SeqCst));
    // A Ctrl-C that cancelled a search has been obeyed already.
    PENDING.store(0, SeqCst);
    let_signals_end(false);
    let result = work();
    let_signals_end(true);
    match PENDING.load(SeqCst) {
        0 => result,
        signal => end_by(signal as i32),
    }
}

fn count_searches(change: isize) {
    let (count, handlers) = &mut *SEARCHES.lock().unwrap_or_else(PoisonError::into_inner);
    *count = count.saturating_add_signed(change);
    if *count == 0 {
        CTRL_C_ENDS.store(true, SeqCst);
        handlers.drain(..).for_each(|handler| _ = low_level::unregister(handler));
    } else if handlers.is_empty() {
        // They run in this order, so only a second Ctrl-C finds the flag set.
        handlers.extend(end_on(SIGINT, Arc::clone(&HAS_COME)));
        handlers.extend(flag::register(SIGINT, Arc::clone(&HAS_COME)));
        CTRL_C_ENDS.store(false, SeqCst);
    }
}

/// Makes `signal` do as [`end_by`] does, whenever `condition` holds.
fn end_on(signal: i32, condition: Arc<AtomicBool>) -> io::Result<SigId> {
    if cfg!(windows) {
        flag::register_conditional_shutdown(signal, exit_code(signal), condition)
    } else {
        flag::register_conditional_default(signal, condition)
    }
}

/// Ends this process as `signal` would. Windows would exit with 3, which here means "unproved".
fn end_by(signal: i32) -> ! {
    if !cfg!(windows) {
        let _ = low_level::emulate_default_handler(signal);
    }
    std::process::exit(exit_code(signal))
}

/// As a shell reports it.
fn exit_code(signal: i32) -> i32 {
    128 + signal
}
