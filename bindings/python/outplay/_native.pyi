from collections.abc import Sequence
from typing import Any, TypeAlias, final

from ._tables import Source
from ._types import Path

__all__ = [
    "MOST_FILE_BYTES",
    "VERSION",
    "Entries",
    "OutputFile",
    "Report",
    "archery",
    "equilibrium",
    "run_command",
    "tournament",
]

_Keywords: TypeAlias = dict[str, Any]
_Answer: TypeAlias = tuple[dict[str, Any], Report]

MOST_FILE_BYTES: int
VERSION: str

@final
class Report:
    def __new__(cls, text: str, page: str) -> Report: ...
    def text(self) -> str: ...
    def page(self) -> str: ...

@final
class Entries:
    def __new__(cls, sources: Sequence[Source], keywords: _Keywords) -> Entries: ...
    @property
    def notes(self) -> list[str]: ...
    @property
    def warnings(self) -> list[str]: ...
    @property
    def zones(self) -> list[str] | None: ...
    def examine(
        self, keywords: _Keywords, wants_csv: bool
    ) -> tuple[_Answer, list[str], str | None]: ...
    def scores(self, allocations: object) -> list[dict[str, Any]]: ...
    def payoffs(self, allocations: object) -> list[list[float]]: ...

@final
class OutputFile:
    def __new__(
        cls, name: str, path: Path, inputs: Sequence[Path], keywords: _Keywords
    ) -> OutputFile: ...
    def write(self, text: str, is_cut_short: bool) -> str | None: ...

def archery(keywords: _Keywords) -> _Answer: ...
def equilibrium(keywords: _Keywords) -> tuple[_Answer, str]: ...
def tournament(keywords: _Keywords) -> _Answer: ...
def run_command(words: Sequence[str]) -> int: ...
