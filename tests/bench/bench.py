"""Times each command as a whole process, with a warm file cache. `make bench` runs this.

The time is the median wall time. Peak memory comes from one more run under GNU time, because a
child of Python starts with Python's own peak. Saves are edited in a copy.
"""

import argparse
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from editor import time_editor
from generate import generate_games

Kind = Literal["save", "game"]


@dataclass(frozen=True)
class Job:
    name: str
    takes: Kind
    command: tuple[str, ...]  # {input} is the save or the data folder; {run} counts the runs.
    statuses: tuple[int, ...] = (0,)


JOBS = (
    Job("saveinfo --json", "save", ("saveinfo", "--json", "{input}")),
    Job("saveedit", "save", ("saveedit", "{input}", "gold {run}")),
    Job("saveconv", "save", ("saveconv", "--to", "json", "{input}")),
    Job("dbcheck", "game", ("dbcheck", "{input}"), statuses=(0, 1)),
    Job("dbdiff", "game", ("dbdiff", "{input}", "{changed}"), statuses=(1,)),
    Job("dbinfo list", "game", ("dbinfo", "{input}", "list", "skills")),
    Job("dbinfo troop", "game", ("dbinfo", "{input}", "troop", "1")),
    Job("dbinfo show", "game", ("dbinfo", "{input}", "show", "weapon", "1")),
    Job("dbedit -n", "game", ("dbedit", "-n", "{input}", "set item all price +1")),
    Job("dbedit --export", "game", ("dbedit", "{input}", "--export", "items")),
    Job("dbinfo graph", "game", ("dbinfo", "{input}", "graph")),
    Job("dbinfo turns", "game", ("dbinfo", "{input}", "turns", "1")),
    Job("dbinfo map", "game", ("dbinfo", "{input}", "map", "1")),
    Job("dbinfo uses", "game", ("dbinfo", "{input}", "uses", "switch", "1"), statuses=(0, 1)),
)

ROW = "{:<22} {:<40} {:>10} {:>10} {:>9}"


@dataclass(frozen=True)
class Input:
    kind: Kind
    name: str
    path: Path
    size: int
    changed: Path | None = None  # {changed} in a command: a slightly different copy of a game.


class JobFailed(Exception):
    pass


def data_folder(game: Path) -> Path | None:
    return next((data for data in (game / "data", game / "www/data") if data.is_dir()), None)


def size_of(path: Path) -> int:
    return path.stat().st_size


def changed_copy(data: Path, scratch: Path) -> Path:
    """A copy with one more field in the items, and in the first event of the largest map."""
    copy = Path(tempfile.mkdtemp(dir=scratch))
    for path in filter(Path.is_file, data.iterdir()):
        shutil.copyfile(path, copy / path.name)
    maps = sorted(copy.glob("Map[0-9]*.json"), key=size_of)
    for path in (*copy.glob("Items.json"), *maps[-1:]):
        path.write_bytes(path.read_bytes().replace(b'"id":', b'"bench":1,"id":', 1))
    return copy


def inputs_of(game: Path, scratch: Path) -> Iterator[Input]:
    """A game's database, and a copy of its largest save from each engine."""
    data = data_folder(game)
    if data is None:
        return
    size = sum(map(size_of, data.glob("*.json")))
    yield Input("game", game.name, data, size, changed_copy(data, scratch))

    for suffix in (".rpgsave", ".rmmzsave"):
        saves = [*game.glob(f"save*/file*{suffix}"), *game.glob(f"www/save/file*{suffix}")]
        if not saves:
            continue
        largest = max(saves, key=size_of)
        folder = Path(tempfile.mkdtemp(dir=scratch)) / "save"
        folder.mkdir()
        for path in (data, data.with_name("js")):
            (folder.parent / path.name).symlink_to(path.resolve())
        for path in (largest, *largest.parent.glob(f"global{suffix}")):
            shutil.copyfile(path, folder / path.name)
        yield Input("save", f"{game.name}/{largest.name}", folder / largest.name, size_of(largest))


def run_once(job: Job, programs: Path, given: Input, run: int, under: Sequence[str] = ()) -> float:
    """Runs a job, and gives the seconds that it took."""
    program, *arguments = (
        word.format(input=given.path, changed=given.changed, run=run) for word in job.command
    )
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
        raise JobFailed(f"exit {done.returncode}: {done.stderr.decode(errors='replace').strip()}")
    return seconds


def warm_up(job: Job, programs: Path, given: Input) -> str:
    """Runs a job once, and gives its peak memory in MiB if GNU time is there to tell."""
    gnu_time = shutil.which("time")
    if gnu_time is None:
        run_once(job, programs, given, 0)
        return "-"
    with tempfile.NamedTemporaryFile("r") as report:
        run_once(job, programs, given, 0, under=(gnu_time, "-f", "%M", "-o", report.name))
        return f"{int(report.read().split()[-1]) / 1024:.1f}"


def measure(job: Job, programs: Path, given: Input, runs: int) -> bool:
    """Prints a row, or why there is none."""
    try:
        peak = warm_up(job, programs, given)
        seconds = statistics.median(run_once(job, programs, given, run + 1) for run in range(runs))
    except (JobFailed, OSError) as trouble:
        print(f"bench: {job.name} on {given.name}: {trouble}", file=sys.stderr)
        return False
    size, median = f"{given.size / 1024:,.0f}", f"{seconds * 1000:.1f}"
    print(ROW.format(job.name, given.name, size, median, peak), flush=True)
    return True


def measure_editor(programs: Path, given: Input, runs: int) -> bool:
    """Prints partyedit's times, each also as a share of saveinfo's on the same save."""
    saveinfo = Job("saveinfo", "save", ("saveinfo", "{input}"))
    try:
        unit = statistics.median(run_once(saveinfo, programs, given, run) for run in range(runs))
        times = time_editor(programs / "partyedit", given.path, runs)
    except (JobFailed, OSError) as trouble:
        print(f"bench: partyedit on {given.name}: {trouble}", file=sys.stderr)
        return False
    for name, seconds in times.items():
        size, median = f"{given.size / 1024:,.0f}", f"{seconds * 1000:.1f}"
        row = ROW.format(f"partyedit {name}", given.name, size, median, "-")
        print(f"{row}  {seconds / unit:.2f}x saveinfo", flush=True)
    return True


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, required=True, help="the folder of the programs")
    parser.add_argument("--games", type=Path, help="a game, or a folder of them; else generated")
    parser.add_argument("--only", default="", help="time only the jobs with this in their name")
    parser.add_argument("--runs", type=int, default=11, help="timed runs of each job")
    options = parser.parse_args()
    if options.games and not options.games.is_dir():
        parser.error(f"{options.games} is not a folder")
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    return options


def main() -> int:
    options = parse_arguments()
    with tempfile.TemporaryDirectory(prefix="rpgkit-bench-") as name:
        scratch = Path(name)
        if options.games:
            games = [options.games, *sorted(options.games.iterdir())]
        else:
            games = generate_games(scratch, options.bin / "saveconv")
        inputs = [given for game in games for given in inputs_of(game, scratch)]
        work = [
            (job, given)
            for job in JOBS
            for given in inputs
            if options.only in job.name and given.kind == job.takes
        ]
        saves = [given for given in inputs if given.kind == "save" and options.only in "partyedit"]
        if not work and not saves:
            print("bench: no job has an input to run on", file=sys.stderr)
            return 2
        print(ROW.format("job", "input", "KiB", "median ms", "peak MiB"))
        results = [measure(job, options.bin, given, options.runs) for job, given in work]
        results += [measure_editor(options.bin, given, options.runs) for given in saves]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
