"""`citegauge cases`: test cases cut from your own documents."""

import click


@click.group()
def cases() -> None:
    """Generate, review and export test cases."""
