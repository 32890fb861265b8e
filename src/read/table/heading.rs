//! What the heading of a column, or the label of a row, says.

use crate::read::number;
use crate::read::text::as_seen;
use crate::read::vocabulary::*;

/// Longer text is a sentence, of which the end counts: forms put the zone after the question.
const LONGEST: usize = 200;
const SCALES: [(&str, &str); 4] = [("k", "e3"), ("백", "e2"), ("천", "e3"), ("만", "e4")];

#[derive(Clone, Debug, Default)]
pub struct Heading {
    tokens: Vec<Token>,
    /// Whether it ends in round brackets with one number in them, as `Oregon (7)` does.
    ends_in_figure: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Token {
    /// In lower case. A currency sign is the word `$`.
    Word(String),
    /// `None` unless it is plainly a whole number from 0 up.
    Number(Option<u64>),
}

impl Heading {
    pub fn new(text: &str) -> Self {
        if let Ok(number) = number::count(text, None) {
            return Self { tokens: vec![Token::Number(Some(number))], ends_in_figure: false };
        }
        let start = text.char_indices().nth_back(LONGEST).map_or(0, |(start, _)| start);
        let text = as_seen(&text[start..]).to_lowercase();
        let brackets = text.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
        let inside = brackets.map(|(_, inside)| tokens(inside)).unwrap_or_default();
        let is_figure = |token: &Token| token.word().is_none_or(|word| word == "$");
        let has_one_number = inside.iter().filter(|token| token.word().is_none()).count() == 1;
        let is_worded = inside.iter().all(|token| is_figure(token) || token.is(POINTS));
        Self { tokens: tokens(&text), ends_in_figure: has_one_number && is_worded }
    }

    fn words(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.tokens.iter().filter_map(Token::word)
    }

    pub fn numbers(&self) -> Vec<Option<u64>> {
        self.tokens.iter().filter_map(Token::number).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.tokens.is_empty()
    }

    pub fn has(&self, words: Words) -> bool {
        self.tokens.iter().any(|token| token.is(words))
    }

    fn ends_with(&self, words: Words) -> bool {
        self.tokens.iter().rfind(|token| token.word().is_some()).is_some_and(|it| it.is(words))
    }

    /// Whether it is one of these, and nothing more.
    pub fn is(&self, words: Words) -> bool {
        self.numbers().is_empty() && words.contains(&&*self.words().collect::<Vec<_>>().join(" "))
    }

    /// Whether it heads names, results, comments or the like, and so no zone.
    pub fn names_other_column(&self) -> bool {
        let lists = [NAMES, ENTRANTS, IDS, TIMES, WEIGHTS, SUMMARIES, COMMENTS, NOT_ZONES];
        match self.points() {
            // `Total (100)`, but not `Time Square (5)`.
            Some(_) => lists.into_iter().any(|words| self.ends_with(words)),
            None => self.has(POINTS) || lists.into_iter().any(|words| self.has(words)),
        }
    }

    /// Whether a program has made it up, as `Column1` and `Q3` are.
    pub fn is_placeholder(&self) -> bool {
        self.words().count() == 1 && self.has(PLACEHOLDERS)
    }

    /// Whether it is like `Class average` or `반평균`, and not like `Average Joe`.
    pub fn labels_summary(&self) -> bool {
        let is_joined =
            |word: &str| SUMMARIES.iter().any(|it| !it.is_ascii() && word.ends_with(it));
        self.tokens.last().is_some_and(|it| it.is(SUMMARIES) || it.word().is_some_and(is_joined))
    }

    /// Whether it is like `Points`, `Castle value` or `Points per castle`, and not `Points won`.
    pub fn labels_points(&self) -> bool {
        let leads = matches!(&self.tokens[..], [first, second, ..] if first.is(POINTS) && second.is(&["per", "of", "for"]));
        (leads || self.ends_with(POINTS)) && self.numbers().is_empty() && !self.has(SUMMARIES)
    }

    /// The number that it calls points: `7 points`, `worth 7`, `$7`, or `(7)` at its end. The inner
    /// `None` is a number that is no count.
    pub fn points(&self) -> Option<Option<u64>> {
        let beside = |word: usize, words: Words| {
            self.tokens
                .windows(2)
                .find_map(|it| it[1 - word].number().filter(|_| it[word].is(words)))
        };
        let in_brackets = self.numbers().pop().filter(|_| self.ends_in_figure);
        in_brackets
            .or_else(|| beside(0, &["worth", "value", "$"]))
            .or_else(|| beside(1, POINTS))
            .or_else(|| beside(0, POINTS))
    }

    /// The numbers that end a title such as `They are worth 7, 4 and 2` or `7점, 4점, 2점`.
    pub fn listed_points(&self) -> Option<Vec<u64>> {
        let word = self.tokens.iter().position(|token| token.is(POINTS))?;
        let is_listed = |it: &&Token| {
            it.word().is_none_or(|word| word.starts_with('점'))
                || it.is(POINTS)
                || it.is(&["and", "are"])
        };
        let before = self.tokens[..word].iter().rev().take_while(is_listed).count();
        self.tokens[word - before..]
            .iter()
            .take_while(is_listed)
            .filter_map(Token::number)
            .collect()
    }

    /// Whether it is like `Zone 1 (7 points)`, which can mean nothing else.
    pub fn states_points_plainly(&self) -> bool {
        self.ends_in_figure && self.ends_with(POINTS)
    }

    /// Whether it is like `6 men`, and not like `6th castle` or `6 points`.
    pub fn is_amount(&self) -> bool {
        let [Token::Number(_), unit @ Token::Word(_), ..] = &self.tokens[..] else { return false };
        !unit.is(ORDINALS) && self.points().is_none() && self.numbers().len() == 1
    }

    /// What `Castle 1` and `Castle 2` share.
    pub fn stem(&self) -> Option<String> {
        let words = self.words().filter(|word| !["st", "nd", "rd", "th"].contains(word));
        (!self.is_amount() && !self.numbers().is_empty())
            .then(|| words.collect::<Vec<_>>().join(" "))
    }
}

/// The sets of columns whose headings all give points, or differ only in their numbers.
pub fn families(headings: &[Heading]) -> Vec<Vec<usize>> {
    let kin = |heading: &Heading| match heading.points() {
        Some(_) => (!heading.names_other_column()).then_some(None),
        None => heading.stem().map(Some),
    };
    let mut members = Vec::from_iter(
        headings.iter().zip(0..).filter_map(|(it, column)| Some((kin(it)?, column))),
    );
    members.sort_unstable();
    let families = members.chunk_by(|one, other| one.0 == other.0);
    let mut families =
        Vec::from_iter(families.map(|family| Vec::from_iter(family.iter().map(|it| it.1))));
    families.sort_unstable();
    families
}

/// The numbers that differ among `headings`, place by place: 1, 2 in `Round 7, zone 1` and `Round 7, zone 2`.
pub fn series(headings: &[&Heading]) -> Vec<Vec<u64>> {
    let numbers: Vec<_> = headings.iter().map(|heading| heading.numbers()).collect();
    let places = numbers.iter().map(Vec::len).min().unwrap_or(0);
    let at = |place: usize| numbers.iter().map(|it| it[place]).collect::<Option<Vec<u64>>>();
    let varies = |series: &Vec<u64>| series.len() == 1 || series.iter().any(|it| *it != series[0]);
    (0..places).filter_map(at).filter(varies).collect()
}

/// Whether `numbers` count up or down by one.
pub fn is_consecutive(numbers: &[u64]) -> bool {
    let counts = |step| numbers.windows(2).all(|it| it[0].checked_add_signed(step) == Some(it[1]));
    numbers.len() > 1 && (counts(1) || counts(-1))
}

impl Token {
    fn word(&self) -> Option<&str> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }

    fn number(&self) -> Option<Option<u64>> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    fn is(&self, words: Words) -> bool {
        let Self::Word(word) = self else { return false };
        words.iter().any(|listed| word == listed || word.strip_suffix('s') == Some(listed))
    }
}

fn tokens(text: &str) -> Vec<Token> {
    let (mut tokens, mut rest, mut before) = (Vec::new(), text, ' ');
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        // A minus inside a word is a hyphen: `Castle-1`.
        let is_sign = matches!(first, '-' | '.') && matches!(before, ' ' | '(' | '$');
        if first.is_numeric() || is_sign && rest[1..].starts_with(char::is_numeric) {
            let is_joint = |at: usize| rest[at + 1..].starts_with(char::is_numeric);
            let ends = |&(at, c): &(usize, char)| {
                at > 0 && !c.is_numeric() && !(matches!(c, '.' | ',' | '\'') && is_joint(at))
            };
            length = rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at);
            let (digits, after) = rest.split_at(length);
            let scale = SCALES.iter().find(|(sign, _)| after.starts_with(sign));
            length += scale.map_or(0, |(sign, _)| sign.len());
            let scaled = format!("{digits}{}", scale.map_or("", |(_, power)| power));
            let mark = (!digits.contains('.')).then_some(number::Mark::Point);
            tokens.push(Token::Number(number::count(&scaled, mark).ok()));
        } else if first.is_alphabetic() {
            length = rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len());
            tokens.push(Token::Word(rest[..length].into()));
        } else if matches!(first, '$' | '€' | '£' | '₩') {
            tokens.push(Token::Word("$".into()));
        }
        (before, rest) = (first, &rest[length..]);
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_are_stated_in_words_or_in_brackets() {
        for text in [
            "7점",
            "7 pts",
            "Oregon (7)",
            "Hill ($7)",
            "$7",
            "Castle 1 (7 points)",
            "Castle 1, worth 7",
            "Castle 1 (points: 7)",
            "7 points (0-100)",
        ] {
            assert_eq!(Heading::new(text).points(), Some(Some(7)), "{text}");
        }
        for text in ["A (-1)", "A (1.5 points)", "A (1.500)", "A (1½)", "A (.5)"] {
            assert_eq!(Heading::new(text).points(), Some(None), "{text}");
        }
        assert_eq!(Heading::new("Hill ($1.5k)").points(), Some(Some(1500)));
        for text in ["Castle 7", "Troops (castle 7)", "Points", "A (1/2)", "A (1m)"] {
            assert_eq!(Heading::new(text).points(), None, "{text}");
        }
    }
}
