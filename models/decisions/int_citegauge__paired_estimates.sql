{% set pair = ['slice_id', 'candidate'] %}
{% set outcome = ['baseline_says', 'candidate_says', 'gold_says'] %}
{% set columns = (pair + outcome) | join(', ') %}

-- One row per comparison and metric that has an estimate, with its 95% interval.
with totals as (
    select
        {{ columns }},
        sum(n * weight) as total_weight
    from {{ ref('int_citegauge__paired_outcomes') }}
    where baseline_says >= 0 and gold_says >= 0
    group by {{ columns }}
),

-- `kappa_delta` leaves out the items that the candidate did not verify. `worst_case_delta` counts them as its errors.
class_pairs as (
    select
        totals.*,
        metrics.metric,
        sides.direction,
        case
            when sides.direction = -1 then totals.baseline_says
            when totals.candidate_says >= 0 then totals.candidate_says
            else 1 - totals.gold_says
        end as left_class,
        totals.gold_says as right_class,
        false as is_ac1
    from totals
    cross join (values ('kappa_delta'), ('worst_case_delta')) as metrics (metric)
    cross join (values (-1), (1)) as sides (direction)
    where totals.candidate_says >= 0 or metrics.metric = 'worst_case_delta'
),

kappas as (
    {{ citegauge.with_agreement('class_pairs', pair + ['metric', 'direction']) }}
),

errors as (
    select
        *,
        abs(baseline_says - gold_says) as x,
        abs(candidate_says - gold_says) as y
    from totals
    where candidate_says >= 0
),

correlations as (
    {{ citegauge.with_correlation('errors', pair) }}
),

-- An item's influence on a difference is the difference of its influences, so what both judges share cancels.
paired_influences as (
    select
        {{ columns }},
        metric,
        sum(direction * estimate) as estimate,
        sum(direction * influence) as influence,
        max(case when direction = -1 then estimate end) as baseline_kappa,
        max(case when direction = 1 then estimate end) as candidate_kappa
    from kappas
    group by {{ columns }}, metric
    having count(estimate) = 2
    union all
    select
        {{ columns }},
        'error_correlation' as metric,
        estimate,
        influence,
        null as baseline_kappa,
        null as candidate_kappa
    from correlations
),

variances as (
    {{ citegauge.design_variance(
        group=pair,
        metric=['metric'],
        outcome=outcome,
        outcomes=ref('int_citegauge__paired_outcomes'),
        influences='paired_influences',
        labels=ref('int_citegauge__paired_labels')
    ) }}
),

estimates as (
    select
        slice_id,
        candidate,
        metric,
        case when metric = 'error_correlation' then 1 else 2 end as bound,
        {{ citegauge.without_noise('max(estimate)') }} as estimate,
        max(baseline_kappa) as baseline_kappa,
        max(candidate_kappa) as candidate_kappa
    from paired_influences
    group by slice_id, candidate, metric
)

select
    estimates.*,
    variances.standard_error,
    {{ citegauge.wald('estimates.estimate', 'variances.variance', '-', '-estimates.bound', 'estimates.bound') }} as low,
    {{ citegauge.wald('estimates.estimate', 'variances.variance', '+', '-estimates.bound', 'estimates.bound') }} as high
from estimates
inner join variances on {{ citegauge.same('estimates', 'variances', pair + ['metric']) }}
inner join {{ ref('int_citegauge__slices') }} as slices on estimates.slice_id = slices.slice_id
where not slices.has_unlabeled_cell
