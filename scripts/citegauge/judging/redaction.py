"""Keeps secrets out of what is stored. A failing judge tends to print its headers, its URL or its environment."""

import re
from collections.abc import Mapping
from urllib.parse import unquote

_SECRET_NAME = re.compile(r"KEY|TOKEN|SECRET|PASS|CREDENTIAL|AUTH(?!OR_)|COOKIE|_PWD|DSN", re.IGNORECASE)
_URL_PASSWORD = re.compile(r"://[^\s:/@]*:([^\s/]+)@")
_SECRET_SHAPE = re.compile(
    r"(\bbearer +|(?:api[-_]?key|[?&]key|token|secret|password)[\"']?\s?[=:]\s?[\"']?)[^\s\"'&,]{8,}|\bsk-[\w*-]{8,}",
    re.IGNORECASE,
)
# Shorter values are words such as `true`, and would be found everywhere.
_SHORTEST_SECRET = 6


def secrets_in(environment: Mapping[str, str]) -> list[str]:
    """Longest first, since one can hold another."""
    passwords = [password for value in environment.values() for password in _URL_PASSWORD.findall(value)]
    named = [value.strip() for name, value in environment.items() if _SECRET_NAME.search(name)]
    found = {*named, *passwords, *map(unquote, passwords)}
    return sorted((secret for secret in found if len(secret) >= _SHORTEST_SECRET), key=len, reverse=True)


def without_secrets(text: str, secrets: list[str]) -> str:
    for secret in secrets:
        text = text.replace(secret, "***")
    return text


def without_lookalikes(error: str) -> str:
    """For a secret that the judge read from a file. Not for prose, where "bearer certificates" is none."""
    return _SECRET_SHAPE.sub(r"\1***", _URL_PASSWORD.sub("://***@", error))
