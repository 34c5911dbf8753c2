-- One row per judge, level and labelled item with a score, weighted as in that judge's `all` row.
select
    slices.suite,
    slices.judge,
    slices.level,
    slices.basis,
    labels.score,
    {{ citegauge.is_supported('labels.judge_label') }} as judge_yes,
    {{ citegauge.is_supported('labels.gold_label') }} as gold_yes,
    {{ citegauge.as_double('labels.weight') }} as weight,
    -- Five folds, by answer, so that no threshold is tested on claims of an answer that helped to choose it.
    (ascii(substr(md5(labels.run_id), 1, 1)) + 7 * ascii(substr(md5(labels.run_id), 2, 1))) % 5 as fold
from {{ ref('int_citegauge__slice_labels') }} as labels
inner join {{ ref('int_citegauge__slices') }} as slices on labels.slice_id = slices.slice_id
where
    slices.slice_by = 'all'
    and not slices.has_unlabeled_cell
    and labels.score is not null
    and {{ citegauge.is_decided('labels.gold_label') }}
