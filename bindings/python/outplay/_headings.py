"""Frames and series, put in the order of the zones by their headings."""

import numbers
from collections.abc import Sequence
from typing import Any

from ._errors import InputError
from ._tables import is_frame


def labels(value: Any) -> list[Any] | None:
    """The headings of a frame, or the index of a pandas series."""
    if is_frame(value):
        return list(value.columns)
    return list(value.index) if hasattr(value, "reindex") else None


def has_labels(value: Any) -> bool:
    items = value if isinstance(value, list | tuple) else [value]
    return any(labels(item) is not None for item in items)


def aligned(value: Any, zones: Sequence[object] | None, name: str) -> Any:
    """`value`, with an item for each of the `zones` in turn. A list is aligned item by item."""
    if zones is not None and isinstance(value, list | tuple) and has_labels(value):
        return [aligned(item, zones, f"{name}[{index}]") for index, item in enumerate(value)]
    own = labels(value)
    if own is None or zones is None:
        return value
    by_text = {str(label).strip(): label for label in own}
    wanted = [str(zone).strip() for zone in zones]
    missing = [zone for zone in wanted if zone not in by_text]
    # Numbers that are no headings only count the items.
    if missing and all(isinstance(label, numbers.Integral) for label in own):
        return value
    if missing:
        raise InputError(f"{name}: nothing is headed {missing[0]!r}; a list is taken in its order")
    stems = {_stem(zone) for zone in wanted}
    further = [text for text in by_text if text not in wanted and _stem(text) in stems]
    if further or len(by_text) < len(own):
        raise InputError(f"{name}: its headings are not the zones' {wanted}, once each")
    chosen = [by_text[zone] for zone in wanted]
    return value[chosen] if is_frame(value) else value.loc[chosen]


def in_one_order(tables: Any) -> Any:
    """Pooled frames with the same headings, each in the order of the first."""
    if not isinstance(tables, list | tuple) or not tables or not is_frame(tables[0]):
        return tables
    first = list(tables[0].columns)
    return [it[first] if is_frame(it) and {*it.columns} == {*first} else it for it in tables]


def weights_by_row(weights: Any, table: Any) -> Any:
    """A series of weights, in the order of a frame's index."""
    if not (hasattr(table, "reindex") and hasattr(weights, "reindex")):
        return weights
    if weights.index.equals(table.index):
        return weights
    if not weights.index.is_unique or {*weights.index} != {*table.index}:
        raise InputError("weights: its index is not that of the data frame")
    return weights.reindex(table.index)


def _stem(heading: str) -> str:
    return "".join(letter for letter in heading if not letter.isdigit())
