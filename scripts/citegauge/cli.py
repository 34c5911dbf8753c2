"""The `citegauge` command."""

import click

from citegauge.commands.cases import cases


@click.group(commands=[cases])
@click.version_option(package_name="citegauge")
def main() -> None:
    """Measure the judges that score your LLM's citations."""
