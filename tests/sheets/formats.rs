//! JSON and workbooks, whole and damaged, and the limits on size.

use outplay::read::sheet::{self, Note, Sheet, SheetOptions};
use outplay::read::text::{Decoding, Encoding};

use super::support::*;
use super::writers::*;

/// [`HEADINGS`] and [`ROWS`], as xlwt saves them.
const XLS: &[u8] = include_bytes!("plain.xls");

fn plain() -> Grid {
    grid(&format!("{HEADINGS}{ROWS}"))
}

#[test]
fn json_is_read_in_every_usual_shape() {
    for input in [
        "[[3,3,6],[0,4,8],[12,0,0]]",
        "// saved today\n```json\n[[3,3,6],[0,4,8],[12,0,0]]\n```\n",
        r#"[{"a":3,"b":3,"c":6},{"c":8,"b":4},{"a":"12","b":0.0,"c":null}]"#,
        r#"{"Ant":[3,3,6],"Bee":[0,4,8],"Cat":[12,0,0]}"#,
        r#"{"a":[3,0,12],"b":[3,4,0],"c":[6,8,0]}"#,
        r#"{"a":{"0":3,"1":0,"2":12},"b":{"0":3,"1":4,"2":0},"c":{"0":6,"1":8,"2":0}}"#,
        r#"{"columns":[0,1,2],"index":[0,1,2],"data":[[3,3,6],[0,4,8],[12,0,0]]}"#,
        "{\"id\":1,\"plan\":[3,3,6]}\n{\"id\":2,\"plan\":[0,4,8]}\n{\"id\":3,\"plan\":[12,0,0]}",
    ] {
        assert_reads(input, &with_points(&[1, 2, 3]), [1, 2, 3], &[]);
    }
    let wrapped = r#"{"points":[7,4,1],"entries":[[3,3,6],[0,4,8],[12,0,0]]}"#;
    assert_reads(wrapped, &SheetOptions::default(), [7, 4, 1], &[]);
}

#[test]
fn damaged_json_is_reported() {
    let options = with_points(&[1, 2, 3]);
    let lines = "{\"p\":[3,3,6]}\n{\"p\":[1,\n{\"p\":[0,4,8]}\n{\"p\":[12,0,0]}\n";
    assert_reads(lines, &options, [1, 2, 3], &[2]);
    assert_refused("[[3,3,6],[0,4", &options, "cut short");
}

#[test]
fn a_far_cell_changes_nothing() {
    let mut grid = plain();
    grid[0].resize(16_383, String::new());
    grid[0].push("stray".into());
    for bytes in every_workbook(&grid) {
        assert_reads(bytes, &SheetOptions::default(), [1, 2, 3], &[]);
    }
}

#[test]
fn workbooks_are_read_as_other_programs_read_them() {
    assert_reads(XLS, &SheetOptions::default(), [1, 2, 3], &[]);

    // A part's time is 10 bytes into its own header, and some writers give the directory another.
    let mut bytes = xlsx(&[("Entries", plain())]);
    bytes[10] ^= 1;
    assert_reads(bytes, &SheetOptions::default(), [1, 2, 3], &[]);

    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet().write_row_matrix(0, 0, ENTRIES).unwrap();
    sheet.set_row_hidden(1).unwrap();
    assert_reads(workbook.save_to_buffer().unwrap(), &with_points(&[1, 2, 3]), [1, 2, 3], &[]);
}

#[test]
fn a_file_of_another_kind_is_named_for_what_it_is() {
    assert_refused("<html><table><tr><td>3</td></tr></table>", &SheetOptions::default(), "HTML");
    let wide: Vec<u8> = ROWS.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_refused(wide, &SheetOptions::default(), "--encoding utf-16le");
}

#[test]
fn an_encoding_is_stated_or_else_detected_and_noted() {
    for (label, name) in
        [("gbk", "陈小明"), ("shift_jis", "さくら"), ("euc-kr", "김가람"), ("latin1", "Zoë Müller")]
    {
        let encoding = Encoding::for_label(label.as_bytes()).unwrap();
        let bytes = encoding.encode(&format!("{HEADINGS}{name},4,4,4\n{ROWS}")).0.into_owned();
        let is_noted = |sheet: &Sheet| sheet.notes.iter().any(|it| matches!(it, Note::Encoding(_)));
        assert!(is_noted(&read(&bytes, &SheetOptions::default())), "{label}");
        let stated = read(
            &bytes,
            &SheetOptions {
                encoding: Decoding { stated: Some(encoding), region: None },
                ..SheetOptions::default()
            },
        );
        assert_eq!((stated.entrants[0].name.as_deref(), is_noted(&stated)), (Some(name), false));
    }
}

#[test]
fn formulas_without_values_are_refused_only_in_the_zones() {
    let zone = grid(&format!("{HEADINGS}Ant,3,3,=6\nBee,2,4,=6\n"));
    for bytes in [xlsx(&[("Entries", zone.clone())]), zip(&ods(&zone, ""))] {
        assert_refused(bytes, &SheetOptions::default(), "D2, D3");
    }
    let totals = HEADINGS.replace('\n', ",Total\n") + &ROWS.replace('\n', ",=12\n");
    assert_reads(zip(&ods(&grid(&totals), "")), &SheetOptions::default(), [1, 2, 3], &[]);
    let summed = grid(&format!("{HEADINGS}{ROWS},=SUM(B2:B4),=SUM(C2:C4),=SUM(D2:D4)\n"));
    for bytes in every_workbook(&summed) {
        assert_reads(bytes, &SheetOptions::default(), [1, 2, 3], &[5]);
    }
    let true_zero = grid(&format!("{HEADINGS}{}", ROWS.replace("Bee,0", "Bee,=0")));
    assert_reads(xlsx(&[("Entries", true_zero)]), &SheetOptions::default(), [1, 2, 3], &[]);
}

#[test]
fn sizes_past_the_limits_are_refused() {
    for start in ["1,1", "Ant,1,\"\n", "[{\"a\":\""] {
        let input = format!("{start}{}\"}}]", "x".repeat(17 << 20));
        assert_refused(input, &SheetOptions::default(), "16 MiB");
    }
    assert_refused("1,".repeat(17_000), &SheetOptions::default(), "16384 columns");
    // The unpacked size is 24 bytes into the part's entry in the zip file's directory.
    let mut bomb = zip(&ods(&plain(), ""));
    let entry = bomb.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    bomb[entry + 24..entry + 28].copy_from_slice(&2_000_000_000_u32.to_le_bytes());
    assert_refused(bomb, &SheetOptions::default(), "unpacks to more than");
}

#[test]
fn damaged_files_are_refused_or_read_without_a_panic() {
    let mut dice = Dice(9);
    let mut damaged = |mut bytes: Vec<u8>| {
        for _ in 0..=dice.below(3) {
            let (at, any) = (dice.below(bytes.len()), dice.below(256) as u8);
            bytes[at] = dice.pick(&[any, any, 0, 0xFF, b'"', b'9', b']']);
        }
        bytes
    };
    let (whole, mut refused) = (every_workbook(&plain()), 0);
    let json = r#"{"index":["a","b"],"columns":["Castle 1","Castle 2"],"data":[[1,2],[2,1]]}"#;
    for _ in 0..200 {
        let mut files = whole.clone().map(&mut damaged).to_vec();
        files.extend(
            [XLS.into(), json.into(), format!("{HEADINGS}{ROWS}").into()].map(&mut damaged),
        );
        let mut parts = ods(&plain(), "");
        parts[2].1 = damaged(parts[2].1.clone());
        files.push(zip(&parts));
        let options = SheetOptions::default();
        refused += files.iter().filter(|file| sheet::read(file, &options).sheet.is_err()).count();
    }
    assert!(refused > 200, "{refused}");
}
