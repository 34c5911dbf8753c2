"""A judge behind an OpenAI-compatible chat endpoint, such as OpenAI's, vLLM's, Ollama's or llama.cpp's.

    citegauge judge qwen --command 'python openai_judge.py --base-url http://127.0.0.1:11434/v1 --model qwen3'

A key is read from the environment variable that --key-variable names.
"""

import argparse
import json
import os
import sys
import time
import urllib.error
import urllib.request
from typing import Any

from prompt import INSTRUCTIONS, item_as_data, read_verdict

RETRIED_STATUSES = {429, 500, 502, 503, 504}
WAITS_IN_SECONDS = (1, 4, 15)


def complete(request: urllib.request.Request) -> Any:
    for wait in WAITS_IN_SECONDS:
        try:
            return json.load(urllib.request.urlopen(request))
        except urllib.error.HTTPError as error:
            if error.code not in RETRIED_STATUSES:
                raise
            asked = error.headers.get("Retry-After", "")
            time.sleep(int(asked) if asked.isdecimal() else wait)
    return json.load(urllib.request.urlopen(request))


def judge(item: dict[str, Any], options: argparse.Namespace) -> dict[str, Any]:
    messages = [{"role": "system", "content": INSTRUCTIONS}, {"role": "user", "content": item_as_data(item)}]
    request = urllib.request.Request(
        f"{options.base_url.rstrip('/')}/chat/completions",
        json.dumps({"model": options.model, "messages": messages} | options.body).encode(),
        {"Content-Type": "application/json", "User-Agent": "citegauge-example"},
    )
    if key := os.environ.get(options.key_variable):
        # An ordinary header would follow a redirect to another host.
        request.add_unredirected_header("Authorization", f"Bearer {key}")
    try:
        response = complete(request)
    except urllib.error.HTTPError as error:
        return {"error": f"{error.read().decode(errors='replace')} (HTTP {error.code})"}
    except OSError as error:
        return {"error": f"connection failed: {error}"}

    message = response["choices"][0]["message"]
    verdict = read_verdict(message.get("content") or message.get("refusal") or "")
    if options.prices and (usage := response.get("usage")):
        input_price, output_price = options.prices
        verdict["cost_usd"] = (usage["prompt_tokens"] * input_price + usage["completion_tokens"] * output_price) / 1e6
    return verdict


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--base-url", required=True, help="such as https://api.openai.com/v1")
    parser.add_argument("--model", required=True)
    parser.add_argument("--key-variable", default="JUDGE_API_KEY", help="default: %(default)s")
    parser.add_argument("--prices", type=float, nargs=2, metavar=("INPUT", "OUTPUT"), help="USD per million tokens")
    parser.add_argument("--body", type=json.loads, default={}, help='more of the request, such as {"temperature": 0}')
    arguments = parser.parse_args()
    print(json.dumps(judge(json.load(sys.stdin), arguments)))
