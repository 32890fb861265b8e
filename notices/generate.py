"""Writes the licences of what a build of outplay contains: its crates, and Rust's standard library.

The texts come from the packages themselves, and a part that has none is an error. This needs only
Python 3.9 and Rust, since every build of a wheel or of the site runs it.
"""

from __future__ import annotations

import argparse
import html
import json
import re
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
RULE = "=" * 80


@dataclass
class Part:
    name: str
    version: str
    licence: str
    source: str
    # Each by its title.
    texts: dict[str, str] = field(default_factory=dict)
    note: str = ""

    def __str__(self) -> str:
        return f"{self.name} {self.version}".strip()


def ask(*command: str) -> str:
    result = subprocess.run(command, cwd=PROJECT, stdout=subprocess.PIPE, check=False)
    if result.returncode:
        sys.exit(f"error: `{' '.join(command)}` failed")
    return result.stdout.decode().strip()


def texts_in(folder: Path, licence: str) -> dict[str, str]:
    files = [path for path in folder.iterdir() if path.is_file() and LICENCE_FILE.match(path.name)]
    if re.search(r" OR L?GPL", licence):  # We take the other choice.
        files = [path for path in files if "GPL" not in path.name]
    return {path.name: path.read_text("utf-8", "replace") for path in sorted(files)}


def crates(package: str, target: str, locked: bool) -> list[Part]:
    """Those that are linked in. Macros and build scripts stay on the builder's machine."""
    lock = ["--locked"] if locked else []
    # Unlike `cargo metadata`, this leaves out the features that only other members ask for.
    shape = ["--edges", "normal,no-proc-macro", "--prefix", "none", "--color", "never"]
    tree = ask("cargo", "tree", *lock, "--package", package, "--target", target, *shape)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = ask("cargo", "metadata", *lock, "--format-version=1", "--filter-platform", target)
    known = {(it["name"], f"v{it['version']}"): it for it in json.loads(metadata)["packages"]}
    return [
        Part(
            crate["name"],
            crate["version"],
            crate["license"] or "",
            crate["repository"] or "",
            texts_in(Path(crate["manifest_path"]).parent, crate["license"] or ""),
        )
        for crate in (known[name, version] for name, version in sorted(linked))
        if crate["source"]
    ]


def plain(markup: str) -> str:
    lines = html.unescape(re.sub(r"<[^>]+>", "", markup)).splitlines()
    return "\n".join(line.strip() for line in lines if line.strip())


def standard_library(version: str, docs: Path, linked: set[str], others: list[Part]) -> list[Part]:
    """`docs` has the notices that come with Rust, and `linked` names the target's libraries."""
    source = "https://github.com/rust-lang/rust"
    rust = Part("Rust standard library", version, "Apache-2.0 OR MIT", source)
    rust.note = (
        "Copyright The Rust Project Developers. It includes compiler-builtins, which is also under\n"
        "MIT and the LLVM exception, and may include addr2line, adler2, miniz_oxide and object,\n"
        "which are offered under Apache-2.0 too."
    )
    page = docs / "COPYRIGHT-library.html"
    if not page.is_file():
        # Linux distributions move or drop Rust's notices. Apache's text is the same for everyone.
        texts = (part.texts.get("LICENSE-APACHE") for part in others)
        rust.texts = {"Apache-2.0": next(filter(None, texts), "")}
        return [rust]

    own, *sections = page.read_text("utf-8").split("<h3>")
    rust.texts = {"Copyright": plain(own[own.index("<div") : own.rindex("</div>")])}
    for name in ["Apache-2.0", "MIT", "BSD-2-Clause", "Unicode-3.0", "LLVM-exception"]:
        rust.texts[name] = (docs / "licenses" / f"{name}.txt").read_text("utf-8")
    parts = [rust]
    for section in sections:
        name, release = re.findall(r"([\w-]+?)-(\d+\.\S+)</h3>", section)[0]
        if name.replace("-", "_") in linked:
            licence = re.findall(r"License:</b> (.*)</p>", section)[0]
            files = re.findall(
                r"<code>(.*?)</code></summary>\s*<pre>(.*?)</pre>", section, re.DOTALL
            )
            notices = {title: html.unescape(text) for title, text in files}
            parts.append(Part(name, release, licence, "", notices, "In Rust's standard library."))
    return parts


def rust_parts(package: str, target: str | None, locked: bool) -> list[Part]:
    about = dict(re.findall(r"^(\w+): (.*)$", ask("rustc", "-vV"), re.MULTILINE))
    target = target or about["host"]
    parts = crates(package, target, locked)
    docs = Path(ask("rustc", "--print", "sysroot"), "share", "doc", "rust")
    libraries = Path(ask("rustc", "--print", "target-libdir", "--target", target))
    linked = {path.name[3:].split("-")[0] for path in libraries.glob("lib*.rlib")}
    # These two serve only tests and macros.
    linked -= {"getopts", "rustc_literal_escaper"}
    return parts + standard_library(about["release"], docs, linked, parts)


def render(parts: list[Part]) -> str:
    lacking = [
        str(part)
        for part in parts
        if not (part.licence and part.texts and all(text.strip() for text in part.texts.values()))
    ]
    if lacking:
        sys.exit(f"error: found no licence, or no text of it, for {', '.join(lacking)}")

    lines = [
        "outplay's own licence:\n",
        (PROJECT / "LICENSE").read_text("utf-8"),
        RULE,
        "This copy of outplay also contains these works of others. Their notices follow the list.\n",
        *(f"  {part}: {part.licence}" for part in parts),
    ]
    printed: dict[str, str] = {}
    for part in parts:
        source = part.source and f"Source: {part.source}"
        lines += [
            "",
            *filter(None, [RULE, str(part), f"Licence: {part.licence}", source, part.note]),
        ]
        for title, text in part.texts.items():
            words = " ".join(text.split())
            if words in printed:
                lines.append(f"\n--- {title}: the same text as {printed[words]}, above")
            else:
                lines.append(f"\n--- {title}\n\n" + text.strip("\n").rstrip())
                printed[words] = f"{title} of {part}"
    return "\n".join(lines) + "\n"


def write(path: Path, parts: list[Part]) -> None:
    # With the mark, a browser reads it rightly from a server that names no encoding.
    path.write_bytes(render(parts).encode("utf-8-sig"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", help="outplay, outplay-python or outplay-wasm")
    parser.add_argument("output", type=Path)
    parser.add_argument("--target", help="by default, this machine")
    parser.add_argument(
        "--more",
        action="store_true",
        help="read further parts as JSON from the input; each may name a `folder` that has its texts",
    )
    arguments = parser.parse_args()
    parts = []
    for fields in json.load(sys.stdin.buffer) if arguments.more else []:
        if "folder" in fields:
            fields["texts"] = texts_in(Path(fields.pop("folder")), fields["licence"])
        parts.append(Part(**fields))
    write(arguments.output, parts + rust_parts(arguments.package, arguments.target, locked=True))


if __name__ == "__main__":
    main()
