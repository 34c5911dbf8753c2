-- One row per slice and label that its figures rest on. Unless the slice is weighted, all are one cell of weight 1.
with sliced as (
    {{ citegauge.sliced(ref('int_citegauge__graded_verdicts')) }}
)

select
    slices.slice_id,
    sliced.run_id,
    sliced.claim_key,
    sliced.judge_label,
    sliced.gold_label,
    sliced.is_model_labeled,
    sliced.score,
    case when slices.basis = 'weighted' then sliced.cell else '' end as cell,
    case when slices.basis = 'weighted' then sliced.weight else 1 end as weight,
    -- A slice is a domain: the variance counts the whole cell's labels, in the slice or not.
    case when slices.basis = 'weighted' then sliced.n_cell_labels else slices.n_labels end as n_cell_labels
from sliced
inner join {{ ref('int_citegauge__slices') }} as slices
    on {{ citegauge.same('sliced', 'slices', citegauge.slice_key()) }}
where slices.basis != 'weighted' or sliced.is_drawn
