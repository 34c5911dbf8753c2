"""`citegauge cases probes`"""

from collections import Counter

import click

from citegauge.commands.options import db_option
from citegauge.errors import BadInput


@click.command()
@db_option
@click.option("--suite", help="The suite of the cases, if several have some.")
@click.option("--into", default="probes", show_default=True, metavar="SUITE", help="The suite to store the probes in.")
@click.option("--n", type=click.IntRange(min=1), default=50, show_default=True, help="The most probes of each kind.")
def probes(db: str, suite: str | None, into: str, n: int) -> None:
    """Store cited claims whose right label is known, made from the accepted cases.

    Run a judge on them, and v_citation_probe_misses shows which kinds it gets wrong before anyone has labelled.
    """
    from citegauge.cases.probes import LABELS, make_probes, store_probes
    from citegauge.cases.statements import find_statements
    from citegauge.cases.stored import read_gold
    from citegauge.database import connect
    from citegauge.terminal import err, print_table, printable

    with connect(db) as database:
        made = make_probes(find_statements(read_gold(database, suite)), n)
        if not made:
            raise BadInput(
                "No probe can be made. It takes accepted cases on two or more loaded documents,"
                " each with its expected term in a whole sentence."
            )
        n_new = store_probes(database, made, into)
    counts = Counter(probe.kind for probe in made)
    print_table(["kind", "label", "probes"], ([kind, label, str(counts[kind])] for kind, label in LABELS.items()), [2])
    err.print(printable(f"Stored {n_new:,} new probes in suite {into}. Next: citegauge judge NAME --command CMD"))
