{% set min_coverage = var('citegauge_min_coverage') %}
{% set paired = 'least(baseline_says, candidate_says, gold_says) >= 0' %}
{% set counts = {
    'n_paired': 'true',
    'n_fixed': 'baseline_says != gold_says and candidate_says = gold_says',
    'n_broken': 'baseline_says = gold_says and candidate_says != gold_says',
    'n_both_wrong': 'baseline_says != gold_says and candidate_says != gold_says',
    'n_baseline_yes': 'baseline_says = 1',
    'n_candidate_yes': 'candidate_says = 1',
    'n_gold_yes': 'gold_says = 1',
} %}

-- One row per baseline's slice and candidate, with the decision. The gate and the ladder both go by this one.
with counts as (
    select
        slice_id,
        candidate,
        {% for name, condition in counts.items() %}
            {{ citegauge.count_where(paired ~ ' and ' ~ condition) }} as {{ name }},
        {% endfor %}
        sum(case when candidate_says >= 0 then n * weight else 0 end) / sum(n * weight) as candidate_coverage
    from {{ ref('int_citegauge__paired_outcomes') }}
    group by slice_id, candidate
),

estimates as (
    select
        slice_id,
        candidate,
        {{ citegauge.estimate_field('kappa_delta', 'baseline_kappa') }} as baseline_kappa,
        {{ citegauge.estimate_field('kappa_delta', 'candidate_kappa') }} as candidate_kappa,
        {{ citegauge.estimate_field('kappa_delta', 'standard_error') }} as kappa_delta_se,
        {{ citegauge.estimate_columns('kappa_delta') }},
        {{ citegauge.estimate_columns('worst_case_delta') }},
        {{ citegauge.estimate_columns('error_correlation') }}
    from {{ ref('int_citegauge__paired_estimates') }}
    group by slice_id, candidate
),

pairs as (
    select
        {{ citegauge.columns_of('baselines', ['suite', 'level', 'slice_by', 'slice', 'basis', 'has_unlabeled_cell']) }},
        {{ citegauge.columns_of('baselines', ['n_labeled', 'n_model_labeled', 'n_not_covered']) }},
        baselines.judge as baseline,
        candidates.judge as candidate,
        baselines.coverage as baseline_coverage,
        case when not baselines.has_unlabeled_cell then counts.candidate_coverage end as candidate_coverage,
        {% for name in counts %}
            coalesce(counts.{{ name }}, 0) as {{ name }},
        {% endfor %}
        {% for name in ['kappa_delta', 'worst_case_delta', 'error_correlation'] %}
            {{ citegauge.columns_of('estimates', [name, name ~ '_low', name ~ '_high']) }},
        {% endfor %}
        {{ citegauge.columns_of('estimates', ['baseline_kappa', 'candidate_kappa', 'kappa_delta_se']) }}
    from {{ ref('int_citegauge__slice_figures') }} as baselines
    inner join {{ ref('int_citegauge__slices') }} as candidates
        on {{ citegauge.same('baselines', 'candidates', ['suite', 'level']) }}
    left join counts on baselines.slice_id = counts.slice_id and candidates.judge = counts.candidate
    left join estimates on baselines.slice_id = estimates.slice_id and candidates.judge = estimates.candidate
    where candidates.slice_by = 'all' and candidates.judge != '' and baselines.judge not in ('', candidates.judge)
),

flagged as (
    select
        *,
        n_paired > 0 and (n_baseline_yes in (0, n_paired) or n_candidate_yes in (0, n_paired)) as has_constant_judge,
        {{ citegauge.reaches('candidate_coverage', min_coverage) }} as candidate_covers,
        {{ citegauge.reaches('baseline_coverage', min_coverage) }} as baseline_covers
    from pairs
)

select
    *,
    case
        when basis = 'labeled_only' then 'undecided'
        -- A stratum is chosen by a judge's verdicts, so being constant there is no fault of that judge.
        when slice_by = 'stratum' and has_constant_judge then 'undecided'
        when kappa_delta_low > 0 and worst_case_delta_low > 0 and candidate_covers then 'promote'
        -- Failing must not pay for the baseline either.
        when kappa_delta_high < 0 and baseline_covers then 'reject'
        else 'undecided'
    end as decision,
    case
        when kappa_delta_low <= 0 and kappa_delta_high >= 0
            then {{ citegauge.labels_to_settle('n_labeled', 'kappa_delta_se', 'kappa_delta') }}
    end as n_labels_needed,
    {{ citegauge.caveats({
        'no_labels': 'n_labeled = 0',
        'unlabeled_stratum': 'has_unlabeled_cell',
        'judge_constant': 'has_constant_judge',
        'gold_constant': 'n_paired > 0 and n_gold_yes in (0, n_paired)',
        'partial_coverage': 'not (candidate_covers and baseline_covers)',
        'gain_rests_on_failures': 'kappa_delta_low > 0 and worst_case_delta_low <= 0',
        'few_labels': 'n_labeled > 0 and n_paired < ' ~ var('citegauge_few_labels'),
        'model_labeled_gold': 'n_model_labeled > 0',
    }) }} as caveat
from flagged
