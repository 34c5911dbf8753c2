"""A bad file gets one line that names the place and the cause, and nothing of it is stored."""

import gzip
import json
import time

import pytest

GOOD = "run_id,judge,label,score,rationale\n" + "".join(f"r{n},j,pass,0.5,fine\n" for n in range(5))
LINE = '{"run_id": "a", "judge": "j", "label": "pass"}\n'
BAD = {
    "unquoted-comma.csv": (GOOD + "r5,j,pass,0.5,well, yes\n", "row 7: the header has 5 cells"),
    "unquoted-last-comma.csv": (GOOD + "r5,j,pass,0,5,\n", "row 7: the header has 5 cells"),
    "short-row.csv": (GOOD + "r5,j\n" + "r6,j,pass,0.5,fine\n", "row 7: the header has 5 cells"),
    "open-quote.csv": (GOOD + 'r5,j,pass,0.5,"oh\n' + "r6,j,pass,0.5,fine\n", "row 7: a quote is not closed"),
    "word.csv": (GOOD + "\nr5,j,pass,high,\n", "row 8, column score: 'high' is not a number"),
    "ambiguous.csv": (GOOD + 'r5,j,pass,"1,250",\n', "row 7, column score: '1,250' is not a number with one meaning"),
    "endless.csv": ("run_id,judge,label,cost_usd\na,j,pass,inf\n", "row 2, column cost_usd: 'inf' is not a number"),
    "no-id.csv": (GOOD + " ,j,pass,0.5,\n", "row 7, column run_id: the cell is empty"),
    "nul.csv": (GOOD + "r5,j,pass,0.5,a\0b\n", "row 7, column rationale: 'a\\x00b' holds a NUL byte"),
    "nul.jsonl": (LINE + LINE.replace("pass", "\\u0000"), "row 2, column label: '\\x00' holds a NUL byte"),
    "twice.csv": ("run_id,judge,label,Label\na,j,pass,fail\n", "has the columns 'label' and 'Label'"),
    "cut.jsonl": (LINE + "\n" + LINE[:20], "row 3: not JSON"),
    "number.jsonl": (LINE + "7\n", "row 2: expected an object"),
    "fenced.json": (f"```json\n[{LINE}]\n```", "line 1, character 1: not JSON near '```json"),
    "cut.csv.gz": (gzip.compress(GOOD.encode(), mtime=0)[:-12], "cannot be unpacked"),
    "empty.jsonl": ("", "is empty"),
    "text.xlsx": (GOOD, "not a readable workbook"),
    "text.parquet": (GOOD, "not a readable Parquet file"),
    "unnamed.dat": (GOOD, "Give --format"),
    "tasks.json": ([{"id": 1, "data": {}, "annotations": []}], "Try: --from label-studio"),
}


@pytest.mark.parametrize("name", BAD)
def test_names_the_cause(loader, name):
    content, cause = BAD[name]
    message = loader.refusal("verdicts", name, content)
    assert name in message
    assert cause in message


def test_a_bad_row_far_down_is_named_exactly(loader):
    rows = [f"r{n},j,0.5\n" for n in range(300_000)]
    rows[250_000] = rows[290_000] = "r,j,oops\n"
    assert "row 250002, column score" in loader.refusal("verdicts", "v.csv", "run_id,judge,score\n" + "".join(rows))


def test_a_packed_file_that_is_cut_far_down_is_refused(loader):
    packed = gzip.compress((GOOD + "".join(f"r{n},j,pass,0.5,fine\n" for n in range(50_000))).encode())
    assert "Unexpected end" in loader.refusal("verdicts", "v.csv.gz", packed[: len(packed) // 2])


@pytest.mark.parametrize("name", ["v.csv", "v.jsonl", "v.json"])
def test_a_100_mb_cell_gets_a_quick_answer(loader, name):
    record = json.dumps({"run_id": "a", "judge": "j", "label": "pass", "rationale": "CELL"})
    content = {"v.csv": GOOD + "r5,j,pass,0.5,CELL\n", "v.jsonl": record, "v.json": f"[{record}]"}[name]
    content = content.replace("CELL", "x" * 100_000_000)
    started = time.process_time()
    assert "is longer than the limit of 10 MB" in loader.refusal("verdicts", name, content)
    assert time.process_time() - started < 10
    (loader.folder / name).unlink()


def test_a_bad_second_file_takes_the_first_with_it(each_loader):
    good = each_loader.write("good.csv", "run_id,gold_label\na,pass\n")
    bad = each_loader.write("bad.csv", "run_id,gold_label\nb,perhaps\n")
    assert "bad.csv, row 2" in each_loader.run("gold", good, bad, expect=2)
    assert each_loader.rows("gold") == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["verdict", "v.csv"], "The kinds are runs"),
        (["verdicts", "absent.csv"], "absent.csv: there is no such file"),
        (["verdicts", "v.csv", "--map", "id=run_id"], "our column comes first"),
        (["verdicts", "v.csv", "--map", "run_id=id"], "has no field 'id' for run_id"),
        (["verdicts", "v.csv", "--set", "ok=maybe"], "column ok (from --set): 'maybe' is not true or false"),
        (["verdicts", "v.csv", "--random-sample"], "is for gold"),
    ],
)
def test_bad_arguments(loader, arguments, cause):
    loader.write("v.csv", GOOD)
    assert cause in loader.run(*arguments, expect=2)
