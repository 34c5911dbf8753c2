"""A report as text: for the terminal, and as Markdown for a CI comment."""

import re
from collections.abc import Iterator

from citegauge.report.section import ALL_SUITES, Report, Section, Table, counted, one_line
from citegauge.terminal import out, print_table

MOST_ROWS = 30
# GitHub refuses a comment of more than 65,536 characters.
MOST_MARKDOWN = 60_000
_TOO_LONG = "The rest would not fit in a comment. It is in `citegauge report --out report.html`.\n"


def print_report(report: Report) -> None:
    for suite, sections in report.items():
        for section in filter(lambda section: section.has_text, sections):
            title = section.title if suite in ("default", ALL_SUITES) else f"{section.title}: {suite}"
            out.print(one_line(title), style="bold")
            for paragraph in _paragraphs(section):
                out.print(f"\n{one_line(paragraph)}", soft_wrap=not out.is_terminal)
            for table in section.main_tables:
                header, *rows = ([one_line(cell) for cell in row] for row in (table.header, *table.rows[:MOST_ROWS]))
                out.print()
                print_table(header, rows, table.numeric_columns)
                if rest := rows_left_out(section, table, MOST_ROWS):
                    out.print(rest, soft_wrap=True)
            out.print()


def rows_left_out(section: Section, table: Table, most: int) -> str:
    n = len(table.rows) - most
    return f"And {counted(n, 'more row')}, in {section.source}." if n > 0 else ""


def _paragraphs(section: Section) -> Iterator[str]:
    yield from section.sentences
    for example in section.examples:
        yield " ".join([f"{example.title}.", *(f"{name}: {text}" for name, text in example.texts.items())])


def markdown(report: Report) -> str:
    """Every suite's conclusions, then its sections, folded, for as long as they fit."""
    kept, size = [], 0
    for block in _markdown_blocks(report):
        size += len(block) + 1
        if size > MOST_MARKDOWN:
            kept.append(_TOO_LONG)
            break
        kept.append(block)
    return "\n".join(kept)


def _markdown_blocks(report: Report) -> Iterator[str]:
    for suite, sections in report.items():
        yield "## citegauge\n" if suite in ("default", ALL_SUITES) else f"## citegauge: {_escaped(suite)}\n"
        conclusions = (conclusion for section in sections for conclusion in section.conclusions)
        yield "".join(f"- {'**Warning:** ' * (tone == 'warning')}{_escaped(text)}\n" for text, tone in conclusions)
    for suite, sections in report.items():
        if len(report) > 1 and suite != ALL_SUITES:
            yield f"### Details: {_escaped(suite)}\n"
        yield from ("\n".join(_folded(section)) for section in sections if section.has_text)


def _folded(section: Section) -> Iterator[str]:
    yield f"<details><summary>{_escaped(section.title)}</summary>\n"
    yield from (f"- {_escaped(paragraph)}" for paragraph in _paragraphs(section))
    for table in section.main_tables:
        numeric = table.numeric_columns
        yield f"\n| {' | '.join(map(_escaped, table.header))} |"
        yield f"|{'|'.join('--:' if i in numeric else '---' for i in range(len(table.header)))}|"
        yield from (f"| {' | '.join(map(_escaped, row))} |" for row in table.rows[:MOST_ROWS])
        if rest := rows_left_out(section, table, MOST_ROWS):
            yield f"\n{rest}"
    yield "\n</details>\n"


def _escaped(text: str) -> str:
    """Names stay text: no markup, no list of their own, no link, and no mention that would notify someone."""
    text = re.sub(r"[\\`*\[\]<>|&~$!#]|(?<![^\W_])_|_(?![^\W_])|^[-+](?= )", r"\\\g<0>", one_line(text))
    text = re.sub(r"^(\d+)([.)] )", r"\1\\\2", text)
    return re.sub(r"[@#]|:(?=//)|(?<=www)\.", "\\g<0>\N{WORD JOINER}", text)
