from collections import defaultdict

import pytest

from support.written_answers import WRITTEN, claims_of


@pytest.fixture(scope="module")
def claims(gauge):
    by_run = defaultdict(list)
    for row in gauge.rows("select * from v_citation_claims where suite in ('written', 'ids') order by position"):
        by_run[row["run_id"]].append(row)
    return by_run


@pytest.mark.parametrize("name", WRITTEN)
def test_claims_and_their_sources(claims, name):
    assert [(claim["text"], claim["source_ids"]) for claim in claims[name]] == claims_of(*WRITTEN[name])
    assert [claim["position"] for claim in claims[name]] == list(range(1, len(claims[name]) + 1))


@pytest.mark.parametrize(
    ("name", "plain_text"),
    [
        ("commas", "Tea is hot."),
        ("range of two markers", "Tea is hot."),
        ("on the next line", "Tea is hot."),
        ("within", "Tea is hot, and ice is cold."),
        ("daggers", "Tea is hot."),
        ("link", "See the U.S. guide. Part 2 on tea."),
        ("link after the stop", "Tea is hot."),
        ("link in brackets", "Tea is hot."),
        ("numbered link", "Tea is hot."),
        ("address with brackets", "It is small."),
        ("year and decimal", "The case [2024] was closed."),
        ("index in backticks", "Use `items[1]` here."),
        ("bold", "Tea: it is hot."),
    ],
)
def test_plain_text_loses_only_citations(claims, name, plain_text):
    assert claims[name][0]["plain_text"] == plain_text


def test_an_id_follows_its_words_and_not_its_place(claims):
    before, after = ({claim["claim_id"]: claim["text"] for claim in claims[name]} for name in ("before", "after"))
    assert before.keys() & after.keys() == {claims["after"][1]["claim_id"]}
    assert before[claims["after"][1]["claim_id"]] == "Tea is hot [1]."


def test_ids_never_change_since_stored_labels_name_them(claims):
    assert [claim["claim_id"] for claim in claims["twice"]] == ["c97f0f45f7539", "c97f0f45f7539-2"]


def test_loaded_claims_and_their_sources_take_precedence(claims):
    assert [(claim["claim_id"], claim["source_ids"], claim["is_loaded"]) for claim in claims["loaded"]] == [
        ("9", ["1"], True),
        ("10", ["2"], True),
    ]


def test_markers_do_not_dangle_where_no_sources_were_loaded(claims):
    assert [(claim["source_ids"], claim["prefilter"]) for claim in claims["no sources"]] == [(["1"], None)]


def test_a_megabyte_is_split_like_any_answer(gauge):
    counts = gauge.rows("select run_id, count(*) as n from v_citation_claims where prefilter is not null group by 1")
    assert {"sentences": 25_000, "one sentence": 1}.items() <= {row["run_id"]: row["n"] for row in counts}.items()


def test_engines_agree_on_every_claim(built):
    duckdb, postgres = (
        {(row["suite"], row["run_id"], row["claim_id"]): row for row in built(engine).select("v_citation_claims")}
        for engine in ("duckdb", "postgres")
    )
    assert len(duckdb) > len(WRITTEN)
    assert duckdb == postgres
