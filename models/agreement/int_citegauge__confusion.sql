-- One row per slice and pair of labels, over all cells, with what each side's label amounts to.
select
    slice_id,
    judge_label,
    gold_label,
    {{ citegauge.is_verified('judge_label') }} as is_verified,
    {{ citegauge.is_decided('gold_label') }} as is_decided,
    {{ citegauge.is_verified('judge_label') }} and {{ citegauge.is_decided('gold_label') }} as is_graded,
    {{ citegauge.is_supported('judge_label') }} as judge_yes,
    {{ citegauge.is_supported('gold_label') }} as gold_yes,
    cast(sum(n) as bigint) as n,
    cast(sum(n_model_labeled) as bigint) as n_model_labeled,
    sum(n * weight) as total_weight,
    sum(n * weight * weight) as squared_weight,
    sum((n + n_pseudo) * weight) as padded_weight
from {{ ref('int_citegauge__outcomes') }}
group by slice_id, judge_label, gold_label
