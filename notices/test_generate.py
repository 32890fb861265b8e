"""The generator's rules, on packages made here. The wheel's and the site's tests read the results."""

from pathlib import Path

import pytest
from generate import Part, render, standard_library, texts_in


def package(folder: Path, licence: str, files: dict[str, str]) -> Part:
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    return Part("thing", "1.0", licence, "", texts_in(folder, licence))


@pytest.mark.parametrize(
    ("licence", "files"),
    [("MIT", {"README.md": "MIT"}), ("MIT", {"LICENSE": "\n"}), ("", {"LICENSE": "Terms"})],
)
def test_a_part_without_a_licence_or_its_text_is_an_error(
    tmp_path: Path, licence: str, files: dict[str, str]
) -> None:
    with pytest.raises(SystemExit, match="thing 1.0"):
        render([package(tmp_path, licence, files)])


def test_every_notice_is_kept_but_a_gpl_that_we_need_not_take(tmp_path: Path) -> None:
    files = {"license-mit": "a", "NOTICE": "b", "COPYING": "c", "LICENSE-GPLv2": "d"}
    assert len(package(tmp_path, "MIT AND GPL-2.0-only", files).texts) == 4
    assert sorted(package(tmp_path, "MIT OR GPL-2.0-only", files).texts.values()) == ["a", "b", "c"]


def test_only_the_same_text_is_shared() -> None:
    texts = {"a": "Copyright Ann. Terms", "b": "Copyright  Ann.\nTerms", "c": "Copyright Bo. Terms"}
    page = render([Part(name, "1", "MIT", "", {"LICENSE": text}) for name, text in texts.items()])
    assert (page.count("Ann."), page.count("Bo.")) == (1, 1)
    assert "the same text as LICENSE of a 1" in page


def test_a_rust_without_its_notices_still_serves(tmp_path: Path) -> None:
    crate = Part("thing", "1.0", "Apache-2.0", "", {"LICENSE-APACHE": "Apache's terms"})
    assert "Apache's terms" in render(standard_library("1.89.0", tmp_path, set(), [crate]))
    with pytest.raises(SystemExit, match="Rust standard library"):
        render(standard_library("1.89.0", tmp_path, set(), []))
