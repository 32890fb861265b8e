//! A grid of text as a workbook. Cells that parse as numbers are stored as numbers.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

pub type Grid = Vec<Vec<String>>;
pub type Parts = Vec<(&'static str, Vec<u8>)>;

pub fn grid(csv: &str) -> Grid {
    csv.lines().map(|line| line.split(',').map(String::from).collect()).collect()
}

fn cells(grid: &Grid) -> impl Iterator<Item = (u16, u16, &str)> {
    let rows = (0..).zip(grid).flat_map(|(row, cells)| {
        (0..).zip(cells).map(move |(column, text)| (row, column, text.as_str()))
    });
    rows.filter(|cell| !cell.2.is_empty())
}

pub fn zip(parts: &Parts) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        let options =
            SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        zip.start_file(*name, options).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A cell that starts with `=` is a formula, which is saved with 0 as its value.
pub fn xlsx(sheets: &[(&str, Grid)]) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for (name, grid) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        for (row, column, text) in cells(grid) {
            match text.parse::<f64>() {
                Ok(number) => sheet.write(row.into(), column, number),
                _ if text.starts_with('=') => sheet.write_formula(row.into(), column, text),
                _ => sheet.write(row.into(), column, text),
            }
            .unwrap();
        }
    }
    workbook.save_to_buffer().unwrap()
}

/// `more` is XML to put below the rows.
pub fn ods(grid: &Grid, more: &str) -> Parts {
    let cell = |run: &[String]| {
        let value = match run[0].parse::<f64>() {
            Ok(number) => format!(r#"office:value-type="float" office:value="{number}">"#),
            _ if run[0].starts_with('=') => format!(r#"table:formula="of:{}">"#, run[0]),
            _ => {
                let text = run[0].replace('&', "&amp;").replace('<', "&lt;");
                format!(r#"office:value-type="string"><text:p>{text}</text:p>"#)
            }
        };
        let repeats = run.len();
        format!(
            r#"<table:table-cell table:number-columns-repeated="{repeats}" {value}</table:table-cell>"#
        )
    };
    let row = |row: &Vec<String>| {
        let cells: String = row.chunk_by(String::eq).map(cell).collect();
        format!("<table:table-row>{cells}</table:table-row>")
    };
    let rows: String = grid.iter().map(row).collect();
    let table = format!(r#"<table:table table:name="Entries">{rows}{more}</table:table>"#);
    vec![
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet".into()),
        ("META-INF/manifest.xml", "<manifest:manifest/>".into()),
        ("content.xml", format!("<office:body>{table}</office:body>").into()),
    ]
}

pub fn every_workbook(grid: &Grid) -> [Vec<u8>; 2] {
    [xlsx(&[("Entries", grid.clone())]), zip(&ods(grid, ""))]
}
