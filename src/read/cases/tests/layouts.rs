//! Known cases written in many layouts, with damaged rows among them.

use std::ops::RangeInclusive;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::{Reading, read};
use crate::archery::{Contest, Ties};
use crate::judge::generate::Random;
use crate::options::Points;
use crate::read::{ArcheryFormat, Format, Item, Role, TournamentFormat, case_rules};

struct Dice(Pcg64Mcg);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Spoils one of `cells`, as a slip of the hand or a spreadsheet does.
    fn damage(&mut self, cells: &mut Vec<String>, may_shift: bool) {
        let place = self.below(cells.len());
        match self.below(if may_shift { 6 } else { 3 }) {
            3 => drop(cells.remove(place)),
            4 => cells.insert(place, self.below(3).to_string()),
            5 => cells.truncate(place.max(3).min(cells.len() - 1)),
            _ => {
                cells[place] = self
                    .pick(&["x", "#N/A", "#DIV/0!", "-3", "1.5", "1O", "?", "NaN", "2026-01-02"])
                    .into()
            }
        }
    }
}

/// A file, and the truth about each case in it.
struct Written<G> {
    text: String,
    cases: Vec<(G, RangeInclusive<u64>, Health)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Health {
    Sound,
    Damaged,
}

impl<G: PartialEq + std::fmt::Debug> Written<G> {
    fn new(preamble: &str) -> Self {
        Self { text: preamble.into(), cases: Vec::new() }
    }

    fn add(&mut self, game: G, text: &str, health: Health) {
        let first = self.text.lines().count() as u64 + 1;
        self.text += &format!("{text}\n");
        self.cases.push((game, first..=self.text.lines().count() as u64, health));
    }

    /// A sound case is read as it is. A damaged one is read as it was, or reported.
    fn check<F: Format<Game = G>>(&self, format: impl Fn() -> F, at_once: usize) {
        let Reading { items, roles } = read(format(), self.text.as_bytes(), 1 << 16);
        let text = &self.text;
        for (game, lines, health) in &self.cases {
            let is_read = items.iter().any(|item| matches!(item, Item::Case(case) if lines.contains(&case.at.line) && case.game == *game));
            let is_reported = items.iter().any(|item| match item {
                Item::Case(case) => lines.contains(&case.at.line) && case.warning.is_some(),
                Item::Fault(fault) => lines.contains(&fault.at.line),
                Item::Warning(warning) => lines.contains(&warning.at.line),
                // A row that passes for an answer is a wrong one.
                Item::Claim(claim) => lines.contains(&claim.at.line),
                Item::Note(_) => false,
            });
            let is_error = roles
                .iter()
                .any(|(line, role)| lines.contains(line) && matches!(role, Role::Error(_)));
            match health {
                Health::Sound => {
                    assert!(is_read && !is_reported, "{lines:?} of\n{text}\n{items:?}")
                }
                Health::Damaged => {
                    assert!(is_read || is_reported || is_error, "{lines:?} of\n{text}\n{items:?}")
                }
            }
        }
        for item in &items {
            if let Item::Case(case) = item {
                let is_true = self
                    .cases
                    .iter()
                    .any(|(game, lines, _)| lines.contains(&case.at.line) && case.game == *game);
                assert!(is_true || case.warning.is_some(), "{case:?} is not in\n{text}");
            }
        }
        let again = read(format(), text.as_bytes(), at_once);
        assert_eq!((again.items, again.roles), (items, roles));
    }
}

/// Cases on the judge's target, or on another with unequal budgets, where no total gives a slip away.
fn contests(dice: &mut Dice, seed: u64) -> (Option<Points>, Vec<Contest>) {
    let mut random = Random::new(seed);
    if dice.below(2) == 0 {
        return (None, (0..6).map(|_| random.archery()).collect());
    }
    let zones = 4 + dice.below(9);
    let points = Some(Points::Listed((0..zones as u64).map(|zone| 90 - 7 * zone).collect()));
    let contest = |_| {
        let counts: Vec<u64> = (0..zones).map(|_| dice.below(400) as u64).collect();
        Contest::new(
            case_rules(points.as_ref(), zones, Ties::Opponent).unwrap(),
            dice.below(2000) as u64,
            &counts,
        )
        .unwrap()
    };
    let contests = (0..6).map(contest).collect();
    (points, contests)
}

fn spelt(numbers: &[impl ToString]) -> Vec<String> {
    numbers.iter().map(ToString::to_string).collect()
}

fn health(dice: &mut Dice) -> Health {
    if dice.below(4) == 0 { Health::Damaged } else { Health::Sound }
}

const NAMES: [&str; 12] = [
    "Kim",
    "Player 2",
    "output1",
    "Ans",
    "n",
    "K",
    "info",
    "실행",
    "Test 3",
    "#4",
    "\"Lee, J.\"",
    "3rd try",
];

#[test]
fn tables_are_read_or_reported() {
    for seed in 0..600 {
        let dice = &mut Dice(Pcg64Mcg::seed_from_u64(seed));
        let (points, contests) = contests(dice, seed);
        let worth = contests[0].rules().points();
        let (delimiter, edge) =
            dice.pick(&[(",", ""), (", ", ""), (";", ""), ("\t", ""), (" | ", "|")]);
        let (before, after) =
            (dice.pick(&["-", "name", "", "timestamp"]), dice.pick(&["-", "note", "rank"]));
        let (style, arrows_last) = (dice.below(6), dice.below(5) == 0);
        let mut order: Vec<usize> = (0..worth.len()).collect();
        if style < 2 {
            order.rotate_left(dice.below(worth.len()));
            // `info[10]` … `info[0]` could be points as well as places, which is a question.
            if dice.below(2) == 0 && order[0] != 0 {
                order.reverse();
            }
        }
        let name = |zone: usize| match style {
            0 => format!("{}점", worth[zone]),
            1 => format!("info[{zone}]"),
            2 => format!("Zone {}", zone + 1),
            3 => format!("ring_{}", worth[zone]),
            4 => char::from(b'o' + zone as u8).into(),
            _ => worth[zone].to_string(),
        };
        let numbers = |arrows: String, mut zones: Vec<String>| {
            zones.insert(if arrows_last { zones.len() } else { 0 }, arrows);
            zones
        };
        let line = |first: &str, cells: Vec<String>, last: &str| {
            let cells: Vec<_> = (before != "-")
                .then(|| first.into())
                .into_iter()
                .chain(cells)
                .chain((after != "-").then(|| last.into()))
                .collect();
            format!("{edge}{}{edge}", cells.join(delimiter))
        };
        if style == 4 && after == "rank" {
            // Nothing tells such a column from a zone.
            continue;
        }
        let header = numbers(
            dice.pick(&["n", "arrows", "화살 수"]).into(),
            order.iter().map(|&zone| name(zone)).collect(),
        );
        let title = dice.pick(&["", "Round 2, as exported\n\n", "# my cases\n"]);
        let mut written = Written::new(&format!("{title}{}\n", line(before, header, after)));
        let blanks = points.is_none() && dice.below(3) == 0;
        for (index, contest) in contests.iter().enumerate() {
            let cell = |&zone: &usize| match contest.opponent()[zone] {
                0 if blanks => String::new(),
                count => count.to_string(),
            };
            let mut cells = numbers(contest.arrows().to_string(), order.iter().map(cell).collect());
            let health = health(dice);
            if health == Health::Damaged {
                dice.damage(&mut cells, true);
            }
            let first = match before {
                "name" => dice.pick(&NAMES).into(),
                "timestamp" => format!("2026-03-0{} 9:41:07", index + 1),
                _ => index.to_string(),
            };
            let last = if after == "rank" { index.to_string() } else { "tried 2 ways".into() };
            written.add(contest.clone(), &line(&first, cells, &last), health);
        }
        written.check(
            || ArcheryFormat::new(points.clone(), Ties::Opponent).unwrap(),
            1 + dice.below(40),
        );
    }
}

#[test]
fn prose_code_and_json_are_read_or_reported() {
    const FORMS: [(&str, &str); 14] = [
        ("", "N, [LIST]"),
        ("", "N,LIST"),
        ("", "Kim,N,LIST"),
        ("", "Ans,N,LIST"),
        ("", "N\n[LIST]"),
        ("n\tinfo\n", "N\t[LIST]"),
        (",n,info\n", "7,N,\"[LIST]\""),
        ("| info | n |\n|--|--|\n", "| [LIST] | N |"),
        ("def solution(n, info):\n  best = [0] * 11\n", "print(solution(N, [LIST]))"),
        ("", "solution(N, new int[]{\n  LIST\n});"),
        ("Some cases:\n", "n = N\ninfo = [LIST]\n"),
        ("", "테스트 1\n입력값 〉\tN, [LIST]\n실행 결과 〉\t테스트를 통과하였습니다."),
        ("", "{\"n\": N, \"info\": [LIST]}"),
        ("// saved\n", "{\n  \"arrows\": N,\n  \"opponent\": [\n    LIST\n  ]\n}"),
    ];
    for seed in 0..700 {
        let dice = &mut Dice(Pcg64Mcg::seed_from_u64(seed));
        let (points, contests) = contests(dice, seed);
        let ((preamble, form), comma) =
            (FORMS[seed as usize % FORMS.len()], dice.pick(&[",", ", "]));
        let mut written = Written::new(preamble);
        for contest in contests {
            let (mut arrows, mut counts) = (spelt(&[contest.arrows()]), spelt(contest.opponent()));
            let health = health(dice);
            match (health, dice.below(4)) {
                (Health::Sound, _) => {}
                (Health::Damaged, 0) => dice.damage(&mut arrows, false),
                (Health::Damaged, _) => dice.damage(&mut counts, true),
            }
            written.add(
                contest,
                &form.replacen('N', &arrows[0], 1).replace("LIST", &counts.join(comma)),
                health,
            );
        }
        written.check(
            || ArcheryFormat::new(points.clone(), Ties::Opponent).unwrap(),
            1 + dice.below(40),
        );
    }
}

#[test]
fn tournaments_are_read_or_reported() {
    const FORMS: [&str; 5] = [
        "CASE",
        "CASE\n",
        "# next\nCASE",
        "예제 입력 1\nCASE\n예제 출력 1\n어떤 설명입니다",
        "input: CASE\n---",
    ];
    for seed in 0..400 {
        let (dice, mut random) = (&mut Dice(Pcg64Mcg::seed_from_u64(seed)), Random::new(seed));
        let (form, gap) = (dice.pick(&FORMS), dice.pick(&[" ", ",", "\t", "  "]));
        let mut written = Written::new(dice.pick(&["", "My cases\n"]));
        for _ in 0..4 {
            let game = random.tournament();
            let text = crate::judge::tournament_case(&game);
            let mut rows: Vec<Vec<String>> =
                text.lines().map(|row| row.split(' ').map(String::from).collect()).collect();
            let (health, row) = (health(dice), dice.below(rows.len()));
            match (health, dice.below(4)) {
                (Health::Sound, _) => {}
                (Health::Damaged, 0) => drop(rows.remove(row)),
                (Health::Damaged, _) => {
                    let may_shift = rows[row].len() > 3;
                    dice.damage(&mut rows[row], may_shift);
                }
            }
            let rows: Vec<String> = rows.iter().map(|row| row.join(gap)).collect();
            written.add(game, &form.replace("CASE", &rows.join("\n")), health);
        }
        written.check(TournamentFormat::default, 1 + dice.below(40));
    }
}
