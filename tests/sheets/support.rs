use outplay::options::Points;
use outplay::read::sheet::{self, File, Pool, Sheet, SheetError, SheetOptions};
use outplay::report::question::WordedQuestion;
use outplay::report::words::Lang;

pub const HEADINGS: &str = "Name,Castle 1,Castle 2,Castle 3\n";
pub const ROWS: &str = "Ant,3,3,6\nBee,0,4,8\nCat,12,0,0\n";
pub const ENTRIES: [[u64; 3]; 3] = [[3, 3, 6], [0, 4, 8], [12, 0, 0]];

pub fn with_points(points: &[u64]) -> SheetOptions {
    SheetOptions { points: Some(Points::Listed(points.into())), ..SheetOptions::default() }
}

#[track_caller]
pub fn read(input: impl AsRef<[u8]>, options: &SheetOptions) -> Sheet {
    sheet::read(input.as_ref(), options).sheet.unwrap()
}

pub fn entries(sheet: &Sheet) -> Vec<Vec<u64>> {
    (0..sheet.field.entry_count()).filter_map(|place| sheet.field.entry(place)).collect()
}

pub fn skipped(sheet: &Sheet) -> Vec<u64> {
    sheet.skipped.iter().map(|row| row.line).collect()
}

/// Checks that `input` gives [`ENTRIES`] with these points, and leaves out just these lines.
#[track_caller]
pub fn assert_reads(
    input: impl AsRef<[u8]>,
    options: &SheetOptions,
    points: [u64; 3],
    left_out: &[u64],
) {
    let shown = String::from_utf8_lossy(input.as_ref());
    let sheet = sheet::read(input.as_ref(), options).sheet.expect(&shown);
    assert_eq!(entries(&sheet), ENTRIES, "{shown}");
    assert_eq!(sheet.field.rules().points(), points, "{shown}");
    assert_eq!(skipped(&sheet), left_out, "{shown}");
    assert_eq!(sheet.warnings, []);
}

#[track_caller]
pub fn assert_refused(input: impl AsRef<[u8]>, options: &SheetOptions, cause: &str) {
    let problem = sheet::read(input.as_ref(), options).sheet.unwrap_err();
    let message = Lang::EN.sheet_problem(&problem);
    assert!(message.contains(cause), "{message}");
}

/// The flags of each choice of the question that `input` gets.
#[track_caller]
pub fn asked(input: impl AsRef<[u8]>, options: &SheetOptions) -> Vec<String> {
    let pool = pool(&[input], options);
    let Err(SheetError::Question(question)) = pool.sheet().map_err(|refusal| refusal.problem)
    else {
        panic!("no question: {:?}", pool.sheet());
    };
    let worded = serde_json::to_value(WordedQuestion::new(question, "", Lang::EN)).unwrap();
    let flags = |choice: &serde_json::Value| {
        Vec::from_iter(choice["flags"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()))
            .join(" ")
    };
    worded["choices"].as_array().unwrap().iter().map(flags).collect()
}

/// The files are called `may` and `june`.
pub fn pool(inputs: &[impl AsRef<[u8]>], options: &SheetOptions) -> Pool {
    let files = ["may", "june"].into_iter().zip(inputs);
    let file = |(name, input): (&str, &[u8])| File {
        name: name.into(),
        reading: sheet::read(input, options),
    };
    Pool::new(files.map(|(name, input)| file((name, input.as_ref()))).collect(), options)
}

/// A seeded source of small numbers (Knuth's MMIX generator).
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}
