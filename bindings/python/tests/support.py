"""What the tests share, with an oracle that knows nothing of the solvers."""

import itertools
import json
import pathlib
import random
import subprocess
import sys

ROOT = pathlib.Path(__file__).parents[3]
CASTLES = ROOT / "examples/castles.csv"
INFO = [2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0]
TABLE = [[1, 2, 2], [0, 1, 2], [0, 0, 1]]
SCRIPTS = [[1, 3, 2], [2, 3, 3]]
POINTS = [1, 2, 3]
ROWS = [[2, 2, 2], [1, 2, 3], [0, 1, 5], [0, 3, 3]]
NAMES = ["Ann", "Bo", "Cy", "지우"]


def command(*words, text=""):
    line = [sys.executable, "-m", "outplay", *map(str, words)]
    return subprocess.run(line, input=text, capture_output=True, encoding="utf-8", check=False)


def command_json(*words, text=""):
    return json.loads(command(*words, "--json", text=text).stdout)


def as_csv(rows):
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def allocations(arrows, zones):
    every = itertools.product(range(arrows + 1), repeat=zones)
    return [list(counts) for counts in every if sum(counts) == arrows]


def margin(mine, theirs, points):
    return sum(p * ((a > b) - (a < b)) for a, b, p in zip(mine, theirs, points, strict=True))


def random_rows(count, zones, arrows, seed=0):
    rng = random.Random(seed)
    cuts = ([0, *sorted(rng.choices(range(arrows + 1), k=zones - 1)), arrows] for _ in range(count))
    return [[high - low for low, high in itertools.pairwise(row)] for row in cuts]


HARD = {"entries": random_rows(300, 30, 300), "points": range(1, 31)}
"""A field that no search proves in hours."""


def with_keywords(text):
    """The command's report, with the options that it mentions as Python spells them."""
    keywords = {
        "--robust": "robust=True",
        "--goal wins": "goal='wins'",
        "--sample": "sample=",
        "--save": "save=",
    }
    for flag, keyword in keywords.items():
        text = text.replace(flag, keyword)
    return text.rstrip()
