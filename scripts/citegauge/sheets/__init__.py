"""The sheet on which people label a sample. It shows no verdict and no stratum."""

import json
from collections.abc import Sequence
from pathlib import Path
from xml.sax.saxutils import quoteattr

from citegauge.database import Database
from citegauge.errors import BadInput
from citegauge.loading.readers.json_files import Record
from citegauge.sheets.tables import SUFFIXES, Column, read_table, replacing, write_table

LABELS = {
    "supported": "The cited sources back everything that the text says.",
    "partial": "They back some of it, and leave the rest open.",
    "misattributed": "It is backed by a source other than the one cited, or the citation is about something else.",
    "hallucinated": "It contradicts the sources, or makes up a fact or a source.",
    "unsupported": "The cited sources do not back it, and you cannot say which of the two above it is.",
    "unverifiable": "The source is missing or unreadable, so nobody could tell.",
}
_GUIDE = (
    "Read the text and its sources, then choose a gold_label. Go by the sources alone, not by what you know.",
    "Work from the top and skip nothing: skipping hard rows skews the result. You may stop at any row.",
    "Put your name under labeler if several people label. Leave suite, run_id and claim_id as they are.",
    "Then run: citegauge load gold FILE",
)
_IDS = ("suite", "run_id", "claim_id")
_SHOWN = ("question", "text", "sources")
_COLUMNS = (
    *(Column(name, 10, is_id=True) for name in _IDS),
    Column("question", 26),
    Column("text", 44),
    Column("sources", 70),
    Column("gold_label", 15, choices=LABELS),
    Column("labeler", 12),
    Column("note", 24),
)


def write_sheet(path: Path, rows: Sequence[Record], database: Database | None = None) -> None:
    """Write rows with suite, run_id, claim_id, question, text and sources.

    A file that holds labels is replaced only if `database` has every one of them.
    """
    check_sheet(path, database)
    if path.suffix.lower() in SUFFIXES:
        write_table(path, _COLUMNS, [{name: row.get(name) for name in _IDS + _SHOWN} for row in rows], _GUIDE)
        return
    tasks = [{"data": {name: row.get(name) or "" for name in _IDS + _SHOWN}} for row in rows]
    with replacing(path) as draft:
        draft.write_text(json.dumps(tasks, ensure_ascii=False, indent=1), encoding="utf-8")
    # A config that is there already may have been adapted.
    if not path.with_suffix(".xml").exists():
        path.with_suffix(".xml").write_text(_label_studio_config(), encoding="utf-8")


def check_sheet(path: Path, database: Database | None = None) -> None:
    """Raise BadInput if `write_sheet` would refuse this path."""
    if path.suffix.lower() not in (*SUFFIXES, ".json"):
        raise BadInput(f"{path}: the name of a sheet ends in .csv, .xlsx or .json.")
    if not path.exists() or not path.stat().st_size:
        return
    if path.suffix.lower() == ".json":
        if not _holds_only_tasks(path):
            raise BadInput(f"{path} holds more than tasks to label, so it was left alone. Choose another name.")
        return
    try:
        rows = read_table(path, ("suite", "run_id", "sources", "gold_label"))
    except BadInput as error:
        raise BadInput(f"{path} may hold labels, so it was left alone. Choose another name. ({error})") from None
    names = (*_IDS, "gold_label", "note", "labeler")
    filled = {tuple(row.get(name, "") for name in names) for row in rows if row["gold_label"] or row.get("note")}
    if filled and database:
        columns = ", ".join(f"coalesce({name}, '')" for name in names)
        stored = database.execute(f"select {columns} from citation_gold").fetchall()
        # A sheet that names no labeler may have been loaded with --set labeler.
        filled -= {*stored, *((*row[:-1], "") for row in stored)}
    if filled:
        raise BadInput(
            f"{path} has {len(filled):,} rows whose label or note would be lost, so it was left alone."
            f" Run `citegauge load gold {path}` first, which stores a note only with its label, or choose another name."
        )


def _holds_only_tasks(path: Path) -> bool:
    try:
        tasks = json.loads(path.read_bytes())
    except ValueError:
        return False
    return isinstance(tasks, list) and all(
        isinstance(task, dict) and task.keys() == {"data"} and set(task["data"] or ()) == {*_IDS, *_SHOWN}
        for task in tasks
    )


def _label_studio_config() -> str:
    panes = "".join(f'  <Header value="{name.title()}"/>\n  <Text name="{name}" value="${name}"/>\n' for name in _SHOWN)
    choices = "".join(f'    <Choice value="{label}" hint={quoteattr(meaning)}/>\n' for label, meaning in LABELS.items())
    return (
        f"<View>\n{panes}"
        f'  <Choices name="gold_label" toName="text" choice="single" required="true">\n{choices}  </Choices>\n'
        '  <TextArea name="note" toName="text" placeholder="Note" maxSubmissions="1"/>\n</View>\n'
    )
