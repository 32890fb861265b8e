//! clap's usage errors, in Korean.

use std::error::Error as _;
use std::num::{IntErrorKind, ParseIntError};

use clap::Error;
use clap::error::{ContextKind, ErrorKind};

use crate::cli::flags::Refused;
use crate::report::words::Lang;

/// `None` for the help and the version, which clap treats as errors too.
pub fn in_korean(error: &Error) -> Option<String> {
    let [flag, other, value, command] = [
        ContextKind::InvalidArg,
        ContextKind::PriorArg,
        ContextKind::InvalidValue,
        ContextKind::InvalidSubcommand,
    ]
    .map(|kind| context(error, kind).unwrap_or_default());
    let choices = context(error, ContextKind::ValidValue);
    let choices = choices.map(|all| format!(" (가능한 값: {all})")).unwrap_or_default();
    Some(match error.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
        | ErrorKind::DisplayVersion => return None,
        ErrorKind::InvalidValue if value.is_empty() => format!("'{flag}'에 값이 없습니다{choices}"),
        ErrorKind::InvalidValue => format!("'{flag}'에 쓸 수 없는 값입니다: '{value}'{choices}"),
        ErrorKind::ValueValidation => {
            format!("'{flag}'에 쓸 수 없는 값입니다: '{value}'. {}", cause(error))
        }
        ErrorKind::TooManyValues => format!("'{flag}'에 필요 없는 값이 있습니다: '{value}'"),
        ErrorKind::UnknownArgument => format!("알 수 없는 인자입니다: '{flag}'"),
        ErrorKind::InvalidSubcommand => format!("알 수 없는 명령입니다: '{command}'"),
        ErrorKind::MissingSubcommand => "명령을 지정하세요".into(),
        ErrorKind::MissingRequiredArgument => format!("꼭 필요한 인자가 빠졌습니다: {flag}"),
        ErrorKind::ArgumentConflict if flag == other => {
            format!("한 번만 쓸 수 있는 인자입니다: '{flag}'")
        }
        ErrorKind::ArgumentConflict => format!("함께 쓸 수 없는 인자입니다: '{flag}', '{other}'"),
        ErrorKind::InvalidUtf8 => "인자에 UTF-8이 아닌 글자가 있습니다".into(),
        _ => format!("인자가 올바르지 않습니다: {flag}"),
    })
}

/// What follows the message: a likely correction, the usage, and where to read more.
pub fn advice(error: &Error) -> String {
    let guess =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let guess = guess.into_iter().find_map(|kind| context(error, kind));
    let usage = context(error, ContextKind::Usage);
    let paragraphs = [
        guess.map(|guess| format!("  비슷한 이름: {guess}")),
        usage.map(|usage| usage.replacen("Usage:", "사용법:", 1)),
        Some("자세한 내용은 '--help'로 볼 수 있습니다.".into()),
    ];
    paragraphs.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

fn context(error: &Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty())
}

/// Why a value does not parse.
fn cause(error: &Error) -> String {
    let source = error.source();
    let integer = source.and_then(|it| it.downcast_ref()).map(ParseIntError::kind);
    match (source.and_then(|it| it.downcast_ref()), integer) {
        (Some(Refused(fault)), _) => Lang::KO.bad_value(fault),
        (None, Some(IntErrorKind::PosOverflow)) => "수가 너무 큽니다".into(),
        (None, Some(_)) => "0 이상의 정수를 쓰세요".into(),
        (None, None) => source.map(ToString::to_string).unwrap_or_default(),
    }
}
