"""DyKnow and FreshQA as source rows."""

import csv
import json
import re

CLASSES = {"never-changing": "static", "slow-changing": "slow", "fast-changing": "volatile"}


def dyknow(folder):
    """Each run's config is the set's own label for it."""
    known = json.loads((folder / "grc_generated.json").read_text(encoding="utf-8"))
    facts, runs = [], []
    for category, elements in known.items():
        entries = {
            (element, attribute): entry
            for element, found in elements.items()
            for attribute, entry in ({None: found} if "answers" in found else found).items()
        }
        for name, entry in entries.items():
            for answer in entry["answers"]:
                dates = dict(re.findall(r"\|([SE]): \+(\d{4}-\d\d-\d\d)", answer))
                period = {"valid_from": dates.get("S"), "valid_to": dates.get("E"), "checked_at": "2024-04"}
                facts.append({"suite": "dyknow", "fact_id": str(name), "value": answer.split(" |")[0], **period})
        analysis = json.loads((folder / f"{category}_analysis.json").read_text(encoding="utf-8"))
        for prompt, groups in analysis.items():
            for label, rows in groups.items():
                for row in rows:
                    name = (row["element"], row["attribute"])
                    said = {"question": entries[name]["questions"][prompt], "answer": row["prediction"]}
                    run = {"suite": "dyknow", "run_id": f"{name} {prompt}", "config": label, "fact_id": str(name)}
                    runs.append({**run, **said, "answered_at": "2024-04-30"})
    return {"facts": facts, "runs": runs}


def freshqa(folder):
    """The questions alone in one suite, and with their answers in another."""
    runs, gold = [], []
    with (folder / "dev.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            for suite, answer in (("freshqa", None), ("freshqa-answered", row["answer_0"])):
                run = {"suite": suite, "run_id": row["id"]}
                runs.append({**run, "question": row["question"], "answer": answer, "answered_at": "2023-12-01"})
                gold.append({**run, "time_sensitivity": CLASSES[row["fact_type"]]})
    return {"runs": runs, "time_gold": gold}
