"""How files are to be read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Options:
    """The options of `citegauge load`. `mapping` is --map and `constants` is --set, both keyed by our column."""

    mapping: Mapping[str, str] = field(default_factory=dict)
    constants: Mapping[str, str] = field(default_factory=dict)
    encoding: str = "utf-8"
    file_format: str | None = None
    date_format: str | None = None
    sheet: str | None = None
    wide: Sequence[str] = ()
    labels_from: str | None = None
