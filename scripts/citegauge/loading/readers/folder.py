"""Text and Markdown files as documents."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from citegauge.errors import BadInput
from citegauge.loading.readers.json_files import Record, from_records
from citegauge.loading.readers.source import MAX_CELL_BYTES, TOO_LONG, File, Source
from citegauge.loading.workspace import Workspace

SUFFIXES = (".md", ".markdown", ".mdx", ".txt", ".rst")
_TITLE = re.compile(r"""\A---\s*\n(?:.+\n)*?title: *["']?(.+?)["']? *$|\A(?:---\s*\n(?:.*\n)*?---)?\s*# +(.+)""", re.M)


def read_documents(workspace: Workspace, path: Path, encoding: str) -> Source:
    """A document's id is its path within the folder. Its title is the one it opens with, else its file's name."""
    root = path if path.is_dir() else path.parent
    files = [path] if path.is_file() else sorted(file for file in path.rglob("*") if file.is_file())
    visible = [file for file in files if not any(part.startswith(".") for part in file.relative_to(root).parts)]
    texts = [file for file in visible if file.suffix.lower() in SUFFIXES]
    if not texts:
        raise BadInput(f"{path} holds no file that ends in {', '.join(SUFFIXES)}.")
    kept: list[str] = []

    def records() -> Iterator[Record]:
        for file in texts:
            if file.stat().st_size > MAX_CELL_BYTES:
                raise BadInput(f"{file} {TOO_LONG}.")
            with File(str(file), file, encoding).open() as stream:
                text = re.sub(r"\r\n?", "\n", stream.read())
            if text.strip():
                # macOS stores Korean file names decomposed.
                kept.append(unicodedata.normalize("NFC", file.relative_to(root).as_posix()))
                opening = _TITLE.match(text)
                title = (opening[1] or opening[2]) if opening else Path(kept[-1]).stem
                yield {"doc_id": kept[-1], "title": title, "text": text}

    source = from_records(workspace, str(path), records())
    left = len(visible) - len(kept)
    remarks = [f"Files left out as empty, or not text or Markdown: {left:,}."] if left else []
    return replace(source, place=kept.__getitem__, remarks=remarks)
