{% set key = citegauge.slice_key() %}

-- One row per judge and slice: what its figures can rest on.
with slice_items as (
    {{ citegauge.sliced(ref('int_citegauge__judged_population')) }}
),

slice_cells as (
    select
        {{ key | join(', ') }},
        cell,
        sum(n) as n_items
    from slice_items
    group by {{ key | join(', ') }}, cell
),

labeled_cells as (
    select distinct
        suite,
        level,
        cell
    from {{ ref('int_citegauge__labeled_items') }}
    where is_drawn
),

sizes as (
    select
        {{ citegauge.columns_of('slice_cells', key) }},
        sum(slice_cells.n_items) as n_items,
        {{ citegauge.count_where("slice_cells.cell = ''", 'slice_cells.n_items') }} as n_outside_cells,
        count(labeled_cells.cell) as n_labeled_cells,
        count(case when slice_cells.cell != '' and labeled_cells.cell is null then 1 end) as n_unlabeled_cells
    from slice_cells
    left join labeled_cells on {{ citegauge.same('slice_cells', 'labeled_cells', ['suite', 'level', 'cell']) }}
    group by {{ citegauge.columns_of('slice_cells', key) }}
),

slice_labels as (
    {{ citegauge.sliced(ref('int_citegauge__graded_verdicts')) }}
),

label_counts as (
    select
        {{ key | join(', ') }},
        count(*) as n_labels
    from slice_labels
    group by {{ key | join(', ') }}
),

based as (
    select
        sizes.*,
        coalesce(label_counts.n_labels, 0) as n_labels,
        case
            -- Where only the sample was judged, all of its low-confidence items have a label and still are no census.
            when
                sizes.slice_by = 'low_confidence' and sizes.n_labeled_cells > 0
                and bool_or(coalesce(label_counts.n_labels, 0) < sizes.n_items)
                    over (partition by sizes.suite, sizes.judge, sizes.level)
                then 'weighted'
            when label_counts.n_labels = sizes.n_items then 'census'
            when sizes.n_labeled_cells > 0 then 'weighted'
            -- A draw whose sheet is still out does not hide the labels that the team already had.
            when sizes.n_unlabeled_cells > 0 and label_counts.n_labels is null then 'weighted'
            else 'labeled_only'
        end as basis
    from sizes
    left join label_counts on {{ citegauge.same('sizes', 'label_counts', key) }}
)

select
    row_number() over (order by {{ key | join(', ') }}) as slice_id,
    {{ key | join(', ') }},
    basis,
    n_items,
    n_labels,
    case basis when 'census' then 0 when 'weighted' then n_outside_cells else n_items - n_labels end as n_not_covered,
    basis = 'weighted' and n_unlabeled_cells > 0 as has_unlabeled_cell
from based
