"""Seeded random suites, degenerate ones included, against outside libraries."""

import math
import warnings
from collections import Counter, defaultdict

import krippendorff
import numpy as np
import pycm
import pytest
import statsmodels.api as sm
from samplics import PopParam, TaylorEstimator
from scipy import stats
from sklearn import metrics
from statsmodels.stats.inter_rater import cohens_kappa
from statsmodels.stats.proportion import proportion_confint

from support.populations import label_draws

LABELS = ["supported", "partial", "hallucinated"]
N_WEIGHTED, N_TINY = 25, 40


def random_items(rng, suite, size, claims_per_answer=0):
    gold = rng.choice(LABELS, size, p=rng.dirichlet([3, 1, 1] if size > 10 else [0.5, 0.3, 0.3]))
    if claims_per_answer:
        gold = np.where(rng.random(size) < 0.7, gold[np.arange(size) // claims_per_answer], gold)
    said = np.where(rng.random(size) < rng.random(), gold, rng.choice(LABELS, size, p=rng.dirichlet([1, 0.4, 0.4])))
    return [
        {
            "suite": suite,
            "run_id": f"r{number // (claims_per_answer or 1)}",
            "claim_id": f"c{number}" if claims_per_answer else None,
            "config": "ab"[number % 2],
            "gold": str(gold[number]),
            "label": str(said[number]),
            "ok": bool(size < 10 or rng.random() > 0.1),
            "score": round(float(np.clip(rng.normal(0.65 if gold[number] == "supported" else 0.4, 0.2), 0, 1)), 2),
        }
        for number in range(size)
    ]


def table_items(suite, tp, fp, fn, tn):
    cells = [("supported", "supported", tp), ("supported", "partial", fp)]
    cells += [("partial", "supported", fn), ("partial", "partial", tn)]
    pairs = [(said, gold) for said, gold, n in cells for _ in range(n)]
    return [
        {"suite": suite, "run_id": f"r{i}", "claim_id": None, "config": "a", "gold": gold, "label": said, "ok": True}
        for i, (said, gold) in enumerate(pairs)
    ]


def pick(item, *names):
    return {name: item.get(name) for name in ("suite", "run_id", "claim_id", *names)}


@pytest.fixture(scope="module")
def world(engine, new_gauge):
    rng = np.random.default_rng(7)
    gauge = new_gauge(engine)
    weighted = [item for i in range(N_WEIGHTED) for item in random_items(rng, f"weighted-{i}", 200)]
    census = [item for i in range(N_TINY) for item in random_items(rng, f"tiny-{i}", int(rng.integers(1, 7)))]
    census += random_items(rng, "census", 300) + random_items(rng, "clustered", 400, claims_per_answer=5)
    census += table_items("gwet", 118, 5, 2, 0)
    ratings = np.where(rng.random((4, 60)) < 0.6, rng.integers(0, 3, 60), rng.integers(0, 3, (4, 60))).astype(float)
    ratings[rng.random((4, 60)) < 0.3] = np.nan

    gauge.insert("verdicts", [pick(i, "config", "label", "ok") | {"judge": "j"} for i in weighted + census])
    gauge.insert("verdicts", [pick(i, "config", "score") | {"judge": "scorer"} for i in weighted])
    gauge.insert("verdicts", [pick(i, "config", "label") | {"judge": "draws"} for i in weighted])
    gauge.insert(
        "verdicts", [{"suite": "raters", "run_id": f"r{i}", "judge": "j", "supported": i % 3 > 0} for i in range(60)]
    )
    gauge.insert("gold", [pick(item) | {"gold_label": item["gold"]} for item in census])
    gauge.insert(
        "gold",
        [
            {"suite": "raters", "run_id": f"r{item}", "labeler": f"p{rater}", "gold_label": LABELS[int(rating)]}
            for (rater, item), rating in np.ndenumerate(ratings)
            if not np.isnan(rating)
        ],
    )
    # With no pseudo-counts the variance is the textbook one that the libraries compute.
    gauge.build(citegauge_pseudo_count=0)
    gauge.run("sample", 60, "--judge", "draws")
    label_draws(gauge, {(item["suite"], item["run_id"]): item["gold"] for item in weighted})
    gauge.run("query", "select 1")

    draws = {(row["suite"], row["run_id"]): row for row in gauge.select("citation_draws")}
    sizes = gauge.rows("select suite, stratum, band, count(*) as n from citation_frame group by 1, 2, 3")
    drawn = defaultdict(list)
    for item in weighted:
        if draw := draws.get((item["suite"], item["run_id"])):
            drawn[item["suite"], draw["stratum"], draw["band"]].append(item)
    suites = defaultdict(list)
    for cell in sizes:
        items = drawn[cell["suite"], cell["stratum"], cell["band"]]
        design = {"weight": cell["n"] / len(items), "cell": f"{cell['stratum']}{cell['band']}"}
        suites[cell["suite"]] += [item | design for item in items]
    for item in census:
        suites[item["suite"]].append(item | {"weight": 1.0, "cell": "all"})
    return gauge, suites, ratings


def by(gauge, relation, *key, **where):
    return {tuple(row[name] for name in key): row for row in gauge.select(relation, **where)}


def same(ours, theirs):
    return ours is None if theirs is None or math.isnan(theirs) else ours == pytest.approx(theirs, abs=1e-9)


def slices(suites):
    for suite, items in suites.items():
        for name in ("all", "a", "b"):
            if verified := [item for item in items if item["ok"] and name in ("all", item["config"])]:
                yield suite, name, *(np.array([item[f] for item in verified]) for f in ("gold", "label", "weight"))


@pytest.mark.filterwarnings("ignore")
def test_judge_eval_equals_scikit_learn(world):
    gauge, suites, _ = world
    rows = by(gauge, "v_citation_judge_eval", "suite", "slice", judge="j")
    undefined = 0
    for suite, name, gold, said, weight in slices(suites):
        pair = gold == "supported", said == "supported"
        options = {"sample_weight": weight, "zero_division": np.nan}
        expected = {
            "accuracy": metrics.accuracy_score(*pair, sample_weight=weight),
            "precision_supported": metrics.precision_score(*pair, **options),
            "recall_supported": metrics.recall_score(*pair, **options),
            "specificity": metrics.recall_score(*pair, pos_label=False, **options),
            "f1": metrics.f1_score(*pair, **options),
            "kappa": metrics.cohen_kappa_score(*pair, sample_weight=weight),
            "kappa_graded": metrics.cohen_kappa_score(gold, said, sample_weight=weight),
            "balanced_accuracy": (
                metrics.balanced_accuracy_score(*pair, sample_weight=weight) if len(set(pair[0])) == 2 else None
            ),
        }
        row = rows[suite, name]
        for metric, value in expected.items():
            assert same(row[metric], value), (suite, name, metric, row[metric], value)
            if row[metric] is not None:
                assert -1 <= row[f"{metric}_low"] <= row[metric] + 1e-12, (suite, name, metric)
                assert row[metric] - 1e-12 <= row[f"{metric}_high"] <= 1 + 1e-12, (suite, name, metric)
        cells = metrics.confusion_matrix(*pair, labels=[False, True]).ravel().tolist()
        assert [row["tn"], row["fp"], row["fn"], row["tp"]] == cells
        undefined += row["kappa"] is None
    assert undefined >= 10


def test_label_metrics_and_confusion_equal_scikit_learn(world):
    gauge, suites, _ = world
    rows = by(gauge, "v_citation_label_metrics", "suite", "slice", "label", judge="j")
    cells = by(gauge, "v_citation_confusion", "suite", "slice", "judge_label", "gold_label", judge="j")
    for suite, name, gold, said, weight in slices(suites):
        labels = sorted({*gold, *said})
        scores = metrics.precision_recall_fscore_support(
            gold, said, labels=labels, average=None, sample_weight=weight, zero_division=np.nan
        )
        for label, *values, _ in zip(labels, *scores, strict=True):
            row = rows[suite, name, label]
            ours = (row["label_precision"], row["label_recall"], row["f1"])
            assert all(map(same, ours, values, strict=True)), (suite, label)
        total = sum(item["weight"] for item in suites[suite] if name in ("all", item["config"]))
        share = weight[(gold == gold[0]) & (said == said[0])].sum() / total
        assert same(cells[suite, name, said[0], gold[0]]["weighted_share"], share)


def test_ac1_equals_pycm_and_gwets_table(world):
    gauge, suites, _ = world
    rows = by(gauge, "v_citation_judge_eval", "suite", "slice", judge="j")
    for suite, name, gold, said, weight in slices({s: items for s, items in suites.items() if len(items) > 10}):
        pair = (gold == "supported").astype(int), (said == "supported").astype(int)
        assert same(rows[suite, name]["ac1"], pycm.ConfusionMatrix(*pair, sample_weight=weight).AC1)
    # Gwet (2008), British Journal of Mathematical and Statistical Psychology 61: high agreement and a negative kappa.
    assert (round(rows["gwet", "all"]["ac1"], 4), round(rows["gwet", "all"]["kappa"], 4)) == (0.9408, -0.0234)


def test_weighted_variance_equals_samplics_plus_the_variance_of_cell_sizes(world):
    gauge, suites, _ = world
    rows = by(gauge, "v_citation_support_estimate", "suite", "slice")
    for number in range(N_WEIGHTED):
        sizes = Counter(item["cell"] for item in suites[f"weighted-{number}"])
        # samplics cannot take a cell of one. Two equal halves of it have the same total, and no variance either.
        items = [
            copy
            for item in suites[f"weighted-{number}"]
            for copy in ([item] if sizes[item["cell"]] > 1 else [item | {"weight": item["weight"] / 2}] * 2)
        ]
        weight, cell, config = (np.array([item[name] for item in items]) for name in ("weight", "cell", "config"))
        supported = np.array([float(item["gold"] == "supported") for item in items])
        for name, inside in [("all", np.ones(len(items))), ("a", (config == "a") * 1.0)]:
            survey = TaylorEstimator(PopParam.ratio)
            with warnings.catch_warnings(action="ignore"):
                survey.estimate(y=supported * inside, x=inside, samp_weight=weight, stratum=cell)
            residual = inside * (supported - survey.point_est) / (weight @ inside)
            between = sum(weight[cell == c].sum() * residual[cell == c].mean() ** 2 for c in set(cell))
            row = rows[f"weighted-{number}", name]
            assert same(row["support_rate"], survey.point_est)
            assert same(row["support_rate_se"], math.sqrt(survey.stderror**2 + between))


def test_kappa_standard_error_equals_statsmodels(world):
    gauge, _, _ = world
    row = gauge.one("v_citation_judge_eval", suite="census", judge="j", slice="all")
    theirs = cohens_kappa([[row["tp"], row["fp"]], [row["fn"], row["tn"]]]).std_kappa
    assert same(row["kappa_se"], theirs * math.sqrt(300 / 299))


def test_rate_interval_is_wilsons_on_the_effective_size(world):
    row = world[0].one("v_citation_support_estimate", suite="census", slice="all")
    expected = proportion_confint(row["support_rate"] * row["n_effective"], row["n_effective"], method="wilson")
    assert (row["support_rate_low"], row["support_rate_high"]) == pytest.approx(expected, abs=1e-9)
    # Korn and Graubard's adjustment for the degrees of freedom.
    assert row["n_effective"] == pytest.approx(299 * (stats.norm.ppf(0.975) / stats.t.ppf(0.975, 299)) ** 2, rel=1e-6)


def test_claims_of_one_answer_widen_the_interval_as_in_statsmodels(world):
    gauge, suites, _ = world
    supported = np.array([float(item["gold"] == "supported") for item in suites["clustered"]])
    answers = [int(item["run_id"][1:]) for item in suites["clustered"]]
    fit = sm.OLS(supported, np.ones(400)).fit(cov_type="cluster", cov_kwds={"groups": answers, "use_correction": False})
    row = gauge.one("v_citation_support_estimate", suite="clustered", slice="all")
    # Ours divides the independent part by n - 1.
    assert same(row["support_rate_se"] ** 2, fit.bse[0] ** 2 + supported.var() * (1 / 399 - 1 / 400))
    assert row["n_effective"] < 250


def test_scores_equal_scikit_learn(world):
    gauge, suites, _ = world
    for number in range(0, N_WEIGHTED, 5):
        suite = f"weighted-{number}"
        score, weight = (np.array([item[name] for item in suites[suite]]) for name in ("score", "weight"))
        gold = np.array([item["gold"] == "supported" for item in suites[suite]])
        row = gauge.one("v_citation_score_eval", suite=suite)
        assert same(row["auc"], metrics.roc_auc_score(gold, score, sample_weight=weight))
        assert same(row["brier_score"], metrics.brier_score_loss(gold, score, sample_weight=weight))

        sweep = {r["threshold"]: r["kappa"] for r in gauge.select("v_citation_threshold_sweep", suite=suite)}
        assert sweep == pytest.approx(
            {t: metrics.cohen_kappa_score(gold, score >= t, sample_weight=weight) for t in set(score)}, abs=1e-9
        )
        assert sweep[row["best_threshold"]] == pytest.approx(max(sweep.values()))

        bins = gauge.select("v_citation_calibration", suite=suite)
        assert sum(b["weighted_share"] for b in bins) == pytest.approx(1)
        half = next(b for b in bins if b["score_from"] == 0.5)
        inside = (score >= 0.5) & (score < 0.6)
        assert same(half["support_rate"], np.average(gold[inside], weights=weight[inside]))


def test_cross_fitting_takes_the_flattery_out_of_a_tuned_threshold(world):
    rows = world[0].rows(
        "select max(s.kappa) - max(e.kappa_cross_fitted) as flattery, max(e.kappa_cross_fitted) as kappa"
        " from v_citation_score_eval as e inner join v_citation_threshold_sweep as s on e.suite = s.suite"
        " where e.kappa_cross_fitted is not null group by e.suite"
    )
    assert len(rows) >= 20
    assert np.mean([row["flattery"] for row in rows]) > 0.03
    assert np.mean([row["kappa"] for row in rows]) > 0.25


def test_labeler_agreement_equals_krippendorff_and_scikit_learn(world):
    gauge, _, ratings = world
    row = gauge.one("v_citation_labeler_agreement", suite="raters")
    assert row["n_items"] == ((~np.isnan(ratings)).sum(axis=0) >= 2).sum()
    assert same(row["krippendorff_alpha"], krippendorff.alpha(ratings, level_of_measurement="nominal"))
    binary = np.sign(ratings)
    assert same(row["krippendorff_alpha_supported"], krippendorff.alpha(binary, level_of_measurement="nominal"))

    both = ~np.isnan(ratings[0] + ratings[2])
    pair = gauge.one("v_citation_labeler_pairs", suite="raters", labeler="p0", other_labeler="p2")
    assert same(pair["kappa_graded"], metrics.cohen_kappa_score(ratings[0, both], ratings[2, both]))
    assert same(pair["kappa"], metrics.cohen_kappa_score(binary[0, both], binary[2, both]))


def test_ceiling_holds_judge_and_people_against_one_person_at_a_time(world):
    gauge, _, ratings = world
    judge, people = [], []
    for item, column in enumerate(ratings.T):
        votes = [rating == 0 for rating in column if not np.isnan(rating)]
        n = len(votes)
        if n > 1:
            judge += [(item % 3 > 0, vote, 1 / n) for vote in votes]
            people += [(votes[a], votes[b], 1 / (n * (n - 1))) for a in range(n) for b in range(n) if a != b]
    row = gauge.one("v_citation_judge_ceiling", suite="raters")
    for column, pairs in [("judge_kappa", judge), ("people_kappa", people)]:
        left, right, weight = zip(*pairs, strict=True)
        assert same(row[column], metrics.cohen_kappa_score(left, right, sample_weight=weight))
