"""Turns what a judge printed into the columns of a verdict. What a label or a score means is left to SQL."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from citegauge.judging.process import Output
from citegauge.judging.redaction import without_lookalikes, without_secrets

_VERDICT = ("label", "supported", "score")
_LONGEST_EXCERPT = 400
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


class _Reply(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    label: str | None = None
    supported: bool | None = None
    score: float | None = None
    rationale: str | None = None
    confidence: float | None = None
    cost_usd: Annotated[float, Field(ge=0)] | None = None
    ok: bool | None = None
    error: Any = None


@dataclass(frozen=True)
class ReplyReader:
    secrets: list[str]
    is_known_label: Callable[[str], bool]

    def read(self, output: Output, expected_id: str | None = None) -> dict[str, Any]:
        """A failed call has an `error`, no verdict, and still its cost."""
        fields = self._fields(output.stdout)
        reply, invalid = _validated(fields or {})
        verdict = reply.model_dump(exclude={"ok", "error"}, exclude_none=True)
        for name in verdict.keys() & {"label", "rationale"}:
            verdict[name] = without_secrets(verdict[name], self.secrets)

        if output.failure or reply.error or reply.ok is False:
            said = self._excerpt(str(reply.error or "") or output.stderr.strip() or output.stdout)
            error = ": ".join(filter(None, (output.failure or "the judge reports a failure", said)))
        elif fields is None:
            error = f"unreadable reply: {self._excerpt(output.stdout.strip() or output.stderr) or 'nothing printed'}"
        elif not is_in_step(output, expected_id):
            error = "unreadable reply: it does not repeat the request's id"
        elif wrong := [name for name in (*_VERDICT, "ok") if name in invalid]:
            error = f"unreadable reply: {wrong[0]} cannot be {self._excerpt(json.dumps(fields[wrong[0]]))}"
        elif not verdict.keys() & _VERDICT:
            error = f"unreadable reply: no label, supported or score in {self._excerpt(output.stdout)}"
        else:
            return verdict | {"ok": True}
        return {name: value for name, value in verdict.items() if name not in _VERDICT} | {"ok": False, "error": error}

    def failure(self, verdict: dict[str, Any]) -> str | None:
        """An unknown label is stored with no error, so that loading an alias can still make it count."""
        if "label" in verdict and not self.is_known_label(verdict["label"]):
            return f"unknown label {self._excerpt(verdict['label'])!r}; `citegauge load label_aliases` can define it"
        return verdict.get("error")

    def _fields(self, stdout: str) -> dict[str, Any] | None:
        match reply := _parsed(stdout):
            case dict():
                return {name: _storable(value) if isinstance(value, str) else value for name, value in reply.items()}
            case bool():
                return {"supported": reply}
            case int() | float():
                return {"score": reply}
            case str() if (label := _storable(reply)) and self.is_known_label(label):
                return {"label": label}
        return None

    def _excerpt(self, text: str) -> str:
        """The end, where a traceback has its point. Secrets go first, since half of one would not be recognised."""
        text = " ".join((_storable(without_lookalikes(without_secrets(text, self.secrets))) or "").split())
        return text if len(text) <= _LONGEST_EXCERPT else "…" + text[-_LONGEST_EXCERPT:]


def is_in_step(output: Output, expected_id: str | None) -> bool:
    """After one stray line from a persistent judge, each verdict would land on the wrong item."""
    return expected_id is None or (isinstance(reply := _parsed(output.stdout), dict) and reply.get("id") == expected_id)


def _parsed(stdout: str) -> Any:
    try:
        return json.loads(stdout)
    except ValueError, RecursionError:
        return stdout


def _storable(text: str) -> str | None:
    return _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", text).strip() or None


def _validated(fields: dict[str, Any]) -> tuple[_Reply, set[int | str]]:
    """The fields that can be read, and the names of the others: `"confidence": "high"` must not cost a verdict."""
    fields = {name: value for name, value in fields.items() if name in _Reply.model_fields}
    try:
        return _Reply.model_validate(fields), set()
    except ValidationError as error:
        invalid = {problem["loc"][0] for problem in error.errors()}
        return _Reply.model_validate({name: fields[name] for name in fields.keys() - invalid}), invalid
