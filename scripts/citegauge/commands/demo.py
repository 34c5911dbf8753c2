"""`citegauge demo`"""

from pathlib import Path

import click

from citegauge.errors import BadInput

_NOTICE = "Everything in this folder is synthetic. `citegauge demo` made it, and replaces it each time it runs.\n"


@click.command()
@click.option(
    "--out",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    default="citegauge-demo",
    show_default=True,
    help="The folder for its files.",
)
def demo(folder: Path) -> None:
    """Run the whole loop on synthetic data whose truth is known.

    It keeps to a folder and a DuckDB file of its own, so your data is never mixed with it.
    """
    import shutil

    from citegauge.database import connect
    from citegauge.demo.loop import against_truth, demo_report, run_loop
    from citegauge.report import assembly, text
    from citegauge.terminal import err

    notice = folder / "SYNTHETIC.txt"
    if notice.exists():
        shutil.rmtree(folder)
    elif folder.exists() and any(folder.iterdir()):
        raise BadInput(f"{folder} holds files that the demo did not make. Name another folder with --out.")
    folder.mkdir(parents=True, exist_ok=True)
    notice.write_text(_NOTICE, encoding="utf-8")

    path = folder / "citegauge.duckdb"
    with connect(str(path), create=True) as database:
        run_loop(database, folder)
        report, truth = demo_report(database), against_truth(database)
    assembly.write(report, folder / "report.html")
    err.print()
    text.print_report(report)
    err.print(f"The same with charts and details: {folder / 'report.html'}")
    err.print(f'To explore: citegauge query --db {path} "select * from v_citation_judge_eval"\n')
    text.print_report({"default": [truth]})
