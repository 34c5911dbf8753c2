"""The two ways in which a command ends badly. Each prints one message and no traceback."""

import click


class _Message(click.ClickException):
    def format_message(self) -> str:
        from citegauge.terminal import printable

        # It may quote a user's file.
        return printable(self.message)


class CheckFailed(_Message):
    """A gate or a data test failed."""

    exit_code = 1


class BadInput(_Message):
    """A file, an option or the database is not usable. Nothing was written."""

    exit_code = 2
