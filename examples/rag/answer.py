"""Answers the requests of `citegauge cases export` with the example RAG system."""

import json
from pathlib import Path

import click

from citegauge.demo.rag import RETRIEVERS, Rag, answer_requests
from citegauge.generator.case_file import write_private
from citegauge.generator.corpus import Document
from citegauge.loading import read_records


@click.command(help=__doc__)
@click.argument("corpus", type=click.Path(exists=True, path_type=Path))
@click.argument("requests", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--retriever", type=click.Choice(RETRIEVERS), default="bm25", show_default=True)
def main(corpus: Path, requests: Path, retriever: str) -> None:
    rows = read_records("documents", [corpus])
    system = Rag((Document(row["doc_id"], row["text"], row["title"] or "") for row in rows), retriever)
    with requests.open(encoding="utf-8") as lines:
        answered = answer_requests(system, map(json.loads, lines))
    for kind, records in answered.items():
        path = requests.with_name(f"{retriever}-{kind}.local.jsonl")
        write_private(path, "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records))
        click.echo(f"citegauge load {kind} {path}")


if __name__ == "__main__":
    main()
