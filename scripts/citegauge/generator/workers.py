"""Read the documents of a large corpus on several cores. The result is the same as on one."""

import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from multiprocessing import get_context

from citegauge.generator.index import Index
from citegauge.generator.single_doc import Reading, read_document

# These are read before any fork, so that the workers share one copy of each language's model.
READ_FIRST = 300
# Each worker adds to the memory, and past four the steps that run on one core take most of the time.
_MAX_WORKERS = 4

_index: Index


def read_all(index: Index, wanted: int) -> Iterator[Reading]:
    numbers = range(len(index.documents))
    # Elsewhere a fork is unsafe or missing.
    workers = min(len(os.sched_getaffinity(0)), _MAX_WORKERS) if sys.platform == "linux" else 1
    alone = READ_FIRST if workers > 1 and len(numbers) > 2 * READ_FIRST else len(numbers)
    yield from (read_document(index, number, wanted) for number in numbers[:alone])
    if numbers[alone:]:
        with ProcessPoolExecutor(workers, get_context("fork"), _start, (index,)) as pool:
            yield from pool.map(_read, numbers[alone:], repeat(wanted), chunksize=25)


def _start(index: Index) -> None:
    global _index
    _index = index
    # Ctrl-C is for the parent to report.
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _read(number: int, wanted: int) -> Reading:
    return read_document(_index, number, wanted)
