"""Time `citegauge cases generate` on documents of 5 kB. docs/case-generation.md holds the figures.

    python benchmarks/case_speed.py ko 2500 5000 10000

The public corpora are too small, so they are cut into 5 kB pieces and repeated. Each repeat puts its own made-up
syllable before most nouns. Plain copies would be skipped as boilerplate, which is much faster than reading them.
"""

import argparse
import json
import re
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import cycle, islice, product
from pathlib import Path

from case_quality import CORPORA, read_corpus

NOUN_STARTS = {
    "en": re.compile(r"(?:(?<= the )|(?<= a )|(?<= of ))(?=[a-z]{5})|(?<= ``)(?=\w)"),
    "ko": re.compile(r"(?<= )(?=[가-힣]{2,}[을를의에] )|(?<= `)(?=\w)"),
}
SYLLABLES = {
    "en": ["".join(letters) for letters in product("bdfgklmnprstvz", "aeiou")],
    "ko": ["".join(letters) for letters in product("갈넬돔룬벨솔탐펄", "구노라미보세키")],
}


def pieces(language):
    piece = ""
    for folder in sorted(CORPORA.glob(f"{language}-*")):
        for paragraph in (part for document in read_corpus(folder) for part in document.text.split("\n\n")):
            piece += paragraph + "\n\n"
            if len(piece.encode()) > 4400 and piece.count("```") % 2 == 0:
                yield piece
                piece = ""


def write_corpus(path, language, size):
    originals = list(pieces(language))
    with path.open("w", encoding="utf-8") as file:
        for number, (syllable, text) in enumerate(islice(cycle(product(SYLLABLES[language], originals)), size)):
            row = {"doc_id": f"doc-{number}", "text": NOUN_STARTS[language].sub(syllable, text)}
            print(json.dumps(row, ensure_ascii=False), file=file)


def megabytes_of_tree(pid):
    """Proportional set size, so that pages shared by the workers count once. Linux only."""
    try:
        own = re.search(r"Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    except OSError:
        return 0
    return (int(own[1]) / 1024 if own else 0) + sum(map(megabytes_of_tree, children))


def measure(language, size):
    with tempfile.TemporaryDirectory() as folder:
        corpus = Path(folder, "docs.jsonl")
        write_corpus(corpus, language, size)
        before, started, peak = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter(), 0
        command = ["cases", "generate", corpus, "--out", Path(folder, "cases.local.yaml")]
        process = subprocess.Popen([sys.executable, "-m", "citegauge", *command])
        while process.poll() is None:
            peak = max(peak, megabytes_of_tree(process.pid))
            with suppress(subprocess.TimeoutExpired):
                process.wait(timeout=2)
        if process.returncode:
            sys.exit("The timed command failed.")
        cpu = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - sum(before[:2])
        print(
            f"{language}, {size:,} documents, {corpus.stat().st_size / 1e6:.0f} MB:",
            f"{time.perf_counter() - started:.0f} s, {cpu:.0f} s of CPU, {peak:,.0f} MB of memory",
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("language", choices=SYLLABLES)
    parser.add_argument("sizes", nargs="+", type=int)
    options = parser.parse_args()
    for size in options.sizes:
        measure(options.language, size)
