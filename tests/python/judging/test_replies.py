import json
import random

import pytest

from citegauge.judging.process import Output
from citegauge.judging.redaction import secrets_in
from citegauge.judging.replies import ReplyReader

ENVIRONMENT = {
    "JUDGE_API_KEY": "hunter22",
    "PROXY": "http://me:p%40ss-9876@proxy",
    "STAGE": "production-eu",
}
READER = ReplyReader(secrets_in(ENVIRONMENT), {"supported", "partial"}.__contains__)


def read(stdout, stderr="", failure=None):
    return READER.read(Output(stdout, stderr, failure))


@pytest.mark.parametrize(
    ("stdout", "verdict"),
    [
        ('{"label": "partial",\n "rationale": "half", "x": 1}', {"label": "partial", "rationale": "half"}),
        ('{"supported": false, "cost_usd": 0.01, "error": null}', {"supported": False, "cost_usd": 0.01}),
        ('{"supported": "false"}', {"supported": False}),
        ('{"score": 0, "confidence": 0.9}', {"score": 0, "confidence": 0.9}),
        ('{"score": 1, "confidence": "high", "cost_usd": -1}', {"score": 1}),
        ('{"score": 1, "run_id": "another", "judge": "another", "latency_ms": 0}', {"score": 1}),
        ('{"score": 1, "rationale": "a\\u0000b\\ud800"}', {"score": 1, "rationale": "a\ufffdb\ufffd"}),
        ("supported\n", {"label": "supported"}),
        ("false", {"supported": False}),
        ("0.25\n", {"score": 0.25}),
    ],
)
def test_readable_replies(stdout, verdict):
    assert read(stdout) == verdict | {"ok": True}


@pytest.mark.parametrize(
    "stdout",
    [
        *("", "I think it is supported.", "[]", "null", "{}", "NaN", '{"label": " "}', '{"label": "supported"'),
        *('{"score": NaN}', '{"score": 1e999}', '{"supported": "maybe"}', '{"label": ["supported"]}'),
        pytest.param("[" * 100_000, id="deep"),
        '{"supported": true}\n{"supported": false}',
        '{"supported": true, "score": NaN}',
        '{"supported": true, "error": "quota"}',
        '{"supported": true, "ok": false}',
    ],
)
def test_anything_else_is_a_failure_with_no_verdict(stdout):
    verdict = read(stdout)
    assert verdict.keys() == {"ok", "error"}
    assert verdict["ok"] is False


def test_a_verdict_printed_before_a_crash_does_not_count_but_its_cost_does():
    verdict = read('{"supported": true, "cost_usd": 2}', "boom", "exit status 1")
    assert verdict == {"ok": False, "error": "exit status 1: boom", "cost_usd": 2}


def test_an_unknown_label_is_kept_for_an_alias_but_counted_as_a_failure():
    verdict = read('{"label": "grade A"}')
    assert verdict == {"label": "grade A", "ok": True}
    assert "label_aliases" in READER.failure(verdict)


@pytest.mark.parametrize(
    ("context", "secret"),
    [
        ("key {}", "hunter22"),
        ("wrong password {}", "p@ss-9876"),
        ("Authorization: Bearer {}", "from-a-file"),
        ("GET /v1?api_key={}&x=1", "from-a-file"),
        ("GET /v1?key={}&x=1", "from-a-file"),
        ("postgresql://me:{}@db", "from-a-file"),
        ("Incorrect key {}", "sk-from-a-file"),
    ],
)
def test_no_part_of_a_secret_reaches_an_error_wherever_it_is_cut(context, secret):
    for padding in range(370, 410):
        text = f"{context.format(secret)} {'x' * padding}"
        for verdict in (read("", text, "exit status 1"), read(text), read(json.dumps({"error": text}))):
            assert secret[-4:] not in verdict["error"]


def test_a_rationale_loses_secrets_and_keeps_ordinary_values():
    verdict = read(json.dumps({"score": 1, "rationale": "production-eu bearer certificates use hunter22"}))
    assert verdict["rationale"] == "production-eu bearer certificates use ***"


def test_any_reply_gives_either_a_storable_verdict_or_an_error():
    generator = random.Random(0)
    names = ["label", "supported", "score", "rationale", "confidence", "cost_usd", "ok", "error"]
    values = [None, True, False, 0, 0.5, -1, 10**400, float("nan"), "", "\0", "\ud800", "partial", [], {"a": "\0"}]
    for _ in range(2000):
        verdict = read(json.dumps({name: generator.choice(values) for name in generator.sample(names, 3)}))
        assert verdict["ok"] == bool(verdict.keys() & {"label", "supported", "score"}) == ("error" not in verdict)
        json.dumps(verdict, allow_nan=False, ensure_ascii=False).encode()
        assert "\0" not in "".join(map(str, verdict.values()))
