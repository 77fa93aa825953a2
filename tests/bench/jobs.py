"""The command lines that are timed."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["save", "slots", "game", "scripts", "ace save", "ace game"]


@dataclass(frozen=True)
class Job:
    name: str
    takes: Kind
    line: str  # {run} counts the runs; the other names are an input's paths.
    statuses: tuple[int, ...] = (0,)
    resets: tuple[str, str] | None = None  # One path is copied to the other before each run.
    against: str | None = None  # An earlier job, which does less in another program.


EITHER = (0, 1)

JOBS = (
    Job("saveinfo --json", "save", "saveinfo --json {save}"),
    Job("saveinfo --flags", "save", "saveinfo --flags {save}"),
    Job("saveinfo --has", "save", "saveinfo --has item:1 {save}", EITHER),
    Job("saveinfo --find", "save", "saveinfo --find gold {save}", EITHER),
    Job("savecheck", "save", "savecheck {save}", EITHER),
    Job("savediff", "save", "savediff {save} {edited}", EITHER),
    Job("savediff --script", "save", "savediff --script {save} {edited}", EITHER),
    Job("saveconv", "save", "saveconv --to json {save}"),
    Job("saveedit", "save", "saveedit {save} 'gold 1{run}'"),
    Job("saveedit item all", "save", "saveedit -n {save} 'item all max'"),
    Job("saveinfo FOLDER", "slots", "saveinfo --json {folder}"),
    Job("savecheck FOLDER", "slots", "savecheck {folder}", EITHER),
    Job("saveedit FOLDER", "slots", "saveedit {folder} 'gold 1{run}'"),
    Job("scripts: first answer", "scripts", "saveinfo --json -d {game} {save}"),
    Job("scripts: 20 saves", "scripts", "saveinfo --json -d {game} {folder}"),
    Job("scripts: savecheck", "scripts", "savecheck -d {game} {save}", EITHER),
    Job("scripts: edit", "scripts", "saveedit -d {game} -o {edited} {save} 'gold 17' 'hp @1 1'"),
    Job("scripts: new game", "scripts", "saveedit --new-game {game} -o {edited}"),
    Job("scripts: dbinfo damage", "scripts", "dbinfo {game} damage 1 --save {save}"),
    Job("scripts: 100 battles", "scripts", "dbinfo {game} battle 1 --save {save} --runs 100"),
    Job("dbcheck", "game", "dbcheck {data}", EITHER),
    Job("dbinfo list", "game", "dbinfo {data} list skills"),
    Job("dbinfo show", "game", "dbinfo --rules stock {data} show weapon 1"),
    Job("dbinfo uses", "game", "dbinfo {data} uses switch 1", EITHER),
    Job("dbinfo search", "game", "dbinfo {data} search 'the sword'", EITHER),
    Job("dbinfo sources", "game", "dbinfo {data} sources item 1", EITHER),
    Job("dbinfo troop", "game", "dbinfo --rules stock {data} troop 1"),
    Job("dbinfo turns", "game", "dbinfo --rules stock {data} turns 1"),
    Job("dbinfo map", "game", "dbinfo {data} map 1"),
    Job("dbinfo event", "game", "dbinfo {data} event 1 1"),
    Job("dbinfo graph", "game", "dbinfo {data} graph"),
    Job("dbinfo route", "game", "dbinfo {data} graph 1 2", EITHER),
    Job("dbedit -n", "game", "dbedit -n {data} 'set item all price +1'"),
    Job("dbedit set map", "game", "dbedit -n {data} 'set map all encounterStep +1'"),
    Job("dbedit expr", "game", "dbedit -n {data} 'set item all price expr:price*2+1'"),
    Job("dbedit --export", "game", "dbedit {data} --export items"),
    Job("dbedit --import", "game", "dbedit -n {data} --import items {sheet}"),
    Job("dbedit --export text", "game", "dbedit {data} --export text"),
    Job("dbedit --import text", "game", "dbedit -n {data} --import text {translation}"),
    Job("dbedit renumber", "game", "dbedit -n --force {data} 'renumber actor 1 999'"),
    Job("dbdiff", "game", "dbdiff {data} {changed}", (1,)),
    Job("dbdiff --text", "game", "dbdiff --text {base}"),
    Job("dbmerge", "game", "dbmerge {base} {merged} {theirs}", resets=("ours", "merged")),
    Job("dbmerge games, equal sides", "game", "dbmerge {data} {changed} {changed}"),
    Job("ace: Ruby loads a save", "ace save", "{ruby} {script} load {classes} {save}"),
    Job("ace: Ruby rewrites a save", "ace save", "{ruby} {script} rewrite {classes} {save} {edited}"),
    Job("ace: saveinfo --json", "ace save", "saveinfo --json -d {data} {save}", against="ace: Ruby loads a save"),
    Job(
        "ace: saveedit",
        "ace save",
        "saveedit -d {data} --no-backup -o {edited} {save} 'gold 1{run}'",
        against="ace: Ruby rewrites a save",
    ),
    Job("ace: Ruby loads a game", "ace game", "{ruby} {script} load {classes} {data}"),
    Job("ace: dbcheck", "ace game", "dbcheck {data}", EITHER, against="ace: Ruby loads a game"),
)
