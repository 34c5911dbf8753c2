"""`citegauge build`"""

import json

import click

from citegauge.commands.options import db_option
from citegauge.errors import BadInput


@click.command(context_settings={"ignore_unknown_options": True})
@db_option
@click.option("--vars", "vars_text", default="{}", metavar="YAML", help="dbt vars. Later commands keep them.")
@click.option("--verbose", is_flag=True, help="Show dbt's own output.")
@click.argument("dbt_options", nargs=-1, type=click.UNPROCESSED)
def build(db: str, vars_text: str, verbose: bool, dbt_options: tuple[str, ...]) -> None:
    """Compute every figure and run the data tests.

    Any other option, such as --select or --full-refresh, goes to `dbt build`.
    """
    import yaml

    from citegauge import building
    from citegauge.database import connect
    from citegauge.terminal import err

    try:
        dbt_vars = yaml.safe_load(vars_text)
    except yaml.YAMLError:
        dbt_vars = None
    if not isinstance(dbt_vars, dict):
        raise BadInput("--vars must be a YAML mapping, such as '{citegauge_partial_is_supported: true}'.")

    with connect(db, create=True) as database:
        # Through JSON, as dates and the like will come back from the stored state.
        building.build(database, json.loads(json.dumps(dbt_vars, default=str)), dbt_options, verbose)
    err.print("Built. Next: citegauge report")
