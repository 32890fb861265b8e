//! Which columns name the entrants.

use super::columns::Evidence;
use super::heading::Heading;

/// The columns that together give a name: one, or a first name and a last. None if there is none.
pub fn columns(evidence: &Evidence, zones: &[usize], has_headings: bool) -> Vec<usize> {
    let Evidence { body, headings, .. } = *evidence;
    let rows_with = |column: usize, test: fn(&str) -> bool| {
        body.iter().filter(|row| test(row.text(column))).count()
    };
    let mut tally = vec![0; headings.len()];
    body.iter().flat_map(|row| row.filled()).for_each(|(column, _)| tally[column] += 1);
    let filled = |column: usize| tally[column];
    let mut others: Vec<usize> =
        (0..headings.len()).filter(|&it| !zones.contains(&it) && filled(it) > 0).collect();
    // Names get published, and addresses must not be.
    others.retain(|&column| 2 * rows_with(column, has_address) < filled(column));
    // Forms add a column for the account's name, which few may have signed in to fill.
    others.sort_by_key(|&column| 2 * filled(column) < body.len());
    let headed = |test: fn(&Heading) -> bool| {
        others.iter().copied().filter(move |&column| test(&headings[column]))
    };

    let mut parts: Vec<usize> = headed(Heading::is_part_of_name).collect();
    // Beside a surname, a bare "Name" is the given name.
    if matches!(parts[..], [only] if headings[only].is_surname()) {
        parts.extend(headed(Heading::is_bare_name).next());
    }
    if parts.len() > 1 {
        parts.sort_unstable();
        return parts;
    }
    // Headed text after the zones is a comment.
    let holds_names = |&column: &usize| {
        (column < zones[0] || !has_headings) && 2 * rows_with(column, looks_like_name) > body.len()
    };
    headed(Heading::is_plain_name)
        .chain(headed(Heading::is_name))
        .chain(others.iter().copied().filter(holds_names))
        .chain(headed(Heading::is_identifier))
        .take(1)
        .collect()
}

fn looks_like_name(text: &str) -> bool {
    let is_date = text.starts_with(|c: char| c.is_ascii_digit());
    !is_date && text.contains(char::is_alphabetic) && text.chars().count() <= 40
}

fn has_address(text: &str) -> bool {
    text.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
}
