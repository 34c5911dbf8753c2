"""The two ways in which a command ends badly. Each prints one message and no traceback."""

import click


class CheckFailed(click.ClickException):
    """A gate or a data test failed."""

    exit_code = 1


class BadInput(click.ClickException):
    """A file, an option or the database is not usable. Nothing was written."""

    exit_code = 2
