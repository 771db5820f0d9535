"""How the engine's cost grows, as ratios measured in one run: `uv run benchmarks/engine.py`."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from adaptive_nav.engine.batch import simulate
from adaptive_nav.engine.scenario import Scenario
from adaptive_nav.model.files import presets

ROUNDS = 5
RUNS = 100

type Job = Callable[[], object]


def seconds(job: Job) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def compare(title: str, job: Job, reference: Job) -> None:
    """The two take turns, so that a change in the machine's load falls on both."""
    job(), reference()
    rounds = [(seconds(job), seconds(reference)) for _ in range(ROUNDS)]
    ratio = statistics.median(ours / theirs for ours, theirs in rounds)
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    print(f"{title:<62}{ratio:6.2f}   ({ours:.2f} s / {theirs:.2f} s)")


def in_python(scenario: Scenario, runs: int = RUNS, threads: int = 1) -> Job:
    return lambda: simulate(scenario, runs, threads=threads)


def python(*arguments: str) -> Job:
    return lambda: subprocess.run([sys.executable, *arguments], check=True, capture_output=True)


def command(line: str) -> Job:
    return python("-m", "adaptive_nav", *line.split())


def with_report(duration: int, scratch: Path) -> Job:
    return lambda: command(f"run --duration {duration} --out {tempfile.mkdtemp(dir=scratch)}")()


def tiled_maze(copies: int, scratch: Path) -> Path:
    cells = np.array([list(row) for row in presets("world")["maze"].read_text().split()])
    path = scratch / "tiled.txt"
    path.write_text("\n".join(map("".join, np.tile(cells, (copies, copies)).tolist())))
    return path


def main(scratch: Path) -> None:
    usual = Scenario()
    baseline = in_python(usual)
    print(
        f"The reference is {RUNS} runs of 160 s in maze, {RUNS * usual.steps:,} steps, one thread."
    )
    compare("10 times the runs / reference", in_python(usual, 10 * RUNS), baseline)
    compare("10 times the duration / reference", in_python(Scenario(duration=1600)), baseline)
    tiled = Scenario(world=tiled_maze(83, scratch))
    compare("50 m world / reference", in_python(tiled), baseline)
    compare("reference / two threads", baseline, in_python(usual, threads=2))
    short, bare = command("run --duration 120"), python("-c", "import numba")
    compare("command line, 120 s run / importing Numba", short, bare)
    compare("command line, 160 s with report / without", with_report(160, scratch), command("run"))
    compare("report of an hour / of 160 s", with_report(3600, scratch), with_report(160, scratch))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
