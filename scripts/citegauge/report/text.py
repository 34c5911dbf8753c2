"""A report as text: for the terminal, and as Markdown for a CI comment."""

import re
from collections.abc import Iterator, Mapping, Sequence

from citegauge.report.section import Section, Table
from citegauge.terminal import out, print_table, printable

Report = Mapping[str, Sequence[Section]]


def print_report(report: Report) -> None:
    for suite, sections in report.items():
        for section in sections:
            if section.is_empty:
                continue
            out.print(printable(section.title if suite == "default" else f"{section.title}: {suite}"), style="bold")
            for sentence in section.sentences:
                out.print(f"\n{printable(sentence)}", soft_wrap=not out.is_terminal)
            for table in section.tables:
                out.print()
                print_table(table.header, table.rows, numeric_columns(table))
            out.print()


def numeric_columns(table: Table) -> list[int]:
    figure = re.compile(r"-|[-+$]?[\d,.]+%?( .*)?")
    return [i for i in range(len(table.header)) if all(figure.fullmatch(row[i]) for row in table.rows)]


def markdown(report: Report) -> str:
    return "\n".join(_markdown_lines(report))


def _markdown_lines(report: Report) -> Iterator[str]:
    for suite, sections in report.items():
        yield f"## citegauge: {_escaped(suite)}\n"
        for section in sections:
            if section.is_empty:
                continue
            yield f"### {section.title}\n"
            yield from (f"- {_escaped(sentence)}" for sentence in section.sentences)
            for table in section.tables:
                numeric = numeric_columns(table)
                yield f"\n| {' | '.join(table.header)} |"
                yield f"|{'|'.join('--:' if i in numeric else '---' for i in range(len(table.header)))}|"
                yield from (f"| {' | '.join(map(_escaped, row))} |" for row in table.rows)
            yield ""


def _escaped(text: str) -> str:
    """Names stay text: no markup, no link, and no mention that would notify someone."""
    text = re.sub(r"[\\`*\[\]<>|&~$!#]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", " ".join(printable(text).split()))
    return re.sub(r"@|:(?=//)|(?<=www)\.", "\\g<0>\N{WORD JOINER}", text)
