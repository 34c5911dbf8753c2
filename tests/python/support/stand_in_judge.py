"""A judge whose every move is scripted by the item's text. It logs each request to the file that it is given."""

import json
import os
import sys
import time
from pathlib import Path

log = Path(sys.argv[1])
for line in sys.stdin:
    item = json.loads(line)
    with log.open("a") as file:
        file.write(json.dumps(item | {"pid": os.getpid(), "environment": sorted(os.environ)}) + "\n")
    text = item["text"]
    if "CRASH" in text:
        sys.exit(f"Traceback: my key is {os.environ.get('JUDGE_API_KEY')}")
    if "WAIT" in text:
        deadline = time.monotonic() + 60
        while not log.with_suffix(".released").exists() and time.monotonic() < deadline:
            time.sleep(0.02)
    if "CHATTER" in text:
        print(json.dumps({"label": "supported"}))
    evidence = " ".join(source["text"] for source in item["sources"])
    is_supported = all(word in evidence for word in text.split() if word.isalpha() and word.islower())
    print(json.dumps({"id": item["id"], "score": 0.6 if is_supported else 0.1, "cost_usd": 0.25}), flush=True)
