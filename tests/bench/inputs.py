"""What the jobs run on. Whatever a job changes is a copy."""

import csv
import io
import itertools
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from generate import MARSHAL_SCRIPT, compact
from jobs import Kind

ENGINE = Path(__file__).parent.parent / "engine"
PLUGINS = ("ParamTags", "Caps", "ExtraSlot", "PassiveStates", "StatCache")
FOLDER_SIZE = 20


@dataclass(frozen=True)
class Input:
    kind: Kind
    game: str
    form: str  # A save's extension.
    size: int
    paths: dict[str, Path]

    @property
    def name(self) -> str:
        return f"{self.game} {self.form}".strip()


def size_of(path: Path) -> int:
    return path.stat().st_size


def versions_of(largest_map: Path, folder: Path) -> dict[str, Path]:
    """Three versions of a map: each side changed a tile, and ours its longest event too."""
    paths = {name: folder / f"{name}.json" for name in ("base", "ours", "theirs", "merged")}
    for name, tile in (("base", None), ("ours", 0), ("theirs", -1)):
        content = json.loads(largest_map.read_bytes())
        lists = [page["list"] for event in content["events"] if event for page in event["pages"]]
        if tile is not None:
            content["data"][tile] += 1
        if name == "ours" and lists:
            max(lists, key=len).insert(0, {"code": 108, "indent": 0, "parameters": ["new"]})
        paths[name].write_bytes(compact(content))
    return paths


def translation_of(data: Path, folder: Path, programs: Path) -> Path:
    """A sheet that changes every text. Empty for a damaged game, whose jobs then say why they fail."""
    done = subprocess.run([programs / "dbedit", data, "--export", "text"], capture_output=True, check=False)
    rows = list(csv.reader(io.StringIO(done.stdout.decode("utf-8-sig"), newline="")))
    for row in rows[1:]:
        row[3] += " *"
    path = folder / "translation.csv"
    with path.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows(rows)
    return path


def game_input(name: str, data: Path, folder: Path, programs: Path) -> Input:
    """With a copy in which one map and every price differ, and a sheet of those prices."""
    changed, sheet = folder / "data", folder / "items.csv"
    changed.mkdir()
    for path in data.glob("*.json"):
        shutil.copyfile(path, changed / path.name)
    largest_map = max(changed.glob("Map[0-9]*.json"), key=size_of)
    versions = versions_of(largest_map, folder)
    shutil.copyfile(versions["ours"], largest_map)
    dbedit = (programs / "dbedit", changed)
    subprocess.check_output([*dbedit, "--no-backup", "set item all price +1"])
    sheet.write_bytes(subprocess.check_output([*dbedit, "--export", "items"]))
    size = sum(map(size_of, data.glob("*.json")))
    paths = {"data": data, "changed": changed, "sheet": sheet, **versions}
    return Input("game", name, "", size, paths | {"translation": translation_of(data, folder, programs)})


def save_inputs(
    name: str, data: Path, saves: list[Path], folder: Path, programs: Path
) -> Iterator[Input]:
    """The largest save, with an edited copy; and its folder, if that has other slots."""
    largest = max(saves, key=size_of)
    form = largest.suffix
    (folder / "data").symlink_to(data.resolve())
    # Without the engine's files, these follow stock rules.
    for plugin_list in data.parent.glob("js/plugins.js"):
        (folder / "js").mkdir()
        shutil.copyfile(plugin_list, folder / "js" / plugin_list.name)
    slots = [path for path in saves if path.parent == largest.parent]
    for place, files in (("save", [largest]), ("slots", slots)):
        (folder / place).mkdir()
        for path in (*files, *largest.parent.glob(f"global{form}")):
            shutil.copyfile(path, folder / place / path.name)
    save, edited = folder / "save" / largest.name, folder / "edited"
    subprocess.check_output([programs / "saveedit", "-o", edited, save, "gold 5", "item all 2"])
    yield Input("save", name, form, size_of(save), {"data": folder / "data", "save": save, "edited": edited})
    if len(slots) > 1:
        yield Input("slots", name, form, sum(map(size_of, slots)), {"folder": folder / "slots"})


def scripts_input(name: str, game: Path, saves: list[Path], folder: Path) -> Input:
    """The largest save, and a folder that is filled with the saves in turn."""
    saves = sorted(saves, key=size_of, reverse=True)
    form = saves[0].suffix
    for slot, path in zip(range(1, FOLDER_SIZE + 1), itertools.cycle(saves)):
        shutil.copyfile(path, folder / f"file{slot}{form}")
    save = folder / f"file1{form}"
    paths = {"game": game, "save": save, "folder": folder, "edited": folder.with_suffix(".edited")}
    return Input("scripts", name, form, size_of(save), paths)


def miniature_input(game: Path, scratch: Path) -> Input:
    """A copy of a generated game, with the tests' own engine and plugins."""
    copy, folder = (Path(tempfile.mkdtemp(dir=scratch)) for _ in range(2))
    shutil.copytree(game / "data", copy / "data")
    subprocess.check_call(["bash", ENGINE / "install.sh", copy, "mz", *PLUGINS])
    return scripts_input(game.name, copy, [*game.glob("save*/file*.rmmzsave")], folder)


def ace_inputs(game: Path, scratch: Path) -> Iterator[Input]:
    """The data and the largest save, each with the classes that Ruby needs to load it."""
    ruby, data = shutil.which("ruby"), game / "Data"
    if ruby is None or not (data / "System.rvdata2").exists():
        return
    subjects: dict[Kind, tuple[Path, int]] = {"ace game": (data, sum(map(size_of, data.glob("*.rvdata2"))))}
    if save := max(game.glob("Save*.rvdata2"), key=size_of, default=None):
        subjects["ace save"] = save, size_of(save)
    for kind, (path, size) in subjects.items():
        done = subprocess.run([ruby, MARSHAL_SCRIPT, "classes", path], stdout=subprocess.PIPE, check=False)
        if done.returncode != 0:
            print(f"bench: left out {path}, which Ruby cannot load without the game's classes", file=sys.stderr)
            continue
        folder = Path(tempfile.mkdtemp(dir=scratch))
        (folder / "classes").write_bytes(done.stdout)
        paths = {"ruby": Path(ruby), "script": MARSHAL_SCRIPT, "data": data, "save": path}
        yield Input(kind, game.name, ".rvdata2", size, paths | {name: folder / name for name in ("classes", "edited")})


def inputs_of(game: Path, scratch: Path, programs: Path) -> Iterator[Input]:
    yield from ace_inputs(game, scratch)
    data = next((data for data in (game / "data", game / "www/data") if data.is_dir()), None)
    if data is None:
        return
    yield game_input(game.name, data, Path(tempfile.mkdtemp(dir=scratch)), programs)
    for form in (".rpgsave", ".rmmzsave"):
        if saves := [*game.glob(f"save*/file*{form}"), *game.glob(f"www/save/file*{form}")]:
            folder = Path(tempfile.mkdtemp(dir=scratch))
            yield from save_inputs(game.name, data, saves, folder, programs)
            if any(data.parent.glob("js/r*_objects.js")):
                yield scripts_input(game.name, game, saves, Path(tempfile.mkdtemp(dir=scratch)))
