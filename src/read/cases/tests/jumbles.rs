//! Both readers, on input that means nothing.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{CASE, GAME, items};
use crate::read::{ArcheryFormat, Item, TournamentFormat};

/// Pieces of real input, in any order.
fn jumbles() -> impl Strategy<Value = Vec<u8>> {
    const PIECES: &[&str] = &[
        CASE,
        GAME,
        "2 1\n",
        "1 1\n1\n",
        "0",
        "1",
        "2",
        "11",
        "-1",
        "1.5",
        "18446744073709551615",
        "\n",
        "\n",
        "\r",
        " ",
        ",",
        "\t",
        "[",
        "]",
        "{",
        "}",
        "{\"",
        "\"",
        "\\",
        ":",
        "#",
        "→",
        "n",
        "info",
        "result",
        "예제 출력 ",
        "é",
        "\"arrows\":",
        "\"opponent\":[",
        "\"points\":",
        "\"table\":[[1]],",
        "\"scripts\":[[1],[1]]",
        "\"wins_needed\":",
        "0,0,0,0,0,0,0,0,0,0,0",
        "\u{200b}",
        "\u{0}",
        "*",
        "+",
        "#N/A",
        "solution(",
        "실행 결과\n출력\n",
        "n,info\n",
        "|",
        ",n,10,9,8,7,6,5,4,3,2,1,0\n",
    ];
    prop::collection::vec(prop::sample::select(PIECES), 0..24)
        .prop_map(|pieces| pieces.concat().into_bytes())
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(16986), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_input_causes_a_panic_or_a_fault_outside_it(
        inputs in prop::collection::vec(prop_oneof![4 => jumbles(), 1 => any::<Vec<u8>>()], 20),
    ) {
        for bytes in inputs {
            let lines = 1 + bytes.iter().filter(|byte| b"\r\n".contains(byte)).count() as u64;
            let archery = items(ArcheryFormat::judge(), &bytes, 1 << 16);
            let tournament = items(TournamentFormat::default(), &bytes, 1 << 16);
            prop_assert!(archery.iter().all(|entry| !matches!(entry, Item::Fault(fault) if fault.at.line > lines)));
            prop_assert!(tournament.iter().all(|entry| !matches!(entry, Item::Fault(fault) if fault.at.line > lines)));
        }
    }

    #[test]
    fn how_the_input_arrives_changes_nothing(bytes in jumbles(), at_once in 1..9_usize) {
        let bytes: Vec<u8> = bytes.into_iter().filter(|&byte| byte != 0 && byte.is_ascii()).collect();
        let archery = |at_once| items(ArcheryFormat::judge(), &bytes, at_once);
        let tournament = |at_once| items(TournamentFormat::default(), &bytes, at_once);
        prop_assert_eq!(archery(at_once), archery(1 << 16));
        prop_assert_eq!(tournament(at_once), tournament(1 << 16));
    }
}
