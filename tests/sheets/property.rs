//! Known fields, written in many layouts and formats with damaged rows among them.

use outplay::read::Role;
use outplay::read::sheet::{SheetError, SheetOptions};
use outplay::read::vocabulary::*;

use super::support::*;
use super::writers::*;

struct Written {
    grid: Grid,
    points: Vec<u64>,
    options: SheetOptions,
    /// For each row below the top, its allocation unless it is damaged.
    rows: Vec<Option<Vec<u64>>>,
}

/// Every word that the reader knows, and others.
fn any_word(dice: &mut Dice) -> String {
    const OTHERS: Words = &[
        "Ant", "Zoë", "가람", "Example", "Sample", "7", "n/a", "-", "Castle 2", "3 points", "#1",
        "<b>",
    ];
    let lists = [
        OTHERS,
        OTHERS,
        NAMES,
        ENTRANTS,
        FIRST_NAMES,
        LAST_NAMES,
        IDS,
        TIMES,
        WEIGHTS,
        SUMMARIES,
        SUMMARIES,
        POINTS,
        POINTS,
        NOT_ZONES,
        PLACEHOLDERS,
        ORDINALS,
        NOBODY,
    ];
    let list = dice.pick(&lists);
    let word = dice.pick(list);
    if dice.below(2) == 0 { word.to_uppercase() } else { word.into() }
}

fn any_name(dice: &mut Dice) -> String {
    any_word(dice) + dice.pick(&["", "", "", " Lee", ", Jo"])
}

/// Words, numbers and whatever separates cells or rows.
fn any_text(dice: &mut Dice) -> String {
    let piece = |dice: &mut Dice| match dice.below(4) {
        0 => any_word(dice),
        1 => dice.below(30).to_string(),
        2 => {
            dice.pick(&["4,4,4", "1;2;9", "[0, 6, 6]", "1.000", "5 5 2", "2,4,6,8,10,20,50"]).into()
        }
        _ => dice.pick(&[",", ";", "\t", "|", " ", "\n", "\n\n", "\"", "(", "@"]).into(),
    };
    (0..dice.below(7)).map(|_| piece(dice)).collect()
}

fn write(dice: &mut Dice) -> Written {
    let (zones, budget) = (3 + dice.below(5), dice.pick(&[12, 30, 100]));
    let points: Vec<u64> =
        (0..zones as u64).map(|zone| 3 * zone + 2 + dice.below(3) as u64).collect();
    let (has_ids, has_names, has_comments) =
        (dice.below(3) == 0, dice.below(3) > 0, dice.below(2) == 0);
    let style = dice.below(6);
    let has_ids = has_ids && style > 0;
    let row = |id: &str, name: &str, cells: Vec<String>, comment: &str| -> Vec<String> {
        let before = [(has_ids, id), (has_names, name)].into_iter().filter(|it| it.0);
        let after = has_comments.then(|| comment.to_owned());
        before.map(|it| it.1.to_owned()).chain(cells).chain(after).collect()
    };
    let each = |cell: &dyn Fn(usize, u64) -> String| -> Vec<String> {
        points.iter().enumerate().map(|(zone, &points)| cell(zone, points)).collect()
    };
    let place = |zone: usize| ["Ford", "Hill", "Keep", "Moor", "Pass", "Weir", "Wood"][zone];
    let headings = |cell: &dyn Fn(usize, u64) -> String| row("ID", "Name", each(cell), "Why");
    let numbered = headings(&|zone, _| format!("Castle {}", zone + 1));
    let mut grid = Vec::from_iter((dice.below(3) == 0).then(|| vec!["Club night".to_owned()]));
    grid.extend(match style {
        0 => vec![],
        1 => vec![headings(&|zone, _| place(zone).into())],
        2 => vec![headings(&|zone, points| format!("{} ({points})", place(zone)))],
        3 => vec![row("", "", each(&|_, points| format!("{points} points")), ""), numbered],
        4 if has_names => {
            vec![numbered, row("", "Castle value", each(&|_, it| it.to_string()), "")]
        }
        _ => vec![headings(&|zone, points| format!("Castle {} ({points} pts)", zone + 1))],
    });

    let mut rows = Vec::new();
    for number in 1..=7 + dice.below(6) {
        let mut counts = vec![0; zones];
        (0..budget).for_each(|_| counts[dice.below(zones).max(dice.below(zones))] += 1);
        let mut cells: Vec<String> = counts.iter().map(u64::to_string).collect();
        let (zone, damage) = (dice.below(zones), if number % 3 == 1 { dice.below(9) } else { 9 });
        let name = any_name(dice);
        let is_in =
            |lists: &[Words]| lists.concat().iter().any(|it| name.to_lowercase().contains(it));
        let headings = [NAMES, ENTRANTS, IDS, TIMES, WEIGHTS, SUMMARIES, NOT_ZONES];
        let is_heading = style == 0 && number == 1 && (!has_names || is_in(&headings));
        match damage {
            // Unless they make the budget, `Name,2,30,5` and `Worth,2,30,5` state the points.
            _ if is_heading || is_in(&[POINTS]) => {}
            0 => cells[zone] = dice.pick(&["ten", "#REF!", "-2", "2.5", "?"]).into(),
            1 => cells[zone] = (counts[zone] + 2 * budget + number as u64).to_string(),
            2 => cells.fill("n/a".into()),
            3 => cells.iter_mut().for_each(|cell| *cell += " men"),
            _ => {}
        }
        let is_whole = cells.iter().zip(&counts).all(|(cell, count)| *cell == count.to_string());
        grid.push(row(&number.to_string(), &name, cells, &any_text(dice)));
        rows.push(is_whole.then_some(counts));
    }
    let options = if style < 2 { with_points(&points) } else { SheetOptions::default() };
    Written { grid, points, options, rows }
}

/// The text, and the line on which each row starts.
fn delimited(grid: &Grid, dice: &mut Dice) -> (String, Vec<u64>) {
    let (separator, end) = (dice.pick(&[",", ";", "\t"]), dice.pick(&["\n", "\r\n", "\n\n"]));
    let quoted = |cell: &String| {
        if cell.contains(separator) || cell.contains(['\n', '"']) {
            format!("\"{}\"", cell.replace('"', "\"\""))
        } else {
            cell.clone()
        }
    };
    let (mut text, mut lines) = (String::new(), Vec::new());
    for row in grid {
        lines.push(text.matches('\n').count() as u64 + 1);
        text += &(row.iter().map(quoted).collect::<Vec<_>>().join(separator) + end);
    }
    (text, lines)
}

#[test]
fn each_row_is_an_entry_or_reported_whatever_its_name_and_comment() {
    let (files, mut exact) = (3000, 0);
    for seed in 0..files {
        let dice = &mut Dice(seed);
        let Written { grid, points, options, rows } = write(dice);
        let in_order = (1..=grid.len() as u64).collect();
        let (bytes, lines) = match dice.below(7) {
            0 => (xlsx(&[("Entries", grid.clone())]), in_order),
            1 => (zip(&ods(&grid, "")), in_order),
            2 => {
                let rows =
                    Vec::from_iter(grid.iter().map(|row| serde_json::to_string(row).unwrap()));
                (format!("[{}]", rows.join(",\n")).into(), in_order)
            }
            _ => {
                let (text, lines) = delimited(&grid, dice);
                (text.into(), lines)
            }
        };
        let pool = pool(&[&bytes], &SheetOptions { show_reading: true, ..options });
        let roles = pool.lines(0);
        let filled = str::from_utf8(&bytes).ok().map(|text| {
            (1..).zip(text.lines()).filter(|it| !it.1.trim().is_empty()).map(|it| it.0).collect()
        });
        let shown: Vec<u64> = roles.iter().map(|&(line, _)| line).collect();
        assert_eq!(shown, filled.unwrap_or(lines.clone()), "seed {seed}: {grid:?}");

        let sheet = match pool.sheet().map_err(|refusal| refusal.problem) {
            Ok(sheet) => sheet,
            Err(SheetError::Question(_)) => continue,
            Err(problem) => panic!("seed {seed}: {problem:?}: {grid:?}"),
        };
        let body = || lines[lines.len() - rows.len()..].iter().copied().zip(&rows);
        let damaged: Vec<u64> = body().filter(|it| it.1.is_none()).map(|it| it.0).collect();
        assert_eq!(
            entries(sheet),
            Vec::from_iter(rows.iter().flatten().cloned()),
            "seed {seed}: {grid:?}"
        );
        assert_eq!(
            (sheet.field.rules().points(), skipped(sheet)),
            (&points[..], damaged),
            "seed {seed}: {grid:?}"
        );
        for (line, row) in body() {
            let (_, role) = roles.iter().find(|it| it.0 == line).unwrap();
            assert_eq!(*role == Role::Data, row.is_some(), "seed {seed}: line {line}");
        }
        exact += 1;
    }
    assert!(100 * exact >= 98 * files, "only {exact} files were read");
}
