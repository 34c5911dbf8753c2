select
    {{ citegauge.columns_of('slices', citegauge.slice_key()) }},
    confusion.judge_label,
    confusion.gold_label,
    slices.basis,
    confusion.n,
    case
        when not slices.has_unlabeled_cell
            then confusion.total_weight / sum(confusion.total_weight) over (partition by confusion.slice_id)
    end as weighted_share
from {{ ref('int_citegauge__confusion') }} as confusion
inner join {{ ref('int_citegauge__slices') }} as slices on confusion.slice_id = slices.slice_id
where slices.judge != '' and confusion.is_decided and confusion.n > 0
