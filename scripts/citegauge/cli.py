"""The `citegauge` command."""

from typing import Any

import click

from citegauge.commands.build import build
from citegauge.commands.cases import cases
from citegauge.commands.demo import demo
from citegauge.commands.docs import docs
from citegauge.commands.gate import gate
from citegauge.commands.judge import judge
from citegauge.commands.load import load
from citegauge.commands.options import root_db_option
from citegauge.commands.query import query
from citegauge.commands.report import report
from citegauge.commands.sample import sample
from citegauge.errors import BadInput

COMMANDS = [
    build,
    cases,
    demo,
    docs,
    gate,
    judge,
    load,
    query,
    report,
    sample,
]


class _Citegauge(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except OSError as error:
            # A full disk or a folder that cannot be written is the user's to mend, and needs no traceback.
            raise BadInput(str(error)) from error
        except RuntimeError as error:
            # This is how DuckDB passes on Ctrl-C.
            if str(error) == "Query interrupted":
                raise click.Abort from error
            raise


@click.group(cls=_Citegauge, commands=COMMANDS)
@root_db_option
@click.version_option(package_name="citegauge")
def main(db: str) -> None:
    """Measure the judges that score your LLM's citations.

    Exit status: 0 done, 1 a gate or data test failed, 2 bad input.
    """
