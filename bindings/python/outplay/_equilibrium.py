"""The play that cannot be exploited."""

import warnings
from dataclasses import dataclass
from typing import ClassVar, Literal

from . import _native
from ._result import Data, Listener, Result
from ._types import Absent, Count, Counts, Lang, Path, Ties


@dataclass(frozen=True, eq=False, repr=False, init=False)
class Choice(Data):
    """One allocation of a strategy."""

    allocation: list[int]
    probability: float


@dataclass(frozen=True, eq=False, repr=False, init=False)
class EquilibriumResult(Result):
    """Both sides' strategies, likeliest allocation first, and the game that they are for."""

    value: float
    lower: float
    """What `strategy` gets against the best reply to it."""
    upper: float
    """The most that anything gets against `opponent_strategy`."""
    proved: bool
    """Whether the bounds are within the tolerance. They are true either way."""
    strategy: list[Choice]
    opponent_strategy: list[Choice]
    goal: Literal["margin", "wins"]
    points: list[int]
    arrows: int
    opponent_arrows: int
    ties: Ties
    tolerance: float
    cap: list[int] | None = None
    lead: list[int] | None = None
    seed: int | None = None
    sample: list[list[int]] | Absent = None

    _parts: ClassVar = {"strategy": Choice, "opponent_strategy": Choice}


def equilibrium(
    *,
    arrows: Count,
    points: Counts | None = None,
    opponent_arrows: Count | None = None,
    goal: Literal["margin", "wins"] = "margin",
    ties: Ties | None = None,
    cap: Count | Counts | None = None,
    lead: Count | Counts | None = None,
    tolerance: float | None = None,
    sample: int | None = None,
    seed: int | None = None,
    save: Path | None = None,
    force: bool = False,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    threads: int | None = None,
    progress: Listener | None = None,
    lang: Lang | None = None,
) -> EquilibriumResult:
    """Finds the random strategy that no opponent can exploit, when both sides choose at once.

    One for the margin is no defence in wars won. The keywords from `time_limit` on are those of
    `archery`.

    Args:
        arrows: Your budget, all of which is spent.
        points: What each zone is worth. The default is the judge's 10 down to 0.
        opponent_arrows: The opponent's budget; by default the same.
        goal: Your points less the opponent's, or the chance of winning with a draw as half.
        ties: Who takes a zone with equal counts: "split" with `points`, and else "opponent".
        cap: The most that anyone may put in each zone. One number stands for all.
        lead: How many more it takes to win each zone. One number stands for all.
        tolerance: How far apart proved bounds may be; by default a millionth of all the points,
            or of a win.
        sample: Draw so many allocations from your strategy.
        seed: That of the draws; by default a new one each time.
        save: Also write your strategy to this file, for `field(save, weights="probability")`.
        force: Let `save` replace a file that is no earlier strategy.
    """
    keywords = dict(locals())
    file = None if save is None else _native.OutputFile("save=", save, [], keywords)
    answer, table = _native.equilibrium(keywords)
    result = EquilibriumResult._answering(answer)
    if file and (note := file.write(table, result._is_cut_short())):
        warnings.warn(note, RuntimeWarning, stacklevel=2)
    return result
