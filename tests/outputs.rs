//! An output replaces only its own kind of earlier output.

use std::fs;

use crate::common::{Run, outplay};
use tempfile::TempDir;

const ENTRIES: &str = "Name,Castle 1,Castle 2,Castle 3\n\"Kim, \"\"J\"\"\",2,2,2\nbo,0,3,3\n";
const ARCHERY_CASE: &str = "1, [0,0,0,0,0,0,0,0,0,0,1]\n";
/// Each writes `out`, with this exit code. Rust is the one language that is sure to be there.
const WRITERS: [(&str, i32); 5] = [
    ("field entries.csv --html out", 0),
    ("field entries.csv --csv out", 0),
    ("equilibrium --arrows 2 --save out", 0),
    ("check week/archery.rs --save out", 1),
    ("check tournament.rs --save out", 1),
];

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::create_dir(folder.0.path().join("week")).unwrap();
        folder.write("entries.csv", ENTRIES);
        folder.write("week/archery.rs", "fn solution(n: i32, info: Vec<i32>) -> Vec<i32> { info }");
        folder.write("tournament.rs", "fn main() { println!(\"{}\", 2); }");
        folder
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), content).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    #[track_caller]
    fn run(&self, arguments: &str, code: i32) -> Run {
        let output = outplay(arguments.split(' ')).current_dir(&self.0).output();
        let run = Run::from(output.unwrap());
        assert_eq!(run.code, code, "{arguments}: {run:?}");
        run
    }

    /// The run must end with `code`, say `why`, and leave `name` as it was.
    #[track_caller]
    fn assert_spared(&self, name: &str, arguments: &str, code: i32, why: &str) {
        let before = self.read(name);
        let run = self.run(arguments, code);
        assert!(run.stderr.contains(why), "{arguments}: {run:?}");
        assert!(code != 2 || run.stdout.is_empty(), "{arguments}: {run:?}");
        assert_eq!(self.read(name), before, "{arguments}");
    }
}

#[test]
fn a_users_file_is_refused_whatever_its_name() {
    let folder = Folder::new();
    let files: [(&str, &[u8]); 9] = [
        ("april.csv", b"3,2,1\n0,0,6\n"),
        ("list.json", b"[[3,2,1], [0,0,6]]\n"),
        ("notes.txt", b"call Bo\n"),
        ("counts.dat", b"1 2 3\n"),
        ("paper.pdf", b"%PDF-1.7\n\xff\xfe"),
        ("post.mdx", b"# Week 3\n"),
        (
            "index.html",
            b"<!doctype html>\n<body>\n<footer>outplay fans</footer>\n</body>\n</html>\n",
        ),
        ("cases.txt", b"1, [1,0,0,0,0,0,0,0,0,0,0]\n1, [0,1,0,0,0,0,0,0,0,0,0]\n"),
        ("empty", b""),
    ];
    for (name, content) in files {
        folder.write(name, content);
        let others = ["archery week/archery.rs --html out", "tournament --html out"];
        for writer in WRITERS.map(|(writer, _)| writer).into_iter().chain(others) {
            folder.assert_spared(name, &writer.replace("out", name), 2, "--force");
        }
    }
    folder.assert_spared("empty", "field entries.csv --csv empty --lang ko", 2, "--force를");
}

#[test]
fn each_flag_replaces_its_own_kind_and_with_force_any_other() {
    let folder = Folder::new();
    folder.write("out", "mine");
    for (writer, code) in WRITERS {
        folder.run(&format!("{writer} --force --lang ko"), code);
        for (other, _) in WRITERS.into_iter().filter(|&(other, _)| other != writer) {
            folder.assert_spared("out", other, 2, "--force");
        }
        folder.run(writer, code);
    }
}

#[test]
fn standings_with_every_column_are_known_too() {
    let folder = Folder::new();
    folder.write("bare.csv", "1,2,3\n6,0,0\n");
    folder.run("field entries.csv bare.csv --points 1..3 --file-weights 1,0.5 --csv out", 0);
    folder.run("field bare.csv --points 1..3 --csv out --lang ko", 0);
    folder.run("field entries.csv --csv out", 0);
}

#[test]
fn an_output_that_has_been_added_to_is_the_users() {
    let folder = Folder::new();
    for (writer, code) in WRITERS {
        folder.run(&format!("{writer} --force"), code);
        let text = String::from_utf8(folder.read("out")).unwrap();
        for edited in [format!("{text}ask Bo\n"), text.replace("\r\n", ",Paid\r\n")] {
            if edited != text {
                folder.write("out", edited);
                folder.assert_spared("out", writer, 2, "--force");
            }
        }
    }
}

#[test]
fn an_input_is_never_replaced_even_with_force() {
    let folder = Folder::new();
    folder.run("field entries.csv --csv standings.csv", 0);
    folder.write("week/bo.txt", "def solution(n, info):\n    return [-1]\n");
    folder.write("week/tidy.py", "print('done')\n");
    folder.write("week/main.rb", "puts 1\n");
    folder.write("case.txt", ARCHERY_CASE);
    fs::hard_link(folder.0.path().join("week/bo.txt"), folder.0.path().join("hard")).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("../tournament.rs", folder.0.path().join("week/soft.rs")).unwrap();
    let through_link = cfg!(unix).then_some(("check week --save", "tournament.rs"));
    let inputs = [
        ("field standings.csv --csv", "standings.csv"),
        ("check week --save", "week/bo.txt"),
        ("check week --save", "hard"),
        ("check week --html", "week/tidy.py"),
        ("check week --run ruby --save", "week/main.rb"),
        ("check week --cases case.txt --save", "case.txt"),
    ];
    for (command, name) in inputs.into_iter().chain(through_link) {
        for force in ["", " --force"] {
            folder.assert_spared(name, &format!("{command} {name}{force}"), 2, "reads or writes");
        }
    }
}

#[test]
fn an_earlier_output_in_the_checked_folder_is_no_input() {
    let folder = Folder::new();
    for _ in 0..2 {
        folder.run("check week --save week/input.txt --html week/page.html", 1);
    }
}

#[test]
fn a_run_that_a_limit_cut_short_writes_only_new_files() {
    let folder = Folder::new();
    folder.run("equilibrium --arrows 3 --save mix.csv --html page.html", 0);
    folder.run("field entries.csv --csv standings.csv", 0);
    let points: Vec<u64> =
        (1..=40_u64).map(|zone| 100_000_000 + zone.pow(7) % 899_999_963).collect();
    let opponent: Vec<u64> = points.iter().map(|worth| 1000 * worth + worth % 7).collect();
    let arrows = opponent.iter().sum::<u64>() / 2;
    let contest = serde_json::json!({"arrows": arrows, "points": points, "opponent": opponent});
    folder.write("hard.json", contest.to_string());
    folder.write("right.rs", include_str!("programs/archery/right.rs"));
    folder.write("castles.csv", include_str!("../examples/castles.csv"));
    for (command, name, code) in [
        ("equilibrium --arrows 10 --time-limit 0 --save", "mix.csv", 3),
        ("equilibrium --arrows 10 --time-limit 0 --force --html", "page.html", 3),
        ("archery hard.json --time-limit 0 --html", "page.html", 3),
        ("field castles.csv --time-limit 0 --html", "page.html", 3),
        ("field castles.csv --time-limit 0 --csv", "standings.csv", 3),
        ("check right.rs --budget 0 --html", "page.html", 0),
    ] {
        folder.assert_spared(name, &format!("{command} {name}"), code, name);
    }
    folder.run("equilibrium --arrows 10 --time-limit 0 --save new.csv", 3);
    assert!(folder.read("new.csv").starts_with(b"Zone 1"));
}

#[test]
fn a_file_that_appears_during_the_run_is_spared() {
    use std::io::{BufRead, BufReader, Write};
    let folder = Folder::new();
    let mut child = outplay(["archery", "--html", "out"]).current_dir(&folder.0).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(ARCHERY_CASE.as_bytes()).unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    folder.write("out", "mine");
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(2));
    assert_eq!(folder.read("out"), b"mine");
}

/// Never change these: users keep such files.
#[test]
fn the_outputs_of_the_first_release_are_known() {
    let folder = Folder::new();
    let tournament = format!("1 6\n1\n{0}1\n{0}1\n", "1 ".repeat(19));
    let outputs = [
        "<!doctype html>\n<html lang=\"en\">\n<body>\n<footer>outplay 0.1.0</footer>\n</body>\n</html>\n",
        "\u{feff}순위,이름,행,승,무,패,점수 차,득점,평균 점수 차,평균 득점,\"성 1\"\r\n1,\"지우\",2,0,0,0,0,0,,,3\r\n",
        "Zone 1 (3 points),Zone 2 (1 point),probability\r\n2,0,0.625\r\n1,1,0.375\r\n",
        ARCHERY_CASE,
        &tournament,
    ];
    for ((writer, code), output) in WRITERS.into_iter().zip(outputs) {
        folder.write("out", output);
        folder.run(writer, code);
        assert_ne!(folder.read("out"), output.as_bytes());
    }
}
