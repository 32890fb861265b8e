"""maturin's build backend, with the notices written first so that every wheel carries them."""

from __future__ import annotations

import argparse
import importlib
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import generate
import maturin

Settings = Mapping[str, Any] | None

# `license-files` in pyproject.toml names it.
NOTICES = generate.PROJECT / "THIRD-PARTY-NOTICES.txt"

os.environ["MATURIN_NO_MISSING_BUILD_BACKEND_WARNING"] = "1"

get_requires_for_build_sdist = maturin.get_requires_for_build_sdist
get_requires_for_build_wheel = maturin.get_requires_for_build_wheel
get_requires_for_build_editable = maturin.get_requires_for_build_editable
build_sdist = maturin.build_sdist
build_editable = maturin.build_editable


@contextmanager
def notices(settings: Settings) -> Iterator[None]:
    if not shutil.which("cargo") and not os.environ.get("MATURIN_NO_INSTALL_RUST"):
        # maturin would fetch a Rust in this way, but only after the notices need it.
        os.environ.update(importlib.import_module("puccinialin").setup_rust())
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("--target", default=os.environ.get("CARGO_BUILD_TARGET"))
    parser.add_argument("--locked", action="store_true")
    build, _ = parser.parse_known_args(maturin.get_maturin_pep517_args(settings))
    generate.write(NOTICES, generate.rust_parts("outplay-python", build.target, build.locked))
    try:
        yield
    finally:
        # It is true of this build alone.
        NOTICES.unlink()


def prepare_metadata_for_build_wheel(
    metadata_directory: str, config_settings: Settings = None
) -> str:
    with notices(config_settings):
        return maturin.prepare_metadata_for_build_wheel(metadata_directory, config_settings)


def build_wheel(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    with notices(config_settings):
        return maturin.build_wheel(wheel_directory, config_settings, metadata_directory)
