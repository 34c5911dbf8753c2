{% set key = ['suite', 'judge', 'level'] %}

with ranked_thresholds as (
    select
        *,
        -- Of thresholds that do equally well, the strictest.
        row_number() over (
            partition by {{ key | join(', ') }}, held_out order by floor(kappa * 1e9 + 0.5) desc, threshold desc
        ) as place
    from {{ ref('int_citegauge__sweeps') }}
    where all_yes > 0 and all_no > 0
),

best_thresholds as (
    select * from ranked_thresholds
    where place = 1
),

-- Each label meets the threshold that the other folds chose.
predictions as (
    select
        labels.*,
        labels.score >= best.threshold as tuned_yes
    from {{ ref('int_citegauge__scored_labels') }} as labels
    left join best_thresholds as best on {{ citegauge.same('labels', 'best', key) }} and labels.fold = best.held_out
),

tables as (
    select
        {{ key | join(', ') }},
        basis,
        count(*) as n_labeled,
        count(tuned_yes) as n_tested,
        {% for rule in ['judge', 'tuned'] %}
            sum(case when {{ rule }}_yes and gold_yes then weight else 0 end) as {{ rule }}_tp,
            sum(case when {{ rule }}_yes and not gold_yes then weight else 0 end) as {{ rule }}_fp,
        {% endfor %}
        sum(case when gold_yes then weight else 0 end) as all_yes,
        sum(case when gold_yes then 0 else weight end) as all_no,
        case
            when min(score) >= 0 and max(score) <= 1
                then sum(weight * power(least(abs(score), 1) - case when gold_yes then 1 else 0 end, 2)) / sum(weight)
        end as brier_score
    from predictions
    group by {{ key | join(', ') }}, basis
),

areas as (
    select
        {{ key | join(', ') }},
        -- Each unsupported item is outscored by the supported ones above it, and by half of those level with it.
        {{ citegauge.ratio('sum(no_weight * (tp - yes_weight / 2))', 'max(all_yes * all_no)') }} as auc
    from {{ ref('int_citegauge__sweeps') }}
    where held_out = -1
    group by {{ key | join(', ') }}
),

kappas as (
    select
        *,
        {{ citegauge.binary_kappa('judge_tp', 'judge_fp', 'all_yes - judge_tp', 'all_no - judge_fp') }} as judge_kappa,
        {{ citegauge.binary_kappa('tuned_tp', 'tuned_fp', 'all_yes - tuned_tp', 'all_no - tuned_fp') }} as tuned_kappa
    from tables
)

select
    {{ citegauge.columns_of('kappas', key) }},
    kappas.basis,
    kappas.n_labeled,
    areas.auc,
    kappas.brier_score,
    kappas.judge_kappa as kappa_now,
    best.threshold as best_threshold,
    case when kappas.n_tested = kappas.n_labeled then kappas.tuned_kappa end as kappa_cross_fitted
from kappas
inner join areas on {{ citegauge.same('kappas', 'areas', key) }}
left join best_thresholds as best on {{ citegauge.same('kappas', 'best', key) }} and best.held_out = -1
