"""What the recency models add to a build: python benchmarks/recency_speed.py [N_ANSWERS]

Prints the CPU seconds that dbt and DuckDB spend on them, for answers of three distinct claims each.
"""

import sys
import tempfile
import time
from pathlib import Path

from citegauge.building import build
from citegauge.database import connect

ANSWERS = """
    insert into runs (run_id, config, question, answer, answered_at, fact_id)
    select
        n, n % 2, 'What is the fare of ferry ' || n || '?',
        'The fare of ferry ' || n || ' is currently $' || (8 + n % 2) || ' [1]. It was built in 1998 at yard ' || n
        || ' on the northern shore [1]. The line has carried ' || n || ' passengers since it opened [1].',
        timestamp '2026-03-01', case when n % 10 = 0 then 'fare' end
    from range($1) as numbers (n)
"""
EVIDENCE = """
    insert into sources (run_id, source_id, published_at) select run_id, '1', timestamp '2026-01-01' from runs;
    insert into facts (fact_id, value, valid_to) values ('fare', '$8', '2025'), ('fare', '$9', null)
"""

n_answers = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
with tempfile.TemporaryDirectory() as folder, connect(str(Path(folder, "speed.duckdb")), create=True) as database:
    database.init()
    database.execute(ANSWERS, [n_answers])
    database.execute(EVIDENCE)
    no_tests = ["--indirect-selection", "empty"]
    build(database, {}, ["--select", "+path:models/recency", "--exclude", "path:models/recency", *no_tests])
    started = time.process_time()
    build(database, {}, ["--select", "path:models/recency", *no_tests])
    n_claims = database.value("select count(*) from v_citation_recency")
    print(f"{n_answers:,} answers, {n_claims:,} claims: {time.process_time() - started:.1f} CPU seconds")
