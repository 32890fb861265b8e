"""Playing against a whole field of opponents."""

import warnings
from collections.abc import Iterable
from typing import Any, Literal, SupportsFloat

from . import _headings, _native, _tables
from ._errors import InputError, InputWarning, check_keywords
from ._field_results import FieldResult, Record
from ._result import Listener
from ._types import Count, Counts, Goal, Lang, Path, Rows, Table, Ties

_RULES = "points ties draw_value cap lead streak neighbour_bonus"
_READING = "columns sheet decimal multiline encoding lang"
_ENTRIES = "arrows weights file_weights names id keep at_most any_total strict"
_BY_ZONE = ("points", "cap", "lead", "try_")


def field(
    entries: Table,
    *,
    points: Counts | None = None,
    arrows: Count | None = None,
    goal: Goal = "wins",
    try_: Counts | Rows | None = None,
    standings: bool = False,
    top: int | None = None,
    any_best: bool = False,
    robust: bool = False,
    seed: int | None = None,
    explain: bool = False,
    csv: Path | None = None,
    force: bool = False,
    ties: Ties = "split",
    draw_value: float | None = None,
    cap: Count | Counts | None = None,
    lead: Count | Counts | None = None,
    streak: int | None = None,
    neighbour_bonus: int | None = None,
    at_most: bool = False,
    weights: Iterable[SupportsFloat] | str | int | None = None,
    file_weights: Iterable[SupportsFloat] | None = None,
    names: str | int | None = None,
    id: str | int | None = None,
    keep: Literal["first", "last"] | None = None,
    any_total: bool = False,
    columns: Counts | list[str] | None = None,
    sheet: str | None = None,
    decimal: Literal["point", "comma"] | None = None,
    multiline: bool | None = None,
    encoding: str | None = None,
    strict: bool = False,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    threads: int | None = None,
    progress: Listener | None = None,
    lang: Lang | None = None,
) -> FieldResult:
    """Finds the allocation that does best in one war against each of the `entries`.

    The keywords from `time_limit` on are those of `archery`. Frames and series are aligned by
    their headings. Where the entries have more than one reading, it raises a `Question`.

    Args:
        entries: Rows of numbers, an array, a data frame, or a spreadsheet's path or open file.
            A list of such tables is pooled.
        points: What each zone is worth, or "equal"; by default, what the headings say.
        arrows: Your own budget; by default, the most common total of a row.
        goal: What to maximise, and to rank by: wars won, the margin, or your own points.
        try_: Score and rank this allocation, or these, instead of searching.
        standings: Rank the entries instead of searching.
        top: Find the best and other strong allocations, so many in all.
        any_best: Skip the tie-break, which can be faster. `proved` is then about the value.
        robust: Aim at new entries from the same crowd, not at these. Nothing is proved.
        seed: That of the chance in `robust`.
        explain: Add `zones`.
        csv: Also write the standings to this file.
        force: Let `csv` replace a file that holds no earlier standings, unless it holds entries.
        ties: Who takes a zone with equal counts.
        draw_value: What a drawn war counts, from 0 to 1; 0.5 by default.
        cap: The most that anyone may put in each zone. One number stands for all.
        lead: How many more it takes to win each zone. One number stands for all.
        streak: The first side to take so many zones in a row also takes every later one.
        neighbour_bonus: Points for each pair of adjacent zones that a side takes.
        at_most: Entries may spend less than the budget, but not more.
        weights: How many times each row counts; or the heading or number of a column that says.
        file_weights: How many times the entries of each table count.
        names: The heading or number of the column of names, or "none".
        id: The column that tells `keep` who an entrant is, or "none"; by default, the names.
        keep: Of one entrant's entries, keep only this one.
        any_total: Keep rows whose only fault is their total.
        columns: Those that hold the zones, counted from 1; or a data frame's headings.
        sheet: The worksheet of a workbook.
        decimal: The mark before a file's decimals.
        multiline: Whether a file's quoted cell may run over several lines.
        encoding: That of a file, such as "euc-kr" or "gbk"; by default, it is detected.
        strict: Raise `InputError` where there would be an `InputWarning`.
    """
    keywords = dict(locals())
    inputs = [] if csv is None else _tables.paths(entries)
    file = None if csv is None else _native.OutputFile("csv=", csv, inputs, keywords)
    read = _read(entries, "entries", keywords)
    (keys, report), limits_met, table = read.examine(keywords, csv is not None)
    if file and table is None:
        warnings.warn(f"{csv}: {limits_met[-1]}", RuntimeWarning, stacklevel=2)
    elif file and table and (note := file.write(table, bool(limits_met))):
        warnings.warn(note, RuntimeWarning, stacklevel=2)
    hidden = {"_notes": read.notes + limits_met, "_has_met_limit": bool(limits_met)}
    return FieldResult._answering((keys | hidden, report))


def scores(
    allocations: Counts | Rows, entries: Table, *, goal: Goal = "wins", **keywords: Any
) -> list[Record]:
    """The record of each allocation against the `entries`, whatever its total.

    It takes the keywords of `field` that state the rules, and that read and weigh the entries.
    """
    check_keywords("scores", keywords, f"{_RULES} {_READING} {_ENTRIES}".split())
    read = _read(entries, "entries", keywords | {"goal": goal})
    return [
        *map(Record._of, read.scores(_headings.aligned(allocations, read.zones, "allocations")))
    ]


def payoffs(
    allocations: Table, opponents: Table | None = None, *, goal: Goal = "margin", **keywords: Any
) -> list[list[float]]:
    """A row for each allocation, with what its war against each opponent is worth by `goal`.

    Without `opponents` the allocations play each other. Totals may differ, and no row is ever left
    out. It takes the keywords of `field` that state the rules and that read a table.
    """
    check_keywords("payoffs", keywords, f"{_RULES} {_READING}".split())
    keywords |= {"goal": goal, "arrows": 0, "any_total": True, "strict": True}
    table, name = (allocations, "allocations") if opponents is None else (opponents, "opponents")
    read = _read(table, name, keywords)
    own = None if opponents is None else _headings.aligned(allocations, read.zones, "allocations")
    matrix = read.payoffs(own)
    if _tables.is_frame(table) and len(matrix[0]) != len(table.to_numpy()):
        raise InputError(f"{name}: a row of the data frame is empty, or is no allocation")
    return matrix


def _read(table: Any, name: str, keywords: dict[str, Any]) -> _native.Entries:
    sources = _tables.sources(_headings.in_one_order(table), name)
    keywords = keywords | {
        "columns": _tables.column_numbers(keywords.get("columns"), table),
        "weights": _headings.weights_by_row(keywords.get("weights"), table),
    }
    labelled = [key for key in _BY_ZONE if _headings.has_labels(keywords.get(key))]
    if labelled and any(source.content for source in sources):
        # A first reading, without them, shows the zones' headings.
        first = keywords | dict.fromkeys([*labelled, "keep", "strict"])
        if not isinstance(keywords["weights"], str | int):
            first["weights"] = None
        if "points" in labelled:
            first["points"] = [1] * len(keywords["points"])
        zones = _native.Entries(sources, first).zones
        keywords |= {key: _headings.aligned(keywords[key], zones, key) for key in labelled}
    entries = _native.Entries(sources, keywords)
    if entries.warnings:
        warnings.warn("\n".join(entries.warnings), InputWarning, stacklevel=3)
    return entries
