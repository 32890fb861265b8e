//! From the numbers of a case to a tournament.

use crate::read::{Fault, Size, Warning};
use crate::tournament::{Player, Tournament};
use crate::{Error, Quantity, judge};

/// The part of a case that an error is about, with indices from 0.
pub enum Part {
    WinsNeeded,
    Table,
    Row(usize, Option<usize>),
    Script(usize, Option<usize>),
}

pub fn build(
    wins_needed: u64,
    table: &[&[u64]],
    scripts: [&[u64]; 2],
) -> Result<Tournament, (Part, Fault)> {
    let index = |number: &u64| usize::try_from(*number).unwrap_or(usize::MAX);
    let entry = |number: &u64| u8::try_from(*number).unwrap_or(u8::MAX);
    let rows = table.iter().map(|row| row.iter().map(entry).collect()).collect();
    let scripts = scripts.map(|script| script.iter().map(index).collect());
    Tournament::new(index(&wins_needed), rows, scripts).map_err(|error| {
        let script = |player| usize::from(player == Player::Minho);
        let part = match error {
            Error::OutOfRange { quantity: Quantity::WinsNeeded, .. } => Part::WinsNeeded,
            Error::WrongRowLength { row, .. } => Part::Row(row - 1, None),
            Error::BadDiagonal { gesture } => Part::Row(gesture - 1, Some(gesture - 1)),
            Error::InconsistentTable { row, column } => Part::Row(row - 1, Some(column - 1)),
            Error::BadTableEntry { row, column, .. } => {
                // The library saw the entry cut down to a byte.
                let fault = Fault::BadTableEntry(table[row - 1][column - 1]);
                return (Part::Row(row - 1, Some(column - 1)), fault);
            }
            Error::ShortScript { player, .. } => Part::Script(script(player), None),
            Error::UnknownGesture { player, position, .. } => {
                Part::Script(script(player), Some(position))
            }
            _ => Part::Table,
        };
        (part, Fault::Refused(error))
    })
}

pub fn outside_judge(game: &Tournament) -> Option<Warning> {
    let sizes = [
        (Size::Gestures, game.gestures(), judge::GESTURES),
        (Size::WinsNeeded, game.wins_needed(), judge::WINS_NEEDED),
    ];
    if let Some((name, found, _)) =
        sizes.into_iter().find(|(_, found, range)| !range.contains(found))
    {
        return Some(Warning::OutsideJudge(name, found as u64));
    }
    let draws = game.table().iter().flatten().filter(|&&entry| entry == 1).count();
    let lengths = game.scripts().map(<[usize]>::len);
    let mut shown = game.scripts().into_iter().flatten();
    if draws > game.gestures() {
        Some(Warning::DrawsOffDiagonal)
    } else if let Some(length) = lengths.into_iter().find(|&length| length != judge::SCRIPT_LENGTH)
    {
        Some(Warning::ScriptLength(length))
    } else {
        shown
            .find(|gesture| !(1..=game.gestures()).contains(gesture))
            .map(|&gesture| Warning::UnplayedGesture(gesture))
    }
}
