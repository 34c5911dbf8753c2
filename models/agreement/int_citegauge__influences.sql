-- One row per slice, metric and pair of labels: the estimate, and how far one unit of weight on that pair moves it.
with class_pairs as (
    select
        confusion.slice_id,
        metrics.metric,
        confusion.judge_label,
        confusion.gold_label,
        confusion.total_weight,
        metrics.metric = 'ac1' as is_ac1,
        case
            when metrics.metric = 'kappa_graded' then confusion.judge_label
            else {{ citegauge.as_text('confusion.judge_yes') }}
        end as left_class,
        case
            when metrics.metric = 'kappa_graded' then confusion.gold_label
            else {{ citegauge.as_text('confusion.gold_yes') }}
        end as right_class
    from {{ ref('int_citegauge__confusion') }} as confusion
    cross join (values ('kappa'), ('kappa_graded'), ('ac1')) as metrics (metric)
    where confusion.is_graded
),

agreements as (
    {{ citegauge.with_agreement('class_pairs', ['slice_id', 'metric']) }}
),

-- Each is a sum of two rates over different pairs of labels, so every pair keeps its one influence, scaled.
blend_terms as (
    select
        terms.slice_id,
        blends.metric,
        terms.judge_label,
        terms.gold_label,
        max(case when blends.part = 1 then blends.factor * terms.estimate end) over same_blend
        + max(case when blends.part = 2 then blends.factor * terms.estimate end) over same_blend as estimate,
        blends.factor * terms.influence as influence
    from {{ ref('int_citegauge__rate_terms') }} as terms
    inner join (
        values
        ('balanced_accuracy', 1, 'recall_supported', 0.5),
        ('balanced_accuracy', 2, 'specificity', 0.5),
        ('failure_gap', 1, 'unverified_gold_rate', 1.0),
        ('failure_gap', 2, 'verified_gold_rate', -1.0)
    ) as blends (metric, part, rate, factor) on terms.metric = blends.rate
    window same_blend as (partition by terms.slice_id, blends.metric)
)

select * from {{ ref('int_citegauge__rate_terms') }}
{% for others in ['agreements', 'blend_terms'] %}
    union all
    select
        slice_id,
        metric,
        '' as label,
        judge_label,
        gold_label,
        estimate,
        influence,
        null as padded_rate,
        null as n_kish
    from {{ others }}
    where estimate is not null
{% endfor %}
