"""`citegauge cases generate`"""

import time
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from citegauge.commands.options import encoding_option, map_option
from citegauge.errors import BadInput

if TYPE_CHECKING:
    from rich.progress import Progress

    from citegauge.generator.case_file import Case
    from citegauge.generator.corpus import Document
    from citegauge.generator.single_doc import Reason
    from citegauge.loading import Options

DEFAULT_OUT = Path("citegauge-cases", "cases.local.yaml")
_EXAMPLES = 3
_REDRAW_SECONDS = 0.2


@click.command()
@click.argument("corpus", nargs=-1, required=True)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help=f"A .yaml or .jsonl file. Decisions and edits already in it are kept. [default: {DEFAULT_OUT}]",
)
@click.option("--n", type=click.IntRange(min=1), help="Propose at most N cases. [default: about one a document]")
@click.option(
    "--withheld",
    multiple=True,
    metavar="CORPUS",
    help="Documents that your system does NOT index. They give the unanswerable cases. Repeat it.",
)
@map_option
@encoding_option
def generate(
    corpus: tuple[str, ...],
    out: Path | None,
    n: int | None,
    withheld: tuple[str, ...],
    mapping: dict[str, str],
    encoding: str,
) -> None:
    """Propose test cases cut from your documents, with no LLM and no network.

    CORPUS is JSON Lines or CSV with doc_id, text and optionally title, or a folder of text and Markdown files.
    The cases quote those documents. None counts until you accept it with `citegauge cases review`.
    """
    from rich.progress import Progress

    from citegauge.generator import decisions, pipeline
    from citegauge.generator.case_file import read_cases, write_cases, write_private
    from citegauge.loading import Options
    from citegauge.terminal import err

    path = out or DEFAULT_OUT
    _check_out(path, corpus + withheld)
    options = Options(mapping=mapping, encoding=encoding)
    outside = _read(withheld, options)
    documents = _read(corpus, options)
    if clash := next((doc_id for doc_id in outside if documents.get(doc_id, outside[doc_id]) != outside[doc_id]), None):
        raise BadInput(f"The id {clash!r} names one document in CORPUS and another in --withheld.")
    # A thread that redraws the bar could hold a lock at the moment that the workers are forked.
    with Progress(console=err, transient=True, auto_refresh=False, disable=not err.is_terminal) as progress:
        generated = pipeline.generate((documents | outside).values(), n, outside, partial(_track, progress))
    _explain(generated.skipped, len(documents | outside))
    if not generated.cases:
        raise BadInput("No document gave a case, so nothing was written.")

    # Read only now, so that a decision saved during a long run is not overwritten.
    existing = read_cases(path) if path.exists() else []
    cases = decisions.merge(existing, generated.cases)
    if out is None:
        write_private(path.parent / ".gitignore", "*\n")
    write_cases(path, cases)
    _summarize(path, cases, documents | outside)
    if n and len(generated.cases) < n:
        err.print(f"The corpus gave {len(generated.cases):,} sound cases, fewer than the {n:,} asked for.")
    if ".local." not in path.name:
        err.print("The file quotes your documents. Keep it out of version control if they are private.")
    if both := len(documents.keys() & outside.keys()):
        err.print(f"Withheld documents that are in CORPUS too: {both:,}. Take them out of your system's index.")


def _track[T](progress: Progress, items: Iterable[T], total: int, step: str) -> Iterator[T]:
    task = progress.add_task(step, total=total)
    drawn = time.monotonic()
    for item in items:
        yield item
        progress.advance(task)
        if time.monotonic() - drawn > _REDRAW_SECONDS:
            progress.refresh()
            drawn = time.monotonic()
    progress.refresh()


def _check_out(path: Path, inputs: tuple[str, ...]) -> None:
    """Refuse an unusable file before the slow part."""
    from citegauge.generator.case_file import check_suffix, read_cases

    check_suffix(path)
    if any(path.resolve() == Path(name).resolve() for name in inputs):
        raise BadInput(f"{path} is the corpus. Give --out another name.")
    if path.exists():
        read_cases(path)


def _read(paths: tuple[str, ...], options: Options) -> dict[str, Document]:
    from citegauge.generator.corpus import Document
    from citegauge.loading import read_records

    rows = read_records("documents", paths, options) if paths else []
    documents = {row["doc_id"]: Document(row["doc_id"], row["text"], row["title"] or "") for row in rows}
    if len(documents) < len(rows):
        raise BadInput("One doc_id is used in several suites. Generate cases for one suite at a time.")
    return documents


def _explain(skipped: dict[str, Reason], n_documents: int) -> None:
    from citegauge.terminal import err, printable

    if skipped:
        err.print(f"{len(skipped):,} of {n_documents:,} documents gave no case:")
    for reason, count in Counter(skipped.values()).most_common():
        ids = [doc_id for doc_id, own in skipped.items() if own is reason]
        examples = ", ".join(ids[:_EXAMPLES]) + (", ..." if count > _EXAMPLES else "")
        err.print(printable(f"{count:>7,}  {reason.value} ({examples})"))


def _summarize(path: Path, cases: list[Case], documents: dict[str, Document]) -> None:
    from citegauge.generator.checks import check_case
    from citegauge.generator.decisions import is_untouched
    from citegauge.terminal import err, printable

    kinds = ", ".join(f"{count:,} {kind}" for kind, count in Counter(case.query_type for case in cases).most_common())
    click.echo(printable(f"{path}: {len(cases):,} cases ({kinds})."))
    if kept := [case for case in cases if not is_untouched(case)]:
        click.echo(f"Kept as you left them: {len(kept):,}.")
    if stale := [case.case_id for case in kept if case.status != "rejected" and check_case(case, documents)]:
        err.print(printable(f"Kept cases that fail a check on this corpus: {len(stale):,} ({', '.join(stale[:10])})."))
    if any(not case.answerable for case in cases):
        err.print("An unanswerable case is true only while your system's index leaves out its withheld_doc_ids.")
    err.print(printable(f"Next: citegauge cases review {path}"))
