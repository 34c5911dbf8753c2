"""One small synthetic data set that puts rows into every public relation. Its firms and people are made up."""

import hashlib
import random
from collections import defaultdict
from datetime import datetime, timedelta

# Close to midnight in UTC, so that a day read in another time zone would differ.
START = datetime(2026, 3, 1, 23, 30)
# Holds what a Spark string would otherwise escape or substitute.
JUDGE = "it's \\d ${spark.master} 판정"
JUDGES = [
    {"judge": JUDGE, "family": "a", "tier": 1},
    {"judge": "scorer", "family": "b", "tier": 2, "threshold": 0.6},
    {"judge": "strict", "family": "c", "tier": 2},
    {"judge": "arbiter", "family": "d", "tier": 3},
]
LABELS = ["supported"] * 6 + ["partial", "misattributed", "hallucinated", "unsupported", "unverifiable"]
ERRORS = ["429 Too Many Requests", "Timed out\n", "could not parse JSON", "할당량 초과"]

PASSAGES = {
    "board.md": "Mira Solberg is the current CEO of Nordvik Inc. She succeeded Jon Ødegård on May 23rd, 2025.",
    "prices.md": "The Falcon plan costs $1,250 a month, or 3.5 percent of revenue. It was launched in 2019.",
    "history.md": 'Dr. Lee founded the firm in 1987 and called it "a workshop for patient engineers".',
    "한빛.md": "한빛전자의 현재 대표는 김서연이다. 회사는 2004년 3월 2일에 설립되었다.",
}
SENTENCES = [
    "Mira Solberg is the current CEO of Nordvik [1].",
    "As of 2026, Jon Ødegård is the CEO of Nordvik [1][3].",
    "The latest Falcon plan costs $1,250 a month.[2]",
    "The plan now costs 900 dollars [1, 2].",
    'Dr. Lee called it "a workshop for patient engineers" in 1987 [1-3].',
    'J. Smith of the U.S. Army said "nothing like this was ever built" in March 1990 [3].',
    "The firm was founded in 1987 ([history](https://example.org/history.md)).",
    "Its price is listed at https://www.example.org/prices.md?utm_source=x today.",
    "Call `plans[1]` to see the İSTANBUL ΟΔΟΣ offer [9].",
    "Nobody knows why.",
    # Near misses, on which a pattern that can match in two ways would backtrack for years.
    f"See [the page](https://example.org/{'long/path-' * 12} which never closes [1].",
    f"https://example.org/{'long/path-' * 12} is where it stands.",
    f"The sizes are [{', '.join(map(str, range(10, 70)))}, 0] in all.{'[1]' * 40} or so [2].",
    "한빛전자의 현재 대표는 김서연이다[4].",
    "회사는 2004년에 설립되었다.【4】",
    "최신 요금은 5만 원입니다 [출처 2].",
    "東京の本社は2010年に完成した。[3]",
]
CASES = [
    ("Who leads Nordvik now?", ["Mira Solberg"], ["board.md"], {"fact_id": "ceo"}),
    ("What does the Falcon plan cost?", ["1250", "Falcon"], ["prices.md"], {"fact_id": "price"}),
    ("When, by the history, was the firm founded?", ["1987"], ["history.md", "board.md"], {"query_type": "multi_doc"}),
    ("한빛전자의 현재 대표는 누구인가요?", ["김서연"], ["한빛.md"], {"surface": "catalogue"}),
    # Decomposed Hangul, which equals the document's name only once composed.
    ("\u1112\u1161\u11ab\u1107\u1175\u11be 설립일은?", ["2004-03-02"], ["한빛.md"], {"surface": "catalogue"}),
    ("Which offer is there?", ["istanbul οδοσ"], [], {}),
    ("Who audits the firm?", None, None, {"answerable": False, "withheld_doc_ids": ["audit.md"]}),
]
FACTS = [
    {"fact_id": "ceo", "value": "Jon Ødegård", "valid_from": "+2018", "valid_to": "2025-05-23"},
    {"fact_id": "ceo", "value": "Mira Solberg", "valid_from": "2025-05", "checked_at": "2026-02", "aliases": ["미라"]},
    {"fact_id": "price", "value": "$1,250", "valid_from": "2026-03-04", "checked_at": "2026-03-05"},
    {"fact_id": "price", "value": "900", "valid_to": "2026-03-03"},
]


class Data:
    """`tables` holds the rows of each source, and `truth` the right label of each (suite, run_id, claim_id)."""

    def __init__(self):
        self.random = random.Random(8)
        self.tables = defaultdict(list)
        self.truth = {}
        self.tables["judges"] = JUDGES
        self.tables["label_aliases"] = [{"alias": "근거 있음", "label": "supported"}]
        self.tables["time_cues"] = [{"cue": "offer", "time_sensitivity": "volatile"}]
        self._add_traffic()
        self._add_answers()
        self._add_fully_labeled()

    def labels(self, items):
        """Three people and a model, who are each sometimes wrong."""
        return [
            {"suite": suite, "run_id": run_id, "claim_id": claim_id, "labeler": labeler, "labeler_kind": kind}
            | {"gold_label": self._seen(self.truth.get((suite, run_id, claim_id), "partial"), 0.2)}
            for suite, run_id, claim_id in items
            for labeler, kind, share in [("a", "human", 1), ("B", None, 0.6), ("다", None, 0.3), ("m", "model", 0.3)]
            if self.random.random() < share
        ]

    def _seen(self, label, error_rate):
        return self.random.choice(LABELS) if self.random.random() < error_rate else label

    def _judge(self, suite, run_id, claim_id, day, config=None):
        truth = self.truth[suite, run_id, claim_id] = self.random.choice(LABELS)
        item = {"suite": suite, "run_id": run_id, "claim_id": claim_id, "config": config}
        for judge, share in [(JUDGE, 0.97), (JUDGE, 0.1), ("scorer", 0.9), ("strict", 0.9), ("arbiter", 0.3)]:
            if self.random.random() > share:
                continue
            label = self._seen(truth, 0.3)
            row = {"judge": judge, "judged_at": START + timedelta(days=day), "cost_usd": self.random.random() / 100}
            if judge == "scorer":
                score = round(self.random.betavariate(*((5, 2) if label == "supported" else (2, 4))), 2)
                row["score"] = "NaN" if self.random.random() < 0.03 else score
            elif judge == "strict":
                row["supported"] = label == "supported"
                row["rationale"] = self.random.choice(["Fine.", "Fine.", "Failed to parse JSON", "timeout\n"])
            else:
                row["label"] = self.random.choice([label, label.upper(), label.replace("supported", "근거 있음", 1)])
                row["confidence"] = self.random.uniform(0.5, 1)
            if self.random.random() < (0.6 if day == 5 else 0.08):
                row |= {"ok": False, "error": self.random.choice(ERRORS)}
            self.tables["verdicts"].append(item | row)

    def _add_traffic(self):
        """Verdicts alone, enough of them for a sample to have bands."""
        for number in range(400):
            self._judge("default", f"{number:03}", None, number % 8, self.random.choice(["old", "New"]))

    def _add_answers(self):
        suite = {"suite": "answers"}
        self.tables["documents"] = [suite | {"doc_id": name, "text": text} for name, text in PASSAGES.items()]
        self.tables["facts"] = [suite | fact for fact in FACTS]
        for number, (query, terms, doc_ids, more) in enumerate(CASES):
            case = {"case_id": f"case-{number}", "query": query, "expected_terms": terms, "expected_doc_ids": doc_ids}
            self.tables["cases"].append(suite | case | more)

        for number in range(56):
            run = suite | {"run_id": f"run-{number}"}
            sentences = self.random.sample(SENTENCES, 3)
            layout = self.random.choice(
                ["{} {} {}", "## Summary\n\n- {}\n- {}\r\n1. {}\n", "{}\n{} {}\n\nSources:\n[1] https://example.org/a"]
            )
            self.tables["runs"].append(
                run
                | {"config": ["old", "New"][number % 2], "arm": ["normal", "normal", "oracle", "leak"][number // 14]}
                | {"case_id": f"case-{number % 7}", "answer": layout.format(*sentences), "abstained": number % 9 == 0}
                | {"answered_at": START + timedelta(days=number % 6)}
            )
            self._add_evidence(run)
            self._judge("answers", run["run_id"], None, number % 6)
            claim_ids = ["c" + hashlib.md5(sentence.encode()).hexdigest()[:12] for sentence in sentences]
            if number % 8 == 0:
                claim_ids = ["1", "2", "10"]
                for claim_id, text, cited in zip(claim_ids, sentences, [["1", "2"], None, []], strict=True):
                    self.tables["claims"].append(run | {"claim_id": claim_id, "text": text, "source_ids": cited})
            for claim_id in claim_ids:
                self._judge("answers", run["run_id"], claim_id, number % 6)
                held_back = {"claim_id": claim_id, "judge": "strict", "without_source_id": self.random.choice("12")}
                self.tables["verdicts"].append(run | held_back | {"supported": self.random.random() < 0.5})
            self.tables["time_gold"].append(run | {"time_sensitivity": self.random.choice(["static", "volatile"])})

    def _add_evidence(self, run):
        for number, (name, text) in enumerate(PASSAGES.items(), 1):
            if self.random.random() < 0.15:
                continue
            url = f"https://example.org/{name}"
            age = timedelta(days=self.random.choice([-2, 10, 90, 400, 1000]), hours=12)
            self.tables["sources"].append(
                run
                | {"source_id": str(number), "doc_id": name, "url": url, "published_at": START - age}
                | {"text": text if self.random.random() < 0.9 else None, "rank": self.random.choice([number, None])}
            )
            result = self.random.choice([f'{{"url": "{url}"}}'] * 4 + ["No results found", None])
            self.tables["tool_calls"].append(run | {"call_id": str(number), "ok": True, "result": result})

    def _add_fully_labeled(self):
        """A suite of probes, and a suite with a random sample of the user's own. The sampling judge saw neither."""
        for number in range(40):
            truth = self.random.choice(LABELS)
            for suite, more in [("probes", {"labeler": "citegauge-probes"}), ("declared", {"random_sample": True})]:
                item = {"suite": suite, "run_id": str(number)}
                for judge in ["strict", "arbiter"]:
                    verdict = {"judge": judge, "label": self._seen(truth, 0.4), "config": f"kind-{number % 2}"}
                    self.tables["verdicts"].append(item | verdict)
                if suite == "probes" or number % 3 == 0:
                    self.tables["gold"].append(item | more | {"gold_label": truth})
