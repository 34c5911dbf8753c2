with pairs as (
    select * from {{ ref('int_citegauge__labeler_pairs') }}
    where are_people
),

class_pairs as (
    {{ citegauge.binary_and_graded('pairs', 'label', 'other_label', 'coincidences') }}
),

agreements as (
    {{ citegauge.with_agreement('class_pairs', ['suite', 'level', 'grain']) }}
),

alphas as (
    select
        suite,
        level,
        grain,
        round(sum(item_share)) as n_items,
        count(distinct labeler) as n_labelers,
        max(observed) as observed,
        -- On coincidences both sides share their margins, so this is Scott's pi. Alpha is its small-sample form.
        1 - (1 - max(estimate)) * (1 - 1 / max(group_weight)) as alpha
    from agreements
    group by suite, level, grain
)

select
    suite,
    level,
    max(n_items) as n_items,
    max(n_labelers) as n_labelers,
    max(case when grain = 'graded' then alpha end) as krippendorff_alpha,
    max(case when grain = 'binary' then alpha end) as krippendorff_alpha_supported,
    max(case when grain = 'graded' then observed end) as agreement_rate
from alphas
group by suite, level
