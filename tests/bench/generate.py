"""Games and saves of any size, grown from the samples. The same size gives the same bytes."""

import json
import random
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

SAMPLES = Path(__file__).resolve().parents[2] / "samples"
SAMPLE_SAVES = {"mv": SAMPLES / "save-mv/file1.rpgsave", "mz": SAMPLES / "save/file1.rmmzsave"}
GROWING_TABLES = ("Items", "Weapons", "Armors", "Skills", "Enemies", "Troops", "CommonEvents")


@dataclass(frozen=True)
class Size:
    name: str
    maps: int = 0
    events_per_map: int = 0
    records_per_table: int = 0
    plugin_records: int = 0  # Real saves are large because of what plugins keep in them.


SIZES = (
    Size("small"),
    Size("large", maps=800, events_per_map=80, records_per_table=1000, plugin_records=3500),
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


def grow_database(data: Path, size: Size) -> None:
    for name in GROWING_TABLES:
        path = data / f"{name}.json"
        path.write_bytes(compact(grown(load(path), size.records_per_table)))

    infos = load(data / "MapInfos.json")
    maps = [load(path) for path in sorted(data.glob("Map[0-9]*.json"))]
    texts = [compact(one | {"events": grown(one["events"], size.events_per_map)}) for one in maps]
    for number in range(len(infos), size.maps + 1):
        (data / f"Map{number:03}.json").write_bytes(texts[number % len(texts)])
    (data / "MapInfos.json").write_bytes(compact(grown(infos, size.maps)))


def plugin_data(count: int) -> list[Any]:
    """Copies of items with stats of their own, as an independent-items plugin stores them."""
    chance = random.Random(count)
    weapons = [record for record in load(SAMPLES / "data/Weapons.json") if record]
    return [
        chance.choice(weapons)
        | {"id": number, "params": chance.choices(range(300), k=8), "roll": chance.random()}
        for number in range(count)
    ]


def grow_save(saveconv: Path, form: str, folder: Path, size: Size) -> None:
    sample = SAMPLE_SAVES[form]
    for name in (sample.name, f"global{sample.suffix}"):
        shutil.copyfile(sample.with_name(name), folder / name)
    if size.plugin_records == 0:
        return
    save = json.loads(subprocess.check_output([saveconv, "--to", "json", sample]))
    save["system"]["_pluginItems"] = plugin_data(size.plugin_records)
    encoded = subprocess.check_output([saveconv, "--to", form, "-"], input=compact(save))
    (folder / sample.name).write_bytes(encoded)


def generate_games(folder: Path, saveconv: Path) -> list[Path]:
    """Makes a game of each size, with a save from each engine, and gives their roots."""
    for size in SIZES:
        data, saves = folder / size.name / "data", folder / size.name / "save"
        data.mkdir(parents=True)
        saves.mkdir()
        for path in (SAMPLES / "data").iterdir():
            shutil.copyfile(path, data / path.name)
        grow_database(data, size)
        for form in SAMPLE_SAVES:
            grow_save(saveconv, form, saves, size)
    return [folder / size.name for size in SIZES]
