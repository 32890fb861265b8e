"""The manual's Python examples print what the manual says."""

import doctest
import re

import pytest
from support import ROOT

import outplay

PAGES = [
    path.relative_to(ROOT).as_posix()
    for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
    if "```pycon" in path.read_text("utf-8")
]


def test_the_pages_are_found():
    assert {"README.md", "docs/guide/python.md"} <= set(PAGES)


@pytest.mark.parametrize("page", PAGES)
def test_examples(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    blocks = re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    test = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert results.attempted and not results.failed


def test_the_package_example():
    results = doctest.testmod(outplay)
    assert results.attempted and not results.failed
