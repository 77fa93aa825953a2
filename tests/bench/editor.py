"""Times partyedit on a pseudo-terminal of 80x24: its first screen, and keys in every view."""

import os
import pty
import select
import statistics
import subprocess
import termios
import time
from collections import defaultdict
from pathlib import Path

PATIENCE = 10.0
QUIET = 0.03  # A screen is finished when nothing more comes for this many seconds.
MOST_VIEWS = 12


class Editor:
    def __init__(self, program: Path, save: Path) -> None:
        self.terminal, inner = pty.openpty()
        termios.tcsetwinsize(inner, (24, 80))
        environment = {**os.environ, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            [program, save], stdin=inner, stdout=inner, stderr=inner, env=environment
        )
        os.close(inner)

    def first_screen(self) -> float:
        shown = b""
        while b"quit" not in shown:
            if not select.select([self.terminal], [], [], PATIENCE)[0]:
                raise TimeoutError("partyedit drew no screen")
            shown += os.read(self.terminal, 65536)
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
        editor = Editor(program, save)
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
