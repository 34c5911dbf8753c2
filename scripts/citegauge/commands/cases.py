"""`citegauge cases`: test cases cut from your own documents."""

import click

from citegauge.commands.cases_export import export
from citegauge.commands.cases_generate import generate
from citegauge.commands.cases_probes import probes
from citegauge.commands.cases_review import review


@click.group(commands=[generate, review, export, probes])
def cases() -> None:
    """Generate, review and export test cases, and probe a judge with them."""
