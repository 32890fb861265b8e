"""Makes Pyodide's one interpreter look like a new process of the command's harness."""

from __future__ import annotations

import ast
import atexit
import contextlib
import importlib
import io
import os
import site
import sys
import threading
import traceback
from pathlib import Path
from types import FrameType

SOURCE = "solution.py"
HARNESS = compile(Path("/harness.py").read_text(encoding="utf-8"), "harness.py", "exec")
# Pyodide has these, but they do nothing of use.
UNUSABLE = ("multiprocessing", "subprocess")
# Importing these acts at once.
NOT_TO_PRELOAD = ("this", "antigravity", "__hello__")


def report_gap(kind: str, name: str = "") -> None:
    Path("/dev/gaps").write_text(f"{kind} {name}", encoding="utf-8")


class MissingModules:
    """Asked last, so about a module that is not here. Libraries try some that they can do without."""

    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        frame: FrameType | None = sys._getframe(1)
        while frame and "importlib" in frame.f_code.co_filename:
            frame = frame.f_back
        is_standard = name.partition(".")[0] in sys.stdlib_module_names and name.startswith("_")
        if frame and (frame.f_code.co_filename == SOURCE or is_standard):
            report_gap("library", name)


def run_at_once(thread: threading.Thread) -> None:
    """One order in which real threads could run. Most are only started for a larger stack."""
    report_gap("threads")
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception:  # noqa: BLE001
        traceback.print_exc()


def imports_of_solution() -> list[str]:
    try:
        nodes = list(ast.walk(ast.parse(Path(SOURCE).read_text(encoding="utf-8"))))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    names = [it.name for node in nodes if isinstance(node, ast.Import) for it in node.names]
    return names + [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]


def prepare() -> None:
    """Does once what every process would, since the library is compiled anew at each import."""
    for name in imports_of_solution():
        package = name.partition(".")[0]
        if package in UNUSABLE:
            report_gap("library", package)
        elif package in sys.stdlib_module_names and package not in NOT_TO_PRELOAD:
            with contextlib.suppress(ImportError):
                importlib.import_module(name)
    threading.Thread.start = run_at_once  # type: ignore[assignment,method-assign]
    threading.Thread.join = lambda *_, **__: None  # type: ignore[method-assign]
    threading.stack_size = lambda *_: 0
    sys.meta_path.append(MissingModules)
    # The harness would look for installed packages, and there are none.
    site.main = lambda: None
    atexit._clear()


def open_stream(descriptor: int, mode: str) -> io.TextIOWrapper:
    buffer = open(descriptor, f"{mode}b", closefd=False)  # noqa: SIM115
    return io.TextIOWrapper(buffer, encoding="utf-8", line_buffering=descriptor == 2)


def run(mode: str) -> None:
    streams = [open_stream(0, "r"), open_stream(1, "w"), open_stream(2, "w")]
    sys.stdin, sys.stdout, sys.stderr = streams
    sys.__stdin__, sys.__stdout__, sys.__stderr__ = streams  # type: ignore[misc]
    sys.argv = [SOURCE, mode]
    code: object = 0
    try:
        exec(HARNESS, {"__name__": "__main__"})  # noqa: S102
    except SystemExit as ending:
        code = ending.code or 0
    if not isinstance(code, int):
        print(code, file=streams[2])
    atexit._run_exitfuncs()
    for stream in [sys.stdout, *streams, *vars(sys.modules["__main__"]).values()]:
        if isinstance(stream, io.IOBase):
            with contextlib.suppress(OSError, ValueError):
                stream.flush()
    os._exit(code & 0xFF if isinstance(code, int) else 1)
