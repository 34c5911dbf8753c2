"""One build an engine serves every test of claims."""

from functools import cache

import pytest

from support.claim_scenarios import scenarios
from support.public_claims import labelled_claims, planted_faults, unsplit_answers

SELECTED = ["+v_citation_claims", "+v_citation_kpi", "+v_citation_prefilter_rules"]


@pytest.fixture(scope="session")
def built(request, new_gauge):
    try:
        folder = request.getfixturevalue("shared_data")
        public = [labelled_claims(folder), unsplit_answers(folder), planted_faults(folder)]
    except pytest.skip.Exception:
        public = []

    @cache
    def build(engine):
        gauge, parts = new_gauge(engine), [scenarios(), *public]
        for kind in {kind for part in parts for kind in part}:
            gauge.insert(kind, [row for part in parts for row in part.get(kind, [])])
        gauge.run("build", "--indirect-selection", "empty", "--select", *SELECTED)
        return gauge

    return build


@pytest.fixture(scope="module")
def gauge(built, engine):
    return built(engine)
