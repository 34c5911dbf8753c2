"""The timed job's synthetic input: 4 judges, 50 configs, 20% failed calls, and random samples of labels."""

from pathlib import Path

import duckdb

JUDGES = 4


def _connection(n_verdicts: int, seed: int) -> duckdb.DuckDBPyConnection:
    connection = duckdb.connect(config={"memory_limit": "1GB"})
    connection.execute(f"""
        set enable_progress_bar = false;
        create macro chance(event, number) as hash(hash({seed}, event, number)) / 2 ** 64;
        create view items as
        select
            range as number,
            'run-' || range as run_id,
            'config-' || range % 50 as config,
            chance('truth', range) < 0.55 + range % 50 / 200 as is_supported
        from range({n_verdicts // JUDGES})
    """)
    return connection


def write_verdicts(path: Path, n_verdicts: int, seed: int) -> None:
    """The format follows the file's suffix. A failed call is recorded as supported."""
    _connection(n_verdicts, seed).execute(f"""
        copy (
            with calls as (
                select *, chance('fails' || judge, number) < 0.2 as failed
                from items, range({JUDGES}) as judges (judge)
            )
            select
                run_id,
                config,
                'judge-' || judge as judge,
                if(
                    failed or is_supported = (chance('right' || judge, number) < 0.93 - judge * 0.05),
                    'supported',
                    'unsupported'
                ) as label,
                if(failed, 'timed out', null) as error
            from calls
        ) to '{path}'
    """)


def write_gold(path: Path, n_verdicts: int, seed: int, n_labels: int = 2000, skip: int = 0) -> None:
    _connection(n_verdicts, seed).execute(f"""
        copy (
            select run_id, if(is_supported, 'supported', 'unsupported') as gold_label
            from items
            order by chance('draw', number)
            limit {n_labels} offset {skip}
        ) to '{path}'
    """)
