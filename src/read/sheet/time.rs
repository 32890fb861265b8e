//! When an entry was sent, as far as that orders the entries.

use super::Entrant;

/// Only the order of two has a meaning, except that a time with no date is less than [`DAY`].
pub type Time = i64;

pub const DAY: Time = 24 * 60 * 60;
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const MORNING: [&str; 4] = ["am", "오전", "午前", "上午"];
const AFTERNOON: [&str; 4] = ["pm", "오후", "午後", "下午"];
const FILLERS: [&str; 7] = ["t", "z", "at", "utc", "년", "월", "일"];

/// The time if a date such as `1/5/2026` has the month first, and if it has the day first. There is
/// none if any word is unknown, since that may mean the afternoon.
pub fn read(text: &str) -> [Option<Time>; 2] {
    // A count of days or of seconds. The bits of floats are in their order.
    if let Ok(serial) = text.parse::<f64>() {
        return [(serial > 0.0).then_some(serial.to_bits() as Time); 2];
    }
    let text = text.to_lowercase().replace(". m.", "m").replace(".m.", "m");
    let words = || text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let month = |word: &str| (1..).zip(MONTHS).find(|it| word.starts_with(it.1)).map(|it| it.0);
    let is_known = |word: &str| {
        let is_zone = word.ends_with('t') && (3..=4).contains(&word.len());
        is_zone
            || month(word).is_some()
            || [&MORNING[..], &AFTERNOON, &FILLERS].concat().contains(&word)
    };
    if text.len() > 48 || !words().all(is_known) {
        return [None; 2];
    }
    // The hour stands before the first colon.
    let (date, clock) = text.split_once(':').unzip();
    let mut date = numbers(date.unwrap_or(&text));
    let mut hour = clock.and_then(|_| date.pop()).unwrap_or(0);
    if words().any(|word| AFTERNOON.contains(&word)) {
        hour = hour % 12 + 12;
    } else if words().any(|word| MORNING.contains(&word)) {
        hour %= 12;
    }
    let seconds = 3600 * hour + clock.map_or(0, seconds_past_hour);
    let dates = match (&date[..], words().find_map(month)) {
        ([], None) if clock.is_some() => return [Some(seconds); 2],
        (&[year @ (1000..), day], Some(month)) | (&[day, year @ (1000..)], Some(month)) => {
            [[year, month, day]; 2]
        }
        (&[year @ (1000..), month, day], None) => [[year, month, day]; 2],
        (&[one, other, year], None) if text.contains('/') => {
            [[year, one, other], [year, other, one]]
        }
        (&[day, month, year @ (1000..)], None) => [[year, month, day]; 2],
        _ => return [None; 2],
    };
    dates.map(|date| Some(days(date)? * DAY + seconds))
}

fn numbers(text: &str) -> Vec<Time> {
    let numbers = text.split(|c: char| !c.is_ascii_digit());
    numbers.filter_map(|it| it.parse::<u32>().ok()).map(Time::from).collect()
}

/// Of `09:02`, less any offset as in `09:02+09:00`.
fn seconds_past_hour(text: &str) -> Time {
    let (clock, offset) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
    let minutes_ahead = match numbers(offset)[..] {
        [packed @ (100..)] => packed / 100 * 60 + packed % 100,
        [hours] => 60 * hours,
        [hours, minutes] => 60 * hours + minutes,
        _ => 0,
    };
    let seconds: Time = numbers(clock).iter().zip([60, 1]).map(|(it, unit)| it * unit).sum();
    seconds - minutes_ahead * if offset.starts_with('-') { -60 } else { 60 }
}

/// Years are counted from March, so that a leap day comes last.
fn days([year, month, day]: [Time; 3]) -> Option<Time> {
    let (years, months) = (year - Time::from(month < 3), (month + 9) % 12);
    let leap_days = years / 4 - years / 100 + years / 400;
    (month <= 12 && day <= 31).then_some(365 * years + leap_days + (153 * months + 2) / 5 + day)
}

/// Rules out a reading of the dates that fails on more of them, or that alone leaves them unsorted.
/// An entry without a time then gets that of the entry above it.
pub fn settle_dates(entrants: &mut [Entrant]) {
    let mut identities: Vec<_> =
        entrants.iter_mut().filter_map(|it| it.identity.as_mut()).collect();
    let [month_first, day_first] = [0, 1].map(|reading| {
        let times: Vec<_> = identities.iter().filter_map(|it| it.times[reading].as_ref()).collect();
        (times.len(), times.is_sorted() || times.iter().rev().is_sorted())
    });
    let readings = [usize::from(day_first > month_first), usize::from(day_first >= month_first)];
    let mut above = [None, None];
    for identity in &mut identities {
        above = [0, 1].map(|it| identity.times[readings[it]].clone().or(above[it].take()));
        identity.times.clone_from(&above);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_times_of_forms_are_read() {
        let [time, _] = read("2026-03-01 15:09:02");
        for text in [
            "2026-03-01T15:09:02Z",
            "2026-02-28T23:39:02.5-15:30",
            "2026/03/02 12:09:02 AM GMT+9",
            "2026. 3. 1 오후 3:09:02",
            "2026/03/01 午後3:09:02",
            "01.03.2026 15:09:02",
            "1 Mar 2026 3:09:02 p. m. EST",
            "March 1, 2026 3:09:02 p.m.",
        ] {
            assert_eq!(read(text), [Some(time.unwrap()); 2], "{text}");
        }
        assert_eq!(read("3/14/2026 12:30 AM"), [read("2026-03-14 0:30")[0], None]);
        assert_eq!(read("10:30:05"), [Some(37_805); 2]);
        assert_eq!(["Mark", "1,2,3", "a:b", "2026-03-01 3:09 μμ"].map(read), [[None; 2]; 4]);
    }
}
