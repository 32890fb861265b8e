//! How a judge's case would get into a source. Code with no such way is no solution, and may be a
//! script that does harm, so this takes none of the hints that `signs` does.

use super::language::Language;
use super::{QUOTED, Source, pattern};
use crate::judge::Game;

/// An `input` with a prompt asks a person, and `child.stdin` is another program's.
const READS_STANDARD_INPUT: &str = concat!(
    r"\binput\s*\(\s*\)|\b(sys|process|os|io)(\.|::)[sS]tdin\b|(^|[^.\w])stdin\b\s*[^=\s]|",
    r"\b(open|read|readSync|readFileSync)\s*\(\s*0\b|\?\s*0\s*:\s*.[./]*input|STDIN_FILENO|",
    r"\b(scanf|getchar|cin\b|readln)|(^|[^.\w])readLine\s*\(|(System|FileDescriptor)\.`?in\b|",
    r"Console\.(In\b|Read|OpenStandardInput)|\bfmt\.Scan"
);
/// Captures the first two parameters of the definition that the text starts with.
const PARAMETERS: &str =
    r"^[^(=]*(?:\(|=\s*(?:lambda\b|(?:function\s*\w*\s*)?\())([^,()]+),([^,()]+)";

impl Source {
    /// Whether it defines `solution(n, info)`, under the judge's own names.
    pub fn has_archery_signature(&self) -> bool {
        let (n, info) = (pattern(r"\bn\b"), pattern(r"\binfo\b"));
        self.solution_parameters().iter().any(|[one, two]| n.is_match(one) && info.is_match(two))
    }

    pub fn can_solve(&self, game: Game) -> bool {
        match game {
            Game::Archery => !self.solution_parameters().is_empty(),
            Game::Tournament => self.has(READS_STANDARD_INPUT),
        }
    }

    /// Those of each `solution` that archery's harness could call.
    fn solution_parameters(&self) -> Vec<[String; 2]> {
        // A script that makes each week's files has the judge's template in a string.
        let other_strings = match self.language {
            Language::JavaScript | Language::TypeScript => r"`[^`]*`|'(?:[^'\\\n]|\\.)*'",
            Language::Go => "`[^`]*`",
            _ => r#""{3}(?s:.*?)"{3}"#,
        };
        let code = pattern(&format!("{other_strings}|{QUOTED}")).replace_all(&self.code, "''");
        let (signature, parameters) =
            (pattern(self.language.syntax().signature), pattern(PARAMETERS));
        let found =
            signature.find_iter(&code).filter_map(|it| parameters.captures(&code[it.start()..]));
        // No list can stand for `n`.
        found
            .filter(|it| !it[1].contains(['[', '<']))
            .map(|it| [it[1].to_owned(), it[2].to_owned()])
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(name: &str, text: &str) -> Source {
        Source::new(name, text.into()).unwrap()
    }

    #[test]
    fn only_a_definition_with_the_judges_names_is_its_signature() {
        for (name, text, has_signature, can_solve) in [
            ("a.py", "def solution(\n    n: int,\n    info: list[int],\n): pass", true, true),
            ("a.py", "solution = lambda n, info: [-1]", true, true),
            ("a.js", "const solution = function (n, info) {}", true, true),
            ("a.py", "def solution(info, edges): pass", false, true),
            ("a.py", "def solution(a, b): pass\nsolution(n, info)", false, true),
            ("a.java", "class A { int[] solution(int[][] a, int[] b) {} }", false, false),
            ("a.py", "solution = 'a.py'\nshutil.move(n, info)", false, false),
            ("a.py", "# def solution(n, info):\nos.remove(path)", false, false),
            ("a.js", "fs.writeFileSync(path, `function solution(n, info) {\n}`)", false, false),
            ("a.js", "fs.writeFileSync(path, 'function solution(n, info) {}')", false, false),
        ] {
            let source = source(name, text);
            let found = (source.has_archery_signature(), source.can_solve(Game::Archery));
            assert_eq!(found, (has_signature, can_solve), "{text}");
        }
    }

    #[test]
    fn reading_a_file_or_asking_a_person_is_not_reading_a_case() {
        for (name, text, reads) in [
            ("a.py", "n, k, *rest = open(0).read().split()", true),
            ("a.py", "from sys import stdin\nread = stdin.readline", true),
            ("a.js", "fs.readFileSync(isJudge ? 0 : './input.txt')", true),
            ("a.js", "fs.readFileSync('/dev/stdin')", true),
            ("a.py", "open('input.txt', 'w').write(open('a').readline())", false),
            ("a.py", "if input('Delete all? ') != 'n': shutil.rmtree('.')", false),
            ("a.py", "Popen(words, stdin=PIPE).stdin.write(case)", false),
            ("a.js", "fs.readFileSync('README.md')", false),
            ("a.java", "class A { void f() { new BufferedReader(file).readLine(); } }", false),
            ("a.c", "int main() { fscanf(file, \"%d\", &n); }", false),
        ] {
            assert_eq!(source(name, text).can_solve(Game::Tournament), reads, "{text}");
        }
    }
}
