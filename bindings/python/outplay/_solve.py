"""One contest, or one tournament."""

from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from . import _headings, _native
from ._result import Data, Listener, Result
from ._types import Count, Counts, Lang, Rows

Player = Literal["jiwoo", "kyunghee", "minho"]


@dataclass(frozen=True, eq=False, repr=False, init=False)
class ArcheryResult(Result):
    """The allocation with the largest margin, whether or not it wins."""

    wins: bool | None
    """`None` if a limit has left it open."""
    allocation: list[int]
    score: float
    """A half above 2⁵², which no float holds, comes as a `fractions.Fraction`."""
    opponent_score: float
    margin: int
    proved: bool
    bound: int | None = None
    """If it is unproved, a margin that no allocation exceeds."""


@dataclass(frozen=True, eq=False, repr=False, init=False)
class Match(Data):
    """One match of a tournament."""

    players: list[Player]
    gestures: list[int]
    winner: Player


@dataclass(frozen=True, eq=False, repr=False, init=False)
class TournamentResult(Result):
    """Whether Jiwoo can take the tournament, and how. Both lists are empty without a win."""

    wins: bool | None
    """`None` if a limit has left it open."""
    gestures: list[int]
    matches: list[Match]

    _parts: ClassVar = {"matches": Match}

    @property
    def proved(self) -> bool:
        return self.wins is not None


# tests/keywords.rs writes the keywords and their help.
def archery(
    arrows: Count,
    opponent: Counts,
    *,
    points: Counts | None = None,
    ties: Literal["opponent", "split", "me", "none"] = "opponent",
    any_best: bool = False,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    threads: int | None = None,
    progress: Listener | None = None,
    lang: Lang | None = None,
) -> ArcheryResult:
    """Places `arrows` for the largest margin against the `opponent`'s arrows in each zone.

    Keyword Args:
        points: The points of each zone, such as 3,2,1, 1..10 or `equal`. Default: 10..0.
        ties: Who takes a zone with equal counts.
        any_best: Skip the tie-break: give any allocation with the largest margin, which can be much
            faster.
        time_limit: Stop a search after this many seconds, and report what is known. Default: 60.
        memory_limit: The most memory, in MiB, for the tables of all searches together. Default:
            2048.
        threads: Use this many threads. Default: every core.
        progress: Called with a `Progress` about ten times a second. It may raise `StopIteration` to
            end the search with its best so far.
        lang: The language of explanations and messages. Default: the locale's.
    """
    points = _headings.aligned(points, _headings.labels(opponent), "points")
    return ArcheryResult._answering(_native.archery(locals()))


def tournament(
    wins_needed: Count,
    table: Rows,
    scripts: Rows,
    *,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    threads: int | None = None,
    progress: Listener | None = None,
    lang: Lang | None = None,
) -> TournamentResult:
    """Finds whether Jiwoo can reach `wins_needed` first, without showing a gesture twice.

    Gestures are numbered from 1.

    Args:
        table: `table[i][j]` is 2 if gesture `i + 1` beats gesture `j + 1`, 1 if they draw, and
            0 if it loses.
        scripts: The gestures that Kyunghee will show, and those that Minho will.

    Keyword Args:
        time_limit: Stop a search after this many seconds, and report what is known. Default: 60.
        memory_limit: The most memory, in MiB, for the tables of all searches together. Default:
            2048.
        threads: Use this many threads. Default: every core.
        progress: Called with a `Progress` about ten times a second. It may raise `StopIteration` to
            end the search with its best so far.
        lang: The language of explanations and messages. Default: the locale's.
    """
    return TournamentResult._answering(_native.tournament(locals()))


def report_again(function: str, keywords: dict[str, Any]) -> _native.Report:
    """Unpickles the report on a small game."""
    return {"archery": _native.archery, "tournament": _native.tournament}[function](keywords)[1]
