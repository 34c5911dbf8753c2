"""`citegauge load`"""

from typing import Any

import click

from citegauge.commands.options import db_option, encoding_option, map_option, split_pairs


@click.command()
@db_option
@click.argument("arguments", nargs=-1, required=True, metavar="KIND FILE...")
@map_option
@click.option(
    "--set", "constants", multiple=True, callback=split_pairs, metavar="COLUMN=VALUE", help="Give every row VALUE."
)
@click.option(
    "--from",
    "tool",
    type=click.Choice(["promptfoo", "inspect", "deepeval", "ragas", "langfuse", "phoenix", "label-studio"]),
    help="Load all that this tool's export holds. KIND can be left out.",
)
@click.option("--labels-from", metavar="NAME", help="With --from: which of people's ratings is gold. '' for none.")
@click.option("--wide", multiple=True, metavar="FIELD", help="A column that holds one judge's verdicts. Repeat it.")
@click.option("--random-sample", is_flag=True, help="The labelled items are a simple random sample of your own.")
@encoding_option
@click.option("--date-format", metavar="PATTERN", help="For dates that can be read two ways, such as %d/%m/%Y.")
@click.option("--sheet", metavar="NAME", help="The sheet of a workbook, or the list in a JSON object, to read.")
@click.option(
    "--format",
    "file_format",
    type=click.Choice(["csv", "json", "jsonl", "parquet", "xlsx"]),
    help="For a file whose name does not tell, or - for standard input.",
)
def load(db: str, arguments: tuple[str, ...], tool: str | None, random_sample: bool, **settings: Any) -> None:
    """Store the rows of CSV, TSV, JSON, JSON Lines, Parquet or Excel files.

    KIND is verdicts, gold, runs, sources, claims, tool_calls, judges, label_aliases, documents, cases, facts,
    time_cues or time_gold.
    A load stores everything or nothing, and loading a file twice changes nothing.
    """
    from rich.text import Text

    from citegauge import loading
    from citegauge.database import connect
    from citegauge.loading.kinds import kinds
    from citegauge.terminal import err, printable, working

    kind, *files = arguments
    if tool and kind not in kinds():
        files.insert(0, kind)
    if not files:
        raise click.UsageError("Give a KIND and a FILE, as in: citegauge load verdicts verdicts.csv")
    if random_sample and kind != "gold" and not tool:
        raise click.UsageError("--random-sample is for gold.")
    if settings["wide"] and (kind != "verdicts" or tool):
        raise click.UsageError("--wide is for a table of verdicts.")
    if settings["labels_from"] is not None and not tool:
        raise click.UsageError("--labels-from goes with --from.")
    if random_sample:
        settings["constants"]["random_sample"] = "true"

    load_all = loading.load_exports if tool else loading.load_files
    with connect(db, create=True) as database, working("Loading") as status:
        options = loading.Options(**settings)
        outcomes = load_all(database, tool or kind, files, options, lambda step: status.update(Text(printable(step))))

    for outcome in outcomes:
        n_same = outcome.n_rows - outcome.n_added - outcome.n_changed
        counts = [f"{outcome.n_added:,} added"]
        counts += [f"{n:,} {what}" for n, what in ((outcome.n_changed, "updated"), (n_same, "already stored")) if n]
        click.echo(printable(f"{outcome.name}: {outcome.kind}: {', '.join(counts)}."))
        for remark in outcome.remarks:
            err.print(printable(f"  {remark}"))
