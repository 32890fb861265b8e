"""What bad input raises."""

from collections.abc import Iterable
from typing import Any, NamedTuple


class InputError(ValueError):
    """Input that breaks a game's rules or limits, or that cannot be read with certainty."""

    __module__ = "outplay"


class Reading(NamedTuple):
    """One answer to a `Question`, and the keywords that pick it."""

    reading: str
    keywords: dict[str, Any]


class Question(InputError):
    """The input has more than one reading. Call again with the `keywords` of one of the `choices`."""

    __module__ = "outplay"

    def __init__(self, question: str, choices: Iterable[tuple[str, dict[str, Any]]]) -> None:
        self.question = question
        self.choices = [Reading(*choice) for choice in choices]
        super().__init__(question, self.choices)

    def __str__(self) -> str:
        def line(choice: Reading) -> str:
            keywords = ", ".join(f"{key}={value!r}" for key, value in choice.keywords.items())
            return f"\n  {keywords}: {choice.reading}"

        return self.question + "".join(map(line, self.choices))


class InputWarning(UserWarning):
    """Rows were left out of a field, or its reading is in doubt. `strict=True` refuses instead."""

    __module__ = "outplay"


class MissingFileError(InputError, FileNotFoundError):
    """It is caught as either."""


def check_keywords(function: str, given: Iterable[str], known: Iterable[str]) -> None:
    """For a function that takes another's keywords as `**keywords`."""
    if unknown := set(given).difference(known):
        raise TypeError(f"{function}() got an unexpected keyword argument {min(unknown)!r}")
