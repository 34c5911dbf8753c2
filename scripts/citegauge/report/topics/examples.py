"""Items that a judge got wrong. This is the only section that quotes the user's text, and it must be asked for."""

from citegauge.item_texts import item_texts
from citegauge.report.marts import Marts
from citegauge.report.section import Example, Section

_PER_MISTAKE = 2
_MOST_CHARACTERS = 600
_MOST_SOURCES = 3
# Of each judge's false passes and false rejections, those that stand for the most items.
_WRONG = f"""
    select * from (
        select
            suite, run_id, nullif(claim_key, '') as claim_id, level, judge, judge_label, gold_label, rationale,
            row_number() over (
                partition by judge, level, gold_label in ('supported', $2)
                order by weight desc nulls last, md5(run_id), md5(claim_key)
            ) as place
        from int_citegauge__graded_verdicts
        where suite = $1
            and judge_label not in ('failed', 'missing') and gold_label not in ('unverifiable', 'disputed')
            and (judge_label in ('supported', $2)) != (gold_label in ('supported', $2))
    ) as wrong
    where place <= {_PER_MISTAKE}
"""


def examples(marts: Marts) -> Section:
    section = Section(
        "Examples",
        "No loaded judge disagrees with a label.",
        "Some of each judge's false passes and false rejections. Read them before you blame the judge: a label can be"
        " wrong too.",
    )
    parameters = [marts.suite, marts.supported_labels[-1]]
    wrong = marts.database.rows(f"{_WRONG} order by gold_label, place", parameters)
    items = f"select distinct suite, run_id, claim_id, 1 as place from ({_WRONG}) as wrong"
    found = {(item.run_id, item.claim_id): item for item in item_texts(marts.database, items, parameters)}
    for judge, rows in marts.by_judge(wrong):
        for row in rows if judge in marts.loaded_judges else ():
            item = found[row["run_id"], row["claim_id"]]
            texts = {"Question": item.question, row["level"].title(): item.text}
            texts |= {f"Source {each['source_id']}": each["text"] for each in item.cited_sources[:_MOST_SOURCES]}
            texts["Rationale"] = row["rationale"]
            name = " / ".join(filter(None, (item.run_id, item.claim_id)))
            title = f"{row['judge']} said {row['judge_label']} of {name}, which is labelled {row['gold_label']}"
            section.examples.append(Example(title, {name: _cut(text) for name, text in texts.items() if text}))
    return section


def _cut(text: str) -> str:
    return text if len(text) <= _MOST_CHARACTERS else f"{text[:_MOST_CHARACTERS]}…"
