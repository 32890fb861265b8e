//! What the pages hold, as written and as a browser reads them.

use std::process::Command;

use super::{ARCHERY, FIELD, TOURNAMENT, Workspace, assert_has};

#[test]
fn the_target_has_every_ring_and_arrow() {
    let page = Workspace::with(&[("in", ARCHERY)]).page("archery in", 0);
    let count = |class: &str| page.matches(&format!("class=\"{class}")).count();
    assert_eq!([count("ring "), count("arrow mine"), count("arrow theirs")], [11, 4, 4]);
    // Ryan takes 10, 8 and 6.
    assert_eq!([count("ring area mine"), count("ring area theirs")], [3, 2]);
}

#[test]
fn ten_arrows_fit_on_any_ring_of_the_judges_target() {
    let case = |zone| format!("10 {}10{}\n", "0 ".repeat(zone), " 0".repeat(10 - zone));
    let page =
        Workspace::with(&[("in", &(0..11).map(case).collect::<String>())]).page("archery in", 0);
    assert_eq!(page.matches("arrow theirs").count(), 110);
}

#[test]
fn a_large_target_becomes_bars_on_a_small_page() {
    let arguments = "archery --arrows 5000 --opponent 1..20000 --points 20000..1";
    let page = Workspace::with(&[]).page(arguments, 0);
    assert_has(&page, &["A filled bar scores", "grouped by their points", "of 20000 zones"]);
    assert!(!page.contains("ring area") && page.len() < 50_000);
}

#[test]
fn many_cases_give_the_same_page_on_any_threads() {
    let cases = Workspace::with(&[]).run("cases archery --random 9000", 0).stdout;
    let workspace = Workspace::with(&[("in", &String::from_utf8(cases).unwrap())]);
    let page = workspace.page("archery in --threads 1", 0);
    assert_has(&page, &["first 50 of 9000 cases", "Case 50 (line 50)"]);
    assert_eq!(page.matches("<section").count(), 50);
    assert_eq!(page, workspace.page("archery in --threads 4", 0));
}

#[test]
fn an_unproved_result_says_so() {
    let workspace = Workspace::with(&[("in", include_str!("../../examples/castles.csv"))]);
    let page = workspace.page("field in --time-limit 0", 3);
    assert_has(&page, &["headline doubtful", "Unproved"]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_browser_shows_every_page_with_users_text_as_text() {
    let names = FIELD.replace("ann", "<script>ann()</script>");
    let workspace = Workspace::with(&[
        ("<script>.txt", ARCHERY),
        ("<script>.json", TOURNAMENT),
        ("<script>.csv", &names),
        ("<script>.py", include_str!("../programs/archery/own-score.py")),
        ("print.py", "input()\nprint('<script>out()</script>')"),
    ]);
    let pages = [
        ("archery <script>.txt", 0, "arrow mine", ["Ryan wins 24 to 16", "라이언이 24 대 16"]),
        ("tournament <script>.json", 0, "badge", ["by showing 2, 3", "2, 3 순서로"]),
        ("check <script>.py", 1, "ring area", ["mistake: own-score", "원인: own-score"]),
        ("check print.py --game tournament", 1, "out()", ["Expected", "기댓값"]),
        ("field <script>.csv --try 0,2,4", 0, "ann()", ["Your allocation", "내 배치"]),
    ];
    for (arguments, code, detail, phrases) in pages {
        for (lang, phrase) in ["en", "ko"].into_iter().zip(phrases) {
            workspace.page(&format!("{arguments} --lang {lang}"), code);
            let document = load(&workspace);
            let root = format!("<html lang=\"{lang}\"");
            assert_has(&document, &[&root, phrase, detail, "&lt;script&gt;"]);
            for outside in ["<script", "src=", "http:", "https:"] {
                assert!(!document.contains(outside), "{arguments}: {outside}");
            }
        }
    }
}

/// The document that Chromium makes of `page.html`.
fn load(workspace: &Workspace) -> String {
    let profile = tempfile::tempdir().unwrap();
    let launch = |browser| {
        let mut command = Command::new(browser);
        command.args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run"]);
        command.args(["--disable-background-networking", "--disable-component-update"]);
        command.arg("--disable-sync").arg(format!("--user-data-dir={}", profile.path().display()));
        // Chromium's sandbox refuses to start as root.
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::uid(&profile.path().metadata().unwrap()) == 0 {
            command.arg("--no-sandbox");
        }
        let address = format!("file://{}", workspace.path("page.html").display());
        command.arg("--dump-dom").arg(address).output().ok()
    };
    // Where both are installed, as on GitHub's Ubuntu, only Chrome is allowed its sandbox.
    let browsers = ["google-chrome", "chromium", "chromium-browser"];
    let output = browsers.into_iter().find_map(launch).expect("Chromium is on PATH");
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}
