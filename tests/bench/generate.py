"""Games and saves of any size, grown from the samples. The same size gives the same bytes."""

import json
import random
import shutil
import subprocess
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from jobs import Kind

SAMPLES = Path(__file__).resolve().parents[2] / "samples"
SAMPLE_SAVES = {"mv": SAMPLES / "save-mv/file1.rpgsave", "mz": SAMPLES / "save/file1.rmmzsave"}
MARSHAL_SCRIPT = Path(__file__).with_name("marshal.rb")
GROWING_TABLES = ("Items", "Weapons", "Armors", "Skills", "Enemies", "Troops", "CommonEvents")


@dataclass(frozen=True)
class Size:
    name: str
    bears_on: tuple[Kind, ...] = ("game", "save", "slots", "scripts")
    maps: int = 0
    events_per_map: int = 0
    records: int = 0  # In each table. The bag holds every item.
    commands: int = 0  # In one event.
    variables: int = 0  # And as many switches, all named and set.
    slots: int = 1
    plugin_records: int = 0  # Real saves are large because of what plugins keep in them.


LARGE = Size(
    "large",
    maps=200,
    events_per_map=40,
    records=1000,
    commands=5000,
    variables=5000,
    slots=100,
    plugin_records=1000,
)
SIZES = (
    Size("small", slots=2),
    LARGE,
    replace(LARGE, name="maps x10", bears_on=("game",), maps=10 * LARGE.maps),
    replace(LARGE, name="records x10", bears_on=("game", "save"), records=10 * LARGE.records),
    replace(LARGE, name="commands x10", bears_on=("game",), commands=10 * LARGE.commands),
    replace(LARGE, name="variables x10", bears_on=("game", "save"), variables=10 * LARGE.variables),
    replace(LARGE, name="plugins x10", bears_on=("save",), plugin_records=10 * LARGE.plugin_records),
    replace(LARGE, name="slots x10", bears_on=("slots",), slots=10 * LARGE.slots),
)


def load(path: Path) -> Any:
    return json.loads(path.read_bytes())


def compact(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def grown(table: list[Any], count: int) -> list[Any]:
    """A table with its records repeated under new ids, up to the id count."""
    records = [record for record in table if record]
    added = range(len(table), count + 1) if records else range(0)
    return table + [records[number % len(records)] | {"id": number} for number in added]


def long_event(count: int) -> list[Any]:
    """About that many commands: branches, messages, labels and jumps."""
    rows: list[tuple[int, int, list[Any]]] = []
    for number in range(count // 8):
        rows += [
            (118, 0, [f"scene {number}"]),
            (111, 0, [0, 1, 0]),
            (101, 1, ["", 0, 0, 2, ""]),
            (401, 1, [f"Line {number} of \\N[1]."]),
            (119, 1, [f"scene {number // 2}"]),
            (0, 1, []),
            (412, 0, []),
            (121, 0, [1, 1, number % 2]),
        ]
    return [{"code": code, "indent": indent, "parameters": rest} for code, indent, rest in rows]


def grow_database(data: Path, size: Size) -> None:
    for name in GROWING_TABLES:
        path = data / f"{name}.json"
        path.write_bytes(compact(grown(load(path), size.records)))

    infos = load(data / "MapInfos.json")
    maps = [load(path) for path in sorted(data.glob("Map[0-9]*.json"))]
    texts = [compact(one | {"events": grown(one["events"], size.events_per_map)}) for one in maps]
    for number in range(len(infos), size.maps + 1):
        (data / f"Map{number:03}.json").write_bytes(texts[number % len(texts)])
    (data / "MapInfos.json").write_bytes(compact(grown(infos, size.maps)))

    first = load(data / "Map001.json")
    first["events"][1]["pages"][0]["list"][:0] = long_event(size.commands)
    (data / "Map001.json").write_bytes(compact(first))

    system = load(data / "System.json")
    for names in (system["switches"], system["variables"]):
        names += [f"Flag {number}" for number in range(len(names), size.variables + 1)]
    (data / "System.json").write_bytes(compact(system))


def plugin_data(count: int) -> list[Any]:
    """Copies of items with stats of their own, as an independent-items plugin stores them."""
    chance = random.Random(count)
    weapons = [record for record in load(SAMPLES / "data/Weapons.json") if record]
    return [
        chance.choice(weapons)
        | {"id": number, "params": chance.choices(range(300), k=8), "roll": chance.random()}
        for number in range(count)
    ]


def entries(value: Any) -> list[Any]:
    """MV wraps each list."""
    return value["@a"] if isinstance(value, dict) else value


def grow_saves(saveconv: Path, form: str, folder: Path, size: Size) -> None:
    def decode(path: Path) -> Any:
        return json.loads(subprocess.check_output([saveconv, "--to", "json", path]))

    def encode(value: Any) -> bytes:
        return subprocess.check_output([saveconv, "--to", form, "-"], input=compact(value))

    sample = SAMPLE_SAVES[form]
    save = decode(sample)
    save["system"]["_pluginItems"] = plugin_data(size.plugin_records)
    every_item = {str(number): 1 for number in range(1, size.records + 1)}
    save["party"]["_items"] = every_item | save["party"]["_items"]
    switches, variables = (entries(save[key]["_data"]) for key in ("switches", "variables"))
    switches += [True] * (size.variables + 1 - len(switches))
    variables += range(len(variables), size.variables + 1)
    encoded = encode(save)
    for slot in range(1, size.slots + 1):
        (folder / f"file{slot}{sample.suffix}").write_bytes(encoded)

    listing = sample.with_name(f"global{sample.suffix}")
    (folder / listing.name).write_bytes(encode([None] + [decode(listing)[1]] * size.slots))


def generate_game(size: Size, folder: Path, saveconv: Path) -> Path:
    """Makes a game with saves from each engine, and gives its root."""
    data, saves = folder / size.name / "data", folder / size.name / "save"
    data.mkdir(parents=True)
    saves.mkdir()
    for path in (SAMPLES / "data").iterdir():
        shutil.copyfile(path, data / path.name)
    grow_database(data, size)
    for form in SAMPLE_SAVES:
        grow_saves(saveconv, form, saves, size)
    return folder / size.name


def generate_ace_game(size: Size, folder: Path) -> Path:
    """The same number of maps and events in VX Ace's form, and a save with ten maps' events."""
    game = folder / "ace" / size.name
    (game / "Data").mkdir(parents=True)
    for path in (SAMPLES / "ace").glob("**/*.*"):
        shutil.copyfile(path, game / path.relative_to(SAMPLES / "ace"))
    subprocess.check_call(["ruby", MARSHAL_SCRIPT, "grow", game, str(size.maps), str(size.events_per_map)])
    return game
