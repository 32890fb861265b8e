"""The wheel carries the licences of what is compiled into it."""

import importlib.metadata
import re


def test_the_wheel_carries_its_notices() -> None:
    wheel = importlib.metadata.distribution("outplay")
    assert wheel.metadata.get_all("License-File") == ["LICENSE", "THIRD-PARTY-NOTICES.txt"]
    notices = wheel.read_text("licenses/THIRD-PARTY-NOTICES.txt") or ""
    listed = set(re.findall(r"^(.+) \d\S*\nLicence: ", notices, re.MULTILINE))
    assert listed >= {"pyo3", "clap", "calamine", "Rust standard library"}
    assert not listed & {"proptest", "syn", "wasm-bindgen"}
    assert "PyO3 Project and Contributors" in notices
