//! Email addresses, which are not published unless the user asks.

use crate::read::text::excerpt;

pub fn is_address(text: &str) -> bool {
    let has_domain = |rest: &str| {
        rest.split_whitespace().next().is_some_and(|it| it.trim_end_matches('.').contains('.'))
    };
    text.contains('@')
        && text
            .split('@')
            .zip(text.split('@').skip(1))
            .any(|(user, rest)| !user.is_empty() && has_domain(rest))
}

/// A cell for a message, which may be published.
pub fn shown(text: &str) -> String {
    if is_address(text) { "…@…".into() } else { excerpt(text) }
}
