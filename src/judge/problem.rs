//! The problem that a path states, by its number or its title.

use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

use super::Game;

/// Each game's number, and its title without spaces.
const NAMES: [(Game, &str, &str); 2] =
    [(Game::Archery, "92342", "양궁대회"), (Game::Tournament, "16986", "인싸들의가위바위보")];

/// A number that is a problem's, and no year or date: `boj_1234`, `1234. Title`, `1234.py`, `12345`.
static NUMBERED: LazyLock<Regex> = LazyLock::new(|| {
    let forms = [
        r"(^|[^a-z])(boj|bj|baekjoon|백준|pgs?|programmers|프로그래머스|swea)[^a-z\d]?[1-9]\d{3,5}(\D|$)",
        r"^[1-9]\d{3,5}\. ?[^\d ]",
        r"^[1-9]\d{4}([^a-z\d]|$)",
    ];
    Regex::new(&forms.join("|")).expect("patterns are fixed and valid")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Ours(Game),
    Other,
}

impl Problem {
    /// The name nearest to the file that states one problem decides.
    pub fn in_path(path: &Path) -> Option<Self> {
        path.iter().rev().find_map(|name| Self::in_name(&name.to_string_lossy()))
    }

    fn in_name(name: &str) -> Option<Self> {
        // macOS decomposes Hangul, and BaekjoonHub writes U+2005 for a space.
        let name = name.nfkc().collect::<String>().to_lowercase();
        let letters: String = name.chars().filter(|it| it.is_alphanumeric()).collect();
        let has_number =
            |number| name.split(|it: char| !it.is_ascii_digit()).any(|it| it == number);
        let mut ours = NAMES
            .iter()
            .filter(|&&(_, number, title)| has_number(number) || letters.contains(title));
        match (ours.next(), ours.next()) {
            (Some(&(game, ..)), None) => Some(Self::Ours(game)),
            (Some(_), Some(_)) => None,
            (None, _) => NUMBERED.is_match(&name).then_some(Self::Other),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_state(paths: &[&str], problem: Option<Problem>) {
        for path in paths {
            assert_eq!(Problem::in_path(Path::new(path)), problem, "{path}");
            assert_eq!(Problem::in_path(Path::new(&path.nfd().to_string())), problem, "{path}");
        }
    }

    #[test]
    fn a_number_or_a_title_states_a_game() {
        let archery =
            ["pg92342/kim/a.py", "양궁 대회_민수.py", "boj_1234/92342.c", "92342/2024/a.py"];
        assert_state(&archery, Some(Problem::Ours(Game::Archery)));
        let tournament =
            ["Main_16986.java", "인싸들의\u{2005}가위바위보/a.py", "92342/인싸들의_가위바위보.py"];
        assert_state(&tournament, Some(Problem::Ours(Game::Tournament)));
    }

    #[test]
    fn another_problems_number_outranks_the_folders_above_it() {
        let paths = [
            "16986/BOJ-1000/a.py",
            "양궁대회/1000.py",
            "프로그래머스/3/67259.\u{2005}경주로\u{2005}건설/경주로\u{2005}건설.java",
            "kim_pgs150368.js",
            "11053_lis/a.py",
        ];
        assert_state(&paths, Some(Problem::Other));
    }

    #[test]
    fn dates_and_other_numbers_state_nothing() {
        let paths = [
            "2024/0412.py",
            "240412/week12/1.py",
            "2024. 3. 1/2024.03.01.py",
            "20231234/jpg1080.py",
            "192342/169860/a.py",
            "92342, 16986/a.py",
        ];
        assert_state(&paths, None);
    }
}
