"""What the report says, in the terminal and as Markdown."""

import re

import pytest
from markdown_it import MarkdownIt

from citegauge.database import connect
from citegauge.report import assembly, text
from citegauge.report.section import Section
from report.scenarios import HOSTILE_JUDGE, HOSTILE_SUITE, N_SMALL_SUITES, PRIVATE

PLAIN_SUITES = ("one-judge", "constant", "no-gold", "all-failed", "gold-only", "cases-only", "runs-only", "probes")
ALL_KINDS = (HOSTILE_SUITE, "crowded", *PLAIN_SUITES)


def assemble(gauge):
    with connect(gauge.db) as database:
        return assembly.assemble(database, ALL_KINDS, with_examples=True)


@pytest.fixture(scope="module")
def report(gauge):
    return assemble(gauge)


def section(report, suite, title):
    (found,) = (each for each in report[suite] if each.title == title)
    return found


def conclusions(report, suite):
    return " ".join(conclusion.text for each in report[suite] for conclusion in each.conclusions)


def test_the_terminal_has_a_sentence_then_the_table_and_no_empty_section(gauge):
    lines = [line for line in gauge.run("report", "--suite", "one-judge").stdout.splitlines() if line.strip()]
    # From the cells 30/4/6/20: 20 of 24, 30 of 36, and (50/60 - 1848/3600) / (1 - 1848/3600).
    assert lines[1].startswith(
        "solo catches 83.3% of unsupported answers and passes 83.3% of supported answers: κ 0.66"
    )
    assert "30/4/6/20" in lines[4]
    assert len(lines) < 18
    assert not [line for line in lines if re.match("Recency|Probes|Drift", line)]


def test_the_commonest_mistake_and_the_weakest_stratum_are_named(report):
    (mistake,) = section(report, "one-judge", "Confusion").sentences
    assert mistake.endswith("say unsupported where the label is supported, on 10.0% of answers.")
    (stratum,) = section(report, "one-judge", "Strata").sentences
    assert "in the entail_low stratum: accuracy 76.9%" in stratum
    assert stratum.endswith("0 wrongly passed and 6 wrongly rejected of 26 labels.")


def test_answer_scores_are_the_latest_days_under_the_leading_judge(report, gauge):
    table = section(report, HOSTILE_SUITE, "Answer scores and grounding").tables[0]
    shown = dict(zip(table.header, table.rows[1], strict=True))
    held = gauge.one("v_citation_kpi", config="fresh", judge=HOSTILE_JUDGE, day="2026-03-04")
    assert (shown["config"], shown["day"]) == ("fresh", "2026-03-04")
    assert float(shown["cite_f1_entail"]) == pytest.approx(held["cite_f1_entail"], abs=0.005)


def test_no_number_of_labels_is_called_enough_for_a_constant_judge(report):
    (sentence,) = section(report, "constant", "Judges").sentences
    assert "κ says nothing" in sentence
    assert "enough" not in sentence
    assert "No judge of answers has a κ to go by" in conclusions(report, "constant")


def test_failing_open_shows_without_gold(report):
    said = conclusions(report, "no-gold")
    assert "reads 75.0%, but is 50.0% on the calls that succeeded" in said
    assert "Every call to solo failed on the config down" in said
    assert "citegauge sample" in said
    (table,) = section(report, "no-gold", "Configs").tables
    assert ["down", "0", "30", "0", "100.0%", "-", "0.0% to 100.0%"] in table.rows


@pytest.mark.parametrize(
    "words",
    [
        "rival failed on 16 of 80 answers, and passed those anyway",
        "On 2026-03-04, the failure rate of rival rose to 80.0%, from 0.0%",
        "the rationale of 6 verdicts reads like an error",
        "No call in the trace brought the evidence cited in 6 answers",
        "3 people agree with Krippendorff's α",
        "is stale on 40 of 40 claims checked by the age of their sources",
        "sounds recent with nothing dated behind it in 100.0%",
        "No system can score above 75.0%",
    ],
)
def test_each_planted_fault_is_a_conclusion(report, words):
    assert words in conclusions(report, HOSTILE_SUITE)


def test_recency_stands_beside_the_proxy_that_it_contradicts(report):
    (table,) = section(report, HOSTILE_SUITE, "Recency").main_tables
    assert table.header[1:3] == ["names a recent year", "current"]
    assert [(row[1], row[2].split()[0]) for row in table.rows] == [("0.0%", "100.0%"), ("100.0%", "0.0%")]


def test_probes_show_a_blind_spot_and_are_not_taken_for_a_system(report):
    said = conclusions(report, "probes")
    assert "solo misses 80.0% (49.0% to 94.3%) of the altered number probes" in said
    assert "are supported" not in said
    assert section(report, "probes", "Configs").is_empty


def test_a_lead_within_the_noise_is_not_called_proof(report):
    answers, claims = (conclusion.text for conclusion in section(report, "crowded", "Judges").conclusions)
    assert "does not yet prove" not in answers
    assert "does not yet prove" in claims


def test_examples_are_verdicts_on_the_wrong_side(report):
    titles = [example.title for example in section(report, "one-judge", "Examples").examples]
    numbers = [int(re.search(r" of r(\d+),", title)[1]) for title in titles]
    assert [30 <= number < 36 for number in numbers] == [True, True, False, False]
    assert min(numbers[2:]) >= 56


def test_every_suite_has_a_conclusion_and_every_section_has_data_in_some_suite(report):
    assert all(conclusions(report, suite) for suite in ALL_KINDS)
    assert "citegauge load verdicts" in conclusions(report, "runs-only")
    filled = {each.title for sections in report.values() for each in sections if not each.is_empty}
    assert filled == {each.title for each in report["crowded"]}


def test_postgres_and_duckdb_say_the_same(built, report):
    def said(found):
        return [
            (each.sentences, each.conclusions, each.tables, each.examples) for one in found.values() for each in one
        ]

    assert said(assemble(built("postgres"))) == said(report)


def test_text_is_quoted_in_the_terminal_only_when_asked_for_and_moves_no_cursor(gauge):
    plain = gauge.run("report", "--suite", HOSTILE_SUITE).stdout
    quoting = gauge.run("report", "--suite", HOSTILE_SUITE, "--examples").stdout
    assert PRIVATE not in plain
    assert PRIVATE in quoting
    assert "**bold** [link](x)" in plain
    assert not re.search("[\x1b\x07\u202e]|^# heading", quoting, re.MULTILINE)


def test_hostile_names_stay_text_in_markdown(report):
    source = text.markdown({HOSTILE_SUITE: report[HOSTILE_SUITE]})
    html = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(source)
    ours = {"h2", "ul", "li", "strong", "details", "summary", "table", "thead", "tbody", "tr", "th", "td"}
    assert set(re.findall(r"<(\w+)", html)) == ours
    assert set(re.findall("<strong>(.*?)<", html)) == {"Warning:"}
    assert html.count("</details>") == html.count("<details>")
    assert PRIVATE in html
    assert re.search(r"<td>judge&lt;script&gt;[^<]* \| \*\*bold\*\* \[link\]\(x\) `code`", html)
    assert not re.search("@team|#1|\x1b", html)


@pytest.mark.parametrize("name", ["1. first", "- dash", "+ plus", "www.example.com", "https://example.com", "___"])
def test_a_name_starts_no_list_or_link(name):
    html = MarkdownIt().render(text.markdown({"default": [Section("Judges", "", sentences=[name])]}))
    assert f"<li>{name}</li>" in html.replace("\N{WORD JOINER}", "")
    assert not re.search(r"www\.e|://", html)


def test_markdown_keeps_every_conclusion_and_fits_a_comment(report):
    source = text.markdown({f"copy-{number}": report["crowded"] for number in range(12)})
    assert len(source) < 65_536
    assert "## citegauge: copy-11" in source
    assert source.count("<details>") == source.count("</details>") > 0
    assert "would not fit" in source


def test_hundreds_of_suites_get_an_overview_and_only_a_few_their_sections(gauge):
    gauge.run("report", "--out", "새 폴더/summary.md")
    source = (gauge.folder / "새 폴더" / "summary.md").read_text(encoding="utf-8")
    assert f"Of {N_SMALL_SUITES + len(ALL_KINDS)} suites, the 6 with the most labels" in source
    assert len(re.findall("^## citegauge: ", source, re.MULTILINE)) == 6
    assert "| one-judge | answer | 60 | 60 | census | 60.0% (" in source
    assert PRIVATE not in source


def test_bad_options_are_refused_and_leave_an_earlier_report(gauge):
    earlier = gauge.folder / "earlier.html"
    earlier.write_text("kept")
    assert "There is no suite nope" in gauge.run("report", "--suite", "nope", "--out", earlier, expect=2).stderr
    assert earlier.read_text() == "kept"
    assert "ends in .html or .md" in gauge.run("report", "--out", gauge.db, expect=2).stderr
