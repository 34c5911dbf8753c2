"""A real process meets a rival, a kill, a full disk or a database that it cannot use. Nothing stored is lost."""

import os
import resource
import signal
import socket
import subprocess
import time
from urllib.parse import urlsplit

import duckdb
import pytest

from citegauge.database import connect
from support.gauge import ENVIRONMENT, Gauge

N_ROWS = 130_000


@pytest.fixture(scope="module")
def big_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("big") / "verdicts.csv"
    duckdb.sql(f"copy (select md5(range::text) as run_id, 'j' as judge, 1 as score from range({N_ROWS})) to '{path}'")
    return path


@pytest.fixture
def gauge(engine, new_gauge):
    gauge = new_gauge(engine)
    gauge.insert("gold", [{"run_id": "a", "gold_label": "supported"}])
    yield gauge
    assert gauge.one("citation_gold")["run_id"] == "a"


def start(gauge, path, **popen):
    environment = os.environ | ENVIRONMENT | {"TMPDIR": str(gauge.folder)}
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    return subprocess.Popen(
        gauge.command("load", "verdicts", path), cwd=gauge.folder, env=environment, **streams, **popen
    )


def refusal(process):
    said = process.communicate(timeout=120)[0]
    assert process.returncode == 2, said
    assert said.startswith("Error: ") and said.count("\n") == 1, said
    return said


def n_verdicts(gauge):
    return gauge.rows("select count(*) as n from verdicts")[0]["n"]


def wait_until_writing(gauge, process):
    """Until rows are reaching the database's own files."""

    def size():
        if gauge.db.startswith("postgres"):
            return gauge.rows("select pg_relation_size('verdicts') as n")[0]["n"]
        return (gauge.folder / "citegauge.duckdb").stat().st_size

    before = size()
    while size() == before:
        assert process.poll() is None, process.communicate()[0]
        time.sleep(0.005)


def test_two_loads_at_once_store_the_file_once(gauge, engine, big_file):
    processes = [start(gauge, big_file), start(gauge, big_file)]
    first, second = sorted((process.communicate(timeout=120)[0] for process in processes), key=lambda s: "Error" in s)
    assert "Error" not in first
    assert "Error" not in second or (engine == "duckdb" and "in use by another program" in second)
    assert n_verdicts(gauge) == N_ROWS


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT], ids=["kill", "interrupt"])
def test_a_stopped_load_stores_all_or_nothing(gauge, big_file, stop):
    process = start(gauge, big_file, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    wait_until_writing(gauge, process)
    process.send_signal(stop)
    said = process.communicate(timeout=120)[0]
    assert len(said.strip().splitlines()) <= 1, said
    assert n_verdicts(gauge) in (0, N_ROWS)
    gauge.run("load", "verdicts", big_file)
    assert n_verdicts(gauge) == N_ROWS


def test_a_full_disk(gauge, big_file):
    full = start(gauge, big_file, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2_000_000, 2_000_000)))
    assert "File too large" in refusal(full)
    assert n_verdicts(gauge) == 0


def test_a_full_disk_leaves_no_half_made_database(new_gauge, big_file):
    gauge = new_gauge("duckdb")
    full = start(gauge, big_file, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000)))
    assert "File too large" in refusal(full)
    assert list(gauge.folder.iterdir()) == []


def test_a_locked_duckdb_file(new_gauge, big_file):
    gauge = new_gauge("duckdb")
    with connect(gauge.db, create=True):
        assert "in use by another program" in refusal(start(gauge, big_file))


def test_postgres_drops_the_connection(new_gauge, big_file):
    gauge = new_gauge("postgres")
    gauge.insert("runs", [{"run_id": "a"}])
    with connect(gauge.db) as holder:
        # The lock holds the load in the middle of its transaction.
        holder.execute("begin; lock table verdicts in share mode")
        process = start(gauge, big_file)
        waiting = "select pg_terminate_backend(pid) from pg_stat_activity"
        while not gauge.rows(f"{waiting} where datname = current_database() and wait_event_type = 'Lock'"):
            assert process.poll() is None, process.communicate()[0]
            time.sleep(0.05)
    assert "terminating connection" in refusal(process)
    assert n_verdicts(gauge) == 0


def test_postgres_is_down(tmp_path, big_file):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        url = f"postgresql://me:hunter2@127.0.0.1:{unheard.getsockname()[1]}/db"
        said = refusal(start(Gauge(url, tmp_path), big_file))
    assert "Cannot connect to PostgreSQL" in said
    assert "hunter2" not in said


@pytest.mark.parametrize("password", ["hunter2", "hunter2%zz", "a@hunter2"])
def test_a_wrong_password_is_not_repeated(postgres_url, tmp_path, big_file, password):
    parts = urlsplit(postgres_url)
    url = parts._replace(netloc=f"nobody_here:{password}@{parts.netloc.rpartition('@')[2]}").geturl()
    assert "hunter2" not in refusal(start(Gauge(url, tmp_path), big_file))
    assert list(tmp_path.iterdir()) == []
