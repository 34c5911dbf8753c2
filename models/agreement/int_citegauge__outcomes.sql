{% set cell = 'slice_id, cell, weight, n_cell_labels' %}

-- One row per slice, cell and pair of labels: how often it was seen, and its pseudo-count for the variance.
with seen as (
    select
        {{ cell }},
        judge_label,
        gold_label,
        count(*) as n,
        count(case when is_model_labeled then 1 end) as n_model_labeled
    from {{ ref('int_citegauge__slice_labels') }}
    group by {{ cell }}, judge_label, gold_label
),

slice_items as (
    {{ citegauge.sliced(ref('int_citegauge__judged_population')) }}
),

cells as (
    select distinct
        suite,
        level,
        cell,
        weight,
        n_cell_labels
    from {{ ref('int_citegauge__labeled_items') }}
    where is_drawn
),

-- The population shows which verdicts a cell holds, even those that the sample happened to miss.
verdicts as (
    select
        slices.slice_id,
        cells.cell,
        cells.weight,
        cells.n_cell_labels,
        slice_items.judge_label,
        slice_items.n / cells.weight as n_expected,
        0 as n_seen
    from slice_items
    inner join {{ ref('int_citegauge__slices') }} as slices
        on {{ citegauge.same('slice_items', 'slices', citegauge.slice_key()) }}
    inner join cells on {{ citegauge.same('slice_items', 'cells', ['suite', 'level', 'cell']) }}
    where slices.basis = 'weighted'
    union all
    select
        {{ cell }},
        judge_label,
        0 as n_expected,
        n as n_seen
    from seen
),

-- The bands of a stratum share its pseudo-counts, or finer bands would only widen the interval.
-- A band of very few labels keeps more, having little variance of its own to show.
bands as (
    select
        slice_id,
        cell,
        least(
            count(*) over (partition by slice_id, {{ citegauge.cohort_and_stratum('cell') }}), n_cell_labels
        ) as n_sharing
    from verdicts
    group by slice_id, cell, n_cell_labels
),

verdict_masses as (
    select
        {{ cell }},
        judge_label,
        case
            when {{ citegauge.is_verified('judge_label') }} then {{ citegauge.is_supported('judge_label') }}
        end as says_supported,
        greatest(sum(n_expected), sum(n_seen)) as mass
    from verdicts
    group by {{ cell }}, judge_label
),

-- Half a count each for "the judge is right" and "the judge is wrong", per kind of verdict that the cell holds.
-- Without them, a cell with no error in its sample would claim to have no variance.
unseen as (
    select
        {{ cell }},
        masses.judge_label,
        case
            when masses.judge_label in ('failed', 'missing', 'unverifiable') then sides.label
            when masses.says_supported = (sides.label = 'supported') then masses.judge_label
            else sides.label
        end as gold_label,
        {{ citegauge.pseudo_count('mass', 'slice_id, cell, says_supported, sides.label') }}
        / bands.n_sharing as n_pseudo
    from verdict_masses as masses
    inner join bands using (slice_id, cell)
    cross join (values ('supported'), ('unsupported')) as sides (label)
),

outcomes as (
    select
        {{ cell }},
        judge_label,
        gold_label,
        n,
        n_model_labeled,
        0 as n_pseudo
    from seen
    union all
    select
        {{ cell }},
        judge_label,
        gold_label,
        0 as n,
        0 as n_model_labeled,
        n_pseudo
    from unseen
)

select
    {{ cell }},
    judge_label,
    gold_label,
    cast(sum(n) as bigint) as n,
    cast(sum(n_model_labeled) as bigint) as n_model_labeled,
    sum(n_pseudo) as n_pseudo
from outcomes
group by {{ cell }}, judge_label, gold_label
