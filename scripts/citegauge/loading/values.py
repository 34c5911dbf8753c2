"""SQL that turns a cell's text into a column's value. Each expression is null for text that it cannot read."""

from dataclasses import dataclass

from citegauge.loading.kinds import Column
from citegauge.loading.workspace import literal

_PADDING = literal(" \t\r\n\u00a0\u2007\u202f\u3000\u200b\ufeff")
# How R, pandas, SQL dumps and spreadsheets write an empty cell.
_EMPTY = "'null', 'none', 'nan', 'nat', 'na', 'n/a', '#n/a', '<na>', '\\n'"
_EMPTY_TEXT = {
    "claim_id": _EMPTY,
    "without_source_id": _EMPTY,
    "error": f"{_EMPTY}, 'false', 'no', '0', '0.0', '-', '{{}}', '[]'",
    # "None" and "N/A" could be meant as labels, so they are refused as unknown.
    "gold_label": "'null', 'nan', '\\n'",
}
_TRUE = "'true', 't', 'yes', 'y', '1', '1.0', 'pass', 'passed', 'ok', 'success', 'supported', '예'"
_FALSE = "'false', 'f', 'no', 'n', '0', '0.0', 'fail', 'failed', 'unsupported', '아니오', '아니요'"
_ISO_TIME = r"\d{4}[-/]\d\d?[-/]\d\d?([T ]\d\d?:\d\d(:\d\d(\.\d+)?)?(Z| UTC|[+-]\d\d(:?\d\d)?)?)?"
_CLOCKS = ("", " %H:%M", " %H:%M:%S", " %H:%M:%S.%f", " %I:%M %p", " %I:%M:%S %p", " %H:%M:%S %z", " %H:%M:%S GMT")
_MONTHS = ("%Y-%m", "%Y/%m", "%b %Y", "%B %Y", "%Y년 %m월", "%Y年%m月")
_DAYS = (
    *("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%Y. %m. %d.", "%Y. %m. %d", "%Y년 %m월 %d일", "%Y年%m月%d日", "%d.%m.%Y"),
    *("%d %b %Y", "%d %B %Y", "%d-%b-%Y", "%b %d %Y", "%B %d %Y", "%a %d %b %Y"),
)
_PARTIAL_DATES = ("valid_from", "valid_to", "checked_at")


@dataclass(frozen=True)
class Reading:
    value: str
    # Ends the sentence "'abc' ...", for text that gave no value.
    complaint: str = ""
    # Holds for text that stands for an empty cell.
    means_empty: str = "false"


def trimmed(text: str) -> str:
    """Null for a blank. Trimming is slow, so text that starts and ends in visible ASCII skips it."""
    return (
        f"case when {text} >= '!' and {text} < chr(127) and ascii({text}[-1]) between 33 and 126 then {text}"
        f" when {text} != '' then nullif(trim({text}, {_PADDING}), '') end"
    )


def reading(column: Column, text: str, decimal_comma: bool, date_format: str | None) -> Reading:
    """`text` is a trimmed cell."""
    is_empty = f"lower({text}) in ({_EMPTY}, '-')"
    dates = "is not a date with one meaning. Write 2024-01-31, or give its --date-format, such as %d/%m/%Y"
    if column.values:
        allowed = ", ".join(map(literal, column.values))
        value = f"case when lower({text}) in ({allowed}) then lower({text}) end"
        return Reading(value, f"is not one of {', '.join(column.values)}", "false" if column.required else is_empty)
    if column.name in _PARTIAL_DATES:
        return Reading(_partial_date(text, date_format), dates, is_empty)
    match column.data_type:
        case "boolean":
            spelled = f"case when lower({text}) in ({_TRUE}) then true when lower({text}) in ({_FALSE}) then false end"
            return Reading(f"coalesce(try_cast({text} as boolean), {spelled})", "is not true or false", is_empty)
        case "double precision":
            number = _number(text, decimal_comma)
            if column.name == "cite_f1":
                value = f"case when {number} between 0 and 1 then {number} end"
                return Reading(value, "is not a number from 0 to 1", is_empty)
            # A NaN score is a failed call. Any other number that is not finite would poison a sum.
            value = number if column.name == "score" else f"case when isfinite({number}) then {number} end"
            return Reading(value, "is not a number with one meaning. Write it as 1234 or 1234.5", is_empty)
        case "bigint":
            number = _number(text, decimal_comma)
            value = f"case when {number} = floor({number}) then try_cast({number} as bigint) end"
            return Reading(value, "is not a whole number", is_empty)
        case "timestamp":
            return Reading(_timestamp(text, date_format), dates, is_empty)
        case "text[]":
            return Reading(_list(text, column.name == "source_ids"), 'is not a list, such as ["a", "b"]', is_empty)
    if column.name in _EMPTY_TEXT:
        return Reading(
            f"case when strlen({text}) > 5 or lower({text}) not in ({_EMPTY_TEXT[column.name]}) then {text} end"
        )
    return Reading(text)


def _number(text: str, decimal_comma: bool) -> str:
    bare = f"replace(regexp_replace({text}, '^[$] ?| ?[$%]$|[\u00a0\u202f]', '', 'g'), '−', '-')"
    comma_is_grouping = rf"regexp_full_match({bare}, '[+-]?[1-9]\d{{0,2}}(,\d{{3}})+(\.\d+)?')"
    ambiguous = rf"regexp_full_match({bare}, '[+-]?[1-9]\d{{0,2}},\d{{3}}')"
    dot_is_grouping = rf"regexp_full_match({bare}, '[+-]?[1-9]\d{{0,2}}(\.\d{{3}})+,\d+')"
    plain = f"""case
        when {ambiguous} then {f"replace({bare}, ',', '.')" if decimal_comma else "null"}
        when {comma_is_grouping} then replace({bare}, ',', '')
        when {dot_is_grouping} then replace(replace({bare}, '.', ''), ',', '.')
        else replace({bare}, ',', '.') end"""
    # An exponent, unlike a division, gives exactly the number that was meant.
    number = f"coalesce(try_cast({text} as double), try_cast({plain} || if(suffix({text}, '%'), 'e-2', '') as double))"
    may_be_grouped = rf"regexp_full_match({text}, '[+-]?[1-9]\d{{0,2}}\.\d{{3}}')"
    return f"if({may_be_grouped}, null, {number})" if decimal_comma else number


def _parsed(text: str, formats: list[str]) -> str:
    return f"try_strptime({text}, [{', '.join(map(literal, formats))}])::timestamp"


def _timestamp(text: str, date_format: str | None) -> str:
    def on_days(*days: str) -> str:
        return _parsed(f"replace({text}, ',', '')", [day + clock for day in days for clock in _CLOCKS])

    day_first, month_first = on_days("%d/%m/%Y", "%d-%m-%Y"), on_days("%m/%d/%Y", "%m-%d-%Y")
    # A cast straight to timestamp would drop the offset.
    value = rf"""case
        when regexp_full_match({text}, '{_ISO_TIME}') then try_cast({text} as timestamptz)::timestamp
        when regexp_full_match({text}, '\d{{9,10}}(\.\d+)?') then make_timestamp(({text}::double * 1e6)::bigint)
        when regexp_full_match({text}, '\d{{12,13}}(\.0)?') then make_timestamp(({text}::double * 1e3)::bigint)
        when regexp_full_match({text}, '\d{{4}}|\d{{8}}') then {_parsed(text, ["%Y", "%Y%m%d"])}
        when regexp_matches({text}, '^\d\d?[-/]\d\d?[-/]\d{{4}}')
            then if({day_first} != {month_first}, null, coalesce({day_first}, {month_first}))
        when regexp_matches({text}, '\d{{4}}') then coalesce({on_days(*_DAYS)}, {_parsed(text, list(_MONTHS))})
    end"""
    return f"coalesce({_parsed(text, [date_format])}, {value})" if date_format else value


def _partial_date(text: str, date_format: str | None) -> str:
    """A year or a month stays one, since a day would claim more than is known."""
    return rf"""case
        when regexp_full_match({text}, '\d{{4}}(\.0)?') then {text}[:4]
        else coalesce(
            strftime({_parsed(text, list(_MONTHS))}, '%Y-%m'), strftime({_timestamp(text, date_format)}, '%Y-%m-%d')
        )
    end"""


def _list(text: str, of_markers: bool) -> str:
    """A JSON array or a Python list. Other text is one element, except that markers may be written `1, 2`."""
    bare = rf"regexp_extract_all({text}, '[^,;\s\[\]]+')" if of_markers else f"[{text}]"
    elements = f"""case
        when not prefix({text}, '[') or {of_markers} and contains({text}, '][') then {bare}
        when json_valid({text}) then {text} ->> '$[*]'
        else try_cast({text} as text[])
    end"""
    return f"list_filter({elements}, lambda element: trim(element) != '')"
