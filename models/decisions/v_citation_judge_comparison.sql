{% set slice = ['suite', 'level', 'slice_by', 'slice'] %}

with costs as (
    select
        {{ slice | join(', ') }},
        judge,
        calls_per_1000,
        cost_per_1000
    from {{ ref('v_citation_verdict_quality') }}
    -- Until a draw fixes them, each judge has strata of its own, and their costs are of different items.
    where slice_by != 'stratum'
)

select
    {{ citegauge.columns_of('pairs', slice + ['baseline', 'candidate', 'basis', 'decision', 'caveat']) }},
    {{ citegauge.columns_of('pairs', ['n_labeled', 'n_paired', 'n_fixed', 'n_broken', 'n_both_wrong']) }},
    {{ citegauge.columns_of('pairs', ['baseline_coverage', 'candidate_coverage']) }},
    {{ citegauge.columns_of('pairs', ['baseline_kappa', 'candidate_kappa']) }},
    {% for name in ['kappa_delta', 'worst_case_delta', 'error_correlation'] %}
        {{ citegauge.columns_of('pairs', [name, name ~ '_low', name ~ '_high']) }},
    {% endfor %}
    pairs.kappa_delta_se,
    pairs.n_labels_needed,
    candidates.calls_per_1000 - baselines.calls_per_1000 as calls_delta,
    candidates.cost_per_1000 - baselines.cost_per_1000 as cost_delta
from {{ ref('int_citegauge__comparisons') }} as pairs
left join costs as baselines on {{ citegauge.same('pairs', 'baselines', slice) }} and pairs.baseline = baselines.judge
left join costs as candidates
    on {{ citegauge.same('pairs', 'candidates', slice) }} and pairs.candidate = candidates.judge
