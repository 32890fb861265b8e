//! How a spreadsheet was read, and why rows are left out.

use super::Lang;
use crate::Quantity;
use crate::options::ContestRules;
use crate::options::list::list;
use crate::read::number::NumberError;
use crate::read::sheet::{Fault, Keep, Note, Reason, SheetOptions, Warning};
use crate::report::question::column_list;

// Reading the file, and the flags.
phrases! {
    waiting_for_sheet(keys: &str) {
        en: "reading entries from the terminal, one a row; end with {keys}, or give a file",
        ko: "터미널에서 참가자 배치를 한 줄에 하나씩 읽습니다. {keys} 키로 끝내거나 파일을 지정하세요",
    }
    row_left_out(line: u64, reason: &str) {
        en: "line {line} is left out: {reason}",
        ko: "{line}행을 제외합니다: {reason}",
    }
    row_invalid(line: u64, reason: &str) {
        en: "line {line}: {reason}",
        ko: "{line}행: {reason}",
    }
    more_invalid_rows(rows: usize) {
        en: "invalid rows not shown here: {rows}; --json lists every row that is left out",
        ko: "잘못된 행이 {rows}개 더 있습니다. --json을 쓰면 제외한 행을 모두 볼 수 있습니다",
        Python {
            en: "invalid rows not shown here: {rows}; `skipped` lists every row that is left out",
            ko: "잘못된 행이 {rows}개 더 있습니다. 제외한 행은 `skipped`에서 모두 볼 수 있습니다",
        },
    }
    garbled_text(encoding: &str) [encoding_option = SheetOptions::encoding] {
        en: "some bytes are not {encoding}, and were replaced; {encoding_option} names another encoding",
        ko: "{encoding} 인코딩에 맞지 않는 바이트를 대체 문자로 바꿨습니다. 다른 인코딩이라면 {encoding_option}으로 지정하세요",
    }
    weights_ignored(column: usize, heading: &str) [
        weights_column = SheetOptions::weights.is(column as u64),
        columns = SheetOptions::columns,
    ] {
        en: "column {column} (\"{heading}\") looks like weights, but every entry counts once; add {weights_column} to use them, or pick the zones with {columns} if that is meant",
        ko: "{column}열(\"{heading}\")은 가중치로 보이지만 모든 배치를 한 번씩만 셉니다. 가중치로 쓰려면 {weights_column} 옵션을 붙이고, 의도한 것이라면 {columns}로 과녁 칸을 지정하세요",
    }
    entry_like_points(line: u64) [points = SheetOptions::points] {
        en: "line {line} looks like the points, but makes the budget and so counts as an entry; if it is none, delete it and give {points}",
        ko: "{line}행은 점수처럼 보이지만 합계가 맞으므로 배치로 셉니다. 배치가 아니라면 그 행을 지우고 {points}로 점수를 지정하세요",
    }
    headings_like_entry(line: u64) {
        en: "line {line} is read as headings, but its total would be allowed in an entry; if it is one, put a row of headings above it",
        ko: "{line}행은 머리글로 읽었지만 합계만 보면 배치일 수도 있습니다. 배치라면 그 위에 머리글 행을 넣으세요",
    }
    strict_refuses_sheet() [strict = SheetOptions::strict] {
        en: "{strict} refuses a file with faults",
        ko: "{strict}를 지정했으므로 문제가 있는 파일은 받지 않습니다",
    }
}

// What was inferred.
phrases! {
    chose_table(name: &str) [sheet = SheetOptions::worksheet] {
        en: "reading \"{name}\", the only table that is like a field; {sheet} picks another",
        ko: "참가자 배치로 보이는 표는 \"{name}\" 하나여서 이것을 읽습니다. 다른 표는 {sheet}로 고르세요",
    }
    detected_encoding(name: &str) [encoding = SheetOptions::encoding] {
        en: "the text is not UTF-8, and is read as {name}; {encoding} overrides this",
        ko: "UTF-8이 아니므로 {name} 인코딩으로 읽습니다. {encoding}으로 바꿀 수 있습니다",
    }
    found_zones(zones: usize, columns: &str, line: u64) {
        en: "zones: {zones}, in columns {columns}, with entries from line {line}",
        ko: "과녁은 {zones}칸({columns}열)이고, 배치는 {line}행부터입니다",
    }
    ignored_numbers(columns: &str) [columns_option = SheetOptions::columns] {
        en: "columns of numbers that are not zones: {columns}; {columns_option} overrides this",
        ko: "{columns}열의 숫자는 과녁 칸으로 보지 않습니다. {columns_option}로 바꿀 수 있습니다",
    }
    found_names(column: usize) {
        en: "names: in column {column}",
        ko: "이름은 {column}열에서 읽습니다",
    }
    found_name_parts(columns: &str) {
        en: "names: in columns {columns}",
        ko: "이름은 {columns}열을 이어서 읽습니다",
    }
    found_weights(column: usize) {
        en: "weights: in column {column}",
        ko: "가중치는 {column}열에서 읽습니다",
    }
    repeated_names(entries: usize, name: &str) [
        keep_first = SheetOptions::keep.is("first"),
        keep_last = SheetOptions::keep.is("last"),
    ] {
        en: "entries that repeat an earlier name, such as \"{name}\": {entries}; they all count, unless {keep_first} or {keep_last} is given",
        ko: "앞에 나온 이름을 다시 쓴 배치가 {entries}개 있습니다(\"{name}\" 등). 모두 따로 세며, 하나만 남기려면 {keep_first}나 {keep_last}를 붙이세요",
    }
    kept_first(replaced: usize, order: &str) {
        en: "each entrant's first entry is kept, by {order} (left out: {replaced})",
        ko: "참가자마다 {order} 기준으로 처음 배치만 남깁니다 ({replaced}개 제외)",
    }
    kept_last(replaced: usize, order: &str) {
        en: "each entrant's last entry is kept, by {order} (left out: {replaced})",
        ko: "참가자마다 {order} 기준으로 마지막 배치만 남깁니다 ({replaced}개 제외)",
    }
    order_of_times() { en: "their times", ko: "제출 시각" }
    order_of_rows() { en: "the order of the rows", ko: "행 순서" }
    found_points(points: &str, line: u64) {
        en: "points: {points}, from line {line}",
        ko: "점수는 {line}행에 적힌 {points}입니다",
    }
    found_total(total: u64, rows: usize) {
        en: "budget of an entry: {total}, the most common total (rows: {rows})",
        ko: "참가자의 화살 수는 가장 흔한 합계인 {total}발입니다 ({rows}개 행)",
    }
    empty_as_zero(rows: usize, line: u64) {
        en: "empty cells count as 0 where the rest makes the budget (rows: {rows}, the first on line {line})",
        ko: "나머지 칸의 합계가 맞는 행에서는 빈칸을 0으로 봅니다 ({line}행 등 {rows}개 행)",
    }
    found_decimal_mark(mark: char) [decimal = SheetOptions::decimal] {
        en: "the mark before decimals is taken to be \"{mark}\"; {decimal} overrides this",
        ko: "소수점 기호는 \"{mark}\"로 봅니다. {decimal}로 바꿀 수 있습니다",
    }
    ties_are_split() [ties = ContestRules::ties] {
        en: "ties: an equal zone is split; {ties} overrides this",
        ko: "화살 수가 같은 칸은 점수를 반씩 나눕니다. {ties}로 바꿀 수 있습니다",
    }
}

// Why a row is left out.
phrases! {
    row_total(found: u64, expected: u64) {
        en: "the total is {found}, not {expected}",
        ko: "합계가 {expected}발이어야 하는데 {found}발입니다",
    }
    row_over_budget(found: u64, budget: u64) {
        en: "the total is {found}, over the budget of {budget}",
        ko: "합계가 {budget}발 이하여야 하는데 {found}발입니다",
    }
    cell_over_cap(column: usize, found: u64, cap: u64) {
        en: "column {column} has {found}, over the cap of {cap}",
        ko: "{column}열의 화살이 {found}발로 상한({cap}발)을 넘습니다",
    }
    weight_empty(column: usize) {
        en: "the weight in column {column} is empty",
        ko: "{column}열의 가중치가 비어 있습니다",
    }
    bad_weight(column: usize, text: &str) {
        en: "the weight in column {column} is not a number from 0 to 10^15: \"{text}\"",
        ko: "{column}열의 가중치가 0 이상 10^15 이하의 수가 아닙니다: \"{text}\"",
    }
    replaced_by_line(line: u64) {
        en: "the same entrant's entry on line {line} is kept instead",
        ko: "같은 참가자가 낸 {line}행의 배치를 대신 씁니다",
    }
    replaced_in_file(line: u64, file: &str) {
        en: "the same entrant's entry on line {line} of {file} is kept instead",
        ko: "같은 참가자가 낸 {file} {line}행의 배치를 대신 씁니다",
    }
    cell_empty(column: usize) { en: "column {column} is empty", ko: "{column}열이 비어 있습니다" }
    cell_fraction(column: usize, text: &str) {
        en: "column {column} is a fraction: {text}",
        ko: "{column}열의 값이 정수가 아닙니다: {text}",
    }
    cell_negative(column: usize, text: &str) {
        en: "column {column} is negative: {text}",
        ko: "{column}열의 값이 음수입니다: {text}",
    }
    cell_not_a_number(column: usize, text: &str) {
        en: "column {column} is not a number: \"{text}\"",
        ko: "{column}열의 값이 숫자가 아닙니다: \"{text}\"",
    }
    cell_too_large(column: usize, text: &str, most: u64) {
        en: "column {column} is past the limit of {most} arrows: {text}",
        ko: "{column}열의 값이 화살 수 제한({most}발)을 넘습니다: {text}",
    }
    row_too_long() {
        en: "it has a number after the last column, so its cells may have slipped",
        ko: "마지막 열 뒤에 수가 더 있어 값이 밀렸을 수 있습니다",
    }
    row_summary() { en: "it sums up other rows", ko: "다른 행을 집계한 행입니다" }
    above_table() { en: "it stands above the headings", ko: "머리글보다 위에 있습니다" }
    record_not_json() {
        en: "it is not a JSON list or object, or has a key twice",
        ko: "JSON 배열이나 객체가 아니거나, 키가 중복됩니다",
    }
    in_record(number: u32, fault: &str) {
        en: "in record {number}, {fault}",
        ko: "{number}번째 레코드: {fault}",
    }
}

// Why a line is passed over.
phrases! {
    line_is_title() { en: "a title or a note above the table", ko: "표 위에 있는 제목이나 메모입니다" }
    line_is_unsettled() { en: "not settled, since the file is refused", ko: "파일을 받지 않으므로 판단하지 않았습니다" }
}

impl Lang {
    pub fn sheet_note(self, note: &Note) -> String {
        match note {
            Note::Table(name) => self.chose_table(name),
            Note::Encoding(name) => self.detected_encoding(name),
            Note::Zones { columns, first_line } => {
                self.found_zones(columns.len(), &column_list(columns), *first_line)
            }
            Note::IgnoredNumbers { columns } => self.ignored_numbers(&column_list(columns)),
            Note::Names { columns } => match columns[..] {
                [column] => self.found_names(column + 1),
                _ => self.found_name_parts(&column_list(columns)),
            },
            Note::Weights { column } => self.found_weights(column + 1),
            Note::Points { line, points } => self.found_points(&list(points), *line),
            Note::Decimal(mark) => self.found_decimal_mark(mark.sign()),
            Note::Total { total, rows } => self.found_total(*total, *rows),
            Note::EmptyAsZero { rows, first_line } => self.empty_as_zero(*rows, *first_line),
            Note::RepeatedNames { entries, first_name } => {
                self.repeated_names(*entries, first_name)
            }
            Note::Kept { keep, replaced, by_time } => {
                let order = if *by_time { self.order_of_times() } else { self.order_of_rows() };
                match keep {
                    Keep::First => self.kept_first(*replaced, &order),
                    Keep::Last => self.kept_last(*replaced, &order),
                }
            }
        }
    }

    pub fn sheet_warning(self, warning: &Warning) -> String {
        match warning {
            Warning::Garbled(encoding) => self.garbled_text(encoding),
            Warning::EntryLikePoints { line } => self.entry_like_points(*line),
            Warning::HeadingsLikeEntry { line } => self.headings_like_entry(*line),
            Warning::WeightsIgnored { column, heading } => {
                self.weights_ignored(column + 1, heading)
            }
        }
    }

    pub fn sheet_reason(self, reason: &Reason) -> String {
        match reason {
            Reason::Title => self.line_is_title(),
            Reason::Decoration => self.line_is_decoration(),
            Reason::Unsettled => self.line_is_unsettled(),
            Reason::LeftOut(fault) => self.row_fault(fault),
        }
    }

    pub fn row_fault(self, fault: &Fault) -> String {
        match fault {
            Fault::WrongTotal { found, expected } => self.row_total(*found, *expected),
            Fault::OverBudget { found, budget } => self.row_over_budget(*found, *budget),
            Fault::OverCap { column, found, cap } => self.cell_over_cap(column + 1, *found, *cap),
            Fault::Weight { column, text } if text.is_empty() => self.weight_empty(column + 1),
            Fault::Weight { column, text } => self.bad_weight(column + 1, text),
            Fault::Replaced { file: None, line } => self.replaced_by_line(*line),
            Fault::Replaced { file: Some(file), line } => self.replaced_in_file(*line, file),
            Fault::TooLong => self.row_too_long(),
            Fault::Summary => self.row_summary(),
            Fault::AboveTable => self.above_table(),
            Fault::NotJson => self.record_not_json(),
            Fault::InRecord { number, fault } => self.in_record(*number, &self.row_fault(fault)),
            Fault::Cell { column, text, flaw } => match flaw {
                NumberError::Empty => self.cell_empty(column + 1),
                NumberError::Fraction | NumberError::Unclear => {
                    self.cell_fraction(column + 1, text)
                }
                NumberError::Negative => self.cell_negative(column + 1, text),
                NumberError::NotANumber => self.cell_not_a_number(column + 1, text),
                NumberError::TooLarge | NumberError::LostDigits => {
                    self.cell_too_large(column + 1, text, *Quantity::FieldArrows.range().end())
                }
            },
        }
    }
}
