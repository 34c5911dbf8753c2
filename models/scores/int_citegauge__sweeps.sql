{% set key = 'suite, judge, level, held_out' %}

-- One row per judge, level and score in use, as a threshold. `held_out` is the fold left out, or -1 for none.
with scores as (
    select
        labels.suite,
        labels.judge,
        labels.level,
        folds.held_out,
        labels.score as threshold,
        sum(case when labels.gold_yes then labels.weight else 0 end) as yes_weight,
        sum(case when labels.gold_yes then 0 else labels.weight end) as no_weight
    from {{ ref('int_citegauge__scored_labels') }} as labels
    cross join (values (-1), (0), (1), (2), (3), (4)) as folds (held_out)
    where labels.fold != folds.held_out
    group by labels.suite, labels.judge, labels.level, folds.held_out, labels.score
),

cumulated as (
    select
        *,
        sum(yes_weight) over (partition by {{ key }} order by threshold desc) as tp,
        sum(no_weight) over (partition by {{ key }} order by threshold desc) as fp,
        sum(yes_weight) over (partition by {{ key }}) as all_yes,
        sum(no_weight) over (partition by {{ key }}) as all_no
    from scores
)

select
    *,
    {{ citegauge.binary_kappa('tp', 'fp', 'all_yes - tp', 'all_no - fp') }} as kappa
from cumulated
