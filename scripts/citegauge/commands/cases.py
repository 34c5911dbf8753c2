"""`citegauge cases`: test cases cut from your own documents."""

import click

from citegauge.commands.cases_generate import generate


@click.group(commands=[generate])
def cases() -> None:
    """Generate, review and export test cases."""
