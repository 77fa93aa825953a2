"""Times partyedit on a pseudo-terminal of 80x24: its first screen, and keys in every view."""

import os
import pty
import select
import statistics
import subprocess
import termios
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

PATIENCE = 30.0
QUIET = 0.03  # A screen is finished when nothing more comes for this many seconds.
MOST_VIEWS = 12
FIRST_VIEW = b"\x1bOP"
REDRAW = b"\x0c"
CLEAR_SCREEN = b"\x1b[2J"


class Editor:
    def __init__(self, command: Sequence[Path | str]) -> None:
        self.terminal, inner = pty.openpty()
        termios.tcsetwinsize(inner, (24, 80))
        environment = {**os.environ, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            command, stdin=inner, stdout=inner, stderr=inner, env=environment
        )
        os.close(inner)

    def read_until(self, text: bytes) -> bytes:
        shown = b""
        while not shown or text not in shown:
            if not select.select([self.terminal], [], [], PATIENCE)[0]:
                raise TimeoutError("partyedit drew no screen")
            shown += os.read(self.terminal, 65536)
        return shown

    def first_screen(self) -> float:
        self.read_until(b"quit")
        seconds = time.perf_counter() - self.started
        self.press(b"")
        return seconds

    def press(self, keys: bytes) -> float | None:
        """The seconds until the last byte of the answer, or None if the screen stayed the same."""
        started = time.perf_counter()
        os.write(self.terminal, keys)
        seconds = None
        while select.select([self.terminal], [], [], QUIET if seconds else 5 * QUIET)[0]:
            os.read(self.terminal, 65536)
            seconds = time.perf_counter() - started
        return seconds

    def react(self, key: bytes) -> float | None:
        """The seconds until the screen first changes, which it may do again later."""
        started = time.perf_counter()
        os.write(self.terminal, key)
        if not select.select([self.terminal], [], [], 5 * QUIET)[0]:
            return None
        seconds = time.perf_counter() - started
        self.press(b"")
        return seconds

    def settle(self) -> float:
        """Redraws until the title no longer says that it waits for the game, and gives the time."""
        while True:
            os.write(self.terminal, REDRAW)
            shown = self.read_until(CLEAR_SCREEN).partition(CLEAR_SCREEN)[2]
            if b"quit" not in shown:
                shown += self.read_until(b"quit")
            if b"scripts failed" in shown:
                raise ChildProcessError("the game's scripts failed in partyedit")
            if b"the game..." not in shown:
                return time.perf_counter()
            select.select([self.terminal], [], [], PATIENCE)

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.terminal)


# What is typed beforehand, the key that is timed, and what is typed afterwards.
KEYS = {
    "down": (b"", b"j", b""),
    "edit": (b":gold 17", b"\r", b""),
    "next edit": (b":gold 18", b"\r", b""),
    "undo": (b"", b"u", b""),
    "redo": (b"", b"\x12", b"uu"),
    "next view": (b"", b"\t", b""),
}
FIRST_VIEW_KEYS = {
    "complete": (b":item ", b"\t", b"\x15\r"),
    "raw edit": (b":set /party/_steps 17", b"\r", b"u"),
}


def time_editor(program: Path, save: Path, runs: int) -> dict[str, float]:
    """Median seconds. A key has the time of the view in which it is slowest."""
    times: dict[tuple[str, int], list[float]] = defaultdict(list)
    for run in range(runs):
        editor = Editor([program, save])
        try:
            times["first screen", 0].append(editor.first_screen())
            # A tour takes seconds, most of them spent waiting for quiet.
            for view in range(MOST_VIEWS if run == 0 else 0):
                keys = {**FIRST_VIEW_KEYS, **KEYS} if view == 0 else KEYS
                for name, (before, key, after) in keys.items():
                    if before:
                        editor.press(before)
                    if seconds := editor.press(key):
                        times[name, view].append(seconds)
                    if after:
                        editor.press(after)
        finally:
            editor.close()
    slowest: dict[str, float] = defaultdict(float)
    for (name, _), samples in times.items():
        slowest[name] = max(slowest[name], statistics.median(samples))
    return slowest


def slowest_move(editor: Editor, settles: bool) -> float:
    """Goes through the views, moving in each, and ends in the first."""
    times = []
    for key in (b"j", b"j", b"k", b"\t") * MOST_VIEWS:
        times.append(editor.react(key) or 0)
        if settles:
            editor.settle()
    editor.press(FIRST_VIEW)
    return max(times)


def time_editor_with_scripts(command: Sequence[Path | str], runs: int) -> dict[str, float]:
    """Median seconds. A key's time runs to its first effect, and is that of the slowest one."""
    times: dict[str, list[float]] = defaultdict(list)
    for _ in range(runs):
        with closing(Editor(command)) as editor:
            editor.read_until(b"quit")
            times["first screen"].append(time.perf_counter() - editor.started)
            times["ready"].append(editor.settle() - editor.started)
    with closing(Editor(command)) as editor:
        editor.first_screen()
        times["key while starting"].append(slowest_move(editor, settles=False))
        editor.settle()
        times["key"].append(slowest_move(editor, settles=True))
        for run in range(runs):
            editor.settle()
            editor.press(b":hp @1 %d" % (run + 1))
            started = time.perf_counter()
            os.write(editor.terminal, b"\r")
            times["edit"].append(editor.settle() - started)
    return {name: statistics.median(samples) for name, samples in times.items()}
