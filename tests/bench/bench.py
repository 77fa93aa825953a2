"""Times the commands, the library and the editor, with a warm file cache. `make bench` runs this.

A time is the median wall time. Peak memory comes from one more run under GNU time, because a
child of Python starts with Python's own peak.
"""

import argparse
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from editor import time_editor, time_editor_with_scripts
from generate import LARGE, SIZES, generate_ace_game, generate_game
from inputs import Input, ace_inputs, inputs_of, miniature_input
from jobs import JOBS, Job

LIBRARY_OPERANDS = {"save": ("data", "save", "edited"), "game": ("data", "changed")}
ROW = "{:<38} {:<30} {:>9} {:>9} {:>8} {:>7} {:>7} {:>7}"


@dataclass(frozen=True)
class Row:
    job: str
    seconds: float
    peak_kib: int | None = None
    ruby_seconds: float | None = None


class JobFailed(Exception):
    pass


def run_once(job: Job, programs: Path, given: Input, run: int, under: Sequence[str] = ()) -> float:
    """Runs a job, and gives the seconds that it took."""
    program, *arguments = (word.format(run=run, **given.paths) for word in shlex.split(job.line))
    if job.resets:
        shutil.copyfile(given.paths[job.resets[0]], given.paths[job.resets[1]])
    started = time.perf_counter()
    done = subprocess.run(
        [*under, programs / program, *arguments],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        check=False,
    )
    seconds = time.perf_counter() - started
    if done.returncode not in job.statuses:
        said = done.stderr.decode(errors="replace").strip()
        raise JobFailed(f"{job.name}: exit {done.returncode}: {said}")
    return seconds


def warm_up(job: Job, programs: Path, given: Input) -> int | None:
    """Runs a job once, and gives its peak memory in KiB if GNU time is there to tell."""
    gnu_time = shutil.which("time")
    if gnu_time is None:
        run_once(job, programs, given, 0)
        return None
    with tempfile.NamedTemporaryFile("r") as report:
        run_once(job, programs, given, 0, under=(gnu_time, "-f", "%M", "-o", report.name))
        return int(report.read().split()[-1])


def measure(given: Input, options: argparse.Namespace) -> Iterator[Row]:
    medians: dict[str | None, float] = {}
    needed = {job.against for job in JOBS if options.only in job.name}
    for job in JOBS:
        if job.takes == given.kind and (options.only in job.name or job.name in needed):
            peak = warm_up(job, options.bin, given)
            times = [run_once(job, options.bin, given, run + 1) for run in range(options.runs)]
            medians[job.name] = statistics.median(times)
            yield Row(job.name, medians[job.name], peak, medians.get(job.against))
    if given.kind in LIBRARY_OPERANDS and options.only in "library":
        operands = (given.paths[name] for name in LIBRARY_OPERANDS[given.kind])
        command = [options.library, str(options.runs), given.kind, *operands]
        for line in subprocess.check_output(command, text=True).splitlines():
            name, seconds = line.split("\t")
            yield Row(f"library {name}", float(seconds))
    if given.kind == "save" and options.only in "partyedit":
        keys = time_editor(options.bin / "partyedit", given.paths["save"], options.runs)
        yield from (Row(f"partyedit {name}", seconds) for name, seconds in keys.items())
    if given.kind == "scripts" and options.only in "scripts: partyedit":
        command = [options.bin / "partyedit", "--data", given.paths["game"], given.paths["save"]]
        keys = time_editor_with_scripts(command, options.runs)
        yield from (Row(f"scripts: partyedit {name}", seconds) for name, seconds in keys.items())


def print_row(row: Row, given: Input, large: Row | None) -> None:
    peak = f"{row.peak_kib / 1024:.1f}" if row.peak_kib else "-"
    slower = f"{row.seconds / large.seconds:.1f}" if large else "-"
    bigger = "-"
    if large and large.peak_kib and row.peak_kib:
        bigger = f"{row.peak_kib / large.peak_kib:.1f}"
    size, median = f"{given.size / 1024:,.0f}", f"{row.seconds * 1000:.2f}"
    faster = f"{row.ruby_seconds / row.seconds:.1f}" if row.ruby_seconds else "-"
    print(ROW.format(row.job, given.name, size, median, peak, slower, bigger, faster), flush=True)


def all_inputs(options: argparse.Namespace, scratch: Path) -> Iterator[Input]:
    if options.games:
        for game in (options.games, *sorted(options.games.iterdir())):
            yield from inputs_of(game, scratch, options.bin)
        return
    if shutil.which("ruby"):
        yield from ace_inputs(generate_ace_game(LARGE, scratch), scratch)
    else:
        print("bench: the VX Ace jobs need ruby", file=sys.stderr)
    for size in SIZES:
        game = generate_game(size, scratch, options.bin / "saveconv")
        inputs = inputs_of(game, scratch, options.bin)
        yield from (given for given in inputs if given.kind in size.bears_on)
        if "scripts" in size.bears_on:
            yield miniature_input(game, scratch)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, required=True, help="the folder of the commands")
    parser.add_argument("--library", type=Path, required=True, help="the program of library.c")
    parser.add_argument("--games", type=Path, help="a game, or a folder of them; else generated")
    parser.add_argument("--only", default="", help="time only the jobs with this in their name")
    parser.add_argument("--runs", type=int, default=7, help="timed runs of each job")
    options = parser.parse_args()
    if options.games and not options.games.is_dir():
        parser.error(f"{options.games} is not a folder")
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    return options


def main() -> int:
    options = parse_arguments()
    on_large: dict[tuple[str, str], Row] = {}
    rows = failures = 0
    print(ROW.format("job", "input", "KiB", "median ms", "peak MiB", "time x", "peak x", "Ruby x"))
    with tempfile.TemporaryDirectory(prefix="rpgkit-bench-") as scratch:
        for given in all_inputs(options, Path(scratch)):
            try:
                for row in measure(given, options):
                    print_row(row, given, on_large.get((row.job, given.form)))
                    rows += 1
                    if given.game == LARGE.name:
                        on_large[row.job, given.form] = row
            except (JobFailed, OSError, subprocess.CalledProcessError) as trouble:
                print(f"bench: on {given.name}: {trouble}", file=sys.stderr)
                failures += 1
    if rows == 0:
        print("bench: no job had an input to run on", file=sys.stderr)
    return 0 if rows > 0 and failures == 0 else 1


if __name__ == "__main__":
    sys.exit(main())
